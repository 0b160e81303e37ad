#pragma once

#include "core/trivia/quiz/quiz.h"
#include "core/trivia/table/deal.h"

#include <algorithm>
#include <set>

// Leads a Quiz for the players at one screen. The Quiz judges, times and scores; the Table says whose question it is,
// who has buzzed, when a question is over and which comes next. By turns, everyone but one seat is excused from each
// question. With buzzers the first right answer closes it, and players of a higher level wait before they may buzz.
// Answering from a phone is buzzing. All its times are since the question opened, by the Quiz's own countdown.
namespace triada::table {

constexpr std::chrono::seconds waitPerLevel{3};

class Table {
public:
    // The automatic level begins at `firstLevel`.
    Table(Rules rules, int length, Level firstLevel);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] int seats() const { return static_cast<int>(rules_.seats.size()); }
    [[nodiscard]] int length() const { return length_; }
    // The questions so far, the current one last.
    [[nodiscard]] const std::vector<quiz::QuestionId>& asked() const { return asked_; }
    // Only once the game has begun.
    [[nodiscard]] quiz::PlayerId playerAt(int seat) const { return players_.at(seat); }
    [[nodiscard]] int seatOf(quiz::PlayerId player) const {
        return static_cast<int>(std::ranges::find(players_, player) - players_.begin());
    }
    // Whose turn it is, or who has buzzed.
    [[nodiscard]] std::optional<int> answering() const;
    [[nodiscard]] bool isOut(int seat) const { return out_.contains(seat); }
    [[nodiscard]] int outCount() const { return static_cast<int>(out_.size()); }
    // How long until the seat may buzz.
    [[nodiscard]] Millis waitLeft(const quiz::Quiz& quiz, int seat, Millis now) const;
    // For whoever is answering, or else for all.
    [[nodiscard]] std::optional<quiz::Countdown> countdown(const quiz::Quiz& quiz, Millis now) const;

    // Seats those at the screen. It returns false, and starts nothing, until those on phones have joined too.
    bool begin(quiz::Quiz& quiz);
    // From a reveal to the next question, or to the end.
    void goOn(quiz::Quiz& quiz);
    bool buzz(quiz::Quiz& quiz, int seat, Millis now);
    // After each answer, and each second: reveals the question if it is over.
    void follow(quiz::Quiz& quiz, Millis now);

private:
    void ask(quiz::Quiz& quiz);
    void adaptLevel(const quiz::Record& record);

    Rules rules_;
    int length_;
    Level level_; // The automatic one.
    int rightAtLevel_ = 0;
    std::vector<quiz::PlayerId> players_;
    std::vector<quiz::QuestionId> asked_;
    std::optional<int> buzzed_;
    Millis buzzedAt_{};
    Millis heldUntil_{};
    std::set<int> out_;
};

// From 0 to 3, for a share of the credit.
[[nodiscard]] int starsFor(double share);

} // namespace triada::table
