#pragma once

#include "core/trivia/review/daily.h"
#include "core/trivia/review/laps.h"
#include "services/store/database.h"

namespace triada::store {

// Where each player left off in trivia: the daily rounds played, and the questions that have come in endless play.
class Bookmarks {
public:
    explicit Bookmarks(Database& database) : database_(database) {}

    void keepDaily(const QString& nickname, const QString& bank, trivia::Day day);
    [[nodiscard]] bool playedDaily(const QString& nickname, const QString& bank, trivia::Day day);
    // The daily round of any bank counts.
    [[nodiscard]] trivia::DayRun run(const QString& nickname, trivia::Day today);

    void keepLapMark(const QString& nickname, const trivia::LapMark& mark);
    [[nodiscard]] trivia::Laps laps(const QString& nickname, std::span<const trivia::QuestionPtr> questions);

    // Inside the write that deletes the player.
    void forget(const QString& nickname);

private:
    Database& database_;
};

} // namespace triada::store
