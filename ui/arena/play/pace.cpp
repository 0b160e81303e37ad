#include "ui/arena/play/pace.h"

namespace triada::arena {
namespace {

constexpr std::array speedPercents{55, 100, 400};
constexpr Millis usualTurnInterval(1000);
constexpr auto speedKey = "arena/speed";

int chosenSpeed(const Preferences& preferences) {
    return preferences.recallInt(speedKey, 0, speedPercents.size() - 1, 1);
}

} // namespace

int Pace::percent(const Preferences& preferences) {
    return speedPercents[chosenSpeed(preferences)];
}

Millis Pace::turnInterval(const Preferences& preferences) {
    return usualTurnInterval * 100 / percent(preferences);
}

Segmented* Pace::makePicker(Preferences& preferences) {
    auto* picker = new Segmented("speed", {tr("Slow"), tr("Normal"), tr("Fast")}, chosenSpeed(preferences));
    picker->setAccessibleName(tr("Speed"));
    QObject::connect(picker, &Segmented::changed, picker,
                     [&preferences](int speed) { preferences.remember(speedKey, speed); });
    return picker;
}

} // namespace triada::arena
