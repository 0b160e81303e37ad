#pragma once

#include "ui/common/page.h"
#include "ui/trivia/classroom/setup/class_choices.h"
#include "ui/trivia/classroom/setup/question_checklist.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace triada {
class Segmented;
}

namespace triada::trivia {

// One screen, already filled in, whose button opens the class.
class ClassSetupPage final : public Page {
    Q_OBJECT

public:
    ClassSetupPage(const Context& context, classroom::ClassArchive& archive, QuestionSource source);

    [[nodiscard]] bool acceptsFile(const QString& path) const override;
    void openFile(const QString& path) override { emit fileDropped(path); }

signals:
    void planned(const triada::classroom::ClassPlan& plan);
    void fileDropped(const QString& path);

private:
    [[nodiscard]] QWidget* makeQuestions();
    [[nodiscard]] QWidget* makeRules();
    [[nodiscard]] QWidget* makeClassList();
    [[nodiscard]] QString describeKind() const;
    void showLists();
    void editList(const QString& name);
    void showCount();
    void showChoices();
    void open();

    classroom::ClassArchive& archive_;
    QuestionSource source_;
    ClassChoices choices_;
    QuestionChecklist checklist_;
    QSpinBox* count_;
    Label* outOf_ = new Label({}, TextRole::Muted);
    QPushButton* tickAll_ = makeButton("tickAll", {}, Icon::None, ButtonRole::Quiet);
    Label* hint_ = new Label({}, TextRole::Muted);
    Segmented* pace_ = nullptr;
    QCheckBox* bonus_;
    QComboBox* teams_;
    QComboBox* lists_;
    QPushButton* editList_ = makeIconButton("editList", tr("Edit this class list"), Icon::Edit, ButtonRole::Normal);
    QWidget* listRow_ = nullptr;
    QPushButton* open_ = makeButton("openClass", {}, Icon::Play, ButtonRole::Primary);
};

} // namespace triada::trivia
