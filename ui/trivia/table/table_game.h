#pragma once

#include "core/trivia/match/view.h"
#include "core/trivia/table/table.h"
#include "services/web/class_server.h"
#include "ui/common/context.h"

namespace triada::trivia {

// What is to be played at one screen.
struct TablePlan {
    QString title;
    std::vector<QuestionPtr> bank; // At least one question for each seat.
    table::Rules rules;
    QHostAddress listenOn;            // For those on phones.
    std::vector<QuestionPtr> retried; // If there are any, this one game asks them all, and no others.
    QString bankName;                 // As records name it.
    std::optional<Day> daily;         // Whose round it is. It then asks that day's questions, whatever the rules.
};

// Runs a Table on the clock, lets phones in if any seat has one, and keeps each answer and result in the players'
// progress.
class TableGame final : public QObject {
    Q_OBJECT

public:
    // The error is a translated sentence, about the port for the phones.
    [[nodiscard]] static tl::expected<std::unique_ptr<TableGame>, QString> open(const Context& context, TablePlan plan);
    TableGame(const Context& context, TablePlan plan, const table::Deal& deal);

    [[nodiscard]] const TablePlan& plan() const { return plan_; }
    [[nodiscard]] const table::Table& table() const { return table_; }
    [[nodiscard]] const classroom::Classroom& classroom() const { return classroom_; }
    [[nodiscard]] const quiz::Quiz& quiz() const { return classroom_.quiz(); }
    [[nodiscard]] const quiz::Record& record() const { return classroom_.record(); }
    [[nodiscard]] const web::ClassServer* server() const { return server_.get(); }
    [[nodiscard]] const quiz::Player& player(int seat) const { return record().player(table_.playerAt(seat)); }
    [[nodiscard]] QString name(int seat) const { return QString::fromStdString(plan_.rules.seats[seat].name.text()); }
    // For a player alone, the best score before this game in a round like it.
    [[nodiscard]] std::optional<int> bestBefore() const { return bestBefore_; }
    // The seat's answer to the current question, or null.
    [[nodiscard]] const quiz::Answer* answerOf(int seat) const { return player(seat).answerTo(table_.asked().back()); }
    // As a match would tell it, for the wording and the history that the two share. The answer may be null.
    [[nodiscard]] Outcome outcomeOf(quiz::QuestionId id, const quiz::Answer* answer) const;

    // Each of these ends with changed().
    void follow();
    void buzz(int seat);
    void answer(const Reply& reply);
    // Gives up an open question, or leaves a revealed one.
    void goOn();
    void setPaused(bool paused);
    void end();

signals:
    // Also once a second while a countdown runs.
    void changed();

private:
    void keepProgress();

    const Context& context_;
    TablePlan plan_;
    QString variant_;
    std::optional<int> bestBefore_;
    classroom::Classroom classroom_;
    table::Table table_;
    std::unique_ptr<web::ClassServer> server_;
    std::unique_ptr<Alarm> nextSecond_;
    Millis startedAt_;
    std::size_t questionsKept_ = 0;
    std::vector<std::optional<GameResult>> results_;
};

} // namespace triada::trivia
