#pragma once

#include "core/arena/rules.h"
#include "core/arena/terrain.h"
#include "core/arena/turn.h"
#include "core/common/nickname.h"
#include "core/common/random.h"

#include <tl/expected.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace triada::arena {

constexpr int minPlayers = 2;
constexpr int maxPlayers = 10;
constexpr int maxNameLength = Nickname::longest; // In code points.

enum class BotLevel { Easy, Greedy, Hard, Careful };
// By value, which is what settings store.
inline constexpr std::array botLevels{BotLevel::Easy, BotLevel::Greedy, BotLevel::Hard, BotLevel::Careful};
// From the weakest to the strongest, which is how they are offered.
inline constexpr std::array botLadder{BotLevel::Easy, BotLevel::Greedy, BotLevel::Careful, BotLevel::Hard};

struct Player {
    std::string name; // UTF-8, with single spaces and none at the ends.
    HeroClass heroClass = HeroClass::Warrior;
    std::optional<BotLevel> bot;
    std::optional<Cell> start;    // Drawn by the deal if absent.
    std::optional<Health> health; // If it starts wounded, as only in challenges. A saved match does not hold it.

    bool operator==(const Player&) const = default;
};

// All that is fixed before the first turn.
struct Setup {
    Rules rules;
    Terrain terrain;
    std::vector<Player> players;
    Seed seed = 0; // The bots draw from it too.

    [[nodiscard]] bool hasPeople() const;
    [[nodiscard]] bool hasBots() const;
    [[nodiscard]] std::vector<PlayerId> people() const;
    bool operator==(const Setup&) const = default;
};

enum class SetupFault { PlayerCount, NoName, LongName, OffBoard, CellTaken };

struct SetupError {
    SetupFault fault;
    int player = 0;

    bool operator==(const SetupError&) const = default;
};

[[nodiscard]] std::optional<SetupFault> checkName(std::string_view name);
[[nodiscard]] std::optional<SetupError> checkPlayers(const std::vector<Player>& players, const CellSet& rocks = {});

// Lays out the terrain, and places at random the players who have no cell yet.
[[nodiscard]] tl::expected<Setup, SetupError> deal(const Rules& rules, std::vector<Player> players, Seed seed);

} // namespace triada::arena
