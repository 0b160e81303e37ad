#pragma once

#include "core/trivia/quiz/tally.h"
#include "services/classroom/classroom.h"
#include "services/reports/class_report.h"
#include "ui/common/controls.h"

// What the tabs of a report are made of.
namespace triada::classroom {

// It sends corrections to the classroom. The page then brings the report up to date, and calls refresh().
class ReportTab : public QWidget {
    Q_OBJECT

public:
    ReportTab(Classroom& classroom, const ClassReport& report) : classroom_(classroom), report_(report) {}

    virtual void refresh() = 0;

protected:
    [[nodiscard]] Classroom& classroom() const { return classroom_; }
    [[nodiscard]] const ClassReport& report() const { return report_; }

    // Each makes the correction, or takes it back if it has been made.
    [[nodiscard]] QPushButton* makeAcceptButton(quiz::QuestionId question, const quiz::TypedAnswer& typed);
    [[nodiscard]] QPushButton* makeExcuseButton(const quiz::PlayerReport& pupil,
                                                const std::vector<quiz::QuestionId>& questions);

    // A typed answer and how many gave it.
    [[nodiscard]] QString describe(quiz::QuestionId question, const quiz::TypedAnswer& typed) const;
    // Packed.
    [[nodiscard]] QString numbered(quiz::QuestionId question) const;

private:
    Classroom& classroom_;
    const ClassReport& report_;
};

// Holds content that is built anew after each change. The keyboard stays on the control of the same name.
class Rebuilt final : public QWidget {
public:
    Rebuilt();

    void replaceWith(QWidget* content);

private:
    QWidget* content_ = nullptr;
};

// Red below the threshold for help, then amber, then green.
[[nodiscard]] Hue hueFor(double share);
// Nothing unless it is an answer that counts.
[[nodiscard]] std::optional<Hue> hueOf(const quiz::Cell& cell);
void paintShareBar(QPainter& painter, const QRectF& box, double share, Hue hue);
// Decoration: the figure always stands in words beside it.
[[nodiscard]] QWidget* makeShareBar(double share, Hue hue);

// A packed text that takes the spare width, and then something that does not.
[[nodiscard]] QWidget* makeLine(const QString& text, QWidget* trailing);
// On one line.
[[nodiscard]] Label* makeFigure(const QString& text, std::optional<Hue> hue = {}, TextRole role = TextRole::Strong);

} // namespace triada::classroom
