#pragma once

#include "ui/common/icons.h"
#include "ui/common/theme.h"

#include <QPushButton>

namespace triada::trivia {

// A wide button with an emblem, a title and a remark: a game to join.
class Tile : public QPushButton {
    Q_OBJECT

public:
    Tile(const QString& name, Icon emblem, Hue hue);

    void setTexts(const QString& title, const QString& remark);

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Icon emblem_;
    Hue hue_;
    QString title_;
    QString remark_;
};

// A round picture that heads a message.
class Emblem : public QWidget {
    Q_OBJECT

public:
    Emblem(Icon picture, Hue hue, int diameter);

    void setLook(Icon picture, Hue hue);

    [[nodiscard]] QSize sizeHint() const override { return {minimumWidth(), maximumHeight()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Icon picture_;
    Hue hue_;
};

} // namespace triada::trivia
