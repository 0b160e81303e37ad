#pragma once

#include "services/store/answer_summary.h"
#include "services/store/bookmarks.h"
#include "services/store/database.h"
#include "services/store/records.h"
#include "services/store/running_copy.h"

namespace triada {

// What is kept between runs. Each write is whole and lasting when it returns, and quick enough for every move.
// A failure is the store's to report: the games play on.
class Store {
public:
    // An empty folder keeps everything in memory. `report` gets each message that the player should see.
    Store(const QString& folder, store::Database::Report report);

    // The game in progress, in the game's own versioned format. Each running copy has its own, and takes over the
    // newest that a closed or killed copy left.
    void keepUnfinished(Game game, const QByteArray& record);
    [[nodiscard]] std::optional<QByteArray> unfinished(Game game);
    // Drops the unfinished game and adds its results, if any, in one step.
    void finish(Game game, const std::vector<GameResult>& results);
    // Adds a result that may still change, in place of its `earlier` state. Whether it could.
    bool revise(const std::optional<GameResult>& earlier, const GameResult& result);

    void addAnswer(const AnswerRecord& answer);

    // Oldest first. Nickname says which spellings are one player.
    [[nodiscard]] std::vector<GameResult> results(const QString& nickname);
    // In trivia. Nothing before the first such game.
    [[nodiscard]] std::optional<int> bestScore(const QString& nickname, const QString& bank, const QString& variant);
    // All of them, for an export. Screens use the summary.
    [[nodiscard]] std::vector<AnswerRecord> answers(const QString& nickname);
    // By question key, a number that is larger the later the player last answered it. Very old answers are left out.
    [[nodiscard]] QHash<QString, qint64> lastAnswered(const QString& nickname);
    [[nodiscard]] QStringList nicknames();
    // Whether it could.
    bool forget(const QString& nickname);

    [[nodiscard]] store::AnswerSummary& summary() { return summary_; }
    [[nodiscard]] store::Bookmarks& bookmarks() { return bookmarks_; }
    // For the services that keep tables of their own.
    [[nodiscard]] store::Database& database() { return database_; }

private:
    [[nodiscard]] std::optional<QVariantList> claimable(const store::Database::Rows& unfinishedGames) const;
    void dropUnfinished(Game game);

    store::RunningCopy copy_;
    store::Database database_;
    store::AnswerSummary summary_{database_};
    store::Bookmarks bookmarks_{database_};
};

} // namespace triada
