#include "core/arena/setup.h"

#include <algorithm>

namespace triada::arena {
namespace {

std::optional<SetupFault> faultOf(const Player& player, const CellSet& taken) {
    if (const auto fault = checkName(player.name)) {
        return fault;
    }
    if (player.start && !player.start->onBoard()) {
        return SetupFault::OffBoard;
    }
    if (player.start && taken.contains(*player.start)) {
        return SetupFault::CellTaken;
    }
    return std::nullopt;
}

} // namespace

bool Setup::hasPeople() const {
    return std::ranges::any_of(players, [](const Player& player) { return !player.bot; });
}

bool Setup::hasBots() const {
    return std::ranges::any_of(players, [](const Player& player) { return player.bot.has_value(); });
}

std::vector<PlayerId> Setup::people() const {
    std::vector<PlayerId> people;
    for (PlayerId id = 0; id < std::ssize(players); ++id) {
        if (!players[id].bot) {
            people.push_back(id);
        }
    }
    return people;
}

std::optional<SetupFault> checkName(std::string_view name) {
    const auto startsCodePoint = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    if (name.empty()) {
        return SetupFault::NoName;
    }
    if (std::ranges::count_if(name, startsCodePoint) > maxNameLength) {
        return SetupFault::LongName;
    }
    return std::nullopt;
}

std::optional<SetupError> checkPlayers(const std::vector<Player>& players, const CellSet& rocks) {
    if (std::ssize(players) < minPlayers || std::ssize(players) > maxPlayers) {
        return SetupError{SetupFault::PlayerCount};
    }
    CellSet taken = rocks;
    for (int index = 0; const Player& player : players) {
        if (const auto fault = faultOf(player, taken)) {
            return SetupError{*fault, index};
        }
        if (player.start) {
            taken.insert(*player.start);
        }
        ++index;
    }
    return std::nullopt;
}

tl::expected<Setup, SetupError> deal(const Rules& rules, std::vector<Player> players, Seed seed) {
    if (const auto error = checkPlayers(players)) {
        return tl::unexpected(*error);
    }
    CellSet chosen;
    for (const Player& player : players) {
        if (player.start) {
            chosen.insert(*player.start);
        }
    }
    Random random(seed);
    const Terrain terrain = scatterTerrain(rules, chosen, random);
    CellSet vacant = CellSet::insideRing(0) - terrain.rocks - chosen;
    for (Player& player : players) {
        if (!player.start) {
            player.start = vacant.pick(random);
            vacant.erase(*player.start);
        }
    }
    return Setup{rules, terrain, std::move(players), seed};
}

} // namespace triada::arena
