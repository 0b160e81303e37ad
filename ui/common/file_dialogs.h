#pragma once

#include "services/common/file_kind.h"
#include "services/common/same_file.h"

#include <functional>

class QWidget;

// The system's file dialogs. Each returns at once, and calls back only if a file is picked.
namespace triada {

using FilePicked = std::function<void(const QString& path)>;

// `start` is a folder or a file; empty for the user's documents.
void askFileToOpen(QWidget& parent, const QString& title, const FileKind& kind, const QString& start,
                   const FilePicked& picked);
void askFileToSave(QWidget& parent, const QString& title, const FileKind& kind, const QString& suggestion,
                   const FilePicked& picked);

[[nodiscard]] QString documentsFolder();
// A name for a copy of `source` that no file has yet: beside it, or among the user's documents if it cannot go there.
[[nodiscard]] QString suggestedCopy(const QString& source, const QString& extension);

} // namespace triada
