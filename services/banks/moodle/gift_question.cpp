#include "services/banks/moodle/gift_question.h"

#include "core/trivia/questions/numbers.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

using Kind = MoodleQuestion::Kind;

struct GiftQuestion {
    Q_DECLARE_TR_FUNCTIONS(GiftQuestion)
};

// What comes before a mark, and what comes after it if it is there.
std::pair<QStringView, QStringView> cutAtMark(QStringView text, QStringView mark) {
    const qsizetype place = findUnescaped(text, mark);
    return place < 0 ? std::pair(text, QStringView()) : std::pair(text.first(place), text.sliced(place + mark.size()));
}

Fragment giftText(QStringView text, Markup absent) {
    const Markup markup = takeGiftMarkup(text, absent);
    return readMarkup(giftUnescaped(text, markup), markup);
}

QStringView withoutTitle(QStringView text, QStringView afterAnswers) {
    text = text.trimmed();
    if (!text.startsWith(u"::")) {
        return text;
    }
    const auto [title, rest] = cutAtMark(text.sliced(2), u"::");
    // A title alone is the question, unless it is a mere name and the question goes on after the answers.
    const bool mereName =
        (!title.trimmed().contains(u' ') || title.trimmed().back().isDigit()) && !title.contains(u'?');
    const bool goesOn = afterAnswers.trimmed().contains(u' ') && !afterAnswers.trimmed().startsWith(u"//");
    return rest.trimmed().isEmpty() && !(mereName && goesOn) ? title : rest;
}

// Answers in mid-sentence leave a blank.
Fragment giftPrompt(QStringView before, QStringView after, Markup markup) {
    Fragment prompt = readMarkup(giftUnescaped(before, markup), markup);
    const Fragment tail = readMarkup(giftUnescaped(after, markup), markup);
    const bool unseen = coreText(tail.text).empty() || tail.text.startsWith(u"//");
    const bool strayStop = tail.text == u"." && (prompt.text.endsWith(u'?') || prompt.text.endsWith(u'.'));
    if (isOnlyText(tail) && (unseen || strayStop)) {
        return prompt;
    }
    const QString blank = tail.text.isEmpty() ? "" : "_____";
    return readMarkup(giftUnescaped(before, markup) + blank + giftUnescaped(after, markup), markup);
}

// "%50%" is a weight, but "%reset" is text.
std::optional<double> takeWeight(QStringView& text) {
    constexpr qsizetype longestWeight = 32;
    static const QRegularExpression weight(R"(^%([-+]?\d+(?:[.,]\d*)?)%)");
    if (!text.startsWith(u'%')) {
        return std::nullopt;
    }
    const auto match = weight.match(text.left(longestWeight).toString());
    text = text.sliced(match.capturedLength());
    return match.hasMatch() ? std::optional(match.captured(1).replace(u',', u'.').toDouble()) : std::nullopt;
}

// Where no other choice has a feedback, "C#" is a note or a language, and not C with an empty one.
bool choiceHasFeedback(QStringView piece) {
    const QStringView text = piece.sliced(1).trimmed();
    return findUnescaped(piece, u"#") >= 0 && !(text.size() == 2 && text[0].isUpper());
}

GradedAnswer readGiftAnswer(QStringView piece, Kind kind, Markup markup, bool hasFeedback) {
    const bool marked = piece.startsWith(u'=') || piece.startsWith(u'~');
    const bool right = marked ? piece.startsWith(u'=') : kind != Kind::MultipleChoice;
    QStringView rest = piece.sliced(marked ? 1 : 0).trimmed();
    const double percent = takeWeight(rest).value_or(right ? fullMarks : 0);
    const auto [content, feedback] = hasFeedback ? cutAtMark(rest, u"#") : std::pair(rest, QStringView());
    return {giftText(content, kind == Kind::MultipleChoice ? markup : Markup::Verbatim), percent,
            giftText(feedback, markup).text};
}

