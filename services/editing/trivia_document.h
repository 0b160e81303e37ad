#pragma once

#include "services/editing/bank_documents.h"
#include "services/editing/source_text.h"

#include <QCoreApplication>

namespace triada::editing {

// What decoding takes from a file, and saving puts back.
struct FileHabits {
    bool byteOrderMark = false;
    bool windowsLineEnds = false;

    [[nodiscard]] static FileHabits of(const QByteArray& bytes);
};

class TriviaDocument final : public trivia::BankDocument {
    Q_DECLARE_TR_FUNCTIONS(TriviaDocument)

public:
    TriviaDocument(const QByteArray& utf8, std::string title, QString path = {}, FileHabits habits = {});

    [[nodiscard]] std::size_t questionCount() const { return source_.questionCount(); }

    [[nodiscard]] QStringList sourceFaults(const trivia::Draft& draft,
                                           const trivia::Provenance& provenance) const override;
    [[nodiscard]] trivia::SaveResult save(const trivia::BankContents& contents,
                                          const trivia::FileVersion& target) const override;

private:
    [[nodiscard]] QByteArray textOf(const trivia::BankContents& contents, const QString& path) const;
    [[nodiscard]] QByteArray encode(QByteArray utf8) const;

    SourceText source_;
    QString path_;
    FileHabits habits_;
};

[[nodiscard]] QByteArray digestOfBytes(const QByteArray& bytes);

} // namespace triada::editing
