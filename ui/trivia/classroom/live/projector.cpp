#include "ui/trivia/classroom/live/projector.h"

#include "services/wording/spoken_text.h"
#include "ui/trivia/classroom/display/leaderboard.h"
#include "ui/trivia/classroom/display/podium.h"
#include "ui/trivia/classroom/display/pupil_board.h"
#include "ui/trivia/classroom/live/lobby_scene.h"
#include "ui/trivia/classroom/live/progress_scene.h"
#include "ui/trivia/classroom/live/question_scene.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <utility>

namespace triada::trivia {
namespace {

QString spokenCells(const CellWidget& list) {
    QStringList lines{list.accessibleName()};
    for (int cell = 0; cell < list.cellCount(); ++cell) {
        lines << list.cellName(cell);
    }
    return lines.join(". ");
}

} // namespace

Projector::Projector(const Context& context, const classroom::Classroom& classroom, const web::ClassServer* server)
    : context_(context),
      classroom_(classroom),
      question_(new QuestionScene(context, classroom)),
      progress_(new ProgressScene(context, classroom)),
      leaderboard_(new Leaderboard(context)),
      podium_(new Podium(context)),
      pupilsGreeted_(classroom.record().playerCount()) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QWidget* scene : QWidgetList{question_, progress_, leaderboard_, podium_}) {
        addWidget(scene);
    }
    if (server != nullptr) {
        lobby_ = new LobbyScene(context, classroom, *server);
        addWidget(lobby_);
        connect(lobby_, &LobbyScene::addressChanged, this, &Projector::addressChanged);
    }
    for (const PupilBoard* board : findChildren<PupilBoard*>()) {
        connect(board, &PupilBoard::picked, this, &Projector::pupilPicked);
    }
}

Projector::Moment Projector::moment() const {
    return {classroom_.record().stage(), classroom_.record().current()};
}

bool Projector::isBehind() const {
    return shown_ != moment();
}

bool Projector::showsLobby() const {
    return currentWidget() == lobby_;
}

QString Projector::address() const {
    return lobby_ != nullptr ? lobby_->address() : QString();
}

void Projector::scroll(bool forwards) {
    for (Scroller* area : currentWidget()->findChildren<Scroller*>()) {
        area->turnPage(forwards);
    }
}

void Projector::refresh(bool lobbyRecalled) {
    setCurrentWidget(refreshedScene(lobbyRecalled));
    const int pupils = classroom_.record().playerCount();
    if (std::exchange(pupilsGreeted_, pupils) < pupils && showsLobby()) {
        context_.sounds.play(Sound::Join);
    }
    if (std::exchange(shown_, moment()) != moment()) {
        markNewMoment();
    }
}

QWidget* Projector::refreshedScene(bool lobbyRecalled) {
    const quiz::Record& record = classroom_.record();
    if (lobby_ != nullptr && (lobbyRecalled || record.stage() == quiz::Stage::Lobby)) {
        lobby_->refresh();
        return lobby_;
    }
    if (record.stage() == quiz::Stage::Ended) {
        const bool test = record.settings().test;
        podium_->setWinners(test ? tr("The test is over") : tr("Well played, everyone!"),
                            leadersOf(record, test ? 0 : Podium::steps));
        return podium_;
    }
    if (record.stage() == quiz::Stage::Standings) {
        leaderboard_->setLeaders(leadersOf(record, Leaderboard::rows));
        return leaderboard_;
    }
    if (!record.together()) {
        progress_->refresh();
        return progress_;
    }
    question_->refresh();
    return question_;
}

void Projector::markNewMoment() {
    const quiz::Record& record = classroom_.record();
    const auto question = record.current();
    if (currentWidget() == podium_) {
        podium_->celebrate();
        announce(*this, spokenCells(*podium_));
    } else if (currentWidget() == leaderboard_) {
        context_.sounds.play(Sound::Right);
        announce(*this, spokenCells(*leaderboard_));
    } else if (question && record.stage() == quiz::Stage::Revealed) {
        context_.sounds.play(Sound::Reveal);
        announce(
            *this,
            tr("Right answer: %1").arg(spokenText(QString::fromStdString(record.dealt(*question).solution().text))));
    } else if (question) {
        context_.sounds.play(Sound::Join);
        announce(*this, spokenText(QString::fromStdString(record.dealt(*question).shown().text)));
    }
}

} // namespace triada::trivia
