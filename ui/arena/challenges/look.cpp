#include "ui/arena/challenges/look.h"

#include "services/challenges/challenge_wording.h"
#include "ui/arena/art/sketch.h"
#include "ui/arena/text/rules_text.h"

namespace triada::arena {

Hue hueOf(Topic topic) {
    constexpr std::array<Hue, topics.size()> hues{Hue::Blue,  Hue::Pink,   Hue::Teal,
                                                  Hue::Green, Hue::Violet, Hue::Orange};
    return hues[static_cast<int>(topic)];
}

void paintStarRow(QPainter& painter, const QRectF& box, int earned) {
    constexpr int places = maxStars;
    const qreal pitch = std::min(box.height(), box.width() / places);
    for (int place = 0; place < places; ++place) {
        const QPointF centre = box.center() + QPointF(place - (places - 1) / 2.0, 0.04) * pitch;
        paintStar(painter, centre, 0.46 * pitch, place < earned ? paints::gold : theme().sunken,
                  place < earned ? theme().warning().strong : theme().outline);
    }
}

StarRow::StarRow(int height) {
    setElided(true);
    setFixedSize(maxStars * height, height);
}

QString StarRow::inWords(int earned, int places) {
    return tr("%1 of %2 stars").arg(earned).arg(places);
}

void StarRow::setEarned(int earned) {
    earned_ = earned;
    setText(inWords(earned));
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintStarRow(painter, rect(), earned_);
}

QString challengeRules() {
    return QStringList{
        "## " + ChallengeWording::title(),
        StarRow::tr("Be the last hero standing. **Par** is the fewest turns in which that can be done. "
                    "A win earns one star, a win in par two, and a win in par without a hint three."),
        StarRow::tr("Your foes are greedy. They finish off whoever they can, or else strike whoever they "
                    "can hurt most, or else walk towards the nearest hero. They keep out of the storm "
                    "when they can, and they always answer the same moves in the same way."),
        RulesText::markdown()}
        .join("\n\n");
}

} // namespace triada::arena
