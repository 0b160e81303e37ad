#include "services/banks/moodle/moodle_question.h"

#include "core/trivia/questions/fraction.h"
#include "core/trivia/questions/numbers.h"
#include "core/trivia/questions/unicode.h"
#include "core/trivia/text/delimiters.h"
#include "services/banks/text/gap_marks.h"
#include "services/banks/text/multilang.h"
#include "services/banks/text/words.h"

#include <algorithm>
#include <cmath>

namespace triada::banks {

namespace {

bool earnsFullMarks(const GradedAnswer& answer) {
    constexpr double rounding = 0.1;
    return answer.percent >= trivia::fullPercent - rounding;
}

bool earnsMarks(const GradedAnswer& answer) {
    return answer.percent > 0;
}

bool showsNothing(const MoodleText& text) {
    return text.fragment.text.isEmpty() && isOnlyText(text.fragment);
}

// In Moodle * stands for any text, but "2*3" means what it says.
bool hasWildcard(const QString& answer) {
    static const QRegularExpression wildcard(R"((?<![\\\d])\*|(?<!\\)\*(?!\d))");
    return answer.contains(u'*') && matches(wildcard, answer);
}

// The explanation also shows to a player who missed, so the right answer's feedback loses its opening praise.
QString explanationOf(const MoodleQuestion& question) {
    static const QRegularExpression praise(
        R"(^(?:¡?(?:(?:your answer is |that(?: is|'s) )?(?:correct|right)(?: answer)?|yes|well done|(?:very )?good|ok|)"
        R"((?:respuesta |es )?correct[oa]|sí|exacto|(?:muy )?bien(?: hecho)?)\s*+(?:[.,;:!]++\s*+|$)|)"
        R"(¡?\p{L}{2,}+(?: \p{L}{2,}+){0,2}!++\s*+)++)",
        QRegularExpression::CaseInsensitiveOption);
    const auto right = std::ranges::find_if(question.answers, earnsFullMarks);
    if (!question.generalFeedback.isEmpty() || right == question.answers.end() || right->feedback.isEmpty()) {
        return question.generalFeedback;
    }
    const qsizetype praised = praise.match(plainText(right->feedback)).capturedLength();
    if (praised == 0) {
        return right->feedback;
    }
    std::vector<trivia::Run> runs = trivia::RichText(right->feedback.toStdString()).runs();
    qsizetype left = praised;
    for (auto run = runs.begin(); run != runs.end() && run->kind == trivia::RunKind::Words && left >= 0; ++run) {
        QString words = qtText(run->text);
        const qsizetype length = words.size();
        words.remove(0, left);
        run->text = words.replace(0, 1, words.left(1).toUpper()).toStdString();
        left -= length;
    }
    return qtText(trivia::RichText(std::move(runs)).packed());
}

// They say nothing if they are what the choices would earn anyway, or if each right one earns all.
void dropNeedlessWeights(std::vector<trivia::Choice>& choices) {
    constexpr double rounding = 0.5;
    std::vector<trivia::Choice> unweighted = choices;
    for (trivia::Choice& choice : unweighted) {
        choice.percent.reset();
    }
    const auto earnsAll = [](const trivia::Choice& choice) { return choice.percent >= trivia::fullPercent - rounding; };
    const auto areAlike = [](double one, double other) { return std::abs(one - other) < rounding; };
    if (std::ranges::count_if(choices, earnsAll) > 1 ||
        std::ranges::equal(trivia::weightsOf(choices), trivia::weightsOf(unweighted), areAlike)) {
        choices = std::move(unweighted);
    }
}

// The first thing that goes wrong is kept, and the rest is read on, so that the editor can be given as much as
// possible.
class MoodleGrading {
    Q_DECLARE_TR_FUNCTIONS(MoodleGrading)

    using Answers = std::vector<trivia::Answer>;
    using Choice = trivia::Choice;
    using Choices = std::vector<Choice>;
    using Draft = trivia::Draft;

public:
    explicit MoodleGrading(QStringList& notes) : notes_(notes) {}

    [[nodiscard]] const std::optional<QString>& fault() const { return fault_; }

    Draft grade(const MoodleQuestion& question) {
        using enum MoodleQuestion::Kind;
        switch (question.kind) {
        case MultipleChoice:
            break;
        case TrueFalse:
            return gradeTruth(question);
        case ShortAnswer:
            return trivia::textualDraft(gradeTyped(question));
        case Numerical:
            return trivia::numericDraft(gradeTyped(question));
        case Ordering:
            return trivia::orderingDraft(choicesOf(question));
        case Matching:
            return gradePairs(question);
        case Gaps:
            return gradeGaps(question);
        }
        return gradeChoices(question);
    }

private:
    void fail(const QString& cause) { fault_ = fault_.value_or(cause); }

