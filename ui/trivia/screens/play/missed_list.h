#pragma once

#include "core/trivia/match/tally.h"

#include <QWidget>

namespace triada::trivia {

// The questions that the player did not get right, each with its answer and explanation.
class MissedList : public QWidget {
    Q_OBJECT

public:
    explicit MissedList(const std::vector<MissedQuestion>& missed, QWidget* parent = nullptr);

private:
    [[nodiscard]] static QWidget* makeEntry(const MissedQuestion& missed);
    [[nodiscard]] static QWidget* makeAttempt(const std::optional<FirstAnswer>& first);
};

} // namespace triada::trivia
