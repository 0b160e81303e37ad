#include "services/banks/moodle/gift.h"
#include "services/banks/moodle/gift_syntax.h"
#include "services/banks/moodle/moodle_question.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

// Unmarked, a text that starts like "%50%" or "[html]" would be taken for a weight or a format.
QString giftField(const QString& text) {
    return (text.startsWith(u'%') || text.startsWith(u'[') ? "[plain]" : "") + giftEscaped(text);
}

QString giftSettings(const trivia::Draft& draft) {
    QString comments;
    if (draft.prompt.duration != trivia::defaultDuration) {
        comments += QStringLiteral("// @time: %1\n").arg(draft.prompt.duration.count());
    }
    if (!draft.unit.empty()) {
        comments += QStringLiteral("// @unit: %1\n").arg(giftEscaped(qtText(draft.unit)));
    }
    if (draft.exact) {
        comments += "// @exact: true\n";
    }
    if (!draft.shuffle) {
        comments += "// @shuffle: false\n";
    }
    return comments;
}

QString giftAnswers(const trivia::Draft& draft) {
    QString lines;
    for (const trivia::Choice& choice : draft.choices) {
        lines += (choice.correct ? "\t=" : "\t~") + giftField(qtText(choice.text)) + u'\n';
    }
    for (const trivia::Answer& answer : draft.answers) {
        if (draft.type == trivia::QuestionType::Numeric) {
            lines += QStringLiteral("\t=%1:%2\n").arg(moodleNumber(answer.text), moodleNumber(answer.tolerance));
        } else {
            lines += "\t=%100%" + giftField(moodleShortAnswer(answer.text)) + u'\n';
        }
    }
    if (!draft.prompt.explanation.empty()) {
        lines += "\t####" + giftField(qtText(draft.prompt.explanation)) + u'\n';
    }
    return lines;
}

bool looksLikeMatching(const trivia::Question& question) {
    return std::ranges::any_of(question.toDraft().answers,
                               [](const trivia::Answer& answer) { return qtText(answer.text).contains(u"->"); });
}

} // namespace

Export writeGift(const trivia::Bank& bank) {
    Export result;
    std::string category;
    for (const trivia::QuestionPtr& question : bank.questions) {
        const trivia::Draft draft = question->toDraft();
        QString block;
        if (draft.prompt.category != category) {
            category = draft.prompt.category;
            block += "$CATEGORY: " + giftEscaped(pathOfCategory(category)) + "\n\n";
        }
        block += giftSettings(draft) + "[plain]" + giftEscaped(qtText(draft.prompt.text));
        block += (draft.type == trivia::QuestionType::Numeric ? " {#\n" : " {\n") + giftAnswers(draft) + "}\n\n";
        result.bytes += withoutControls(block).toUtf8();
    }
    result.warnOfTitle(bank);
    result.warnOfPictures(bank);
    result.warnOf(
        bank, [](const trivia::Question& question) { return !giftSettings(question.toDraft()).isEmpty(); },
        [](int count) {
            return Export::tr("GIFT has no duration, unit, exact spelling or fixed order: those of %n question(s) are "
                              "kept in comments that only Triada reads.",
                              nullptr, count);
        });
    result.warnOf(bank, looksLikeMatching, [](int count) {
        return Export::tr("Moodle will mistake the “->” in the answers of %n question(s) for matching pairs.", nullptr,
                          count);
    });
    return result;
}

} // namespace triada::banks
