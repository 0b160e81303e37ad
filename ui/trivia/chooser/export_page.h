#pragma once

#include "services/banks/formats.h"
#include "services/common/background_job.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"

class QListWidget;

namespace triada::trivia {

// Writes a copy of a bank in a format of the user's choosing, and says what that format could not hold.
class ExportPage : public Page {
    Q_OBJECT

public:
    ExportPage(const Context& context, LoadedBank bank);

    void goBack() override;

private:
    [[nodiscard]] QWidget* makePaperCard();
    void askWhere(const banks::Writer& format);
    void write(const banks::Writer& format, const QString& path);
    void report(const QString& path, const ExportResult& result);

    LoadedBank bank_;
    Notice* outcome_ = new Notice("exportOutcome");
    QListWidget* warnings_;
    BackgroundJob job_{BackgroundJob::AtExit::Finish};
};

} // namespace triada::trivia
