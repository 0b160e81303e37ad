#include "services/banks/moodle/moodle_export.h"

#include "core/trivia/questions/choices.h"
#include "core/trivia/questions/fraction.h"
#include "core/trivia/questions/numbers.h"
#include "core/trivia/questions/text_matching.h"
#include "core/trivia/questions/validation.h"
#include "core/trivia/text/rich_text.h"
#include "services/banks/text/html.h"
#include "services/banks/text/words.h"

#include <algorithm>
#include <cmath>

namespace triada::banks {

namespace {

QString pathOfCategory(const std::string& category) {
    const QString name = qtText(category).replace(u'/', "//");
    const QString separator = name.startsWith(u'/') ? "/ " : "/";
    return "$course$/top" + (name.isEmpty() ? QString() : separator + name);
}

// Moodle offers them in a drop-down list of plain texts. Gives false if one is a picture.
bool makeRightHandSidesPlain(trivia::Draft& draft) {
    const auto makePlain = [](trivia::Choice& side) {
        side.text = trivia::plainOf(side.text);
        return side.picture.empty();
    };
    return std::ranges::all_of(draft.pairs, makePlain, &trivia::Pair::right) &&
           std::ranges::all_of(draft.spares, makePlain);
}

bool hasRichRightHandSide(const trivia::Draft& draft) {
    return std::ranges::any_of(trivia::matchingChoicesOf(draft.pairs, draft.spares),
                               [](const trivia::Choice& side) { return !trivia::isPlainText(side.text); });
}

bool forgivesAccents(const std::vector<trivia::Answer>& answers) {
    constexpr trivia::Overlooked caseAside{.letterCase = true};
    return std::ranges::any_of(answers, [&](const trivia::Answer& answer) {
        const std::u32string bare = trivia::answerKey(answer.text, {.letterCase = true, .accents = true});
        const auto isBare = [&](const trivia::Answer& other) {
            return trivia::answerKey(other.text, caseAside) == bare;
        };
        return answer.isRight() && !isBare(answer) && std::ranges::none_of(answers, isBare);
    });
}

bool forgivesAccentsAnywhere(const trivia::Draft& draft) {
    return (!draft.exact && forgivesAccents(draft.answers)) ||
           std::ranges::any_of(draft.gaps,
                               [](const trivia::Gap& gap) { return !gap.exact && forgivesAccents(gap.answers); });
}

bool hasFractionAnswer(const trivia::Draft& draft) {
    return std::ranges::any_of(trivia::numbersOf(draft), [](const trivia::Answer* answer) {
        return trivia::parseFraction(answer->text).has_value();
    });
}

// Moodle's importer stops at any other, unless it is told to take the nearest. Those inside a cloze may be any.
bool isMoodleGrade(double percent) {
    constexpr double rounding = 0.001;
    constexpr double grades[] = {0,  5,  10, 100.0 / 9, 12.5, 100.0 / 7, 100.0 / 6, 20,        25, 30, 100.0 / 3,
                                 40, 50, 60, 200.0 / 3, 70,   75,        80,        500.0 / 6, 90, 100};
    return std::ranges::any_of(grades, [&](double grade) { return std::abs(std::abs(percent) - grade) < rounding; });
}

bool hasUnusualGrade(const trivia::Draft& draft) {
    return !std::ranges::all_of(percentsOfChoices(draft), isMoodleGrade) ||
           !std::ranges::all_of(draft.answers, isMoodleGrade, &trivia::Answer::percent);
}

std::vector<Caveat> caveatsOfMoodle() {
    return {
        {forgivesAccentsAnywhere,
         QT_TRANSLATE_N_NOOP(
             "Export",
             "Moodle will want the accents in the answers of %n question(s), which Triada also accepts without them.")},
        {hasFractionAnswer,
         QT_TRANSLATE_N_NOOP(
             "Export", "Moodle takes no fractions as numbers: the answers of %n question(s) are written as decimals.")},
        {hasUnusualGrade,
         QT_TRANSLATE_N_NOOP(
             "Export",
             "The credits of %n question(s) are not among Moodle's grades. When importing, choose “Nearest grade if not listed”.")},
        {hasRichRightHandSide,
         QT_TRANSLATE_N_NOOP(
             "Export",
             "Moodle shows the right-hand side of a pair as plain text: %n question(s) lost emphasis or formulas there.")}};
}

} // namespace

void writeForMoodle(const trivia::Bank& bank, const MoodleFormat& format, Export& result) {
    trivia::Bank written;
    std::string category;
    trivia::Passage passage;
    for (const trivia::QuestionPtr& question : bank.questions) {
        trivia::Draft draft = question->toDraft();
        if (!makeRightHandSidesPlain(draft) || (format.fit && !format.fit(draft)) || !trivia::faultsOf(draft).empty()) {
            continue;
        }
        const trivia::Prompt& prompt = draft.prompt;
        MoodleHeadings headings;
        if (prompt.category != category || (prompt.passage.empty() && !passage.empty())) {
            headings.categoryPath = pathOfCategory(prompt.category);
        }
        if (!prompt.passage.empty() && (headings.categoryPath || prompt.passage != passage)) {
            headings.passage = prompt.passage.content();
        }
        category = prompt.category;
        passage = prompt.passage;
        format.write(headings, draft);
        written.questions.push_back(question);
    }
    result.warnOfTitle(bank);
    if (const auto lost = static_cast<int>(bank.questions.size() - written.questions.size()); lost > 0) {
        result.warnings +=
            Export::tr("%n question(s) left out: this format cannot hold their type, or pictures among their answers.",
                       nullptr, lost);
    }
    std::vector<Caveat> caveats = caveatsOfMoodle();
    std::ranges::copy(format.caveats, std::back_inserter(caveats));
    result.warnOf(written, caveats);
}

QString moodleHtml(const std::string& packed, Paragraph paragraph) {
    const QString html = qtText(trivia::RichText(packed).html());
    const QString usual = paragraph == Paragraph::Around ? "<p>" + html + "</p>" : html;
    // Only <pre> keeps indentation, but no formula is typeset inside it.
    const bool needsPre = !trivia::RichText(packed).hasFormula() &&
                          trivia::plainOf(coreText(htmlToText(usual).text)) != trivia::plainOf(packed);
    return needsPre ? "<pre>" + QString(html).replace("<br>", "\n") + "</pre>" : usual;
}

MoodleNumber moodleNumberOf(const trivia::Answer& answer) {
    constexpr int decimals = 9;
    const auto fraction = trivia::parseFraction(answer.text);
    if (!fraction) {
        return {moodleNumber(answer.text), moodleNumber(answer.tolerance)};
    }
    const trivia::Decimal value =
        trivia::parseNumber(QString::number(fraction->approximately, 'f', decimals).toStdString())
            .value_or(trivia::Decimal());
    // Nobody can type all the decimals of a third, so three will do.
    const bool ends = value * fraction->value.denominator == fraction->value.numerator;
    const trivia::Decimal least = ends ? trivia::Decimal() : trivia::Decimal(false, "5", -4);
    return {qtText(value.toString()),
            qtText(std::max(least, trivia::parseNumber(answer.tolerance).value_or(least)).toString())};
}

QString moodleNumber(const std::string& spelt) {
    static const QRegularExpression simple = wholly(R"(-?\d+(?:[.,]\d+)?)");
    QString text = qtText(spelt);
    return matches(simple, text) ? text.replace(u',', u'.')
                                 : qtText(trivia::parseNumber(spelt).value_or(trivia::Decimal()).toString());
}

QString moodleShortAnswer(const std::string& answer) {
    return qtText(answer).replace(u'*', "\\*");
}

QString percentText(double percent) {
    constexpr double places = 1e5;
    return decimalText(std::round(percent * places) / places);
}

double percentOfOnlyPick(const trivia::Choice& choice) {
    return trivia::creditOf(choice) * trivia::fullPercent;
}

std::vector<double> percentsOfChoices(const trivia::Draft& draft) {
    if (takesSeveralChoices(draft.type)) {
        return trivia::weightsOf(draft.choices);
    }
    std::vector<double> percents;
    std::ranges::transform(draft.choices, std::back_inserter(percents), percentOfOnlyPick);
    return percents;
}

} // namespace triada::banks
