#pragma once

#include "core/common/cancel.h"
#include "core/trivia/questions/bank.h"
#include "services/banks/readings.h"

#include <QString>
#include <QStringList>

#include <tl/expected.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace triada::trivia {

// Every message here is translated plain text.
struct BankProblem {
    enum class Kind { LeftOut, Note }; // After a note the question still plays.
    // The causes for which there is a remedy. The settings hold their numbers, so add only at the end.
    enum class Reason { Other, NoRightAnswer, OnlinePicture, BadPicture, SeveralPictures, Media, UnreadPart };

    Kind kind = Kind::LeftOut;
    int line = 0; // From 1; a spreadsheet's row; 0 for the whole file.
    QString cause;
    Reason reason = Reason::Other;
    std::shared_ptr<const Draft> draft; // The question that was left out, as far as it was read. May be null.
    QString part;                       // The sheet, in a workbook that has several.
    int playableBefore = 0;             // How many of the bank's questions come before it.
};

struct LoadOptions {
    // For a sheet that does not say which choice is right: the choice column that always is, from 0.
    std::optional<int> rightChoice;
    std::vector<Instruction> instructions; // Of those that hold for a part, the last counts.
    // The questions that would be left out for these play all the same, without the picture or sound.
    std::vector<BankProblem::Reason> forgiven;
    QByteArray pasted; // If not empty, the text to read. The path is then only its name.
};

inline constexpr BankProblem::Reason forgivableReasons[] = {
    BankProblem::Reason::OnlinePicture, BankProblem::Reason::BadPicture, BankProblem::Reason::SeveralPictures,
    BankProblem::Reason::Media};

struct LoadedBank {
    QString path;
    QString format;                   // Its name: "Trivia.xml", "GIFT".
    std::shared_ptr<const Bank> bank; // Has at least one question.
    std::vector<BankProblem> problems;
    std::vector<FilePart> parts; // Those that could be read in other ways, or that wait for an instruction.

    [[nodiscard]] int leftOutCount() const;
};

struct LoadError {
    QString path;
    int line = 0;
    QString cause;
    std::vector<BankProblem> problems; // Why each question was left out, when none was playable.
    std::vector<FilePart> parts;
};

// Nothing can be read until the user says how. Ask, and load again with an instruction.
struct ReadingNeeded {
    QString path;
    std::vector<FilePart> parts;
};

struct LoadCancelled {};

using LoadResult = std::variant<LoadCancelled, LoadedBank, LoadError, ReadingNeeded>;

// "FILE:LINE: cause", or "FILE: cause" for line 0.
[[nodiscard]] QString located(const QString& path, int line, const QString& cause);

// The warnings about what the format could not hold, or why nothing was written.
using ExportResult = tl::expected<QStringList, QString>;

using ProgressReport = std::function<void(int percent)>;

} // namespace triada::trivia
