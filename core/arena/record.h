#pragma once

#include "core/arena/match.h"

#include <vector>

namespace triada::arena {

// A match is its set-up plus its commands. Saving, resuming, undo and replay all use this one record.
class Record {
public:
    explicit Record(Setup setup) : setup_(std::move(setup)), match_(setup_) {}

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Player& player(PlayerId id) const { return setup_.players[id]; }
    [[nodiscard]] const Player& currentPlayer() const { return player(match_.current().id); }
    [[nodiscard]] const std::vector<Command>& commands() const { return commands_; }
    [[nodiscard]] const std::vector<Events>& history() const { return history_; } // One for each command.
    [[nodiscard]] int turnCount() const { return static_cast<int>(commands_.size()); }
    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] bool hasPeopleStanding() const;
    [[nodiscard]] Match matchAfter(int turns) const;

    tl::expected<Events, Refusal> play(const Command& command);

    // Undo goes back to just before a person's last turn, and is for games against the computer.
    [[nodiscard]] bool canUndo() const { return undoPoint().has_value(); }
    void undo();

    // What a bot draws from on this turn. It depends on the record alone, so a resumed match goes on the same way.
    [[nodiscard]] Seed turnSeed() const;

    bool operator==(const Record&) const = default;

private:
    [[nodiscard]] std::optional<int> undoPoint() const;

    Setup setup_;
    std::vector<Command> commands_;
    std::vector<Events> history_;
    Match match_;
};

// What a bot draws from after so many turns of a match.
[[nodiscard]] Seed turnSeed(Seed matchSeed, int turnsPlayed);

// What one player did over a match.
struct Tally {
    Health dealt;
    int knockouts = 0;
    bool resigned = false;
};

[[nodiscard]] std::vector<Tally> tallies(const Record& record);

} // namespace triada::arena