// "value:tolerance" or "min..max". What is neither stays, for validation to name.
void splitTolerance(GradedAnswer& answer) {
    const QString text = answer.content.text;
    const qsizetype dots = text.indexOf(u"..");
    if (dots < 0) {
        answer.content.text = text.section(u':', 0, 0);
        answer.tolerance = text.section(u':', 1);
        return;
    }
    const auto low = trivia::parseNumber(coreText(text.first(dots)));
    const auto high = trivia::parseNumber(coreText(text.sliced(dots + 2)));
    if (low && high) {
        answer.content.text = qtText((*low + *high).half().toString());
        answer.tolerance = qtText((*high - *low).half().magnitude().toString());
    }
}

GradedAnswer readGiftTruth(QStringView answers, bool truth, Markup markup) {
    const QStringView rightFeedback = cutAtMark(cutAtMark(answers, u"#").second, u"#").second;
    return {{truth ? "true" : "false"}, fullMarks, giftText(rightFeedback, markup).text};
}

bool isMatchingPair(QStringView piece) {
    return piece.startsWith(u'=') && !piece.startsWith(u"=%") && cutAtMark(piece, u"#").first.contains(u"->");
}

// Moodle's other syntax in braces, as in {1:MULTICHOICE:=a~b}.
bool isCloze(QStringView answers) {
    constexpr qsizetype longestOpening = 32;
    static const QRegularExpression opening(R"(^\d*:[A-Z_]{2,}:)");
    return matches(opening, answers.left(longestOpening).toString());
}

} // namespace

tl::expected<MoodleQuestion, QString> parseGiftQuestion(QStringView text, BraceSpan answers, MoodleQuestion question) {
    QStringView before = withoutTitle(text.first(answers.start), text.sliced(answers.end));
    const qsizetype trailingSpace = text.first(answers.start).endsWith(u' ') ? 1 : 0;
    const Markup markup = takeGiftMarkup(before, Markup::Unstated);
    question.prompt = giftPrompt(before.toString() + QString(trailingSpace, u' '), text.sliced(answers.end), markup);

    QStringView body = answers.inside(text);
    // The last mark: "####" may follow the # of an empty feedback.
    if (qsizetype mark = findUnescaped(body, u"####"); mark >= 0) {
        while (body.sliced(mark + 4).startsWith(u'#')) {
            ++mark;
        }
        question.generalFeedback = giftText(body.sliced(mark + 4), markup).text;
        body = body.first(mark).trimmed();
    }
    if (body.isEmpty()) {
        return tl::unexpected(GiftQuestion::tr("An essay question cannot be played."));
    }
    if (isCloze(body)) {
        return tl::unexpected(Causes::unplayableType("cloze"));
    }
    if (const auto truth = giftTruth(body)) {
        question.kind = Kind::TrueFalse;
        question.answers = {readGiftTruth(body, *truth, markup)};
        return question;
    }

    const bool numerical = body.startsWith(u'#');
    const std::vector<QStringView> pieces = splitGiftAnswers(body.sliced(numerical ? 1 : 0));
    if (numerical) {
        question.kind = Kind::Numerical;
    } else if (std::ranges::any_of(pieces, [](QStringView piece) { return piece.startsWith(u'~'); })) {
        question.severalAllowed = findUnescaped(body, u"=") < 0;
    } else if (std::ranges::any_of(pieces, isMatchingPair)) {
        return tl::unexpected(GiftQuestion::tr("A matching question cannot be played."));
    } else {
        question.kind = Kind::ShortAnswer;
    }
    const bool hasFeedback = question.kind != Kind::MultipleChoice || std::ranges::any_of(pieces, choiceHasFeedback);
    for (const QStringView piece : pieces) {
        GradedAnswer& answer = question.answers.emplace_back(readGiftAnswer(piece, question.kind, markup, hasFeedback));
        if (numerical) {
            splitTolerance(answer);
        }
        if (question.kind == Kind::MultipleChoice && answer.content.text.isEmpty() && isOnlyText(answer.content)) {
            return tl::unexpected(GiftQuestion::tr("A choice is empty. In a text, write = as \\= and ~ as \\~."));
        }
        if (std::ssize(question.answers) > trivia::maxAnswers) {
            return unplayable(trivia::FaultKind::TooManyAnswers);
        }
    }
    return question;
}

} // namespace triada::banks
