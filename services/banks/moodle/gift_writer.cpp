#include "core/trivia/questions/choice_order.h"
#include "core/trivia/text/rich_text.h"
#include "services/banks/moodle/gift.h"
#include "services/banks/moodle/gift_syntax.h"
#include "services/banks/moodle/moodle_export.h"
#include "services/banks/moodle/moodle_settings.h"
#include "services/banks/text/gap_marks.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

// Unmarked, a text that starts like "%50%" or "[html]" would be taken for a weight or a format.
QString giftField(const QString& text) {
    return (text.startsWith(u'%') || text.startsWith(u'[') ? "[plain]" : "") + giftEscaped(text);
}

QString giftHtml(const std::string& packed) {
    return "[html]" + giftEscaped(moodleHtml(packed, Paragraph::None));
}

QString giftStem(const std::string& packed) {
    return trivia::isPlainText(packed) ? "[plain]" + giftEscaped(qtText(packed)) : giftHtml(packed);
}

QString giftWeight(double percent) {
    return u'%' + percentText(percent) + u'%';
}

// What goes between the braces, one string for each answer.
class GiftAnswers {
public:
    // Answers take the stem's format unless they name their own.
    explicit GiftAnswers(const std::string& stem) : stemIsPlain_(trivia::isPlainText(stem)) {}

    [[nodiscard]] QString shown(const std::string& packed) const {
        return stemIsPlain_ && trivia::isPlainText(packed) ? giftField(qtText(packed)) : giftStem(packed);
    }

    // With no = among them, Moodle lets a pupil pick several.
    [[nodiscard]] QStringList picked(const trivia::Draft& draft) const {
        const std::vector<double> percents = percentsOfChoices(draft);
        QStringList answers;
        for (std::size_t index = 0; index < percents.size(); ++index) {
            const trivia::Choice& choice = draft.choices[index];
            const QString unmarked = percents[index] == 0 ? "~" : u'~' + giftWeight(percents[index]);
            answers += (choice.correct && !takesSeveralChoices(draft.type) ? "=" : unmarked) + shown(choice.text);
        }
        return answers;
    }

    [[nodiscard]] static QStringList numbers(const std::vector<trivia::Answer>& listed) {
        QStringList answers;
        for (const trivia::Answer& answer : listed) {
            const MoodleNumber number = moodleNumberOf(answer);
            answers += u'=' + (answer.isRight() ? QString() : giftWeight(answer.percent)) + number.value + u':' +
                       number.tolerance;
        }
        return answers;
    }

    [[nodiscard]] static QStringList texts(const std::vector<trivia::Answer>& listed) {
        QStringList answers;
        for (const trivia::Answer& answer : listed) {
            answers += u'=' + giftWeight(answer.percent) + giftField(moodleShortAnswer(answer.text));
        }
        return answers;
    }

    [[nodiscard]] QStringList pairs(const trivia::Draft& draft) const {
        QStringList answers;
        for (const auto& [left, right] : draft.pairs) {
            const bool hasArrow = left.text.find("->") != std::string::npos; // HTML spells it otherwise.
            answers +=
                u'=' + (hasArrow ? giftHtml(left.text) : shown(left.text)) + " -> " + giftEscaped(qtText(right.text));
        }
        for (const trivia::Choice& spare : draft.spares) {
            answers += "= -> " + giftEscaped(qtText(spare.text));
        }
        return answers;
    }

    [[nodiscard]] QStringList explanation(const trivia::Draft& draft) const {
        return draft.prompt.explanation.empty() ? QStringList() : QStringList{"####" + shown(draft.prompt.explanation)};
    }

private:
    bool stemIsPlain_;
};

QString giftGaps(const trivia::Draft& draft) {
    const std::string stem = withGapsAsStandIns(draft.prompt.text);
    const GiftAnswers write(stem);
    const QStringList pieces = giftStem(stem).split(gapStandIn.front());
    QString text = pieces.front();
    for (qsizetype index = 0; index < std::ssize(draft.gaps); ++index) {
        const trivia::Gap& gap = draft.gaps[index];
        QStringList answers = write.picked({.choices = gap.choices}) +
                              (gap.numeric ? GiftAnswers::numbers(gap.answers) : GiftAnswers::texts(gap.answers));
        answers += index == 0 ? write.explanation(draft) : QStringList();
        text += (gap.numeric ? "{#" : "{") + answers.join(u' ') + u'}' + pieces.value(index + 1);
    }
    return text;
}

