#pragma once

#include "core/arena/review.h"
#include "services/common/background_job.h"
#include "ui/common/controls.h"

#include <array>

namespace triada::arena {

// A person's costliest turns: a button for each, and the words for the one on the board. They are worked out on another
// thread. With several people in the match, a list chooses whose.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    // The record must have people in it, and outlive the panel. It opens on `reviewed` if that is one of them.
    ReviewPanel(const Record& record, std::optional<PlayerId> reviewed);

    [[nodiscard]] const std::vector<Mistake>& mistakes() const { return mistakes_; }
    // The one made in the position shown, or null.
    [[nodiscard]] const Mistake* current() const;
    // Follows the replay to the position after so many turns.
    void showTurns(int turns);

signals:
    void mistakesChanged();
    void turnPicked(int turns);

private:
    [[nodiscard]] QWidget* makeHeading(std::optional<PlayerId> reviewed);
    [[nodiscard]] QString overview() const;
    void review(PlayerId player);
    void adopt(std::vector<Mistake> mistakes);

    const Record& record_;
    std::vector<Mistake> mistakes_;
    int shown_ = 0;
    std::array<QPushButton*, mostMistakes> buttons_{};
    Label* rounds_ = new Label(tr("Round"), TextRole::Muted);
    Label* words_ = new Label({}, TextRole::Caption);
    BackgroundJob job_;
};

} // namespace triada::arena
