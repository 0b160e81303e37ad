#include "core/trivia/table/deal.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace triada::table {
namespace {

// Of a huge bank, only so many are looked up in the players' histories.
constexpr int mostConsidered = 2'000;

// Hands out each question once, the most suitable first.
class Dealer {
public:
    Dealer(std::vector<trivia::QuestionPtr> shuffled, int seats, const LastSeen& lastSeen)
        : questions_(std::move(shuffled)), seen_(seats) {
        for (int seat = 0; seat < seats; ++seat) {
            for (const trivia::QuestionPtr& question : questions_) {
                seen_[seat].push_back(lastSeen(seat, *question));
            }
        }
    }

    [[nodiscard]] int unseenBy(int seat) const { return static_cast<int>(std::ranges::count(seen_[seat], 0)); }

    trivia::QuestionPtr take(int seat, Level level, bool unseenFirst) {
        const auto rank = [&](std::size_t index) {
            const std::int64_t seen = seen_[seat][index];
            return std::tuple(unseenFirst && seen > 0, misfitOf(*questions_[index], level), seen);
        };
        std::optional<std::size_t> best;
        for (std::size_t index = 0; index < questions_.size(); ++index) {
            if (questions_[index] && (!best || rank(index) < rank(*best))) {
                best = index;
            }
        }
        return best ? std::move(questions_[*best]) : nullptr;
    }

private:
    std::vector<trivia::QuestionPtr> questions_; // Null once taken.
    std::vector<std::vector<std::int64_t>> seen_;
};

} // namespace

int misfitOf(const trivia::Question& question, Level level) {
    if (level == Level::Any) {
        return 0;
    }
    return question.prompt().level == 0 ? 1 : 2 * std::abs(question.prompt().level - static_cast<int>(level));
}

Deal dealFor(const Rules& rules, const std::vector<trivia::QuestionPtr>& bank, const LastSeen& lastSeen,
             Random& random) {
    const int seats = static_cast<int>(rules.seats.size());
    const int inEachLap = rules.play == Play::Turns ? seats : 1;
    const int available = static_cast<int>(bank.size());
    if (rules.inOrder) {
        return {bank, available};
    }
    Deal deal{.length = std::min(rules.length, available / inEachLap) * inEachLap};
    Dealer dealer(quiz::pickQuestions(bank, std::max(mostConsidered, deal.length), true, random), seats, lastSeen);
    if (rules.seats.front().level != Level::Automatic) {
        for (int turn = 0; turn < deal.length; ++turn) {
            deal.questions.push_back(dealer.take(turn % seats, rules.seats[turn % seats].level, false));
        }
        return deal;
    }
    // One of each level for every turn, but no seen question in place of an unseen one.
    const int unseen = dealer.unseenBy(0);
    const int offered = std::clamp(unseen > 0 ? unseen : available, deal.length, trivia::maxLevel * deal.length);
    for (int index = 0; index < offered; ++index) {
        if (auto question = dealer.take(0, static_cast<Level>(1 + index % trivia::maxLevel), true)) {
            deal.questions.push_back(std::move(question));
        }
    }
    return deal;
}

} // namespace triada::table
