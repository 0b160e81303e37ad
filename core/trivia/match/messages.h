#pragma once

#include "core/room/messages.h"
#include "core/trivia/match/carriage.h"
#include "core/trivia/match/view.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// What host and guest say to each other. docs/dev/protocol.md gives the spelling on the wire.
namespace triada::trivia::message {

using trivia::picturePartBytes;

using room::Bye;
using room::Hello;
using room::Ping;
using room::Pong;
using room::Reason;

struct Answer {
    RoundId round = 0;
    Reply reply;
    Millis reaction{};
    bool operator==(const Answer&) const = default;
};

struct Leave {
    int match = 0;
    bool operator==(const Leave&) const = default;
};

struct AskRematch {
    int match = 0;
    bool operator==(const AskRematch&) const = default;
};

struct PicturePart {
    RoundId round = 0;
    std::string bytes;
    int slot = 0; // See swapPictures().
    bool operator==(const PicturePart&) const = default;
};

using FromGuest = std::variant<Hello, Pong, Answer, Leave, AskRematch, Bye>;
// A view goes without its pictures, which went ahead.
using FromHost = std::variant<Ping, PicturePart, MatchView, Bye>;

} // namespace triada::trivia::message

namespace triada::trivia {

using room::ConnectionId;

// A Bye also asks for the connection to be closed.
struct Outgoing {
    ConnectionId to;
    message::FromHost message;
};
using Outbox = std::vector<Outgoing>;

// Of the guest's seat.
enum class Vacancy { Free, Taken, Closed };

[[nodiscard]] Outgoing fromTheRoom(const room::Outgoing& said);

} // namespace triada::trivia
