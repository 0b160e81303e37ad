#pragma once

#include "core/trivia/quiz/tally.h"
#include "services/classroom/class_plan.h"

#include <QCoreApplication>

namespace triada::classroom {

// A class's figures, and the words for them that the screens, the terminal and the exports share. It refers to nothing
// outside itself, so it can be handed to another thread.
struct ClassReport {
    Q_DECLARE_TR_FUNCTIONS(ClassReport)

public:
    ClassReport(const ClassDetails& details, const quiz::Record& record);

    // To two decimals. Nothing if no question counts.
    [[nodiscard]] std::optional<double> markFor(std::optional<double> share) const;
    [[nodiscard]] QString markText(std::optional<double> share) const;
    [[nodiscard]] QString scaleText() const;
    [[nodiscard]] QString averageText() const;
    // The date, the class list and the size of the class.
    [[nodiscard]] QString subtitle() const;
    [[nodiscard]] const quiz::QuestionReport& question(quiz::QuestionId question) const;
    [[nodiscard]] std::vector<quiz::QuestionId> hardestFew() const;
    // The lowest mark first.
    [[nodiscard]] std::vector<const quiz::PlayerReport*> needingHelp() const;

    [[nodiscard]] static QString titleOr(const QString& title);
    [[nodiscard]] static QString subtitleOf(const ClassSummary& summary);
    [[nodiscard]] static QString answeredText(const quiz::PlayerReport& pupil);
    [[nodiscard]] static QString percentText(double share);
    // In place of the figures of a question that has none.
    [[nodiscard]] static QString unmarkedText(const quiz::QuestionReport& question);
    // How the class did on it.
    [[nodiscard]] static QString outcomeText(const quiz::QuestionReport& question);
    // Packed, and empty if nobody gave a wrong answer.
    [[nodiscard]] static QString commonestWrongText(const quiz::QuestionReport& question);
    // "✓", "✗", a percentage, "–" for no answer, or nothing where the question does not count.
    [[nodiscard]] static QString symbolOf(const quiz::Cell& cell);
    // The same in words.
    [[nodiscard]] static QString verdictText(const quiz::Cell& cell);
    // A typed answer, and how many gave it.
    [[nodiscard]] static QString typedText(const quiz::TypedAnswer& typed, const trivia::ShownQuestion& question);
    [[nodiscard]] static QString legend();

    ClassId id;
    QString title;
    QString listName;
    QDateTime created;
    bool ended;
    quiz::Scale scale;
    quiz::Report figures; // The pupils are in the order of their names.
    QStringList absent;   // On the class list, but never joined.
};

// As it is exported.
[[nodiscard]] double roundedCredit(double credit);
[[nodiscard]] QString plainText(const std::string& packed);

} // namespace triada::classroom
