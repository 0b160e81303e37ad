#pragma once

#include "core/arena/record.h"
#include "core/common/time.h"

#include <optional>
#include <string>
#include <vector>

// What one computer knows of an arena on the network, apart from the match's record.
namespace triada::arena::lan {

// A seat keeps its id while others come and go, so a late request cannot land on another's.
enum class SeatId : int {};

constexpr int mostWatchers = 20;
// Past this, each hero resigns in turn, so that a record always fits in one message.
constexpr int mostTurns = 20'000;
constexpr Millis shortestTurnClock{5'000};
constexpr Millis longestTurnClock{600'000};
// Plays for whoever is away or out of time.
constexpr BotLevel standInLevel = BotLevel::Greedy;

// What the host chooses for everyone.
struct Options {
    RuleSet ruleSet = RuleSet::Classic;
    std::optional<Millis> turnClock; // When it runs out, a bot plays that turn.

    bool operator==(const Options&) const = default;
};

// Only a person at another computer is ever anything but Present, and only in a match.
enum class Presence {
    Present,
    Away, // A bot plays until they return.
    Left, // For good. Their hero resigns.
};

struct Seat {
    SeatId id{};
    std::string name; // No two at a table look alike.
    std::optional<BotLevel> bot;
    bool remote = false; // A person at another computer than the host's.
    bool yours = false;  // This computer picks its class and, unless it is a bot, plays it.

    bool picked = false;
    bool hidden = false;                // The other computers learn its class only when the match starts.
    std::optional<HeroClass> heroClass; // Nothing if it is not picked, or is hidden from this computer.

    Presence presence = Presence::Present;
    bool resigning = false; // It has asked to. The record takes that on its turn.
    bool timedOut = false;  // The clock ran out on its last turn.

    bool operator==(const Seat&) const = default;
};

// How this computer stands with the host. The host itself is always Connected.
enum class Contact {
    Joining,
    Connected,
    Interrupted, // It is calling the host again.
    // These three are final. The record stays, to be saved or played on.
    HostLeft,
    Removed,
    Lost,
};

struct View {
    Contact contact = Contact::Joining;
    int match = 1;        // The one in play, or being prepared. It grows each time the lobby opens again.
    bool started = false; // False in the lobby. While it is true there is a record.
    Options options;
    std::vector<Seat> seats;           // In turn order: in a match, a PlayerId is an index here.
    std::vector<std::string> watchers; // Latecomers, and those who found ten seats taken.
    bool yourTurn = false;             // A person at this computer is to play, and has not yet.
    // Of a person's turn, if there is a clock. While Interrupted, until this computer gives up.
    std::optional<Millis> timeLeft;

    // Whether the host can start: two seats or more, each with its class.
    [[nodiscard]] bool ready() const;
    bool operator==(const View&) const = default;
};

// Fills in `yourTurn` and `timeLeft`, which follow from the seats and the record, and so are not sent with each turn.
void addTurn(View& view, const Record& record, Millis spentOnTurn);

// Whether the hero who is to play may, and any target is a number that a key can give.
[[nodiscard]] bool isLegal(const Turn& turn, const Match& match);

// The same match with a bot in the place of every person who is not at this computer, for when the host is gone.
[[nodiscard]] Record againstBots(const Record& record, const View& view);

} // namespace triada::arena::lan
