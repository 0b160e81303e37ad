#include "core/arena/match.h"

#include <cassert>

namespace triada::arena {

Match::Match(const Setup& setup) : rules_(setup.rules), terrain_(setup.terrain) {
    assert(!checkPlayers(setup.players, setup.terrain.rocks));
    for (const Player& player : setup.players) {
        const Health health = player.health.value_or(Health::points(rules_.statsOf(player.heroClass).health));
        fighters_[playerCount_] = {playerCount_, player.heroClass, player.start.value(), health};
        occupied_.insert(*player.start);
        ++playerCount_;
    }
    standingCount_ = playerCount_;
    assert(isConsistent());
}

std::optional<PlayerId> Match::occupant(Cell cell) const {
    for (const Fighter& fighter : fighters()) {
        if (fighter.standing() && fighter.cell == cell) {
            return fighter.id;
        }
    }
    return std::nullopt;
}

CellSet Match::shelter(int roundsAhead) const {
    return CellSet::insideRing(rules_.stormRings(round_ + roundsAhead));
}

CellSet Match::destinations(const Fighter& mover) const {
    // A move may pass over heroes, but must go round rocks.
    CellSet cells = CellSet::of(mover.cell).within(rules_.moveRange, terrain_.rocks) - occupied_;
    cells.insert(mover.cell);
    return cells;
}

CellSet Match::obstaclesFor(const Fighter& attacker) const {
    CellSet obstacles = occupied_ | terrain_.rocks;
    obstacles.erase(attacker.cell);
    return obstacles;
}

Blow Match::blow(const Fighter& attacker, const Fighter& victim) const {
    return rules_.blow(attacker.heroClass, victim.heroClass, terrain_.bushes.contains(victim.cell));
}

Health Match::damage(const Fighter& attacker, const Fighter& victim) const {
    return blow(attacker, victim).damage();
}

bool Match::isStandingEnemy(PlayerId target) const {
    return target >= 0 && target < playerCount_ && target != current_ && fighters_[target].standing();
}

bool Match::canStrike(Cell origin, PlayerId target) const {
    return isStandingEnemy(target) &&
           current().hero().reach(CellSet::of(origin), obstaclesFor(current())).contains(fighters_[target].cell);
}

std::optional<Refusal> Match::refusalOf(Step step) const {
    const auto inRange = [this](int cells) { return cells >= -rules_.moveRange && cells <= rules_.moveRange; };
    if (over()) {
        return Refusal::MatchOver;
    }
    // Each axis first, so that a huge step cannot overflow.
    if (!inRange(step.dx) || !inRange(step.dy) || !inRange(step.length())) {
        return Refusal::TooFar;
    }
    const Cell cell = current().cell + step;
    if (!cell.onBoard()) {
        return Refusal::OffBoard;
    }
    if (terrain_.rocks.contains(cell)) {
        return Refusal::Rock;
    }
    if (destinations(current()).contains(cell)) {
        return std::nullopt;
    }
    return occupied_.contains(cell) ? Refusal::CellTaken : Refusal::NoPath;
}

Events Match::apply(const Turn& turn) {
    Events events = beginTurn();
    Fighter& actor = fighters_[current_];
    events.to = actor.cell = events.from + turn.step;
    occupied_.erase(events.from);
    occupied_.insert(events.to);

    if (turn.target && canStrike(actor.cell, *turn.target)) {
        events.blow = blow(actor, fighters_[*turn.target]);
        events.strike = wound(*turn.target, events.blow->damage());
        lastStrikeRound_ = round_;
    } else if (turn.target) {
        events.attackImpossible = true;
        events.miss = Miss{*turn.target, isStandingEnemy(*turn.target)};
    }
    // The storm spares a hero who has just won, so heroes fall one at a time and one is always left.
    if (!over() && actor.cell.ring() < rules_.stormRings(round_)) {
        events.storm = wound(current_, Health::points(rules_.storm->damage));
    }
    endTurn(events);
    return events;
}

Events Match::apply(Resignation) {
    Events events = beginTurn();
    events.resigned = true;
    wound(current_, current().health);
    endTurn(events);
    return events;
}

Events Match::beginTurn() const {
    return {.round = round_, .actor = current_, .from = current().cell, .to = current().cell};
}

Wound Match::wound(PlayerId victim, Health damage) {
    Fighter& fighter = fighters_[victim];
    fighter.health = fighter.health.after(damage);
    if (!fighter.standing()) {
        occupied_.erase(fighter.cell);
        --standingCount_;
    }
    return {victim, damage, fighter.health};
}

void Match::endTurn(Events& events) {
    do {
        if (++current_ == playerCount_) {
            current_ = 0;
            round_ += over() ? 0 : 1;
        }
    } while (!current().standing());
    events.winner = winner();
}

// The counts and sets that are kept for speed agree with the fighters, and no two of those share a cell.
bool Match::isConsistent() const {
    CellSet cells;
    int standing = 0;
    for (const Fighter& fighter : fighters()) {
        if (fighter.standing()) {
            if (!fighter.cell.onBoard() || cells.contains(fighter.cell) || terrain_.rocks.contains(fighter.cell)) {
                return false;
            }
            cells.insert(fighter.cell);
            ++standing;
        }
    }
    return cells == occupied_ && standing == standingCount_ && current().standing() && lastStrikeRound_ <= round_;
}

tl::expected<Outcome, Refusal> play(const Match& match, const Command& command) {
    const Turn* turn = std::get_if<Turn>(&command);
    if (const auto refusal = match.refusalOf(turn != nullptr ? turn->step : Step{})) {
        return tl::unexpected(*refusal);
    }
    Match next = match;
    const Events events = std::visit([&next](const auto& action) { return next.apply(action); }, command);
    assert(next.isConsistent());
    return Outcome{next, events};
}

} // namespace triada::arena
