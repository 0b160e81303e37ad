#pragma once

#include "core/arena/rules.h"
#include "core/arena/turn.h"
#include "ui/common/controls.h"

namespace triada::arena {

// A class at a glance: its figure, a diagram of how it strikes, its figures, and whom it beats and by how much.
class ClassCard : public Card {
    Q_OBJECT

public:
    ClassCard(HeroClass heroClass, PlayerId colors, int figureSide);

    [[nodiscard]] static QString advantageOf(HeroClass heroClass); // "Strong against Archers"

    void setRules(const Rules& rules); // Classic at first.

private:
    HeroClass heroClass_;
    Label* figures_ = new Label({}, TextRole::Caption);
    Label* strikes_ = new Label({}, TextRole::Caption);
};

} // namespace triada::arena
