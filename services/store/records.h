#pragma once

#include "core/common/time.h"

#include <QDateTime>
#include <QString>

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
    QString bank; // Trivia's, whose scores are compared only within one. Release 1 kept none.

    bool operator==(const GameResult&) const = default;
};

struct AnswerRecord {
    QString nickname;
    QString questionKey; // From the question's content, so that it survives reordering a bank.
    QString category;
    bool right = false;
    QDateTime time;
    // For the export, as plain text. Release 1 kept none of these.
    QString bank;
    QString question;
    QString given; // Empty if the time ran out.

    bool operator==(const AnswerRecord&) const = default;
};

} // namespace triada
