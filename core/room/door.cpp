#include "core/room/door.h"

#include "core/room/heartbeat.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

namespace triada::room {
namespace {

constexpr int wrongCodesKept = 1'000;

} // namespace

Door::Door(std::string code, Seed nonces, const Limits& limits)
    : code_(std::move(code)), nonces_(nonces), limits_(limits) {}

void Door::arrive(ConnectionId id, std::string origin, Millis now, Outbox& outbox) {
    if (std::ssize(callers_) == limits_.callers) {
        turnAway(oldestOfLargestCrowd(), Reason::Busy, outbox);
    }
    callers_.push_back({id, std::move(origin), now});
}

ConnectionId Door::oldestOfLargestCrowd() const {
    std::map<std::string_view, int> crowds;
    for (const Caller& caller : callers_) {
        ++crowds[caller.origin];
    }
    return std::ranges::max_element(callers_, {}, [&](const Caller& caller) { return crowds[caller.origin]; })->id;
}

std::optional<Door::Admitted> Door::receive(ConnectionId id, const FromPeer& received, const SeatCheck& check,
                                            Millis now, Outbox& outbox) {
    const auto caller = std::ranges::find(callers_, id, &Caller::id);
    if (caller == callers_.end()) {
        return std::nullopt;
    }
    const auto* hello = std::get_if<Hello>(&received);
    const auto* pong = std::get_if<Pong>(&received);
    const bool inTurn = caller->hello ? pong != nullptr && pong->nonce == caller->nonce : hello != nullptr;
    if (!inTurn) {
        turnAway(id, Reason::Garbled, outbox);
        return std::nullopt;
    }
    if (hello != nullptr) {
        caller->hello = *hello;
    }
    // Asked again at the pong: another caller may have been quicker.
    if (const auto reason = refusal(*caller, check, now)) {
        turnAway(id, *reason, outbox);
        return std::nullopt;
    }
    if (hello != nullptr) {
        caller->nonce = drawNonce(nonces_);
        caller->pingedAt = now;
        outbox.push_back({id, Ping{caller->nonce}});
        return std::nullopt;
    }
    Admitted admitted{std::move(*caller->hello), std::move(caller->origin), now - caller->pingedAt};
    callers_.erase(caller);
    return admitted;
}

std::optional<Reason> Door::refusal(const Caller& caller, const SeatCheck& check, Millis now) {
    const auto standing = check(*caller.hello, caller.origin);
    if (!standing) {
        return standing.error();
    }
    if (*standing == Standing::SeatHolder || code_.empty()) {
        return std::nullopt;
    }
    if (caller.hello->code.empty()) {
        return Reason::CodeNeeded;
    }
    std::erase_if(wrongCodes_, [now](const WrongCode& wrong) { return wrong.at + wrongCodeMemory <= now; });
    if (std::ranges::count(wrongCodes_, caller.origin, &WrongCode::origin) >= mostWrongCodes ||
        std::ssize(wrongCodes_) >= wrongCodesKept) {
        return Reason::TooManyTries;
    }
    if (caller.hello->code == code_) {
        return std::nullopt;
    }
    wrongCodes_.push_back({caller.origin, now});
    return Reason::WrongCode;
}

bool Door::holds(ConnectionId id) const {
    return std::ranges::find(callers_, id, &Caller::id) != callers_.end();
}

void Door::turnAway(ConnectionId id, Reason reason, Outbox& outbox) {
    forget(id);
    outbox.push_back({id, Bye{reason}});
}

void Door::forget(ConnectionId id) {
    std::erase_if(callers_, [id](const Caller& caller) { return caller.id == id; });
}

Deadline Door::nextDeadline() const {
    return callers_.empty() ? std::nullopt : Deadline(callers_.front().arrivedAt + limits_.handshake);
}

void Door::advance(Millis now, Outbox& outbox) {
    while (isDue(nextDeadline(), now)) {
        turnAway(callers_.front().id, Reason::Silent, outbox);
    }
}

} // namespace triada::room
