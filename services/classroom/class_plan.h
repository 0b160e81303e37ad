#pragma once

#include "core/trivia/quiz/record.h"
#include "core/trivia/quiz/report.h"

#include <QDateTime>
#include <QStringList>

#include <map>

namespace triada::classroom {

// From 1, and never given out twice. A show of hands, which is not stored, has 0.
enum class ClassId : int {};

constexpr int maxPupils = 600;
constexpr int maxQuestions = 1000;

// What the teacher sets up.
struct ClassPlan {
    QString title;
    quiz::Setup setup;  // At most maxQuestions.
    QString listName;   // Of the class list, if there is one.
    QStringList roster; // Its names, for pupils to pick theirs.
    bool showOfHands = false;
    int startAt = 0; // Starts by itself once so many have joined. With 0 the teacher starts it.
};

// All that is stored of a class apart from its quiz.
struct ClassDetails {
    ClassId id{};
    QString title;
    QDateTime created;
    QString listName;
    QStringList roster;
    int startAt = 0;
    quint16 port = 0;      // Where the phones will look for it again. 0 until it has been served.
    QString listenAddress; // Empty for every address.
    quiz::Scale scale;
    std::map<quiz::PlayerId, std::string> tokens; // The secret by which each pupil's page gets its seat back.
};

struct ClassSummary {
    ClassId id{};
    QString title;
    QString listName;
    QDateTime created;
    int questions = 0;
    int pupils = 0;
    bool ended = false;
};

struct StoredClass {
    ClassDetails details;
    quiz::Record record;
};

[[nodiscard]] QStringList namesNotTaken(QStringList roster, const quiz::Record& record);

} // namespace triada::classroom
