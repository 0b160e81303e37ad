#include "ui/trivia/reports/reports_page.h"

#include "ui/common/magnifier.h"
#include "ui/common/scrolling_column.h"
#include "ui/trivia/questions/wrapped_text.h"
#include "ui/trivia/reports/report_page.h"
#include "ui/trivia/reports/report_parts.h"

namespace triada::classroom {

ReportsPage::ReportsPage(const Context& context, ClassArchive& archive, ClassActions actions)
    : Page(context, tr("Class reports")), archive_(archive), actions_(std::move(actions)), list_(new Rebuilt) {
    setHelpTopic(HelpTopic::Marks);
    magnifyOnLargeScreens(*this);
    constexpr int widest = 860;
    body().addWidget(notice_);
    body().addWidget(new ScrollingColumn(makeColumn({list_}), widest), 1);
    listClasses();
    setFirstFocus(list_->findChild<QPushButton*>());
}

void ReportsPage::setCovered(bool covered) {
    if (!covered) {
        listClasses();
    }
}

void ReportsPage::listClasses() {
    const std::vector<ClassSummary> classes = archive_.classes();
    if (classes.empty()) {
        list_->replaceWith(makeBox(makeColumn(
            {nullptr, trivia::makeCentredText(tr("No reports yet"), TextRole::Title),
             trivia::makeCentredText(tr("Play with your class, and its marks will be kept here."), TextRole::Muted),
             nullptr})));
        return;
    }
    QVBoxLayout* column = makeColumn({});
    for (int place = 0; place < shown_ && place < std::ssize(classes); ++place) {
        column->addWidget(makeEntry(classes[place]));
    }
    if (shown_ < std::ssize(classes)) {
        QPushButton* more = makeButton("olderClasses", tr("Show older classes"), Icon::Down);
        const auto showMore = [this] {
            shown_ += classesAtATime;
            listClasses();
        };
        connect(more, &QPushButton::clicked, this, showMore, Qt::QueuedConnection); // It deletes the button.
        column->addWidget(more, 0, Qt::AlignHCenter);
    }
    column->addStretch();
    list_->replaceWith(makeBox(column));
}

QWidget* ReportsPage::makeEntry(const ClassSummary& summary) {
    const QString title = ClassReport::titleOr(summary.title);
    const QString subtitle = ClassReport::subtitleOf(summary);
    QVBoxLayout* texts = makeColumn(
        {new trivia::WrappedLabel(title, TextRole::Heading), new trivia::WrappedLabel(subtitle, TextRole::Muted)},
        spacing::tiny);
    QHBoxLayout* row = makeRow({{texts, 1}});
    const auto addButton = [&](const QString& name, const QString& text, Icon picture, const auto& action) {
        QPushButton* button = makeButton(name + QString::number(static_cast<int>(summary.id)), text, picture);
        button->setAccessibleName(QString("%1: %2, %3").arg(text, title, subtitle));
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    if (!summary.ended) {
        addButton("resumeClass", tr("Resume"), Icon::Play, [this, id = summary.id] { actions_.resume(id); });
    }
    addButton("openReport", tr("Report"), Icon::Chart, [this, id = summary.id] { openReport(id); });
    auto* card = new Card;
    card->column().addLayout(row);
    return card;
}

void ReportsPage::openReport(ClassId id) {
    notice_->clear();
    auto* page = new ReportPage(context(), archive_, id, actions_);
    connect(page, &ReportPage::classDeleted, this,
            [this] { notice_->say(Notice::Kind::Success, tr("The class has been deleted for good.")); });
    context().navigator.push(page);
}

} // namespace triada::classroom
