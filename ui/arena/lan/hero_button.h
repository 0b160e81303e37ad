#pragma once

#include "ui/arena/board/portrait.h"
#include "ui/common/icons.h"

#include <QPushButton>

#include <optional>

namespace triada::arena {

// A figure beside a title and a remark, as a button that can be the chosen one: a seat in the lobby, or a class.
class HeroButton : public QPushButton {
    Q_OBJECT

public:
    struct Look {
        std::optional<PlayerId> colors; // Nothing draws an empty place.
        std::optional<HeroClass> heroClass;
        QString title;
        QString remark;
        Icon mark = Icon::None;
    };

    explicit HeroButton(const QString& name);

    void setLook(Look look);

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void nextCheckState() override {} // It is chosen when the host's view says so.

private:
    Look look_;
    Portrait* portrait_ = new Portrait(0);
};

} // namespace triada::arena
