#pragma once

#include "services/arena/lan/session.h"

#include <set>
#include <string>
#include <vector>

namespace triada::arena::lan {

struct SimulatedArena {
    std::string complaint; // Empty if all was well.
    int matches = 0;
    int turns = 0;
    int standInTurns = 0;
    int resignations = 0;
    int recordsCompared = 0; // A guest's whole record with the host's, after a match.
    int cuts = 0;
    int crashes = 0;

    // Adds up the counts.
    void operator+=(const SimulatedArena& other);
};

// Notes what the simulated people really did, and holds the host's record to that, and every guest's to the host's.
class Referee {
public:
    explicit Referee(const Session& host) : host_(host) {}

    [[nodiscard]] SimulatedArena& findings() { return findings_; }
    void require(bool condition, const char* complaint);

    void sawPlay(const Play& play) { plays_.push_back(play); }
    void sawGivingUp(SeatId seat) { givingUp_.insert(seat); }

    void checkHost();
    void checkGuest(const Session& guest, const std::string& nickname);
    void checkEnd(const Session& guest);
    void closeMatch();

private:
    const Session& host_;
    SimulatedArena findings_;
    std::vector<Play> plays_;
    std::set<SeatId> givingUp_;
    int checkedTurns_ = 0;
};

} // namespace triada::arena::lan