    Choice choiceOf(const MoodleText& text) {
        if (isOnlyText(text.fragment)) {
            return {coreText(text.fragment.text)};
        }
        const DraftResult read = text.findPicture ? withPrompt({}, text.fragment, text.findPicture)
                                                  : tl::unexpected(Causes::pictureInAnswer());
        if (!read) {
            fail(read.error().cause);
            return {coreText(text.fragment.text)};
        }
        return trivia::choiceOf(read->prompt.content());
    }

    // Each that earns marks is right, and has its weight. A wrong one that is empty is no choice.
    Choices choicesOf(const MoodleQuestion& question) {
        std::vector<trivia::Choice> choices;
        for (const GradedAnswer& answer : question.answers) {
            if (!showsNothing(answer.content) ||
                (earnsFullMarks(answer) && question.kind != MoodleQuestion::Kind::Ordering)) {
                trivia::Choice& choice = choices.emplace_back(choiceOf(answer.content));
                choice.correct = earnsMarks(answer);
                choice.percent =
                    earnsFullMarks(answer) ? trivia::fullPercent : std::max(answer.percent, -trivia::fullPercent);
            }
        }
        return choices;
    }

    // One is picked. In a gap any number of them may be right; elsewhere the others earn full credit all the same.
    Choices choicesToPickOne(const MoodleQuestion& question, bool inGap) {
        std::vector<trivia::Choice> choices = choicesOf(question);
        bool anyRight = false;
        for (trivia::Choice& choice : choices) {
            choice.correct = choice.percent >= trivia::fullPercent && (inGap || !anyRight);
            anyRight = anyRight || choice.correct;
            choice.percent = choice.correct || choice.percent <= 0 ? std::nullopt : choice.percent;
        }
        if (!anyRight && std::ranges::any_of(question.answers, earnsMarks)) {
            fail(noFullMarks());
        }
        return choices;
    }

    Draft gradeChoices(const MoodleQuestion& question) {
        using enum MoodleQuestion::Picking;
        const auto whole = std::ranges::count_if(question.answers, earnsFullMarks);
        const auto earning = std::ranges::count_if(question.answers, earnsMarks);
        const bool guessed = question.picking == Unstated && whole > 1;
        if (!guessed && question.picking != SeveralEvenIfOneIsRight &&
            (earning < 2 || (question.picking != Several && whole > 0))) {
            return {.choices = choicesToPickOne(question, false)};
        }
        if (guessed) {
            notes_ += tr("Several choices are right, so all of them must be picked. Moodle would take any one.");
        }
        std::vector<trivia::Choice> choices = choicesOf(question);
        dropNeedlessWeights(choices);
        const auto costs = [](double weight) { return weight < 0; };
        if (!std::ranges::all_of(choices, &trivia::Choice::correct) &&
            std::ranges::none_of(trivia::weightsOf(choices), costs)) {
            notes_ += tr("The wrong choices take nothing off, so picking every choice earns full credit.");
        }
        return trivia::multipleChoiceDraft(std::move(choices));
    }

    Draft gradeTruth(const MoodleQuestion& question) {
        const auto right = std::ranges::find_if(question.answers, earnsFullMarks);
        const bool onlyOne = std::ranges::count_if(question.answers, earnsFullMarks) == 1;
        const auto truth = onlyOne ? parseTruth(right->content.fragment.text) : std::nullopt;
        return truth ? trueFalseDraft(*truth) : gradeChoices(question);
    }

    Answers gradeTyped(const MoodleQuestion& question) {
        const bool numeric = question.kind == MoodleQuestion::Kind::Numerical;
        std::vector<trivia::Answer> answers;
        bool rightPattern = false;
        for (const GradedAnswer& graded : question.answers) {
            const QString& text = graded.content.fragment.text;
            const bool none = trivia::parseNumber(coreText(graded.tolerance)) == trivia::Decimal();
            trivia::Answer answer{coreText(inOneLanguage(text).replace("\\*", "*")),
                                  none ? "" : coreText(graded.tolerance),
                                  earnsFullMarks(graded) ? trivia::fullPercent : std::max(0.0, graded.percent)};
            const bool typeable =
                numeric ? trivia::parseNumericAnswer(answer.text).has_value() : !trivia::isBlank(answer.text);
            if (hasWildcard(text)) {
                rightPattern = rightPattern || answer.isRight();
            } else if (typeable || answer.isRight()) {
                answers.push_back(std::move(answer));
            }
        }
        if (std::ranges::none_of(answers, &trivia::Answer::isRight) && !question.answers.empty()) {
            fail(rightPattern ? tr("The answer is a pattern with *, and answers must be spelt out.") : noFullMarks());
        } else if (rightPattern && !numeric) {
            notes_ += tr("An answer that is a pattern with * is ignored.");
        }
        return answers;
    }

