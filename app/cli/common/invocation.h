#pragma once

#include "core/common/random.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QTextStream>

#include <optional>

namespace triada::cli {

enum class ExitCode { Done = 0, BadInput = 1, BadUsage = 2 };

// UTF-8 in any locale. Results go to `out`; warnings, prompts and progress go to `err`.
struct Console {
    QTextStream& in;
    QTextStream& out;
    QTextStream& err;
};

// Users' text, with the control characters that a terminal would obey made harmless. Line breaks become spaces.
[[nodiscard]] QString printable(QString text);

// One run of the program or of a command: its arguments, its streams, and the options that every form takes.
class Invocation {
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    // `form` is what the user typed to get here ("triada bank check"), and `arguments` is all that is left.
    Invocation(QString form, const QString& description, QStringList arguments, Console console);

    // Declare options here before parse(), and read them after it.
    [[nodiscard]] QCommandLineParser& parser() { return parser_; }
    // A required argument, such as FILE.
    void addOperand(const QString& name, const QString& description);
    // The last, which may be given several times.
    void addRepeatedOperand(const QString& name, const QString& description);
    // With that option, the operands may be left out.
    void waiveOperandsWith(const QString& option) { waiver_ = option; }

    // Answers --help and --version and reports bad usage. An exit code means that there is nothing more to do.
    [[nodiscard]] std::optional<ExitCode> parse();

    [[nodiscard]] QStringList operands() const;
    [[nodiscard]] QString operand(int index) const { return operands().at(index); }
    // An option's whole number, or `fallback` if it is absent. Out of range, reports bad usage and gives nothing.
    [[nodiscard]] std::optional<int> integer(const QString& option, int low, int high, int fallback);
    [[nodiscard]] Seed seed() const { return seed_; } // --seed, or a fresh one.
    [[nodiscard]] const Console& console() const { return console_; }

    // Each prints one line to standard error.
    ExitCode badUsage(const QString& message);
    ExitCode badInput(const QString& message);

private:
    [[nodiscard]] std::optional<ExitCode> readCommonOptions();
    [[nodiscard]] std::optional<ExitCode> checkOperands();
    [[nodiscard]] QString help() const;

    QString form_;
    QStringList arguments_;
    QStringList operandNames_;
    bool lastRepeats_ = false;
    QString waiver_;
    Console console_;
    QCommandLineParser parser_;
    Seed seed_ = 0;
};

} // namespace triada::cli
