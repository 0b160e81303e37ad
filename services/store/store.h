#pragma once

#include "services/store/database.h"
#include "services/store/running_copy.h"
#include "services/store/store.h"

namespace triada::store {

// Each running copy has its own unfinished games, and takes over the newest that a closed or killed copy left.
class SqliteStore final : public Store {
public:
    // An empty folder keeps everything in memory. `report` gets each message that the player should see.
    SqliteStore(const QString& folder, Database::Report report);

    void keepUnfinished(Game game, const QByteArray& record) override;
    [[nodiscard]] std::optional<QByteArray> unfinished(Game game) override;
    void finish(Game game, const std::vector<GameResult>& results) override;
    bool revise(const std::optional<GameResult>& earlier, const GameResult& result) override;
    void addAnswer(const AnswerRecord& answer) override;
    [[nodiscard]] std::vector<GameResult> results(const QString& nickname) override;
    [[nodiscard]] std::vector<AnswerRecord> answers(const QString& nickname) override;
    [[nodiscard]] QStringList nicknames() override;
    bool forget(const QString& nickname) override;

private:
    [[nodiscard]] std::optional<QVariantList> claimable(const Database::Rows& unfinishedGames) const;
    void dropUnfinished(Game game);

    RunningCopy copy_;
    Database database_;
};

} // namespace triada::store
