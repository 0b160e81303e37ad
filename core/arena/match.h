#pragma once

#include "core/arena/setup.h"
#include "core/arena/turn.h"

#include <tl/expected.hpp>

#include <array>
#include <optional>
#include <span>

namespace triada::arena {

// A hero in play.
struct Fighter {
    PlayerId id = 0;
    HeroClass heroClass = HeroClass::Warrior;
    Cell cell;
    Health health;

    [[nodiscard]] const Hero& hero() const { return Hero::of(heroClass); }
    [[nodiscard]] bool standing() const { return health > Health{}; }
    bool operator==(const Fighter&) const = default;
};

// The state of a match: a small value that owns no heap memory, so that a search can copy it freely.
class Match {
public:
    explicit Match(const Setup& setup);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    // Fallen ones included, by number.
    [[nodiscard]] std::span<const Fighter> fighters() const { return std::span(fighters_).first(playerCount_); }
    [[nodiscard]] const Fighter& fighter(PlayerId id) const { return fighters_[id]; }
    [[nodiscard]] const Fighter& current() const { return fighters_[current_]; }
    [[nodiscard]] std::optional<PlayerId> occupant(Cell cell) const;
    [[nodiscard]] const CellSet& occupied() const { return occupied_; }
    [[nodiscard]] int standingCount() const { return standingCount_; }
    [[nodiscard]] bool over() const { return standingCount_ == 1; }
    [[nodiscard]] std::optional<PlayerId> winner() const { return over() ? std::optional(current_) : std::nullopt; }
    [[nodiscard]] int round() const { return round_; } // From 1.
    [[nodiscard]] int roundsWithoutStrike() const { return round_ - lastStrikeRound_; }

    // The cells outside the storm, now or some rounds from now.
    [[nodiscard]] CellSet shelter(int roundsAhead = 0) const;
    // Where a hero may end its move, its own cell included.
    [[nodiscard]] CellSet destinations(const Fighter& mover) const;
    // What stops the lines of a hero who is free to leave its own cell.
    [[nodiscard]] CellSet obstaclesFor(const Fighter& attacker) const;
    [[nodiscard]] Blow blow(const Fighter& attacker, const Fighter& victim) const;
    [[nodiscard]] Health damage(const Fighter& attacker, const Fighter& victim) const;
    // Whether the current hero, once moved to `origin`, strikes `target`, which may be any number at all.
    [[nodiscard]] bool canStrike(Cell origin, PlayerId target) const;
    [[nodiscard]] std::optional<Refusal> refusalOf(Step step) const;

    // The rules themselves, for a turn whose step is known to be legal. Everyone but the search uses play().
    Events apply(const Turn& turn);
    Events apply(Resignation);

    [[nodiscard]] bool isConsistent() const;
    bool operator==(const Match&) const = default;

private:
    [[nodiscard]] bool isStandingEnemy(PlayerId target) const;
    [[nodiscard]] Events beginTurn() const;
    Wound wound(PlayerId victim, Health damage);
    void endTurn(Events& events);

    Rules rules_;
    Terrain terrain_;
    std::array<Fighter, maxPlayers> fighters_{};
    CellSet occupied_;
    int playerCount_ = 0;
    int standingCount_ = 0;
    PlayerId current_ = 0;
    int round_ = 1;
    int lastStrikeRound_ = 1;
};

struct Outcome {
    Match match;
    Events events;
};

// An attack out of reach is an event, not a refusal: it still costs the turn.
[[nodiscard]] tl::expected<Outcome, Refusal> play(const Match& match, const Command& command);

} // namespace triada::arena
