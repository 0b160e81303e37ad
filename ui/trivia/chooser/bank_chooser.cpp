#include "ui/trivia/chooser/bank_chooser.h"

#include "core/common/overloaded.h"
#include "services/banks/disk.h"
#include "ui/common/accessibility.h"
#include "ui/common/file_dialogs.h"
#include "ui/trivia/chooser/export_page.h"
#include "ui/trivia/chooser/messages.h"
#include "ui/trivia/chooser/problems_page.h"
#include "ui/trivia/chooser/right_choice_page.h"

#include <QDir>
#include <QMenu>
#include <QPointer>
#include <QProgressBar>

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
    progress_->setAccessibleName(tr("Reading the questions"));
    progress_->setTextVisible(false);
    status_->addButton(showProblems_);
    column_->addButton(askColumn_);
    column().setSpacing(spacing::small);
    // Beside the details, so that the card keeps its height through a quick load.
    progress_->setMaximumHeight(details_->sizeHint().height());
    QHBoxLayout* heading = makeRow({makeBox(makeColumn({name_, makeBox(makeRow({details_, progress_}))}, 0)), recent_});
    heading->setStretch(0, 1);
    column().addLayout(heading);
    column().addWidget(status_);
    column().addWidget(column_);
    column().addWidget(shipped_);
    column().addLayout(makeRow({open_, edit_, new_, export_, retry_, cancel_, nullptr}, spacing::tiny));
}

void BankChooser::connectButtons() {
    connect(open_, &QPushButton::clicked, this, &BankChooser::browse);
    connect(recent_, &QPushButton::clicked, this, &BankChooser::showRecent);
    connect(cancel_, &QPushButton::clicked, this, &BankChooser::cancel);
    connect(showProblems_, &QPushButton::clicked, this, &BankChooser::showProblems);
    connect(askColumn_, &QPushButton::clicked, this, &BankChooser::askColumn);
    connect(retry_, &QPushButton::clicked, this, [this] { select(current_.path, current_.remember); });
    connect(shipped_, &QPushButton::clicked, this, [this] { open(shippedBank_); });
    connect(edit_, &QPushButton::clicked, this, [this] { edit(current_.path); });
    connect(new_, &QPushButton::clicked, this, [this] { edit({}); });
    connect(export_, &QPushButton::clicked, this,
            [this] { context_.navigator.push(new ExportPage(context_, *current_.bank)); });
}

void BankChooser::openRemembered() {
    const QString chosen = memory_.chosen();
    openOnce(chosen.isEmpty() ? shippedBank_ : chosen);
}

void BankChooser::open(const QString& path) {
    select(path, true);
}

void BankChooser::openOnce(const QString& path) {
    select(path, false);
}

const LoadedBank* BankChooser::bank() const {
    return current_.bank ? &*current_.bank : nullptr;
}

void BankChooser::showEvent(QShowEvent* /*event*/) {
    if (!savedInEditor_.isEmpty()) {
        open(std::exchange(savedInEditor_, {}));
    }
}

void BankChooser::select(const QString& path, bool remember) {
    Selection next{.path = QFileInfo(path).absoluteFilePath(), .remember = remember};
    if (current_.bank) {
        previous_ = std::move(current_);
    }
    current_ = std::move(next);
    load();
}

void BankChooser::load() {
    current_.bank.reset();
    current_.error.reset();
    progress_->setValue(0);
    const auto read = [this, path = current_.path, options = current_.options](const BackgroundJob::Worker& worker) {
        const auto report = [&](int percent) { worker.post([this, percent] { progress_->setValue(percent); }); };
        return banks::loadBank(path, options, report, worker.token());
    };
    loading_.start(read, [this](const LoadResult& result) {
        std::visit(Overloaded{[](const LoadCancelled&) {}, [this](const LoadedBank& bank) { take(bank); },
                              [this](const LoadError& error) { fail(error); },
                              [this](const RightChoiceNeeded& sheet) { settleColumn(sheet); }},
                   result);
    });
    refresh();
}

void BankChooser::cancel() {
    loading_.cancel();
    if (previous_.bank && previous_.path != current_.path) {
        current_ = std::exchange(previous_, {});
    }
    refresh();
    if (current_.bank) {
        emit loaded(*current_.bank);
    }
}

void BankChooser::take(const LoadedBank& bank) {
    current_.bank = bank;
    previous_ = {};
    if (current_.remember) {
        memory_.choose(isShipped() ? QString() : current_.path);
    }
    if (!isShipped()) {
        memory_.addRecent(current_.path, QString::fromStdString(bank.bank->title).simplified());
    }
    refresh();
    if (current_.remember) {
        announce(*this, name_->text() + '\n' + details_->text());
    }
    emit loaded(bank);
}

