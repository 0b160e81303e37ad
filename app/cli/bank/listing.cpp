#include "app/cli/bank/listing.h"

#include "app/cli/bank/opening.h"
#include "core/trivia/text/rich_text.h"
#include "services/banks/text/words.h"
#include "services/banks/trivia/question_element.h"

#include <map>

namespace triada::cli {

namespace {

using banks::qtText;
using trivia::QuestionType;

void printLine(QTextStream& out, const std::string& mark, const std::string& packed) {
    out << "   " << printable(qtText(mark + ' ' + trivia::plainOf(packed))) << '\n';
}

void printChoices(QTextStream& out, const std::vector<trivia::Choice>& choices, const std::string& lead = {}) {
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const trivia::Choice& choice = choices[index];
        printLine(out, lead + (choice.correct ? "✓" : "-"),
                  trivia::nameOf({choice.text, choice.picture, choice.pictureDescription}, index));
    }
}

void printTyped(QTextStream& out, const std::vector<trivia::Answer>& answers, const std::string& unit,
                const std::string& lead = {}) {
    for (const trivia::Answer& answer : answers) {
        const std::string tolerance = answer.tolerance.empty() ? "" : " ± " + answer.tolerance;
        const std::string lesser = answer.percent > 0 ? banks::decimalText(answer.percent).toStdString() + '%' : "✗";
        printLine(out, lead + (answer.isRight() ? "✓" : lesser),
                  answer.text + tolerance + (unit.empty() ? "" : ' ' + unit));
    }
}

void printAnswers(QTextStream& out, const trivia::Question& question) {
    namespace kinds = trivia::kinds;
    const trivia::Draft draft = question.toDraft();
    visitType(
        draft,
        [&](trivia::AnyOf<kinds::SingleChoice, kinds::MultipleChoice> auto) { printChoices(out, draft.choices); },
        [&](trivia::AnyOf<kinds::Numeric, kinds::Textual> auto) { printTyped(out, draft.answers, draft.unit); },
        [&](trivia::AnyOf<kinds::Ordering, kinds::Matching> auto) {
            printLine(out, "✓", question.rightAnswer());
            printChoices(out, draft.spares);
        },
        [&](kinds::Gaps) {
            for (std::size_t index = 0; index < draft.gaps.size(); ++index) {
                const std::string number = '(' + std::to_string(index + 1) + ") ";
                printChoices(out, draft.gaps[index].choices, number);
                printTyped(out, draft.gaps[index].answers, {}, number);
            }
        });
}

} // namespace

void printSummary(QTextStream& out, const trivia::LoadedBank& loaded) {
    std::map<QuestionType, int> byType;
    std::map<std::string_view, int> byCategory;
    for (const trivia::QuestionPtr& question : loaded.bank->questions) {
        ++byType[question->type()];
        ++byCategory[question->category()];
    }
    out << BankCommands::tr("Format: %1").arg(loaded.format) << '\n'
        << BankCommands::tr("Playable questions: %1").arg(loaded.bank->questions.size()) << '\n'
        << BankCommands::tr("Left out: %1").arg(loaded.leftOutCount()) << '\n'
        << BankCommands::tr("By type:") << '\n';
    for (const QuestionType type : trivia::allQuestionTypes) {
        // A bank of the three basic types is summed up in three lines.
        if (byType[type] > 0 || banks::versionNeededBy({.type = type}) == 1) {
            out << "  " << banks::typeName(type) << ": " << byType[type] << '\n';
        }
    }
    out << BankCommands::tr("By category:") << '\n';
    for (const auto& [category, count] : byCategory) {
        const QString name = category.empty() ? BankCommands::tr("(no category)") : qtText(std::string(category));
        out << "  " << printable(name) << ": " << count << '\n';
    }
}

void printQuestions(QTextStream& out, const trivia::Bank& bank) {
    int number = 0;
    for (const trivia::QuestionPtr& question : bank.questions) {
        const std::string category = question->category().empty() ? "" : '[' + question->category() + "] ";
        out << ++number << ". " << printable(qtText(category + question->text())) << '\n';
        printAnswers(out, *question);
    }
}

} // namespace triada::cli
