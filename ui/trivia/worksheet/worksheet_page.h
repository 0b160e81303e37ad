#pragma once

#include "core/trivia/questions/bank.h"
#include "services/common/background_job.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"

class QLineEdit;
class QSpinBox;

namespace triada::trivia {

// Saves questions as a PDF to print, in as many versions as the teacher wants.
class WorksheetPage : public Page {
    Q_OBJECT

public:
    // The bank has at least one question. `path` is its file, if it has one: the PDF is proposed beside it.
    WorksheetPage(const Context& context, std::shared_ptr<const Bank> bank, QString path);

private:
    void askWhere();
    void save(const QString& pdfPath);

    std::shared_ptr<const Bank> bank_;
    QString path_;
    QString saved_;
    QLineEdit* title_;
    QSpinBox* questions_;
    QSpinBox* versions_;
    QPushButton* open_;
    Notice* outcome_ = new Notice("worksheetOutcome");
    BackgroundJob job_;
};

} // namespace triada::trivia
