#pragma once

#include "ui/arena/lan/hero_button.h"
#include "ui/arena/lan/party.h"

#include <QCheckBox>
#include <QComboBox>

namespace triada::arena {

// Whether this screen must not show the class of a seat that it picks for: others are looking at it too.
[[nodiscard]] bool isSecretHere(const lan::Seat& seat, const lan::View& view);

// What can be chosen for one seat of the lobby: its class and whether that is hidden, a bot's level, and its removal.
class SeatEditor : public Card {
    Q_OBJECT

public:
    SeatEditor(lan::Session& session, Preferences& preferences);

    void showSeat(const lan::View& view, int index);
    void pick(HeroClass heroClass);

signals:
    void picked();

private:
    void sendPick(HeroClass heroClass);

    lan::Session& session_;
    std::optional<lan::Seat> seat_;
    Label* heading_ = new Label({}, TextRole::Strong);
    QCheckBox* hidden_;
    QComboBox* level_ = new QComboBox;
    QPushButton* remove_ = makeIconButton("removeSeat", tr("Remove from the game"), Icon::Trash);
    std::vector<HeroButton*> classes_;
};

} // namespace triada::arena
