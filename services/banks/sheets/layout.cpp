#include "services/banks/sheets/layout.h"

#include "core/trivia/questions/numbers.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

bool isFirstChoice(const Header& header) {
    return header.role == Column::Choice && header.order <= 1;
}

// With the key further on, the column before "Answer 2" is the first choice, be it headed "Answer" or misspelt.
void findFirstChoice(std::vector<Header>& headers) {
    const auto isSecond = [](const Header& header) { return header.role == Column::Choice && header.order == 2; };
    const auto second = std::ranges::find_if(headers, isSecond);
    const auto key = std::ranges::find(second, headers.end(), Column::Right, &Header::role);
    if (key == headers.end() || second == headers.begin() || std::ranges::any_of(headers, isFirstChoice)) {
        return;
    }
    const Header first{Column::Choice, 1, second->column - 1};
    if (Header& before = *(second - 1); before.column != first.column) {
        headers.insert(second, first);
    } else if (before.role == Column::Right && before.order > key->order) {
        before = first;
    }
}

// Headers that mean one thing alone and another beside others.
void settleRoles(std::vector<Header>& headers) {
    const auto count = [&](Column role) { return std::ranges::count(headers, role, &Header::role); };
    const std::vector<Header> named = headers;
    for (Header& header : headers) {
        const auto sameName = [&](const Header& other) {
            return other.role == header.role && other.order == header.order;
        };
        if (header.role == Column::Right && !header.markedRight && std::ranges::count_if(named, sameName) > 1) {
            header = {Column::Choice, 1, header.column}; // "Answer, Answer, Answer".
        }
    }
    findFirstChoice(headers);
    // "Option 1 (correct), Option 2", or "Correct answer, Option 2, Option 3".
    const bool oneIsMarked = count(Column::Right) == 0 && std::ranges::count(headers, true, &Header::markedRight) == 1;
    if (oneIsMarked || (count(Column::Right) > 0 && std::ranges::none_of(headers, isFirstChoice))) {
        for (Header& header : headers) {
            if (header.role == Column::Choice) {
                header.role = header.markedRight ? Column::Right : Column::Wrong;
            }
        }
    }
}

// A header misspelt between "Option 2" and "Option 4" must not make the fourth choice the third.
void fillChoiceGaps(std::vector<Header>& headers) {
    const std::vector<Header> named = headers;
    for (std::size_t index = 1; index < named.size(); ++index) {
        const Header& before = named[index - 1];
        const Header& after = named[index];
        const int gap = after.column - before.column;
        const bool inStep =
            before.role == Column::Choice && after.role == before.role && after.order - before.order == gap;
        for (int step = 1; inStep && step < gap; ++step) {
            headers.push_back({Column::Choice, before.order + step, before.column + step});
        }
    }
}

// "Options" in a cell merged over several columns heads them all.
void spreadMergedHeaders(Layout& layout, const Row& header, std::span<const Row> body) {
    const auto isUnheaded = [&](int column) {
        return header.cells.value(column).isEmpty() && (header.width == 0 || column < header.width) &&
               std::ranges::any_of(body, [&](const Row& row) { return !row.cells.value(column).isEmpty(); });
    };
    for (const auto& [list, each] :
         {std::pair(Column::ChoiceList, Column::Choice), {Column::WrongList, Column::Wrong}}) {
        if (layout.has(list) && !layout.has(each) && isUnheaded(layout.of(list).back() + 1)) {
            QList<int>& columns = layout.columns[each] = std::exchange(layout.columns[list], {});
            while (isUnheaded(columns.back() + 1)) {
                columns += columns.back() + 1;
            }
        }
    }
}

// Beside "Text", a column headed "Question" may only number them.
void skipQuestionNumbers(Layout& layout, std::span<const Row> body) {
    static const QRegularExpression number = wholly(R"(\w?\d*[.)]?)");
    const auto isNumberedRow = [&](const Row& row) { return matches(number, layout.cell(row, Column::Question)); };
    while (layout.of(Column::Question).size() > 1 && std::ranges::all_of(body, isNumberedRow)) {
        layout.columns[Column::Question].removeFirst();
    }
}

