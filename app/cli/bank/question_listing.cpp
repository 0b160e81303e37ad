#include "app/cli/bank/listing.h"
#include "core/trivia/questions/choice_order.h"
#include "core/trivia/questions/fraction.h"
#include "core/trivia/questions/numbers.h"
#include "core/trivia/text/rich_text.h"
#include "services/banks/text/words.h"
#include "services/banks/trivia/question_element.h"
#include "services/common/json.h"

#include <algorithm>

namespace triada::cli {

namespace {

namespace kinds = trivia::kinds;

QString plainString(const std::string& packed) {
    return banks::qtText(trivia::plainOf(packed));
}

QJsonArray plainTexts(const std::vector<std::string>& packed) {
    return jsonArrayOf(packed, plainString);
}

// For scripts: always with a point, however the file spells it.
QString plainNumber(const std::string& spelt) {
    const auto fraction = trivia::parseFraction(spelt);
    return banks::qtText(fraction ? fraction->spelling
                                  : trivia::parseNumber(spelt).value_or(trivia::Decimal()).toString());
}

void setIfAny(QJsonObject& object, const char* name, const QJsonValue& value) {
    if (value.toBool() || !value.toString().isEmpty() || !value.toArray().isEmpty()) {
        object[name] = value;
    }
}

// Empty unless the plain text loses something.
QString htmlIfEmphasised(const std::string& packed) {
    const trivia::RichText text(packed);
    return text.hasEmphasis() ? banks::qtText(text.html()) : QString();
}

// `names` are those of the choices, by which `bank judge` knows them.
void listChoices(QJsonObject& object, const std::vector<trivia::Choice>& choices, const QJsonArray& names) {
    QJsonArray right;
    QJsonArray credits;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const trivia::Choice& choice = choices[index];
        if (choice.correct) {
            right += names[index];
        }
        credits += choice.percent.value_or(choice.correct ? trivia::fullPercent : 0) / trivia::fullPercent;
    }
    object["choices"] = names;
    object["answers"] = right;
    if (std::ranges::any_of(choices, [](const trivia::Choice& choice) { return choice.percent.has_value(); })) {
        object["credits"] = credits;
    }
}

void listAnswers(QJsonObject& object, const std::vector<trivia::Answer>& answers, bool numeric) {
    QJsonArray right;
    QJsonArray tolerances;
    QJsonArray others;
    for (const trivia::Answer& answer : answers) {
        const QString text = numeric ? plainNumber(answer.text) : banks::qtText(answer.text);
        if (answer.isRight()) {
            right += text;
            tolerances += plainNumber(answer.tolerance);
            continue;
        }
        QJsonObject other{{"answer", text}, {"credit", answer.percent / trivia::fullPercent}};
        setIfAny(other, "tolerance", numeric ? plainNumber(answer.tolerance) : QString());
        others += other;
    }
    object["answers"] = right;
    setIfAny(object, "tolerance", numeric ? tolerances.first() : QJsonValue());
    setIfAny(object, "tolerances", numeric && tolerances.size() > 1 ? tolerances : QJsonArray());
    setIfAny(object, "other_answers", others);
}

void listUnits(QJsonObject& object, const trivia::Draft& draft) {
    QJsonArray others;
    for (const trivia::OtherUnit& unit : draft.otherUnits) {
        others += QJsonObject{{"unit", banks::qtText(unit.name)}, {"multiplier", plainNumber(unit.multiplier)}};
    }
    setIfAny(object, "unit", banks::qtText(draft.unit));
    setIfAny(object, "other_units", others);
}

void listPairs(QJsonObject& object, const trivia::ShownQuestion& shown, const QJsonArray& rights) {
    QJsonArray pairs;
    for (qsizetype index = 0; index < rights.size(); ++index) {
        pairs +=
            QJsonObject{{"left", plainString(trivia::nameOf(shown.lefts[index], index))}, {"right", rights[index]}};
    }
    object["pairs"] = pairs;
    object["answers"] = rights;
}

void listGaps(QJsonObject& object, const trivia::Draft& draft, const trivia::ShownQuestion& shown) {
    QJsonArray gaps;
    QJsonArray firsts;
    for (const trivia::Gap& gap : draft.gaps) {
        QJsonObject listed;
        if (gap.choices.empty()) {
            listAnswers(listed, gap.answers, gap.numeric);
        } else {
            listChoices(listed, gap.choices, plainTexts(shown.gaps[gaps.size()].choices));
        }
        setIfAny(listed, "exact", gap.exact);
        firsts += listed["answers"].toArray().first();
        gaps += listed;
    }
    object["gaps"] = gaps;
    object["answers"] = firsts;
}

void listPrompt(QJsonObject& object, const trivia::Prompt& prompt) {
    object["duration"] = static_cast<int>(prompt.duration.count());
    object["category"] = banks::qtText(prompt.category);
    setIfAny(object, "html", htmlIfEmphasised(prompt.text));
    setIfAny(object, "explanation", plainString(prompt.explanation));
    setIfAny(object, "picture", !prompt.picture.empty());
    setIfAny(object, "passage", plainString(prompt.passage.content().text));
    setIfAny(object, "passage_picture", !prompt.passage.content().picture.empty());
    if (prompt.points != 1) {
        object["points"] = prompt.points;
    }
    if (prompt.level != 0) {
        object["level"] = prompt.level;
    }
}

QJsonObject listedQuestion(const trivia::Question& question) {
    const trivia::Draft draft = question.toDraft();
    const trivia::ShownQuestion shown = question.shown();
    const QJsonArray names = plainTexts(trivia::textsOf(trivia::firstPositions(shown.choices.size()), shown));
    QJsonObject object{{"type", banks::typeName(draft.type)}, {"text", banks::qtText(question.text())}};
    listPrompt(object, draft.prompt);
    visitType(
        draft,
        [&](trivia::AnyOf<kinds::SingleChoice, kinds::MultipleChoice> auto) {
            listChoices(object, draft.choices, names);
        },
        [&](kinds::Numeric) {
            listAnswers(object, draft.answers, true);
            listUnits(object, draft);
        },
        [&](kinds::Textual) { listAnswers(object, draft.answers, false); },
        [&](kinds::Ordering) { object["answers"] = names; },
        [&](kinds::Matching) {
            object["choices"] = names;
            listPairs(object, shown, plainTexts(trivia::textsOf(question.rightReply(), shown)));
        },
        [&](kinds::Gaps) { listGaps(object, draft, shown); });
    setIfAny(object, "choice_pictures", !shown.choicePictures.empty());
    setIfAny(object, "exact", draft.exact);
    setIfAny(object, "card", draft.card);
    if (!draft.shuffle) {
        object["shuffle"] = false;
    }
    return object;
}

} // namespace

void printQuestionsAsJson(QTextStream& out, const trivia::Bank& bank) {
    const char* separator = "";
    out << '[';
    for (const trivia::QuestionPtr& question : bank.questions) {
        out << std::exchange(separator, ",\n ") << QString::fromUtf8(compactJson(listedQuestion(*question)));
    }
    out << "]\n";
}

} // namespace triada::cli
