#pragma once

#include "services/banks/moodle/moodle_question.h"

// What Triada knows of a question and Moodle's formats cannot say travels as settings, which Moodle ignores: in GIFT as
// comments ("// @level: 2"), and in Moodle XML as tags ("triada-level-2").
namespace triada::banks {

struct MoodleSetting {
    QString name;
    QString value;
};

// Those that neither format has another way to say.
[[nodiscard]] QList<MoodleSetting> commonSettingsOf(const trivia::Draft& draft);
// One that is unknown changes nothing.
void applySetting(const MoodleSetting& setting, MoodleQuestion& question);

} // namespace triada::banks
