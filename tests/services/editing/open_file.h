#pragma once

#include "services/editing/draft_changes.h"
#include "services/editing/edited_bank.h"
#include "services/editing/opening.h"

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

} // namespace triada::editing
