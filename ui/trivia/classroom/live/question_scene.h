#pragma once

#include "services/classroom/classroom.h"
#include "ui/common/context.h"
#include "ui/common/countdown_ring.h"

#include <QWidget>

namespace triada::trivia {

class Headline;
class SlideView;

// The question that everyone is at, under its countdown and how many have answered; then its reveal.
class QuestionScene final : public QWidget {
    Q_OBJECT

public:
    QuestionScene(const Context& context, const classroom::Classroom& classroom);

    void refresh();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void arrange();
    [[nodiscard]] QString status(quiz::QuestionId question) const;

    const classroom::Classroom& classroom_;
    Headline* number_;
    CountdownRing* ring_;
    Headline* status_;
    SlideView* slide_;
};

} // namespace triada::trivia
