#pragma once

#include "ui/trivia/table/table_game.h"

#include <QWidget>

namespace triada::trivia {

// The end of a round alone: stars and a mark, beside the questions that were missed.
class RoundResult final : public QWidget {
    Q_OBJECT

public:
    RoundResult(const Context& context, const TableGame& game);
};

} // namespace triada::trivia
