#pragma once

#include "ui/arena/play/local_session.h"
#include "ui/arena/play/saved_match.h"
#include "ui/common/context.h"

namespace triada::arena {

// A local match that keeps every turn in the store as it is made, and its results at the end.
class KeptSession : public LocalSession {
public:
    KeptSession(const Context& context, SavedMatch saved);

private:
    void keep();

    const Context& context_;
    bool kept_;
    Millis started_;
    std::array<int, maxPlayers> hints_;
};

} // namespace triada::arena
