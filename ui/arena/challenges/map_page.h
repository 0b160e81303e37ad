#pragma once

#include "ui/arena/challenges/challenge_tile.h"
#include "ui/common/page.h"

#include <QLineEdit>

namespace triada::arena {

// Every challenge, a row for each topic, with one player's stars. None is locked.
class ChallengeMapPage : public Page {
    Q_OBJECT

public:
    explicit ChallengeMapPage(const Context& context);

    void setCovered(bool covered) override;

private:
    [[nodiscard]] QWidget* makeTopic(Topic topic);
    void showProgress();

    QLineEdit* nickname_ = new QLineEdit;
    Label* total_ = new Label({}, TextRole::Strong);
    std::vector<ChallengeTile*> tiles_;
};

} // namespace triada::arena
