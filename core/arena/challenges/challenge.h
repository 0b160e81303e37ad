#pragma once

#include "core/arena/record.h"

#include <array>
#include <string>

// A challenge is a short match from a given position: one person, who plays first, against seeded greedy bots.
namespace triada::arena {

constexpr PlayerId challenger = 0;
constexpr int maxChallengeHeroes = 4;
constexpr int maxChallengeHealth = 40;
constexpr int maxPar = 4;
constexpr int maxStars = 3;

enum class Topic { Reach, Triangle, Blocking, Bushes, Storm, Mastery };
inline constexpr std::array topics{Topic::Reach,  Topic::Triangle, Topic::Blocking,
                                   Topic::Bushes, Topic::Storm,    Topic::Mastery};

struct Bilingual {
    std::string spanish;
    std::string english;

    bool operator==(const Bilingual&) const = default;
};

struct Challenge {
    std::string id; // Progress is kept under it.
    Topic topic = Topic::Reach;
    Bilingual title;
    Bilingual lesson;
    int par = 0; // The fewest turns of the challenger's that win.
    Setup setup; // Each hero is named by its number.

    bool operator==(const Challenge&) const = default;
};

// A challenge ends as soon as the challenger falls, even if several foes are left.
enum class Verdict { Open, Won, Lost };

[[nodiscard]] Verdict verdictOf(const Match& match);
[[nodiscard]] int turnsOfChallenger(const Record& record);

// One star for winning, two for making par, and three for making par without a hint.
[[nodiscard]] int starsForWin(int turns, int par, int hints);

} // namespace triada::arena
