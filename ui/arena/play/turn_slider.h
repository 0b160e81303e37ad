#pragma once

#include <QSlider>

#include <vector>

namespace triada::arena {

// A replay's slider, with a mark on some of its turns.
class TurnSlider : public QSlider {
    Q_OBJECT

public:
    TurnSlider() : QSlider(Qt::Horizontal) {}

    void setMarks(std::vector<int> turns);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<int> marks_;
};

} // namespace triada::arena
