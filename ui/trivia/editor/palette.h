#pragma once

#include <QListWidget>

namespace triada::trivia {

// Where a formula's template waits to be filled in.
inline constexpr QChar formulaSlot = u'□';

// A grid of things to insert, which is one Tab stop. A click does not take the keyboard from the text.
class Palette : public QListWidget {
    Q_OBJECT

public:
    enum class Kind { Symbols, FormulaShapes };

    explicit Palette(Kind kind);

signals:
    void picked(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();

    Kind kind_;
};

} // namespace triada::trivia
