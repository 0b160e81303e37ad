#include "services/banks/documents/line_kinds.h"

#include "services/banks/text/words.h"

namespace triada::banks::documents {
namespace {

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

// Pictographs, bullets and quote marks, which chat assistants put before anything.
constexpr auto ornaments = R"(^(?:[\s>*•➡→\x{FE0F}-]|[^\P{So}\x{FFFC}])*+)";
// A bullet and then a box, either of which may be missing, and a tick or an asterisk before or in place of the box.
constexpr auto choiceSigns = R"(^\s*+((?:[*✅✔✓]\x{FE0F}?\s*+)?+(?:[-–+•●○◦▪■·]\s++)?+)"
                             R"((?:[*✅✔✓☑☒☐□❌✗✘]\x{FE0F}?\s*+|(?:\[[ x]?\]|\([ x]\))(?:\s++|$))?+))";

int romanValue(const QString& numeral) {
    for (int value = 1; value < 40; ++value) {
        if (listLabel(value, u'i').compare(numeral, Qt::CaseInsensitive) == 0) {
            return value;
        }
    }
    return 0;
}

bool hasBox(const QString& signs) {
    static const QRegularExpression box(R"([☑☒☐□\[(])");
    return matches(box, signs);
}

void noteSigns(ExamLine& read, const QString& signs) {
    static const QRegularExpression tick = anyCase(R"([✅✔✓☑☒]|[\[(]x[\])])");
    read.starred = signs.contains(u'*') || signs.contains(u'+');
    read.ticked = matches(tick, signs);
    read.boxed = hasBox(signs);
}

bool readKeyword(ExamLine& read) {
    static const QRegularExpression answer = anyCase(
        ornaments +
        QString(
            R"((?:(?:(?:la |las |the )?(?:(?:respuestas?|opci[oó]n|alternativa) correctas?|(?:correct|right) (?:answers?|option|choice)))"
            R"(|la respuesta|the answer)(?: es| son| is| are)\b\s*+:?|(?:(?:respuestas?|opci[oó]n|alternativa) correctas?|)"
            R"((?:correct|right) (?:answers?|option|choice)|respuesta|answer|soluci[oó]n|solution|correcta|correct|clave|key|)"
            R"(rpta\.?|rta\.?|resp\.?|ans\.?)\s*+(?:[:：=→]|[-–](?=\s)|$)|(?:rpta|rta|resp|ans)\.|(?-i:R)\s?(?::|/+\.?|\.-|//)))"));
    static const QRegularExpression explanation = anyCase(
        ornaments +
        QString(
            R"((?:feedback|explanation|rationale|reason|(?:explica|retroalimenta|justifica)ci[oó]n|comentario|por ?qu[eé])\s*+:)"));
    static const QRegularExpression keyHeading = anyCase(
        ornaments +
        QString(
            R"((?:(?:hoja|clave|plantilla|tabla|pauta|lista) de (?:respuestas|soluciones|correcci[oó]n)|claves|)"
            R"(soluciones|solucionario|respuestas|answer (?:key|sheet)|(?:correct )?answers|solutions))"
            R"((?: correctas)?(?:\s+(?:del?|al?|y|con|for|to|and|with)\b[^:?\d]{0,40})?(?:\s*\([^()]{0,40}\))?[\s\p{So}]*+(?::|$))"));
    for (const auto& [kind, expression] : {std::pair{LineKind::Answer, &answer},
                                           {LineKind::KeyHeading, &keyHeading},
                                           {LineKind::Explanation, &explanation}}) {
        if (const auto match = expression->match(read.line.text()); match.hasMatch()) {
            read.kind = kind;
            read.bodyAt = match.capturedEnd();
            return true;
        }
    }
    return false;
}

bool readNumber(ExamLine& read) {
    // Not "3.14", "3-4", "10:30" or "3 - x".
    static const QRegularExpression number = anyCase(
        choiceSigns +
        QString(
            R"((?|((?:pregunta|question|ejercicio|exercise|cuesti[oó]n|problema|problem|[ií]tem|reactivo)\s*+(?:n\.?[º°o]\.?\s*+|#)?|[PQ](?=\d+\s?[.:)])))"
            R"((\d{1,6})(?!\d)(\s*+(?:\.-|[.):\-–—])?)|(\(?)(\d{1,6})[ºª°]?(\.?\)|\.-(?!\d)|\.(?!\d)|\t|[:\-–](?=\s|¿)|\s[-–]\s(?=[¿\p{Lu}]\pL))|)"
            R"((\(?)([ivx]{1,6})(\)|\.-|\.(?=\s))))"));
    const auto match = number.match(read.line.text());
    const bool roman = match.hasMatch() && !match.captured(3).front().isDigit();
    read.value = roman ? romanValue(match.captured(3)) : match.captured(3).toInt();
    if (read.value == 0 || hasBox(match.captured(1))) {
        read.value = 0;
        return false;
    }
    read.kind = LineKind::Numbered;
    read.pattern = match.captured(2).trimmed().toLower() + (roman ? "i" : "1") + match.captured(4).trimmed().left(1);
    read.bodyAt = match.capturedEnd();
    noteSigns(read, match.captured(1));
    return true;
}

bool readLetter(ExamLine& read) {
    // In "B.-5" the dash is a minus, and "a.C." and "a-b" have no label.
    static const QRegularExpression letter = anyCase(
        choiceSigns +
        QString(
            R"((?:(?:opci[oó]n|option|alternativa) )?[(\[]?([a-hj]|(?<=[\s(\[*]|^)i(?![iv]))(\.?\)|\]|\.-(?=\s|(?-i:\p{Lu}\p{Ll}))|\.(?!\pL\.)|\t|:(?=\s)|\s?[-–](?=\s\S{2}))(\s*+(?:\[[ x]?\]|[✅✔✓❌☐☒☑]\x{FE0F}?))?)"));
    const auto match = letter.match(read.line.text());
    // After a box, "a: int" and "a - b" are the choice itself.
    if (!match.hasMatch() ||
        (hasBox(match.captured(1)) && !match.captured(3).contains(u')') && match.captured(3) != u".")) {
        return false;
    }
    const QChar label = match.captured(2).front();
    read.kind = LineKind::Lettered;
    read.value = label.toLower().unicode() - u'a' + 1;
    read.pattern = label.isUpper() ? "A" : "a";
    read.bodyAt = match.capturedEnd();
    noteSigns(read, match.captured(1) + match.captured(4));
    return true;
}

ExamLine classify(Line line, const ExamLine* previous) {
    static const QRegularExpression signs = anyCase(choiceSigns);
    ExamLine read{std::move(line)};
    // "i)" is a letter only after "h)".
    const bool letterFirst = previous != nullptr && previous->is(LineKind::Lettered, 8);
    if (read.line.verbatim || readKeyword(read) || (letterFirst && readLetter(read)) || readNumber(read) ||
        readLetter(read)) {
        return read;
    }
    // An asterisk that touches its text may be part of it, as in "*p".
    QString found = signs.match(read.line.text()).captured(1);
    found.chop(found.endsWith(u'*') ? 1 : 0);
    if (!found.isEmpty() && found != u"*") {
        read.kind = LineKind::Bulleted;
        read.bodyAt = read.line.text().indexOf(found) + found.size();
        noteSigns(read, found);
    }
    return read;
}

// Where the later choices start in "a) sol  b) mar", or in "1. ¿Cuál? a) sol b) mar". Across a tab or a wide space,
// letters may be skipped: choices in two columns run a, c and b, d.
QList<qsizetype> placesToSplit(const ExamLine& read, const ExamLine* next) {
    static const QRegularExpression label(R"((?<=\S)(\s++)(?:[*✅✔✓☐☒☑]\s?)?\(?([A-Ja-j])(?:\)|\.-?\s))");
    static const QRegularExpression answer = anyCase(R"(\s(?:respuesta(?: correcta)?|answer|soluci[oó]n):)");
    const QString& text = read.line.text();
    const bool lettered = read.kind == LineKind::Lettered;
    int last = lettered ? read.value : 0;
    QString pattern = lettered ? read.pattern : QString();
    QList<qsizetype> places;
    for (const QRegularExpressionMatch& match : label.globalMatch(text, read.bodyAt)) {
        const QChar letter = match.captured(2).front();
        const int value = letter.toLower().unicode() - u'a' + 1;
        const bool wide = match.capturedLength(1) > 2 || match.captured(1).contains(u'\t');
        const QString ownPattern = letter.isUpper() ? "A" : "a";
        const bool follows = value == last + 1 || (wide && lettered && value > last);
        if (follows && (pattern.isEmpty() || pattern == ownPattern) && match.capturedStart() > read.bodyAt) {
            // Then it only speaks of a choice that has a line of its own.
            if (next != nullptr && next->is(LineKind::Lettered, value) && (lettered || value == 1)) {
                return {};
            }
            places += match.capturedEnd(1);
            last = value;
            pattern = ownPattern;
        }
    }
    if (!lettered && places.size() < 2) {
        places.clear();
    }
    const qsizetype answerAt = text.indexOf(answer, places.isEmpty() ? read.bodyAt : places.back());
    if (answerAt > read.bodyAt && (!places.isEmpty() || read.kind == LineKind::Numbered) &&
        read.line.slice(read.bodyAt, answerAt).text().size() > 3) {
        places += answerAt + 1;
    }
    return places;
}

} // namespace

std::vector<ExamLine> classifyLines(const std::vector<Line>& lines) {
    constexpr qsizetype longestLineOfChoices = 8000;
    std::vector<ExamLine> whole;
    whole.reserve(lines.size());
    for (const Line& line : lines) {
        whole.push_back(classify(line, whole.empty() ? nullptr : &whole.back()));
    }
    std::vector<ExamLine> split;
    split.reserve(whole.size());
    for (auto read = whole.begin(); read != whole.end(); ++read) {
        const bool maySplit =
            read->kind <= LineKind::Lettered && !read->line.verbatim && read->line.text().size() < longestLineOfChoices;
        const auto places =
            maySplit ? placesToSplit(*read, read + 1 != whole.end() ? &read[1] : nullptr) : QList<qsizetype>();
        if (places.isEmpty()) {
            split.push_back(std::move(*read));
            continue;
        }
        for (qsizetype from = 0; const qsizetype to : places + QList{read->line.text().size()}) {
            split.push_back(
                classify(read->line.slice(std::exchange(from, to), to), split.empty() ? nullptr : &split.back()));
        }
    }
    return split;
}

bool asks(const Line& line) {
    const QStringView text = QStringView(line.text()).trimmed();
    return text.endsWith(u'?') || text.endsWith(u':');
}

bool isGreeting(QStringView text) {
    static const QRegularExpression greeting = anyCase(
        R"(^\W*+(?:(?:claro|por supuesto|desde luego|perfecto|con gusto|hola|sure|certainly|of course|absolutely|hello)[^.!,]{0,12}[!,.]|)"
        R"((?:aqu[ií] (?:tienes?|te dejo|van|est[aá]n?)|here (?:are|is)|here.s|below (?:are|is))\b.*\b(?:preguntas|examen|test|cuestionario|quiz|questions|exam)\b|)"
        R"((?:quieres|te gustar[ií]a|deseas) que\b|si (?:quieres|necesitas)\b|espero que\b|would you like\b|let me know\b|i hope\b))");
    return matches(greeting, text.left(300).toString());
}

} // namespace triada::banks::documents
