#include "ui/trivia/worksheet/worksheet_page.h"

#include "services/worksheet/worksheet.h"
#include "ui/common/file_dialogs.h"

#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QSpinBox>
#include <QUrl>

namespace triada::trivia {
namespace {

// An exam is printed whole. From a large bank, that would be a book.
int questionsOffered(const Bank& bank) {
    constexpr int longestExam = 100;
    constexpr int sample = 20;
    const int all = static_cast<int>(bank.questions.size());
    return all <= longestExam ? all : sample;
}

} // namespace

WorksheetPage::WorksheetPage(const Context& context, std::shared_ptr<const Bank> bank, QString path)
    : Page(context, tr("Print a worksheet")),
      bank_(std::move(bank)),
      path_(std::move(path)),
      title_(new QLineEdit(worksheet::titleOf(*bank_, path_))),
      questions_(
          makeNumberBox("worksheetQuestions", 1, static_cast<int>(bank_->questions.size()), questionsOffered(*bank_))),
      versions_(makeNumberBox("worksheetVersions", 1, worksheet::maxVersions, 2)),
      open_(makeButton("openWorksheet", tr("Open it"))) {
    setHelpTopic(HelpTopic::Printing);
    title_->setObjectName("worksheetTitle");
    title_->setMaxLength(200);
    QPushButton* save = makeButton("saveWorksheet", tr("Save as PDF…"), Icon::Export, ButtonRole::Primary);
    auto* card = new Card;
    card->setMaximumWidth(640);
    card->column().addWidget(makeField(tr("Title"), title_));
    card->column().addLayout(makeRow({makeField(tr("Questions, out of %L1").arg(questions_->maximum()), questions_),
                                      makeField(tr("Versions"), versions_)},
                                     spacing::medium));
    card->column().addWidget(new Label(
        tr("If you ask for fewer questions than there are, they are drawn at random. Every version has the same ones, in another order and with the choices shuffled. The answer keys come last, starting on a page of their own."),
        TextRole::Muted));
    card->column().addLayout(makeRow({nullptr, save}));
    outcome_->addButton(open_);
    card->column().addWidget(outcome_);
    body().addLayout(makeCentredRow(card));
    body().addStretch(1);
    setFirstFocus(questions_);

    connect(save, &QPushButton::clicked, this, &WorksheetPage::askWhere);
    connect(open_, &QPushButton::clicked, this, [this] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(saved_))) {
            outcome_->say(Notice::Kind::Warning,
                          tr("No program was found to open %1.").arg(QDir::toNativeSeparators(saved_)));
        }
    });
}

void WorksheetPage::askWhere() {
    const QString source = path_.isEmpty() ? QDir(documentsFolder()).filePath(tr("worksheet")) : path_;
    askFileToSave(*this, tr("Save as PDF"), {"PDF", {"*.pdf"}}, suggestedCopy(source, "pdf"),
                  [this](const QString& pdfPath) { save(pdfPath); });
}

void WorksheetPage::save(const QString& pdfPath) {
    open_->hide();
    if (isSameFile(pdfPath, path_)) {
        outcome_->say(Notice::Kind::Error, tr("That is the bank's own file. Give the PDF another name."));
        return;
    }
    outcome_->say(Notice::Kind::Info, tr("Making the PDF…"));
    const worksheet::Options options{versions_->value(), questions_->value(), context().seeds.next()};
    job_.start(
        [bank = bank_, title = title_->text(), options, pdfPath](const BackgroundJob::Worker& worker) {
            return worksheet::savePdf(*bank, title, options, pdfPath, worker.token());
        },
        [this, pdfPath](const tl::expected<int, QString>& pages) {
            saved_ = pdfPath;
            open_->setVisible(pages.has_value());
            outcome_->say(pages ? Notice::Kind::Success : Notice::Kind::Error,
                          pages ? tr("Saved %Ln page(s) in %1.", nullptr, *pages).arg(QDir::toNativeSeparators(pdfPath))
                                : pages.error());
        });
}

} // namespace triada::trivia