QString giftQuestion(const trivia::Draft& draft) {
    const GiftAnswers write(draft.prompt.text);
    const auto withAnswers = [&](const QStringList& answers, const char* opening = " {") -> QString {
        return giftStem(draft.prompt.text) + opening + "\n\t" + (answers + write.explanation(draft)).join("\n\t") +
               "\n}";
    };
    return visitType(
        draft,
        [&](trivia::AnyOf<trivia::kinds::SingleChoice, trivia::kinds::MultipleChoice> auto) {
            return withAnswers(write.picked(draft));
        },
        [&](trivia::kinds::Numeric) { return withAnswers(GiftAnswers::numbers(draft.answers), " {#"); },
        [&](trivia::kinds::Textual) { return withAnswers(GiftAnswers::texts(draft.answers)); },
        [&](trivia::kinds::Matching) { return withAnswers(write.pairs(draft)); },
        [&](trivia::kinds::Gaps) { return giftGaps(draft); }, [](trivia::kinds::Ordering) { return QString(); });
}

QString giftSettings(const trivia::Draft& draft) {
    QList<MoodleSetting> settings;
    const auto addIf = [&](bool needed, const char* name, const QString& value = "true") {
        if (needed) {
            settings.push_back({name, value});
        }
    };
    addIf(draft.prompt.duration != trivia::defaultDuration, "time", QString::number(draft.prompt.duration.count()));
    addIf(draft.prompt.points != 1, "points", decimalText(draft.prompt.points));
    addIf(!draft.unit.empty(), "unit", qtText(draft.unit));
    for (const trivia::OtherUnit& unit : draft.otherUnits) {
        addIf(true, "otherunit", moodleNumber(unit.multiplier) + u' ' + qtText(unit.name));
    }
    addIf(draft.exact, "exact");
    for (std::size_t index = 0; index < draft.gaps.size(); ++index) {
        addIf(draft.gaps[index].exact, "exactgap", QString::number(index + 1));
    }
    addIf(!draft.shuffle, "shuffle", "false");
    addIf(draft.gaps.size() == 1, "gaps");
    QString comments;
    for (const auto& [name, value] : settings + commonSettingsOf(draft)) {
        comments += "// @" + name + ": " + giftEscaped(value) + u'\n';
    }
    return comments;
}

QString giftHeadings(const MoodleHeadings& headings) {
    QString text;
    if (headings.categoryPath) {
        // Moodle undoes no escape here but that of the backslash.
        text += "$CATEGORY: " + QString(*headings.categoryPath).replace(u'\\', "\\\\").replace(u'\n', "\\n") + "\n\n";
    }
    if (headings.passage) {
        text += "// @passage: true\n::¶::" + giftStem(headings.passage->text) + "\n\n";
    }
    return text;
}

bool fitForGift(trivia::Draft& draft) {
    namespace kinds = trivia::kinds;
    const bool hasSyntax = visitType(
        draft, [](kinds::Ordering) { return false; },
        [](trivia::AnyOf<kinds::SingleChoice, kinds::MultipleChoice, kinds::Numeric, kinds::Textual, kinds::Matching,
                         kinds::Gaps> auto) { return true; });
    const auto isPictured = [](const trivia::Choice* choice) { return !choice->picture.empty(); };
    draft.prompt.passage = trivia::Passage({draft.prompt.passage.content().text});
    return hasSyntax && std::ranges::none_of(trivia::allChoicesOf(draft), isPictured);
}

bool looksLikeMatching(const trivia::Draft& draft) {
    return std::ranges::any_of(trivia::allAnswersOf(draft), [](const trivia::Answer* answer) {
        return answer->text.find("->") != std::string::npos;
    });
}

std::vector<Caveat> caveatsOfGift() {
    return {
        lostPictures,
        {[](const trivia::Draft& draft) { return !giftSettings(draft).isEmpty(); },
         QT_TRANSLATE_N_NOOP(
             "Export",
             "GIFT has no duration, points, level, unit, exact spelling or fixed order: those of %n question(s) are "
             "kept in comments that only Triada reads.")},
        {looksLikeMatching,
         QT_TRANSLATE_N_NOOP("Export",
                             "Moodle will mistake the “->” in the answers of %n question(s) for matching pairs.")},
        {[](const trivia::Draft& draft) { return trivia::dependOnTheirOrder(draft.choices); },
         QT_TRANSLATE_N_NOOP(
             "Export",
             "The choices of %n question(s) depend on their order, and GIFT cannot stop Moodle shuffling them. Moodle XML can.")},
        {[](const trivia::Draft& draft) { return draft.gaps.size() > 1; },
         QT_TRANSLATE_N_NOOP(
             "Export",
             "From GIFT, Moodle reads only the first gap of %n question(s). From Moodle XML it reads them all.")}};
}

} // namespace

Export writeGift(const trivia::Bank& bank) {
    Export result;
    const auto write = [&](const MoodleHeadings& headings, const trivia::Draft& draft) {
        result.bytes +=
            withoutControls(giftHeadings(headings) + giftSettings(draft) + giftQuestion(draft) + "\n\n").toUtf8();
    };
    writeForMoodle(bank, {write, caveatsOfGift(), fitForGift}, result);
    return result;
}

} // namespace triada::banks
