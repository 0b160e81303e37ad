#pragma once

#include <QRegularExpression>
#include <QString>

#include <optional>
#include <string>

namespace triada::banks {

// Without the control characters that neither XML nor a screen can hold.
[[nodiscard]] QString withoutControls(QString text);
// A file's text as the core keeps it: trimmed, without control characters, and in UTF-8.
[[nodiscard]] std::string coreText(QStringView text);
[[nodiscard]] inline QString qtText(const std::string& text) {
    return QString::fromStdString(text);
}

// The plain form of a packed text (rich_text.h): what is typed, compared or quoted.
[[nodiscard]] QString plainText(const QString& packed);

// In lower case, without accents, and with single spaces: for comparing keywords.
[[nodiscard]] QString keyword(QStringView text);
// Enough of a file's text to find it by, for a message.
[[nodiscard]] QString excerpt(QStringView text, qsizetype longest = 60);
// Hexadecimal digits that stand for a text, in a key or a file's name, and give none of it away.
[[nodiscard]] QString digestOf(const QString& text, qsizetype digits = 16);
// What a list numbers an item with, in the format "1", "a", "A", "i" or "I". Past that format's end it is a number.
[[nodiscard]] QString listLabel(qint64 number, QChar format);

// Whether no markup could account for its length, so that a reader need not study it. An inline picture could.
[[nodiscard]] bool isFarTooLong(QStringView text);

// "true", "1", "sí", "no"…
[[nodiscard]] std::optional<bool> parseFlag(QStringView text);
// Only "true" and "false", in Spanish or English.
[[nodiscard]] std::optional<bool> parseTruth(QStringView text);
// Those, or their initials.
[[nodiscard]] std::optional<bool> parseTruthOrInitial(QStringView text);
// "20", "20.0", "20 s" or "2 min".
[[nodiscard]] std::optional<int> parseSeconds(QStringView text);
// A finite number with a point or a comma for its decimal mark, and the shortest way back, with a point.
[[nodiscard]] std::optional<double> parseDecimal(QStringView text);
[[nodiscard]] QString decimalText(double number);

// An expression that must match a whole text.
[[nodiscard]] QRegularExpression wholly(const QString& pattern);
[[nodiscard]] bool matches(const QRegularExpression& expression, const QString& text);

template <class Replacement>
[[nodiscard]] QString withEachReplaced(const QString& text, const QRegularExpression& pattern,
                                       Replacement replacementOf) {
    QString replaced;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        replaced += text.sliced(done, match.capturedStart() - done) + replacementOf(match);
        done = match.capturedEnd();
    }
    return replaced + text.sliced(done);
}

// Walks the lines of a text without copying it.
class Lines {
public:
    explicit Lines(QStringView text) : text_(text) {}

    // Moves to the next line, if there is one.
    bool advance();
    [[nodiscard]] QStringView text() const { return line_; }
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] double fractionRead() const;

private:
    QStringView text_;
    QStringView line_;
    qsizetype next_ = 0;
    int number_ = 0;
};

} // namespace triada::banks
