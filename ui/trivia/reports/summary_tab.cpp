#include "ui/trivia/reports/summary_tab.h"

#include "ui/trivia/questions/wrapped_text.h"

namespace triada::classroom {
namespace {

QWidget* makeFigureCard(const QString& figure, const QString& caption, Hue hue) {
    auto* card = new Card;
    card->setHue(hue);
    card->column().setSpacing(0);
    card->column().addWidget(makeFigure(figure, hue, TextRole::Title));
    card->column().addWidget(new Label(caption, TextRole::Muted));
    card->column().addStretch();
    return card;
}

// Null if there are no lines.
QWidget* makeListCard(const QString& heading, const std::vector<QWidget*>& lines) {
    if (lines.empty()) {
        return nullptr;
    }
    auto* card = new Card(heading);
    for (QWidget* line : lines) {
        card->column().addWidget(line);
    }
    return card;
}

QVBoxLayout* stackOf(std::initializer_list<QWidget*> cards) {
    QVBoxLayout* column = makeColumn({}, spacing::medium);
    for (QWidget* card : cards) {
        if (card != nullptr) {
            column->addWidget(card);
        }
    }
    column->addStretch();
    return column;
}

} // namespace

SummaryTab::SummaryTab(Classroom& classroom, const ClassReport& report) : ReportTab(classroom, report) {
    auto* scroller = new trivia::Scroller(content_);
    scroller->setTabStop(tr("Summary"));
    setLayout(makeColumn({scroller}));
}

void SummaryTab::refresh() {
    QVBoxLayout* hardest = stackOf({makeHardest()});
    QVBoxLayout* pupils = stackOf({makeNeedHelp(), makeLatecomers(), makeNearMisses(), makeAbsent()});
    QHBoxLayout* columns = makeRow({{hardest, 5}, {pupils, 4}}, spacing::medium);
    content_->replaceWith(makeBox(makeColumn({makeFigures(), {columns, 1}}, spacing::medium)));
}

QWidget* SummaryTab::makeFigures() const {
    int answered = 0;
    int counted = 0;
    for (const quiz::PlayerReport& pupil : report().figures.players) {
        answered += pupil.answered;
        counted += pupil.counted;
    }
    const std::size_t needHelp = report().needingHelp().size();
    QHBoxLayout* row = makeRow({}, spacing::medium);
    for (QWidget* card :
         {makeFigureCard(report().markText(report().figures.meanShare()), tr("Average mark"), Hue::Violet),
          makeFigureCard(ClassReport::percentText(static_cast<double>(answered) / std::max(counted, 1)),
                         tr("Questions answered"), Hue::Blue),
          makeFigureCard(tr("%1 of %2").arg(needHelp).arg(report().figures.players.size()), tr("Need help"),
                         needHelp > 0 ? Hue::Amber : Hue::Green)}) {
        row->addWidget(card, 1);
    }
    return makeBox(row);
}

QWidget* SummaryTab::makeHardest() {
    const std::vector<quiz::QuestionId> hardest = report().hardestFew();
    if (hardest.empty()) {
        return makeListCard(tr("The hardest questions"), {new Label(tr("No question was missed."), TextRole::Muted)});
    }
    const auto missed = static_cast<int>(report().figures.missed().size());
    QPushButton* replay = makeButton("playMissed", tr("Play the %n most missed again", nullptr, missed), Icon::Restart,
                                     ButtonRole::Primary);
    connect(replay, &QPushButton::clicked, this, &SummaryTab::replayRequested);
    std::vector<QWidget*> lines{makeBox(makeRow({replay, nullptr}))};
    for (const quiz::QuestionId id : hardest) {
        const quiz::QuestionReport& question = report().question(id);
        const Hue hue = hueFor(question.credit);
        QVBoxLayout* entry =
            makeColumn({makeLine(numbered(id), makeFigure(ClassReport::percentText(question.credit), hue)),
                        makeShareBar(question.credit, hue)},
                       spacing::tiny);
        if (question.commonestWrongCount > 0) {
            entry->addWidget(new trivia::WrappedLabel(ClassReport::commonestWrongText(question), TextRole::Muted));
        }
        lines.push_back(makeBox(entry));
    }
    return makeListCard(tr("The hardest questions"), lines);
}

QWidget* SummaryTab::makeNeedHelp() const {
    constexpr std::size_t mostListed = 12;
    const std::vector<const quiz::PlayerReport*> pupils = report().needingHelp();
    std::vector<QWidget*> lines;
    for (std::size_t place = 0; place < std::min(pupils.size(), mostListed); ++place) {
        const quiz::PlayerReport& pupil = *pupils[place];
        QString text = QString::fromStdString(pupil.name);
        if (pupil.answered < pupil.counted) {
            text += " · " + tr("answered %1").arg(ClassReport::answeredText(pupil));
        }
        lines.push_back(makeLine(text, makeFigure(report().markText(pupil.share), Hue::Red)));
    }
    if (pupils.size() > mostListed) {
        lines.push_back(new Label(tr("And %1 more, under Pupils.").arg(pupils.size() - mostListed), TextRole::Muted));
    } else if (pupils.empty()) {
        lines.push_back(new Label(tr("Nobody earned less than half the credit."), TextRole::Muted));
    }
    return makeListCard(tr("Who needs help"), lines);
}

QWidget* SummaryTab::makeNearMisses() {
    constexpr std::size_t mostListed = 12;
    std::vector<QWidget*> lines;
    for (const quiz::QuestionReport& question : report().figures.questions) {
        for (const quiz::TypedAnswer& typed : tallyOf(classroom().record(), question.question).typed) {
            if (!typed.nearMiss || question.voided) {
                continue;
            }
            if (lines.size() == mostListed) {
                lines.push_back(new Label(tr("There are more under Questions."), TextRole::Muted));
                return makeListCard(tr("Near misses"), lines);
            }
            const QString text = tr("Question %1 (%2)")
                                     .arg(indexOf(question.question) + 1)
                                     .arg(QString::fromStdString(question.solution)) +
                                 '\n' + describe(question.question, typed);
            lines.push_back(makeLine(text, makeAcceptButton(question.question, typed)));
        }
    }
    return makeListCard(tr("Near misses"), lines);
}

QWidget* SummaryTab::makeLatecomers() {
    std::vector<QWidget*> lines;
    for (const quiz::PlayerReport& pupil : report().figures.players) {
        if (const auto missed = static_cast<int>(pupil.beforeJoin.size()); missed > 0) {
            lines.push_back(
                makeLine(tr("%1 came %n question(s) late.", nullptr, missed).arg(QString::fromStdString(pupil.name)),
                         makeExcuseButton(pupil, pupil.beforeJoin)));
        }
    }
    return makeListCard(tr("Latecomers"), lines);
}

QWidget* SummaryTab::makeAbsent() const {
    return report().absent.isEmpty()
               ? nullptr
               : makeListCard(tr("Did not join"), {new trivia::WrappedLabel(report().absent.join(" · "))});
}

} // namespace triada::classroom
