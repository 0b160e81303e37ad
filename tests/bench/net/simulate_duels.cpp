#include "tests/services/duel/simulation.h"

#include <cstdlib>
#include <iostream>

// Usage: simulate_duels [MATCHES]. Fails if the referee finds fault with any.
int main(int argc, char** argv) {
    const triada::Seed matches = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 20'000;
    long questions = 0;
    long cuts = 0;
    long faulty = 0;
    for (triada::Seed seed = 0; seed < matches; ++seed) {
        const auto match = triada::testing::simulateMatch(seed);
        questions += match.judged;
        cuts += match.cuts;
        if (!match.complaint.empty()) {
            ++faulty;
            std::cout << "seed " << seed << ": " << match.complaint << '\n';
        }
    }
    std::cout << matches << " matches, " << questions << " questions judged, " << cuts << " cuts, " << faulty
              << " faulty\n";
    return faulty == 0 ? 0 : 1;
}
