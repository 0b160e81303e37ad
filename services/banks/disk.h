#pragma once

#include "services/banks/bank_files.h"

#include <QCoreApplication>

namespace triada::banks {

class DiskBankFiles final : public trivia::BankFiles {
    Q_DECLARE_TR_FUNCTIONS(DiskBankFiles)

public:
    [[nodiscard]] trivia::LoadResult load(const QString& path, const trivia::LoadOptions& options,
                                          const trivia::ProgressReport& progress,
                                          const CancelToken& cancel) const override;
    [[nodiscard]] QStringList namePatterns() const override;
    [[nodiscard]] std::vector<trivia::ExportFormat> exportFormats() const override;
    [[nodiscard]] trivia::ExportResult save(const trivia::Bank& bank, const QString& path,
                                            const QString& formatId) const override;
};

// A whole file within the size limit, or the cause.
[[nodiscard]] tl::expected<QByteArray, QString> readBankBytes(const QString& path);

} // namespace triada::banks
