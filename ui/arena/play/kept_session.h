#pragma once

#include "ui/arena/play/local_session.h"

namespace triada::arena {

// A local match that keeps every turn in the store as it is made, and its results at the end.
class KeptSession : public LocalSession {
public:
    KeptSession(const Context& context, const SavedMatch& saved);

private:
    void keep();

    bool kept_;
};

} // namespace triada::arena
