#pragma once

#include "core/arena/challenges/challenge.h"

#include <cstddef>
#include <string_view>

// A challenge as a text file: see docs/dev/arena-challenges.md.
namespace triada::arena {

constexpr int challengeVersion = 1;
constexpr std::size_t maxChallengeBytes = 64 << 10;
constexpr int maxChallengeIdLength = 40;
constexpr int maxChallengeSeed = 999'999;
constexpr int maxRoundsPerRing = 9;

enum class ChallengeFault {
    NotAChallenge,
    NewerVersion,
    TooLarge,
    UnknownKeyword,
    Repeated,
    Missing,
    BadId,
    BadTopic,
    BadText,
    BadPar,
    BadSeed,
    BadStorm,
    BadHero,
    HeroCount,
    BadRow,
    RowCount,
    BadMark,
    HeroNotOnMap,
};

struct ChallengeError {
    ChallengeFault fault;
    int line = 0;        // From 1.
    std::string subject; // The keyword, mark or hero's number at fault, where the line alone does not tell.

    bool operator==(const ChallengeError&) const = default;
};

[[nodiscard]] std::string_view keywordOf(Topic topic);
[[nodiscard]] tl::expected<Challenge, ChallengeError> readChallenge(std::string_view text);

} // namespace triada::arena
