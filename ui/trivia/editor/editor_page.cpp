#include "ui/trivia/editor/editor_page.h"

#include "services/banks/disk.h"
#include "services/banks/documents/pasted_exam.h"
#include "ui/common/file_dialogs.h"
#include "ui/trivia/chooser/bank_memory.h"
#include "ui/trivia/chooser/messages.h"
#include "ui/trivia/chooser/problems_page.h"
#include "ui/trivia/chooser/reading_page.h"
#include "ui/trivia/editor/editor_texts.h"
#include "ui/trivia/editor/question_list.h"
#include "ui/trivia/editor/question_pane.h"
#include "ui/trivia/worksheet/worksheet_page.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QProgressBar>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <utility>

namespace triada::trivia {
namespace {

// Without what some system forbids in a file's name.
QString asFileName(const std::string& title) {
    constexpr qsizetype longest = 60;
    static const QRegularExpression forbidden(R"([\x00-\x1F\x22/\\:*?¿<>|]|^[.\s]+|[.\s]+$)");
    return QString::fromStdString(title).left(longest).replace(forbidden, " ").simplified();
}

} // namespace

EditorPage::EditorPage(const Context& context, const QString& unsavedFolder, const EditRequest& request,
                       const std::optional<UnsavedWork>& recovered)
    : Page(context, tr("Question editor")),
      reportSaved_(request.saved),
      startLine_(request.line),
      file_(bank_, context.clock, unsavedFolder),
      progress_(new QProgressBar),
      list_(new QuestionList(bank_)),
      pane_(new QuestionPane(bank_)) {
    setHelpTopic(HelpTopic::Writing);
    setRules(EditorTexts::help());
    layOut();
    connectButtons();
    connectFile();
    connectQuestions();
    setFirstFocus(cancel_);
    if (recovered) {
        file_.recover(*recovered);
        showWaiting();
    } else if (request.path.isEmpty()) {
        file_.create();
        setFirstFocus(&pane_->form());
    } else {
        open(request.path, request.options);
    }
}

// The widgets look at the bank, and must go before it does.
EditorPage::~EditorPage() {
    bank_.history().disconnect(this);
    delete workspace_;
}

void EditorPage::layOut() {
    for (QPushButton* tool : {undo_, redo_, open_, saveAs_, save_}) {
        addHeaderTool(tool);
    }
    for (QPushButton* offer : {seeLeftOut_, reload_, saveElsewhere_, closeNews_}) {
        news_->addButton(offer);
    }
    constexpr int progressWidth = 360;
    progress_->setFixedWidth(progressWidth);
    progress_->setTextVisible(false);
    QVBoxLayout* waiting =
        makeColumn({nullptr, makeField(tr("Reading the questions…"), progress_), cancel_, nullptr}, spacing::large);
    waiting_ = makeBox(makeRow({nullptr, makeBox(waiting), nullptr}));

    constexpr int narrowestList = 280;
    constexpr int widestList = 440;
    list_->setMinimumWidth(narrowestList);
    list_->setMaximumWidth(widestList);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pane_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    workspace_ = makeBox(makeRow({{list_, 1}, {pane_, 3}}, spacing::medium));
    body().setSpacing(spacing::small);
    body().addWidget(waiting_, 1);
    body().addWidget(workspace_, 1);
    body().addWidget(news_); // Underneath, where it does not move the field being typed in.
    body().addStretch(0);
}

void EditorPage::connectButtons() {
    connect(undo_, &QPushButton::clicked, &bank_.history(), &QUndoStack::undo);
    connect(redo_, &QPushButton::clicked, &bank_.history(), &QUndoStack::redo);
    connect(save_, &QPushButton::clicked, this, [this] { save(); });
    connect(saveAs_, &QPushButton::clicked, this, [this] { saveAs(); });
    connect(saveElsewhere_, &QPushButton::clicked, this, [this] { saveAs(); });
    connect(closeNews_, &QPushButton::clicked, news_, &Notice::clear);
    connect(open_, &QPushButton::clicked, this, [this] {
        askFileToOpen(*this, tr("Open a question bank"), {tr("Question banks"), banks::bankNamePatterns()},
                      file_.path(), [this](const QString& path) { openFile(path); });
    });
    connect(reload_, &QPushButton::clicked, this,
            [this] { afterAsking([this] { open(file_.path(), file_.options()); }); });
    connect(seeLeftOut_, &QPushButton::clicked, this,
            [this] { context().navigator.push(new ProblemsPage(context(), leftOut_.first, leftOut_.second)); });
    connect(cancel_, &QPushButton::clicked, this, &EditorPage::goBack);
    bindKeys(*undo_, {QKeySequence::Undo});
    bindKeys(*redo_, {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    bindKeys(*open_, {QKeySequence::Open});
    bindKeys(*saveAs_, {Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    bindKeys(*save_, {QKeySequence::Save});
}

void EditorPage::connectQuestions() {
    connect(list_, &QuestionList::selected, pane_, &QuestionPane::setSelection);
    connect(list_, &QuestionList::selected, &paste_, &QuestionPaste::setSelection);
    connect(list_, &QuestionList::writeRequested, pane_, &QuestionPane::focusForm);
    connect(pane_, &QuestionPane::questionRequested, list_, [this](int question) { list_->select({question}); });
    connect(pane_, &QuestionPane::keyCompleted, this,
            [this] { tell(Notice::Kind::Success, tr("Every question has its right answer now.")); });
    connect(pane_, &QuestionPane::printRequested, this, &EditorPage::print);
    paste_.watch(pane_->form().wording().text());
    connect(&paste_, &QuestionPaste::added, this, &EditorPage::showPasted);
    connect(&paste_, &QuestionPaste::failed, this, [this](const QString& cause) {
        tell(Notice::Kind::Warning, tr("No questions were found in what you pasted. %1").arg(cause));
    });
}

void EditorPage::connectFile() {
    connect(&bank_.history(), &QUndoStack::cleanChanged, this, &EditorPage::refresh);
    connect(&bank_.history(), &QUndoStack::indexChanged, this, [this] {
        if (std::exchange(passingNews_, false)) {
            news_->clear();
        }
        refresh();
    });
    connect(&file_, &EditorFile::progressed, progress_, &QProgressBar::setValue);
    connect(&file_, &EditorFile::opened, this, &EditorPage::showOpened);
    connect(&file_, &EditorFile::readingNeeded, this, &EditorPage::askReading);
    connect(&file_, &EditorFile::openFailed, this,
            [this](const LoadError& error) { say(Notice::Kind::Error, messageOf(error)); });
    connect(&file_, &EditorFile::recoveryFailed, this,
            [this](const QString& cause) { say(Notice::Kind::Error, cause); });
    connect(&file_, &EditorFile::keepingFailed, this, [this](const QString& cause) {
        say(Notice::Kind::Warning, tr("Save often: no safety copy of your changes can be kept. %1").arg(cause));
    });
    connect(&file_, &EditorFile::saved, this, &EditorPage::showSaved);
    connect(&file_, &EditorFile::saveFailed, this, &EditorPage::showSaveError);
    connect(&file_, &EditorFile::changedOnDisk, this, [this](bool exists) {
        const QString text = exists ? tr("Another program has changed %1.") : tr("%1 is no longer in its folder.");
        say(Notice::Kind::Warning, text.arg(shortened(fileName())), exists ? reload_ : saveElsewhere_);
    });
}

void EditorPage::refresh() {
    const bool ready = bank_.document() && !file_.opening();
    waiting_->setVisible(file_.opening());
    workspace_->setVisible(ready);
    undo_->setEnabled(ready && bank_.history().canUndo());
    redo_->setEnabled(ready && bank_.history().canRedo());
    save_->setEnabled(ready);
    saveAs_->setEnabled(ready);
    saveAs_->setVisible(file_.protection() == Protection::None);
    save_->setText(file_.protection() == Protection::None ? tr("Save") : tr("Save a copy…"));
    if (ready) {
        setTitle(bank_.history().isClean() ? fileName() : tr("%1 (not saved)").arg(fileName()));
    }
}

void EditorPage::say(Notice::Kind kind, const QString& text, QPushButton* offer) {
    for (QPushButton* button : {seeLeftOut_, reload_, saveElsewhere_}) {
        button->setVisible(button == offer);
    }
    passingNews_ = false;
    news_->say(kind, text);
    refresh();
}

// It goes at the next change.
void EditorPage::tell(Notice::Kind kind, const QString& text, QPushButton* offer) {
    say(kind, text, offer);
    passingNews_ = true;
}

QString EditorPage::fileName() const {
    return file_.path().isEmpty() ? tr("New bank") : QFileInfo(file_.path()).fileName();
}

// Named after the bank's title, if it has one.
QString EditorPage::proposedPath() const {
    const QString own = file_.path().isEmpty() ? QDir(documentsFolder()).filePath(tr("My questions")) : file_.path();
    const QString name = asFileName(bank_.contents().title);
    return name.isEmpty() ? own : QFileInfo(own).dir().filePath(name + ".xml");
}

QPushButton* EditorPage::leftOutOffer() const {
    return leftOut_.second.empty() ? nullptr : seeLeftOut_;
}

void EditorPage::goBack() {
    const bool wasOpening = file_.opening();
    file_.cancelOpening();
    refresh();
    if (!wasOpening || !bank_.document()) {
        afterAsking([this] {
            file_.discardChanges();
            Page::goBack();
        });
    }
}

bool EditorPage::mayClose() {
    if (dropping_ || !file_.hasUnsaved()) {
        return true;
    }
    afterAsking([this] {
        const QScopedValueRollback agreed(dropping_, true);
        if (window()->close()) {
            file_.discardChanges();
        }
    });
    return false;
}

bool EditorPage::acceptsFile(const QString& path) const {
    return !ContentField::isPictureFile(path) || (workspace_->isVisible() && pane_->hasOneQuestion());
}

void EditorPage::openFile(const QString& path) {
    if (ContentField::isPictureFile(path) && acceptsFile(path)) {
        pane_->pictureTarget().loadPicture(path);
        pane_->focusForm();
    } else {
        afterAsking([this, path] { open(path, BankMemory(context().preferences).optionsFor(path)); });
    }
}

// Only a paste that no text field wanted arrives here.
void EditorPage::keyPressEvent(QKeyEvent* event) {
    const QMimeData* pasted = event->matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->mimeData() : nullptr;
    if (pasted == nullptr || !workspace_->isVisible()) {
        Page::keyPressEvent(event);
    } else if (pane_->hasOneQuestion() && pane_->pictureTarget().pastePicture(*pasted)) {
        pane_->focusForm();
    } else if (!pasted->text().trimmed().isEmpty()) {
        paste_.paste(banks::documents::pastedText(pasted));
    }
}

void EditorPage::open(const QString& path, const LoadOptions& options) {
    file_.open(path, options);
    showWaiting();
}

void EditorPage::showWaiting() {
    progress_->setValue(0);
    say(Notice::Kind::Info, {});
    cancel_->setFocus();
}

void EditorPage::print(const Selection& questions) {
    const auto sheet = std::make_shared<Bank>(Bank{bank_.contents().title});
    for (const int question : questions) {
        if (bank_.at(question).faulty) {
            tell(Notice::Kind::Warning,
                 tr("Question %L1 has problems. Mend it, or leave it out of the selection.").arg(question + 1));
            return;
        }
        sheet->questions.push_back(*makeQuestion(bank_.at(question).draft));
    }
    context().navigator.push(new WorksheetPage(context(), sheet, proposedPath()));
}

void EditorPage::showOpened() {
    leftOut_ = {file_.importedPath(), file_.leftOut()};
    const bool imported = file_.protection() == Protection::Imported;
    const bool whole = file_.leftOut().empty() && (!imported || bank_.faultyCount() == 0);
    say(whole ? Notice::Kind::Info : Notice::Kind::Warning, EditorTexts::opened(file_, bank_), leftOutOffer());
    passingNews_ = imported && file_.leftOut().empty();
    const int line = std::exchange(startLine_, 0);
    if (bank_.size() > 0) {
        list_->select({bank_.indexAtLine(line)});
    }
    if (!imported || line > 0 || !pane_->startMarking()) {
        file_.path().isEmpty() && !imported ? pane_->focusForm() : list_->setFocus();
    }
}

void EditorPage::showPasted(int count, const std::vector<BankProblem>& leftOut) {
    leftOut_ = {tr("Pasted text"), leftOut};
    tell(leftOut.empty() ? Notice::Kind::Success : Notice::Kind::Warning,
         EditorTexts::pasted(count, static_cast<int>(leftOut.size())), leftOutOffer());
    list_->setFocus();
    pane_->markSelected();
}

void EditorPage::askReading(const ReadingNeeded& needed, const QByteArray& pasted) {
    say(Notice::Kind::Warning, messageOf({needed.path, 0, needed.parts.front().doubt}));
    const auto told = [this, path = needed.path, pasted](const Instruction& instruction) {
        BankMemory memory(context().preferences);
        memory.tell(path, instruction);
        LoadOptions options = memory.optionsFor(path);
        options.pasted = pasted;
        open(path, options);
    };
    context().navigator.push(new ReadingPage(context(), needed.path, needed.parts, told));
}

void EditorPage::afterAsking(const Action& dropsChanges) {
    if (!file_.hasUnsaved()) {
        dropsChanges();
        return;
    }
    // Asked again after saving, since more may have been typed meanwhile.
    const Action again = [this, dropsChanges] { afterAsking(dropsChanges); };
    if (file_.saving()) {
        afterSaving_ = again;
        return;
    }
    context().navigator.ask({tr("Save the changes?"),
                             tr("What you changed in “%1” is lost if you do not save it.").arg(shortened(fileName())),
                             {{"discard", tr("Do not save"), ButtonRole::Danger, dropsChanges},
                              {"saveFirst", tr("Save"), ButtonRole::Primary, [this, again] { save(again); }}}});
}

void EditorPage::save(const Action& then) {
    if (file_.path().isEmpty() || file_.protection() != Protection::None) {
        saveAs(then);
    } else {
        write(file_.path(), false, then);
    }
}

void EditorPage::saveAs(const Action& then) {
    askFileToSave(*this, tr("Save as Trivia.xml"), {"Trivia.xml", {"*.xml"}}, suggestedCopy(proposedPath(), "xml"),
                  [this, then](const QString& path) { write(path, false, then); });
}

void EditorPage::write(const QString& path, bool overwrite, const Action& then) {
    if (file_.saving()) {
        afterSaving_ = [this, path, overwrite, then] { write(path, overwrite, then); };
        return;
    }
    afterSaving_ = then;
    file_.save(path, overwrite);
    say(Notice::Kind::Info, tr("Saving…"));
}

void EditorPage::showSaved() {
    const bool whole = file_.leftOut().empty() && bank_.faultyCount() == 0;
    leftOut_ = {file_.importedPath(), file_.leftOut()};
    tell(whole ? Notice::Kind::Success : Notice::Kind::Warning, EditorTexts::saved(file_, bank_.faultyCount()),
         leftOutOffer());
    if (reportSaved_) {
        reportSaved_(file_.path());
    }
    if (const Action next = std::exchange(afterSaving_, {})) {
        next();
    }
}

void EditorPage::showSaveError(const SaveError& error) {
    const Action then = std::exchange(afterSaving_, {});
    say(Notice::Kind::Error, tr("Not saved, but your changes are still here. %1").arg(error.cause), saveElsewhere_);
    if (error.changedOnDisk) {
        context().navigator.ask(
            {tr("The file has changed"),
             tr("Another program has changed %1. If you replace it, those changes are lost.")
                 .arg(shortened(fileName())),
             {{"overwrite", tr("Replace it"), ButtonRole::Danger, [this, then] { write(file_.path(), true, then); }},
              {"saveCopy", tr("Save a copy…"), ButtonRole::Primary, [this, then] { saveAs(then); }}}});
    }
}

EditorOpener editorOpener(const Context& context, const QString& unsavedFolder) {
    return [&context, unsavedFolder](const EditRequest& request) {
        context.navigator.push(new EditorPage(context, unsavedFolder, request));
    };
}

} // namespace triada::trivia
