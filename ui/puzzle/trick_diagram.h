#pragma once

#include "core/puzzle/lesson.h"
#include "ui/puzzle/hint.h"

#include <QWidget>

namespace triada::puzzle {

// A strip of small boards that shows a task's trick from start to end, with a frame round the one to aim for.
class TrickDiagram : public QWidget {
    Q_OBJECT

public:
    explicit TrickDiagram(Arrows arrows);

    // `labels` are those of the task's group.
    void present(const Task& task, const QStringList& labels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Arrows arrows_;
    Task::Kind kind_ = Task::Kind::Place;
    bool onItsSide_ = false;
    QStringList labels_;
};

} // namespace triada::puzzle
