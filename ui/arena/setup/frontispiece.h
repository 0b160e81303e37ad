#pragma once

#include <QWidget>

namespace triada::arena {

// The arena's illustration, for room that would otherwise be empty. It is left out where it would be tiny.
class Frontispiece : public QWidget {
public:
    Frontispiece() { setMaximumHeight(300); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace triada::arena
