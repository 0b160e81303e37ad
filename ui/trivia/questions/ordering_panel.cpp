#include "ui/trivia/questions/ordering_panel.h"

#include "core/trivia/text/rich_text.h"
#include "ui/common/accessibility.h"
#include "ui/common/keys.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr int longestSingleColumn = 6;

} // namespace

OrderingPanel::OrderingPanel(const ShownQuestion& question) : AnswerPanel(question) {
    for (int position = 0; position < std::ssize(question.choices); ++position) {
        auto* item = new AnswerButton("choice" + QString::number(position), AnswerButton::Form::Movable,
                                      {choiceAt(position), QString::number(position + 1), hueOfChoice(position)});
        item->setAccessibleDescription(
            tr("%1 lifts it, the arrows move it, and %1 puts it down.").arg(keyName(Qt::Key_Space)));
        item->installEventFilter(this);
        connect(item, &AnswerButton::clicked, this, [this, item] { pick(placeOf(item)); });
        items_.push_back(item);
    }
    AnswerGrid::Shape shape{.columns = {2, 3, 4, 5, 6}, .evenRows = true};
    if (question.choicePictures.empty()) {
        shape.columns = {std::ssize(items_) > longestSingleColumn ? 2 : 1};
        shape.downwards = true;
        // Fractions are tall and narrow, so a few may stand side by side.
        const auto hasFormula = [](const std::string& text) { return RichText(text).hasFormula(); };
        if (shape.columns.front() == 1 && std::ranges::any_of(question.choices, hasFormula)) {
            shape.columns.push_back(longestSingleColumn);
        }
        limitWidth(36 * shape.columns.back());
    }
    grid_ = new AnswerGrid(shape, items_);
    addGrid(grid_);
    addSubmitBar(tr("Drag them into order, or pick one and then its place."));
}

int OrderingPanel::placeOf(const AnswerButton* item) const {
    return static_cast<int>(std::ranges::find(grid_->buttons(), item) - grid_->buttons().begin());
}

void OrderingPanel::pick(int place) {
    if (!isOpen() || place >= grid_->count()) {
        return;
    }
    if (lifted_ == nullptr) {
        lift(grid_->buttons()[place]);
        announce(*this, tr("Lifted: %1").arg(lifted_->accessibleName()));
    } else {
        moveLiftedTo(place);
        lift(nullptr);
    }
}

void OrderingPanel::lift(AnswerButton* item) {
    lifted_ = item;
    for (AnswerButton* other : items_) {
        other->setMark(other == item ? AnswerButton::Mark::Picked : AnswerButton::Mark::Open);
    }
}

void OrderingPanel::moveLiftedTo(int place) {
    if (place == placeOf(lifted_)) {
        return;
    }
    grid_->reorder(placeOf(lifted_), place);
    for (AnswerButton* item : items_) {
        item->setFace({item->face().content, QString::number(placeOf(item) + 1), item->face().hue});
    }
    moved_ = true;
    noteChange();
    bringIntoView(*lifted_);
    announce(*this, lifted_->accessibleName());
}

bool OrderingPanel::eventFilter(QObject* watched, QEvent* event) {
    auto* item = static_cast<AnswerButton*>(watched);
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse == nullptr || !isOpen()) {
        return false;
    }
    if (mouse->isBeginEvent() && mouse->button() == Qt::LeftButton) {
        drag_ = Drag{mouse->position().toPoint()};
    } else if (drag_ && event->type() == QEvent::MouseMove && mouse->buttons().testFlag(Qt::LeftButton)) {
        drag(*item, mouse->position().toPoint());
        return drag_->started;
    } else if (drag_ && mouse->isEndEvent() && std::exchange(drag_, std::nullopt)->started) {
        item->setDown(false); // So that the release is no click.
        lift(nullptr);
        grid_->placeButtons();
    }
    return false;
}

void OrderingPanel::drag(AnswerButton& item, QPoint pointer) {
    if (!drag_->started && (pointer - drag_->grip).manhattanLength() < QApplication::startDragDistance()) {
        return;
    }
    drag_->started = true;
    lift(&item);
    const QPoint wanted = item.mapToParent(pointer) - drag_->grip;
    const QPoint corner(std::clamp(wanted.x(), 0, std::max(0, grid_->width() - item.width())),
                        std::clamp(wanted.y(), 0, std::max(0, grid_->height() - item.height())));
    if (const auto place = grid_->indexAt(corner + item.rect().center())) {
        moveLiftedTo(*place);
    }
    item.move(corner);
    item.raise();
    bringIntoView(item);
}

bool OrderingPanel::takeOwnKey(const QKeyEvent& event) {
    if (const auto place = positionForKey(event)) {
        pick(*place);
        return true;
    }
    if (lifted_ == nullptr) {
        return grid_->moveFocus(event.key());
    }
    if (event.key() == Qt::Key_Escape) {
        lift(nullptr);
        return true;
    }
    const auto place = grid_->neighbour(placeOf(lifted_), event.key());
    if (place) {
        lifted_->setFocus();
        moveLiftedTo(*place);
    }
    return place.has_value();
}

std::optional<Reply> OrderingPanel::replyToSend() {
    if (items_.empty() || (!moved_ && warnOnce(tr("Nothing has moved. Answer again to send this order.")))) {
        return std::nullopt;
    }
    Picks order(items_.size());
    for (int position = 0; position < std::ssize(items_); ++position) {
        order[placeOf(items_[position])] = position;
    }
    return order;
}

void OrderingPanel::lock(const std::optional<Reply>& given) {
    AnswerPanel::lock(given);
    grid_->placeButtons();
    for (AnswerButton* item : items_) {
        item->setMark(given ? AnswerButton::Mark::Open : AnswerButton::Mark::Faded);
    }
}

void OrderingPanel::reveal(const Reveal& reveal) {
    const Picks given = partsOf<Picks>(reveal.given);
    const Picks solution = partsOf<Picks>(reveal.solution.reply);
    const auto numbered = [this](std::size_t place, int position) {
        Content item = choiceAt(position);
        item.text.insert(0, std::to_string(place + 1) + ".  ");
        return item;
    };
    std::vector<Correction> rows(solution.size());
    for (std::size_t place = 0; place < rows.size(); ++place) {
        if (place < given.size()) {
            rows[place].given = numbered(place, given[place]);
            rows[place].right = reveal.isRight(place);
        }
        if (reveal.judgement.verdict != Verdict::Right) {
            rows[place].solution = numbered(place, solution[place]);
        }
    }
    showCorrections(rows);
}

} // namespace triada::trivia
