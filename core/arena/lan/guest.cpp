#include "core/arena/lan/guest.h"

#include "core/arena/record_file.h"
#include "core/common/overloaded.h"

#include <algorithm>
#include <utility>

namespace triada::arena::lan {
namespace {

bool seatsItsPlayers(const View& view, const Record& record) {
    return std::ranges::equal(view.seats, record.setup().players, [](const Seat& seat, const Player& player) {
        return seat.name == player.name && seat.bot == player.bot && seat.heroClass == player.heroClass;
    });
}

bool continues(const Record& later, const Record& earlier) {
    return later.setup() == earlier.setup() &&
           std::ranges::mismatch(earlier.commands(), later.commands()).in1 == earlier.commands().end();
}

} // namespace

Contact Guest::contact() const {
    if (!visit_.everSeated()) {
        return Contact::Joining;
    }
    if (!visit_.end()) {
        return visit_.seated() ? Contact::Connected : Contact::Interrupted;
    }
    if (visit_.end() == room::Reason::Leaving) {
        return Contact::HostLeft;
    }
    return visit_.end() == room::Reason::Removed ? Contact::Removed : Contact::Lost;
}

const Seat* Guest::ownSeat() const {
    const auto own = std::ranges::find_if(view_.seats, &Seat::yours);
    return own == view_.seats.end() ? nullptr : &*own;
}

View Guest::view(Millis now) const {
    View view = view_;
    view.contact = contact();
    for (Seat& seat : view.seats) {
        seat.resigning = seat.resigning || (seat.yours && resign_);
    }
    if (view.contact == Contact::Interrupted) {
        view.timeLeft = timeUntil(visit_.givesUpAt(), now);
    } else if (view.contact == Contact::Connected && record_) {
        addTurn(view, *record_, now - turnBeganAt_);
        view.yourTurn = view.yourTurn && !play_;
    }
    return view;
}

template <class Asked>
void Guest::ask(std::optional<Asked>& kept, const Asked& asked) {
    kept = asked;
    forgetSettledRequests();
    if (kept && visit_.seated()) {
        visit_.say(asked);
    }
}

void Guest::request(const Request& request, Millis now) {
    const Seat* own = ownSeat();
    if (own == nullptr || visit_.end()) {
        return;
    }
    std::visit(Overloaded{
                   [&](const Pick& pick) {
                       if (pick.seat == own->id) {
                           ask(pick_, pick);
                       }
                   },
                   [&](const Play& play) {
                       if (view(now).yourTurn && isLegal(play.turn, record_->match())) {
                           ask(play_, play);
                       }
                   },
                   [&](const Resign& resign) {
                       if (resign.seat == own->id && !resign_) {
                           ask(resign_, resign);
                       }
                   },
                   [](const auto&) {},
               },
               request);
}

void Guest::receive(const FromHost& received, Millis now) {
    if (visit_.hears(now)) {
        std::visit(Overloaded{
                       [&](const room::Ping& ping) { visit_.say(room::Pong{ping.nonce}); },
                       [&](const Update& update) { follow(update, now); },
                       [&](const room::Bye& bye) { hangUp(bye.reason, now); },
                   },
                   received);
    }
}

void Guest::follow(const Update& update, Millis now) {
    const bool viewHolds = update.view ? takeView(*update.view, update.record) : visit_.seated() && !update.record;
    if (!viewHolds || !takeCommands(update)) {
        hangUp(room::Reason::Garbled, now);
        return;
    }
    turnBeganAt_ = now - update.spentOnTurn;
    forgetSettledRequests();
    // Only a hero's seat is kept through a break. Anyone else comes back as a newcomer.
    visit_.insistOnSeat(record_ && ownSeat() != nullptr);
    if (!visit_.seated()) {
        visit_.sitDown();
        repeatRequests();
    }
}

bool Guest::takeView(const View& view, const std::optional<std::string>& recordText) {
    const auto isOwnAndOdd = [](const Seat& seat) { return seat.yours && (seat.bot || !seat.remote); };
    if (std::pair(view.match, view.started) < std::pair(view_.match, view_.started) ||
        std::ranges::count_if(view.seats, &Seat::yours) > 1 || std::ranges::any_of(view.seats, isOwnAndOdd)) {
        return false;
    }
    const bool sameMatch = record_ && view.match == view_.match;
    if (!view.started) {
        record_.reset();
    } else if (recordText) {
        auto sent = readRecord(*recordText);
        if (!sent || !seatsItsPlayers(view, *sent) || (sameMatch && !continues(*sent, *record_))) {
            return false;
        }
        record_ = std::move(*sent);
    } else if (!sameMatch || !seatsItsPlayers(view, *record_)) {
        return false;
    }
    view_ = view;
    return true;
}

bool Guest::takeCommands(const Update& update) {
    if (!record_) {
        return update.commands.empty();
    }
    const auto take = [this](const Command& command) {
        return record_->turnCount() < mostTurns + maxPlayers && record_->play(command).has_value();
    };
    return update.first == record_->turnCount() && std::ranges::all_of(update.commands, take);
}

void Guest::forgetSettledRequests() {
    const Seat* own = ownSeat();
    const bool standing = record_ && own != nullptr && !record_->match().over() &&
                          record_->match().fighter(static_cast<PlayerId>(own - view_.seats.data())).standing();
    if (record_) {
        pick_.reset();
    }
    if (play_ && (!standing || play_->match != view_.match || play_->number != record_->turnCount())) {
        play_.reset();
    }
    if (resign_ && (!standing || resign_->match != view_.match)) {
        resign_.reset();
    }
}

void Guest::repeatRequests() {
    if (const Seat* own = ownSeat(); own != nullptr && pick_) {
        visit_.say(Pick{own->id, pick_->heroClass, pick_->hidden}); // In the lobby, a break costs the old seat.
    }
    if (play_) {
        visit_.say(*play_);
    }
    if (resign_) {
        visit_.say(*resign_);
    }
}

} // namespace triada::arena::lan
