#include "services/banks/moodle/moodle_question.h"

#include "core/trivia/questions/numbers.h"
#include "services/banks/text/multilang.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

struct MoodleGrading {
    Q_DECLARE_TR_FUNCTIONS(MoodleGrading)
};

bool earnsFullMarks(const GradedAnswer& answer) {
    constexpr double rounding = 0.1;
    return answer.percent >= fullMarks - rounding;
}

bool earnsPartMarks(const GradedAnswer& answer) {
    return answer.percent > 0 && !earnsFullMarks(answer);
}

// In Moodle * stands for any text, but "2*3" means what it says.
bool hasWildcard(const QString& answer) {
    static const QRegularExpression wildcard(R"((?<![\\\d])\*|(?<!\\)\*(?!\d))");
    return answer.contains(u'*') && matches(wildcard, answer);
}

DraftResult gradeChoices(const MoodleQuestion& question) {
    const auto whole = std::ranges::count_if(question.answers, earnsFullMarks);
    const auto partial = std::ranges::count_if(question.answers, earnsPartMarks);
    if (partial > 0 && whole + partial > 1 && (question.severalAllowed || whole == 0)) {
        return unplayable(trivia::FaultKind::SeveralRightChoices);
    }
    if (partial > 0 && whole == 0) {
        return tl::unexpected(MoodleGrading::tr("No answer earns full marks."));
    }
    trivia::Draft draft{.shuffle = question.shuffle};
    for (const GradedAnswer& answer : question.answers) {
        if (!isOnlyText(answer.content)) {
            return tl::unexpected(Causes::pictureInAnswer());
        }
        if (!answer.content.text.isEmpty() || earnsFullMarks(answer)) {
            draft.choices.push_back({coreText(answer.content.text), earnsFullMarks(answer)});
        }
    }
    return draft;
}

DraftResult gradeTruth(const MoodleQuestion& question) {
    const auto right = std::ranges::find_if(question.answers, earnsFullMarks);
    const bool onlyOne = std::ranges::count_if(question.answers, earnsFullMarks) == 1;
    const auto truth = onlyOne ? parseTruth(right->content.text) : std::nullopt;
    return truth ? trueFalseDraft(*truth) : gradeChoices(question);
}

DraftResult gradeTyped(const MoodleQuestion& question) {
    const bool numeric = question.kind == MoodleQuestion::Kind::Numerical;
    trivia::Draft draft{.type = numeric ? trivia::QuestionType::Numeric : trivia::QuestionType::Textual,
                        .unit = coreText(question.unit),
                        .exact = question.exact};
    for (const GradedAnswer& answer : question.answers) {
        if (earnsFullMarks(answer) && !hasWildcard(answer.content.text)) {
            const bool none = trivia::parseNumber(coreText(answer.tolerance)) == trivia::Decimal();
            draft.answers.push_back({coreText(inOneLanguage(answer.content.text).replace("\\*", "*")),
                                     none ? "" : coreText(answer.tolerance)});
        }
    }
    if (!draft.answers.empty() || question.answers.empty()) {
        return draft;
    }
    return tl::unexpected(std::ranges::any_of(question.answers, earnsFullMarks)
                              ? MoodleGrading::tr("The answer is a pattern with *, and answers must be spelt out.")
                              : MoodleGrading::tr("No answer earns full marks."));
}

DraftResult grade(const MoodleQuestion& question) {
    if (question.kind == MoodleQuestion::Kind::MultipleChoice) {
        return gradeChoices(question);
    }
    return question.kind == MoodleQuestion::Kind::TrueFalse ? gradeTruth(question) : gradeTyped(question);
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
    QString reason = right->feedback.mid(praise.match(right->feedback).capturedLength());
    return reason == right->feedback ? reason : reason.replace(0, 1, reason.left(1).toUpper());
}

void noteWhatIsStricter(int line, const MoodleQuestion& question, Import& import) {
    if (std::ranges::any_of(question.answers, earnsPartMarks)) {
        import.note(line, MoodleGrading::tr("An answer that earns only part of the marks counts as wrong."));
    }
    const auto isRightPattern = [](const GradedAnswer& answer) {
        return earnsFullMarks(answer) && hasWildcard(answer.content.text);
    };
    if (question.kind == MoodleQuestion::Kind::ShortAnswer && std::ranges::any_of(question.answers, isRightPattern)) {
        import.note(line, MoodleGrading::tr("An answer that is a pattern with * is ignored."));
    }
}

} // namespace

void importMoodleQuestion(int line, const MoodleQuestion& question, const FindPicture& findPicture, Import& import) {
    DraftResult draft = grade(question);
    if (draft) {
        draft->prompt.category = coreText(question.category);
        draft->prompt.duration = question.duration;
        draft->prompt.explanation = coreText(explanationOf(question));
        draft = withPrompt(std::move(*draft), question.prompt, findPicture);
        noteWhatIsStricter(line, question, import);
    }
    import.add(line, std::move(draft));
}

QString categoryOfPath(const QString& path) {
    static const QRegularExpression separator("(?<!/)/(?!/)");
    static const QRegularExpression context = wholly(R"(\$\w+\$)");
    QStringList parts = path.trimmed().split(separator, Qt::SkipEmptyParts);
    if (!parts.isEmpty() && matches(context, parts.front())) {
        parts.removeFirst();
    }
    if (parts.isEmpty() || parts == QStringList{"top"}) {
        return {};
    }
    return inOneLanguage(parts.back().replace("//", "/")).trimmed();
}

QString pathOfCategory(const std::string& category) {
    const QString name = qtText(category).replace(u'/', "//");
    const QString separator = name.startsWith(u'/') ? "/ " : "/";
    return "$course$/top" + (name.isEmpty() ? QString() : separator + name);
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

} // namespace triada::banks
