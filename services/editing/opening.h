#pragma once

#include "services/banks/import.h"
#include "services/editing/trivia_document.h"

// Banks for the editor. Unlike a reading for play, these keep the faulty questions. The calls block.
namespace triada::trivia {

// Why a file can only be saved as a copy.
enum class Protection { None, Imported, ReadOnly, GuessedEncoding };

// Where the editor's questions came from, or were last saved.
struct BankOrigin {
    FileVersion file; // Empty for a new bank.
    Protection protection = Protection::None;
    QString format; // Of an import.
};

struct OpenedBank {
    DocumentPtr document;
    BankContents contents;
    BankOrigin origin;
    std::vector<BankProblem> leftOut; // Those of an import of which nothing could be read.
};

using OpenResult = std::variant<LoadCancelled, OpenedBank, LoadError, ReadingNeeded>;

[[nodiscard]] OpenedBank newBank(const QString& languageCode);
[[nodiscard]] OpenResult openForEditing(const banks::ImportRequest& request);
// A Trivia.xml with these questions, which have no source.
[[nodiscard]] QByteArray textOfQuestions(const BankContents& contents, const QString& languageCode);
// Nothing, unless the text is a Trivia.xml whose own questions can be edited.
[[nodiscard]] std::optional<OpenedBank> openText(const QByteArray& utf8, FileHabits habits,
                                                 const banks::ImportRequest& request);

} // namespace triada::trivia
