#pragma once

#include "services/editing/disk_bank_documents.h"
#include "ui/trivia/editor/edited_bank.h"

#include <QTemporaryDir>

namespace triada::editing {

// A file in a folder of its own, opened for editing.
class OpenFile {
public:
    explicit OpenFile(const QByteArray& bytes, const QString& name = "bank.xml");

    void reopen();
    void edit(int index, const std::function<void(trivia::Draft&)>& change);
    [[nodiscard]] trivia::SaveResult saveAs(const QString& target);
    // The file's bytes after saving, or the cause of a failure.
    [[nodiscard]] QByteArray saved();

    QTemporaryDir folder;
    QString path;
    trivia::OpenedBank opened;
    trivia::EditedBank bank;
};

[[nodiscard]] trivia::OpenResult openForEditing(const QString& path);

} // namespace triada::editing
