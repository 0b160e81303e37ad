#pragma once

#include <QWidget>

namespace triada {

// Has a screen reader speak `text` now, wherever the focus is.
void announce(QWidget& source, const QString& text);

// A painted widget whose parts (cells, tiles, bars) a screen reader finds one by one.
class CellWidget : public QWidget {
    Q_OBJECT

public:
    explicit CellWidget(QWidget* parent = nullptr);

    [[nodiscard]] virtual int cellCount() const = 0;
    [[nodiscard]] virtual QString cellName(int cell) const = 0;
    [[nodiscard]] virtual QRect cellRect(int cell) const = 0;
    // Where the keyboard is, or -1.
    [[nodiscard]] virtual int currentCell() const { return -1; }
    // What a click on it would do.
    virtual void activateCell(int /*cell*/) {}

protected:
    // A click activates the cell under it.
    void mousePressEvent(QMouseEvent* event) override;
    // Call after the current cell, or what it holds, has changed.
    void announceCurrentCell();
};

} // namespace triada
