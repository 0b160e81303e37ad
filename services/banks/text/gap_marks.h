#pragma once

#include <QStringView>

#include <string>

namespace triada::banks {

// Holds a gap's place while a text's markup is read, since no markup touches it: U+FFFC, the object replacement.
inline constexpr QStringView gapStandIn = u"\uFFFC";

// The packed text with a gap for each stand-in. A formula that has one inside is parted there.
[[nodiscard]] std::string withGapsMarked(const std::string& packed);
// The way back, with each gap as the stand-in.
[[nodiscard]] std::string withGapsAsStandIns(const std::string& packed);

} // namespace triada::banks
