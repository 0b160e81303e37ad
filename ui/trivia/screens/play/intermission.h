#pragma once

#include "core/trivia/match/view.h"
#include "ui/common/controls.h"
#include "ui/common/emblem.h"

namespace triada::trivia {

// Stands in for the question before a duel starts, in a pause, and while the connection is lost.
class Intermission : public Card {
    Q_OBJECT

public:
    explicit Intermission(QWidget* parent = nullptr);

    // `port` is the one that this player hosts on, if any.
    void follow(const MatchView& view, std::optional<quint16> port);
    void showPause();
    void takeFocus();

signals:
    void resumeRequested();

private:
    void say(Icon picture, Hue hue, const QString& heading, const QString& detail);

    Emblem* emblem_;
    Label* heading_;
    Label* detail_;
    QPushButton* resume_;
};

} // namespace triada::trivia
