#include "ui/trivia/chooser/bank_chooser.h"

#include "core/common/overloaded.h"
#include "services/banks/disk.h"
#include "services/banks/documents/pasted_exam.h"
#include "services/banks/pictures.h"
#include "ui/common/accessibility.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/keys.h"
#include "ui/trivia/chooser/export_page.h"
#include "ui/trivia/chooser/messages.h"
#include "ui/trivia/chooser/problems_page.h"
#include "ui/trivia/chooser/reading_page.h"
#include "ui/trivia/chooser/sheet_template.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QProgressBar>
#include <QShortcut>

#include <algorithm>
#include <utility>

namespace triada::trivia {

BankChooser::BankChooser(const Context& context, const QString& shippedBank, EditorOpener openEditor, QWidget* parent)
    : Card({}, parent),
      context_(context),
      shippedBank_(QFileInfo(shippedBank).absoluteFilePath()),
      openEditor_(std::move(openEditor)),
      memory_(context.preferences),
      progress_(new QProgressBar) {
    layOut();
    connectButtons();
    refresh();
}

void BankChooser::layOut() {
    setObjectName("bankChooser");
    setAccessibleName(tr("Question bank"));
    name_->setObjectName("bankName");
    name_->setElided(true);
    details_->setObjectName("bankDetails");
    details_->setElided(true);
    new_->setAccessibleName(tr("Write a new bank"));
    export_->setAccessibleName(tr("Export to another format"));
    template_->setToolTip(tr("Save a spreadsheet template…"));
    template_->setMinimumWidth(1); // It gives way to a narrow card.
    progress_->setAccessibleName(tr("Reading the questions"));
    progress_->setTextVisible(false);
    status_->addButton(showProblems_);
    status_->addButton(loadChanges_);
    reading_->addButton(askReading_);
    column().setSpacing(spacing::small);
    // Beside the details, so that the card keeps its height through a quick load.
    progress_->setMaximumHeight(details_->sizeHint().height());
    QVBoxLayout* naming = makeColumn({name_, makeRow({details_, progress_})}, 0);
    column().addLayout(makeRow({{naming, 1}, columns_, dismiss_, recent_}, 0));
    column().addWidget(status_);
    column().addWidget(reading_);
    column().addWidget(templateOutcome_);
    column().addWidget(shipped_);
    column().addLayout(makeRow({open_, edit_, new_, export_, template_, retry_, cancel_, nullptr}, spacing::tiny));
}

void BankChooser::connectButtons() {
    connect(open_, &QPushButton::clicked, this, &BankChooser::browse);
    connect(recent_, &QPushButton::clicked, this, &BankChooser::showRecent);
    connect(template_, &QPushButton::clicked, this, &BankChooser::offerTemplate);
    connect(cancel_, &QPushButton::clicked, this, &BankChooser::cancel);
    connect(showProblems_, &QPushButton::clicked, this, &BankChooser::showProblems);
    connect(askReading_, &QPushButton::clicked, this, &BankChooser::askReading);
    connect(columns_, &QPushButton::clicked, this, &BankChooser::askReading);
    connect(dismiss_, &QPushButton::clicked, this, &BankChooser::cancel);
    connect(retry_, &QPushButton::clicked, this, [this] { reload(latest()); });
    connect(loadChanges_, &QPushButton::clicked, this, [this] { reload(inUse_); });
    connect(shipped_, &QPushButton::clicked, this, [this] { open(shippedBank_); });
    connect(edit_, &QPushButton::clicked, this, [this] { edit(named()); });
    connect(new_, &QPushButton::clicked, this, [this] { edit({}); });
    connect(export_, &QPushButton::clicked, this,
            [this] { context_.navigator.push(new ExportPage(context_, *bank())); });
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, &BankChooser::paste);
    connect(&watch_, &FileWatch::changed, this, &BankChooser::refreshStatus);
}

void BankChooser::openRemembered() {
    const QString chosen = memory_.chosen();
    openOnce(chosen.isEmpty() ? shippedBank_ : chosen);
}

void BankChooser::open(const QString& path) {
    load({.path = QFileInfo(path).absoluteFilePath(), .picked = true});
}

void BankChooser::openOnce(const QString& path) {
    load({.path = QFileInfo(path).absoluteFilePath()});
}

