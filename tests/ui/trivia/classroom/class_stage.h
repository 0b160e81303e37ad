#pragma once

#include "services/classroom/class_archive.h"
#include "tests/support/stage.h"

namespace triada::testing {

// One of each type, in the order of allQuestionTypes, with 20 seconds each.
[[nodiscard]] std::vector<trivia::QuestionPtr> oneOfEachType();

// A teacher's window on a real class, served on loopback. The pupils act on the classroom, as the server does for them.
class ClassStage : public Stage {
public:
    explicit ClassStage(std::vector<trivia::QuestionPtr> questions = oneOfEachType(), quiz::Settings settings = {},
                        bool showOfHands = false);
    ~ClassStage();
    Q_DISABLE_COPY_MOVE(ClassStage)

    void join(const QStringList& names);
    void answer(int pupil, const trivia::Reply& reply);
    void answerRight(int pupil);
    void wait(Millis time = Millis(1'000));
    // As with a clicker.
    void goOn(int times = 1);

    [[nodiscard]] const quiz::Record& record() const { return room->record(); }
    [[nodiscard]] QString text(const QString& name);      // Of a label or a button; empty if it does not show.
    [[nodiscard]] QStringList cells(const QString& name); // As a screen reader finds them.
    void clickCell(const QString& name, int cell);

    classroom::ClassArchive archive{{}, clock, [](const QString& message) { qWarning() << message; }};
    std::shared_ptr<classroom::Classroom> room;
};

} // namespace triada::testing
