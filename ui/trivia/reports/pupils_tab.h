#pragma once

#include "ui/trivia/reports/marks_table.h"
#include "ui/trivia/reports/report_parts.h"

namespace triada::classroom {

// Pupils against questions, and under them the answer that the cursor is on.
class PupilsTab final : public ReportTab {
    Q_OBJECT

public:
    PupilsTab(Classroom& classroom, const ClassReport& report);

    void refresh() override;

private:
    void showCurrent();
    [[nodiscard]] QWidget* makeAnswer(const quiz::PlayerReport& pupil, quiz::QuestionId question);
    [[nodiscard]] std::optional<quiz::TypedAnswer> acceptable(quiz::PlayerId pupil, quiz::QuestionId question) const;

    MarksTable* table_;
    Rebuilt* current_ = new Rebuilt;
};

} // namespace triada::classroom
