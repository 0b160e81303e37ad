#include "core/trivia/review/mastery.h"

#include "core/trivia/match/question_key.h"

#include <algorithm>

namespace triada::trivia {
namespace {

struct StepCount {
    std::int64_t taken = 0;
    std::int64_t possible = 0;

    void add(const Grasp& grasp) {
        taken += grasp.steps;
        possible += stepsToMastery;
    }
    [[nodiscard]] int percent() const { return taken == 0 ? 0 : std::max(1, static_cast<int>(100 * taken / possible)); }
};

} // namespace

Grasps graspsAfter(std::span<const PastAnswer> answers, Grasps grasps) {
    for (const PastAnswer& answer : answers) {
        Grasp& grasp = grasps[answer.key];
        if (!answer.right) {
            grasp = {};
        } else if (grasp.steps < stepsToMastery && answer.day >= grasp.ripe) {
            grasp = {grasp.steps + 1, answer.day + (grasp.steps == 0 ? firstInterval : secondInterval)};
        }
    }
    return grasps;
}

Mastery masteryOf(const Grasps& grasps, std::span<const QuestionPtr> questions, Day today) {
    if (grasps.empty()) {
        return {}; // Spares hashing a large bank.
    }
    StepCount all;
    std::map<std::string, StepCount> categories;
    std::map<std::pair<Day, std::string>, QuestionPtr> ripe;
    for (const QuestionPtr& question : questions) {
        const auto known = grasps.find(keyOf(*question));
        const Grasp grasp = known != grasps.end() ? known->second : Grasp();
        all.add(grasp);
        categories[question->category()].add(grasp);
        if (grasp.steps > 0 && grasp.steps < stepsToMastery && grasp.ripe <= today) {
            ripe.try_emplace({grasp.ripe, known->first}, question);
        }
    }
    Mastery mastery{.ofAll = all.percent()};
    for (const auto& [category, steps] : categories) {
        mastery.byCategory[category] = steps.percent();
    }
    for (const auto& [order, question] : ripe) {
        mastery.ripe.push_back(question);
    }
    return mastery;
}

} // namespace triada::trivia
