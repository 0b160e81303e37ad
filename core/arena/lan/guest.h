#pragma once

#include "core/arena/lan/messages.h"
#include "core/room/visit.h"

#include <optional>
#include <vector>

namespace triada::arena::lan {

// A guest's side of an arena, without sockets or a clock. It keeps a record of its own and plays every turn that the
// host sends through the rules, so the record is a true match whatever the host says. A host that sends an illegal
// turn, skips one or rewrites the past is hung up on, and the record stays as it was before that turn.
//
// After any call, flush() gives what must be sent: a Hello opens a new connection, and a Bye closes it.
class Guest {
public:
    Guest(room::Hello hello, Millis now) : visit_(std::move(hello), now) {}

    [[nodiscard]] View view(Millis now) const;
    [[nodiscard]] const std::optional<Record>& record() const { return record_; }
    // Why it never got in.
    [[nodiscard]] std::optional<room::Reason> refusal() const { return visit_.refusal(); }

    // What is asked during a break is sent when the guest is back.
    void request(const Request& request, Millis now);

    void receive(const FromHost& received, Millis now);
    void disconnected(Millis now) { visit_.disconnected(now); }
    void hangUp(room::Reason reason, Millis now) { visit_.hangUp(reason, now); }

    [[nodiscard]] Deadline nextDeadline() const { return visit_.nextDeadline(); }
    void advance(Millis now) { visit_.advance(now); }
    [[nodiscard]] std::vector<FromGuest> flush() { return visit_.flush(); }

private:
    [[nodiscard]] Contact contact() const;
    [[nodiscard]] const Seat* ownSeat() const;

    void follow(const Update& update, Millis now);
    [[nodiscard]] bool takeView(const View& view, const std::optional<std::string>& recordText);
    [[nodiscard]] bool takeCommands(const Update& update);
    void forgetSettledRequests();
    void repeatRequests();

    template <class Asked>
    void ask(std::optional<Asked>& kept, const Asked& asked);

    room::Visit<FromGuest> visit_;
    View view_; // As the host last sent it.
    std::optional<Record> record_;
    Millis turnBeganAt_{};

    // What the player has asked, in case the host has not heard.
    std::optional<Pick> pick_;
    std::optional<Play> play_;
    std::optional<Resign> resign_;
};

} // namespace triada::arena::lan
