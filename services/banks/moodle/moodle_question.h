#pragma once

#include "services/banks/drafting.h"
#include "services/banks/text/markup.h"

#include <QSet>

// Moodle's idea of a question, which GIFT and Moodle XML both spell, and the way from it to a draft.
namespace triada::banks {

// Each text of Moodle XML carries its own files, so two answers may name different pictures alike.
struct MoodleText {
    Fragment fragment;
    FindPicture findPicture;
};

struct GradedAnswer {
    MoodleText content;
    double percent = 0;
    QString feedback;
    QString tolerance;
};

struct MoodleQuestion {
    enum class Kind { MultipleChoice, TrueFalse, ShortAnswer, Numerical, Ordering, Matching, Gaps };
    // How many choices the file lets a pupil pick. Moodle allows one unless told otherwise.
    enum class Picking { Unstated, One, Several, SeveralEvenIfOneIsRight };

    Kind kind = Kind::MultipleChoice;
    MoodleText prompt;                                    // With a gapStandIn for each of the gaps.
    std::vector<GradedAnswer> answers;                    // Those of a true/false question read "true" or "false".
    std::vector<std::pair<MoodleText, MoodleText>> pairs; // One with no left-hand side is a spare.
    std::vector<MoodleQuestion> gaps;
    Picking picking = Picking::Unstated;
    QString generalFeedback;
    std::chrono::seconds duration = trivia::defaultDuration;
    QString points;
    int level = 0;
    bool shuffle = true;
    bool exact = false;
    QSet<int> exactGaps; // From 1.
    bool card = false;
    QString unit;
    std::vector<trivia::OtherUnit> otherUnits;
    QStringList notes;
};

using MoodleResult = tl::expected<MoodleQuestion, QString>;

// With no category or passage. It adds to the question's notes.
[[nodiscard]] DraftResult draftOfMoodle(MoodleQuestion& question);

// For a stem, a choice or a feedback. Even in a verbatim text `\(…\)` is a formula, as it is in Trivia.xml.
[[nodiscard]] Fragment readShownText(const QString& source, Markup markup);
// Parts "value:tolerance" or "min..max". What is neither stays, for validation to name.
void splitTolerance(GradedAnswer& answer);
// Removes a leading "%50%" and gives its number. "%reset" is text.
[[nodiscard]] std::optional<double> takeWeight(QStringView& text);

} // namespace triada::banks