// "Unidad" heads both "km" and "Los seres vivos". A lesson is numbered or capitalised, or stands by a word.
void tellLessonsFromUnits(Layout& layout, const Row& header, std::span<const Row> body) {
    static const QRegularExpression title(R"(^\d|\d$|^\p{Lu}\p{L}{3}|^\p{Lu}\p{Ll}* \p{L}{3})");
    static const QRegularExpression unit(
        R"(^(?:(?:kilo|centi|mili|milli)?(?:metr|meter|gram|litr|liter)|segundo|second|minut|hora|hour|dia|day|ano|year|)"
        R"(grado|degree|newton|julio|joule|vatio|watt|volt|amper|ohm|pascal|kelvin|celsius|her[tc]|mol|euro|peso|dol+ar))"
        R"([a-z]{0,3}\b|^[a-z/·]{1,5}[23]$)");
    const auto namesLesson = [&](const Row& row) {
        const QString cell = layout.cell(row, Column::Unit);
        return matches(title, cell) && !matches(unit, keyword(cell));
    };
    if (layout.has(Column::Unit) && !layout.own && !keyword(layout.cell(header, Column::Unit)).contains(u" me") &&
        std::ranges::any_of(body, namesLesson)) {
        const QList<int> lessons = std::exchange(layout.columns[Column::Unit], {});
        if (!trivia::parseNumber(coreText(body.front().cells.value(lessons.front())))) {
            layout.columns[Column::Category] += lessons;
        }
    }
}

// "Nivel" also heads "2º ESO", and a scale from 1 to 5.
void dropOtherLevels(Layout& layout, std::span<const Row> body) {
    const auto isOther = [&](const Row& row) {
        const QString cell = layout.cell(row, Column::Level);
        return !cell.isEmpty() && !parseLevel(cell) && readHeader(cell, 0).value_or(Header()).role != Column::Level;
    };
    if (layout.has(Column::Level) && std::ranges::any_of(body, isOther)) {
        layout.columns.erase(Column::Level);
    }
}

// Blooket's template says "typing" in a column that has no header.
void findUnheadedType(Layout& layout, const Row& header, std::span<const Row> body) {
    for (const Row& row : layout.fromTemplate && !layout.has(Column::Type) ? body : body.first(0)) {
        for (auto column = static_cast<int>(header.cells.size()); column < row.cells.size(); ++column) {
            if (keyword(row.cells[column]) == u"typing") {
                layout.columns[Column::Type] = {column};
                return;
            }
        }
    }
}

std::vector<Header> headersOf(const Row& row) {
    std::vector<Header> headers;
    for (int column = 0; column < row.cells.size(); ++column) {
        if (const auto header = row.cells[column].isEmpty() ? std::nullopt : readHeader(row.cells[column], column)) {
            headers.push_back(*header);
        }
    }
    settleRoles(headers);
    fillChoiceGaps(headers);
    std::ranges::sort(headers, {}, [](const Header& header) { return std::pair(header.order, header.column); });
    return headers;
}

// "Inglés; Español": the first is asked, and the second typed. "French; francés" is a card.
void findLanguages(Layout& layout, const Row& header) {
    if (!layout.has(Column::Question) && !layout.has(Column::Right)) {
        QList<int> languages;
        for (int column = 0; column < header.cells.size(); ++column) {
            languages += languageNamed(header.cells[column]) ? QList{column} : QList<int>();
        }
        if (languages.size() == 2 &&
            languageNamed(header.cells[languages[0]]) != languageNamed(header.cells[languages[1]])) {
            layout.columns[Column::Question] = {languages[0]};
            layout.columns[Column::Right] = {languages[1]};
            layout.vocabulary = true;
        }
    }
}

