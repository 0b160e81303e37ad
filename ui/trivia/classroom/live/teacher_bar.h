#pragma once

#include "services/classroom/classroom.h"
#include "ui/common/controls.h"

namespace triada::trivia {

// The teacher's buttons, under the projector's picture. Only those that apply at the moment show. Those that are one
// command to the quiz give it themselves.
class TeacherBar final : public QWidget {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds addedTime{15};

    explicit TeacherBar(classroom::Classroom& classroom);

    void refresh(bool lobbyShows, bool hasTypedAnswers);

    [[nodiscard]] QPushButton& pupils() const { return *pupils_; }
    [[nodiscard]] QPushButton& typedAnswers() const { return *typed_; }
    [[nodiscard]] QPushButton& next() const { return *next_; }

signals:
    void commanded();

private:
    [[nodiscard]] QString nextText() const;

    classroom::Classroom& classroom_;
    QPushButton* pupils_ = makeButton("pupils", tr("Pupils"), Icon::People);
    QPushButton* lock_ = makeButton("lock", tr("Lock the door"), Icon::Lock);
    QPushButton* pause_ = makeButton("pause", tr("Pause"), Icon::Pause);
    QPushButton* addTime_ = makeButton("addTime", tr("+%1 s").arg(addedTime.count()), Icon::Clock);
    QPushButton* skip_ = makeButton("skip", tr("Skip"), Icon::StepForward);
    QPushButton* void_ = makeButton("void", tr("Void"), Icon::Cross);
    QPushButton* typed_ = makeButton("typedAnswers", tr("Accept answers"), Icon::Check);
    QPushButton* next_ = makeButton("next", {}, Icon::Play, ButtonRole::Primary);
};

} // namespace triada::trivia
