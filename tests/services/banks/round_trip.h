#pragma once

#include "services/banks/formats.h"

namespace triada::banks {

// Writes the bank and reads it back. Empty if the questions are the same; otherwise, the file that was written.
// The spelling of a number may change, and a picture may be lost if the writer warns of it.
[[nodiscard]] QByteArray roundTripFailure(const trivia::Bank& bank, const Writer& writer);

} // namespace triada::banks
