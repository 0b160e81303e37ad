#pragma once

#include "ui/common/context.h"

namespace triada {
class Window;
}

namespace triada::trivia {

// Offers the changes that an earlier run left unsaved in that folder, one bank at a time, above whatever page shows.
void offerUnsavedWork(const Context& context, Window& window, const QString& folder);

} // namespace triada::trivia
