#include "core/trivia/questions/compound_questions.h"

#include "core/trivia/questions/choice_order.h"
#include "core/trivia/questions/choices.h"
#include "core/trivia/questions/typed_judging.h"

#include <algorithm>
#include <set>

namespace triada::trivia {

namespace {

// Ordering and matching have no use for marks.
void unmark(Choice& choice) {
    choice.correct = false;
    choice.percent.reset();
}

bool isPicked(const Gap& gap) {
    return !gap.choices.empty();
}

int firstLookAlike(const std::vector<Choice>& choices, const Choice& wanted) {
    const auto found = std::ranges::find_if(choices, [&](const Choice& next) { return looksTheSame(next, wanted); });
    return static_cast<int>(found - choices.begin());
}

// The items at those positions, each named by the first that looks like it.
std::vector<int> looksOf(const std::vector<Choice>& items, std::vector<int> positions) {
    for (int& position : positions) {
        position = firstLookAlike(items, items[position]);
    }
    return positions;
}

// Never solved already, unless there are only two: always swapping those would give the answer away.
template <class IsSolved>
std::vector<int> unsolvedOrder(std::size_t count, Random& random, IsSolved isSolved) {
    constexpr int mostTries = 20;
    std::vector<int> order = firstPositions(count);
    int tries = 0;
    do {
        random.shuffle(order);
    } while (count > 2 && ++tries < mostTries && isSolved(order));
    return order;
}

Judgement withParts(double credit, std::vector<bool> parts) {
    Judgement judgement = judgementOf(credit);
    judgement.parts = std::move(parts);
    return judgement;
}

double shareOf(double earned, std::size_t parts) {
    return parts > 0 ? earned / static_cast<double>(parts) : 0;
}

} // namespace

Reply MultipleChoiceQuestion::rightReply() const {
    Picks picks = firstPositions(choices_.size());
    std::erase_if(picks, [&](int position) { return !choices_[position].correct; });
    return picks;
}

Judgement MultipleChoiceQuestion::judgeReadable(const Reply& reply) const {
    const std::vector<double> weights = weightsOf(choices_);
    double percent = 0;
    std::vector<bool> parts;
    for (const int position : std::get<Picks>(reply)) {
        percent += weights[position];
        parts.push_back(choices_[position].correct);
    }
    return withParts(percent / fullPercent, std::move(parts));
}

OrderingQuestion::OrderingQuestion(Validated, Draft& draft) : Question(draft), items_(std::move(draft.choices)) {
    std::ranges::for_each(items_, unmark);
}

std::vector<int> OrderingQuestion::dealChoices(Random& random) const {
    const std::vector<int> solved = looksOf(items_, firstPositions(items_.size()));
    return unsolvedOrder(items_.size(), random,
                         [&](const std::vector<int>& order) { return looksOf(items_, order) == solved; });
}

Reply OrderingQuestion::rightReply() const {
    return firstPositions(items_.size());
}

Judgement OrderingQuestion::judgeReadable(const Reply& reply) const {
    const std::vector<int> solved = looksOf(items_, firstPositions(items_.size()));
    const std::vector<int> given = looksOf(items_, std::get<Picks>(reply));
    std::multiset<std::pair<int, int>> neighbours;
    for (std::size_t place = 1; place < solved.size(); ++place) {
        neighbours.emplace(solved[place - 1], solved[place]);
    }
    int kept = 0;
    std::vector<bool> parts;
    for (std::size_t place = 0; place < given.size(); ++place) {
        parts.push_back(given[place] == solved[place]);
        kept += place > 0 && neighbours.extract({given[place - 1], given[place]}) ? 1 : 0;
    }
    // With repeated items another order may have all the same neighbours, and it is still not the solution.
    const int mostKept = static_cast<int>(solved.size()) - (given == solved ? 1 : 2);
    return withParts(shareOf(std::min(kept, mostKept), solved.size() - 1), std::move(parts));
}

MatchingQuestion::MatchingQuestion(Validated, Draft& draft)
    : Question(draft), pairs_(std::move(draft.pairs)), spares_(std::move(draft.spares)) {
    std::ranges::for_each(pairs_, unmark, &Pair::left);
    std::ranges::for_each(pairs_, unmark, &Pair::right);
    std::ranges::for_each(spares_, unmark);
}

std::vector<int> MatchingQuestion::dealChoices(Random& random) const {
    const std::size_t count = matchingChoicesOf(pairs_, spares_).size();
    const std::vector<int> inFile = firstPositions(count);
    return unsolvedOrder(count, random, [&](const std::vector<int>& order) { return order == inFile; });
}

Reply MatchingQuestion::rightReply() const {
    const std::vector<Choice> choices = matchingChoicesOf(pairs_, spares_);
    Picks picks;
    for (const Pair& pair : pairs_) {
        picks.push_back(firstLookAlike(choices, pair.right));
    }
    return picks;
}

void MatchingQuestion::addParts(Draft& draft) const {
    draft.pairs = pairs_;
    draft.spares = spares_;
}

void MatchingQuestion::addControls(ShownQuestion& shown) const {
    showChoices(matchingChoicesOf(pairs_, spares_), shown);
    for (const Pair& pair : pairs_) {
        shown.lefts.push_back(pair.left.content());
    }
}

Judgement MatchingQuestion::judgeReadable(const Reply& reply) const {
    const Picks solved = std::get<Picks>(rightReply());
    std::vector<bool> parts(solved.size());
    std::transform(solved.begin(), solved.end(), std::get<Picks>(reply).begin(), parts.begin(), std::equal_to());
    const auto right = std::count(parts.begin(), parts.end(), true);
    return withParts(shareOf(static_cast<double>(right), solved.size()), std::move(parts));
}

GapsQuestion::GapsQuestion(Validated, Draft& draft)
    : Question(draft, draft.shuffle || std::ranges::none_of(draft.gaps, isPicked)), gaps_(std::move(draft.gaps)) {
    for (Gap& gap : gaps_) {
        if (isPicked(gap)) {
            gap = {.choices = std::move(gap.choices)};
        } else if (!gap.numeric) {
            gap.answers = withoutTolerances(std::move(gap.answers));
        }
    }
}

Reply GapsQuestion::rightReply() const {
    Fills fills;
    for (const Gap& gap : gaps_) {
        const auto choice = std::ranges::find_if(gap.choices, &Choice::correct);
        fills.push_back(choice != gap.choices.end() ? choice->text : firstRightOf(gap.answers));
    }
    return fills;
}

void GapsQuestion::addParts(Draft& draft) const {
    draft.gaps = gaps_;
}

void GapsQuestion::addControls(ShownQuestion& shown) const {
    for (const Gap& gap : gaps_) {
        shown.gaps.push_back({.choices = textsOfChoices(gap.choices),
                              .numeric = gap.numeric,
                              .fractions = gap.numeric && numberFormatOf(gap.answers, {}).fractions,
                              .exact = gap.exact});
    }
}

Judgement GapsQuestion::judgeReadable(const Reply& reply) const {
    const auto& fills = std::get<Fills>(reply);
    double earned = 0;
    std::vector<bool> parts;
    bool onlySlips = true;
    for (std::size_t index = 0; index < fills.size(); ++index) {
        const Judgement gap = judgeGap(fills[index], gaps_[index]);
        earned += gap.credit;
        parts.push_back(gap.verdict == Verdict::Right);
        onlySlips = onlySlips && (parts.back() || gap.nearMiss);
    }
    Judgement judgement = withParts(shareOf(earned, fills.size()), std::move(parts));
    judgement.nearMiss = onlySlips && judgement.verdict == Verdict::Wrong;
    return judgement;
}

Judgement GapsQuestion::judgeGap(const std::string& fill, const Gap& gap) const {
    if (isPicked(gap)) {
        const auto picked = findByText(textsOfChoices(gap.choices), fill);
        return judgementOf(picked ? creditOf(gap.choices[*picked]) : 0);
    }
    return gap.numeric ? judgeNumber(fill, gap.answers, {.question = text(), .exact = gap.exact})
                       : judgeText(fill, gap.answers, {.question = text(), .exact = gap.exact, .articlesCount = true});
}

} // namespace triada::trivia
