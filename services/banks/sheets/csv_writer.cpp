#include "core/trivia/text/delimiters.h"
#include "services/banks/sheets/layout.h"
#include "services/banks/sheets/part_cells.h"
#include "services/banks/sheets/sheets.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

// The cells that depend on a question's type.
struct CsvAnswers {
    QStringList right;   // The key, and then the other answers to type.
    QStringList choices; // Or items, pairs or gaps.
    QStringList tolerances;
    bool exact = false;
};

// How many columns of each numbered kind a bank needs, and whether it needs the last two.
struct CsvWidths {
    qsizetype choices = trivia::minChoices;
    qsizetype answers = 1;
    bool weighted = false;
};

QString labelOfChoice(qsizetype index) {
    return index < trivia::maxChoices ? QChar(static_cast<char16_t>(u'A' + index)) : QString::number(index + 1);
}

CsvAnswers listedChoices(const trivia::Draft& draft) {
    CsvAnswers cells;
    QStringList letters;
    for (const trivia::Choice& choice : draft.choices) {
        if (choice.correct) {
            letters += labelOfChoice(cells.choices.size());
        }
        cells.choices += plainText(qtText(choice.text));
    }
    cells.right += letters.join(", ");
    return cells;
}

CsvAnswers listedAnswers(const trivia::Draft& draft) {
    CsvAnswers cells{.exact = draft.exact};
    for (const trivia::Answer& answer : draft.answers) {
        if (answer.isRight()) {
            cells.right += qtText(answer.text);
            cells.tolerances += qtText(answer.tolerance);
        }
    }
    return cells;
}

// Nothing if the question would not be read back as the same.
std::optional<CsvAnswers> csvAnswersOf(const trivia::Draft& draft) {
    using namespace trivia::kinds;
    using Cells = std::optional<CsvAnswers>;
    const auto hasPicture = [](const trivia::Choice* choice) { return !choice->picture.empty(); };
    if (std::ranges::any_of(trivia::allChoicesOf(draft), hasPicture)) {
        return std::nullopt;
    }
    return trivia::visitType(
        draft, [&](trivia::AnyOf<SingleChoice, MultipleChoice> auto) { return Cells(listedChoices(draft)); },
        [&](trivia::AnyOf<Numeric, Textual> auto) { return Cells(listedAnswers(draft)); },
        [&](Ordering) { return Cells({.choices = listedChoices(draft).choices}); },
        [&](Matching) {
            const QStringList cells = cellsOfPairs(draft);
            return matchingOfCells(cells) ? Cells({.choices = cells}) : std::nullopt;
        },
        [&](Gaps) {
            const QStringList cells = cellsOfGaps(draft);
            const bool exact = std::ranges::any_of(draft.gaps, &trivia::Gap::exact);
            const trivia::Draft read = gapsOfCells(plainText(qtText(draft.prompt.text)), cells, exact);
            const auto same = [](const trivia::Gap& one, const trivia::Gap& other) {
                return one.numeric == other.numeric && one.exact == other.exact &&
                       one.choices.size() == other.choices.size() &&
                       std::ranges::count_if(one.answers, &trivia::Answer::isRight) == std::ssize(other.answers);
            };
            const bool holds = trivia::RichText(read.prompt.text).gapCount() == cells.size() &&
                               std::ranges::equal(draft.gaps, read.gaps, same);
            return holds ? Cells({.choices = cells, .exact = exact}) : std::nullopt;
        });
}

template <class Predicate>
bool anyTextOf(const trivia::Draft& draft, Predicate holds) {
    const auto test = [&](const std::string& packed) {
        return !trivia::isPlainText(packed) && holds(trivia::RichText(packed));
    };
    return test(draft.prompt.text) || test(draft.prompt.explanation) ||
           std::ranges::any_of(trivia::allChoicesOf(draft),
                               [&](const trivia::Choice* choice) { return test(choice->text); });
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
    for (qsizetype index = 0; index < widths.choices; ++index) {
        cells += "Choice " + labelOfChoice(index);
    }
    for (qsizetype number = 2; number <= widths.answers; ++number) {
        cells += QStringLiteral("Accepted answer %1").arg(number);
    }
    for (qsizetype number = 1; number <= widths.answers; ++number) {
        cells += QStringLiteral("Tolerance %1").arg(number);
    }
    cells += QStringList{"Unit", "Exact", "Shuffle", "Seconds", "Category", "Explanation", "Format"};
    return widths.weighted ? cells + QStringList{"Points", "Level"} : cells;
}

