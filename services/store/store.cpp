#include "services/store/store.h"

#include "services/store/store_keys.h"

#include <algorithm>

namespace triada {
namespace {

// This copy's own row comes first, then the newest.
constexpr auto selectUnfinished =
    "SELECT id, owner, record FROM unfinished WHERE game = ? ORDER BY owner = ? DESC, id DESC";

constexpr auto insertResult =
    "INSERT INTO result (player, nickname, game, variant, ending, time, duration, score, moves, par, hints, bank)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
// By value, because a row's id can be given again once another copy has deleted the player.
constexpr auto deleteResult =
    "DELETE FROM result WHERE id = (SELECT max(id) FROM result"
    " WHERE (player, nickname, game, variant, ending, time, duration, score, moves, par, hints, bank)"
    " IS (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))";

QVariantList columnsOf(const GameResult& result) {
    return {playerOf(result.nickname),
            result.nickname,
            keyOf(result.game),
            result.variant,
            keyOf(result.ending),
            result.time.toMSecsSinceEpoch(),
            qint64{result.duration.count()},
            result.score,
            result.moves,
            result.par,
            result.hints,
            result.bank};
}

} // namespace

Store::Store(const QString& folder, store::Database::Report report)
    : copy_(folder), database_(store::progressFile(folder), store::progressSchema(), std::move(report)) {}

void Store::keepUnfinished(Game game, const QByteArray& record) {
    database_.write([&] {
        copy_.declare();
        dropUnfinished(game);
        database_.run("INSERT INTO unfinished (game, owner, record) VALUES (?, ?, ?)",
                      {keyOf(game), copy_.id(), record});
    });
}

std::optional<QByteArray> Store::unfinished(Game game) {
    const auto row = claimable(database_.read(selectUnfinished, {keyOf(game), copy_.id()}));
    return row ? std::optional(row->at(2).toByteArray()) : std::nullopt;
}

void Store::finish(Game game, const std::vector<GameResult>& results) {
    database_.write([&] {
        dropUnfinished(game);
        for (const GameResult& result : results) {
            database_.run(insertResult, columnsOf(result));
        }
    });
}

bool Store::revise(const std::optional<GameResult>& earlier, const GameResult& result) {
    return database_.write([&] {
        if (earlier) {
            database_.run(deleteResult, columnsOf(*earlier));
        }
        database_.run(insertResult, columnsOf(result));
    });
}

void Store::addAnswer(const AnswerRecord& answer) {
    database_.write([&] {
        database_.run("INSERT INTO answer (player, nickname, question, category, correct, time, bank, wording, given)"
                      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      {playerOf(answer.nickname), answer.nickname, answer.questionKey, answer.category, answer.right,
                       answer.time.toMSecsSinceEpoch(), answer.bank, answer.question, answer.given});
        summary_.addLatest();
    });
}

std::vector<GameResult> Store::results(const QString& nickname) {
    std::vector<GameResult> found;
    for (const QVariantList& row :
         database_.read("SELECT game, nickname, variant, ending, time, duration, score, moves, par, hints, bank"
                        " FROM result WHERE player = ? ORDER BY id",
                        {playerOf(nickname)})) {
        const auto game = gameFromKey(row[0].toString());
        const auto ending = endingFromKey(row[3].toString());
        if (game && ending) {
            found.push_back({*game, row[1].toString(), row[2].toString(), *ending,
                             QDateTime::fromMSecsSinceEpoch(row[4].toLongLong()), Millis(row[5].toLongLong()),
                             row[6].toInt(), row[7].toInt(), row[8].toInt(), row[9].toInt(), row[10].toString()});
        }
    }
    return found;
}

std::optional<int> Store::bestScore(const QString& nickname, const QString& bank, const QString& variant) {
    const auto rows = database_.read("SELECT score FROM result WHERE player = ? AND game = ? AND bank = ?"
                                     " AND variant = ? ORDER BY score DESC LIMIT 1",
                                     {playerOf(nickname), keyOf(Game::Trivia), bank, variant});
    return rows.empty() ? std::nullopt : std::optional(rows.front().front().toInt());
}

std::vector<AnswerRecord> Store::answers(const QString& nickname) {
    std::vector<AnswerRecord> found;
    for (const QVariantList& row :
         database_.read("SELECT nickname, question, category, correct, time, bank, wording, given"
                        " FROM answer WHERE player = ? ORDER BY id",
                        {playerOf(nickname)})) {
        found.push_back({row[0].toString(), row[1].toString(), row[2].toString(), row[3].toBool(),
                         QDateTime::fromMSecsSinceEpoch(row[4].toLongLong()), row[5].toString(), row[6].toString(),
                         row[7].toString()});
    }
    return found;
}

QHash<QString, qint64> Store::lastAnswered(const QString& nickname) {
    QHash<QString, qint64> found;
    for (const QVariantList& row :
         database_.read("SELECT question, max(id) FROM (SELECT question, id FROM answer WHERE player = ?"
                        " ORDER BY id DESC LIMIT 10000) GROUP BY question",
                        {playerOf(nickname)})) {
        found.insert(row[0].toString(), row[1].toLongLong());
    }
    return found;
}

QStringList Store::nicknames() {
    summary_.catchUp();
    QStringList found;
    // Beside max(), SQLite takes the other columns from that same row: the spelling used last.
    for (const QVariantList& row :
         database_.read("SELECT nickname, max(time) FROM (SELECT player, nickname, time FROM result UNION ALL"
                        " SELECT player, nickname, time FROM tally) GROUP BY player ORDER BY player")) {
        found << row[0].toString();
    }
    return found;
}

bool Store::forget(const QString& nickname) {
    return database_.write([&] {
        database_.run("DELETE FROM result WHERE player = ?", {playerOf(nickname)});
        database_.run("DELETE FROM answer WHERE player = ?", {playerOf(nickname)});
        summary_.forget(nickname);
        bookmarks_.forget(nickname);
    });
}

std::optional<QVariantList> Store::claimable(const store::Database::Rows& unfinishedGames) const {
    const auto row = std::ranges::find_if(
        unfinishedGames, [this](const QVariantList& game) { return !copy_.isAnotherRunning(game[1].toString()); });
    return row != unfinishedGames.end() ? std::optional(*row) : std::nullopt;
}

void Store::dropUnfinished(Game game) {
    if (const auto row = claimable(database_.run(selectUnfinished, {keyOf(game), copy_.id()}))) {
        database_.run("DELETE FROM unfinished WHERE id = ?", {row->front()});
    }
}

} // namespace triada
