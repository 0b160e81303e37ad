#include "ui/trivia/chooser/export_page.h"

#include "services/banks/disk.h"
#include "ui/common/file_dialogs.h"
#include "ui/trivia/chooser/wrapping_list.h"
#include "ui/trivia/worksheet/worksheet_page.h"

#include <QDir>
#include <QHash>

namespace triada::trivia {
namespace {

QString purposeOf(const banks::Writer& format) {
    const QHash<QString, QString> purposes{
        {"trivia", ExportPage::tr("Triada's own format. It holds everything.")},
        {"moodle", ExportPage::tr("To import into Moodle's question bank.")},
        {"gift", ExportPage::tr("Plain text that is easy to edit. Moodle reads it too.")},
        {"csv", ExportPage::tr("For a spreadsheet, one question to a row.")}};
    return purposes.value(format.id);
}

} // namespace

ExportPage::ExportPage(const Context& context, LoadedBank bank)
    : Page(context, tr("Export %1").arg(QFileInfo(bank.path).fileName())),
      bank_(std::move(bank)),
      warnings_(makeWrappingList("exportWarnings")) {
    setHelpTopic(HelpTopic::Printing);
    QString scope = tr("The copy will have %Ln question(s).", nullptr, static_cast<int>(bank_.bank->questions.size()));
    if (const int leftOut = bank_.leftOutCount(); leftOut > 0) {
        scope += ' ' + tr("It will not have the %Ln question(s) left out.", nullptr, leftOut);
    }
    body().addWidget(new Label(scope));

    QHBoxLayout* cards = makeRow({}, spacing::medium);
    for (const banks::Writer& format : banks::writers()) {
        auto* card = new Card(format.name);
        auto* purpose = new Label(purposeOf(format), TextRole::Muted);
        purpose->setAlignment(Qt::AlignTop);
        QPushButton* button = makeButton("export-" + QString(format.id), tr("Export…"), Icon::Export);
        button->setAccessibleName(tr("Export as %1").arg(format.name));
        connect(button, &QPushButton::clicked, this, [this, format] { askWhere(format); });
        card->column().addWidget(purpose, 1);
        card->column().addWidget(button);
        cards->addWidget(card, 1);
        if (firstFocus() == nullptr) {
            setFirstFocus(button);
        }
    }
    QSizePolicy keepsItsRoom = warnings_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    keepsItsRoom.setVerticalPolicy(QSizePolicy::Ignored); // It scrolls, so it takes only what the cards leave.
    warnings_->setSizePolicy(keepsItsRoom);
    warnings_->setAccessibleName(tr("Problems"));
    body().addLayout(cards);
    body().addWidget(makePaperCard());
    body().addWidget(outcome_);
    body().addWidget(warnings_, 1);
    warnings_->hide();
}

QWidget* ExportPage::makePaperCard() {
    auto* card = new Card(tr("On paper"));
    QPushButton* button = makeButton("printWorksheet", tr("Print a worksheet…"));
    connect(button, &QPushButton::clicked, this,
            [this] { context().navigator.push(new WorksheetPage(context(), bank_.bank, bank_.path)); });
    auto* purpose = new Label(tr("A PDF in several shuffled versions, with their answer keys."), TextRole::Muted);
    card->column().addLayout(makeRow({{purpose, 1}, button}));
    return card;
}

void ExportPage::goBack() {
    // Leaving now would hide a failure.
    if (!job_.running()) {
        Page::goBack();
    }
}

void ExportPage::askWhere(const banks::Writer& format) {
    if (!job_.running()) {
        askFileToSave(*this, tr("Export as %1").arg(format.name), {format.name, {"*." + QString(format.extension)}},
                      suggestedCopy(bank_.path, format.extension),
                      [this, format](const QString& path) { write(format, path); });
    }
}

void ExportPage::write(const banks::Writer& format, const QString& path) {
    warnings_->hide();
    if (isSameFile(path, bank_.path)) {
        outcome_->say(Notice::Kind::Error, tr("That is the bank's own file. Give the copy another name."));
        return;
    }
    outcome_->say(Notice::Kind::Info, tr("Exporting…"));
    job_.start([bank = bank_.bank, path,
                format](const BackgroundJob::Worker&) { return banks::saveBank(*bank, path, format); },
               [this, path](const ExportResult& result) { report(path, result); });
}

void ExportPage::report(const QString& path, const ExportResult& result) {
    const QString place = QDir::toNativeSeparators(path);
    if (!result) {
        outcome_->say(Notice::Kind::Error, tr("Nothing was exported. %1").arg(result.error()));
    } else if (result->empty()) {
        outcome_->say(Notice::Kind::Success, tr("Exported to %1.").arg(place));
    } else {
        outcome_->say(Notice::Kind::Warning, tr("Exported to %1, but the format cannot hold everything.").arg(place));
        warnings_->clear();
        for (const QString& warning : *result) {
            new QListWidgetItem(icon(Icon::Info), warning, warnings_);
        }
        warnings_->show();
    }
}

} // namespace triada::trivia
