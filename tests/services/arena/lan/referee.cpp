#include "tests/services/arena/lan/referee.h"

#include <algorithm>

namespace triada::arena::lan {

void SimulatedArena::operator+=(const SimulatedArena& other) {
    matches += other.matches;
    turns += other.turns;
    standInTurns += other.standInTurns;
    resignations += other.resignations;
    recordsCompared += other.recordsCompared;
    cuts += other.cuts;
    crashes += other.crashes;
}

void Referee::require(bool condition, const char* complaint) {
    if (!condition && findings_.complaint.empty()) {
        findings_.complaint = complaint;
    }
}

void Referee::checkHost() {
    const View view = host_.view();
    for (const auto& record = host_.record(); record && checkedTurns_ < record->turnCount(); ++checkedTurns_) {
        const Seat& seat = view.seats[record->history()[checkedTurns_].actor];
        const Turn* turn = std::get_if<Turn>(&record->commands()[checkedTurns_]);
        ++findings_.turns;
        if (turn == nullptr) {
            ++findings_.resignations;
            require(givingUp_.contains(seat.id), "a hero resigned unasked");
        } else if (!seat.bot && std::ranges::count(plays_, Play{view.match, checkedTurns_, *turn}) == 0) {
            ++findings_.standInTurns;
            require(seat.presence == Presence::Away || (seat.timedOut && view.options.turnClock),
                    "a turn was played for someone who was there");
        }
    }
}

void Referee::checkGuest(const Session& guest, const std::string& nickname) {
    const View view = guest.view();
    for (const Seat& seat : view.seats) {
        require(!seat.yours || seat.name.starts_with(nickname), "a guest has another's seat");
        require(seat.yours || !seat.hidden || !seat.heroClass, "a hidden class was sent");
    }
    if (view.match != host_.view().match) {
        return;
    }
    require(view.contact != Contact::Lost, "a guest was lost");
    if (const auto& record = guest.record()) {
        const auto& hosts = host_.record().value().commands();
        require(std::ranges::mismatch(record->commands(), hosts).in1 == record->commands().end(),
                "a guest's record parted from the host's");
    }
}

void Referee::checkEnd(const Session& guest) {
    ++findings_.recordsCompared;
    require(guest.record() == host_.record(), "a guest ended with another record");
}

void Referee::closeMatch() {
    ++findings_.matches;
    checkedTurns_ = 0;
    plays_.clear();
}

} // namespace triada::arena::lan
