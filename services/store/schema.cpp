#include "services/store/schema.h"

namespace triada::store {

// A released step is never edited: add another. `player` is the case-folded nickname, and times are in milliseconds.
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
    };
    return steps;
}

} // namespace triada::store
