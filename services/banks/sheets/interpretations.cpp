#include "services/banks/sheets/interpretations.h"

#include "services/banks/import.h"
#include "services/banks/sheets/answer_key.h"
#include "services/banks/sheets/key_signs.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

// The interpretations of a table that has choices and a key.
class KeyReadings {
    Q_DECLARE_TR_FUNCTIONS(KeyReadings)

public:
    explicit KeyReadings(const Section& section)
        : section_(section), layout_(section.layout), signs_(signsOf(section)) {}

    [[nodiscard]] Interpretations all() const {
        std::vector<Interpretation> all{places()};
        if (signs_.numberOrText.once() || signs_.letterOrText.once()) {
            all.push_back(texts());
        }
        if (signs_.numbered.once() || signs_.zero.once() || signs_.last.once()) {
            all.push_back(layout_.firstChoiceNumber == 1 ? fromZero() : fromOne());
        }
        if (signs_.words.once()) {
            all.push_back(words());
        }
        all.push_back(apart());
        for (Interpretation& each : all) {
            each.lettersArePlaces = each.rule != KeyRule::Apart && signs_.onlyLetter.once();
        }
        return {tr("How does the answer column name the right choice?"), std::move(all)};
    }

private:
    // The first of these that holds.
    static QString firstOf(std::initializer_list<std::pair<bool, QString>> objections) {
        const auto* found = std::ranges::find(objections, true, &std::pair<bool, QString>::first);
        return found != objections.end() ? found->second : QString();
    }

    static QString byText(const Sign& sign) { return tr("Row %1 gives the whole text of a choice.").arg(sign.first); }
    static QString byPlace(const Sign& sign) { return tr("Row %1 gives a choice's number or letter.").arg(sign.first); }
    static QString byNothing(const Sign& sign) { return tr("The answer in row %1 names no choice.").arg(sign.first); }
    static QString byTemplate() { return tr("The template asks for the choice's number."); }

    [[nodiscard]] bool keyComesFirst() const {
        return layout_.of(Column::Right).front() <
               (layout_.of(Column::Choice) + layout_.of(Column::ChoiceList)).front();
    }

    [[nodiscard]] bool textsBeatPlaces() const {
        const bool numbers = signs_.onlyNumber.once();
        const bool letters = signs_.onlyLetter.once();
        const bool placesUnseen =
            layout_.fromTemplate ? !numbers && !letters
                                 : !(signs_.numberOrText.once() && numbers) && !(signs_.letterOrText.once() && letters);
        return (signs_.numberOrText.once() || signs_.letterOrText.once()) && signs_.onlyText.once() && placesUnseen;
    }

    [[nodiscard]] bool seemsFromZero() const {
        const bool slip = !signs_.zero.twice() && (signs_.last.once() || layout_.fromTemplate);
        return layout_.firstChoiceNumber == 1 && signs_.zero.once() && signs_.numbered.once() && !slip;
    }

    [[nodiscard]] bool seemsToHoldAnswers() const {
        const bool namesChoices = signs_.plainPlace.once() || signs_.spelt.once();
        const bool misses =
            signs_.unmatched.twice() || (signs_.unmatched.once() && signs_.numbered.once() && keyComesFirst());
        return !layout_.fromTemplate && ((signs_.answers.once() && !signs_.spelt.twice()) || (misses && !namesChoices));
    }

    // What rules out places and texts alike.
    [[nodiscard]] QString objectionToNaming() const {
        const bool seemsFromOne =
            layout_.firstChoiceNumber == 0 && signs_.last.once() && !signs_.zero.once() && !signs_.onlyText.once();
        return firstOf({{seemsFromZero(), tr("Row %1 gives 0.").arg(signs_.zero.first)},
                        {seemsFromOne, byNothing(signs_.last)},
                        {seemsToHoldAnswers(), byNothing(signs_.unmatched)}});
    }

    [[nodiscard]] Interpretation places() const {
        const bool zeroOnTrust = layout_.firstChoiceNumber == 0 && signs_.onlyNumber.once() && !signs_.zero.once();
        return {"places",
                tr("The answer is the right choice's number or letter."),
                textsBeatPlaces() ? byText(signs_.onlyText) : objectionToNaming(),
                section_,
                KeyRule::Places,
                layout_.firstChoiceNumber,
                zeroOnTrust ? tr("The choices are headed from 0, so the right answer 1 is the second choice.")
                            : QString()};
    }

