#include "ui/trivia/classroom/display/motion.h"

#include <algorithm>
#include <utility>

namespace triada::trivia {

Motion::Motion(const Context& context, std::function<void()> showFrame)
    : context_(context), showFrame_(std::move(showFrame)), frame_(context.clock.makeAlarm([this] { nextFrame(); })) {}

void Motion::start(Millis length) {
    length_ = length;
    start_ = context_.clock.now() - (context_.preferences.reducedMotion() ? length : Millis(0));
    nextFrame();
}

void Motion::finish() {
    start_ = context_.clock.now() - length_;
    frame_->stop();
}

Millis Motion::elapsed() const {
    return std::min(length_, context_.clock.now() - start_);
}

qreal Motion::progress(Millis from, Millis length, QEasingCurve::Type curve) const {
    const qreal share = static_cast<qreal>((elapsed() - from).count()) / static_cast<qreal>(length.count());
    return running() ? QEasingCurve(curve).valueForProgress(share) : 1;
}

void Motion::nextFrame() {
    if (running()) {
        frame_->startAt(context_.clock.now() + Millis(33));
    }
    showFrame_();
}

} // namespace triada::trivia
