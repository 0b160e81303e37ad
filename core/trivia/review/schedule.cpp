#include "core/trivia/review/schedule.h"

#include "core/trivia/match/question_key.h"

#include <algorithm>
#include <map>
#include <utility>

namespace triada::trivia {
namespace {

constexpr int lowestEasePercent = 130;
constexpr int easeLostByAMiss = 32; // SM-2's formula at grade 2. At grade 4 it leaves the ease as it is.

// A miss is due again that same day, until it is answered well. Only forgetting what was learnt lowers the ease.
Recall afterMiss(const Recall& before, Day day) {
    const int ease = before.easePercent - (before.repetitions > 0 ? easeLostByAMiss : 0);
    return {.easePercent = std::max(ease, lowestEasePercent), .due = day};
}

Recall afterRight(Recall recall, Day day) {
    if (day < recall.due) {
        return recall; // Met early in ordinary play, which says nothing about remembering it for longer.
    }
    ++recall.repetitions;
    if (recall.repetitions <= 2) {
        recall.interval = recall.repetitions == 1 ? firstInterval : secondInterval;
    } else {
        recall.interval = (recall.interval * recall.easePercent + 99) / 100;
    }
    recall.due = day + recall.interval;
    return recall;
}

} // namespace

Schedule scheduleOf(std::span<const PastAnswer> history) {
    return scheduleOf(history, {});
}

Schedule scheduleOf(std::span<const PastAnswer> later, Schedule schedule) {
    for (const PastAnswer& answer : later) {
        if (!answer.right) {
            Recall& recall = schedule[answer.key];
            recall = afterMiss(recall, answer.day);
        } else if (const auto known = schedule.find(answer.key); known != schedule.end()) {
            known->second = afterRight(known->second, answer.day);
        }
    }
    return schedule;
}

ReviewPlan planReview(const Schedule& schedule, std::span<const QuestionPtr> questions, Day today) {
    ReviewPlan plan;
    if (schedule.empty()) {
        return plan; // Spares hashing a large bank.
    }
    // By key within a day, so that neither the bank's order nor a question given twice makes a difference.
    std::map<std::pair<Day, std::string>, QuestionPtr> due;
    for (const QuestionPtr& question : questions) {
        const auto known = schedule.find(keyOf(*question));
        if (known == schedule.end()) {
            continue;
        }
        const Day day = known->second.due;
        if (day <= today) {
            due.try_emplace({day, known->first}, question);
        } else {
            plan.nextDay = std::min(day, plan.nextDay.value_or(day));
        }
    }
    for (const auto& [order, question] : due) {
        plan.due.push_back(question);
    }
    return plan;
}

std::vector<QuestionPtr> dealReview(const ReviewPlan& plan, Random& random) {
    std::vector<QuestionPtr> dealt = plan.due;
    dealt.resize(std::min<std::size_t>(dealt.size(), longestReview));
    random.shuffle(dealt);
    return dealt;
}

} // namespace triada::trivia
