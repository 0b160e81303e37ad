#include "ui/trivia/questions/gaps_panel.h"

#include "core/trivia/questions/unicode.h"
#include "ui/common/keys.h"
#include "ui/trivia/questions/typing_panel.h"

#include <QLineEdit>

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr QSizeF smallestGap{3.5, 1.6}; // In ems.

} // namespace

GapsPanel::GapsPanel(const ShownQuestion& question, FillableText& text) : SlotPanel(question), text_(text) {
    std::vector<FillableText::Filler> fillers;
    for (const ShownGap& gap : question.gaps) {
        fillers.push_back(makeFiller(gap, tr("Gap %1").arg(fillers.size() + 1)));
    }
    text.fillGaps(std::move(fillers));
    addChoices({.columns = {2, 3, 4, 5}}, 0);
    addSubmitBar(advice());
}

// A field's width tells nothing of the answer's length.
FillableText::Filler GapsPanel::makeFiller(const ShownGap& gap, const QString& place) {
    if (gap.choices.empty()) {
        QLineEdit* field = makeAnswerField("slot" + QString::number(partCount()), gap.numeric);
        field->setAccessibleName(gap.numeric ? tr("%1, a number").arg(place) : place);
        addField(field);
        return {field, {gap.numeric ? 5.0 : 8.0, smallestGap.height()}};
    }
    std::vector<Content> choices;
    QSizeF size = smallestGap;
    for (const std::string& choice : gap.choices) {
        choices.push_back({choice});
        size = size.expandedTo(AnswerButton::gapSizeFor(choice, AnswerButton::Mark::Open));
    }
    return {addSlot(AnswerButton::Form::Gap, place, choices), size};
}

QString GapsPanel::advice() const {
    const std::vector<ShownGap>& gaps = question().gaps;
    if (std::ranges::none_of(gaps, [](const ShownGap& gap) { return gap.choices.empty(); })) {
        return tr("Pick what goes in each gap, and press %1.").arg(keyName(Qt::Key_Enter));
    }
    return std::ranges::any_of(gaps, [](const ShownGap& gap) { return gap.exact && !gap.numeric; })
               ? tr("Fill in the gaps and press %1. Capitals and accents count here.").arg(keyName(Qt::Key_Enter))
               : tr("Fill in the gaps and press %1.").arg(keyName(Qt::Key_Enter));
}

std::optional<Reply> GapsPanel::replyToSend() {
    Fills fills;
    for (int gap = 0; gap < partCount(); ++gap) {
        if (!fitsGap(fills.emplace_back(textIn(gap)), gap, question())) {
            goTo(gap);
            complain(tr("This gap takes a number. Use digits, as in 42 or 3.5."));
            return std::nullopt;
        }
    }
    if (!isFullEnough()) {
        return std::nullopt;
    }
    if (!isReadable(fills, question())) {
        complain(tr("That answer is too long."));
        return std::nullopt;
    }
    return fills;
}

// Each gap shows what was put in it, and beneath the text each wrong one stands beside what is right.
void GapsPanel::reveal(const Reveal& reveal) {
    using enum AnswerButton::Mark;
    Fills given = partsOf<Fills>(reveal.given);
    Fills solution = partsOf<Fills>(reveal.solution.reply);
    given.resize(question().gaps.size());
    solution.resize(given.size());
    std::vector<FillableText::Filler> fillers;
    std::vector<Correction> rows;
    for (std::size_t gap = 0; gap < given.size(); ++gap) {
        const bool blank = isBlank(given[gap]);
        const auto ifBlank = reveal.given ? Missed : Right;
        const auto ifFilled = reveal.isRight(gap) ? Right : Wrong;
        auto* judged = new AnswerButton("slot" + QString::number(gap), AnswerButton::Form::Gap,
                                        {{blank ? solution[gap] : given[gap]}}, blank ? ifBlank : ifFilled);
        judged->setPlace(tr("Gap %1").arg(gap + 1));
        fillers.push_back(
            {judged, smallestGap.expandedTo(AnswerButton::gapSizeFor(judged->face().content.text, judged->mark()))});
        if (judged->mark() == Wrong) {
            rows.push_back({.given = Content{given[gap]}, .solution = Content{solution[gap]}});
        }
    }
    text_.fillGaps(std::move(fillers));
    showCorrections(rows);
}

} // namespace triada::trivia