    Draft gradePairs(const MoodleQuestion& question) {
        trivia::Draft draft = trivia::matchingDraft({});
        for (const auto& [left, right] : question.pairs) {
            if (!showsNothing(left)) {
                draft.pairs.push_back({choiceOf(left), choiceOf(right)});
            } else if (!showsNothing(right)) {
                draft.spares.push_back(choiceOf(right));
            }
        }
        return draft;
    }

    Draft gradeGaps(const MoodleQuestion& question) {
        using enum MoodleQuestion::Kind;
        std::vector<trivia::Gap> gaps;
        for (const MoodleQuestion& part : question.gaps) {
            trivia::Draft graded =
                part.kind == MultipleChoice ? trivia::Draft{.choices = choicesToPickOne(part, true)} : grade(part);
            trivia::mergeRepeatedChoices(graded);
            if (!graded.pairs.empty() ||
                std::ranges::any_of(graded.choices, [](const auto& choice) { return !choice.picture.empty(); })) {
                fail(tr("A gap takes only a text, a number, or texts to pick from."));
            }
            const bool exact =
                part.exact || question.exact || question.exactGaps.contains(static_cast<int>(gaps.size()) + 1);
            gaps.push_back({std::move(graded.answers), std::move(graded.choices), part.kind == Numerical, exact});
        }
        return trivia::gapsDraft(std::move(gaps));
    }

    static QString noFullMarks() { return tr("No answer earns full marks."); }

    QStringList& notes_;
    std::optional<QString> fault_;
};

void addSettingsToDraft(MoodleQuestion& question, trivia::Draft& draft) {
    draft.shuffle = draft.shuffle && question.shuffle;
    draft.exact = question.exact;
    draft.card = question.card;
    draft.unit = coreText(question.unit);
    draft.otherUnits = question.otherUnits;
    draft.prompt.duration = question.duration;
    draft.prompt.level = question.level;
    draft.prompt.explanation = coreText(explanationOf(question));
    if (const double points = parseDecimal(question.points).value_or(0);
        points >= trivia::minPoints && points <= trivia::maxPoints) {
        draft.prompt.points = points;
    } else if (!question.points.isEmpty()) {
        question.notes += Causes::pointsIgnored(excerpt(question.points));
    }
}

} // namespace

DraftResult draftOfMoodle(MoodleQuestion& question) {
    MoodleGrading grading(question.notes);
    trivia::Draft draft = grading.grade(question);
    addSettingsToDraft(question, draft);
    Fragment prompt = question.prompt.fragment;
    if (question.kind == MoodleQuestion::Kind::Gaps) {
        prompt.text = qtText(withGapsMarked(coreText(prompt.text)));
    }
    if (grading.fault()) {
        draft.prompt.text = coreText(prompt.text);
        return tl::unexpected(Omission(*grading.fault(), Omission::Reason::Other, std::move(draft)));
    }
    return withPrompt(std::move(draft), prompt, question.prompt.findPicture);
}

Fragment readShownText(const QString& source, Markup markup) {
    Fragment fragment = readMarkup(source, markup);
    if (markup == Markup::Verbatim) {
        fragment.text = qtText(trivia::findFormulas(fragment.text.toStdString()).packed());
    }
    return fragment;
}

void splitTolerance(GradedAnswer& answer) {
    const QString text = answer.content.fragment.text;
    const qsizetype dots = text.indexOf(u"..");
    if (dots < 0) {
        answer.content.fragment.text = text.section(u':', 0, 0);
        answer.tolerance = text.section(u':', 1);
        return;
    }
    const auto low = trivia::parseNumber(coreText(text.first(dots)));
    const auto high = trivia::parseNumber(coreText(text.sliced(dots + 2)));
    if (low && high) {
        answer.content.fragment.text = qtText((*low + *high).half().toString());
        answer.tolerance = qtText((*high - *low).half().magnitude().toString());
    }
}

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

} // namespace triada::banks
