#pragma once

#include "services/duel/session.h"
#include "ui/trivia/screens/play/match_log.h"
#include "ui/trivia/screens/trivia_page.h"

#include <memory>

namespace triada::trivia {

class Intermission;
class OutcomeStrip;
class QuestionView;
class ResultPanel;
class Scoreboard;

// Shows a session's view, from the first question to the final score and through any rematch. It decides nothing.
class MatchPage : public TriviaPage {
    Q_OBJECT

public:
    MatchPage(const Context& context, std::unique_ptr<Session> session, Sitting sitting);
    // A match still going is left, so that closing the window keeps its result.
    ~MatchPage() override;

    void goBack() override;
    void setCovered(bool covered) override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addTools();
    void refresh();
    void showPlay(const MatchView& view);
    void showQuestion(const MatchView& view);
    void showResult(const MatchView& view);
    void proclaimOutcome(const MatchView& view);
    void showTime(const MatchView& view);
    void placeFocus();
    void togglePause();
    [[nodiscard]] std::optional<int> bestSoloScore() const;

    std::unique_ptr<Session> session_;
    MatchLog log_;
    Scoreboard* scoreboard_;
    QuestionView* question_;
    Intermission* intermission_;
    OutcomeStrip* strip_;
    Label* scoringRule_;
    QWidget* table_;
    ResultPanel* result_ = nullptr;
    QPushButton* pause_;
    QPushButton* leave_;

    std::optional<Phase> phase_;
    std::optional<RoundId> round_; // The one in the question view.
    Millis questionTime_{};
    std::optional<int> record_;
    bool covered_ = false;
    bool pausedByCover_ = false;
};

} // namespace triada::trivia
