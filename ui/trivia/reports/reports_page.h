#pragma once

#include "services/classroom/class_archive.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"
#include "ui/trivia/reports/class_actions.h"

namespace triada::classroom {

class Rebuilt;

// The stored classes, newest first.
class ReportsPage final : public Page {
    Q_OBJECT

public:
    ReportsPage(const Context& context, ClassArchive& archive, ClassActions actions);

    void setCovered(bool covered) override;

private:
    static constexpr int classesAtATime = 25;

    void listClasses();
    [[nodiscard]] QWidget* makeEntry(const ClassSummary& summary);
    void openReport(ClassId id);

    ClassArchive& archive_;
    ClassActions actions_;
    Notice* notice_ = new Notice("reportsNotice");
    Rebuilt* list_;
    int shown_ = classesAtATime;
};

} // namespace triada::classroom
