#include "services/banks/moodle/moodle_settings.h"

#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

QList<MoodleSetting> commonSettingsOf(const trivia::Draft& draft) {
    QList<MoodleSetting> settings;
    if (draft.prompt.level != 0) {
        settings.push_back({"level", QString::number(draft.prompt.level)});
    }
    if (draft.card) {
        settings.push_back({"card", "true"});
    }
    if (takesSeveralChoices(draft.type) && std::ranges::count_if(draft.choices, &trivia::Choice::correct) == 1) {
        settings.push_back({"several", "true"});
    }
    return settings;
}

void applySetting(const MoodleSetting& setting, MoodleQuestion& question) {
    const auto& [name, value] = setting;
    const std::optional<bool> flag = parseFlag(value);
    if (name == u"time" || name == u"seconds") {
        question.duration = std::chrono::seconds(parseSeconds(value).value_or(question.duration.count()));
    } else if (name == u"points") {
        question.points = value;
    } else if (name == u"level") {
        question.level = value.toInt();
    } else if (name == u"unit") {
        question.unit = value;
    } else if (name == u"otherunit") {
        question.otherUnits.push_back({coreText(value.section(u' ', 1)), coreText(value.section(u' ', 0, 0))});
    } else if (name == u"exact") {
        question.exact = flag.value_or(false);
    } else if (name == u"exactgap") {
        question.exactGaps += value.toInt();
    } else if (name == u"card") {
        question.card = flag.value_or(false);
    } else if (name == u"shuffle") {
        question.shuffle = flag.value_or(true);
    } else if (name == u"several" && flag.value_or(false)) {
        question.picking = MoodleQuestion::Picking::SeveralEvenIfOneIsRight;
    } else if (name == u"gaps" && flag.value_or(false)) {
        question.kind = MoodleQuestion::Kind::Gaps;
    }
}

} // namespace triada::banks
