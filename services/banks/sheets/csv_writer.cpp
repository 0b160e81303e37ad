#include "services/banks/sheets/csv.h"
#include "services/banks/sheets/layout.h"
#include "services/banks/text/words.h"
#include "services/banks/trivia/question_element.h"

#include <algorithm>

namespace triada::banks {

namespace {

// How many columns of each numbered kind a bank needs.
struct CsvWidths {
    std::size_t choices = trivia::minChoices;
    std::size_t answers = 1;
};

CsvWidths widthsFor(const trivia::Bank& bank) {
    CsvWidths widths;
    for (const trivia::QuestionPtr& question : bank.questions) {
        const trivia::Draft draft = question->toDraft();
        widths.choices = std::max(widths.choices, draft.choices.size());
        widths.answers = std::max(widths.answers, draft.answers.size());
    }
    return widths;
}

QString letterOfChoice(std::size_t index) {
    return QChar(static_cast<char16_t>(u'A' + index));
}

// An apostrophe keeps a spreadsheet from running the text as a formula. A negative number needs none.
QString csvField(QString text) {
    static const QRegularExpression negativeNumber = wholly(R"(-\d+(?:\.\d+)?)");
    static const QRegularExpression needsQuotes(R"([",;\t\n])");
    text = withoutControls(std::move(text)).trimmed();
    if (startsLikeFormula(text) && !matches(negativeNumber, text)) {
        text.prepend(u'\'');
    }
    return matches(needsQuotes, text) ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
}

QByteArray csvLine(QStringList cells) {
    std::ranges::transform(cells, cells.begin(), csvField);
    return cells.join(u',').toUtf8() + "\r\n";
}

QStringList csvHeader(CsvWidths widths) {
    QStringList cells{"Question", "Type", "Correct answer"};
    for (std::size_t index = 0; index < widths.choices; ++index) {
        cells += "Choice " + letterOfChoice(index);
    }
    for (std::size_t number = 2; number <= widths.answers; ++number) {
        cells += QStringLiteral("Accepted answer %1").arg(number);
    }
    for (std::size_t number = 1; number <= widths.answers; ++number) {
        cells += QStringLiteral("Tolerance %1").arg(number);
    }
    return cells + QStringList{"Unit", "Exact", "Shuffle", "Seconds", "Category", "Explanation", "Format"};
}

QStringList csvCells(trivia::Draft draft, CsvWidths widths) {
    const auto right = std::ranges::find(draft.choices, true, &trivia::Choice::correct);
    const QString key =
        draft.choices.empty() ? qtText(draft.answers.front().text) : letterOfChoice(right - draft.choices.begin());
    draft.choices.resize(widths.choices);
    draft.answers.resize(widths.answers);

    QStringList cells{qtText(draft.prompt.text), typeName(draft.type), key};
    for (const trivia::Choice& choice : draft.choices) {
        cells += qtText(choice.text);
    }
    for (std::size_t index = 1; index < widths.answers; ++index) {
        cells += qtText(draft.answers[index].text);
    }
    for (const trivia::Answer& answer : draft.answers) {
        cells += qtText(answer.tolerance);
    }
    return cells + QStringList{qtText(draft.unit),
                               draft.exact ? "yes" : "",
                               draft.shuffle ? "" : "no",
                               QString::number(draft.prompt.duration.count()),
                               qtText(draft.prompt.category),
                               qtText(draft.prompt.explanation),
                               ownCsvFormat.toString() + u'1'};
}

} // namespace

Export writeCsv(const trivia::Bank& bank) {
    const CsvWidths widths = widthsFor(bank);
    Export result;
    result.bytes = "\xEF\xBB\xBF" + csvLine(csvHeader(widths)); // Without the mark, Excel does not assume UTF-8.
    for (const trivia::QuestionPtr& question : bank.questions) {
        result.bytes += csvLine(csvCells(question->toDraft(), widths));
    }
    result.warnOfTitle(bank);
    result.warnOfPictures(bank);
    return result;
}

} // namespace triada::banks
