#pragma once

#include "core/common/time.h"

#include <QByteArray>
#include <QDateTime>
#include <QStringList>

#include <optional>
#include <vector>

namespace triada {

enum class Game { Arena, Trivia, Puzzle };

// One player's part in one finished game.
struct GameResult {
    enum class Ending { Won, Lost, Drawn, Finished, GaveUp };

    Game game = Game::Arena;
    QString nickname;
    QString variant; // An untranslated key; results that share it can be compared: "siege", "duel", "4x4 random".
    Ending ending = Ending::Finished;
    QDateTime time;
    Millis duration{};
    int score = 0;
    int moves = 0; // The puzzle's moves, the arena's rounds, or trivia's questions.
    int par = 0;   // The puzzle's; its efficiency is par / moves.
    int hints = 0;

    bool operator==(const GameResult&) const = default;
};

struct AnswerRecord {
    QString nickname;
    QString questionKey; // From the question's content, so that it survives reordering a bank.
    QString category;
    bool right = false;
    QDateTime time;

    bool operator==(const AnswerRecord&) const = default;
};

// What is kept between runs. Each write is whole and lasting when it returns, and quick enough for every move.
// A failure is the store's to report: the games play on.
class Store {
public:
    virtual ~Store() = default;

    // The game in progress, in the game's own versioned format.
    virtual void keepUnfinished(Game game, const QByteArray& record) = 0;
    [[nodiscard]] virtual std::optional<QByteArray> unfinished(Game game) = 0;
    // Drops the unfinished game and adds its results, if any, in one step.
    virtual void finish(Game game, const std::vector<GameResult>& results) = 0;
    // Adds a result that may still change, in place of its `earlier` state. Whether it could.
    virtual bool revise(const std::optional<GameResult>& earlier, const GameResult& result) = 0;

    virtual void addAnswer(const AnswerRecord& answer) = 0;

    // Oldest first. Nicknames that differ only in case are one player.
    [[nodiscard]] virtual std::vector<GameResult> results(const QString& nickname) = 0;
    [[nodiscard]] virtual std::vector<AnswerRecord> answers(const QString& nickname) = 0;
    [[nodiscard]] virtual QStringList nicknames() = 0;
    // Whether it could.
    virtual bool forget(const QString& nickname) = 0;
};

} // namespace triada
