#include "services/editing/draft_changes.h"

#include "core/trivia/text/rich_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace triada::trivia {
namespace {

constexpr int usualChoices = 4;
constexpr int usualParts = 3;

bool isBlankChoice(const Choice& choice) {
    return choice.text.empty() && choice.picture.empty();
}

std::string withLinesForGaps(const std::string& packed) {
    std::vector<Run> runs = RichText(packed).runs();
    std::ranges::replace(runs, Run{.kind = RunKind::Gap}, Run{std::string(plainGap)});
    return RichText(std::move(runs)).packed();
}

// A teacher draws a gap as a row of underscores.
RichText withGapsForLines(const std::string& packed) {
    std::vector<Run> runs;
    for (Run run : RichText(packed).runs()) {
        const bool isProse = run.kind == RunKind::Words && !run.style.code;
        for (std::size_t line = 0; isProse && (line = run.text.find("___")) != std::string::npos;) {
            runs.push_back({run.text.substr(0, line), run.style});
            runs.push_back({.kind = RunKind::Gap});
            run.text.erase(0, run.text.find_first_not_of('_', line));
        }
        runs.push_back(std::move(run));
    }
    return RichText(std::move(runs));
}

} // namespace

std::string rightTextAmong(const std::vector<Choice>& choices, const std::vector<Answer>& answers) {
    if (const auto choice = std::ranges::find_if(choices, &Choice::correct); choice != choices.end()) {
        return choice->text;
    }
    const auto answer = std::ranges::find_if(answers, &Answer::isRight);
    return answer != answers.end() ? answer->text : std::string();
}

Draft blankDraft(QuestionType type) {
    Draft draft;
    changeType(draft, type);
    return draft;
}

void changeType(Draft& draft, QuestionType type) {
    const std::string right = plainOf(rightTextAmong(draft.choices, draft.answers));
    if (draft.type != type) {
        setWeights(draft.choices, false, false); // They mean something else in each type.
        draft.prompt.text = withLinesForGaps(draft.prompt.text);
    }
    draft.type = type;
    visitType(
        type,
        [&](AnyOf<kinds::SingleChoice, kinds::MultipleChoice> auto) {
            if (isUnwritten(draft.choices)) {
                draft.choices.assign(usualChoices, {});
                draft.choices.front() = {right, !right.empty()};
            }
        },
        [&](AnyOf<kinds::Numeric, kinds::Textual> auto) {
            if (std::ranges::all_of(draft.answers, &std::string::empty, &Answer::text)) {
                draft.answers = {{right}};
            }
        },
        [&](kinds::Ordering) {
            if (isUnwritten(draft.choices)) {
                draft.choices.assign(usualParts, {});
            }
        },
        [&](kinds::Matching) { draft.pairs.resize(draft.pairs.empty() ? usualParts : draft.pairs.size()); },
        [&](kinds::Gaps) {
            const RichText text = withGapsForLines(draft.prompt.text);
            draft.prompt.text = text.packed();
            draft.gaps.resize(text.gapCount(), {{Answer{text.gapCount() == 1 ? right : std::string()}}});
        });
}

bool hasGaps(const Draft& draft) {
    return draft.type == gapsDraft({}).type;
}

bool isUnwritten(const std::vector<Choice>& choices) {
    return std::ranges::all_of(choices, isBlankChoice);
}

void makeTrueOrFalse(Draft& draft, bool truth) {
    draft.choices = {{QCoreApplication::translate("TrueOrFalse", "True").toStdString(), truth},
                     {QCoreApplication::translate("TrueOrFalse", "False").toStdString(), !truth}};
    draft.shuffle = false;
}

void markChoice(std::vector<Choice>& choices, int index, bool several) {
    const bool weighted = hasWeights(choices);
    for (int other = 0; other < std::ssize(choices); ++other) {
        Choice& choice = choices[other];
        choice.correct = several ? choice.correct != (other == index) : other == index;
        if (choice.correct) {
            choice.percent.reset();
        }
    }
    if (weighted && (several || !hasWeights(choices))) {
        setWeights(choices, true, several);
    }
}

bool hasWeights(const std::vector<Choice>& choices) {
    return std::ranges::any_of(choices, [](const Choice& choice) { return choice.percent.has_value(); });
}

void setWeights(std::vector<Choice>& choices, bool weighted, bool several) {
    for (Choice& choice : choices) {
        choice.percent.reset();
    }
    const std::vector<double> usual = weighted && several ? weightsOf(choices) : std::vector<double>(choices.size());
    for (std::size_t index = 0; weighted && index < choices.size(); ++index) {
        if (several || !choices[index].correct) {
            choices[index].percent = std::trunc(usual[index]);
        }
    }
}

bool lacksKey(const Draft& draft) {
    return visitType(
        draft,
        [&](AnyOf<kinds::SingleChoice, kinds::MultipleChoice> auto) {
            const auto count = std::ssize(draft.choices);
            return count >= minChoices && count <= maxChoices &&
                   std::ranges::none_of(draft.choices, &Choice::correct) &&
                   std::ranges::none_of(draft.choices, isBlankChoice);
        },
        [](AnyOf<kinds::Numeric, kinds::Textual, kinds::Ordering, kinds::Matching, kinds::Gaps> auto) {
            return false;
        });
}

void giveKey(Draft& draft, const Reply& reply) {
    const auto* several = std::get_if<Picks>(&reply);
    const auto* one = std::get_if<int>(&reply);
    for (int index = 0; index < std::ssize(draft.choices); ++index) {
        if (several != nullptr ? std::ranges::count(*several, index) > 0 : one != nullptr && *one == index) {
            markChoice(draft.choices, index, several != nullptr);
        }
    }
}

GapKind kindOf(const Gap& gap) {
    if (!gap.choices.empty()) {
        return GapKind::List;
    }
    return gap.numeric ? GapKind::Number : GapKind::Text;
}

void changeKind(Gap& gap, GapKind kind) {
    if (kind == GapKind::List && gap.choices.empty()) {
        for (const Answer& answer : std::exchange(gap.answers, {})) {
            gap.choices.push_back({answer.text, answer.isRight()});
        }
        gap.choices.resize(std::max<std::size_t>(gap.choices.size(), minChoices));
    } else if (kind != GapKind::List) {
        for (const Choice& choice : std::exchange(gap.choices, {})) {
            if (choice.correct || !choice.text.empty()) {
                gap.answers.push_back({plainOf(choice.text), {}, choice.correct ? fullPercent : 0});
            }
        }
        gap.answers.resize(std::max<std::size_t>(gap.answers.size(), 1));
    }
    gap.numeric = kind == GapKind::Number;
}

} // namespace triada::trivia
