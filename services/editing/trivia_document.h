#pragma once

#include "services/editing/source_text.h"

#include <QCoreApplication>

namespace triada::trivia {

// A file as it was when last read or written.
struct FileVersion {
    QString path;
    QByteArray digest; // Empty if there is no such file.

    [[nodiscard]] static FileVersion of(const QString& path, const QByteArray& bytes);
};

struct SaveError {
    bool changedOnDisk = false;
    QString cause;
};

using SaveResult = tl::expected<FileVersion, SaveError>;

// What decoding takes from a file, and saving puts back.
struct FileHabits {
    bool byteOrderMark = false;
    bool windowsLineEnds = false;

    [[nodiscard]] static FileHabits of(const QByteArray& bytes);
};

// The text of a Trivia.xml as it was opened. Every save starts from it. It is immutable, so threads may share it.
class TriviaDocument {
    Q_DECLARE_TR_FUNCTIONS(TriviaDocument)

public:
    // The text comes from banks::decodeText, and is well formed. The path is where its linked pictures are found.
    // The passages have been asked for all those that its questions name.
    explicit TriviaDocument(QByteArray utf8, QString path = {}, FileHabits habits = {},
                            banks::Passages passages = banks::Passages({}));

    [[nodiscard]] const editing::SourceText& source() const { return source_; }
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] FileHabits habits() const { return habits_; }
    [[nodiscard]] const std::string& title() const { return title_; }

    // The entry with this draft, and with whatever would still be wrong in its source after saving.
    [[nodiscard]] EntryPtr rewritten(const BankEntry& entry, Draft draft) const;
    // Replaces the file atomically, unless it is in another format, or a digest is given and the file has another.
    [[nodiscard]] SaveResult save(const BankContents& contents, const FileVersion& target) const;
    // As a file at that path, in UTF-8 with \n line ends.
    [[nodiscard]] QByteArray textOf(const BankContents& contents, const QString& path) const;

private:
    [[nodiscard]] editing::SourceText::Attributes rootChanges(const BankContents& contents) const;
    [[nodiscard]] QByteArray encode(QByteArray utf8) const;

    editing::SourceText source_;
    QString path_;
    FileHabits habits_;
    banks::Passages passages_;
    std::string title_;
    int version_ = 1;
};

using DocumentPtr = std::shared_ptr<const TriviaDocument>;

} // namespace triada::trivia
