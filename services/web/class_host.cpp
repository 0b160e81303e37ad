#include "services/web/class_host.h"

#include "core/common/overloaded.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace triada::web {
namespace {

constexpr Millis tickInterval{500};
// The longest that writing views may keep the thread before its event loop gets a turn.
constexpr Millis longestTelling{8};

room::Limits roomLimits(const Limits& limits) {
    return {.seats = limits.browsers,
            .seatsPerOrigin = limits.seatsPerAddress,
            .callers = classroom::maxPupils,
            .handshake = limits.requestTime,
            .pingInterval = limits.pingInterval,
            .silence = limits.silence};
}

} // namespace

ClassHost::ClassHost(classroom::Classroom& classroom, Clock& clock, Publish publish, const Limits& limits)
    : classroom_(classroom),
      clock_(clock),
      views_(classroom, std::move(publish)),
      room_(roomLimits(limits), {}, QRandomGenerator::system()->generate64()),
      switchboard_(clock),
      doorView_(views_.doorView()),
      tick_(clock.makeAlarm([this] { tick(); })) {
    for (const auto& [pupil, token] : classroom.details().tokens) {
        const room::SeatId seat{indexOf(pupil)};
        room_.reserve(seat, token);
        browsers_[seat].token = token;
        assign(seat, pupil);
    }
    connect(&switchboard_, &net::Switchboard::received, this, &ClassHost::receive);
    connect(&switchboard_, &net::Switchboard::closed, this, [this](room::ConnectionId connection) {
        room_.disconnected(connection);
        followRoom();
    });
    connect(&classroom, &classroom::Classroom::pupilsChanged, this, [this](const std::vector<quiz::PlayerId>& pupils) {
        for (const quiz::PlayerId pupil : pupils) {
            if (const auto seat = seats_.find(pupil); seat != seats_.end()) {
                dueAView_.insert(seat->second);
            }
        }
        tellThoseDue();
    });
    connect(&classroom, &classroom::Classroom::everyoneChanged, this, [this] {
        for (const auto& [pupil, seat] : seats_) {
            dueAView_.insert(dueAView_.end(), seat);
        }
        tellThoseDue();
    });
    nextTelling_.setSingleShot(true);
    connect(&nextTelling_, &QTimer::timeout, this, &ClassHost::tellThoseDue);
    tick_->startAt(clock.now() + tickInterval);
}

void ClassHost::accept(std::unique_ptr<net::Link> link, const std::string& address) {
    const room::ConnectionId connection = switchboard_.plug(std::move(link));
    // An origin of its own frees a connection from the limit of its address.
    room_.connected(connection, isThisComputer(address) ? std::to_string(connection) : address, clock_.now());
    followRoom();
}

std::vector<SeatRequest> ClassHost::seatRequests() const {
    std::vector<SeatRequest> requests;
    for (const Claim& claim : claims_) {
        requests.push_back({claim.pupil, !classroom_.quiz().isAway(claim.pupil)});
    }
    return requests;
}

void ClassHost::answerSeatRequest(quiz::PlayerId pupil, bool yes) {
    const auto claim = std::ranges::find(claims_, pupil, &Claim::pupil);
    if (claim == claims_.end()) {
        return;
    }
    const room::SeatId seat = claim->by;
    withdrawClaim(seat);
    if (!yes) {
        refuse(seat, Refusal::Denied);
        return;
    }
    if (const auto former = seats_.find(pupil); former != seats_.end()) {
        browsers_.erase(former->second);
        room_.release(former->second, room::Reason::Replaced);
    }
    assign(seat, pupil);
    classroom_.setToken(pupil, browsers_.at(seat).token);
    classroom_.act().setAway(pupil, false);
    followRoom();
}

void ClassHost::receive(room::ConnectionId connection, const net::Delivery& delivery) {
    for (const QByteArray& bytes : delivery.messages) {
        const auto message = readMessage(bytes);
        const auto seat = room_.seatOf(connection);
        if (const auto* forRoom = message ? std::get_if<room::FromPeer>(&*message) : nullptr) {
            room_.receive(connection, *forRoom, clock_.now());
        } else if (message && seat) {
            handle(*seat, *message);
        } else {
            room_.expel(connection, message ? room::Reason::Garbled : message.error());
        }
        followRoom();
    }
    if (delivery.offence) {
        room_.expel(connection, *delivery.offence);
        followRoom();
    }
}

// Every request gets a view or a refusal in reply, even a repeated one, because the page takes silence for a dead link.
void ClassHost::handle(room::SeatId seat, const FromPage& message) {
    tellSoon(seat);
    if (const auto pupil = browsers_.at(seat).pupil) {
        std::visit(Overloaded{[&](const request::Answer& given) { answer(seat, *pupil, given); },
                              [&](const request::Pass& pass) { classroom_.act().pass(*pupil, pass.question); },
                              [&](const request::Next& next) { classroom_.act().goOn(*pupil, next.from); },
                              [](const auto&) {}},
                   message);
    } else {
        withdrawClaim(seat);
        std::visit(Overloaded{[&](const request::Join& asked) { join(seat, asked.name); },
                              [&](const request::Claim& asked) { claim(seat, asked.name); }, [](const auto&) {}},
                   message);
    }
}

