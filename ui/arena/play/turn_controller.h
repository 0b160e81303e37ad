#pragma once

#include "ui/arena/play/match_display.h"
#include "ui/arena/play/session.h"
#include "ui/arena/play/turn_draft.h"

#include <QObject>

namespace triada::arena {

// Turns a person's picks into turns, and keeps the display in step with the session.
class TurnController : public QObject {
    Q_OBJECT

public:
    struct Advice {
        QString text;
        std::optional<Hue> hue;
    };

    TurnController(Session& session, MatchDisplay& display);

    // What to do next, or why the last pick did nothing.
    [[nodiscard]] Advice advice() const;
    [[nodiscard]] bool canTakeBack() const { return session_.awaitsPerson() && (draft_.moved() || draft_.doubtful()); }
    [[nodiscard]] bool canStrike() const;

    void pickCell(Cell cell);
    void pickTarget(PlayerId target);
    void endTurn();
    void takeBack();
    void showDanger(bool shown);
    void refresh();

signals:
    void changed();

private:
    void onPlayed(const Events& events);
    void onHinted(const Turn& turn);
    void startTurn();
    // Takes an edited draft, and plays the turn if the edit completed it.
    void adopt(const TurnDraft& draft, std::optional<Turn> turn, const QString& hint = {});
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] Advice adviceAfterMoving(Cell cell) const;
    [[nodiscard]] QString warningAbout(PlayerId target) const;

    Session& session_;
    MatchDisplay& display_;
    TurnDraft draft_;
    QString hint_;
    bool showsDanger_ = false;
};

} // namespace triada::arena
