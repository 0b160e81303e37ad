#include "app/cli/common/invocation.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace triada::cli {
namespace {

// Put before an operand, it hides the hyphen that would make it an option. No real argument holds it.
constexpr QChar operandShield = QChar::Null;

// "-7" is an operand, not the option 7, even without "--" before it. After an option that takes a value it is that.
QStringList withNegativeOperandsShielded(QStringList arguments, QCommandLineParser& parser) {
    static const QRegularExpression negativeNumber("^-[.,]?\\d");
    for (qsizetype index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
        const QString before = arguments.value(index - 1);
        if (negativeNumber.match(arguments[index]).hasMatch() &&
            (!before.startsWith("--") || parser.parse({"", before}))) {
            arguments[index].prepend(operandShield);
        }
    }
    return arguments;
}

} // namespace

QString printable(QString text) {
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        const bool overridesDirection = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (character.category() == QChar::Other_Control || overridesDirection) {
            character = character.isSpace() ? QChar(QChar::Space) : QChar(QChar::ReplacementCharacter);
        }
    }
    return text;
}

Invocation::Invocation(QString form, const QString& description, QStringList arguments, Console console)
    : form_(std::move(form)), arguments_(std::move(arguments)), console_(console) {
    parser_.setApplicationDescription(description);
}

void Invocation::addOperand(const QString& name, const QString& description) {
    operandNames_ << name;
    parser_.addPositionalArgument(name, description);
}

void Invocation::addRepeatedOperand(const QString& name, const QString& description) {
    operandNames_ << name;
    parser_.addPositionalArgument(name, description, name + "…");
    lastRepeats_ = true;
}

QStringList Invocation::operands() const {
    QStringList given = parser_.positionalArguments();
    return given.replaceInStrings(QString(operandShield), QString());
}

std::optional<ExitCode> Invocation::parse() {
    parser_.addOptions({
        {"lang", tr("The language: es or en."), "es|en"},
        {"seed", tr("A whole number that makes everything random repeat."), "N"},
        {{"h", "help"}, tr("Shows this help.")},
        {"version", tr("Shows the version.")},
    });
    if (!parser_.parse(QStringList{form_} + withNegativeOperandsShielded(arguments_, parser_))) {
        return badUsage(parser_.errorText());
    }
    if (parser_.isSet("help")) {
        console_.out << help();
        return ExitCode::Done;
    }
    if (parser_.isSet("version")) {
        console_.out << "triada " << QCoreApplication::applicationVersion() << '\n';
        return ExitCode::Done;
    }
    if (const auto exit = readCommonOptions()) {
        return exit;
    }
    return checkOperands();
}

std::optional<ExitCode> Invocation::readCommonOptions() {
    if (const QString language = parser_.value("lang"); parser_.isSet("lang") && language != "es" && language != "en") {
        return badUsage(tr("--lang takes es or en, not “%1”.").arg(language));
    }
    bool isNumber = true;
    seed_ =
        parser_.isSet("seed") ? parser_.value("seed").toULongLong(&isNumber) : QRandomGenerator::system()->generate64();
    if (!isNumber) {
        return badUsage(tr("--seed takes a whole number from 0, not “%1”.").arg(parser_.value("seed")));
    }
    return std::nullopt;
}

std::optional<ExitCode> Invocation::checkOperands() {
    const QStringList given = operands();
    if (given.size() < operandNames_.size() && (waiver_.isEmpty() || !parser_.isSet(waiver_))) {
        return badUsage(tr("%1 is missing.").arg(operandNames_[given.size()]));
    }
    if (given.size() > operandNames_.size() && !lastRepeats_) {
        return badUsage(tr("“%1” was not expected.").arg(given[operandNames_.size()]));
    }
    return std::nullopt;
}

std::optional<int> Invocation::integer(const QString& option, int low, int high, int fallback) {
    if (!parser_.isSet(option)) {
        return fallback;
    }
    bool isNumber = false;
    const int value = parser_.value(option).toInt(&isNumber);
    if (!isNumber || value < low || value > high) {
        badUsage(tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                     .arg(option, QString::number(low), QString::number(high), parser_.value(option)));
        return std::nullopt;
    }
    return value;
}

ExitCode Invocation::badUsage(const QString& message) {
    badInput(tr("%1 See “%2 --help”.").arg(message, form_));
    return ExitCode::BadUsage;
}

ExitCode Invocation::badInput(const QString& message) {
    console_.out.flush();
    console_.err << "triada: " << printable(message) << Qt::endl;
    return ExitCode::BadInput;
}

QString Invocation::help() const {
    // Qt's first line names the program file and knows nothing of commands.
    const QString usage = tr("Usage: %1 [options] %2").arg(form_, operandNames_.join(' ')).trimmed();
    return usage + '\n' + parser_.helpText().section('\n', 1);
}

} // namespace triada::cli
