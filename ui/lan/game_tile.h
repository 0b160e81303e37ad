#pragma once

#include "ui/common/icons.h"
#include "ui/common/theme.h"

#include <QPushButton>

namespace triada {

// A wide button with an emblem, a title and a remark: a game to join.
class GameTile : public QPushButton {
    Q_OBJECT

public:
    GameTile(const QString& title, const QString& remark, Icon emblem, Hue hue);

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

} // namespace triada
