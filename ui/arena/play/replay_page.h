#pragma once

#include "ui/arena/play/match_display.h"
#include "ui/arena/play/turn_slider.h"
#include "ui/common/page.h"

#include <QPushButton>

#include <memory>

namespace triada::arena {

class ReviewPanel;
struct Mistake;

// A recorded match, to be played, paused, stepped through or scrubbed. It stops at a person's costliest turns, to show
// a better move.
class ReplayPage : public Page {
    Q_OBJECT

public:
    // `reviewed` is the person whose turns are marked at first.
    ReplayPage(const Context& context, Record record, std::optional<PlayerId> reviewed = std::nullopt);

    void setCovered(bool covered) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addControls();
    void addReview(std::optional<PlayerId> reviewed);
    [[nodiscard]] const Mistake* mistakeShown() const;
    void present();
    void seek(int turns);
    void step(int turns);
    void setPlaying(bool playing);
    void togglePlaying();

    Record record_;
    MatchDisplay* display_;
    ReviewPanel* review_ = nullptr; // None in a match of bots.
    TurnSlider* slider_ = new TurnSlider;
    Label* position_ = new Label({}, TextRole::Caption);
    QPushButton* playPause_ = makeIconButton("playPause", {}, Icon::Play, ButtonRole::Primary);
    int shown_ = 0;
    bool playing_ = false;
    std::unique_ptr<Alarm> alarm_;
};

} // namespace triada::arena
