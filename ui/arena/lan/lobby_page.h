#pragma once

#include "ui/arena/lan/options_card.h"
#include "ui/arena/lan/seat_editor.h"
#include "ui/common/notice.h"

#include <QLineEdit>

namespace triada::arena {

// The ten seats, who has taken them and with which class, until the host starts the match. That then takes its place.
class LobbyPage : public Page {
    Q_OBJECT

public:
    LobbyPage(const Context& context, std::shared_ptr<Party> party);

    void goBack() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QWidget* makeSeats();
    [[nodiscard]] QWidget* makeSide();
    [[nodiscard]] QWidget* makeHostBar();
    [[nodiscard]] HeroButton::Look lookOf(int index) const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] std::optional<int> selectedIndex() const;
    void follow();
    void greet(const lan::View& before);
    void showView();
    void selectNextToPick();
    void addBot();
    void addPerson();
    void leave();

    std::shared_ptr<Party> party_;
    lan::View view_;
    std::optional<lan::SeatId> selected_;
    std::vector<HeroButton*> seats_;
    Notice* contact_ = new Notice("contact");
    Label* status_ = new Label({}, TextRole::Muted);
    OptionsCard* options_;
    SeatEditor* editor_;
    QWidget* table_ = nullptr;
    // The host's.
    QLineEdit* newcomer_ = nullptr;
    QWidget* adders_ = nullptr;
    QPushButton* start_ = nullptr;
};

} // namespace triada::arena
