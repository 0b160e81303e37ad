#include "services/banks/documents/key_section.h"

#include "services/banks/text/words.h"

namespace triada::banks::documents {
namespace {

constexpr auto shortAnswer = R"((?:verdadero|falso|true|false|[a-jvt])\b\)?(?:\s*(?:,|y|and|&|/)\s*[a-j]\b\)?)*)";

Line lineOf(const QString& text, int number) {
    Line line;
    line.number = number;
    line.append(text);
    return line;
}

// "1-b, 2-a" or "1. b   2. a", with nothing else on the line.
std::vector<KeyEntry> shortEntries(const Line& line) {
    static const QRegularExpression entry(
        QString(R"(\G[\s,;|/.•·*-]*+(?:(?:pregunta|question)\s*)?(\d{1,6})[\s\-–—.:)=→|]*+\(?(%1))").arg(shortAnswer),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression nothingMore(R"(\G[\s,;|/.]*+$)");
    std::vector<KeyEntry> entries;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : entry.globalMatch(line.text())) {
        entries.push_back({match.captured(1).toInt(), lineOf(match.captured(2), line.number)});
        end = match.capturedEnd();
    }
    return nothingMore.match(line.text(), end).hasMatch() ? entries : std::vector<KeyEntry>();
}

// A table with the numbers in one row and the letters in the next. Each row may start with its name.
std::vector<KeyEntry> entriesOfTwoRows(const Line& upper, const Line& lower) {
    static const QRegularExpression letter = wholly(QString("(?i)") + shortAnswer);
    const auto cellsOf = [](const Line& row) {
        return row.text().trimmed().split(row.text().contains(u'\t') ? u'\t' : u' ', Qt::SkipEmptyParts);
    };
    const QStringList numbers = cellsOf(upper);
    const QStringList letters = cellsOf(lower);
    std::vector<KeyEntry> entries;
    for (qsizetype index = 0; numbers.size() == letters.size() && index < numbers.size(); ++index) {
        if (numbers[index].toInt() > 0 && matches(letter, letters[index])) {
            entries.push_back({numbers[index].toInt(), lineOf(letters[index], lower.number)});
        } else if (index > 0) {
            return {};
        }
    }
    return entries.size() >= 2 ? entries : std::vector<KeyEntry>();
}

// How many lines they took.
std::size_t takeShortEntries(std::span<const ExamLine> lines, std::vector<KeyEntry>& entries) {
    std::vector<KeyEntry> found = shortEntries(lines.front().line);
    const bool twoRows = found.empty() && lines.size() >= 2;
    if (twoRows) {
        found = entriesOfTwoRows(lines[0].line, lines[1].line);
    }
    entries.insert(entries.end(), found.begin(), found.end());
    return found.empty() ? 0 : (twoRows ? 2 : 1);
}

bool opensQuestion(std::span<const ExamLine> lines) {
    return lines.size() >= 3 && lines[1].is(LineKind::Lettered, 1) && lines[2].kind == LineKind::Lettered;
}

// Under a heading, an entry may be any text, and may have lines of its own. How many lines it took.
std::size_t takeLongEntry(std::span<const ExamLine> lines, std::vector<KeyEntry>& entries) {
    static const QRegularExpression keyword(R"(^(?:respuesta(?: correcta)?|(?:correct )?answer)\s*:)",
                                            QRegularExpression::CaseInsensitiveOption);
    const ExamLine& first = lines.front();
    if (first.kind == LineKind::Numbered && !opensQuestion(lines)) {
        const Line body = first.body();
        entries.push_back({first.value, body.trimmed(keyword.match(body.text()).capturedLength())});
    } else if (!entries.empty() && first.kind == LineKind::Answer) {
        entries.back().answer = first.body(); // The numbered line repeated the question.
    } else if (!entries.empty() && first.kind == LineKind::Explanation) {
        entries.back().explanation = first.body();
    } else {
        return 0;
    }
    return 1;
}

} // namespace

KeySection readKeySection(std::span<const ExamLine> lines) {
    constexpr std::size_t mostLinesBetweenEntries = 3;
    const ExamLine& first = lines.front();
    const bool announced = first.kind == LineKind::KeyHeading || first.kind == LineKind::Answer;
    KeySection key{announced ? shortEntries(first.body()) : std::vector<KeyEntry>(), announced ? 1U : 0U};
    if (announced && key.entries.empty() && !first.body().isBlank()) {
        return {};
    }
    // "Respuesta:" may head a key too, but as often stands over one question's answer.
    const bool headed = first.kind == LineKind::KeyHeading;
    for (std::size_t index = key.length;
         index < lines.size() && index <= key.length + (headed ? mostLinesBetweenEntries : 0);) {
        const auto rest = lines.subspan(index);
        std::size_t taken = takeShortEntries(rest, key.entries);
        taken = taken == 0 && headed ? takeLongEntry(rest, key.entries) : taken;
        if (taken == 0 && (rest.front().kind == LineKind::Numbered || rest.front().kind == LineKind::Lettered)) {
            break;
        }
        index += std::max<std::size_t>(taken, 1);
        key.length = taken > 0 ? index : key.length;
    }
    return key.entries.size() >= (headed ? 1U : 2U) ? key : KeySection();
}

} // namespace triada::banks::documents
