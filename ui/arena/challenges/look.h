#pragma once

#include "core/arena/challenges/challenge.h"
#include "ui/common/controls.h"

// What the map and a challenge's page show alike.
namespace triada::arena {

[[nodiscard]] Hue hueOf(Topic topic);

// The three places for a star, side by side in the middle of the box, with the first `earned` filled.
void paintStarRow(QPainter& painter, const QRectF& box, int earned);

// A row of stars whose text, which only a screen reader gets, says the same.
class StarRow : public Label {
    Q_OBJECT

public:
    explicit StarRow(int height);

    [[nodiscard]] static QString inWords(int earned, int places = maxStars);
    void setEarned(int earned);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int earned_ = 0;
};

// Markdown for F1: how challenges are scored, and then the arena's rules.
[[nodiscard]] QString challengeRules();

} // namespace triada::arena
