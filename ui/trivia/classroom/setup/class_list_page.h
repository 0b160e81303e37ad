#pragma once

#include "services/classroom/class_archive.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"

class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace triada::trivia {

// Where a teacher pastes the names of a class, and sees them as the pupils will.
class ClassListPage final : public Page {
    Q_OBJECT

public:
    // With no name it makes a new list.
    ClassListPage(const Context& context, classroom::ClassArchive& archive, QString name);

    void goBack() override;

signals:
    // With no name, the list has been deleted.
    void changed(const QString& name);

private:
    void showNames();
    void save();
    void askToDelete();

    classroom::ClassArchive& archive_;
    QString savedName_;
    QLineEdit* name_;
    QPlainTextEdit* pasted_;
    QListWidget* names_;
    Label* count_ = new Label({}, TextRole::Caption);
    Notice* notice_ = new Notice("listNotice");
};

} // namespace triada::trivia
