#pragma once

#include "core/trivia/quiz/report.h"

#include <map>
#include <set>

// Keeps its own account of a simulated class, from what the phones sent and the teacher did. It shares no code with the
// quiz: the credit of each answer is written by hand, and its arithmetic is in whole numbers.
namespace triada::testing {

struct KnownAnswer {
    std::vector<std::string> texts;
    int halves = 0;          // Its credit.
    bool acceptable = false; // The first text is typed and wrong, and accepting it gives full credit.
};

// For the question at that place in questionsOfEveryType().
[[nodiscard]] const std::vector<KnownAnswer>& knownAnswers(int sample);

struct ClassReferee {
    struct Question {
        int sample = 0;
        int halfPoints = 2;
        bool voided = false;
        std::set<const KnownAnswer*> accepted;
    };
    struct Given {
        const KnownAnswer* answer = nullptr;
        Millis took{};
        Millis limit{}; // Zero with no timer.
    };
    struct Pupil {
        std::string name;
        bool removed = false;
        std::map<int, Given> answers;
        std::set<int> excused;
    };

    // Empty if the report equals this account.
    [[nodiscard]] std::string complaintAbout(const quiz::Report& report) const;

    bool speedBonus = false;
    std::vector<Question> questions;
    std::vector<Pupil> pupils; // As they joined.
};

} // namespace triada::testing
