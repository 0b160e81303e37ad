#pragma once

#include "services/classroom/class_archive.h"
#include "services/common/background_job.h"
#include "services/reports/report_files.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"
#include "ui/trivia/reports/class_actions.h"

class QStackedWidget;

namespace triada::classroom {

// One class's results, where the teacher corrects, exports and deletes them.
class ReportPage final : public Page {
    Q_OBJECT

public:
    ReportPage(const Context& context, ClassArchive& archive, ClassId id, ClassActions actions);
    ~ReportPage() override;

signals:
    void classDeleted();

private:
    void addTabs();
    [[nodiscard]] QWidget* makeScalePicker();
    void refresh();
    void playMissed();
    void askForFormat();
    void askForFile(ReportFormat format, const QString& kind);
    void exportTo(const QString& path, ReportFormat format);
    void askToDelete();

    ClassArchive& archive_;
    ClassId id_;
    ClassActions actions_;
    std::shared_ptr<Classroom> classroom_; // Null if the class could not be opened.
    std::optional<ClassReport> report_;
    Label* subtitle_ = new Label({}, TextRole::Muted);
    Notice* notice_ = new Notice("reportNotice");
    QStackedWidget* tabs_ = nullptr;
    BackgroundJob exporting_{BackgroundJob::AtExit::Finish};
};

} // namespace triada::classroom