const LoadedBank* BankChooser::bank() const {
    return inUse_.bank && !busy() ? &*inUse_.bank : nullptr;
}

void BankChooser::resizeEvent(QResizeEvent* /*event*/) {
    fitTemplateButton();
}

void BankChooser::showEvent(QShowEvent* /*event*/) {
    if (!savedInEditor_.isEmpty()) {
        open(std::exchange(savedInEditor_, {}));
    }
}

bool BankChooser::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool pastes = event->type() == QEvent::KeyPress &&
                        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) &&
                        QGuiApplication::clipboard()->text().trimmed().contains('\n');
    if (pastes) {
        paste();
    }
    return pastes;
}

void BankChooser::paste() {
    const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData();
    if (clipboard != nullptr && clipboard->urls().value(0).isLocalFile()) {
        open(clipboard->urls().front().toLocalFile());
        return;
    }
    const QString name = tr("Pasted text");
    memory_.forgiveNothing(name);
    // Never empty, so that an empty clipboard gets its message too.
    load({.path = name, .pasted = banks::documents::pastedText(clipboard).toUtf8() + '\n', .picked = true});
}

void BankChooser::load(Selection selection) {
    selection.stamp = selection.pasted.isEmpty() ? FileWatch::Stamp::of(selection.path) : FileWatch::Stamp();
    progress_->setValue(0);
    templateOutcome_->clear();
    const auto read = [this, path = selection.path,
                       options = optionsFor(selection)](const BackgroundJob::Worker& worker) {
        const auto report = [&](int percent) { worker.post([this, percent] { progress_->setValue(percent); }); };
        return banks::loadBank(path, options, report, worker.token());
    };
    attempt_ = std::move(selection);
    loading_.start(read, [this](LoadResult result) { finish(std::move(result)); });
    if (attempt_->picked) {
        emit picked();
    }
    refresh();
}

LoadOptions BankChooser::optionsFor(const Selection& selection) const {
    LoadOptions options = memory_.optionsFor(selection.path);
    options.pasted = selection.pasted;
    return options;
}

void BankChooser::reload(const Selection& selection) {
    load({selection.path, selection.pasted, selection.picked});
}

void BankChooser::cancel() {
    const bool wasBusy = busy();
    loading_.cancel();
    if (inUse_.bank) {
        attempt_.reset();
    }
    refresh();
    if (inUse_.bank && wasBusy) {
        emit loaded(*inUse_.bank);
    }
}

void BankChooser::finish(LoadResult result) {
    std::visit(Overloaded{[](LoadCancelled&) {}, [this](auto& read) { attempt_->parts = std::move(read.parts); }},
               result);
    if (memory_.adoptRightChoice(attempt_->path, attempt_->parts)) {
        reload(*attempt_);
    } else if (auto* bank = std::get_if<LoadedBank>(&result)) {
        take(std::move(*bank));
    } else if (auto* error = std::get_if<LoadError>(&result)) {
        fail(std::move(*error));
    } else {
        refresh();
        if (isVisible() && !attempt_->parts.empty()) {
            askReading();
        }
    }
}

void BankChooser::take(LoadedBank bank) {
    inUse_ = *std::exchange(attempt_, {});
    inUse_.bank = std::move(bank);
    watch_.watch(inUse_.path, inUse_.stamp);
    makePictures();
    if (inUse_.picked && inUse_.pasted.isEmpty()) {
        memory_.choose(isShipped(inUse_) ? QString() : inUse_.path);
    }
    if (!isShipped(inUse_) && inUse_.pasted.isEmpty()) {
        memory_.addRecent(inUse_.path, QString::fromStdString(inUse_.bank->bank->title).simplified());
    }
    refresh();
    if (inUse_.picked) {
        announce(*this, name_->text() + '\n' + details_->text());
    }
    emit loaded(*inUse_.bank);
}

void BankChooser::makePictures() {
    scaling_.cancel();
    if (std::vector<Picture> pictures = banks::picturesToMake(*inUse_.bank->bank); !pictures.empty()) {
        const auto make = [pictures = std::move(pictures)](const BackgroundJob::Worker& worker) {
            return std::ranges::count_if(pictures, [&](const Picture& picture) {
                return !worker.token().cancelled() && !picture.bytes().empty();
            });
        };
        scaling_.start(make, [this](std::ptrdiff_t /*made*/) { emit picturesReady(); });
    }
}

