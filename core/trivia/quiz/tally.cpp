#include "core/trivia/quiz/tally.h"

#include <algorithm>
#include <tuple>

namespace triada::quiz {
namespace {

// A Tally with a count, still zero, for each choice or part.
Tally emptyTally(const trivia::ShownQuestion& shown) {
    using namespace trivia::kinds;
    Tally tally;
    visitType(
        shown, [&](trivia::AnyOf<SingleChoice, MultipleChoice> auto) { tally.picks.resize(shown.choices.size()); },
        [](trivia::AnyOf<Numeric, Textual> auto) {}, [&](Ordering) { tally.partsRight.resize(shown.choices.size()); },
        [&](Matching) { tally.partsRight.resize(shown.lefts.size()); },
        [&](Gaps) { tally.partsRight.resize(shown.gaps.size()); });
    return tally;
}

void addTo(Tally& tally, const Answer& answer) {
    ++tally.answered;
    tally.right += answer.judgement.verdict == trivia::Verdict::Right ? 1 : 0;
    for (std::size_t part = 0; part < std::min(tally.partsRight.size(), answer.judgement.parts.size()); ++part) {
        tally.partsRight[part] += answer.judgement.parts[part] ? 1 : 0;
    }
    if (const auto* pick = std::get_if<int>(&answer.reply)) {
        ++tally.picks[*pick];
    } else if (const auto* picks = std::get_if<trivia::Picks>(&answer.reply); picks && !tally.picks.empty()) {
        for (const int each : *picks) {
            ++tally.picks[each];
        }
    }
}

// A gap is judged alone by putting its text among right ones.
bool isNearMiss(const trivia::Question& question, int part, const std::string& text) {
    trivia::Reply reply = question.rightReply();
    if (auto* fills = std::get_if<trivia::Fills>(&reply)) {
        (*fills)[part] = text;
    } else {
        reply = text;
    }
    return question.judgeReply(reply).nearMiss;
}

std::vector<TypedAnswer> typedAnswers(const Record& record, QuestionId question) {
    // Rightness is part of a group's name: "canto" and "cantó" share a key, and the file may list one as wrong.
    std::map<std::tuple<int, std::string, bool>, std::map<std::string, int>> spellingsByGroup;
    for (const Player& player : record.members()) {
        if (const Answer* answer = player.answerTo(question)) {
            for (const TypedPart& typed : record.typedParts(question, answer->reply)) {
                ++spellingsByGroup[{typed.part, typed.key, answer->wasRight(typed.part)}][typed.text];
            }
        }
    }
    std::vector<TypedAnswer> answers;
    for (const auto& [group, spellings] : spellingsByGroup) {
        const auto& [part, key, right] = group;
        const std::string& commonest =
            std::ranges::max_element(spellings, {}, [](const auto& spelling) { return spelling.second; })->first;
        TypedAnswer answer{.part = part,
                           .text = commonest,
                           .right = right,
                           .nearMiss = !right && isNearMiss(record.question(question), part, commonest),
                           .accepted = !right && record.isAccepted(question, {part, commonest, key})};
        for (const auto& spelling : spellings) {
            answer.count += spelling.second;
        }
        answers.push_back(std::move(answer));
    }
    std::ranges::sort(answers, {}, [](const TypedAnswer& each) {
        return std::tuple(each.right, !each.nearMiss, -each.count, each.part, std::string_view(each.text));
    });
    return answers;
}

} // namespace

Tally tallyOf(const Record& record, QuestionId question) {
    Tally tally = emptyTally(record.dealt(question).shown());
    for (const Player& player : record.members()) {
        if (const Answer* answer = player.answerTo(question)) {
            addTo(tally, *answer);
        }
    }
    tally.typed = typedAnswers(record, question);
    return tally;
}

int answeredCount(const Record& record, QuestionId question) {
    return static_cast<int>(std::ranges::count_if(
        record.members(), [question](const Player& player) { return player.answers.contains(question); }));
}

} // namespace triada::quiz
