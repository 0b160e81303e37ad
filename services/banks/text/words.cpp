#include "services/banks/text/words.h"

#include "core/trivia/questions/numbers.h"
#include "core/trivia/text/rich_text.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QStringEncoder>
#include <QStringList>
#include <QVarLengthArray>

#include <algorithm>

namespace triada::banks {

namespace {

bool isControl(QChar character) {
    const char16_t code = character.unicode();
    return (code < u' ' && code != u'\n' && code != u'\t') || code >= 0xFFFE || code == 0xFEFF;
}

QString romanNumeral(qint64 number) {
    constexpr std::pair<int, const char*> numerals[] = {{1000, "M"}, {900, "CM"}, {500, "D"}, {400, "CD"}, {100, "C"},
                                                        {90, "XC"},  {50, "L"},   {40, "XL"}, {10, "X"},   {9, "IX"},
                                                        {5, "V"},    {4, "IV"},   {1, "I"}};
    QString roman;
    for (const auto& [value, letters] : numerals) {
        for (; number >= value; number -= value) {
            roman += letters;
        }
    }
    return roman;
}

} // namespace

QString withoutControls(QString text) {
    if (std::any_of(text.cbegin(), text.cend(), isControl)) {
        static const QRegularExpression terminalColour(R"(\x1B\[[\d;]*+m)");
        text.remove(terminalColour).replace(u'\v', u'\n').removeIf(isControl); // \v is Word's line break.
    }
    return text;
}

std::string coreText(QStringView text) {
    if (text.isEmpty()) {
        return {};
    }
    constexpr char16_t firstSurrogate = 0xD800;
    const auto mayNeedCare = [](QChar next) { return next.unicode() < u' ' || next.unicode() >= firstSurrogate; };
    if (std::ranges::any_of(text, mayNeedCare)) {
        return withoutControls(text.toString()).trimmed().toStdString();
    }
    // Every text of a bank comes this way, so it is spared a QByteArray.
    constexpr qsizetype usualBytes = 1024;
    QStringEncoder encoder(QStringEncoder::Utf8);
    QVarLengthArray<char, usualBytes> utf8(encoder.requiredSpace(text.size()));
    return {utf8.data(), encoder.appendToBuffer(utf8.data(), text.trimmed())};
}

QString plainText(const QString& packed) {
    const auto mayBeMark = [](QChar character) { return character.isNonCharacter(); };
    return std::ranges::any_of(packed, mayBeMark) ? qtText(trivia::plainOf(packed.toStdString())) : packed;
}

QString keyword(QStringView text) {
    constexpr qsizetype longest = 200;
    QString folded =
        plainText(text.trimmed().left(longest).toString()).normalized(QString::NormalizationForm_KD).toLower();
    folded.removeIf([](QChar character) { return character.isMark() || character.category() == QChar::Other_Format; });
    return folded.simplified();
}

QString excerpt(QStringView text, qsizetype longest) {
    const QStringView trimmed = text.trimmed();
    return plainText(trimmed.left(longest).toString()).simplified() +
           (trimmed.size() > longest ? QStringLiteral("…") : QString());
}

QString digestOf(const QString& text, qsizetype digits) {
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(digits));
}

QString listLabel(qint64 number, QChar format) {
    constexpr int letters = 26;
    constexpr int mostRoman = 3999;
    QString label = QString::number(number);
    if (format.toLower() == u'a' && number >= 1 && number <= letters) {
        label = QChar(static_cast<char16_t>(u'A' + number - 1));
    } else if (format.toLower() == u'i' && number >= 1 && number <= mostRoman) {
        label = romanNumeral(number);
    }
    return format.isLower() ? label.toLower() : label;
}

bool isFarTooLong(QStringView text) {
    constexpr qsizetype longestWithMarkup = 1'000'000;
    return text.size() > longestWithMarkup && !text.first(longestWithMarkup).contains(u"data:");
}

std::optional<bool> parseFlag(QStringView text) {
    if (text == u"true") {
        return true;
    }
    static const QStringList yes{"1", "si", "yes", "y", "s", "t", "v", "x", "on"};
    static const QStringList no{"0", "no", "n", "f", "off", ""};
    const QString word = keyword(text);
    return yes.contains(word) || no.contains(word) ? std::optional(yes.contains(word)) : parseTruth(text);
}

std::optional<bool> parseTruth(QStringView text) {
    static const QStringList yes{"true", "verdadero", "verdadera", "cierto"};
    static const QStringList no{"false", "falso", "falsa"};
    const QString word = keyword(text);
    return yes.contains(word) || no.contains(word) ? std::optional(yes.contains(word)) : std::nullopt;
}

std::optional<bool> parseTruthOrInitial(QStringView text) {
    const bool initial = text.size() == 1 && QStringView(u"TVFtvf").contains(text.front());
    return initial ? text.front().toUpper() != u'F' : parseTruth(text);
}

std::optional<int> parseSeconds(QStringView text) {
    bool whole = false;
    if (const int seconds = text.toInt(&whole); whole) {
        return seconds;
    }
    static const QRegularExpression minutes = wholly(R"((\d{1,3}(?:[.,]\d\d?)?) ?min(?:ut[eo])?s?\.?)");
    if (const auto match = minutes.match(keyword(text)); match.hasMatch()) {
        constexpr int secondsInMinute = 60;
        return qRound(match.captured(1).replace(u',', u'.').toDouble() * secondsInMinute);
    }
    static const QRegularExpression unit(R"((?:s|se[cg]s?|seconds?|segundos?)\.?$)");
    const auto number = trivia::parseNumber(keyword(text).remove(unit).toStdString());
    const int seconds = number ? qtText(number->toString()).toInt(&whole) : 0;
    return whole && !trivia::couldBeThousands(coreText(text)) ? std::optional(seconds) : std::nullopt;
}

std::optional<double> parseDecimal(QStringView text) {
    bool isNumber = false;
    const double number = text.toString().replace(u',', u'.').toDouble(&isNumber);
    return isNumber && qIsFinite(number) ? std::optional(number) : std::nullopt;
}

QString decimalText(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QRegularExpression wholly(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

bool matches(const QRegularExpression& expression, const QString& text) {
    return expression.match(text).hasMatch();
}

bool Lines::advance() {
    if (next_ >= text_.size()) {
        return false;
    }
    const qsizetype end = text_.indexOf(u'\n', next_);
    line_ = text_.sliced(next_, (end < 0 ? text_.size() : end) - next_);
    next_ += line_.size() + 1;
    ++number_;
    return true;
}

double Lines::fractionRead() const {
    return static_cast<double>(next_) / static_cast<double>(text_.size() + 1);
}

} // namespace triada::banks
