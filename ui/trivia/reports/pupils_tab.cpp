#include "ui/trivia/reports/pupils_tab.h"

#include "ui/trivia/questions/wrapped_text.h"

namespace triada::classroom {

PupilsTab::PupilsTab(Classroom& classroom, const ClassReport& report)
    : ReportTab(classroom, report), table_(new MarksTable(report)) {
    auto* grid = new Card;
    grid->column().addWidget(table_);
    auto* detail = new Card;
    auto* scroller = new trivia::Scroller(current_);
    scroller->setTabStop(tr("The answer picked"));
    scroller->setFixedHeight(4 * fontMetrics().height() + spacing::small);
    detail->column().addWidget(scroller);
    for (Card* card : {grid, detail}) {
        card->column().setContentsMargins(QMargins() + spacing::medium);
    }
    setLayout(makeColumn({{grid, 1}, detail}));
    connect(table_, &MarksTable::cursorMoved, this, &PupilsTab::showCurrent);
}

void PupilsTab::refresh() {
    table_->refresh();
    showCurrent();
}

void PupilsTab::showCurrent() {
    const quiz::PlayerReport* pupil = table_->currentPupil();
    const auto question = table_->currentQuestion();
    current_->replaceWith(
        pupil != nullptr && question
            ? makeAnswer(*pupil, *question)
            : makeBox(makeColumn({new Label(tr("Pick a cell to see that answer, accept it or excuse the pupil.")),
                                  new Label(ClassReport::legend(), TextRole::Muted), nullptr})));
}

QWidget* PupilsTab::makeAnswer(const quiz::PlayerReport& pupil, quiz::QuestionId question) {
    const quiz::Cell& cell = pupil.cells[indexOf(question)];
    QStringList parts{QString::fromStdString(pupil.name), ClassReport::verdictText(cell)};
    if (!cell.given.empty()) {
        parts << tr("“%1”").arg(QString::fromStdString(cell.summary));
    }
    auto* given = new trivia::WrappedLabel(parts.join(" · "), TextRole::Strong);
    given->setHue(hueOf(cell));
    const QString solution = QString::fromStdString(report().question(question).solution);

    QHBoxLayout* buttons = makeRow({});
    if (const auto typed = acceptable(pupil.player, question)) {
        buttons->addWidget(makeAcceptButton(question, *typed));
    }
    if (!report().question(question).voided) {
        buttons->addWidget(makeExcuseButton(pupil, {question}));
    }

    QVBoxLayout* texts =
        makeColumn({given, new trivia::WrappedLabel(numbered(question)),
                    new trivia::WrappedLabel(tr("Right answer: %1").arg(solution), TextRole::Muted), nullptr},
                   spacing::tiny);
    return makeBox(makeRow({{texts, 1}, buttons}, spacing::medium));
}

// The first typed part of the answer that the question judged wrong. The others are under Questions.
std::optional<quiz::TypedAnswer> PupilsTab::acceptable(quiz::PlayerId pupil, quiz::QuestionId question) const {
    const quiz::Record& record = classroom().record();
    if (const quiz::Answer* answer = record.player(pupil).answerTo(question)) {
        for (const quiz::TypedPart& typed : record.typedParts(question, answer->reply)) {
            if (!answer->wasRight(typed.part)) {
                return quiz::TypedAnswer{
                    .part = typed.part, .text = typed.text, .accepted = record.isAccepted(question, typed)};
            }
        }
    }
    return std::nullopt;
}

} // namespace triada::classroom
