#pragma once

#include "services/store/store.h"
#include "ui/common/controls.h"

#include <QCoreApplication>

namespace triada {

// What is shown about one nickname.
struct History {
    std::vector<GameResult> results;
    std::vector<store::CategoryTally> categories;
};

// One player's figures and charts, a card for each game.
class ProgressCards {
    Q_DECLARE_TR_FUNCTIONS(ProgressCards)

public:
    [[nodiscard]] static QString nameOf(Game game);

    [[nodiscard]] static Card* arena(const History& history);
    [[nodiscard]] static Card* trivia(const History& history);
    [[nodiscard]] static Card* puzzle(const History& history);
};

} // namespace triada
