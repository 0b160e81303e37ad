#include "ui/trivia/screens/play/missed_list.h"

#include "ui/common/emblem.h"
#include "ui/trivia/questions/picture_painter.h"
#include "ui/trivia/questions/wrapped_text.h"
#include "ui/trivia/screens/play/wording.h"

namespace triada::trivia {
namespace {

class Thumbnail final : public QWidget {
public:
    explicit Thumbnail(const Picture& picture) : picture_(picture) { setFixedHeight(120); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        picture_.paint(painter, rect(), Qt::AlignLeft | Qt::AlignTop);
    }

private:
    PicturePainter picture_;
};

QWidget* makeMarkedLine(Icon mark, Hue hue, const QString& text) {
    auto* label = new WrappedLabel(text);
    label->setHue(hue);
    QHBoxLayout* row = makeRow({});
    row->addWidget(new Emblem(mark, hue, 24), 0, Qt::AlignTop);
    row->addWidget(label, 1);
    return makeBox(row);
}

} // namespace

MissedList::MissedList(const std::vector<MissedQuestion>& missed, QWidget* parent) : QWidget(parent) {
    const int count = static_cast<int>(missed.size());
    const QString heading = count < Tally::mostMissed ? tr("%n question(s) to learn from", nullptr, count)
                                                      : tr("The last %1 questions you missed").arg(count);
    QVBoxLayout* entries = makeColumn({});
    for (const MissedQuestion& question : missed) {
        entries->addWidget(makeEntry(question));
    }
    entries->addStretch();
    auto* area = new Scroller(makeBox(entries));
    area->setObjectName("missedQuestions");
    area->setTabStop(heading);
    setLayout(makeColumn({new Label(heading, TextRole::Heading), area}, spacing::tiny));
    setFocusProxy(area);
}

QWidget* MissedList::makeEntry(const MissedQuestion& missed) {
    const Outcome& outcome = missed.outcome;
    auto* card = new Card;
    card->column().setSpacing(spacing::small);
    card->column().addWidget(new WrappedLabel(QString::fromStdString(outcome.question), TextRole::Strong));
    if (!missed.picture.empty()) {
        card->column().addWidget(new Thumbnail(missed.picture));
    }
    card->column().addWidget(makeAttempt(outcome.first));
    card->column().addWidget(
        makeMarkedLine(Icon::Check, Hue::Green, tr("Right answer: %1").arg(QString::fromStdString(outcome.solution))));
    if (!outcome.explanation.empty()) {
        card->column().addWidget(new WrappedLabel(QString::fromStdString(outcome.explanation), TextRole::Muted));
    }
    return card;
}

QWidget* MissedList::makeAttempt(const std::optional<FirstAnswer>& first) {
    if (!first) {
        return makeMarkedLine(Icon::Minus, Hue::Amber, tr("It was not answered."));
    }
    const QString text = QString::fromStdString(first->text);
    return first->by == Who::You
               ? makeMarkedLine(Icon::Cross, Hue::Red,
                                (MatchWording::shortfall(*first) + ' ' + tr("Your answer: %1").arg(text)).trimmed())
               : makeMarkedLine(Icon::Person, Hue::Amber, tr("Your rival answered first: %1").arg(text));
}

} // namespace triada::trivia