void BankChooser::fail(LoadError error) {
    attempt_->error = error;
    refresh();
    // An exam with no right answers marked is not a bad file: it only waits for its key.
    const bool unmarked = std::ranges::any_of(error.problems, [](const BankProblem& problem) {
        return problem.reason == BankProblem::Reason::NoRightAnswer && problem.draft && !problem.draft->choices.empty();
    });
    if (unmarked && attempt_->picked && openEditor_ && isVisible()) {
        edit(*attempt_);
    }
    emit failed(error);
}

void BankChooser::askReading() {
    const auto told = [this, selection = latest()](const Instruction& instruction) {
        memory_.tell(selection.path, instruction);
        reload(selection);
    };
    context_.navigator.push(new ReadingPage(context_, latest().path, latest().parts, told));
}

void BankChooser::browse() {
    const QString last = memory_.recent().value(0);
    askFileToOpen(*this, tr("Open a question bank"), {tr("Question banks"), banks::bankNamePatterns()},
                  last.isEmpty() ? last : QFileInfo(last).absolutePath(), [this](const QString& path) { open(path); });
}

void BankChooser::showRecent() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& text, const QString& path) {
        QAction* action = menu->addAction(asButtonText(text), this, [this, path] { open(path); });
        action->setCheckable(true);
        action->setChecked(path == inUse_.path);
    };
    offer(tr("Triada's own questions"), shippedBank_);
    menu->addAction(tr("Paste questions") + '\t' + keyName(QKeySequence::Paste), this, &BankChooser::paste);
    menu->addAction(tr("Save a spreadsheet template…"), this, &BankChooser::offerTemplate);
    menu->addSeparator();
    for (const QString& path : memory_.recent()) {
        constexpr int widest = 480;
        const QFileInfo file(path);
        const QString title = memory_.titleOf(path);
        const QString text = title.isEmpty() ? tr("%1 (in %2)").arg(file.fileName(), file.dir().dirName())
                                             : title + " (" + file.fileName() + ')';
        offer(fontMetrics().elidedText(text, Qt::ElideMiddle, widest), path);
    }
    menu->popup(details_->mapToGlobal(details_->rect().bottomLeft()));
}

void BankChooser::offerTemplate() {
    const auto save = [this](const QString& path) {
        if (const auto saved = SheetTemplate::saveAs(path)) {
            templateOutcome_->say(Notice::Kind::Success,
                                  tr("Write your questions in %1, and then open it here.").arg(shortFileName(path)));
        } else {
            templateOutcome_->say(Notice::Kind::Error,
                                  tr("%1 could not be saved: %2").arg(shortFileName(path), saved.error()));
        }
    };
    askFileToSave(*this, tr("Spreadsheet template"), {"Excel", {"*.xlsx"}},
                  suggestedCopy(QDir(documentsFolder()).filePath(SheetTemplate::fileName()), "xlsx"), save);
}

// Where there is no room for the button, the menu still offers the template.
void BankChooser::fitTemplateButton() {
    int needed = template_->sizeHint().width();
    for (const QPushButton* button : {open_, edit_, new_, export_}) {
        needed += button->sizeHint().width() + spacing::tiny;
    }
    template_->setVisible(needed <= rect().marginsRemoved(column().contentsMargins()).width());
}

void BankChooser::showProblems() {
    const Selection selection{latest().path, latest().pasted, latest().picked};
    Remedies remedies;
    remedies.forgive = [this, selection](BankProblem::Reason reason) {
        memory_.forgive(selection.path, reason);
        reload(selection);
    };
    if (!memory_.optionsFor(selection.path).forgiven.empty()) {
        remedies.forgiveNothing = [this, selection] {
            memory_.forgiveNothing(selection.path);
            reload(selection);
        };
    }
    if (openEditor_) {
        remedies.mend = [this, selection](int line) { edit(selection, line); };
    }
    if (!latest().parts.empty()) {
        remedies.askReading = [this] { askReading(); };
    }
    context_.navigator.push(new ProblemsPage(context_, selection.path, problems(), std::move(remedies)));
}

void BankChooser::edit(const Selection& selection, int line) {
    const auto saved = [self = QPointer(this)](const QString& savedPath) {
        if (self != nullptr) {
            self->savedInEditor_ = savedPath;
        }
    };
    openEditor_({selection.path, optionsFor(selection), line, saved});
}

