#pragma once

#include "services/banks/bank_files.h"

// The question files on disk. These calls block, and may be made from any thread: screens use a BackgroundJob.
namespace triada::banks {

struct Writer;

// The format is told by content. The progress report may be null.
[[nodiscard]] trivia::LoadResult loadBank(const QString& path, const trivia::LoadOptions& options = {},
                                          const trivia::ProgressReport& progress = {}, const CancelToken& cancel = {});

// For a file dialog: "*.xml", "*.gift"…
[[nodiscard]] QStringList bankNamePatterns();
// Replaces the file atomically, and only with one that reads back with no question left out.
[[nodiscard]] trivia::ExportResult saveBank(const trivia::Bank& bank, const QString& path, const Writer& writer);

// A whole file within the size limit, or the text pasted in its place, or the cause.
[[nodiscard]] tl::expected<QByteArray, QString> readBankBytes(const QString& path, const QByteArray& pasted = {});

} // namespace triada::banks
