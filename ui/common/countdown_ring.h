#pragma once

#include "ui/common/controls.h"

namespace triada {

// The seconds left, in a ring that empties. It is a label, so that a screen reader finds a sentence.
class CountdownRing final : public Label {
    Q_OBJECT

public:
    static constexpr int lastSeconds = 5; // It turns red for these.

    explicit CountdownRing(QWidget* parent);

    void count(int seconds, int outOf);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int seconds_ = 0;
    int outOf_ = 1;
};

} // namespace triada
