#pragma once

#include "ui/trivia/reports/report_parts.h"

namespace triada::classroom {

// What a teacher wants to know first, and the corrections that are most likely to be wanted.
class SummaryTab final : public ReportTab {
    Q_OBJECT

public:
    SummaryTab(Classroom& classroom, const ClassReport& report);

    void refresh() override;

signals:
    void replayRequested();

private:
    [[nodiscard]] QWidget* makeFigures() const;
    [[nodiscard]] QWidget* makeHardest();
    [[nodiscard]] QWidget* makeNeedHelp() const;
    // These are null if they would be empty.
    [[nodiscard]] QWidget* makeNearMisses();
    [[nodiscard]] QWidget* makeLatecomers();
    [[nodiscard]] QWidget* makeAbsent() const;

    Rebuilt* content_ = new Rebuilt;
};

} // namespace triada::classroom
