#include "ui/trivia/reports/questions_tab.h"

#include "services/typesetting/text_block.h"
#include "services/wording/spoken_text.h"
#include "ui/common/painting.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <QStyledItemDelegate>

namespace triada::classroom {
namespace {

enum QuestionRowRole { PackedTextRole = Qt::UserRole, CreditRole, FigureRole };

// The start of the question's text, and under it a bar for the credit that it gave.
class QuestionRowDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, 7 * option.fontMetrics.height() / 2 + spacing::large};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterSaver saver(*painter);
        const QRectF box = QRectF(option.rect).adjusted(0, 2, -spacing::tiny, -2);
        const bool current = option.state.testFlag(QStyle::State_Selected);
        paintPanel(*painter, box, radius::control, current ? theme().accent().soft : theme().surface,
                   current ? theme().accent().strong : theme().border);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            paintFocusRing(*painter, box, radius::control);
        }
        const QRectF inside = box.adjusted(spacing::medium, spacing::small - 2, -spacing::medium, -spacing::tiny);
        const qreal line = option.fontMetrics.height();
        const QRectF foot(inside.left(), inside.bottom() - line, inside.width(), line);
        const QVariant credit = index.data(CreditRole);
        painter->setPen(theme().mutedText);
        painter->setFont(fontFor(TextRole::Caption));
        painter->drawText(foot, Qt::AlignRight | Qt::AlignVCenter, index.data(FigureRole).toString());
        if (credit.isValid()) {
            paintShareBar(*painter, {foot.left(), foot.center().y() - 3, foot.width() - 3 * line, 6}, credit.toDouble(),
                          hueFor(credit.toDouble()));
        }
        const trivia::TextBlock text(index.data(PackedTextRole).toString(), option.font, inside.width());
        const qreal room = foot.top() - inside.top();
        const auto lines = std::ranges::count_if(text.lineBottoms(), [room](qreal bottom) { return bottom <= room; });
        painter->setPen(theme().text);
        painter->setClipRect(QRectF(inside.topLeft(), foot.topRight()), Qt::IntersectClip);
        text.paintLines(*painter, inside.topLeft(), 0, std::max(1, static_cast<int>(lines)));
    }
};

QWidget* makeCountedLine(const QString& text, int count, int total, Hue hue) {
    return makeBox(makeColumn({makeLine(text, makeFigure(QString::number(count))),
                               makeShareBar(static_cast<double>(count) / std::max(total, 1), hue)},
                              spacing::tiny));
}

} // namespace

