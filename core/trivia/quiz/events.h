#pragma once

#include "core/trivia/quiz/setup.h"

#include <string>
#include <variant>

// What has happened in a quiz. With its set-up, these are all that must be stored to have it back.
namespace triada::quiz {

// Where the quiz as a whole stands. At each player's own pace it is Asking from the start to the end.
enum class Stage { Lobby, Asking, Revealed, Standings, Ended };

namespace event {

struct Joined {
    std::string name;
    int team = 0;
};

struct Renamed {
    PlayerId player{};
    std::string name;
};

struct Removed {
    PlayerId player{};
    bool removed = true;
};

struct ChangedTeam {
    PlayerId player{};
    int team = 0;
};

struct GivenTime {
    PlayerId player{};
    int percent = normalTime;
};

struct Locked {
    bool locked = true;
};

struct Reached {
    Stage stage = Stage::Lobby;
    QuestionId question{};
};

// It carries its judgement, so that a later change in the rules of judging alters no mark that was given.
struct Answered {
    PlayerId player{};
    QuestionId question{};
    trivia::Reply reply; // In the file's order.
    trivia::Judgement judgement;
    Millis took{};
    Millis limit{}; // Zero with no timer.
};

// At their own pace, a player ran out of time or gave the question up.
struct Passed {
    PlayerId player{};
};

// At their own pace, a player came to this place in their order. Past the last one they have finished.
struct WentOn {
    PlayerId player{};
    int place = 0;
};

struct Voided {
    QuestionId question{};
    bool voided = true;
};

struct Accepted {
    QuestionId question{};
    int part = 0;
    std::string text;
    bool accepted = true;
};

struct Excused {
    PlayerId player{};
    QuestionId question{};
    bool excused = true;
};

} // namespace event

using Event = std::variant<event::Joined, event::Renamed, event::Removed, event::ChangedTeam, event::GivenTime,
                           event::Locked, event::Reached, event::Answered, event::Passed, event::WentOn, event::Voided,
                           event::Accepted, event::Excused>;

} // namespace triada::quiz
