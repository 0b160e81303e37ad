#pragma once

#include "core/common/random.h"
#include "core/common/time.h"
#include "core/trivia/questions/question.h"

#include <cstdint>
#include <vector>

namespace triada::quiz {

// Players count from 0 in the order in which they joined, and keep their id even when removed.
enum class PlayerId : int {};
// A question's place in Setup::questions. Nobody is asked one twice, so it also names the round that an answer is for.
enum class QuestionId : int {};

[[nodiscard]] constexpr int indexOf(PlayerId player) {
    return static_cast<int>(player);
}

[[nodiscard]] constexpr int indexOf(QuestionId question) {
    return static_cast<int>(question);
}

using Points = std::int64_t;

constexpr int maxTeams = 8;
constexpr int normalTime = 100; // Time is given as a percentage of each question's own.
constexpr int maxTimePercent = 400;

enum class Pace {
    Led,       // Everyone together, and whoever leads the quiz goes on.
    Automatic, // Everyone together, and it goes on by itself.
    Own,       // Each player alone.
};

struct Settings {
    Pace pace = Pace::Led;
    bool timed = true;
    int timePercent = normalTime;
    bool speedBonus = false; // It needs the timer.
    int teams = 0;           // None, or from 2 to maxTeams.
    // Each player has an order of their own, and learns nothing before the end. The pace is then always Own.
    bool test = false;
    Millis revealTime{3'000};    // At the automatic pace.
    Millis standingsTime{3'000}; // At the automatic pace. Zero leaves the standings out.
    Millis lateAllowance{};      // How long past its limit an answer may arrive, for the network's delay.

    bool operator==(const Settings&) const = default;
};

struct Setup {
    std::vector<trivia::QuestionPtr> questions; // At least one.
    Settings settings;
    Seed seed = 0; // Deals the choices, the same for everyone, and the orders of a test.
};

// The first `count` questions, or that many at random. Neighbours that share a passage stay together.
[[nodiscard]] std::vector<trivia::QuestionPtr> pickQuestions(const std::vector<trivia::QuestionPtr>& questions,
                                                             int count, bool shuffled, Random& random);
// An order for those questions at random, in which neighbours that share a passage stay together.
[[nodiscard]] std::vector<int> shuffledOrder(const std::vector<trivia::QuestionPtr>& questions, Random& random);

} // namespace triada::quiz
