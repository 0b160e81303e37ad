#include "services/store/schema.h"

namespace triada::store {

// A released step is never edited: add another. `player` is a Nickname's key, and times are in milliseconds.
const Migrations& progressSchema() {
    static const Migrations steps{
        {
            "CREATE TABLE result (id INTEGER PRIMARY KEY, player TEXT NOT NULL, nickname TEXT NOT NULL,"
            " game TEXT NOT NULL, variant TEXT, ending TEXT NOT NULL, time INTEGER NOT NULL,"
            " duration INTEGER NOT NULL, score INTEGER NOT NULL, moves INTEGER NOT NULL, par INTEGER NOT NULL,"
            " hints INTEGER NOT NULL)",
            "CREATE INDEX result_by_player ON result (player)",
            "CREATE TABLE answer (id INTEGER PRIMARY KEY, player TEXT NOT NULL, nickname TEXT NOT NULL,"
            " question TEXT, category TEXT, correct INTEGER NOT NULL, time INTEGER NOT NULL)",
            "CREATE INDEX answer_by_player ON answer (player)",
            "CREATE TABLE unfinished (id INTEGER PRIMARY KEY, game TEXT NOT NULL, owner TEXT NOT NULL, record BLOB)",
        },
        {
            // Worked out from `answer`: see answer_summary.h.
            "CREATE TABLE summarised (last_answer INTEGER NOT NULL)",
            "INSERT INTO summarised VALUES (0)",
            "CREATE TABLE tally (player TEXT, category TEXT, asked INTEGER NOT NULL, correct INTEGER NOT NULL,"
            " nickname TEXT NOT NULL, time INTEGER NOT NULL, PRIMARY KEY (player, category)) WITHOUT ROWID",
            "CREATE TABLE recall (player TEXT, question TEXT, repetitions INTEGER NOT NULL, ease INTEGER NOT NULL,"
            " interval INTEGER NOT NULL, due INTEGER NOT NULL, PRIMARY KEY (player, question)) WITHOUT ROWID",
        },
        {
            // See services/classroom/journal.h. A deleted class's id is not given again, since scripts may hold it.
            "CREATE TABLE class (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT, list TEXT,"
            " created INTEGER NOT NULL, questions INTEGER NOT NULL, pupils INTEGER NOT NULL, ended INTEGER NOT NULL,"
            " setup TEXT NOT NULL)",
            "CREATE TABLE class_question (class INTEGER, place INTEGER, xml BLOB NOT NULL, PRIMARY KEY (class, place))",
            "CREATE TABLE class_token (class INTEGER, pupil INTEGER, token TEXT, PRIMARY KEY (class, pupil))",
            "CREATE TABLE class_batch (id INTEGER PRIMARY KEY, class INTEGER NOT NULL, events TEXT NOT NULL)",
            "CREATE INDEX class_batch_by_class ON class_batch (class)",
            "CREATE TABLE class_list (name TEXT PRIMARY KEY, pupils TEXT)",
        },
        {
            "ALTER TABLE result ADD COLUMN bank TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE answer ADD COLUMN bank TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE answer ADD COLUMN wording TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE answer ADD COLUMN given TEXT NOT NULL DEFAULT ''",
            // Days are Julian days of the player's calendar.
            "CREATE TABLE daily (player TEXT, day INTEGER, bank TEXT, PRIMARY KEY (player, day, bank)) WITHOUT ROWID",
            "CREATE TABLE lap_mark (id INTEGER PRIMARY KEY, player TEXT NOT NULL, question TEXT NOT NULL,"
            " lap INTEGER NOT NULL, judged INTEGER NOT NULL, UNIQUE (player, question))",
            // One more summary of `answer`, for which they are all worked out anew.
            "CREATE TABLE grasp (player TEXT, question TEXT, steps INTEGER NOT NULL, ripe INTEGER NOT NULL,"
            " PRIMARY KEY (player, question)) WITHOUT ROWID",
            "DELETE FROM tally",
            "DELETE FROM recall",
            "UPDATE summarised SET last_answer = 0",
        },
    };
    return steps;
}

QString progressFile(const QString& folder) {
    return folder.isEmpty() ? QString() : folder + "/progress.sqlite";
}

} // namespace triada::store
