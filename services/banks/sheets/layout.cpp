#include "services/banks/sheets/layout.h"

#include "services/banks/text/words.h"

#include <algorithm>
#include <span>

namespace triada::banks {

namespace {

struct HeaderRule {
    Column role;
    QRegularExpression pattern; // Captures the column's number or letter, if it has one.
};

// The first rule that fits a header wins, and of two headers with one role, the one with the earlier rule.
const std::vector<HeaderRule>& headerRules() {
    static const QString choice =
        "(?:answer|option|choice|alternative|respuesta|opcion|alternativa|opt|opc|op|ans|resp|"
        "alt|answer option|answer choice|opcion de respuesta)";
    static const QString label = R"((?: ?#? ?(\d\d?)| ?([a-j])))";
    static const QString right =
        QStringLiteral("(?:(?:correct|right|accepted)(?: ?%1s?)?|(?:%1s? ?)?(?:correct[ao]|valida|"
                       "aceptada)s?)")
            .arg(choice);
    static const std::vector<HeaderRule> rules{
        {Column::Question,
         wholly("question ?text|(?:texto|enunciado)(?: de(?: la)?)? ?pregunta|pregunta ?texto|enunciado|stem")},
        {Column::Question, wholly("questions?|preguntas?|cuestion|prompt")},
        {Column::Question, wholly("text|texto|front|anverso|frente|term|termino")},
        {Column::Right, wholly(right + "(?: ?(?:1|number|letter|index|numero|letra|text))?|(?:letra|numero|n[o°])"
                                       "(?: de(?: la)?)?(?: respuesta| opcion)? correct[ao]")},
        {Column::Right, wholly("answer ?key|solution|solucion|clave(?: de respuesta)?|answer (?:index|number|letter)|"
                               "(?:letra|numero) de(?: la)? respuesta|is ?correct|es correct[ao]")},
        {Column::Right, wholly("answer|respuesta|ans|resp")},
        {Column::Right, wholly("key|back|reverso|dorso|definition|definicion")},
        {Column::Accepted, wholly(right + label)},
        {Column::WrongList, wholly("(?:incorrect|wrong) ?(?:answers|options|choices)|distractor(?:s|es)|"
                                   "(?:respuestas |opciones )?incorrectas")},
        {Column::Wrong, wholly(QStringLiteral("(?:(?:incorrect|wrong|false)(?: ?%1s?)?|distractor(?:s|es)?|(?:%1s? ?)?"
                                              "(?:incorrect[ao]|falsa|erronea)s?)%2?")
                                   .arg(choice, label))},
        {Column::Choice, wholly(QStringLiteral("(?:%1|r|o|a)%2").arg(choice, label))},
        {Column::Choice, wholly(R"((\d) ?(?:[ao°]|st|nd|rd|th)? )" + choice)},
        {Column::Choice, wholly("([a-j1-9])|option|choice|opcion|alternativa")},
        {Column::ChoiceList, wholly("options|choices|opciones|alternativas|answers|respuestas")},
        {Column::Tolerance, wholly("(?:tolerance|tolerancia|margen(?: de error)?)" + label + "?")},
        {Column::Type, wholly("(?:question ?)?type|tipo(?: de pregunta)?")},
        {Column::Duration,
         wholly("time limit|time in seconds|(?:time|tiempo)(?: .*)?|limite de tiempo|duration|duracion|"
                "seconds|segundos")},
        {Column::Category, wholly("category|categoria")},
        {Column::Category, wholly("topic|tema|subject|materia|asignatura|bloque|deck|mazo|lesson|leccion|chapter")},
        {Column::Explanation, wholly("(?:answer )?explanation|explicacion|feedback|retroalimentacion|justificacion")},
        {Column::Picture, wholly("(?:question )?(?:image|picture)(?: (?:link|url|file))?|imagen|foto")},
        {Column::Unit, wholly("unit|unidad(?: de medida)?")},
        {Column::Exact, wholly("exact|exact[ao]")},
        {Column::Shuffle, wholly("shuffle|barajar|mezclar")},
        {Column::Format, wholly("format|formato")},
    };
    return rules;
}

struct Header {
    Column role;
    int order = 0; // Its own number if the role is numbered, or else its rule's.
    int column = 0;
    bool markedRight = false;
};

bool isNumbered(Column role) {
    return role == Column::Choice || role == Column::Wrong || role == Column::Accepted || role == Column::Tolerance;
}

// "Answer 1 - max 75 characters" is "answer 1", and "Correct Answer(s)" is "correct answer".
QString bareHeader(const QString& folded) {
    static const QRegularExpression remark(R"((?<=.)[(\[].*| [-–—] .{3,}|: .*)");
    static const QRegularExpression punctuation(R"([-_./:*¿?()])");
    return QString(folded).remove(remark).replace(punctuation, " ").simplified();
}

std::optional<Header> readHeader(const QString& text, int column) {
    static const QRegularExpression saysRight(R"([(\[](?:the |la )?(?:correct[ao]?|right)(?: answer| one)?[)\]])");
    static const QRegularExpression bracketedLabel(R"([(\[](\w)[)\]]$)");
    const QString folded = keyword(text);
    const QString name = bareHeader(folded.endsWith(u"(s)") ? folded : QString(folded).replace(bracketedLabel, " \\1"));
    for (int rank = 0; rank < std::ssize(headerRules()); ++rank) {
        const HeaderRule& rule = headerRules()[rank];
        if (const auto match = rule.pattern.match(name); match.hasMatch()) {
            const QString label = match.lastCapturedIndex() > 0 ? match.captured(match.lastCapturedIndex()) : "1";
            const int number = label.front().isLetter() ? label.front().unicode() - u'a' + 1 : label.toInt();
            return Header{rule.role, isNumbered(rule.role) ? number : rank, column, matches(saysRight, folded)};
        }
    }
    return std::nullopt;
}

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

bool isTemplateHeader(const QString& text) {
    const QString folded = keyword(text);
    return (folded.contains(u"correct") && folded.contains(u"(s)")) || folded == u"time in seconds";
}

std::optional<Layout> layoutOfRow(const Row& row, std::span<const Row> body) {
    static const QRegularExpression minutes(R"((?:[(\[]|\b[ei]n )min(?:ut[eo])?s?\.?[)\]]?$)");
    Layout layout;
    std::vector<Header> headers;
    for (int column = 0; column < row.cells.size(); ++column) {
        if (const auto header = readHeader(row.cells[column], column)) {
            headers.push_back(*header);
        } else {
            layout.unknownColumns += row.cells[column].isEmpty() ? 0 : 1;
        }
    }
    settleRoles(headers);
    fillChoiceGaps(headers);
    std::ranges::sort(headers, {}, [](const Header& header) { return std::pair(header.order, header.column); });
    for (const Header& header : headers) {
        layout.columns[header.role] += header.column;
        if (header.role == Column::Choice && header.order == 0) {
            layout.firstChoiceNumber = 0;
        }
    }
    spreadMergedHeaders(layout, row, body);
    skipQuestionNumbers(layout, body);
    if (!layout.has(Column::Right) && layout.has(Column::ChoiceList) && !layout.has(Column::Choice)) {
        layout.columns[Column::Right] = std::exchange(layout.columns[Column::ChoiceList], {}); // "Questions, Answers".
    }
    layout.fromTemplate = std::ranges::any_of(row.cells, isTemplateHeader);
    layout.timeInMinutes = matches(minutes, keyword(layout.cell(row, Column::Duration)));
    const bool hasAnswers = layout.has(Column::Right) || layout.of(Column::Choice).size() >= 2;
    return layout.has(Column::Question) && hasAnswers ? std::optional(layout) : std::nullopt;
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

std::optional<Layout> layoutAtTop(std::span<const Row> rows) {
    constexpr std::size_t rowsToStudy = 1000;
    const auto body = rows.subspan(1, std::min(rows.size() - 1, rowsToStudy));
    return rows.front().cells.size() >= 2 ? layoutOfRow(rows.front(), body) : std::nullopt;
}

std::optional<Layout> findLayout(const std::vector<Row>& rows) {
    for (std::size_t index = 0; index < std::min(rows.size(), maxRowsBeforeHeader); ++index) {
        if (auto layout = layoutAtTop(std::span(rows).subspan(index))) {
            layout->headerIndex = index;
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