void BankChooser::fail(const LoadError& error) {
    current_.error = error;
    previous_ = {};
    refresh();
    emit failed(error);
}

void BankChooser::settleColumn(const RightChoiceNeeded& sheet) {
    current_.sheet = sheet;
    const std::optional<int> remembered = memory_.rightChoice(sheet);
    if (remembered && !current_.options.rightChoice) {
        current_.options.rightChoice = remembered;
        load();
        return;
    }
    refresh();
    if (isVisible()) {
        askColumn();
    }
}

void BankChooser::askColumn() {
    const auto chosen = [this](int column) {
        memory_.setRightChoice(*current_.sheet, column);
        current_.options.rightChoice = column;
        load();
    };
    context_.navigator.push(new RightChoicePage(context_, *current_.sheet, current_.options.rightChoice, chosen));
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
        action->setChecked(path == current_.path);
    };
    offer(tr("Triada's own questions"), shippedBank_);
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

void BankChooser::showProblems() {
    const bool mendable = editable() && current_.bank && current_.bank->native;
    const ProblemsPage::Mend mend = [this](int line) { edit(current_.path, line); };
    context_.navigator.push(new ProblemsPage(context_, current_.path, problems(), mendable ? mend : nullptr));
}

void BankChooser::edit(const QString& path, int line) {
    const auto saved = [self = QPointer(this)](const QString& savedPath) {
        if (self != nullptr) {
            self->savedInEditor_ = savedPath;
        }
    };
    openEditor_({path, path.isEmpty() ? LoadOptions() : current_.options, line, saved});
}

void BankChooser::refresh() {
    const QWidget* focused = window()->focusWidget();
    const bool hadFocus = focused != nullptr && isAncestorOf(focused);
    const QString title = current_.bank ? QString::fromStdString(current_.bank->bank->title).simplified() : QString();
    name_->setText(title.isEmpty() ? QFileInfo(current_.path).fileName() : title);
    details_->setText(details());
    details_->setToolTip(asToolTip(QDir::toNativeSeparators(current_.path)));

    progress_->setVisible(busy());
    cancel_->setVisible(busy());
    shipped_->setVisible(!busy() && !current_.bank && !current_.path.isEmpty() && !isShipped());
    edit_->setVisible(editable());
    new_->setVisible(openEditor_ != nullptr);
    export_->setVisible(current_.bank.has_value());
    refreshNotices();
    if (hadFocus && !focused->isVisibleTo(this)) {
        open_->setFocus();
    }
    emit changed();
}

void BankChooser::refreshNotices() {
    const bool waitsForColumn = current_.sheet && !current_.options.rightChoice;
    const bool stopped = !busy() && !current_.bank && !waitsForColumn && !current_.path.isEmpty();
    showProblems_->setVisible(!problems().empty());
    retry_->setVisible(stopped);
    if (current_.error) {
        status_->say(Notice::Kind::Error, messageOf(*current_.error));
    } else if (stopped) {
        status_->say(Notice::Kind::Info, tr("Reading was cancelled."));
    } else {
        const bool incomplete = current_.bank && current_.bank->leftOutCount() > 0;
        status_->say(incomplete ? Notice::Kind::Warning : Notice::Kind::Info, summaryOf(problems()));
    }

    if (busy() || !current_.sheet) {
        column_->clear();
    } else if (waitsForColumn) {
        column_->say(Notice::Kind::Warning, tr("Which column has the right answers?"));
    } else {
        const QString header = RightChoicePage::columnName(*current_.sheet, *current_.options.rightChoice);
        column_->say(Notice::Kind::Info, tr("Right answers: “%1”").arg(shortened(header)));
    }
}

QString BankChooser::details() const {
    if (!current_.bank) {
        return busy() ? tr("Reading the questions…") : QDir::toNativeSeparators(QFileInfo(current_.path).path());
    }
    const Bank& bank = *current_.bank->bank;
    const QString count = tr("%Ln question(s)", nullptr, static_cast<int>(bank.questions.size()));
    return count + " · " + (bank.title.empty() ? current_.bank->format : QFileInfo(current_.path).fileName());
}

const std::vector<BankProblem>& BankChooser::problems() const {
    static const std::vector<BankProblem> none;
    if (current_.bank) {
        return current_.bank->problems;
    }
    return current_.error ? current_.error->problems : none;
}

// A file whose questions are all faulty can still be mended.
bool BankChooser::editable() const {
    return openEditor_ && (busy() || current_.bank || !problems().empty());
}

bool BankChooser::isShipped() const {
    return isSameFile(current_.path, shippedBank_);
}

} // namespace triada::trivia
