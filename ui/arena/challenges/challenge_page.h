#pragma once

#include "ui/arena/challenges/challenge_session.h"
#include "ui/arena/challenges/look.h"
#include "ui/arena/play/turn_controls.h"
#include "ui/common/page.h"

namespace triada::arena {

// A challenge in play, and its ending. It lies on top of the map.
class ChallengePage : public Page {
    Q_OBJECT

public:
    // The built-in challenge at this index, from 0.
    ChallengePage(const Context& context, int index);

    [[nodiscard]] const Record& record() const { return session_.record(); }

    void goBack() override;
    void setCovered(bool covered) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addLesson();
    void addTools();
    void addEnding();
    void open(int index);
    void showState();
    void showEnding();
    void showForesight(int turns);
    [[nodiscard]] QString remarkOnEnding() const;

    int index_;
    const Challenge& challenge_;
    ChallengeSession session_;
    MatchDisplay* display_;
    TurnControls* controls_;

    Label* turns_ = new Label({}, TextRole::Caption);
    Label* lesson_ = new Label;
    QPushButton* hint_ = nullptr;
    QPushButton* undo_ = nullptr;
    QWidget* ending_ = nullptr;
    StarRow* stars_ = new StarRow(44);
    Label* remark_ = new Label;
    QPushButton* again_ = nullptr;
    QPushButton* next_ = nullptr;
};

} // namespace triada::arena
