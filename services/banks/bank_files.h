#pragma once

#include "core/common/cancel.h"
#include "core/trivia/questions/bank.h"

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

    Kind kind = Kind::LeftOut;
    int line = 0; // From 1; a spreadsheet's row; 0 for the whole file.
    QString cause;
};

struct LoadOptions {
    // For a sheet that does not say which choice is right: the choice column that always is, from 0.
    std::optional<int> rightChoice;
};

struct LoadedBank {
    QString path;
    QString format;                   // Its name: "Trivia.xml", "GIFT".
    bool native = false;              // Whether that is Trivia.xml.
    std::shared_ptr<const Bank> bank; // Has at least one question.
    std::vector<BankProblem> problems;

    [[nodiscard]] int leftOutCount() const;
};

struct LoadError {
    QString path;
    int line = 0;
    QString cause;
    std::vector<BankProblem> problems; // Why each question was left out, when none was playable.
};

// The sheet does not say which choice is right. Ask, and load again with LoadOptions::rightChoice.
struct RightChoiceNeeded {
    struct Row {
        QString question;
        QStringList choices; // One for each of the columns.
    };

    QString path;
    QStringList columns;      // The headers of the choice columns.
    std::vector<Row> preview; // The first few rows.
};

struct LoadCancelled {};

using LoadResult = std::variant<LoadCancelled, LoadedBank, LoadError, RightChoiceNeeded>;

// "FILE:LINE: cause", or "FILE: cause" for line 0.
[[nodiscard]] QString located(const QString& path, int line, const QString& cause);

struct ExportFormat {
    QString id; // "trivia", "moodle", "gift" or "csv".
    QString name;
    QString extension; // Without the first dot.
};

// The warnings about what the format could not hold, or why nothing was written.
using ExportResult = tl::expected<QStringList, QString>;

using ProgressReport = std::function<void(int percent)>;

} // namespace triada::trivia
