#pragma once

#include "services/editing/bank_documents.h"

namespace triada::editing {

class DiskBankDocuments : public trivia::BankDocuments {
public:
    [[nodiscard]] trivia::OpenedBank create(const QString& languageCode) const override;
    [[nodiscard]] trivia::OpenResult open(const QString& path, const trivia::LoadOptions& options,
                                          const trivia::ProgressReport& progress,
                                          const CancelToken& cancel) const override;
    [[nodiscard]] QStringList namePatterns() const override;
    [[nodiscard]] QByteArray digestOf(const QString& path) const override;
    [[nodiscard]] tl::expected<trivia::Picture, QString> loadPicture(const QString& path) const override;
};

} // namespace triada::editing
