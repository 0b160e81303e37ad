#pragma once

#include "core/trivia/review/mastery.h"
#include "services/store/database.h"

#include <QTimer>

namespace triada::store {

struct CategoryTally {
    QString category;
    int asked = 0;
    int right = 0;

    bool operator==(const CategoryTally&) const = default;
};

// What screens need to know of a player's trivia answers, at a cost that does not grow with their number.
//
// The answers are the record. Three tables are worked out from them, in order: a tally for each category, when each
// missed question is due, and how well each question is known. A fourth remembers the last answer taken in. A new
// answer is taken in as it is stored. A backlog, as in a database from release 1, is taken in a slice at a time between
// the window's events; until caughtUp(), the figures are those of the older answers.
class AnswerSummary : public QObject {
    Q_OBJECT

public:
    explicit AnswerSummary(Database& database);

    // Of these questions only.
    [[nodiscard]] trivia::Schedule schedule(const QString& nickname, std::span<const trivia::QuestionPtr> questions);
    [[nodiscard]] trivia::Grasps grasps(const QString& nickname, std::span<const trivia::QuestionPtr> questions);
    [[nodiscard]] std::vector<CategoryTally> tallies(const QString& nickname);

    // Starts on the backlog, if there is one.
    void catchUp();
    // These two go inside the write that changes the answers.
    void addLatest() { takeIn(1); }
    void forget(const QString& nickname);

signals:
    void caughtUp();

private:
    // Whether more is left.
    bool takeInSlice();
    void takeIn(int mostAnswers);

    Database& database_;
    QTimer backlog_;
};

} // namespace triada::store
