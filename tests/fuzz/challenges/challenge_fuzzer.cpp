// Any bytes either are refused with a line, or are a challenge that can be played. The seeds are resources/challenges.
#include "core/arena/challenges/challenge_file.h"
#include "core/arena/challenges/shortest_win.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triada::arena;
    const auto challenge = readChallenge({reinterpret_cast<const char*>(data), size});
    if (!challenge) {
        if (challenge.error().line < 1) {
            std::abort();
        }
        return 0;
    }
    Record record(challenge->setup);
    for (const Turn& turn : shortestWin(record, 1)) {
        if (!record.play(turn)) {
            std::abort();
        }
    }
    return 0;
}
