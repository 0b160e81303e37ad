#pragma once

#include "services/banks/export.h"
#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

// Begins the tags that hold settings: see moodle_settings.h.
inline constexpr QStringView moodleSettingTag = u"triada-";

[[nodiscard]] bool isMoodleXml(const Source& source);
void readMoodleXml(Source source, Import& import);
[[nodiscard]] Export writeMoodleXml(const trivia::Bank& bank);

} // namespace triada::banks
