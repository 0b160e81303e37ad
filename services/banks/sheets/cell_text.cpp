#include "services/banks/sheets/cell_text.h"

#include "core/trivia/questions/numbers.h"
#include "core/trivia/text/scripts.h"
#include "services/banks/sheets/package.h"
#include "services/banks/text/words.h"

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
QString fractionText(double value, bool mixed, int fixedDenominator) {
    constexpr int largestDenominator = 1000;
    constexpr double slack = 1e-9;
    const double wholePart = mixed ? std::trunc(std::abs(value)) : 0;
    const QString lead = (value < 0 ? "-" : "") + (wholePart > 0 ? shortestSpelling(wholePart) + u' ' : QString());
    for (int denominator = std::max(2, fixedDenominator);
         denominator <= largestDenominator && value != std::trunc(value); ++denominator) {
        const double numerator = (std::abs(value) - wholePart) * denominator;
        if (numerator > slack && std::abs(numerator - std::round(numerator)) < slack) {
            return lead + shortestSpelling(std::round(numerator)) + u'/' + QString::number(denominator);
        }
    }
    return shortestSpelling(value);
}

// What XML cannot hold is written like _x000D_.
QString unescapedCell(const QString& text) {
    if (!text.contains(u"_x")) {
        return text;
    }
    static const QRegularExpression escape("_x([[:xdigit:]]{4})_");
    return withEachReplaced(text, escape, [](const QRegularExpressionMatch& match) {
        return QChar(match.captured(1).toUShort(nullptr, 16));
    });
}

} // namespace

NumberFormat numberFormat(int id, const QString& code) {
    using Kind = NumberFormat::Kind;
    constexpr int localDate = 14;
    constexpr int localDateAndTime = 22;
    static const QHash<int, QString> builtIn{{1, "0"},
                                             {2, "0.00"},
                                             {3, "0"},
                                             {4, "0.00"},
                                             {9, "0%"},
                                             {10, "0.00%"},
                                             {12, "# ?/?"},
                                             {13, "# ?/?"},
                                             {15, "d-mmm-yy"},
                                             {16, "d-mmm"},
                                             {17, "mmm-yy"},
                                             {18, "h:mm AM/PM"},
                                             {19, "h:mm:ss AM/PM"},
                                             {20, "h:mm"},
                                             {21, "h:mm:ss"},
                                             {45, "mm:ss"},
                                             {46, "[h]:mm:ss"},
                                             {47, "mm:ss.0"}};
    static const QRegularExpression literals(R"("[^"]*+"|\[[^\[\]]*+\]|[\\_*].|general|standard|estándar)");
    static const QRegularExpression zeros = wholly("0{2,20}");
    static const QRegularExpression fraction(R"(([#0] *)?\?++/(\d{1,3})?)");
    static const QRegularExpression fixed(R"(^[^.e]*0(?:\.([0#]++))?+[^.e]*$)");
    if (code.isEmpty() && (id == localDate || id == localDateAndTime)) {
        // Each computer shows these in its own way.
        const QLocale locale = QLocale().language() == QLocale::system().language() ? QLocale::system() : QLocale();
        const QString date = locale.dateFormat(QLocale::ShortFormat).startsWith(u'M') ? "m/d/yyyy" : "dd/mm/yyyy";
        return {.kind = Kind::LocalDate, .date = DateFormat(date + (id == localDate ? "" : " h:mm"))};
    }
    QString marks = code.isEmpty() ? builtIn.value(id) : code;
    if (DateFormat date(marks); date.exists()) {
        return {.kind = Kind::Date, .date = std::move(date)};
    }
    marks = marks.toLower().remove(literals);
    if (const auto parts = fraction.match(marks); parts.hasMatch()) {
        return {.kind = parts.capturedLength(1) > 0 ? Kind::MixedFraction : Kind::Fraction,
                .denominator = parts.captured(2).toInt()};
    }
    const auto shown = fixed.match(marks);
    return {marks.contains(u'%') ? Kind::Percent : Kind::General,
            matches(zeros, marks) ? static_cast<int>(marks.size()) : 0,
            shown.hasMatch() ? std::optional(static_cast<int>(shown.capturedLength(1))) : std::nullopt};
}

QString numberText(double value, const NumberFormat& format) {
    using Kind = NumberFormat::Kind;
    if (format.kind == Kind::Percent) {
        return roundedSpelling(value * 100, format.decimals) + u'%';
    }
    if (format.kind == Kind::Fraction || format.kind == Kind::MixedFraction) {
        return fractionText(value, format.kind == Kind::MixedFraction, format.denominator);
    }
    return roundedSpelling(value, format.decimals).rightJustified(value >= 0 ? format.digits : 0, u'0');
}

void putMoment(Row& row, int column, const Moment& moment, const NumberFormat& format) {
    static const DateFormat unformatted(u"yyyy h");
    const QString standard = (format.date.exists() ? format.date : unformatted).standard(moment);
    const QString shown = format.date.exists() ? format.date.shown(moment) : standard;
    if (format.kind == NumberFormat::Kind::LocalDate) {
        putMoment(row, column, shown, shown);
        row.put(column, standard); // It reads the same on every computer.
        row.remarks += {column, CellRemark::Kind::Spelling, shown};
    } else {
        putMoment(row, column, shown, standard);
    }
}

void putMoment(Row& row, int column, const QString& shown, const QString& standard) {
    static const QRegularExpression dayAndMonth = wholly(R"(\d\d?[-/](?:\p{L}{3,4}\.?|\d\d?)|\p{L}{3,4}\.?-\d\d)");
    static const QRegularExpression leadingZero(R"((?<![\d:.])0(?=\d[/.]))");
    row.put(column, shown);
    if (column >= maxColumns) {
        return;
    }
    if (matches(dayAndMonth, shown)) {
        row.remarks += {column, CellRemark::Kind::DayAndMonth};
    }
    for (const QString& other : {standard, QString(shown).remove(leadingZero)}) {
        if (!other.isEmpty() && other != shown) {
            row.remarks += {column, CellRemark::Kind::Spelling, other};
        }
    }
}

QString scriptText(const QString& text, trivia::Script script) {
    if (script == trivia::Script::Baseline) {
        return text;
    }
    return qtText(inPlainScript(text.trimmed().toStdString(), script)) + (text.endsWith(u' ') ? " " : "");
}

QString stringText(const XmlElement& item) {
    QString text = item.child(u"t").text;
    for (const XmlElement& run : item.children) {
        if (run.is(u"r")) {
            text += scriptText(run.child(u"t").text, scriptAt(run.child(u"rPr").child(u"vertAlign").attribute(u"val")));
        }
    }
    return stringText(text);
}

QString stringText(const QString& escaped) {
    constexpr qsizetype longestCell = 32'767; // Excel's own limit, and far beyond that of a question's text.
    return withoutControls(unescapedCell(escaped.left(longestCell)).replace("\r\n", "\n").replace(u'\r', u'\n'))
        .trimmed();
}

} // namespace triada::banks
