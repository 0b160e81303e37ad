#pragma once

#include "services/classroom/classroom.h"
#include "ui/common/context.h"

#include <QWidget>

namespace triada::trivia {

class Headline;
class PupilBoard;
class Scroller;

// At each pupil's own pace: how far along everyone is, and nothing of how well.
class ProgressScene final : public QWidget {
    Q_OBJECT

public:
    ProgressScene(const Context& context, const classroom::Classroom& classroom);

    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const classroom::Classroom& classroom_;
    Headline* finished_;
    PupilBoard* board_;
    Scroller* boardArea_;
};

} // namespace triada::trivia
