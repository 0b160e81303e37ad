#pragma once

#include "services/banks/export.h"
#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

// Moodle has no time limit for a question, but keeps its tags: this one is followed by the seconds.
inline constexpr QStringView moodleDurationTag = u"triada-seconds-";

[[nodiscard]] bool isMoodleXml(const Source& source);
void readMoodleXml(const Source& source, Import& import);
[[nodiscard]] Export writeMoodleXml(const trivia::Bank& bank);

} // namespace triada::banks