    [[nodiscard]] Interpretation texts() const {
        const Sign& place = signs_.numberOrText.once() ? signs_.onlyNumber : signs_.onlyLetter;
        return {"texts",
                tr("The answer is the right choice's text."),
                firstOf({{layout_.fromTemplate && !textsBeatPlaces(), byTemplate()},
                         {place.once() && !signs_.onlyText.once(), byPlace(place)},
                         {true, objectionToNaming()}}),
                section_,
                KeyRule::Texts,
                layout_.firstChoiceNumber};
    }

    [[nodiscard]] Interpretation fromZero() const {
        return {"from-0",
                tr("The answer is the right choice's number, and the first is 0."),
                firstOf({{layout_.fromTemplate, tr("The template counts from 1.")},
                         {signs_.last.once(), byNothing(signs_.last)},
                         {signs_.onlyText.once(), byText(signs_.onlyText)},
                         {!signs_.zero.twice(), tr("No two rows give 0.")},
                         {!signs_.aboveOne.once(), tr("0 and 1 could also be no and yes.")},
                         {!seemsFromZero() || seemsToHoldAnswers(), byNothing(signs_.unmatched)}}),
                section_,
                KeyRule::Places,
                0,
                tr("The right answers are numbered from 0, so 1 is the second choice.")};
    }

    [[nodiscard]] Interpretation fromOne() const {
        return {"from-1", tr("The answer is the right choice's number, and the first is 1."),
                tr("The choices are headed from 0."), section_};
    }

    [[nodiscard]] Interpretation words() const {
        const bool byChance =
            signs_.foreign.once() && (!signs_.words.twice() || (keyComesFirst() && signs_.foreign.twice()));
        return {"words",
                tr("The answer is a part of the right choice's text."),
                firstOf({{layout_.fromTemplate, byTemplate()},
                         {signs_.spelt.twice(), byText(signs_.spelt)},
                         {signs_.onlyNumber.once(), byPlace(signs_.onlyNumber)},
                         {signs_.onlyLetter.once(), byPlace(signs_.onlyLetter)},
                         {byChance, byNothing(signs_.foreign)}}),
                section_,
                KeyRule::Words,
                1,
                tr("The right answers are parts of the choices, so the choice that holds each is taken.")};
    }

    [[nodiscard]] Interpretation apart() const {
        return {"apart",
                tr("The answer is one more choice, and the others are all wrong."),
                firstOf({{layout_.fromTemplate, byTemplate()},
                         {signs_.spelt.once(), byText(signs_.spelt)},
                         {signs_.plainPlace.twice(), byPlace(signs_.plainPlace)},
                         {!signs_.answers.once(), tr("The answers could be meant to name the choices.")}}),
                section_,
                KeyRule::Apart,
                1,
                tr("The right answers are not among the options, so the options are taken for the wrong choices.")};
    }

    const Section& section_;
    const Layout& layout_;
    KeySigns signs_;
};

Interpretations withoutKey(const Section& section) {
    Sign marked;
    Sign unmarked;
    for (const Row& row : section.body()) {
        if (QStringList choices = section.choices(row); !section.isFiller(row)) {
            const qsizetype marks = takeMarks(choices).size();
            (marks > 0 && marks < choices.size() - choices.count(QString()) ? marked : unmarked).see(row.line);
        }
    }
    std::vector<Interpretation> all;
    if (marked.once()) {
        const bool habit = unmarked.twice() || (unmarked.once() && !marked.twice());
        all.push_back({"marks", Import::tr("The right choice has a mark, such as an asterisk."),
                       habit ? Import::tr("Row %1 marks no choice.").arg(unmarked.first) : QString(), section,
                       KeyRule::Marks});
    }
    const QString unsaid = Import::tr("Only you can tell.");
    const QStringList headers = section.layout.cells(section.rows.front(), Column::Choice);
    for (int choice = 0; choice < std::clamp<qsizetype>(headers.size(), 1, trivia::maxChoices); ++choice) {
        const QString name = section.headed && !headers.value(choice).isEmpty() && headers.count(headers[choice]) == 1
                                 ? Import::tr("“%1” is always right.").arg(excerpt(headers[choice]))
                                 : Import::tr("Choice %1 is always right.").arg(choice + 1);
        all.push_back({trivia::fixedChoiceId(choice), name, unsaid, section, KeyRule::Fixed, choice});
    }
    all.push_back(
        {"unmarked", Import::tr("I will mark the right choices in the editor."), unsaid, section, KeyRule::Unmarked});
    return {Import::tr("Which choice is right? No column says."), std::move(all)};
}

