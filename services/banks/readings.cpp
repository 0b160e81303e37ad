#include "services/banks/readings.h"

#include "core/trivia/text/rich_text.h"
#include "services/banks/text/words.h"

#include <QCoreApplication>

#include <algorithm>

namespace triada::trivia {

namespace {

struct ColumnNames {
    Q_DECLARE_TR_FUNCTIONS(ColumnNames)
};

QString shortPlain(const std::string& packed) {
    return banks::excerpt(banks::qtText(plainOf(packed)));
}

} // namespace

std::vector<ColumnMeaning> columnMeanings() {
    return {
        {Column::Unused, "skip", ColumnNames::tr("Not used")},
        {Column::Question, "question", ColumnNames::tr("Question")},
        {Column::Right, "answer", ColumnNames::tr("Right answer")},
        {Column::Choice, "choice", ColumnNames::tr("A choice")},
        {Column::ChoiceList, "choices", ColumnNames::tr("All the choices")},
        {Column::Wrong, "wrong", ColumnNames::tr("A wrong choice")},
        {Column::WrongList, "wrongs", ColumnNames::tr("All the wrong choices")},
        {Column::Accepted, "accepted", ColumnNames::tr("Another right answer")},
        {Column::Category, "category", ColumnNames::tr("Category")},
        {Column::Explanation, "explanation", ColumnNames::tr("Explanation")},
        {Column::Picture, "picture", ColumnNames::tr("Picture")},
        {Column::Duration, "time", ColumnNames::tr("Time")},
        {Column::Points, "points", ColumnNames::tr("Points")},
        {Column::Level, "level", ColumnNames::tr("Level")},
        {Column::Type, "type", ColumnNames::tr("Type of question")},
        {Column::Tolerance, "tolerance", ColumnNames::tr("Tolerance")},
        {Column::Unit, "unit", ColumnNames::tr("Unit of measure")},
        {Column::Exact, "exact", ColumnNames::tr("Exact spelling")},
        {Column::Shuffle, "shuffle", ColumnNames::tr("Shuffle")},
        {Column::Format, "format", ColumnNames::tr("Triada's format")},
    };
}

QString columnIds(std::span<const Column> columns) {
    const std::vector<ColumnMeaning> meanings = columnMeanings();
    QStringList ids;
    for (const Column column : columns) {
        ids += meanings[static_cast<std::size_t>(column)].id;
    }
    return ids.join(u',');
}

std::optional<std::vector<Column>> parseColumns(const QString& ids) {
    const std::vector<ColumnMeaning> meanings = columnMeanings();
    std::vector<Column> columns;
    for (const QString& id : ids.split(u',')) {
        const auto meaning = std::ranges::find(meanings, id.trimmed().toLower(), &ColumnMeaning::id);
        if (meaning == meanings.end()) {
            return std::nullopt;
        }
        columns.push_back(meaning->column);
    }
    return columns;
}

QString answersInOneLine(const Draft& draft) {
    QStringList answers;
    for (const Choice& choice : draft.choices) {
        answers += (choice.correct ? QStringLiteral("✓ ") : QString()) + shortPlain(choice.text);
    }
    for (const Answer& answer : draft.answers) {
        answers += QStringLiteral("✓ ") + shortPlain(answer.text);
    }
    return answers.join(QStringLiteral(" · "));
}

QString inOneLine(const Draft& draft) {
    return shortPlain(draft.prompt.text) + QStringLiteral(" → ") + answersInOneLine(draft);
}

QString fixedChoiceId(int choice) {
    return "choice-" + QString::number(choice + 1);
}

QString FilePart::layoutKey() const {
    return banks::digestOf(layout);
}

const Reading* FilePart::find(const QString& id) const {
    const auto found = std::ranges::find(readings, id, &Reading::id);
    return found != readings.end() ? &*found : nullptr;
}

const Reading* FilePart::onlyFit() const {
    const auto fits = [](const Reading& reading) { return reading.objection.isEmpty(); };
    return std::ranges::count_if(readings, fits) == 1 ? &*std::ranges::find_if(readings, fits) : nullptr;
}

} // namespace triada::trivia
