#pragma once

#include "ui/arena/play/turn_controls.h"
#include "ui/common/page.h"

#include <memory>

namespace triada::arena {

// The screen of a match in play, and of its ending. A match on this computer and one on the network each add the tools
// that only they have.
class PlayPage : public Page {
    Q_OBJECT

public:
    [[nodiscard]] const Record& record() const { return session_->record(); }

protected:
    PlayPage(const Context& context, std::unique_ptr<Session> session);

    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] MatchDisplay& display() const { return *display_; }
    [[nodiscard]] TurnControls& turns() const { return *turns_; }
    [[nodiscard]] QPushButton& resignButton() const { return *resign_; }
    [[nodiscard]] QPushButton& againButton() const { return *again_; }

    // Puts these in the header, and after them the tools of every match.
    void addTools(std::initializer_list<QWidget*> tools);
    void showEnding(bool ended);
    void confirmResignation(PlayerId hero, const std::function<void()>& resign);
    // Leaves for the set-up.
    virtual void startAnew();

    void keyPressEvent(QKeyEvent* event) override;

private:
    std::unique_ptr<Session> session_;
    MatchDisplay* display_;
    TurnControls* turns_;
    QPushButton* resign_ = asTool(makeIconButton("resign", tr("Resign"), Icon::Flag));
    QPushButton* again_ = makeButton("again", tr("Play again"), Icon::Restart, ButtonRole::Primary);
    QWidget* ending_ = nullptr;
};

} // namespace triada::arena