void BankChooser::refresh() {
    const QWidget* focused = window()->focusWidget();
    const bool hadFocus = focused != nullptr && isAncestorOf(focused);
    const QString title = bank() != nullptr ? QString::fromStdString(bank()->bank->title).simplified() : QString();
    name_->setText(title.isEmpty() ? QFileInfo(named().path).fileName() : title);
    details_->setText(details());
    details_->setToolTip(asToolTip(QDir::toNativeSeparators(named().path)));

    const bool stopped = attempt_ && !busy();
    progress_->setVisible(busy());
    cancel_->setVisible(busy());
    dismiss_->setVisible(stopped && inUse_.bank);
    retry_->setVisible(stopped && !inUse_.bank && attempt_->pasted.isEmpty());
    shipped_->setVisible(stopped && !inUse_.bank && !isShipped(*attempt_));
    // A file whose questions are all faulty can still be mended.
    edit_->setVisible(openEditor_ && (busy() || inUse_.bank || !problems().empty()));
    new_->setVisible(openEditor_ != nullptr);
    export_->setVisible(bank() != nullptr);
    fitTemplateButton();
    refreshStatus();
    refreshReading();
    if (hadFocus && !focused->isVisibleTo(this)) {
        open_->setFocus();
    }
    emit changed();
}

void BankChooser::refreshStatus() {
    const bool outdated = !attempt_ && watch_.hasChanged();
    const bool onlyUnread = std::ranges::all_of(
        problems(), [](const BankProblem& problem) { return problem.reason == BankProblem::Reason::UnreadPart; });
    showProblems_->setVisible(!onlyUnread && !outdated);
    loadChanges_->setVisible(outdated && !watch_.isGone());
    if (outdated) {
        status_->say(Notice::Kind::Warning,
                     watch_.isGone() ? tr("The file is gone. Its questions still play.") : tr("The file has changed."));
    } else if (latest().error) {
        status_->say(Notice::Kind::Error, messageOf(*latest().error));
    } else if (attempt_ && !busy() && attempt_->parts.empty()) {
        status_->say(Notice::Kind::Info, tr("Reading was cancelled."));
    } else {
        const bool incomplete = latest().bank && latest().bank->leftOutCount() > 0;
        status_->say(incomplete ? Notice::Kind::Warning : Notice::Kind::Info,
                     onlyUnread ? QString() : summaryOf(problems()));
    }
}

void BankChooser::refreshReading() {
    const std::vector<FilePart>& parts = latest().parts;
    const auto waiting = std::ranges::find_if(parts, &FilePart::waits);
    const auto told = std::ranges::find_if(parts, &FilePart::told);
    if (waiting != parts.end()) {
        const QString name = waiting->name.isEmpty() ? shortFileName(latest().path) : shortened(waiting->name);
        reading_->say(Notice::Kind::Warning, tr("How should “%1” be read?").arg(name));
    } else if (told != parts.end()) {
        reading_->say(Notice::Kind::Info,
                      told->columnsTold ? tr("The columns are read as you said.") : told->find(told->used)->name);
    } else {
        reading_->clear();
    }
    columns_->setVisible(!attempt_ && !parts.empty() && reading_->text().isEmpty());
}

const BankChooser::Selection& BankChooser::named() const {
    return attempt_ && (busy() || !inUse_.bank) ? *attempt_ : inUse_;
}

QString BankChooser::details() const {
    if (bank() == nullptr) {
        return busy() ? tr("Reading the questions…")
                      : QDir::toNativeSeparators(named().pasted.isEmpty() ? QFileInfo(named().path).path() : QString());
    }
    const Bank& read = *bank()->bank;
    const QString count = tr("%Ln question(s)", nullptr, static_cast<int>(read.questions.size()));
    if (!inUse_.pasted.isEmpty()) {
        return count + " · " + tr("not saved");
    }
    return count + " · " + (read.title.empty() ? bank()->format : QFileInfo(inUse_.path).fileName());
}

const std::vector<BankProblem>& BankChooser::problems() const {
    static const std::vector<BankProblem> none;
    if (latest().bank) {
        return latest().bank->problems;
    }
    return latest().error ? latest().error->problems : none;
}

bool BankChooser::isShipped(const Selection& selection) const {
    return isSameFile(selection.path, shippedBank_);
}

} // namespace triada::trivia
