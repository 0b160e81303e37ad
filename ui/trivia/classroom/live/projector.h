#pragma once

#include "services/web/class_server.h"
#include "ui/common/context.h"

#include <QStackedWidget>

namespace triada::trivia {

class Leaderboard;
class LobbyScene;
class Podium;
class ProgressScene;
class QuestionScene;

// What the class sees and hears: the scene that suits the quiz's stage. It gives no commands.
class Projector final : public QStackedWidget {
    Q_OBJECT

public:
    // A show of hands has no server.
    Projector(const Context& context, const classroom::Classroom& classroom, const web::ClassServer* server);

    // The lobby can be recalled in mid-class, for a latecomer.
    void refresh(bool lobbyRecalled);
    // Whether the quiz has moved to another stage or question since the last refresh.
    [[nodiscard]] bool isBehind() const;
    [[nodiscard]] bool showsLobby() const;
    [[nodiscard]] QString address() const;
    void scroll(bool forwards);

signals:
    void pupilPicked(triada::quiz::PlayerId pupil);
    void addressChanged();

private:
    using Moment = std::pair<quiz::Stage, std::optional<quiz::QuestionId>>;

    [[nodiscard]] Moment moment() const;
    [[nodiscard]] QWidget* refreshedScene(bool lobbyRecalled);
    void markNewMoment();

    const Context& context_;
    const classroom::Classroom& classroom_;
    LobbyScene* lobby_ = nullptr;
    QuestionScene* question_;
    ProgressScene* progress_;
    Leaderboard* leaderboard_;
    Podium* podium_;
    std::optional<Moment> shown_;
    int pupilsGreeted_;
};

} // namespace triada::trivia
