#pragma once

#include "core/trivia/match/tally.h"
#include "ui/common/context.h"

namespace triada::trivia {

// What a match is to the player at this screen.
struct Sitting {
    enum class Kind { Solo, Review, Duel };

    Kind kind = Kind::Solo;
    QString nickname; // As typed: the match may change it to tell two players apart.
    QString warning;  // About the bank. May be empty.
};

// Follows one player's views, match after match, and keeps each answer and each result in the store once.
class MatchLog {
public:
    MatchLog(const Context& context, Sitting sitting);

    Tally::News follow(const MatchView& view);

    [[nodiscard]] const Sitting& sitting() const { return sitting_; }
    [[nodiscard]] const Tally& tally() const { return current_.tally; }

private:
    struct Entry {
        int match = 0;
        Millis startedAt{};
        Tally tally;
        std::optional<GameResult> kept;
    };

    void keepResult(const MatchView& view);

    const Context& context_;
    Sitting sitting_;
    Entry current_;
};

[[nodiscard]] QString variantOf(Sitting::Kind kind); // As the store names it.

} // namespace triada::trivia
