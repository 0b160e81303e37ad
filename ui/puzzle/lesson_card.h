#pragma once

#include "ui/common/controls.h"
#include "ui/puzzle/tile_painter.h"
#include "ui/puzzle/trick_diagram.h"

namespace triada::puzzle {

// A lesson's task in words, with a diagram of its trick.
class LessonCard : public Card {
    Q_OBJECT

public:
    LessonCard(int firstNumber, Arrows arrows);

    // The lesson must have a task left.
    void present(const Lesson& lesson);
    void setDiagramHeight(int height) { diagram_->setFixedHeight(height); }

    // For someone who sees no marks: the task, where its tiles have to go, and how.
    [[nodiscard]] const QString& spoken() const { return spoken_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Words {
        QString task;
        QString how;
    };

    [[nodiscard]] static QString stageOf(const Task& task, Size size);
    [[nodiscard]] static Words wordsFor(const Task& task, const QStringList& labels);

    int firstNumber_;
    Label* stage_ = new Label({}, TextRole::Caption);
    Label* count_ = new Label({}, TextRole::Caption);
    Label* task_ = new Label({}, TextRole::Strong);
    TrickDiagram* diagram_;
    Label* how_ = new Label;
    QString spoken_;
};

} // namespace triada::puzzle
