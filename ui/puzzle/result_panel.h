#pragma once

#include "ui/common/segmented.h"
#include "ui/puzzle/figure.h"
#include "ui/puzzle/review.h"
#include "ui/puzzle/scored_session.h"

namespace triada::puzzle {

// Beside the board after the game: the score, the review, and what to do next.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    ResultPanel(const ScoredSession& session, const std::shared_ptr<Solver>& solver, Clock& clock);

    // Call once it is on screen.
    void begin(bool withSolution);
    [[nodiscard]] Review& review() const { return *review_; }

signals:
    void newPuzzleRequested();
    void restartRequested();

private:
    QWidget* makeSummary();
    void refresh();
    void showChosenMoves();
    [[nodiscard]] std::optional<Solution> solution() const;
    [[nodiscard]] QString details(const GameResult& result) const;

    const ScoredSession& session_;
    Label* headline_ = new Label({}, TextRole::Title);
    Figure* moves_ = new Figure("moves", tr("Moves"));
    Figure* par_ = new Figure("par", {});
    Figure* score_ = new Figure("score", tr("Score"));
    Label* details_ = new Label({}, TextRole::Caption);
    Segmented* source_ = new Segmented("source", {tr("Your moves"), tr("Solution")});
    Review* review_;
    QPushButton* newPuzzle_;
    bool waitingForSolution_ = false;
    QString announced_;
};

} // namespace triada::puzzle
