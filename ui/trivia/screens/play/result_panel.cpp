#include "ui/trivia/screens/play/result_panel.h"

#include "ui/common/emblem.h"
#include "ui/trivia/questions/wrapped_text.h"
#include "ui/trivia/screens/play/missed_list.h"
#include "ui/trivia/screens/play/wording.h"

namespace triada::trivia {
namespace {

constexpr Millis timeToNotice{1500};

QWidget* makeFinalScore(const Player& player, Hue hue, const QString& name) {
    Label* number = makeCentredText(QString::number(player.score), TextRole::Display);
    number->setObjectName(name);
    number->setFont(pixelFont(52));
    number->setHue(hue);
    number->setAccessibleName(MatchWording::score(player));
    auto* nickname = new Label(QString::fromStdString(player.name), TextRole::Strong);
    nickname->setElided(true);
    nickname->setAlignment(Qt::AlignCenter);
    auto* plate = new Card;
    plate->setHue(hue);
    plate->column().setSpacing(0);
    plate->column().setContentsMargins(spacing::small, spacing::tiny, spacing::small, spacing::small);
    plate->column().addWidget(number);
    plate->column().addWidget(nickname);
    return plate;
}

} // namespace

ResultPanel::ResultPanel(const MatchView& view, const MatchLog& log, std::optional<int> record, Clock& clock)
    : again_(makeButton("again", view.rival ? tr("Rematch") : tr("Play again"), Icon::Restart, ButtonRole::Primary)),
      done_(makeButton("done", tr("Done"))),
      offersAnother_(log.sitting().kind != Sitting::Kind::Review),
      clock_(clock),
      focusAlarm_(clock.makeAlarm([this] {
          if (window()->focusWidget() == this) {
              focusButton();
          }
      })),
      expected_(view.ending == Ending::YouLeft) {
    connect(again_, &QPushButton::clicked, this, &ResultPanel::againRequested);
    connect(done_, &QPushButton::clicked, this, &ResultPanel::doneRequested);
    QHBoxLayout* row = makeRow({{makeScoreCard(view, log.tally(), record), 4}}, spacing::medium);
    if (!log.tally().missed().empty()) {
        missed_ = new MissedList(log.tally().missed());
        row->addWidget(missed_, 5);
    }
    QWidget* content = makeBox(row);
    content->setMaximumSize(missed_ != nullptr ? 1160 : 480, missed_ != nullptr ? 660 : 520);
    setLayout(makeCentredRow(content));
}

void ResultPanel::showRematch(const MatchView& view) {
    const bool offered = offersAnother_ && (view.rematch == Rematch::Available || view.rematch == Rematch::RivalAsked);
    const bool withdrawn = view.rival && view.rematch == Rematch::Unavailable;
    if (!offered && again_->hasFocus()) {
        setFocus();
    }
    again_->setVisible(offered);
    setButtonRole(*done_, offered ? ButtonRole::Normal : ButtonRole::Primary);
    const QString rival = MatchWording::rivalName(view);
    if (view.rematch == Rematch::YouAsked) {
        rematch_->say(Notice::Kind::Info, tr("Waiting for %1 to accept…").arg(rival));
    } else if (view.rematch == Rematch::RivalAsked) {
        rematch_->say(Notice::Kind::Success, tr("%1 wants a rematch.").arg(rival));
    } else {
        rematch_->say(Notice::Kind::Info, withdrawn ? tr("%1 is no longer connected.").arg(rival) : QString());
    }
}

// After an end that the player did not ask for, a key meant for the question must not press a button.
void ResultPanel::takeFocus() {
    if (expected_) {
        focusButton();
    } else {
        setFocus();
        focusAlarm_->startAt(clock_.now() + timeToNotice);
    }
}

void ResultPanel::focusButton() {
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    (again_->isHidden() ? done_ : again_)->setFocus(Qt::TabFocusReason);
}

QWidget* ResultPanel::makeScoreCard(const MatchView& view, const Tally& tally, std::optional<int> record) {
    const bool newRecord = record && view.you.score > *record;
    const bool triumph = newRecord || tally.standing() == Standing::Won;
    Label* heading = makeCentredText(headingOf(view, tally.standing(), newRecord), TextRole::Title);
    heading->setObjectName("resultHeading");
    Label* remarks = makeCentredText(remarksOf(view, tally, record).join('\n'), TextRole::Muted);
    remarks->setObjectName("resultRemarks");
    summary_ = heading->text() + '\n' + MatchWording::scores(view) + '\n' + remarks->text();

    QHBoxLayout* scores = makeRow({{makeFinalScore(view.you, Hue::Violet, "yourFinalScore"), 1}});
    if (view.rival) {
        scores->addWidget(makeFinalScore(*view.rival, Hue::Teal, "rivalFinalScore"), 1);
    }
    auto* card = new Card;
    card->column().addLayout(
        makeColumn({nullptr, new Emblem(triumph ? Icon::Trophy : Icon::Flag, triumph ? Hue::Amber : Hue::Violet, 84),
                    heading, makeBox(scores), remarks, rematch_, nullptr, makeBox(makeRow({again_, done_}))},
                   spacing::medium));
    return card;
}

QString ResultPanel::headingOf(const MatchView& view, Standing standing, bool newRecord) {
    switch (standing) {
    case Standing::Won:
        return tr("You win!");
    case Standing::Lost:
        return tr("%1 wins").arg(MatchWording::rivalName(view));
    case Standing::Drawn:
        return tr("It is a draw");
    default:
        if (view.ending == Ending::OutOfQuestions && !view.rival) {
            return tr("Review complete");
        }
        return newRecord ? tr("Your best score yet!") : tr("Game over");
    }
}

QStringList ResultPanel::remarksOf(const MatchView& view, const Tally& tally, std::optional<int> record) {
    if (view.rival) {
        QStringList remarks{causeOf(view)};
        if (tally.forfeited()) {
            remarks << tr("Whoever leaves a duel of fixed length loses it.");
        } else if (tally.standing() == Standing::Undecided) {
            remarks << tr("Nobody wins an unfinished duel of fewer than %1 questions.").arg(Tally::shortestDecisive);
        }
        return remarks;
    }
    QStringList remarks{tr("Right answers: %1 of %2").arg(view.you.score).arg(tally.judged()),
                        tr("Longest streak: %1").arg(tally.bestStreak())};
    if (record > 0) {
        remarks << tr("Best score before this game: %1").arg(*record);
    }
    return remarks;
}

QString ResultPanel::causeOf(const MatchView& view) {
    switch (view.ending.value_or(Ending::YouLeft)) {
    case Ending::RivalLeft:
        return tr("%1 left the match.").arg(MatchWording::rivalName(view));
    case Ending::ConnectionLost:
        return tr("The connection was lost and did not come back.");
    case Ending::Garbled:
        return tr("The two programs stopped understanding each other, so the match ended.");
    case Ending::OutOfQuestions:
        return tr("%n question(s) played.", nullptr, view.asked);
    case Ending::YouLeft:
        break;
    }
    return tr("You left the match.");
}

} // namespace triada::trivia
