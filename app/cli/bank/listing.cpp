#include "app/cli/bank/listing.h"

#include "app/cli/common/invocation.h"
#include "core/trivia/questions/numbers.h"
#include "services/banks/text/words.h"
#include "services/banks/trivia/question_element.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace triada::cli {

namespace {

using banks::qtText;
using trivia::QuestionType;

struct BankListing {
    Q_DECLARE_TR_FUNCTIONS(BankListing)
};

// For scripts: always with a point, however the file spells it.
QString plainNumber(const std::string& spelt) {
    return qtText(trivia::parseNumber(spelt).value_or(trivia::Decimal()).toString());
}

void addChoicesToJson(QJsonObject& object, const trivia::Draft& draft) {
    QJsonArray choices;
    for (const trivia::Choice& choice : draft.choices) {
        choices += qtText(choice.text);
        if (choice.correct) {
            object["answers"] = QJsonArray{qtText(choice.text)};
        }
    }
    object["choices"] = choices;
    if (!draft.shuffle) {
        object["shuffle"] = false;
    }
}

void addAnswersToJson(QJsonObject& object, const trivia::Draft& draft) {
    const bool numeric = draft.type == QuestionType::Numeric;
    QJsonArray answers;
    QJsonArray tolerances;
    for (const trivia::Answer& answer : draft.answers) {
        answers += numeric ? plainNumber(answer.text) : qtText(answer.text);
        tolerances += plainNumber(answer.tolerance);
    }
    object["answers"] = answers;
    if (numeric) {
        object["tolerance"] = tolerances.first();
    }
    if (numeric && tolerances.size() > 1) {
        object["tolerances"] = tolerances;
    }
    if (draft.exact) {
        object["exact"] = true;
    }
}

QJsonObject questionToJson(const trivia::Draft& draft) {
    const trivia::Prompt& prompt = draft.prompt;
    QJsonObject object{{"type", banks::typeName(draft.type)},
                       {"text", qtText(prompt.text)},
                       {"duration", static_cast<int>(prompt.duration.count())},
                       {"category", qtText(prompt.category)}};
    if (draft.type == QuestionType::SingleChoice) {
        addChoicesToJson(object, draft);
    } else {
        addAnswersToJson(object, draft);
    }
    if (!draft.unit.empty()) {
        object["unit"] = qtText(draft.unit);
    }
    if (!prompt.explanation.empty()) {
        object["explanation"] = qtText(prompt.explanation);
    }
    if (!prompt.picture.empty()) {
        object["picture"] = true;
    }
    return object;
}

void printAnswers(QTextStream& out, const trivia::Draft& draft) {
    for (const trivia::Choice& choice : draft.choices) {
        out << (choice.correct ? QStringLiteral("   ✓ ") : QStringLiteral("   - ")) << printable(qtText(choice.text))
            << '\n';
    }
    for (const trivia::Answer& answer : draft.answers) {
        const std::string tolerance = answer.tolerance.empty() ? "" : " ± " + answer.tolerance;
        const std::string unit = draft.unit.empty() ? "" : ' ' + draft.unit;
        out << printable(qtText("   ✓ " + answer.text + tolerance + unit)) << '\n';
    }
}

} // namespace

void printSummary(QTextStream& out, const trivia::LoadedBank& loaded) {
    std::map<QuestionType, int> byType;
    std::map<std::string_view, int> byCategory;
    for (const trivia::QuestionPtr& question : loaded.bank->questions) {
        ++byType[question->type()];
        ++byCategory[question->category()];
    }
    out << BankListing::tr("Format: %1").arg(loaded.format) << '\n'
        << BankListing::tr("Playable questions: %1").arg(loaded.bank->questions.size()) << '\n'
        << BankListing::tr("Left out: %1").arg(loaded.leftOutCount()) << '\n'
        << BankListing::tr("By type:") << '\n';
    for (const QuestionType type : trivia::allQuestionTypes) {
        out << "  " << banks::typeName(type) << ": " << byType[type] << '\n';
    }
    out << BankListing::tr("By category:") << '\n';
    for (const auto& [category, count] : byCategory) {
        const QString name = category.empty() ? BankListing::tr("(no category)") : qtText(std::string(category));
        out << "  " << printable(name) << ": " << count << '\n';
    }
}

void printQuestions(QTextStream& out, const trivia::Bank& bank) {
    int number = 0;
    for (const trivia::QuestionPtr& question : bank.questions) {
        const std::string category = question->category().empty() ? "" : '[' + question->category() + "] ";
        out << ++number << ". " << printable(qtText(category + question->text())) << '\n';
        printAnswers(out, question->toDraft());
    }
}

void printQuestionsAsJson(QTextStream& out, const trivia::Bank& bank) {
    const char* separator = "";
    out << '[';
    for (const trivia::QuestionPtr& question : bank.questions) {
        const QJsonDocument document(questionToJson(question->toDraft()));
        out << std::exchange(separator, ",\n ") << QString::fromUtf8(document.toJson(QJsonDocument::Compact));
    }
    out << "]\n";
}

} // namespace triada::cli
