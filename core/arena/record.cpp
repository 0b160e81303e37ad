#include "core/arena/record.h"

#include <algorithm>
#include <span>

namespace triada::arena {

Match Record::matchAfter(int turns) const {
    Match match(setup_);
    for (const Command& command : std::span(commands_).first(turns)) {
        std::visit([&match](const auto& action) { match.apply(action); }, command);
    }
    return match;
}

tl::expected<Events, Refusal> Record::play(const Command& command) {
    return arena::play(match_, command).map([&](const Outcome& outcome) {
        match_ = outcome.match;
        commands_.push_back(command);
        history_.push_back(outcome.events);
        return outcome.events;
    });
}

bool Record::hasPeopleStanding() const {
    return std::ranges::any_of(
        match_.fighters(), [this](const Fighter& fighter) { return fighter.standing() && !player(fighter.id).bot; });
}

std::optional<int> Record::undoPoint() const {
    if (match_.over() || !setup_.hasBots() || !hasPeopleStanding()) {
        return std::nullopt;
    }
    for (int turn = turnCount() - 1; turn >= 0; --turn) {
        if (!player(history_[turn].actor).bot) {
            return turn;
        }
    }
    return std::nullopt;
}

void Record::undo() {
    if (const auto turns = undoPoint()) {
        match_ = matchAfter(*turns);
        commands_.resize(*turns);
        history_.resize(*turns);
    }
}

Seed Record::turnSeed() const {
    return arena::turnSeed(setup_.seed, turnCount());
}

Seed turnSeed(Seed matchSeed, int turnsPlayed) {
    return Random(Random(matchSeed).next() + turnsPlayed).next();
}

std::vector<Tally> tallies(const Record& record) {
    std::vector<Tally> result(record.setup().players.size());
    for (const Events& events : record.history()) {
        Tally& actor = result[events.actor];
        actor.resigned = events.resigned;
        if (events.strike) {
            actor.dealt.halves += events.strike->damage.halves;
            actor.knockouts += events.strike->fatal() ? 1 : 0;
        }
    }
    return result;
}

} // namespace triada::arena
