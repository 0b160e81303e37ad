#pragma once

#include "core/trivia/quiz/tally.h"
#include "services/classroom/classroom.h"
#include "ui/common/controls.h"

class QListWidget;

namespace triada::trivia {

// The typed answers to the revealed question that were not right, near misses first. A tick accepts one for all who
// gave it.
class TypedPanel final : public Card {
    Q_OBJECT

public:
    explicit TypedPanel(classroom::Classroom& classroom);

    // None unless a question is revealed.
    [[nodiscard]] std::vector<quiz::TypedAnswer> doubtfulAnswers() const;
    void refresh();

private:
    classroom::Classroom& classroom_;
    QListWidget* list_;
    std::vector<quiz::TypedAnswer> listed_;
};

} // namespace triada::trivia
