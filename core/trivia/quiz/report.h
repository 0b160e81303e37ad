#pragma once

#include "core/trivia/quiz/record.h"

// The marks of a quiz, and what it says about its questions. Texts are packed (rich_text.h) unless marked plain.
namespace triada::quiz {

// No credit earns the lowest mark and full credit the highest. Where 1 is the best, `lowest` is the larger number.
struct Scale {
    double lowest = 0;
    double highest = 10;

    [[nodiscard]] double markFor(double share) const { return lowest + share * (highest - lowest); }
    bool operator==(const Scale&) const = default;
};

// A player who earned less than this share of the credit needs help.
constexpr double helpThreshold = 0.5;

struct Cell {
    bool counts = true;             // False if void or excused.
    bool asked = false;             // It counts, and was put to the player.
    std::vector<std::string> given; // Plain. Empty with no answer.
    std::string summary;            // The answer on one line.
    double credit = 0;
};

struct PlayerReport {
    PlayerId player{};
    std::string name;
    std::optional<int> team;
    std::optional<double> share; // Of the credit, weighted by points. Nothing if no question counts.
    int answered = 0;
    int counted = 0; // The questions that count for this player.
    Points points = 0;
    std::vector<Cell> cells;            // One for each question.
    std::vector<QuestionId> beforeJoin; // Those that went by before a latecomer came.

    [[nodiscard]] bool needsHelp() const { return share && *share < helpThreshold; }
};

struct QuestionReport {
    QuestionId question{};
    std::string text;
    std::string solution;
    double points = 1;
    bool voided = false;
    bool reached = true; // Or else the quiz was ended before it, which is what made it void.
    // These leave out the excused.
    int asked = 0;
    int answered = 0;
    int right = 0;
    double credit = 0; // The mean of those who were asked.
    std::string commonestWrong;
    int commonestWrongCount = 0;
};

struct Report {
    std::vector<QuestionReport> questions;
    std::vector<PlayerReport> players; // As they joined, without the removed.

    [[nodiscard]] std::optional<double> meanShare() const;
    // The questions that somebody missed, the hardest first.
    [[nodiscard]] std::vector<QuestionId> hardest() const;
    // Those worth playing again, in their order: the ones that a quarter of the players or more missed, or if there
    // are none, that anyone did.
    [[nodiscard]] std::vector<QuestionId> missed() const;
};

[[nodiscard]] Report reportOf(const Record& record);
// PlayerReport::share alone.
[[nodiscard]] std::optional<double> shareOf(const Record& record, PlayerId player);

} // namespace triada::quiz