// "Question, Option, Correct", with the question repeated or left blank beside its other choices.
std::optional<Interpretation> rowForEachChoice(const Section& section) {
    const Layout& layout = section.layout;
    const QList<int> pair = layout.of(Column::Right) + layout.of(Column::Choice);
    const auto isFlagged = [&](const Row& row) { return parseFlag(layout.cell(row, Column::Right)).has_value(); };
    if (pair.size() != 2 || !std::ranges::all_of(section.body(), isFlagged)) {
        return std::nullopt;
    }
    // Each question's first row gets the choices of the others, in new columns, and their letters as its key.
    const auto start = static_cast<int>(std::min<qsizetype>(section.width(), maxColumns - trivia::maxChoices - 1));
    auto rows = std::make_shared<std::vector<Row>>();
    int count = 0;
    bool continued = false;
    for (const Row& row : section.body()) {
        const QString question = layout.cell(row, Column::Question);
        if (question.isEmpty() && row.cells.value(pair[1]).isEmpty()) {
            continue;
        }
        if (rows->empty() || (!question.isEmpty() && question != layout.cell(rows->back(), Column::Question))) {
            rows->push_back(row);
            rows->back().cells.resize(std::max(start, pair[0] + 1));
            rows->back().cells[pair[0]].clear();
            count = 0;
        }
        count = std::min(count, trivia::maxChoices);
        rows->back().put(start + count, row.cells.value(pair[1]));
        if (parseFlag(layout.cell(row, Column::Right)) == true) {
            rows->back().cells[pair[0]] += QString::number(count + 1) + u';';
        }
        continued = continued || count > 0;
        ++count;
    }
    if (!continued) {
        return std::nullopt;
    }
    Section gathered{layout, *rows, false};
    gathered.layout.fromTemplate = true;
    gathered.layout.columns[Column::Choice].resize(trivia::maxChoices + 1);
    std::ranges::generate(gathered.layout.columns[Column::Choice], [next = start]() mutable { return next++; });
    for (Row& row : *rows) {
        row.cells[pair[0]].chop(1);
    }
    return Interpretation{.id = "rows",
                          .name = Import::tr("Each choice has a row, which says whether it is right."),
                          .section = std::move(gathered),
                          .rows = std::move(rows)};
}

QList<int> alternativeColumns(const Section& section) {
    QList<int> columns = section.headed ? section.unusedColumns(section.body()) : QList<int>();
    columns.removeIf([&](int column) { return !headsAlternative(section.heading(column)); });
    return columns;
}

Interpretations ofAlternatives(const Section& section, const QList<int>& columns) {
    const QString header = excerpt(section.rows.front().cells[columns.front()]);
    Interpretation accepted{"accepted", Import::tr("“%1” is right too.").arg(header), {}, section};
    accepted.section.layout.columns[Column::Accepted] += columns;
    Interpretation choices{"choices", Import::tr("“%1” is a choice to pick.").arg(header), {}, section};
    choices.section.layout.columns[Column::Choice] = columns;
    if (const KeySigns signs = signsOf(choices.section); !signs.plainPlace.once() && !signs.spelt.once()) {
        choices.rule = KeyRule::Apart;
    }
    return {Import::tr("What is in the column “%1”?").arg(header), {std::move(accepted), std::move(choices)}};
}

Interpretations ofCompleteLayout(const Section& section) {
    if (!section.layout.has(Column::Right)) {
        return withoutKey(section);
    }
    if (auto gathered = rowForEachChoice(section)) {
        return {{}, {std::move(*gathered)}};
    }
    if (section.layout.hasChoices()) {
        return KeyReadings(section).all();
    }
    if (const QList<int> columns = section.told ? QList<int>() : alternativeColumns(section); !columns.isEmpty()) {
        return ofAlternatives(section, columns);
    }
    return {{}, {{"answers", Import::tr("Each row has its right answer written out."), {}, section}}};
}

} // namespace

Interpretations interpretationsOf(const Section& section) {
    const QString whatColumns = Import::tr("What does each column mean?");
    if (!section.layout.isComplete()) {
        return {(section.unsure + u' ' + whatColumns).trimmed()};
    }
    Interpretations found = ofCompleteLayout(section);
    if (!section.unsure.isEmpty()) {
        found.doubt = section.unsure + u' ' + whatColumns;
    }
    return found;
}

} // namespace triada::banks
