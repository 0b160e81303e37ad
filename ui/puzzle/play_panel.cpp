#include "ui/puzzle/play_panel.h"

namespace triada::puzzle {

PlayPanel::PlayPanel(ScoredSession& session, Steering* steering) : session_(session), steering_(steering) {
    setLayout(makeColumn({makeFigures(), steering, makeCoaching(), makeMessages()}));
    connect(&session, &Session::changed, this, &PlayPanel::refresh);
    connect(&session, &Session::ticked, this, &PlayPanel::refreshClock);
    connect(steering, &Steering::confirmed, this, [this](const QString& text) { say(Notice::Kind::Success, text); });
    refresh();
}

QWidget* PlayPanel::makeFigures() {
    auto* card = new Card;
    card->column().setContentsMargins(QMargins() + spacing::medium);
    card->column().addLayout(makeRow({moves_, time_, par_}));
    return card;
}

QWidget* PlayPanel::makeCoaching() {
    QPushButton* showMe =
        steering_->control(makeButton("showMe", tr("Show me"), Icon::Eye), [this] { emit giveUpRequested(true); });
    showMe->setToolTip(tr("Plays out the solution. It counts as giving up."));
    QPushButton* giveUp =
        steering_->control(makeButton("giveUp", tr("Give up"), Icon::Flag), [this] { emit giveUpRequested(false); });
    return makeBox(makeColumn({steering_->hintButton(), makeBox(makeRow({showMe, giveUp}))}));
}

// One at a time, in a space of their own, so that a message never shifts the controls under the pointer.
QWidget* PlayPanel::makeMessages() {
    progress_->setTextVisible(false);
    progressField_ = makeField(tr("Getting the coach ready. You can play meanwhile."), progress_);
    QWidget* messages = makeBox(makeColumn({progressField_, notice_, scoring_, nullptr}, spacing::tiny));
    messages->setMinimumHeight(6 * fontMetrics().height());
    return messages;
}

void PlayPanel::refresh() {
    moves_->setValue(QString::number(session_.attempt().moves()));
    par_->setPar(session_.coach().par());
    refreshClock();
    progress_->setValue(qRound(100 * session_.coach().tablesProgress()));
    progressField_->setVisible(session_.coach().tablesProgress() < 1);
    say(Notice::Kind::Info, advice());
}

void PlayPanel::say(Notice::Kind kind, const QString& text) {
    notice_->say(kind, text);
    scoring_->setVisible(text.isEmpty());
}

void PlayPanel::refreshClock() {
    time_->setValue(Wording::clock(session_.elapsed()));
}

QString PlayPanel::advice() const {
    if (session_.paused()) {
        return steering_->prompt();
    }
    if (!session_.hint()) {
        return session_.coach().thinking() ? tr("Looking for the best move…") : QString();
    }
    const Solution way = *session_.coach().advice();
    const auto left = static_cast<int>(way.moves.size());
    return steering_->prompt() + ' ' +
           (way.shortest ? tr("The goal is %n move(s) away.", nullptr, left)
                         : tr("This way takes %n move(s), and may not be the shortest.", nullptr, left));
}

} // namespace triada::puzzle
