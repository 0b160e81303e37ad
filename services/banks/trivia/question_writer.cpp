#include "core/trivia/questions/fraction.h"
#include "core/trivia/text/rich_text.h"
#include "services/banks/text/words.h"
#include "services/banks/trivia/content.h"
#include "services/banks/trivia/question_element.h"

#include <algorithm>

namespace triada::banks {

namespace {

namespace kinds = trivia::kinds;

void setFlag(XmlElement& element, const QString& name, bool value, bool usual = false) {
    if (value != usual) {
        element.set(name, value ? "true" : "false");
    }
}

void addChoiceElement(XmlElement& parent, const QString& name, const trivia::Choice& choice) {
    XmlElement& element = addContent(parent, name, choice.content());
    setFlag(element, "correct", choice.correct);
    if (choice.percent) {
        // Among several right choices, a weight above zero would otherwise mark it.
        setFlag(element, "correct", choice.correct || *choice.percent <= 0, true);
        element.set("credit", decimalText(*choice.percent) + u'%');
    }
}

void addChoiceElements(XmlElement& parent, const QString& name, const std::vector<trivia::Choice>& choices) {
    for (const trivia::Choice& choice : choices) {
        addChoiceElement(parent, name, choice);
    }
}

void addAnswerElements(XmlElement& parent, const std::vector<trivia::Answer>& answers, const std::string& unit = {}) {
    for (const trivia::Answer& answer : answers) {
        XmlElement& element = addPlainText(parent, "answer", answer.text);
        element.setIfAny("tolerance", qtText(answer.tolerance)).setIfAny("unit", qtText(unit));
        setFlag(element, "correct", answer.percent > 0, true);
        if (answer.percent > 0 && !answer.isRight()) {
            element.set("credit", decimalText(answer.percent) + u'%');
        }
    }
}

void fillGapElement(XmlElement& element, const trivia::Gap& gap) {
    setFlag(element, "numeric", gap.numeric);
    setFlag(element, "exact", gap.exact);
    addChoiceElements(element, "choice", gap.choices);
    addAnswerElements(element, gap.answers);
    if (gap.answers.size() == 1 && element.children.front().attributes.isEmpty()) {
        element.text = element.children.front().text;
        element.children.clear();
    }
}

void addStem(XmlElement& question, const trivia::Draft& draft) {
    std::size_t written = 0;
    const GapWriter nextGap = [&](XmlElement& element) {
        if (written < draft.gaps.size()) {
            fillGapElement(element, draft.gaps[written++]);
        }
    };
    XmlElement& text = addRichText(question, "text", draft.prompt.text, draft.gaps.empty() ? GapWriter() : nextGap);
    while (written < draft.gaps.size()) { // An unfinished draft keeps the answers that have no place yet.
        nextGap(text.add("gap"));
    }
}

// Scripts were read as Unicode's from the start, and a formula is spelt in plain text.
bool hasNewEmphasis(const std::string& packed) {
    const auto isEmphasised = [](const trivia::Run& run) {
        return run.style != trivia::TextStyle{.script = run.style.script};
    };
    return !trivia::isPlainText(packed) && std::ranges::any_of(trivia::RichText(packed).runs(), isEmphasised);
}

} // namespace

XmlElement questionElement(const trivia::Draft& unfinished, const QString& passageId) {
    const trivia::Draft draft = trivia::withoutUnusedFields(unfinished);
    const trivia::Prompt& prompt = draft.prompt;
    XmlElement question{"question"};
    question.set("type", typeName(draft.type)).set("duration", QString::number(prompt.duration.count()));
    question.setIfAny("category", qtText(prompt.category));
    question.setIfAny("points", prompt.points == 1 ? QString() : decimalText(prompt.points));
    question.setIfAny("level", prompt.level == 0 ? QString() : QString::number(prompt.level));
    question.setIfAny("passage", passageId);
    setFlag(question, "shuffle", draft.shuffle, true);
    setFlag(question, "exact", draft.exact);
    setFlag(question, "card", draft.card);
    if (passageId.isEmpty() && !prompt.passage.empty()) {
        addContent(question, "passage", prompt.passage.content());
    }
    addStem(question, draft);
    addPicture(question, prompt.picture, prompt.pictureDescription);
    visitType(
        draft,
        [&](trivia::AnyOf<kinds::SingleChoice, kinds::MultipleChoice> auto) {
            addChoiceElements(question, "choice", draft.choices);
        },
        [&](trivia::AnyOf<kinds::Numeric, kinds::Textual> auto) {
            addAnswerElements(question, draft.answers, draft.unit);
            for (const trivia::OtherUnit& unit : draft.otherUnits) {
                addPlainText(question, "unit", unit.name).set("multiplier", qtText(unit.multiplier));
            }
        },
        [&](kinds::Ordering) { addChoiceElements(question, "item", draft.choices); },
        [&](kinds::Matching) {
            for (const trivia::Pair& pair : draft.pairs) {
                XmlElement& element = question.add("pair");
                element.flows = true;
                addChoiceElement(element, "left", pair.left);
                addChoiceElement(element, "right", pair.right);
            }
            addChoiceElements(question, "spare", draft.spares);
        },
        [](kinds::Gaps) {});
    if (!prompt.explanation.empty()) {
        addRichText(question, "explanation", prompt.explanation);
    }
    return question;
}

int versionNeededBy(const trivia::Draft& draft) {
    const trivia::Prompt& prompt = draft.prompt;
    const auto isOldChoice = [](const trivia::Choice& choice) {
        return choice.picture.empty() && !choice.percent && !hasNewEmphasis(choice.text);
    };
    const auto isFraction = [](const trivia::Answer& answer) { return trivia::parseFraction(answer.text).has_value(); };
    const bool allRight = std::ranges::all_of(draft.answers, &trivia::Answer::isRight);
    const bool oldAnswers = visitType(
        draft, [&](kinds::SingleChoice) { return std::ranges::all_of(draft.choices, isOldChoice); },
        [&](kinds::Numeric) {
            return allRight && !draft.exact && draft.otherUnits.empty() &&
                   std::ranges::none_of(draft.answers, isFraction);
        },
        [&](kinds::Textual) { return allRight; },
        [](trivia::AnyOf<kinds::MultipleChoice, kinds::Ordering, kinds::Matching, kinds::Gaps> auto) { return false; });
    const bool oldPrompt = prompt.passage.empty() && prompt.points == 1 && prompt.level == 0 &&
                           !hasNewEmphasis(prompt.text) && !hasNewEmphasis(prompt.explanation);
    return oldAnswers && oldPrompt ? 1 : 2;
}

} // namespace triada::banks
