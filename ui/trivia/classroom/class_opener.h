#pragma once

#include "services/classroom/class_archive.h"
#include "ui/common/context.h"
#include "ui/trivia/reports/class_actions.h"
#include "ui/trivia/screens/question_source.h"

#include <QHostAddress>

namespace triada::trivia {

class ClassSetupPage;

// The ways into a class: each pushes its pages. It must outlive them, since it holds the stored classes.
class ClassOpener {
    Q_DECLARE_TR_FUNCTIONS(ClassOpener)

public:
    // An empty folder keeps the classes in memory. Nothing is read until it is needed.
    ClassOpener(QString folder, Clock& clock, store::Database::Report report, const QHostAddress& listenOn);

    [[nodiscard]] const QHostAddress& listenOn() const { return listenOn_; }

    ClassSetupPage* setUp(const Context& context, QuestionSource source);
    // Straight to the lobby, with the last choices. If a class was cut short, it first asks whether to resume that.
    void openLobby(const Context& context, const QuestionSource& source, quint16 port);
    void showReports(const Context& context);

    // The newest that has not ended.
    [[nodiscard]] std::optional<classroom::ClassSummary> unfinished();
    void resume(const Context& context, classroom::ClassId id);
    // If the program was stopped in mid-class, asks whether to go on with it. Returns whether it asked.
    bool offerToResume(const Context& context, std::vector<triada::Prompt::Choice> otherChoices = {});

private:
    [[nodiscard]] classroom::ClassArchive& archive();
    [[nodiscard]] classroom::ClassActions actions(const Context& context);
    void play(const Context& context, const std::shared_ptr<classroom::Classroom>& classroom,
              std::optional<quint16> port);

    QString folder_;
    Clock& clock_;
    store::Database::Report report_;
    QHostAddress listenOn_;
    std::optional<classroom::ClassArchive> archive_;
};

} // namespace triada::trivia
