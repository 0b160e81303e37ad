#pragma once

#include "core/room/limits.h"
#include "core/room/messages.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace triada::room {

// A peer's side of a room, without sockets or a clock: it calls, notices when the host falls silent, and calls again
// with the same token until it is back or gives up. `Message` is all that the game's peer may say. After any call,
// flush() gives what must be sent: a Hello opens a new connection, and a Bye closes it.
template <class Message>
class Visit {
public:
    Visit(Hello hello, Millis now) : hello_(std::move(hello)), givesUpAt_(now + joinLimit) { call(joinLimit, now); }

    [[nodiscard]] const std::string& nickname() const { return hello_.nickname; }
    [[nodiscard]] bool connected() const { return state_ == State::Calling || state_ == State::Seated; }
    [[nodiscard]] bool seated() const { return state_ == State::Seated; }
    [[nodiscard]] bool everSeated() const { return everSeated_; }
    [[nodiscard]] Millis givesUpAt() const { return givesUpAt_; } // Unless it is seated by then.
    // Why it is over for good.
    [[nodiscard]] std::optional<Reason> end() const { return end_; }
    // Why it never got a seat.
    [[nodiscard]] std::optional<Reason> refusal() const { return everSeated_ ? std::nullopt : end_; }

    // For each message from the host. False if its connection has been given up, and it is to be ignored.
    [[nodiscard]] bool hears(Millis now) {
        if (connected()) {
            stateEndsAt_ = now + silence;
        }
        return connected();
    }

    // The game has shown that this connection has a seat.
    void sitDown() {
        state_ = State::Seated;
        everSeated_ = true;
    }

    // Whether later calls want the seat that it had and no other.
    void insistOnSeat(bool insists) { hello_.resume = insists; }

    // Built in place, because g++ warns falsely of moving a variant that it has just seen filled.
    template <class Said>
    void say(Said said) {
        outbox_.emplace_back(std::move(said));
    }

    void disconnected(Millis now) {
        if (connected()) {
            lose(Reason::Silent, now);
        }
    }

    // Says goodbye. Once it has had a seat, Silent and Busy are followed by a new call. Any other reason is final.
    void hangUp(Reason reason, Millis now) {
        if (connected()) {
            say(Bye{reason});
        }
        if (!end_) {
            lose(reason, now);
        }
    }

    [[nodiscard]] Deadline nextDeadline() const {
        if (end_) {
            return std::nullopt;
        }
        return seated() ? stateEndsAt_ : std::min(stateEndsAt_, givesUpAt_);
    }

    void advance(Millis now) {
        if (!isDue(nextDeadline(), now)) {
            return;
        }
        if (!seated() && givesUpAt_ <= now) {
            hangUp(Reason::Silent, now);
            end_ = Reason::Silent;
        } else if (connected()) {
            hangUp(Reason::Silent, now);
        } else {
            call(silence, now);
        }
    }

    [[nodiscard]] std::vector<Message> flush() { return std::exchange(outbox_, {}); }

private:
    enum class State { Calling, Seated, HungUp };
    static constexpr Millis silence = Limits().silence;

    void call(Millis patience, Millis now) {
        state_ = State::Calling;
        stateEndsAt_ = now + patience;
        say(hello_);
    }

    void lose(Reason reason, Millis now) {
        if (seated()) {
            givesUpAt_ = now + redialLimit;
        }
        state_ = State::HungUp;
        stateEndsAt_ = now + redialPause;
        if (!everSeated_ || (reason != Reason::Silent && reason != Reason::Busy)) {
            end_ = reason;
        }
    }

    Hello hello_;
    State state_ = State::Calling;
    Millis stateEndsAt_{}; // When silence ends the connection, or when the next call is due.
    Millis givesUpAt_;
    bool everSeated_ = false;
    std::optional<Reason> end_;
    std::vector<Message> outbox_;
};

} // namespace triada::room
