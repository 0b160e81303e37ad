#pragma once

#include "core/common/random.h"
#include "core/room/limits.h"
#include "core/room/messages.h"

#include <tl/expected.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace triada::room {

// Anyone on the network can connect. The door keeps such callers apart from the game until one has said a proper
// hello, with the code if it needs one, and has shown that it reads by answering a ping.
class Door {
public:
    static constexpr int mostWrongCodes = 5;
    static constexpr Millis wrongCodeMemory{30'000};

    enum class Standing { Newcomer, SeatHolder }; // Only a newcomer needs the code.
    // Says whether there is a seat for a caller, or why not.
    using SeatCheck = std::function<tl::expected<Standing, Reason>(const Hello& hello, const std::string& origin)>;

    struct Admitted {
        Hello hello;
        std::string origin;
        Millis roundTrip;
    };

    Door(std::string code, Seed nonces, const Limits& limits = {});

    // The origin is the caller's address: limits fall on whoever runs into them, not on the others.
    void arrive(ConnectionId id, std::string origin, Millis now, Outbox& outbox);
    [[nodiscard]] std::optional<Admitted> receive(ConnectionId id, const FromPeer& received, const SeatCheck& check,
                                                  Millis now, Outbox& outbox);
    [[nodiscard]] bool holds(ConnectionId id) const;
    void turnAway(ConnectionId id, Reason reason, Outbox& outbox);
    void forget(ConnectionId id);

    [[nodiscard]] Deadline nextDeadline() const;
    void advance(Millis now, Outbox& outbox);

private:
    struct Caller {
        ConnectionId id;
        std::string origin;
        Millis arrivedAt;
        std::optional<Hello> hello;
        int nonce = 0;
        Millis pingedAt{};
    };
    struct WrongCode {
        std::string origin;
        Millis at;
    };

    [[nodiscard]] ConnectionId oldestOfLargestCrowd() const;
    [[nodiscard]] std::optional<Reason> refusal(const Caller& caller, const SeatCheck& check, Millis now);

    std::string code_;
    Random nonces_;
    Limits limits_;
    std::vector<Caller> callers_; // The oldest first.
    std::vector<WrongCode> wrongCodes_;
};

} // namespace triada::room
