#pragma once

#include "core/trivia/match/tally.h"
#include "ui/common/context.h"

namespace triada::trivia {

// What a match is to the player at this screen.
struct Sitting {
    enum class Kind { Solo, Review, Duel };

    Kind kind = Kind::Solo;
    QString nickname;         // As typed: the match may change it to tell two players apart.
    QString warning;          // About the bank. May be empty.
    QString bank;             // As records name it. A guest has none, and goes by the title that the host sends.
    std::optional<Laps> laps; // If the questions are this player's endless deck.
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

    void keepLapMark(const std::string& key, bool judged);
    void keepResult(const MatchView& view);

    [[nodiscard]] QString bankOf(const MatchView& view) const;

    const Context& context_;
    Sitting sitting_;
    Entry current_;
};

// Adds it to the player's history, unless a rival answered first.
void keepAnswer(const Context& context, const QString& nickname, const QString& bank, const Outcome& outcome);
[[nodiscard]] QString variantOf(Sitting::Kind kind); // As the store names it.

} // namespace triada::trivia
