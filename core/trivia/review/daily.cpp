#include "core/trivia/review/daily.h"

#include "core/trivia/match/question_key.h"

#include <algorithm>
#include <map>

namespace triada::trivia {

std::vector<QuestionPtr> dailyQuestions(std::span<const QuestionPtr> bank, Day day) {
    std::map<std::string, QuestionPtr> byKey;
    for (const QuestionPtr& question : bank) {
        byKey.try_emplace(keyOf(*question), question);
    }
    std::vector<QuestionPtr> all;
    all.reserve(byKey.size());
    for (const auto& [key, question] : byKey) {
        all.push_back(question);
    }
    const Day rounds = std::max<Day>(1, std::ssize(all) / dailyLength);
    Random(static_cast<Seed>(day / rounds)).shuffle(all);
    const auto first = all.begin() + day % rounds * dailyLength;
    std::vector<QuestionPtr> picked(first, first + std::min<Day>(dailyLength, std::ssize(all)));
    const auto rank = [](const QuestionPtr& question) { return std::pair(question->prompt().level, keyOf(*question)); };
    std::ranges::sort(picked, {}, rank);
    return picked;
}

DayRun runOf(std::span<const Day> played, Day today) {
    DayRun run{.inAll = static_cast<int>(played.size())};
    for (Day day = std::ranges::binary_search(played, today) ? today : today - 1;
         std::ranges::binary_search(played, day); --day) {
        ++run.inARow;
    }
    return run;
}

} // namespace triada::trivia
