#include "ui/trivia/questions/choice_panel.h"

#include "ui/common/accessibility.h"
#include "ui/common/keys.h"

#include <QKeyEvent>

#include <algorithm>

namespace triada::trivia {
namespace {

std::vector<int> columnsForChoices(const ShownQuestion& question) {
    if (!question.choicePictures.empty()) {
        return {2, 3, 4, 5};
    }
    const auto count = question.choices.size();
    if (!question.passage.empty() && count <= 5) {
        return {1}; // A reading takes much of the width.
    }
    return count == 3 || count >= 5 ? std::vector{2, 3} : std::vector{2};
}

bool includesChoice(const std::optional<Reply>& reply, int position) {
    return reply == Reply(position) || std::ranges::count(partsOf<Picks>(reply), position) > 0;
}

} // namespace

ChoicePanel::ChoicePanel(const ShownQuestion& question, Picking picking)
    : AnswerPanel(question), picking_(picking), keys_(keysOf(question.choices)) {
    const auto form = picking == Picking::One ? AnswerButton::Form::Choice : AnswerButton::Form::Tickable;
    std::vector<AnswerButton*> buttons;
    for (int position = 0; position < keys_.size(); ++position) {
        buttons.push_back(new AnswerButton("choice" + QString::number(position), form,
                                           {choiceAt(position), keys_[position], hueOfChoice(position)}));
        connect(buttons.back(), &AnswerButton::clicked, this, [this, position] { pick(position); });
    }
    grid_ = new AnswerGrid({.columns = columnsForChoices(question)}, std::move(buttons));
    addGrid(grid_);
    limitWidth(question.passage.empty() ? 0 : 36);
    if (picking == Picking::Several) {
        addSubmitBar(tr("Tick all the right ones and press %1.").arg(keyName(Qt::Key_Enter)));
    }
}

int ChoicePanel::spareHeightFor(int width, int textPixels) const {
    return AnswerPanel::spareHeightFor(width, textPixels) * 3 / 2;
}

void ChoicePanel::pick(int position) {
    if (!isOpen() || position >= grid_->count()) {
        return;
    }
    if (picking_ == Picking::One) {
        emit answered(position);
        return;
    }
    AnswerButton& button = *grid_->buttons()[position];
    button.setMark(button.mark() == AnswerButton::Mark::Picked ? AnswerButton::Mark::Open : AnswerButton::Mark::Picked);
    noteChange();
    if (!button.hasFocus()) {
        announce(*this, (button.isChecked() ? tr("Ticked: %1") : tr("Not ticked: %1")).arg(button.accessibleName()));
    }
}

std::optional<Reply> ChoicePanel::replyToSend() {
    Picks picks;
    for (int position = 0; position < grid_->count(); ++position) {
        if (grid_->buttons()[position]->isChecked()) {
            picks.push_back(position);
        }
    }
    if (picks.empty()) {
        complain(tr("Tick at least one first."));
        return std::nullopt;
    }
    return picks;
}

bool ChoicePanel::takeOwnKey(const QKeyEvent& event) {
    if (const auto position = positionForKey(event, keys_)) {
        pick(*position);
        return true;
    }
    return grid_->moveFocus(event.key());
}

void ChoicePanel::lock(const std::optional<Reply>& given) {
    AnswerPanel::lock(given);
    for (int position = 0; position < grid_->count(); ++position) {
        grid_->buttons()[position]->setMark(includesChoice(given, position) ? AnswerButton::Mark::Picked
                                                                            : AnswerButton::Mark::Faded);
    }
}

void ChoicePanel::reveal(const Reveal& reveal) {
    using enum AnswerButton::Mark;
    const bool showsMisses = picking_ == Picking::Several && reveal.given;
    // From the last, so that the first right one is the one left in view.
    for (int position = grid_->count() - 1; position >= 0; --position) {
        AnswerButton& button = *grid_->buttons()[position];
        const bool given = includesChoice(reveal.given, position);
        if (includesChoice(reveal.solution.reply, position)) {
            button.setMark(given || !showsMisses ? Right : Missed);
            bringIntoView(button);
        } else if (given) {
            button.setMark(reveal.judgement.verdict == Verdict::Right ? Right : Wrong);
        }
    }
}

} // namespace triada::trivia
