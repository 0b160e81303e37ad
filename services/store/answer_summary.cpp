#include "services/store/answer_summary.h"

#include "services/store/question_rows.h"
#include "services/store/store_keys.h"

#include <map>

namespace triada::store {
namespace {

constexpr int answersInASlice = 1000;

constexpr auto selectRecalls = "SELECT question, repetitions, ease, interval, due FROM recall"
                               " WHERE player = ? AND question IN (SELECT value FROM json_each(?))";
constexpr auto replaceRecalls = "REPLACE INTO recall SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3,"
                                " value ->> 4 FROM json_each(?)";
constexpr auto selectGrasps = "SELECT question, steps, ripe FROM grasp"
                              " WHERE player = ? AND question IN (SELECT value FROM json_each(?))";
constexpr auto replaceGrasps = "REPLACE INTO grasp SELECT ?, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)";
// Beside max(), SQLite takes the nickname from that same row: the spelling used last.
constexpr auto addToTallies =
    "INSERT INTO tally SELECT player, coalesce(category, '') AS name, count(*), sum(correct), nickname, max(time)"
    " FROM answer NOT INDEXED WHERE id BETWEEN ? AND ? GROUP BY player, name"
    " ON CONFLICT DO UPDATE SET asked = asked + excluded.asked, correct = correct + excluded.correct,"
    " nickname = iif(excluded.time >= time, excluded.nickname, nickname), time = max(time, excluded.time)";

trivia::Schedule scheduleFrom(const Database::Rows& recalls) {
    trivia::Schedule schedule;
    for (const QVariantList& row : recalls) {
        schedule[row[0].toString().toStdString()] = {row[1].toInt(), row[2].toInt(), row[3].toLongLong(),
                                                     row[4].toLongLong()};
    }
    return schedule;
}

trivia::Grasps graspsFrom(const Database::Rows& rows) {
    trivia::Grasps grasps;
    for (const QVariantList& row : rows) {
        grasps[row[0].toString().toStdString()] = {row[1].toInt(), row[2].toLongLong()};
    }
    return grasps;
}

void updateQuestions(Database& database, const QString& player, const std::vector<trivia::PastAnswer>& answers) {
    QJsonArray keys;
    for (const trivia::PastAnswer& answer : answers) {
        keys.append(QString::fromStdString(answer.key));
    }
    const trivia::Schedule before = scheduleFrom(database.run(selectRecalls, {player, asParameter(keys)}));
    QJsonArray recalls;
    for (const auto& [key, recall] : trivia::scheduleOf(answers, before)) {
        recalls.append(QJsonArray{QString::fromStdString(key), recall.repetitions, recall.easePercent,
                                  qint64{recall.interval}, qint64{recall.due}});
    }
    database.run(replaceRecalls, {player, asParameter(recalls)});
    QJsonArray grasps;
    for (const auto& [key, grasp] :
         trivia::graspsAfter(answers, graspsFrom(database.run(selectGrasps, {player, asParameter(keys)})))) {
        grasps.append(QJsonArray{QString::fromStdString(key), grasp.steps, qint64{grasp.ripe}});
    }
    database.run(replaceGrasps, {player, asParameter(grasps)});
}

} // namespace

AnswerSummary::AnswerSummary(Database& database) : database_(database) {
    connect(&backlog_, &QTimer::timeout, this, [this] {
        if (!takeInSlice()) {
            backlog_.stop();
            emit caughtUp();
        }
    });
}

trivia::Schedule AnswerSummary::schedule(const QString& nickname, std::span<const trivia::QuestionPtr> questions) {
    catchUp();
    return scheduleFrom(rowsAbout(database_, "recall", selectRecalls, nickname, questions));
}

trivia::Grasps AnswerSummary::grasps(const QString& nickname, std::span<const trivia::QuestionPtr> questions) {
    catchUp();
    return graspsFrom(rowsAbout(database_, "grasp", selectGrasps, nickname, questions));
}

std::vector<CategoryTally> AnswerSummary::tallies(const QString& nickname) {
    catchUp();
    std::vector<CategoryTally> found;
    for (const QVariantList& row :
         database_.read("SELECT category, asked, correct FROM tally WHERE player = ?", {playerOf(nickname)})) {
        found.push_back({row[0].toString(), row[1].toInt(), row[2].toInt()});
    }
    return found;
}

void AnswerSummary::catchUp() {
    if (!backlog_.isActive() && takeInSlice()) {
        backlog_.start(0);
    }
}

void AnswerSummary::forget(const QString& nickname) {
    database_.run("DELETE FROM tally WHERE player = ?", {playerOf(nickname)});
    database_.run("DELETE FROM recall WHERE player = ?", {playerOf(nickname)});
    database_.run("DELETE FROM grasp WHERE player = ?", {playerOf(nickname)});
    // SQLite will give the ids of the last rows again, if those were deleted.
    database_.run("UPDATE summarised SET last_answer = min(last_answer, coalesce((SELECT max(id) FROM answer), 0))");
}

bool AnswerSummary::takeInSlice() {
    const auto isBehind = [this] {
        return !database_.read("SELECT 1 FROM answer WHERE id > (SELECT last_answer FROM summarised) LIMIT 1").empty();
    };
    return isBehind() && database_.write([this] { takeIn(answersInASlice); }) && isBehind();
}

void AnswerSummary::takeIn(int mostAnswers) {
    const Database::Rows rows = database_.run("SELECT id, player, question, correct, time FROM answer"
                                              " WHERE id > (SELECT last_answer FROM summarised) ORDER BY id LIMIT ?",
                                              {mostAnswers});
    if (rows.empty()) {
        return;
    }
    std::map<QString, std::vector<trivia::PastAnswer>> byPlayer;
    for (const QVariantList& row : rows) {
        const trivia::Day day = QDateTime::fromMSecsSinceEpoch(row[4].toLongLong()).date().toJulianDay();
        byPlayer[row[1].toString()].push_back({row[2].toString().toStdString(), row[3].toBool(), day});
    }
    for (const auto& [player, answers] : byPlayer) {
        updateQuestions(database_, player, answers);
    }
    database_.run(addToTallies, {rows.front()[0], rows.back()[0]});
    database_.run("UPDATE summarised SET last_answer = ?", {rows.back()[0]});
}

} // namespace triada::store
