#include "ui/trivia/reports/report_page.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/segmented.h"
#include "ui/trivia/reports/pupils_tab.h"
#include "ui/trivia/reports/questions_tab.h"
#include "ui/trivia/reports/summary_tab.h"

#include <QDir>
#include <QDoubleSpinBox>
#include <QRegularExpression>
#include <QStackedWidget>

namespace triada::classroom {
namespace {

// With no zeros after the decimal mark.
class MarkBox final : public QDoubleSpinBox {
public:
    MarkBox(const QString& name, const QString& spokenName, double mark) {
        constexpr double largest = 1000;
        setObjectName(name);
        setAccessibleName(spokenName);
        setRange(-largest, largest);
        setKeyboardTracking(false);
        setValue(mark);
    }

    [[nodiscard]] QString textFromValue(double value) const override {
        return locale().toString(value).remove(locale().groupSeparator());
    }
};

QString fileNameFor(const ClassReport& report) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N} ºª_-])");
    const QString name = report.title.left(60) + ' ' + report.listName + ' ' + report.created.toString("yyyy-MM-dd");
    return QString(name).remove(unsafe).simplified();
}

} // namespace

ReportPage::ReportPage(const Context& context, ClassArchive& archive, ClassId id, ClassActions actions)
    : Page(context, tr("Class report")), archive_(archive), id_(id), actions_(std::move(actions)) {
    setHelpTopic(HelpTopic::Marks);
    QPushButton* remove = makeButton("deleteClass", tr("Delete"), Icon::Trash, ButtonRole::Danger);
    connect(remove, &QPushButton::clicked, this, &ReportPage::askToDelete);
    const auto opened = archive.open(id);
    if (!opened) {
        addHeaderTool(remove);
        body().addLayout(makeColumn({notice_, subtitle_, nullptr}));
        notice_->say(Notice::Kind::Error, opened.error());
        return;
    }
    classroom_ = *opened;
    report_.emplace(classroom_->details(), classroom_->record());
    setTitle(report_->title);
    QPushButton* save = makeButton("exportReport", tr("Export"), Icon::Export);
    connect(save, &QPushButton::clicked, this, &ReportPage::askForFormat);
    addHeaderTool(save);
    addHeaderTool(remove);
    body().addWidget(subtitle_);
    body().addWidget(notice_);
    addTabs();
    refresh();
    connect(classroom_.get(), &Classroom::changed, this, [this] {
        *report_ = ClassReport(classroom_->details(), classroom_->record());
        refresh();
    });
}

// The tabs refer to the members, so they must go first.
ReportPage::~ReportPage() {
    delete tabs_;
}

void ReportPage::addTabs() {
    auto* picker = new Segmented("reportTab", {tr("Summary"), tr("Pupils"), tr("Questions")});
    body().addLayout(makeRow({picker, nullptr, makeScalePicker()}));
    auto* summary = new SummaryTab(*classroom_, *report_);
    tabs_ = new QStackedWidget;
    tabs_->addWidget(summary);
    tabs_->addWidget(new PupilsTab(*classroom_, *report_));
    tabs_->addWidget(new QuestionsTab(*classroom_, *report_));
    body().addWidget(tabs_, 1);
    setFirstFocus(picker);
    connect(summary, &SummaryTab::replayRequested, this, &ReportPage::playMissed);
    connect(picker, &Segmented::changed, this, [this](int tab) {
        tabs_->setCurrentIndex(tab);
        refresh();
    });
}

QWidget* ReportPage::makeScalePicker() {
    auto* lowest = new MarkBox("lowestMark", tr("The mark for no credit"), report_->scale.lowest);
    auto* highest = new MarkBox("highestMark", tr("The mark for full credit"), report_->scale.highest);
    for (MarkBox* box : {lowest, highest}) {
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [this, lowest, highest] { classroom_->setScale({lowest->value(), highest->value()}); });
    }
    return makeBox(makeRow({makeFigure(tr("Marks from"), {}, TextRole::Muted), lowest,
                            makeFigure(tr("to"), {}, TextRole::Muted), highest}));
}

void ReportPage::refresh() {
    subtitle_->setText(report_->subtitle());
    static_cast<ReportTab*>(tabs_->currentWidget())->refresh();
    if (!classroom_->isStored()) {
        notice_->say(Notice::Kind::Warning,
                     tr("The latest changes could not be stored. Export the report to keep them."));
    }
}

void ReportPage::playMissed() {
    const ClassDetails& details = classroom_->details();
    ClassPlan plan{.title = tr("Review: %1").arg(report_->title),
                   .setup = {.settings = classroom_->record().settings(), .seed = context().seeds.next()},
                   .listName = details.listName,
                   .roster = details.roster};
    for (const quiz::QuestionId question : report_->figures.missed()) {
        plan.setup.questions.push_back(classroom_->record().setup().questions[indexOf(question)]);
    }
    actions_.play(std::move(plan));
}

void ReportPage::askForFormat() {
    const auto choice = [this](const char* name, const QString& kind, ReportFormat format, ButtonRole role) {
        return Prompt::Choice{name, kind, role, [this, kind, format] { askForFile(format, kind); }};
    };
    context().navigator.ask({tr("Export the report"),
                             tr("The spreadsheet and the CSV file hold every answer. The PDF is for printing."),
                             {choice("exportXlsx", tr("Spreadsheet"), ReportFormat::Xlsx, ButtonRole::Primary),
                              choice("exportCsv", "CSV", ReportFormat::Csv, ButtonRole::Normal),
                              choice("exportPdf", "PDF", ReportFormat::Pdf, ButtonRole::Normal)}});
}

void ReportPage::askForFile(ReportFormat format, const QString& kind) {
    askFileToSave(*this, tr("Export the report"), {kind, {'*' + extensionOf(format)}},
                  QDir(documentsFolder()).filePath(fileNameFor(*report_) + extensionOf(format)),
                  [this, format](const QString& path) { exportTo(path, formatOfFile(path).value_or(format)); });
}

void ReportPage::exportTo(const QString& path, ReportFormat format) {
    const QString shownPath = QDir::toNativeSeparators(path);
    notice_->say(Notice::Kind::Info, tr("Saving…"));
    exporting_.start(
        [report = *report_, format, path](const BackgroundJob::Worker&) { return saveReport(report, format, path); },
        [this, shownPath](const tl::expected<void, QString>& saved) {
            notice_->say(saved ? Notice::Kind::Success : Notice::Kind::Error,
                         saved ? tr("Saved as %1").arg(shownPath)
                               : tr("%1 could not be saved: %2").arg(shownPath, saved.error()));
        });
}

void ReportPage::askToDelete() {
    const auto remove = [this] {
        if (const auto removed = archive_.remove(id_); !removed) {
            notice_->say(Notice::Kind::Error, removed.error());
            return;
        }
        emit classDeleted();
        context().navigator.pop();
    };
    context().navigator.ask(
        {tr("Delete this class?"),
         tr("Its names, answers and marks will be gone for good. Class lists and the files that you "
            "exported are kept."),
         {{"confirmDelete", tr("Delete"), ButtonRole::Danger, remove}}});
}

} // namespace triada::classroom
