#pragma once

#include "ui/trivia/questions/answer_button.h"

#include <optional>
#include <vector>

namespace triada::trivia {

// Answer buttons in rows and columns, which grow a little into any height that is left over.
class AnswerGrid : public QWidget {
    Q_OBJECT

public:
    struct Shape {
        std::vector<int> columns{1}; // The count that makes it shortest is used, or the first of those that tie.
        bool downwards = false;      // Each column is filled before the next.
        bool evenRows = false;
    };

    // It takes the buttons over. A null one leaves its cell empty.
    AnswerGrid(Shape shape, std::vector<AnswerButton*> buttons);

    [[nodiscard]] const std::vector<AnswerButton*>& buttons() const { return buttons_; }
    [[nodiscard]] int count() const { return static_cast<int>(buttons_.size()); }
    [[nodiscard]] int heightFor(int width, int textPixels) const;
    [[nodiscard]] int rowCount(int width, int textPixels) const;
    void setTextPixels(int pixels);
    void placeButtons();
    // Takes a button out and puts it back at another index.
    void reorder(int from, int to);

    [[nodiscard]] std::optional<int> indexAt(QPoint point) const;
    [[nodiscard]] std::optional<int> focusedIndex() const;
    // The index itself at an edge, and nothing if the key is no arrow.
    [[nodiscard]] std::optional<int> neighbour(int index, int arrowKey) const;
    // From outside the grid, any arrow leads to its first button. Returns whether the key was an arrow.
    bool moveFocus(int arrowKey);

    [[nodiscard]] int heightForWidth(int width) const override { return heightFor(width, textPixels_); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { placeButtons(); }

private:
    struct Plan {
        int columns = 1;
        int buttonWidth = 0;
        int gap = 0;
        std::vector<int> rowHeights;

        [[nodiscard]] int height() const;
    };

    [[nodiscard]] int rowsWith(int columns) const { return (count() + columns - 1) / columns; }
    [[nodiscard]] QPoint cellOf(int index, int columns) const;
    [[nodiscard]] Plan planWith(int columns, int width, int textPixels) const;
    [[nodiscard]] Plan bestPlan(int width, int textPixels) const;

    Shape shape_;
    std::vector<AnswerButton*> buttons_;
    std::vector<QRect> cells_; // A button that is being dragged is away from its own.
    int textPixels_ = 16;
    int columns_ = 1;
};

} // namespace triada::trivia
