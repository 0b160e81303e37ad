#pragma once

#include "services/classroom/class_archive.h"
#include "tests/core/trivia/quiz/quiz_samples.h"

namespace triada::testing {

// A class that has ended, with names and answers that a careless export would not leave as text.
//
//              river    author      legs   mark
//   Zoe        Nilo     Cervantes   8      10
//   Álvaro     Tigris   Servantes   8      3.33
//   =1+1       Tigris   <b>x</b>    007    0
//   Late       (came after it) =A1  8      3.33
inline classroom::ClassId storeSampleClass(classroom::ClassArchive& archive) {
    const auto classroom = archive.create(
        {.title = "<i>Repaso</i>", .setup = threeQuestions(), .listName = "3.º B", .roster = {"Zoe", "Inés"}});
    const auto answerAll = [&](quiz::QuestionId question, const std::vector<trivia::Reply>& replies) {
        classroom->act().next();
        for (int pupil = 0; pupil < std::ssize(replies); ++pupil) {
            classroom->act().answer(quiz::PlayerId{pupil}, question, replies[pupil]);
        }
        classroom->act().next();
    };
    for (const char* name : {"Zoe", "Álvaro", "=1+1"}) {
        classroom->join(Nickname(name), name);
    }
    const int tigris = positionOf(classroom->record(), river, "Tigris");
    answerAll(river, {positionOf(classroom->record(), river, "Nilo"), tigris, tigris});
    classroom->join(Nickname("Late"), "late");
    answerAll(author, {"Cervantes", "Servantes", "<b>x</b>", "=A1"});
    answerAll(legs, {"8", "8", "007", "8"});
    return classroom->details().id;
}

} // namespace triada::testing