QString unguarded(const QString& cell) {
    if (cell.size() > 2 && cell.startsWith(u"=\"") && cell.endsWith(u'"')) {
        return cell.sliced(2).chopped(1); // How exports keep the zeros of ="007".
    }
    return cell.startsWith(u'\'') && startsLikeFormula(cell) ? cell.sliced(1) : cell;
}

} // namespace

const QList<int>& Layout::of(Column role) const {
    static const QList<int> none;
    const auto found = columns.find(role);
    return found != columns.end() ? found->second : none;
}

QString Layout::cell(const Row& row, Column role) const {
    return has(role) ? unguarded(row.cells.value(of(role).front())) : QString();
}

QStringList Layout::cells(const Row& row, Column role) const {
    QStringList texts;
    for (const int column : of(role)) {
        texts += unguarded(row.cells.value(column));
    }
    return texts;
}

bool Layout::isComplete() const {
    return has(Column::Question) && (has(Column::Right) || of(Column::Choice).size() >= 2 || has(Column::ChoiceList));
}

bool Layout::hasChoices() const {
    return has(Column::Choice) || has(Column::ChoiceList);
}

std::vector<Column> Layout::meanings(qsizetype width) const {
    std::vector<Column> meanings(width, Column::Unused);
    for (const auto& [role, places] : columns) {
        for (const int column : isNumbered(role) || role == Column::WrongList ? places : places.mid(0, 1)) {
            if (column < width) {
                meanings[column] = role;
            }
        }
    }
    return meanings;
}

void Layout::assign(std::span<const Column> meanings) {
    columns.clear();
    for (int column = 0; column < std::ssize(meanings); ++column) {
        if (meanings[column] != Column::Unused) {
            columns[meanings[column]] += column;
        }
    }
}

Layout layoutAtTop(std::span<const Row> rows) {
    constexpr std::size_t rowsToStudy = 1000;
    static const QRegularExpression minutes(R"((?:[(\[]|\b[ei]n )min(?:ut[eo])?s?\.?[)\]]?$)");
    const Row& top = rows.front();
    const auto body = rows.subspan(1, std::min(rows.size() - 1, rowsToStudy));
    Layout layout;
    for (const Header& header : headersOf(top)) {
        layout.columns[header.role] += header.column;
        if (header.role == Column::Choice && header.order == 0) {
            layout.firstChoiceNumber = 0;
        }
    }
    layout.own = !body.empty() && layout.cell(body.front(), Column::Format).startsWith(ownFormat.chopped(1));
    if (!layout.own) {
        layout.columns.erase(Column::Format);
    }
    layout.fromTemplate = layout.own || std::ranges::any_of(top.cells, isTemplateHeader);
    layout.timeInMinutes = matches(minutes, keyword(layout.cell(top, Column::Duration)));
    spreadMergedHeaders(layout, top, body);
    skipQuestionNumbers(layout, body);
    if (!layout.has(Column::Right) && layout.has(Column::ChoiceList) && !layout.has(Column::Choice)) {
        layout.columns[Column::Right] = std::exchange(layout.columns[Column::ChoiceList], {}); // "Questions, Answers".
    }
    findLanguages(layout, top);
    tellLessonsFromUnits(layout, top, body);
    dropOtherLevels(layout, body);
    findUnheadedType(layout, top, rows);
    return layout;
}

std::optional<Layout> findLayout(const std::vector<Row>& rows) {
    for (std::size_t index = 0; index < std::min(rows.size(), maxRowsBeforeHeader); ++index) {
        if (rows[index].cells.size() < 2) {
            continue;
        }
        // Further down a list of cards, two languages are one of them.
        Layout layout = layoutAtTop(std::span(rows).subspan(index));
        if (layout.isComplete() && (!layout.vocabulary || index == 0 || rows[index - 1].cells.size() < 2)) {
            layout.headerIndex = index;
            return layout;
        }
    }
    return std::nullopt;
}

bool startsLikeFormula(QStringView text) {
    const auto* first = std::ranges::find_if(text, [](QChar next) { return next != u'\''; });
    return first != text.end() && QStringView(u"=+-@").contains(*first);
}

} // namespace triada::banks