QStringList csvCells(const trivia::Draft& draft, CsvAnswers answers, CsvWidths widths) {
    const trivia::Prompt& prompt = draft.prompt;
    const bool newer =
        draft.type > trivia::QuestionType::Textual || anyTextOf(draft, std::mem_fn(&trivia::RichText::hasFormula));
    answers.choices.resize(widths.choices);
    answers.right.resize(widths.answers);
    answers.tolerances.resize(widths.answers);
    QStringList cells{plainText(qtText(prompt.text)), qtText(std::string(trivia::nameOf(draft.type))),
                      answers.right.takeFirst()};
    cells += answers.choices + answers.right + answers.tolerances;
    cells += QStringList{qtText(draft.unit),
                         answers.exact ? "yes" : "",
                         draft.shuffle ? "" : "no",
                         QString::number(prompt.duration.count()),
                         qtText(prompt.category),
                         plainText(qtText(prompt.explanation)),
                         (newer ? ownFormatWithFormulas : ownFormat).toString()};
    if (widths.weighted) {
        cells += QStringList{QString::number(prompt.points, 'g', QLocale::FloatingPointShortest),
                             prompt.level > 0 ? QString::number(prompt.level) : QString()};
    }
    return cells;
}

bool looksPlainerInACell(const trivia::RichText& text) {
    const auto formulasOf = [](const trivia::RichText& any) {
        std::vector<trivia::Run> runs = any.runs();
        std::erase_if(runs, [](const trivia::Run& run) { return !run.isFormula(); });
        return runs;
    };
    return text.hasEmphasis() || formulasOf(text) != formulasOf(trivia::findFormulas(text.plain()));
}

bool hasFinerJudging(const trivia::Draft& draft) {
    return draft.card || !draft.otherUnits.empty() ||
           !std::ranges::all_of(trivia::allAnswersOf(draft), &trivia::Answer::isRight) ||
           std::ranges::any_of(trivia::allChoicesOf(draft),
                               [](const trivia::Choice* choice) { return choice->percent.has_value(); });
}

void warnOfCsvLosses(Export& result, const trivia::Bank& bank) {
    result.warnOfTitle(bank);
    result.warnOf(
        bank,
        {lostPictures,
         {[](const trivia::Draft& draft) { return !csvAnswersOf(draft); },
          QT_TRANSLATE_N_NOOP(
              "Export",
              "CSV cannot hold %n question(s) with pictures as choices, or with parts that do not fit in a cell.")},
         {[](const trivia::Draft& draft) { return !draft.prompt.passage.empty(); },
          QT_TRANSLATE_N_NOOP("Export", "CSV cannot hold passages: %n question(s) will play without one.")},
         {[](const trivia::Draft& draft) { return anyTextOf(draft, looksPlainerInACell); },
          QT_TRANSLATE_N_NOOP("Export", "CSV cannot hold emphasis: %n question(s) will look plainer.")},
         {hasFinerJudging,
          QT_TRANSLATE_N_NOOP(
              "Export",
              "CSV cannot hold weights, answers listed as wrong, other units or a card's articles: %n question(s) will be judged more simply.")}});
}

} // namespace

Export writeCsv(const trivia::Bank& bank) {
    CsvWidths widths;
    std::vector<std::pair<const trivia::Question*, CsvAnswers>> rows;
    for (const trivia::QuestionPtr& question : bank.questions) {
        const trivia::Draft draft = question->toDraft();
        if (auto answers = csvAnswersOf(draft)) {
            widths.choices = std::max(widths.choices, answers->choices.size());
            widths.answers = std::max(widths.answers, answers->right.size());
            widths.weighted = widths.weighted || draft.prompt.points != 1 || draft.prompt.level != 0;
            rows.emplace_back(question.get(), std::move(*answers));
        }
    }
    Export result;
    result.bytes = "\xEF\xBB\xBF" + csvLine(csvHeader(widths)); // Without the mark, Excel does not assume UTF-8.
    for (auto& [question, answers] : rows) {
        result.bytes += csvLine(csvCells(question->toDraft(), std::move(answers), widths));
    }
    warnOfCsvLosses(result, bank);
    return result;
}

} // namespace triada::banks
