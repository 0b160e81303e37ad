#include "ui/trivia/questions/answer_grid.h"

#include "ui/trivia/questions/wrapped_text.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace triada::trivia {

int AnswerGrid::Plan::height() const {
    const int gaps = gap * std::max(0, static_cast<int>(rowHeights.size()) - 1);
    return std::accumulate(rowHeights.begin(), rowHeights.end(), gaps);
}

AnswerGrid::AnswerGrid(Shape shape, std::vector<AnswerButton*> buttons)
    : shape_(std::move(shape)), buttons_(std::move(buttons)) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    for (AnswerButton* button : buttons_) {
        if (button != nullptr) {
            button->setParent(this);
        }
    }
}

int AnswerGrid::heightFor(int width, int textPixels) const {
    return bestPlan(width, textPixels).height();
}

int AnswerGrid::rowCount(int width, int textPixels) const {
    return static_cast<int>(bestPlan(width, textPixels).rowHeights.size());
}

void AnswerGrid::setTextPixels(int pixels) {
    textPixels_ = pixels;
    updateGeometry();
    placeButtons();
}

void AnswerGrid::reorder(int from, int to) {
    AnswerButton* moved = buttons_[from];
    buttons_.erase(buttons_.begin() + from);
    buttons_.insert(buttons_.begin() + to, moved);
    // Tab and a screen reader follow the new order too.
    buttons_.front()->raise();
    for (int index = 1; index < count(); ++index) {
        setTabOrder(buttons_[index - 1], buttons_[index]);
        buttons_[index]->raise();
    }
    placeButtons();
}

std::optional<int> AnswerGrid::indexAt(QPoint point) const {
    const auto cell = std::ranges::find_if(cells_, [point](const QRect& box) { return box.contains(point); });
    return cell == cells_.end() ? std::nullopt : std::optional(static_cast<int>(cell - cells_.begin()));
}

std::optional<int> AnswerGrid::focusedIndex() const {
    const auto focused = std::ranges::find(buttons_, window()->focusWidget());
    if (focused == buttons_.end() || *focused == nullptr) {
        return std::nullopt;
    }
    return static_cast<int>(focused - buttons_.begin());
}

std::optional<int> AnswerGrid::neighbour(int index, int arrowKey) const {
    const bool vertical = arrowKey == Qt::Key_Up || arrowKey == Qt::Key_Down;
    if (!vertical && arrowKey != Qt::Key_Left && arrowKey != Qt::Key_Right) {
        return std::nullopt;
    }
    const int across = shape_.downwards ? rowsWith(columns_) : columns_;
    const int step = vertical == shape_.downwards ? 1 : across;
    const int next = index + (arrowKey == Qt::Key_Up || arrowKey == Qt::Key_Left ? -step : step);
    return next >= 0 && next < count() && buttons_[next] != nullptr ? next : index;
}

bool AnswerGrid::moveFocus(int arrowKey) {
    const auto current = focusedIndex();
    const auto next = neighbour(current.value_or(0), arrowKey);
    if (!next || buttons_.empty()) {
        return false;
    }
    if (AnswerButton* button = buttons_[current ? *next : 0]) {
        button->setFocus(Qt::TabFocusReason);
        bringIntoView(*button);
    }
    return true;
}

QPoint AnswerGrid::cellOf(int index, int columns) const {
    const int rows = rowsWith(columns);
    return shape_.downwards ? QPoint(index / rows, index % rows) : QPoint(index % columns, index / columns);
}

AnswerGrid::Plan AnswerGrid::planWith(int columns, int width, int textPixels) const {
    const int gap = textPixels / (textPixels < 16 ? 3 : 2); // Five rows must fit in the smallest window.
    Plan plan{columns, (width - gap * (columns - 1)) / columns, gap, std::vector<int>(rowsWith(columns))};
    for (int index = 0; index < count(); ++index) {
        if (buttons_[index] != nullptr) {
            int& row = plan.rowHeights[cellOf(index, columns).y()];
            row = std::max(row, buttons_[index]->heightFor(plan.buttonWidth, textPixels));
        }
    }
    if (shape_.evenRows && count() > 0) {
        std::ranges::fill(plan.rowHeights, std::ranges::max(plan.rowHeights));
    }
    return plan;
}

AnswerGrid::Plan AnswerGrid::bestPlan(int width, int textPixels) const {
    std::optional<Plan> best;
    for (const int wanted : shape_.columns) {
        const int columns = std::clamp(count(), 1, wanted);
        if (best && width / columns < 6 * textPixels) {
            break;
        }
        Plan plan = planWith(columns, width, textPixels);
        if (!best || plan.height() < best->height()) {
            best = std::move(plan);
        }
    }
    return best.value();
}

void AnswerGrid::placeButtons() {
    const Plan plan = bestPlan(width(), textPixels_);
    const bool pictured = std::ranges::any_of(buttons_, [](const AnswerButton* button) {
        return button != nullptr && !button->face().content.picture.empty();
    });
    const int spare = std::clamp((height() - plan.height()) / std::max(1, rowsWith(plan.columns)), 0,
                                 textPixels_ * (pictured ? 12 : 2));
    columns_ = plan.columns;
    cells_.clear();
    for (int index = 0; index < count(); ++index) {
        const QPoint cell = cellOf(index, columns_);
        const int top =
            std::accumulate(plan.rowHeights.begin(), plan.rowHeights.begin() + cell.y(), cell.y() * (spare + plan.gap));
        cells_.emplace_back(cell.x() * (plan.buttonWidth + plan.gap), top, plan.buttonWidth,
                            plan.rowHeights[cell.y()] + spare);
        if (buttons_[index] != nullptr) {
            buttons_[index]->setFont(answerFont(textPixels_));
            buttons_[index]->setGeometry(cells_.back());
        }
    }
}

} // namespace triada::trivia
