#include "services/banks/moodle/gift_question.h"

#include "services/banks/text/gap_marks.h"
#include "services/banks/text/words.h"
#include "services/wording/fault_text.h"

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
    return readShownText(giftUnescaped(text, markup), markup);
}

Fragment giftTypedText(QStringView text) {
    const Markup markup = takeGiftMarkup(text, Markup::Verbatim);
    return {plainText(readMarkup(giftUnescaped(text, markup), markup).text)};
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
    Fragment prompt = readShownText(giftUnescaped(before, markup), markup);
    const Fragment tail = readShownText(giftUnescaped(after, markup), markup);
    const bool unseen = coreText(tail.text).empty() || tail.text.startsWith(u"//");
    const bool strayStop = tail.text == u"." && (prompt.text.endsWith(u'?') || prompt.text.endsWith(u'.'));
    if (isOnlyText(tail) && (unseen || strayStop)) {
        return prompt;
    }
    const QString blank = tail.text.isEmpty() ? "" : "_____";
    return readShownText(giftUnescaped(before, markup) + blank + giftUnescaped(after, markup), markup);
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
    const double percent = takeWeight(rest).value_or(right ? trivia::fullPercent : 0);
    const auto [content, feedback] = hasFeedback ? cutAtMark(rest, u"#") : std::pair(rest, QStringView());
    return {{kind == Kind::MultipleChoice ? giftText(content, markup) : giftTypedText(content)},
            percent,
            giftText(feedback, markup).text};
}

GradedAnswer readGiftTruth(QStringView answers, bool truth, Markup markup) {
    const QStringView rightFeedback = cutAtMark(cutAtMark(answers, u"#").second, u"#").second;
    return {{{truth ? "true" : "false"}}, trivia::fullPercent, giftText(rightFeedback, markup).text};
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

MoodleResult withGiftPairs(const std::vector<QStringView>& pieces, Markup markup, MoodleQuestion question) {
    question.kind = Kind::Matching;
    for (const QStringView piece : pieces) {
        if (!piece.startsWith(u'=') || findUnescaped(piece, u"->") < 0) {
            return tl::unexpected(
                GiftQuestion::tr("“%1” is not a pair. Write each as =left -> right.").arg(excerpt(piece)));
        }
        const auto [left, right] = cutAtMark(piece.sliced(1), u"->");
        // Moodle takes the right-hand side for plain text.
        const QString rightText = readShownText(giftUnescaped(right, markup), Markup::Verbatim).text;
        question.pairs.emplace_back(MoodleText{giftText(left, markup), question.prompt.findPicture},
                                    MoodleText{{markup == Markup::Verbatim ? rightText : withFormulas(rightText)}});
    }
    return question;
}

MoodleResult withGiftAnswers(const std::vector<QStringView>& pieces, Markup markup, MoodleQuestion question) {
    const bool picked = question.kind == Kind::MultipleChoice;
    const bool hasFeedback = !picked || std::ranges::any_of(pieces, choiceHasFeedback);
    for (const QStringView piece : pieces) {
        GradedAnswer& answer = question.answers.emplace_back(readGiftAnswer(piece, question.kind, markup, hasFeedback));
        answer.content.findPicture = question.prompt.findPicture;
        if (question.kind == Kind::Numerical) {
            splitTolerance(answer);
        }
        if (picked && answer.content.fragment.text.isEmpty() && isOnlyText(answer.content.fragment)) {
            return tl::unexpected(GiftQuestion::tr("A choice is empty. In a text, write = as \\= and ~ as \\~."));
        }
    }
    return question;
}

// With no = Moodle lets a pupil pick several choices. With more than one, the file does not say what it means.
MoodleQuestion::Picking pickingOf(const std::vector<QStringView>& pieces) {
    const auto marked = std::ranges::count_if(pieces, [](QStringView piece) { return piece.startsWith(u'='); });
    if (marked == 0) {
        return MoodleQuestion::Picking::Several;
    }
    return marked == 1 ? MoodleQuestion::Picking::One : MoodleQuestion::Picking::Unstated;
}

// From what one pair of braces holds.
MoodleResult withGiftBody(QStringView body, Markup markup, MoodleQuestion question) {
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
        return tl::unexpected(GiftQuestion::tr("Moodle's cloze syntax is not GIFT. Write each gap as {=answer}."));
    }
    if (const auto truth = giftTruth(body)) {
        question.kind = Kind::TrueFalse;
        question.answers = {readGiftTruth(body, *truth, markup)};
        return question;
    }
    const bool numerical = body.startsWith(u'#');
    const std::vector<QStringView> pieces = splitGiftAnswers(body.sliced(numerical ? 1 : 0));
    if (std::ssize(pieces) > trivia::maxAnswers) {
        return tl::unexpected(trivia::describe({trivia::FaultKind::TooManyAnswers}));
    }
    if (numerical) {
        question.kind = Kind::Numerical;
    } else if (std::ranges::any_of(pieces, [](QStringView piece) { return piece.startsWith(u'~'); })) {
        question.picking = question.picking == MoodleQuestion::Picking::Unstated ? pickingOf(pieces) : question.picking;
    } else if (std::ranges::any_of(pieces, isMatchingPair)) {
        return withGiftPairs(pieces, markup, std::move(question));
    } else {
        question.kind = Kind::ShortAnswer;
    }
    return withGiftAnswers(pieces, markup, std::move(question));
}

// `stem` is the text before the first span, without its title and its format.
MoodleResult withGiftGaps(QStringView text, std::span<const BraceSpan> spans, QString stem, Markup markup,
                          MoodleQuestion question) {
    question.kind = Kind::Gaps;
    for (std::size_t index = 0; index < std::min<std::size_t>(spans.size(), trivia::maxParts + 1); ++index) {
        MoodleResult gap = withGiftBody(spans[index].inside(text), markup, {});
        if (!gap) {
            return gap;
        }
        question.generalFeedback +=
            (question.generalFeedback.isEmpty() || gap->generalFeedback.isEmpty() ? "" : " ") + gap->generalFeedback;
        question.gaps.push_back(std::move(*gap));
        const qsizetype next = index + 1 < spans.size() ? spans[index + 1].start : text.size();
        stem.append(gapStandIn).append(text.sliced(spans[index].end, next - spans[index].end));
    }
    question.prompt.fragment = readShownText(giftUnescaped(stem, markup), markup);
    return question;
}

} // namespace

MoodleResult parseGiftQuestion(QStringView text, std::span<const BraceSpan> answers, MoodleQuestion question) {
    const QStringView head = text.first(answers.front().start);
    const QStringView tail = text.sliced(answers.front().end);
    QStringView before = withoutTitle(head, tail);
    const Markup markup = takeGiftMarkup(before, Markup::Unstated);
    if (answers.size() > 1 || question.kind == Kind::Gaps) {
        const auto lastWord = std::find_if_not(head.rbegin(), head.rend(), [](QChar next) { return next.isSpace(); });
        const QString stem = before.toString() + head.last(lastWord - head.rbegin()).toString();
        return withGiftGaps(text, answers, stem, markup, std::move(question));
    }
    question.prompt.fragment = giftPrompt(before.toString() + (head.endsWith(u' ') ? " " : ""), tail, markup);
    return withGiftBody(answers.front().inside(text), markup, std::move(question));
}

Fragment parseGiftDescription(QStringView text) {
    return giftText(withoutTitle(text, {}), Markup::Unstated);
}

} // namespace triada::banks
