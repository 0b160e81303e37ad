#include "tests/services/arena/lan/simulation.h"

#include <cstdlib>
#include <iostream>

// Usage: simulate_arenas [MATCHES]. Fails if the referee finds fault with any.
int main(int argc, char** argv) {
    const long matches = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 10'000;
    triada::arena::lan::SimulatedArena total;
    int faulty = 0;
    for (triada::Seed seed = 0; total.matches + faulty < matches; ++seed) {
        const auto arena = triada::arena::lan::simulateArena(seed);
        total += arena;
        if (!arena.complaint.empty()) {
            ++faulty;
            std::cout << "seed " << seed << ": " << arena.complaint << '\n';
        }
    }
    std::cout << total.matches << " matches, " << total.turns << " turns (" << total.standInTurns << " by stand-ins, "
              << total.resignations << " resignations), " << total.cuts << " cuts (" << total.crashes << " crashes), "
              << total.recordsCompared << " guests' records compared, " << faulty << " faulty\n";
    return faulty == 0 ? 0 : 1;
}