void ClassHost::join(room::SeatId seat, const Nickname& name) {
    if (const auto pupil = classroom_.join(name, browsers_.at(seat).token)) {
        assign(seat, *pupil);
    } else {
        refuse(seat, pupil.error());
    }
}

void ClassHost::claim(room::SeatId seat, const Nickname& name) {
    const auto pupil = classroom_.record().playerNamed(name);
    if (!pupil) {
        join(seat, name);
    } else if (classroom_.record().player(*pupil).removed) {
        refuse(seat, Refusal::Removed);
    } else if (std::ranges::count(claims_, *pupil, &Claim::pupil) > 0) {
        // The first stays, or another browser could slip in just before the teacher's yes.
        refuse(seat, Refusal::Denied);
    } else {
        claims_.push_back({seat, *pupil});
        emit changed();
    }
}

void ClassHost::withdrawClaim(room::SeatId seat) {
    if (std::erase_if(claims_, [seat](const Claim& claim) { return claim.by == seat; }) > 0) {
        tellSoon(seat);
        emit changed();
    }
}

void ClassHost::answer(room::SeatId seat, quiz::PlayerId pupil, const request::Answer& given) {
    const quiz::Receipt receipt = classroom_.act().answer(pupil, given.question, given.reply);
    if (receipt == quiz::Receipt::Unreadable || receipt == quiz::Receipt::TooLate) {
        refuse(seat, receipt == quiz::Receipt::TooLate ? Refusal::Late : Refusal::Unreadable);
    }
}

void ClassHost::assign(room::SeatId seat, quiz::PlayerId pupil) {
    browsers_.at(seat).pupil = pupil;
    seats_[pupil] = seat;
}

void ClassHost::followRoom() {
    const auto post = [this](const room::Outgoing& outgoing) {
        switchboard_.send(outgoing.to, std::visit([](auto message) { return messageFor(message); }, outgoing.message));
        if (const auto* bye = std::get_if<room::Bye>(&outgoing.message)) {
            switchboard_.hangUp(outgoing.to, bye->reason);
        }
    };
    for (const room::Event& event : room_.takeEvents()) {
        std::visit(Overloaded{post, [this](const room::Seated& seated) { onSeated(seated); },
                              [this](const room::Parted& parted) { onParted(parted.seat); },
                              [](const room::Confirmed&) {}},
                   event);
    }
}

void ClassHost::onSeated(const room::Seated& seated) {
    Browser& browser = browsers_[seated.seat];
    browser.token = seated.hello.token;
    browser.questionSent.reset();
    browser.refusal.reset();
    tellSoon(seated.seat);
    if (browser.pupil) {
        classroom_.act().setAway(*browser.pupil, false);
    }
}

void ClassHost::onParted(room::SeatId seat) {
    const auto browser = browsers_.find(seat);
    if (browser == browsers_.end() || room_.connectionOf(seat)) {
        return; // It was given to another browser, or a newer connection has it already.
    }
    if (const auto pupil = browser->second.pupil) {
        classroom_.act().setAway(*pupil, true);
    } else {
        browsers_.erase(browser);
        room_.release(seat);
        withdrawClaim(seat);
    }
}

void ClassHost::tick() {
    room_.dropSilent(clock_.now());
    room_.pingIdle(clock_.now());
    followRoom();
    // Here, and not at each arrival, or a long class list would be sent to everyone once for each of its names.
    if (const QByteArray view = views_.doorView(); std::exchange(doorView_, view) != view) {
        for (const auto& [seat, browser] : browsers_) {
            if (!browser.pupil) {
                tellSoon(seat);
            }
        }
    }
    tick_->startAt(clock_.now() + tickInterval);
}

void ClassHost::refuse(room::SeatId seat, std::variant<quiz::JoinRefusal, Refusal> refusal) {
    browsers_.at(seat).refusal = std::visit([](auto reason) { return messageFor(reason); }, refusal);
    tellSoon(seat);
}

// Not at once: a view first stores all that is waiting, and many answers should share one write.
void ClassHost::tellSoon(room::SeatId seat) {
    dueAView_.insert(seat);
    if (!nextTelling_.isActive()) {
        nextTelling_.start(0);
    }
}

void ClassHost::tellThoseDue() {
    if (telling_) {
        return; // Asking the classroom for a view made it signal.
    }
    const QScopedValueRollback guard(telling_, true);
    QElapsedTimer held;
    held.start();
    while (!dueAView_.empty() && !held.hasExpired(longestTelling.count())) {
        tell(dueAView_.extract(dueAView_.begin()).value());
    }
    if (!dueAView_.empty()) {
        nextTelling_.start(0);
    }
}

void ClassHost::tell(room::SeatId seat) {
    const auto connection = room_.connectionOf(seat);
    if (!connection) {
        return;
    }
    Browser& browser = browsers_.at(seat);
    if (browser.pupil) {
        switchboard_.send(*connection, views_.pupilView(*browser.pupil, browser.questionSent));
    } else {
        const auto claim = std::ranges::find(claims_, seat, &Claim::by);
        switchboard_.send(*connection,
                          views_.doorView(claim == claims_.end() ? std::nullopt : std::optional(claim->pupil)));
    }
    if (const auto refusal = std::exchange(browser.refusal, std::nullopt)) {
        switchboard_.send(*connection, *refusal);
    }
}

} // namespace triada::web
