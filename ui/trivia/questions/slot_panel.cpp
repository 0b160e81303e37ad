#include "ui/trivia/questions/slot_panel.h"

#include "core/trivia/questions/unicode.h"
#include "ui/common/accessibility.h"
#include "ui/common/keys.h"

#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace triada::trivia {

AnswerButton* SlotPanel::addSlot(AnswerButton::Form form, const QString& place, const std::vector<Content>& choices) {
    const int part = partCount();
    const auto list = static_cast<int>(std::ranges::find(lists_, choices, &ChoiceList::choices) - lists_.begin());
    if (list == std::ssize(lists_)) {
        lists_.push_back({choices});
    }
    auto* slot = new AnswerButton("slot" + QString::number(part), form, {});
    slot->setPlace(place);
    slot->setAccessibleDescription(tr("A number key fills it, %1 goes to the choices, and %2 empties it.")
                                       .arg(keyName(Qt::Key_Space), keyName(Qt::Key_Delete)));
    slot->installEventFilter(this);
    connect(slot, &AnswerButton::clicked, this, [this, part] {
        if (!isOpen()) {
            return;
        }
        const bool again = lit_ == part;
        goTo(part);
        if (again) {
            fill(unpicked);
        }
    });
    parts_.push_back({slot, slot, list});
    lit_ = lit_.value_or(part);
    return slot;
}

void SlotPanel::addField(QLineEdit* field) {
    field->installEventFilter(this);
    connect(field, &QLineEdit::textEdited, this, &SlotPanel::noteChange);
    parts_.push_back({field});
}

void SlotPanel::addChoices(const AnswerGrid::Shape& shape, int column) {
    for (ChoiceList& list : lists_) {
        const QStringList keys = keysOf(std::vector<std::string>(list.choices.size()));
        std::vector<AnswerButton*> buttons;
        for (int position = 0; position < keys.size(); ++position) {
            buttons.push_back(new AnswerButton("choice" + QString::number(position), AnswerButton::Form::Offer,
                                               {list.choices[position], keys[position], hueOfChoice(position)}));
            connect(buttons.back(), &AnswerButton::clicked, this, [this, position] { fill(position); });
        }
        list.grid = new AnswerGrid(shape, std::move(buttons));
        list.area = addGrid(list.grid, column);
    }
    showState();
}

QWidget* SlotPanel::firstFocus() const {
    return isOpen() && !parts_.empty() ? parts_[current_].control : nullptr;
}

std::string SlotPanel::textIn(int part) const {
    const AnswerButton* slot = parts_[part].slot;
    return slot != nullptr ? slot->face().content.text
                           : static_cast<QLineEdit*>(parts_[part].control)->text().toStdString();
}

bool SlotPanel::isEmpty(int part) const {
    return parts_[part].slot != nullptr ? pickIn(part) == unpicked : isBlank(textIn(part));
}

std::optional<int> SlotPanel::nextEmpty() const {
    for (int step = 1; step <= partCount(); ++step) {
        if (const int part = (current_ + step) % partCount(); isEmpty(part)) {
            return part;
        }
    }
    return std::nullopt;
}

bool SlotPanel::isFullEnough() {
    int empty = 0;
    for (int part = 0; part < partCount(); ++part) {
        empty += isEmpty(part) ? 1 : 0;
    }
    if (empty == partCount()) {
        complain(tr("Fill at least one first."));
        return false;
    }
    return empty == 0 || !warnOnce(tr("%n still empty. Answer again to send it like this.", nullptr, empty));
}

AnswerGrid* SlotPanel::litChoices() const {
    return lit_ ? lists_[parts_[*lit_].list].grid : nullptr;
}

void SlotPanel::goTo(int part) {
    select(part);
    parts_[part].control->setFocus();
}

void SlotPanel::select(int part) {
    current_ = part;
    // While a field is typed in, the choices on show are those of the next slot.
    const auto slot =
        std::find_if(parts_.begin() + part, parts_.end(), [](const Part& next) { return next.slot != nullptr; });
    if (slot != parts_.end()) {
        lit_ = static_cast<int>(slot - parts_.begin());
    }
    bringIntoView(*parts_[part].control);
    showState();
}

void SlotPanel::fill(int pick) {
    if (!isOpen() || !lit_ || pick >= litChoices()->count()) {
        return;
    }
    current_ = *lit_;
    Part& part = parts_[current_];
    part.pick = pick;
    part.slot->setFace(pick == unpicked ? AnswerButton::Face()
                                        : AnswerButton::Face{lists_[part.list].choices[pick], {}, hueOfChoice(pick)});
    noteChange();
    announce(*this, part.slot->accessibleName());
    goTo(pick == unpicked ? current_ : nextEmpty().value_or(current_));
}

void SlotPanel::showState() {
    using enum AnswerButton::Mark;
    if (!lit_) {
        return;
    }
    const int litList = parts_[*lit_].list;
    for (int list = 0; list < std::ssize(lists_); ++list) {
        lists_[list].area->setVisible(list == litList);
    }
    for (AnswerButton* choice : litChoices()->buttons()) {
        choice->setMark(isOpen() ? Open : Faded);
    }
    for (int index = 0; index < partCount(); ++index) {
        const Part& part = parts_[index];
        if (part.slot != nullptr) {
            part.slot->setMark(isOpen() && index == lit_ ? Picked : Open);
        }
        if (isOpen() && part.list == litList && part.pick != unpicked) {
            litChoices()->buttons()[part.pick]->setMark(Used);
        }
    }
}

bool SlotPanel::eventFilter(QObject* watched, QEvent* event) {
    if (!isOpen()) {
        return false;
    }
    const auto part = static_cast<int>(std::ranges::find(parts_, watched, &Part::control) - parts_.begin());
    if (event->type() == QEvent::FocusIn) {
        select(part);
    }
    const bool space = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    return space && parts_[part].slot != nullptr && litChoices()->moveFocus(Qt::Key_Down);
}

bool SlotPanel::takeOwnKey(const QKeyEvent& event) {
    const int key = event.key();
    if (parts_.empty()) {
        return false;
    }
    if (const auto position = positionForKey(event)) {
        fill(*position);
        return true;
    }
    if (lit_ && litChoices()->focusedIndex() && key != Qt::Key_Escape) {
        return litChoices()->moveFocus(key);
    }
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_Left:
        goTo(std::max(current_ - 1, 0));
        return true;
    case Qt::Key_Down:
    case Qt::Key_Right:
        goTo(std::min(current_ + 1, partCount() - 1));
        return true;
    case Qt::Key_Backspace:
    case Qt::Key_Delete:
        if (lit_ == current_) {
            fill(unpicked);
        }
        return true;
    case Qt::Key_Escape:
        if (!lit_ || !litChoices()->focusedIndex()) {
            return false;
        }
        goTo(*lit_);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // After a typed word, Enter goes on to the next gap, and sends the reply only from the last.
        if (parts_[current_].slot != nullptr || isEmpty(current_) || !nextEmpty()) {
            return false;
        }
        goTo(*nextEmpty());
        return true;
    default:
        return false;
    }
}

void SlotPanel::lock(const std::optional<Reply>& given) {
    if (!isOpen()) {
        return; // A reveal may have taken the controls away.
    }
    AnswerPanel::lock(given);
    for (const Part& part : parts_) {
        if (auto* field = qobject_cast<QLineEdit*>(part.control)) {
            field->setReadOnly(true);
        }
    }
    showState();
}

} // namespace triada::trivia
