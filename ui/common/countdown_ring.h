#pragma once

#include "services/common/clock.h"
#include "ui/common/painted_label.h"

namespace triada {

// The seconds left, in a ring that empties, and turns red for the last five.
class CountdownRing final : public PaintedLabel {
    Q_OBJECT

public:
    explicit CountdownRing(Clock& clock, QWidget* parent = nullptr);

    // If it is running, it goes on from here by itself.
    void count(Millis left, Millis whole, bool running);

signals:
    // It has come down to one of the last seconds.
    void ticked();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Clock& clock_;
    std::unique_ptr<Alarm> nextSecond_;
    Millis endsAt_{};
    int seconds_ = 0;
    int outOf_ = 1;
};

} // namespace triada
