#pragma once

#include "core/trivia/text/delimiters.h"
#include "tests/core/trivia/match/sample_questions.h"

// Questions that release 1 could not show, whose solution can be told from what a player sees: negative numbers are
// wrong, items go in rising order, each number matches itself, and every gap takes the number that the text ends in.
namespace triada::testing {

constexpr int richSampleKinds = 6;

inline trivia::Draft richDraft(int number) {
    using namespace trivia;
    const std::string solution = std::to_string(number);
    Draft draft;
    std::vector<Run> text{{"Rich "}};
    switch (number % richSampleKinds) {
    case 0:
        draft = multipleChoiceDraft({{"1", true}, {"-1"}, {"2", true}, {"-2"}});
        break;
    case 1:
        draft = orderingDraft({{"1"}, {"2"}, {"3"}, {"4"}});
        break;
    case 2:
        draft = matchingDraft({{{"1", false, samplePicture(50, 1)}, {"1"}}, {{"2"}, {"2"}}, {{"3"}, {"3"}}}, {{"-1"}});
        break;
    case 3:
        draft = gapsDraft({{.answers = {{solution}}, .numeric = true}, {.choices = {{solution, true}, {"-1"}}}});
        text.insert(text.end(), {{.kind = RunKind::Gap}, {" and "}, {.kind = RunKind::Gap}, {" "}});
        break;
    case 4:
        draft = draftOfChoices({{solution, true, samplePicture(70, 2), "A"}, {"-1", false, samplePicture(90, 3)}});
        draft.prompt.passage = Passage({"", samplePicture(40, 4), "A map"});
        break;
    default:
        draft = numericDraft({{solution}});
        text.insert(text.end(), {{"\\frac{x}{2}", {}, RunKind::Formula}, {" "}});
    }
    text.push_back({solution});
    draft.prompt.text = RichText(text).packed();
    draft.prompt.duration = std::chrono::seconds(5);
    return draft;
}

inline trivia::QuestionPtr richQuestion(int number) {
    return trivia::makeQuestion(richDraft(number)).value();
}

// To these, and to the plain samples. A wrong reply of several parts is partly right.
inline trivia::Reply richReplyTo(const trivia::ShownQuestion& question, bool right = true) {
    using namespace trivia;
    const auto positionsOf = [&](std::initializer_list<const char*> texts) {
        Picks picks;
        for (const char* text : texts) {
            picks.push_back(static_cast<int>(std::ranges::find(question.choices, text) - question.choices.begin()));
        }
        return Reply(picks);
    };
    const std::string number = question.text.substr(question.text.rfind(' ') + 1);
    return visitType(
        question,
        [&](AnyOf<kinds::SingleChoice, kinds::Numeric, kinds::Textual> auto) { return replyTo(question, right); },
        [&](kinds::MultipleChoice) { return right ? positionsOf({"1", "2"}) : positionsOf({"1"}); },
        [&](kinds::Ordering) { return right ? positionsOf({"1", "2", "3", "4"}) : positionsOf({"1", "2", "4", "3"}); },
        [&](kinds::Matching) { return positionsOf({"1", "2", right ? "3" : "-1"}); },
        [&](kinds::Gaps) { return Reply(Fills{number, right ? number : "-1"}); });
}

} // namespace triada::testing
