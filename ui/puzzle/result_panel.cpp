#include "ui/puzzle/result_panel.h"

#include "services/wording/puzzle.h"
#include "ui/puzzle/tile_painter.h"

#include <algorithm>
#include <utility>

namespace triada::puzzle {
namespace {

enum MovesShown { PlayersMoves, SolutionMoves };

} // namespace

ResultPanel::ResultPanel(const ScoredSession& session, const std::shared_ptr<Solver>& solver, Clock& clock)
    : session_(session),
      review_(new Review(solver, clock)),
      newPuzzle_(makeButton("newPuzzle", tr("New puzzle"), Icon::Dice, ButtonRole::Primary)) {
    source_->setAccessibleName(tr("Moves to review"));
    auto* card = new Card;
    card->column().setContentsMargins(QMargins() + spacing::medium);
    card->column().setSpacing(spacing::tiny);
    card->column().addWidget(source_);
    card->column().addWidget(review_);
    QPushButton* again = makeButton("restart", tr("Try again"), Icon::Restart);
    setLayout(makeColumn({makeSummary(), card, makeBox(makeRow({newPuzzle_, again}))}));

    connect(newPuzzle_, &QPushButton::clicked, this, &ResultPanel::newPuzzleRequested);
    connect(again, &QPushButton::clicked, this, &ResultPanel::restartRequested);
    connect(source_, &Segmented::changed, this, &ResultPanel::showChosenMoves);
    connect(&session, &Session::changed, this, &ResultPanel::refresh);
}

QWidget* ResultPanel::makeSummary() {
    const bool gaveUp = session_.attempt().gaveUp();
    const Hue hue = gaveUp ? Hue::Amber : puzzleHue;
    headline_->setObjectName("headline");
    headline_->setText(gaveUp ? tr("You gave up") : tr("Solved!"));
    headline_->setHue(hue);
    headline_->setAlignment(Qt::AlignCenter);
    details_->setObjectName("details");
    details_->setAlignment(Qt::AlignCenter);
    auto* card = new Card;
    card->setHue(hue);
    card->column().setContentsMargins(QMargins() + spacing::medium);
    card->column().setSpacing(spacing::tiny);
    card->column().addWidget(headline_);
    card->column().addLayout(makeRow({moves_, par_, score_}));
    card->column().addWidget(details_);
    return card;
}

void ResultPanel::begin(bool withSolution) {
    showChosenMoves();
    source_->choose(withSolution ? SolutionMoves : PlayersMoves);
    if (withSolution) {
        review_->setFocus();
    } else {
        newPuzzle_->setFocus();
    }
    refresh();
}

void ResultPanel::refresh() {
    const auto result = session_.result();
    moves_->setValue(QString::number(session_.attempt().moves()));
    par_->setPar(session_.coach().par());
    score_->setValue(result ? (session_.recorded() ? "" : "≈") + QString::number(result->score) : "…");
    details_->setText(result ? details(*result) : tr("Working out the score…"));
    if (result) {
        const QString news =
            headline_->text() + '\n' +
            tr("Moves: %1. Par: %2. Score: %3.").arg(result->moves).arg(result->par).arg(result->score);
        if (std::exchange(announced_, news) != news) {
            announce(*this, news + ' ' + session_.praise());
        }
    }
    if (waitingForSolution_) {
        showChosenMoves();
    }
}

QString ResultPanel::details(const GameResult& result) const {
    QStringList facts{tr("Time %1").arg(Wording::preciseClock(result.duration))};
    if (result.ending == GameResult::Ending::GaveUp) {
        const auto left = static_cast<int>(solution()->moves.size());
        facts << (solution()->shortest ? tr("%n move(s) to go", nullptr, left)
                                       : tr("About %n move(s) to go", nullptr, left));
    } else {
        facts << tr("Efficiency %1%").arg(std::min(100, 100 * result.par / result.moves));
    }
    if (result.hints > 0) {
        facts << tr("%n hint(s)", nullptr, result.hints);
    }
    return (facts.join(" · ") + '\n' + session_.praise()).trimmed();
}

// From where the player gave up, or else from the start.
std::optional<Solution> ResultPanel::solution() const {
    return session_.attempt().gaveUp() ? session_.coach().advice() : session_.coach().par();
}

void ResultPanel::showChosenMoves() {
    const Attempt& attempt = session_.attempt();
    const auto known = solution();
    waitingForSolution_ = source_->chosen() == SolutionMoves && !known;
    if (source_->chosen() == PlayersMoves) {
        review_->showGame(attempt.start(), attempt.path());
    } else if (known) {
        review_->showSolution(attempt.gaveUp() ? attempt.board() : attempt.start(), *known);
    }
}

} // namespace triada::puzzle
