#include "services/banks/moodle/cloze.h"

#include "services/banks/moodle/moodle_export.h"
#include "services/banks/text/gap_marks.h"
#include "services/banks/text/html_entities.h"
#include "services/banks/text/words.h"

#include <algorithm>
#include <numeric>

namespace triada::banks {

namespace {

struct Cloze {
    Q_DECLARE_TR_FUNCTIONS(Cloze)
};

// As in Moodle, a backslash or an ampersand before a mark makes it text: the # of "&#233;" opens no feedback.
qsizetype findClozeMark(QStringView text, QChar mark, qsizetype from = 0) {
    for (qsizetype place = text.indexOf(mark, from); place >= 0; place = text.indexOf(mark, place + 1)) {
        const QStringView before = text.first(place);
        if (!before.endsWith(u'\\') && !before.endsWith(u'&') && !before.endsWith(u"&amp;")) {
            return place;
        }
    }
    return -1;
}

GradedAnswer readClozeAnswer(QStringView text, MoodleQuestion::Kind kind) {
    static const QRegularExpression escape(R"(\\([}#~]))");
    text = text.trimmed();
    const bool right = text.startsWith(u'=');
    text = text.sliced(right ? 1 : 0);
    const double percent = right ? trivia::fullPercent : takeWeight(text).value_or(0);
    const QString content = decodeEntities(text.left(findClozeMark(text, u'#')).toString().replace(escape, "\\1"));
    const bool picked = kind == MoodleQuestion::Kind::MultipleChoice;
    GradedAnswer answer{{readMarkup(content, picked ? Markup::Html : Markup::Verbatim)}, percent};
    if (kind == MoodleQuestion::Kind::Numerical) {
        splitTolerance(answer);
    }
    return answer;
}

MoodleResult readClozeGap(const QString& type, QStringView answers) {
    static const QRegularExpression picked = wholly("MULTICHOICE(?:_[VH]?S?)?|MC[VH]?S?");
    static const QRegularExpression typed = wholly("SHORTANSWER(?:_C)?|(?:SA|MW)C?");
    MoodleQuestion gap;
    if (matches(picked, type)) {
        gap.shuffle = type.endsWith(u'S');
    } else if (matches(typed, type)) {
        gap.kind = MoodleQuestion::Kind::ShortAnswer;
        gap.exact = type.endsWith(u'C');
    } else if (type == u"NUMERICAL" || type == u"NM") {
        gap.kind = MoodleQuestion::Kind::Numerical;
    } else {
        return tl::unexpected(Cloze::tr("A gap of type “%1” cannot be played.").arg(excerpt(type)));
    }
    for (qsizetype start = 0; start < answers.size() && std::ssize(gap.answers) <= trivia::maxAnswers;) {
        const qsizetype mark = findClozeMark(answers, u'~', start);
        const qsizetype end = mark < 0 ? answers.size() : mark;
        if (const QStringView answer = answers.sliced(start, end - start); !answer.trimmed().isEmpty()) {
            gap.answers.push_back(readClozeAnswer(answer, gap.kind));
        }
        start = end + 1;
    }
    return gap;
}

// Moodle decodes entities once it has parted the answers, so an entity hides any of its marks.
QString clozeEscaped(const QString& text) {
    QString escaped;
    for (const QChar character : text) {
        const bool isMark = QStringView(u"}#~\\&<>\n").contains(character) ||
                            (escaped.isEmpty() && (character == u'=' || character == u'%'));
        escaped += isMark ? QStringLiteral("&#%1;").arg(static_cast<int>(character.unicode())) : QString(character);
    }
    return escaped;
}

QString clozeWeight(double percent) {
    if (percent >= trivia::fullPercent) {
        return "=";
    }
    return percent > 0 ? u'%' + percentText(percent) + u'%' : QString();
}

QString clozeGap(const trivia::Gap& gap, bool shuffle) {
    QStringList answers;
    for (const trivia::Choice& choice : gap.choices) {
        answers += clozeWeight(percentOfOnlyPick(choice)) + clozeEscaped(moodleHtml(choice.text, Paragraph::None));
    }
    for (const trivia::Answer& answer : gap.answers) {
        const MoodleNumber number = gap.numeric ? moodleNumberOf(answer) : MoodleNumber();
        answers += clozeWeight(answer.percent) + (gap.numeric ? number.value + u':' + number.tolerance
                                                              : clozeEscaped(moodleShortAnswer(answer.text)));
    }
    QString type = gap.exact ? "SHORTANSWER_C" : "SHORTANSWER";
    if (!gap.choices.empty()) {
        type = shuffle ? "MULTICHOICE_S" : "MULTICHOICE";
    } else if (gap.numeric) {
        type = "NUMERICAL";
    }
    return "{1:" + type + u':' + answers.join(u'~') + u'}';
}

} // namespace

tl::expected<QString, QString> takeClozeGaps(const QString& source, MoodleQuestion& question) {
    static const QRegularExpression opening(R"(\{(\d*+):([A-Z_]{2,}+):)");
    QString text;
    QList<int> weights;
    qsizetype read = 0;
    bool anyShuffled = false;
    for (auto found = opening.match(source); found.hasMatch() && std::ssize(question.gaps) <= trivia::maxParts;
         found = opening.match(source, read)) {
        const qsizetype end = findClozeMark(source, u'}', found.capturedEnd());
        if (end < 0) {
            return tl::unexpected(Cloze::tr("A gap has no closing }."));
        }
        MoodleResult gap =
            readClozeGap(found.captured(2), QStringView(source).sliced(found.capturedEnd(), end - found.capturedEnd()));
        if (!gap) {
            return tl::unexpected(gap.error());
        }
        anyShuffled = anyShuffled || (gap->kind == MoodleQuestion::Kind::MultipleChoice && gap->shuffle);
        question.gaps.push_back(std::move(*gap));
        weights += std::clamp(found.captured(1).toInt(), 1, static_cast<int>(trivia::maxPoints));
        text.append(QStringView(source).sliced(read, found.capturedStart() - read)).append(gapStandIn);
        read = end + 1;
    }
    question.shuffle = anyShuffled;
    if (question.points.isEmpty() && !weights.isEmpty()) {
        question.points = QString::number(std::accumulate(weights.cbegin(), weights.cend(), 0));
    }
    if (weights.count(weights.value(0)) != weights.size()) {
        question.notes += Cloze::tr("The gaps have different weights, and here each is worth the same.");
    }
    return text + source.sliced(read);
}

QString clozeHtml(const trivia::Draft& draft) {
    static const QRegularExpression opensGap(R"(\{(?=\d*:|#))");
    const QStringList pieces =
        moodleHtml(withGapsAsStandIns(draft.prompt.text)).replace(opensGap, "&#123;").split(gapStandIn.front());
    QString html = pieces.front();
    for (qsizetype gap = 0; gap + 1 < pieces.size(); ++gap) {
        html += (gap < std::ssize(draft.gaps) ? clozeGap(draft.gaps[gap], draft.shuffle) : QString()) + pieces[gap + 1];
    }
    return html;
}

} // namespace triada::banks
