#pragma once

#include "core/arena/record.h"
#include "core/common/cancel.h"

#include <vector>

// Finds the turns that cost a player most. Each turn is set against the hint that the player would have been given:
// both are played on many times with the same luck, and the cost is how much better the hint fares. A difference that
// is small, or that luck could explain, is no mistake. The reason given is a fact about the two positions, which the
// player can check on the board.
namespace triada::arena {

constexpr int mostMistakes = 3;
constexpr int mostReviewedTurns = 300; // Of one player: the last ones.

// What the better turn has over the one played.
struct Reason {
    enum class Kind {
        Knockout,    // It fells `enemy`.
        Spare,       // It leaves `enemy` standing, whose class beats that of an enemy who beats the player's.
        Strike,      // It deals `better` to `enemy`, and the turn played dealt nothing.
        HarderBlow,  // It deals `better` to `enemy`, and the turn played only `played`.
        WorseThreat, // It strikes `enemy`, whose blows do `better`; those of the one struck do only `played`.
        Storm,       // It is out of the storm, which took `played`.
        Cover,       // It is in a bush, where `enemy` deals `better` instead of `played`.
        OutOfReach,  // `enemy` cannot strike it next turn, and could deal `played`.
        NextStrike,  // It has `enemy` within striking distance for the next turn.
        Bush,        // It takes a bush before it is needed.
        Inward,      // It is further from the storm.
        Outlook,     // Nothing at once: it only fares better when played on.
    };

    Kind kind = Kind::Outlook;
    PlayerId enemy = 0;
    Health played;
    Health better;

    bool operator==(const Reason&) const = default;
};

struct Mistake {
    int turn = 0; // Its index in the record, which is also how many turns came before it.
    Turn better;
    Reason reason;
    int cost = 0; // In prospects, of which a certain win has certainWin.

    bool operator==(const Mistake&) const = default;
};

// Both turns must be legal for the current hero.
[[nodiscard]] Reason reasonToPrefer(const Match& match, const Turn& better, const Turn& played);

// At most mostMistakes, in the order in which they were played. It depends on the record alone, unless cancelled.
[[nodiscard]] std::vector<Mistake> costliestTurns(const Record& record, PlayerId player,
                                                  const CancelToken& cancel = {});

} // namespace triada::arena
