#pragma once

#include "core/trivia/questions/bank.h"
#include "core/trivia/questions/dealt.h"

#include <QString>

namespace triada::worksheet {

constexpr int maxVersions = 100;

struct Options {
    int versions = 1;
    std::optional<int> questions{}; // How many to draw at random. Nothing: all.
    Seed seed = 0;
};

struct Version {
    std::vector<trivia::QuestionPtr> questions;
    Seed seed; // Of its choices' order. Dealing again from it is cheaper than keeping every version dealt.
};

// All have the same questions. A single version keeps the bank's order, and several each have an order of their own,
// as far as there are that many. Questions that share a passage stay together, in their order.
[[nodiscard]] std::vector<Version> planVersions(const trivia::Bank& bank, const Options& options);

// "A", "B"… or, if there are more versions than letters, "1", "2"…
[[nodiscard]] QString versionName(int index, int count);
// "a" to "z", then "aa".
[[nodiscard]] QString letterOf(int position);

} // namespace triada::worksheet
