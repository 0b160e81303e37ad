#include "services/banks/sheets/cell_text.h"

#include "core/trivia/questions/numbers.h"
#include "services/banks/text/html.h"
#include "services/banks/text/words.h"

#include <QDate>
#include <QTime>

#include <cmath>

namespace triada::banks {

namespace {

QString shortestSpelling(double value) {
    constexpr int spreadsheetPrecision = 15;
    const QString rounded = QString::number(value, 'g', spreadsheetPrecision);
    const auto exact = rounded.contains(u'e') ? trivia::parseNumber(rounded.toStdString()) : std::nullopt;
    return exact ? qtText(exact->toString()) : rounded;
}

// What was typed stays whole, but the endless decimals of a calculation are cut where the cell cuts them.
QString roundedSpelling(double value, std::optional<int> decimals) {
    constexpr int mostTypedDecimals = 9;
    const QString whole = shortestSpelling(value);
    const double rounded = QString::number(value, 'f', decimals.value_or(0)).toDouble();
    const bool calculated = whole.section(u'.', 1).size() > mostTypedDecimals;
    return decimals && calculated && rounded != 0 ? shortestSpelling(rounded) : whole;
}

// "1/3" or "1 3/4", if the value is exactly such a fraction.
QString fractionText(double value, bool mixed) {
    constexpr int largestDenominator = 1000;
    constexpr double slack = 1e-9;
    const double wholePart = mixed ? std::trunc(std::abs(value)) : 0;
    const QString lead = (value < 0 ? "-" : "") + (wholePart > 0 ? shortestSpelling(wholePart) + u' ' : QString());
    for (int denominator = 2; denominator <= largestDenominator && value != std::trunc(value); ++denominator) {
        const double numerator = (std::abs(value) - wholePart) * denominator;
        if (numerator > slack && std::abs(numerator - std::round(numerator)) < slack) {
            return lead + shortestSpelling(std::round(numerator)) + u'/' + QString::number(denominator);
        }
    }
    return shortestSpelling(value);
}

QString dateText(double days, bool countsFrom1904) {
    // Spreadsheets count a 29 February 1900 that never was.
    constexpr int phantomLeapDay = 60;
    const QDate start = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < phantomLeapDay ? 31 : 30);
    return start.addDays(static_cast<qint64>(days)).toString(Qt::ISODate);
}

QString timeText(double days) {
    constexpr int secondsInDay = 24 * 60 * 60;
    const QTime time = QTime(0, 0).addSecs(qRound((days - std::floor(days)) * secondsInDay));
    return time.toString(time.second() == 0 ? u"H:mm" : u"H:mm:ss");
}

// What XML cannot hold is written like _x000D_.
QString unescapedCell(const QString& text) {
    if (!text.contains(u"_x")) {
        return text;
    }
    static const QRegularExpression escape("_x([[:xdigit:]]{4})_");
    QString plain;
    qsizetype copied = 0;
    for (const auto& match : escape.globalMatch(text)) {
        plain += text.sliced(copied, match.capturedStart() - copied) + QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return plain + text.sliced(copied);
}

} // namespace

NumberFormat numberFormat(int id, const QString& code) {
    using Kind = NumberFormat::Kind;
    static const QHash<int, QString> builtIn{{1, "0"},      {2, "0.00"},   {3, "0"},      {4, "0.00"}, {9, "0%"},
                                             {10, "0.00%"}, {12, "# ?/?"}, {13, "# ?/?"}, {14, "d"},   {15, "d"},
                                             {16, "d"},     {17, "y"},     {18, "h"},     {19, "h"},   {20, "h"},
                                             {21, "h"},     {22, "dh"},    {45, "s"},     {46, "s"},   {47, "s"}};
    static const QRegularExpression literals(R"("[^"]*+"|\[[^\[\]]*+\]|[\\_*].|general|standard|estándar)");
    static const QRegularExpression zeros = wholly("0{2,20}");
    static const QRegularExpression fraction(R"(([#0] *)?\?++/)");
    static const QRegularExpression fixed(R"(^[^.e]*0(?:\.([0#]++))?+[^.e]*$)");
    const QString marks = (code.isEmpty() ? builtIn.value(id) : code).toLower().remove(literals);
    const bool date = marks.contains(u'd') || marks.contains(u'y');
    if (marks.contains(u'h') || marks.contains(u's')) {
        return {date ? Kind::DateTime : Kind::Time};
    }
    if (date) {
        return {Kind::Date};
    }
    if (const auto parts = fraction.match(marks); parts.hasMatch()) {
        return {parts.capturedLength(1) > 0 ? Kind::MixedFraction : Kind::Fraction};
    }
    const auto shown = fixed.match(marks);
    return {marks.contains(u'%') ? Kind::Percent : Kind::General,
            matches(zeros, marks) ? static_cast<int>(marks.size()) : 0,
            shown.hasMatch() ? std::optional(static_cast<int>(shown.capturedLength(1))) : std::nullopt};
}

QString numberText(const QString& stored, NumberFormat format, bool countsFrom1904) {
    using Kind = NumberFormat::Kind;
    constexpr double lastDay = 2'958'465; // 31 December 9999.
    bool valid = false;
    const double value = stored.toDouble(&valid);
    if (!valid) {
        return stored;
    }
    if (format.kind == Kind::Percent) {
        return roundedSpelling(value * 100, format.decimals) + u'%';
    }
    if (format.kind == Kind::Fraction || format.kind == Kind::MixedFraction) {
        return fractionText(value, format.kind == Kind::MixedFraction);
    }
    if (format.kind == Kind::General || !(value >= 0 && value <= lastDay)) {
        return roundedSpelling(value, format.decimals).rightJustified(value >= 0 ? format.digits : 0, u'0');
    }
    if (format.kind == Kind::DateTime && value != std::floor(value)) {
        return dateText(value, countsFrom1904) + u' ' + timeText(value);
    }
    return format.kind == Kind::Time ? timeText(value) : dateText(value, countsFrom1904);
}

QString stringText(const XmlElement& item) {
    constexpr qsizetype longestCell = 32'767; // Excel's own limit, and far beyond that of a question's text.
    QString text = item.child(u"t").text;
    for (const XmlElement& run : item.children) {
        if (!run.is(u"r")) {
            continue;
        }
        const QString& piece = run.child(u"t").text;
        const QStringView shift = run.child(u"rPr").child(u"vertAlign").attribute(u"val");
        if (shift == u"superscript" || shift == u"subscript") {
            text += shift == u"superscript" ? superscript(piece.trimmed()) : subscript(piece.trimmed());
            text += piece.endsWith(u' ') ? u" " : u"";
        } else {
            text += piece;
        }
    }
    return withoutControls(unescapedCell(text.left(longestCell))).trimmed();
}

} // namespace triada::banks
