#pragma once

#include "core/trivia/match/view.h"

#include <optional>
#include <vector>

namespace triada::trivia {

// How a judged question went for one player.
enum class Showing {
    Right,
    Missed,   // Wrong, or out of time.
    Outpaced, // The rival answered first, which says nothing about knowing the answer.
};

[[nodiscard]] Showing showingIn(const Outcome& outcome);

// Solo play is always undecided.
enum class Standing { Undecided, Won, Lost, Drawn };

struct MissedQuestion {
    Outcome outcome;
    Picture picture;
};

// What one match has come to for one player, worked out from the outcomes in that player's views. So it serves a guest,
// who has no Match, as well as a host.
class Tally {
public:
    static constexpr int mostMissed = 100;      // The latest are kept.
    static constexpr int shortestDecisive = 10; // An endless duel of fewer questions has no winner.

    // What a view told for the first time.
    struct News {
        bool judged = false;
        bool ended = false; // Or ended otherwise than it seemed, as when both players leave at once.
    };

    // Every view of the match, in order. A repeat does no harm.
    News follow(const MatchView& view);

    [[nodiscard]] int judged() const { return judged_; }
    [[nodiscard]] int streak() const { return streak_; }
    [[nodiscard]] int bestStreak() const { return bestStreak_; }
    // Those that the player did not get right, each once.
    [[nodiscard]] const std::vector<MissedQuestion>& missed() const { return missed_; }
    // Before the end, it is what would count if the connection were lost now.
    [[nodiscard]] Standing standing() const { return standing_; }
    // Whether somebody left a duel of fixed length, and so lost it whatever the score.
    [[nodiscard]] bool forfeited() const { return forfeited_; }

private:
    void count(const MatchView& view);
    void decide(const MatchView& view);

    std::optional<RoundId> lastAsked_;
    std::optional<RoundId> lastJudged_;
    int judged_ = 0;
    int streak_ = 0;
    int bestStreak_ = 0;
    std::vector<MissedQuestion> missed_;
    Standing standing_ = Standing::Undecided;
    bool forfeited_ = false;
    std::optional<Ending> ending_;
};

} // namespace triada::trivia
