#pragma once

#include "core/common/nickname.h"
#include "core/trivia/quiz/setup.h"

#include <functional>

// Picks the questions for the players at one screen: a round alone, or up to six by turns or with buzzers.
namespace triada::table {

constexpr int maxSeats = 6;

// Easy, Medium and Hard are a question's levels 1 to 3. Automatic is for a player alone.
enum class Level { Any, Easy, Medium, Hard, Automatic };
enum class Play { Turns, Buzzers };

struct Seat {
    Nickname name;
    Level level = Level::Any;
    bool onPhone = false;
};

struct Rules {
    std::vector<Seat> seats;
    Play play = Play::Turns;
    int length = 10;      // By turns, the questions for each seat. With buzzers, for all.
    bool inOrder = false; // For a player alone: the whole bank as it comes, whatever the length and the level.
    bool timed = true;    // Buzzers always are.
};

struct Deal {
    // At the automatic level there are more than will be asked, to choose from on the way.
    std::vector<trivia::QuestionPtr> questions;
    int length = 0; // How many will be asked. By turns, it is a multiple of the seats.
};

// 0 if that seat's player has never been asked the question, and otherwise larger the more lately.
using LastSeen = std::function<std::int64_t(int seat, const trivia::Question&)>;

// The seats take turns at having a question picked for them: of their level if there is one, and then the one that they
// have gone longest without. None comes twice, so a small bank gives a shorter game, or none at all.
[[nodiscard]] Deal dealFor(const Rules& rules, const std::vector<trivia::QuestionPtr>& bank, const LastSeen& lastSeen,
                           Random& random);

// 0 for a perfect fit. A question with no level fits better than one of another level.
[[nodiscard]] int misfitOf(const trivia::Question& question, Level level);

} // namespace triada::table
