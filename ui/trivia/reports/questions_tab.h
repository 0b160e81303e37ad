#pragma once

#include "ui/trivia/reports/report_parts.h"

#include <QListWidget>

namespace triada::classroom {

// The list of questions, and beside it how the answers to one of them were spread.
class QuestionsTab final : public ReportTab {
    Q_OBJECT

public:
    QuestionsTab(Classroom& classroom, const ClassReport& report);

    void refresh() override;

private:
    void showCurrent();
    void addSpread(Card& card, quiz::QuestionId question, const quiz::Tally& tally) const;
    void addTyped(Card& card, quiz::QuestionId question, const quiz::Tally& tally);
    [[nodiscard]] QPushButton* makeVoidButton(const quiz::QuestionReport& question);

    QListWidget* list_ = new QListWidget;
    Rebuilt* current_ = new Rebuilt;
};

} // namespace triada::classroom
