#include "services/store/bookmarks.h"

#include "services/store/question_rows.h"
#include "services/store/store_keys.h"

namespace triada::store {

void Bookmarks::keepDaily(const QString& nickname, const QString& bank, trivia::Day day) {
    database_.write(
        [&] { database_.run("REPLACE INTO daily VALUES (?, ?, ?)", {playerOf(nickname), qint64{day}, bank}); });
}

bool Bookmarks::playedDaily(const QString& nickname, const QString& bank, trivia::Day day) {
    const Database::Rows rows = database_.read("SELECT 1 FROM daily WHERE player = ? AND day = ? AND bank = ?",
                                               {playerOf(nickname), qint64{day}, bank});
    return !rows.empty();
}

trivia::DayRun Bookmarks::run(const QString& nickname, trivia::Day today) {
    std::vector<trivia::Day> played;
    for (const QVariantList& row :
         database_.read("SELECT DISTINCT day FROM daily WHERE player = ? ORDER BY day", {playerOf(nickname)})) {
        played.push_back(row[0].toLongLong());
    }
    return trivia::runOf(played, today);
}

void Bookmarks::keepLapMark(const QString& nickname, const trivia::LapMark& mark) {
    database_.write([&] {
        database_.run("REPLACE INTO lap_mark (player, question, lap, judged) VALUES (?, ?, ?, ?)",
                      {playerOf(nickname), QString::fromStdString(mark.key), mark.lap, mark.judged});
    });
}

trivia::Laps Bookmarks::laps(const QString& nickname, std::span<const trivia::QuestionPtr> questions) {
    std::vector<trivia::LapMark> marks;
    for (const QVariantList& row :
         rowsAbout(database_, "lap_mark",
                   "SELECT question, lap, judged FROM lap_mark"
                   " WHERE player = ? AND question IN (SELECT value FROM json_each(?)) ORDER BY id",
                   nickname, questions)) {
        marks.push_back({row[0].toString().toStdString(), row[1].toInt(), row[2].toBool()});
    }
    return trivia::Laps(marks);
}

void Bookmarks::forget(const QString& nickname) {
    database_.run("DELETE FROM daily WHERE player = ?", {playerOf(nickname)});
    database_.run("DELETE FROM lap_mark WHERE player = ?", {playerOf(nickname)});
}

} // namespace triada::store
