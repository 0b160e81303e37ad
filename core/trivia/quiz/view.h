#pragma once

#include "core/trivia/quiz/quiz.h"

// What one player may know of a quiz. Nothing here depends on an answer's rightness before its reveal, and in a test
// nothing is revealed before the end. A question is named by its id: its shown form is Record::dealt(id).shown().
namespace triada::quiz {

enum class Phase {
    Waiting,  // For the start, or as a latecomer for the next question.
    Asked,    // The question takes an answer.
    Closed,   // It is answered or out of time, and not revealed. In a test the player goes on from here.
    Revealed, // At their own pace the player goes on from here.
    Finished, // The player has done them all at their own pace, and the quiz has not ended.
    Ended,
    Removed,
};

struct Result {
    QuestionId question{};
    std::optional<trivia::Reply> reply;
    trivia::Judgement judgement; // Unreadable with no reply.
    trivia::Solution solution;
    Points points = 0;
    bool counts = true; // False if void or excused.

    bool operator==(const Result&) const = default;
};

struct PlayerView {
    Phase phase = Phase::Waiting;
    bool paused = false;
    std::optional<QuestionId> question; // When Asked, Closed or Revealed.
    std::optional<QuestionId> upcoming; // Whose pictures may be sent ahead.
    int number = 0;                     // Of the question in the player's order, from 1.
    int total = 0;
    std::optional<Countdown> countdown; // When Asked, if there is a timer.
    std::optional<trivia::Reply> reply;
    std::optional<Result> result; // When Revealed.
    std::optional<Score> score;   // In a test, only when Ended.
    std::optional<int> rank;      // From 1. When Ended, or Revealed to everyone together; never in a test.
    std::optional<int> team;

    bool operator==(const PlayerView&) const = default;
};

[[nodiscard]] PlayerView viewOf(const Quiz& quiz, PlayerId player, Millis now);

// The questions put to the player that earned less than full credit. None until the player is Finished, or in a test
// until it has Ended.
[[nodiscard]] std::vector<Result> mistakesOf(const Record& record, PlayerId player);

} // namespace triada::quiz
