#pragma once

#include "ui/common/context.h"

#include <QEasingCurve>

namespace triada::trivia {

// The time since an animation began. With reduced motion, an animation is over as soon as it starts.
class Motion {
public:
    // `showFrame` is called about 30 times a second while it runs, and once at the end.
    Motion(const Context& context, std::function<void()> showFrame);
    Q_DISABLE_COPY_MOVE(Motion)
    ~Motion() = default;

    void start(Millis length);
    void finish();

    [[nodiscard]] bool running() const { return elapsed() < length_; }
    [[nodiscard]] Millis elapsed() const;
    // From 0 to 1, for the part of the animation that begins at `from` and lasts `length`.
    [[nodiscard]] qreal progress(Millis from, Millis length, QEasingCurve::Type curve = QEasingCurve::OutCubic) const;

private:
    void nextFrame();

    const Context& context_;
    std::function<void()> showFrame_;
    std::unique_ptr<Alarm> frame_;
    Millis start_{};
    Millis length_{};
};

} // namespace triada::trivia
