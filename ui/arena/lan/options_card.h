#pragma once

#include "ui/arena/lan/party.h"
#include "ui/common/segmented.h"

#include <QComboBox>

namespace triada::arena {

// The rules and the turn clock. The host chooses them, and a guest reads them.
class OptionsCard : public Card {
    Q_OBJECT

public:
    OptionsCard(const Party& party, Preferences& preferences);

    void showOptions(const lan::Options& options);

    // The clock that was last chosen.
    [[nodiscard]] static std::optional<Millis> recallClock(const Preferences& preferences);

private:
    void addControls(lan::Session& session, Preferences& preferences);

    Label* rules_ = new Label({}, TextRole::Heading);
    Label* summary_ = new Label({}, TextRole::Caption);
    Label* clock_ = new Label({}, TextRole::Strong);
};

} // namespace triada::arena
