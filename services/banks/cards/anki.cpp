#include "services/banks/cards/anki_card.h"
#include "services/banks/cards/cards.h"
#include "services/banks/sheets/csv_rows.h"
#include "services/banks/sheets/layout.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"

#include <QSet>

#include <algorithm>

namespace triada::banks {

namespace {

constexpr std::size_t cardsToStudy = 50;

struct AnkiHeaders {
    QChar separator;
    Markup markup = Markup::Unstated;
    QString deck;
    QString columnNames;
    int deckColumn = -1;
    int noteTypeColumn = -1;
    QSet<int> specialColumns; // Those that are not a note's fields.
};

QChar separatorNamed(const QString& value) {
    static const QHash<QString, QChar> names{{"comma", u','}, {"semicolon", u';'}, {"tab", u'\t'},
                                             {"space", u' '}, {"pipe", u'|'},      {"colon", u':'}};
    const QString literal = value.size() == 1 ? value : value.trimmed();
    return literal.size() == 1 ? literal.front() : names.value(keyword(value));
}

AnkiHeaders readAnkiHeaders(QStringView head) {
    static const QRegularExpression padding(R"((?<=[^:,;\t])[,;\t]++$)"); // A spreadsheet fills out every row.
    static const QRegularExpression specialColumn = wholly("(?:deck|note ?type|tags?|guid) column");
    AnkiHeaders headers;
    for (Lines lines(head.trimmed()); lines.advance() && lines.text().startsWith(u'#');) {
        const QString line = lines.text().sliced(1).toString().remove(padding);
        const QString key = keyword(line.section(u':', 0, 0));
        const QString value = line.section(u':', 1);
        if (key == u"separator") {
            headers.separator = separatorNamed(value);
        } else if (key == u"html") {
            headers.markup = parseFlag(value).value_or(true) ? Markup::Unstated : Markup::Verbatim;
        } else if (key == u"columns") {
            headers.columnNames = value;
        } else if (key == u"deck") {
            headers.deck = value;
        } else if (matches(specialColumn, key)) {
            const int column = std::max(value.toInt(), 0) - 1;
            headers.specialColumns.insert(column);
            headers.deckColumn = key == u"deck column" ? column : headers.deckColumn;
            headers.noteTypeColumn = key == u"notetype column" ? column : headers.noteTypeColumn;
        }
    }
    return headers;
}

// A third column must look like tags, which repeat. Otherwise it may be a choice, and the second not the answer.
bool holdsCards(const std::vector<Row>& rows, QChar separator) {
    QSet<QString> tags;
    qsizetype pairs = 0;
    for (const Row& row : rows) {
        if (row.cells.size() > 3) {
            return false;
        }
        pairs += row.cells.size() >= 2 && !row.cells.front().isEmpty() ? 1 : 0;
        tags.insert(row.cells.value(2));
    }
    const bool tagsRepeat = tags == QSet{QString()} || (separator != u',' && tags.size() * 2 <= std::ssize(rows));
    const qsizetype needed = separator == u'\t' ? std::ssize(rows) / 2 + 1 : std::max<qsizetype>(std::ssize(rows), 2);
    return tagsRepeat && pairs >= needed;
}

QChar guessCardSeparator(QStringView head) {
    for (const QChar separator : csvSeparators) {
        if (holdsCards(CsvRows(head, separator, CsvRows::Comments::Skipped).take(cardsToStudy), separator)) {
            return separator;
        }
    }
    return {};
}

// The columns that are named as such, or else a note's first two fields.
std::pair<int, int> frontAndBack(const AnkiHeaders& headers) {
    const auto layout = findLayout(CsvRows(headers.columnNames, headers.separator).take(1));
    if (layout && layout->has(Column::Right)) {
        return {layout->of(Column::Question).front(), layout->of(Column::Right).front()};
    }
    const auto fieldFrom = [&](int column) {
        while (headers.specialColumns.contains(column)) {
            ++column;
        }
        return column;
    };
    return {fieldFrom(0), fieldFrom(fieldFrom(0) + 1)};
}

// Decks and note types repeat, and fronts and backs hardly do. The reverse means that columns were moved.
bool contradictsHeaders(const std::vector<Row>& rows, const AnkiHeaders& headers, std::pair<int, int> columns) {
    const auto variety = [&](int column) {
        QSet<QString> texts;
        for (const Row& row : rows) {
            texts.insert(row.cells.value(column));
        }
        return texts.size();
    };
    const auto isCloze = [&](const Row& row) { return hasCloze(row.cells.value(columns.first)); };
    const qsizetype ofBacks = variety(std::ranges::any_of(rows, isCloze) ? columns.first : columns.second);
    const qsizetype ofGroups = std::max(variety(headers.deckColumn), variety(headers.noteTypeColumn));
    return ofGroups * 2 > std::ssize(rows) && ofGroups >= 3 * std::min(variety(columns.first), ofBacks);
}

// Anki takes them for comments too, but a front or an id may start with # by chance.
void noteCommentedCards(QStringView text, Import& import) {
    static const QRegularExpression card(R"(^#(?![\w ]++:)[^\t]*+\t\S)");
    for (Lines lines(text); lines.advance();) {
        if (lines.text().startsWith(u'#') && matches(card, lines.text().toString())) {
            import.note(lines.number(), Import::tr("The line starts with #, so it is skipped as a comment. If it is a "
                                                   "card, put its first field in quotes."));
        }
    }
}

void importAnkiNote(const Row& row, const AnkiHeaders& headers, std::pair<int, int> columns, Import& import) {
    // An exported card's back repeats its front above this rule.
    static const QRegularExpression answerRule(R"(<hr id="?answer"?>)");
    if (!row.fault.isEmpty()) {
        import.leaveOut(row.line, row.fault);
        return;
    }
    const QString front = row.cells.value(columns.first);
    const QString back = row.cells.value(columns.second).section(answerRule, -1);
    // A note type may keep its deletions in any field. The one after it explains.
    const qsizetype clozeColumn = std::ranges::find_if(row.cells, hasCloze) - row.cells.begin();
    const QString cloze = row.cells.value(clozeColumn, clozeOfExportedCard(front, back));
    const bool explained =
        clozeColumn < row.cells.size() && !headers.specialColumns.contains(static_cast<int>(clozeColumn) + 1);
    const AnkiSides sides = cloze.isEmpty()
                                ? AnkiSides{front, back}
                                : AnkiSides{cloze, explained ? row.cells.value(clozeColumn + 1) : QString()};
    const QString deck = row.cells.value(headers.deckColumn, headers.deck);
    addAnkiCard(import, row.line, sides, deck, headers.markup, picturesBeside(import));
}

} // namespace

bool hasAnkiHeaders(const Source& source) {
    static const QRegularExpression header(
        R"(\A\s*+(?:#[^\n]*+\n)*?#\h*(?:separator|html|tags|columns|deck|notetype|(?:deck|notetype|tags|guid) column):)",
        QRegularExpression::CaseInsensitiveOption);
    return matches(header, source.head);
}

bool isBareCardList(const Source& source) {
    return !source.head.trimmed().startsWith(u"<?xml") && !guessCardSeparator(source.head).isNull();
}

void readAnki(const Source& source, Import& import) {
    AnkiHeaders headers = readAnkiHeaders(source.head);
    // A spreadsheet may have saved the file with another separator than the header names.
    if (!source.head.contains(headers.separator)) {
        headers.separator = guessCardSeparator(source.head);
    }
    if (headers.separator.isNull()) {
        const auto* found = std::ranges::find_if(csvSeparators, [&](QChar next) { return source.head.contains(next); });
        headers.separator = found != csvSeparators.end() ? *found : QChar(u'\t');
    }
    const auto columns = frontAndBack(headers);
    const auto firstRows = CsvRows(source.head, headers.separator, CsvRows::Comments::Skipped).take(cardsToStudy);
    if (contradictsHeaders(firstRows, headers, columns)) {
        import.refuse(Refusal{firstRows.front().line,
                              Import::tr("The columns do not seem to be where the “#… column” lines say. Correct their "
                                         "numbers, or export the notes again.")});
        return;
    }
    // Anki itself writes tabs. Any other list of pairs might be of questions and their topics.
    if (headers.separator != u'\t' && !hasAnkiHeaders(source)) {
        import.note(0,
                    Import::tr("The file has no headers, so its first column is asked and its second is the answer."));
    }
    const QString text = source.text();
    noteCommentedCards(text, import);
    CsvRows rows(text, headers.separator, CsvRows::Comments::Skipped);
    for (auto row = rows.next(); row && import.proceed(rows.fractionRead()); row = rows.next()) {
        importAnkiNote(*row, headers, columns, import);
    }
}

} // namespace triada::banks
