#include "ui/trivia/questions/answer_panel.h"

#include "ui/common/accessibility.h"

#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace triada::trivia {

int AnswerPanel::barHeight(int textPixels) const {
    if (bar_ == nullptr || bar_->isHidden()) {
        return 0;
    }
    return hasField_ ? textPixels * 9 / 2 : std::max(submit_->minimumHeight(), textPixels * 9 / 4);
}

// A second column takes two fifths of the width.
QRect AnswerPanel::columnBox(int column, int width, int textPixels) const {
    const int used = widestEms_ > 0 ? std::min(width, widestEms_ * textPixels) : width;
    const QRect whole((width - used) / 2, 0, used, 0);
    if (std::ranges::count(areas_, 1, &Area::column) == 0) {
        return whole;
    }
    const int second = used * 2 / 5;
    return column == 0 ? whole.adjusted(0, 0, -second, 0) : whole.adjusted(used - second + textPixels * 3 / 2, 0, 0, 0);
}

int AnswerPanel::heightFor(int width, int textPixels) const {
    int grids = 0;
    for (const Area& area : areas_) {
        grids = std::max(grids, area.grid->heightFor(columnBox(area.column, width, textPixels).width(), textPixels));
    }
    const int bar = barHeight(textPixels);
    return grids + (grids > 0 && bar > 0 ? textPixels / 2 : 0) + bar;
}

int AnswerPanel::spareHeightFor(int width, int textPixels) const {
    if (areas_.empty()) {
        return 0;
    }
    const AnswerGrid& grid = *areas_.front().grid;
    const int rows = grid.rowCount(columnBox(0, width, textPixels).width(), textPixels);
    return rows * textPixels * (question_.choicePictures.empty() ? 1 : 8);
}

void AnswerPanel::arrange(const QRect& box, int textPixels) {
    setGeometry(box);
    const int bar = barHeight(textPixels);
    for (const Area& area : areas_) {
        QRect column = columnBox(area.column, width(), textPixels);
        column.setHeight(std::max(0, height() - bar - (bar > 0 ? textPixels / 2 : 0)));
        area.grid->setTextPixels(textPixels);
        area.scroller->setGeometry(column);
    }
    if (bar > 0) {
        const int margin = columnBox(0, width(), textPixels).left();
        submit_->setFont(pixelFont(textPixels));
        submit_->setMinimumWidth(submit_->fontMetrics().horizontalAdvance(submit_->text()) + 2 * textPixels);
        hint_->setFont(pixelFont(std::max(13, textPixels * 2 / 3), QFont::Normal));
        scaleField(textPixels);
        bar_->setGeometry(margin, height() - bar, width() - 2 * margin, bar);
    }
}

bool AnswerPanel::focusFirstButton() {
    return !areas_.empty() && areas_.front().grid->moveFocus(Qt::Key_Right);
}

bool AnswerPanel::takeKey(const QKeyEvent& event) {
    if (!open_) {
        return !areas_.empty() && areas_.front().grid->moveFocus(event.key());
    }
    if (takeOwnKey(event)) {
        return true;
    }
    const bool sends = bar_ != nullptr && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter);
    if (sends && !event.isAutoRepeat()) {
        submit();
    }
    return sends;
}

bool AnswerPanel::turnPage(bool forwards) {
    return std::ranges::any_of(areas_, [forwards](const Area& area) { return area.scroller->turnPage(forwards); });
}

void AnswerPanel::lock(const std::optional<Reply>& /*given*/) {
    open_ = false;
    if (submit_ != nullptr) {
        submit_->setEnabled(false);
    }
}

Content AnswerPanel::choiceAt(int position) const {
    return position >= 0 && position < std::ssize(question_.choices) ? question_.choiceAt(position) : Content();
}

std::optional<int> AnswerPanel::positionForKey(const QKeyEvent& event, const QStringList& keys) {
    const int key = event.key();
    if (event.isAutoRepeat()) {
        return std::nullopt;
    }
    if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        return key == Qt::Key_0 ? 9 : key - Qt::Key_1;
    }
    const qsizetype lettered = key >= Qt::Key_A && key <= Qt::Key_Z ? keys.indexOf(QChar(key)) : -1;
    return lettered < 0 ? std::nullopt : std::optional(static_cast<int>(lettered));
}

Scroller* AnswerPanel::addGrid(AnswerGrid* grid, int column) {
    areas_.push_back({new Scroller(grid, this), grid, column});
    areas_.back().scroller->show();
    return areas_.back().scroller;
}

void AnswerPanel::addSubmitBar(const QString& hint, QWidget* field) {
    advice_ = hint;
    hasField_ = field != nullptr;
    hint_ = new Label(hint, TextRole::Muted);
    hint_->setObjectName("answerHint");
    hint_->setElided(true);
    submit_ = makeButton("submit", tr("Answer"), Icon::None, ButtonRole::Primary);
    submit_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    submit_->setFocusPolicy(Qt::TabFocus);
    submit_->setMinimumHeight(submit_->minimumSizeHint().height());
    connect(submit_, &QPushButton::clicked, this, &AnswerPanel::submit);
    QHBoxLayout* row = makeRow({{hasField_ ? field : hint_, 1}, submit_}, spacing::medium);
    QVBoxLayout* column = makeColumn({{row, 1}}, spacing::tiny);
    if (hasField_) {
        hint_->setAlignment(Qt::AlignCenter);
        column->addWidget(hint_);
    }
    bar_ = makeBox(column);
    bar_->setParent(this);
    bar_->show();
}

void AnswerPanel::submit() {
    if (const auto reply = open_ ? replyToSend() : std::nullopt) {
        emit answered(*reply);
    }
}

void AnswerPanel::noteChange() {
    warned_ = false;
    hint_->setHue({});
    hint_->setText(advice_);
}

void AnswerPanel::complain(const QString& text) {
    hint_->setHue(Hue::Red);
    hint_->setText(text);
    announce(*hint_, text);
}

bool AnswerPanel::warnOnce(const QString& text) {
    if (std::exchange(warned_, true)) {
        return false;
    }
    complain(text);
    return true;
}

void AnswerPanel::showCorrections(const std::vector<Correction>& corrections, AnswerButton::Mark solutionMark) {
    using enum AnswerButton::Mark;
    for (const Area& area : std::exchange(areas_, {})) {
        area.scroller->hide();
    }
    bar_->hide();
    const auto anyHas = [&](auto field) {
        return std::ranges::any_of(corrections, [&](const Correction& row) { return (row.*field).has_value(); });
    };
    const bool captions = anyHas(&Correction::caption);
    const bool givens = anyHas(&Correction::given);
    const bool solutions = anyHas(&Correction::solution);
    std::vector<AnswerButton*> cells;
    for (const Correction& row : corrections) {
        const auto add = [&](const char* name, const std::optional<Content>& content, AnswerButton::Mark mark) {
            const auto form = mark == Open ? AnswerButton::Form::Caption : AnswerButton::Form::Slot;
            cells.push_back(content ? new AnswerButton(name, form, {*content}, mark) : nullptr);
        };
        if (captions) {
            add("caption", row.caption, Open);
        }
        if (givens) {
            add("givenAnswer", row.given, row.right ? Right : Wrong);
        }
        if (solutions) {
            add("rightAnswer", row.solution, givens ? solutionMark : Right);
        }
    }
    if (!cells.empty()) {
        const int columns = int{captions} + int{givens} + int{solutions};
        limitWidth(std::max(30, 22 * columns));
        addGrid(new AnswerGrid({.columns = {columns}}, std::move(cells)));
    }
}

} // namespace triada::trivia