QuestionsTab::QuestionsTab(Classroom& classroom, const ClassReport& report) : ReportTab(classroom, report) {
    list_->setObjectName("questions");
    list_->setAccessibleName(tr("Questions"));
    list_->setItemDelegate(new QuestionRowDelegate(list_));
    list_->setUniformItemSizes(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->viewport()->setAutoFillBackground(false);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->addItems(QStringList(std::ssize(report.figures.questions)));
    list_->setCurrentRow(0);
    auto* scroller = new trivia::Scroller(current_);
    scroller->setTabStop(tr("The question picked"));
    setLayout(makeRow({{list_, 2}, {scroller, 3}}));
    connect(list_, &QListWidget::currentRowChanged, this, &QuestionsTab::showCurrent);
}

void QuestionsTab::refresh() {
    for (const quiz::QuestionReport& question : report().figures.questions) {
        QListWidgetItem* item = list_->item(indexOf(question.question));
        const QString text = numbered(question.question);
        const QString figure =
            question.asked > 0 ? ClassReport::percentText(question.credit) : ClassReport::unmarkedText(question);
        item->setData(PackedTextRole, text);
        item->setData(CreditRole, question.asked > 0 ? QVariant(question.credit) : QVariant());
        item->setData(FigureRole, figure);
        item->setData(Qt::AccessibleTextRole, trivia::spokenText(text) + ' ' + figure);
    }
    showCurrent();
}

void QuestionsTab::showCurrent() {
    const auto id = static_cast<quiz::QuestionId>(std::max(list_->currentRow(), 0));
    const quiz::QuestionReport& question = report().question(id);
    auto* card = new Card;
    auto* solution = new trivia::WrappedLabel(tr("Right answer: %1").arg(QString::fromStdString(question.solution)));
    solution->setHue(Hue::Green);
    card->column().addWidget(new trivia::WrappedLabel(numbered(id), TextRole::Heading));
    card->column().addWidget(solution);
    card->column().addWidget(new Label(ClassReport::outcomeText(question), TextRole::Muted));
    if (question.reached || !question.voided) { // Counting it would lower every mark, and nobody saw it.
        card->column().addLayout(makeRow({makeVoidButton(question), nullptr}));
    }
    const quiz::Tally tally = tallyOf(classroom().record(), id);
    addSpread(*card, id, tally);
    addTyped(*card, id, tally);
    card->column().addStretch();
    current_->replaceWith(card);
}

void QuestionsTab::addSpread(Card& card, quiz::QuestionId question, const quiz::Tally& tally) const {
    const trivia::DealtQuestion& dealt = classroom().record().dealt(question);
    const trivia::Reply solution = dealt.solution().reply;
    const auto* rightPicks = std::get_if<trivia::Picks>(&solution);
    for (int choice = 0; choice < std::ssize(tally.picks); ++choice) {
        const bool right =
            rightPicks != nullptr ? std::ranges::count(*rightPicks, choice) > 0 : solution == trivia::Reply(choice);
        const trivia::Reply alone = rightPicks != nullptr ? trivia::Reply(trivia::Picks{choice}) : choice;
        const QString text = (right ? "✓ " : "✗ ") + QString::fromStdString(summaryOf(alone, dealt.shown()));
        card.column().addWidget(
            makeCountedLine(text, tally.picks[choice], tally.answered, right ? Hue::Green : Hue::Red));
    }
    if (tally.partsRight.empty()) {
        return;
    }
    card.column().addWidget(new Label(tr("How many had each part right"), TextRole::Strong));
    const std::vector<std::string> parts = textsOf(solution, dealt.shown());
    for (std::size_t part = 0; part < std::min(parts.size(), tally.partsRight.size()); ++part) {
        const auto& lefts = dealt.shown().lefts;
        const bool hasLeft = part < lefts.size() && !lefts[part].text.empty();
        const std::string text = (hasLeft ? lefts[part].text + " → " : std::to_string(part + 1) + ". ") + parts[part];
        card.column().addWidget(
            makeCountedLine(QString::fromStdString(text), tally.partsRight[part], tally.answered, Hue::Green));
    }
}

void QuestionsTab::addTyped(Card& card, quiz::QuestionId question, const quiz::Tally& tally) {
    constexpr std::size_t mostListed = 60;
    if (!tally.typed.empty()) {
        card.column().addWidget(new Label(tr("What they typed"), TextRole::Strong));
    }
    for (std::size_t place = 0; place < std::min(tally.typed.size(), mostListed); ++place) {
        const quiz::TypedAnswer& typed = tally.typed[place];
        QWidget* trailing = typed.right ? static_cast<QWidget*>(makeFigure("✓ " + tr("Correct"), Hue::Green))
                                        : makeAcceptButton(question, typed);
        card.column().addWidget(makeLine(describe(question, typed), trailing));
    }
    if (tally.typed.size() > mostListed) {
        card.column().addWidget(
            new Label(tr("And %1 more, under Pupils.").arg(tally.typed.size() - mostListed), TextRole::Muted));
    }
}

QPushButton* QuestionsTab::makeVoidButton(const quiz::QuestionReport& question) {
    QPushButton* button = makeButton("voidQuestion", question.voided ? tr("Count it again") : tr("Void this question"),
                                     question.voided ? Icon::Undo : Icon::Cross);
    connect(button, &QPushButton::clicked, this,
            [this, id = question.question, voided = !question.voided] { classroom().act().setVoid(id, voided); });
    return button;
}

} // namespace triada::classroom
