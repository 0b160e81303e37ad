#pragma once

#include "services/banks/bank_files.h"
#include "services/editing/bank_entry.h"

#include <QByteArray>

// What the editor needs of the disk. Every call blocks, may be made from any thread, and changes no object.
namespace triada::trivia {

// A file as it was when last read or written.
struct FileVersion {
    QString path;
    QByteArray digest; // Empty if there is no such file.
};

struct SaveError {
    bool changedOnDisk = false;
    QString cause;
};

using SaveResult = tl::expected<FileVersion, SaveError>;

// The text of a Trivia.xml as it was opened. Every save starts from it.
class BankDocument {
public:
    virtual ~BankDocument() = default;

    // What would still be wrong in the question's source after saving it with this draft.
    [[nodiscard]] virtual QStringList sourceFaults(const Draft& draft, const Provenance& provenance) const = 0;
    // Replaces the file atomically, unless it is in another format, or a digest is given and the file has another.
    [[nodiscard]] virtual SaveResult save(const BankContents& contents, const FileVersion& target) const = 0;
};

// Why a file can only be saved as a copy.
enum class Protection { None, Imported, ReadOnly, GuessedEncoding };

struct OpenedBank {
    std::shared_ptr<const BankDocument> document;
    BankContents contents;
    FileVersion file; // Empty for a new bank.
    Protection protection = Protection::None;
    QString format;
    std::vector<BankProblem> leftOut; // Only an import leaves questions out.
};

using OpenResult = std::variant<LoadCancelled, OpenedBank, LoadError, RightChoiceNeeded>;

class BankDocuments {
public:
    virtual ~BankDocuments() = default;

    [[nodiscard]] virtual OpenedBank create(const QString& languageCode) const = 0;
    [[nodiscard]] virtual OpenResult open(const QString& path, const LoadOptions& options,
                                          const ProgressReport& progress, const CancelToken& cancel) const = 0;
    [[nodiscard]] virtual QStringList namePatterns() const = 0;
    [[nodiscard]] virtual QByteArray digestOf(const QString& path) const = 0;
    // Scaled down if need be; or the cause.
    [[nodiscard]] virtual tl::expected<Picture, QString> loadPicture(const QString& path) const = 0;
};

} // namespace triada::trivia
