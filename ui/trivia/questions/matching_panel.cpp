#include "ui/trivia/questions/matching_panel.h"

#include "ui/common/keys.h"

#include <algorithm>

namespace triada::trivia {

MatchingPanel::MatchingPanel(const ShownQuestion& question) : SlotPanel(question) {
    std::vector<Content> choices;
    Content largest;
    for (int position = 0; position < std::ssize(question.choices); ++position) {
        const Content& choice = choices.emplace_back(choiceAt(position));
        largest = {choice.text.size() > largest.text.size() ? choice.text : largest.text,
                   choice.picture.empty() ? largest.picture : choice.picture};
    }
    std::vector<AnswerButton*> cells;
    for (const Content& left : question.lefts) {
        auto* caption = new AnswerButton("caption", AnswerButton::Form::Caption, {left});
        connect(caption, &AnswerButton::clicked, this, [this, part = partCount()] {
            if (isOpen()) {
                goTo(part);
            }
        });
        AnswerButton* slot = addSlot(AnswerButton::Form::Slot, spokenContent(left), choices);
        slot->reserveRoomFor(largest);
        caption->setFocusProxy(slot);
        cells.insert(cells.end(), {caption, slot});
    }
    addGrid(new AnswerGrid({.columns = {2}}, std::move(cells)));
    addChoices({.columns = choices.size() > question.lefts.size() + 1 ? std::vector{1, 2} : std::vector{1}}, 1);
    addSubmitBar(tr("Pick the match for each one, and press %1.").arg(keyName(Qt::Key_Enter)));
}

std::optional<Reply> MatchingPanel::replyToSend() {
    Picks picks;
    for (int part = 0; part < partCount(); ++part) {
        picks.push_back(pickIn(part));
    }
    return isFullEnough() ? std::optional<Reply>(picks) : std::nullopt;
}

void MatchingPanel::reveal(const Reveal& reveal) {
    const Picks given = partsOf<Picks>(reveal.given);
    const Picks solution = partsOf<Picks>(reveal.solution.reply);
    std::vector<Correction> rows;
    for (std::size_t part = 0; part < question().lefts.size(); ++part) {
        Correction& row =
            rows.emplace_back(Correction{.caption = question().lefts[part], .right = reveal.isRight(part)});
        if (part < given.size()) {
            row.given = choiceAt(given[part]);
        }
        if (!row.right && part < solution.size()) {
            row.solution = choiceAt(solution[part]);
        }
    }
    showCorrections(rows);
}

} // namespace triada::trivia
