#pragma once

#include "core/room/room.h"
#include "services/net/links/switchboard.h"
#include "services/web/messages.h"
#include "services/web/views.h"

#include <QTimer>

#include <set>

// Joins pupils' pages to a classroom, over links of any kind.
//
// Each browser gets a seat in a Room, by a token of its own making. Once it gives a name, that seat is a pupil's, and
// is kept however long the browser is away. The host turns a page's requests into the classroom's commands, and sends a
// page its whole view whenever that may be new. So a page that reconnects has nothing to catch up on.
namespace triada::web {

// Someone asks, from another browser, to be a pupil who already has a seat.
struct SeatRequest {
    quiz::PlayerId pupil;
    bool seatInUse = false; // The pupil's own page is connected right now, so this may be somebody else.
};

class ClassHost final : public QObject {
    Q_OBJECT

public:
    ClassHost(classroom::Classroom& classroom, Clock& clock, Publish publish, const Limits& limits = {});

    void accept(std::unique_ptr<net::Link> link, const std::string& address);

    [[nodiscard]] std::vector<SeatRequest> seatRequests() const;
    void answerSeatRequest(quiz::PlayerId pupil, bool yes);

signals:
    // seatRequests() may have changed.
    void changed();

private:
    struct Browser {
        std::string token;
        std::optional<quiz::PlayerId> pupil;
        std::optional<quiz::QuestionId> questionSent; // On its present connection.
        std::optional<QByteArray> refusal;            // To follow its next view, on whose screen the page shows it.
    };
    struct Claim {
        room::SeatId by;
        quiz::PlayerId pupil;
    };

    void receive(room::ConnectionId connection, const net::Delivery& delivery);
    void handle(room::SeatId seat, const FromPage& message);
    void join(room::SeatId seat, const Nickname& name);
    void claim(room::SeatId seat, const Nickname& name);
    void withdrawClaim(room::SeatId seat);
    void answer(room::SeatId seat, quiz::PlayerId pupil, const request::Answer& given);
    void assign(room::SeatId seat, quiz::PlayerId pupil);

    void followRoom();
    void onSeated(const room::Seated& seated);
    void onParted(room::SeatId seat);
    void tick();

    void refuse(room::SeatId seat, std::variant<quiz::JoinRefusal, Refusal> refusal);
    void tellSoon(room::SeatId seat);
    void tellThoseDue();
    void tell(room::SeatId seat);

    classroom::Classroom& classroom_;
    Clock& clock_;
    ViewWriter views_;
    room::Room room_;
    net::Switchboard switchboard_;
    std::map<room::SeatId, Browser> browsers_;
    std::map<quiz::PlayerId, room::SeatId> seats_;
    std::vector<Claim> claims_;
    std::set<room::SeatId> dueAView_;
    QByteArray doorView_;
    bool telling_ = false;
    QTimer nextTelling_;
    std::unique_ptr<Alarm> tick_;
};

} // namespace triada::web
