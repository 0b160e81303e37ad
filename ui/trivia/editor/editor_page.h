#pragma once

#include "services/editing/editor_file.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"
#include "ui/trivia/chooser/edit_request.h"
#include "ui/trivia/editor/question_paste.h"
#include "ui/trivia/editor/shortcuts.h"

class QProgressBar;

namespace triada::trivia {

class QuestionList;
class QuestionPane;

// The question editor. It asks before anything would drop unsaved changes.
class EditorPage : public Page {
    Q_OBJECT

public:
    // What is not saved is kept in `unsavedFolder`, unless that is empty. With `recovered`, it opens that work.
    EditorPage(const Context& context, const QString& unsavedFolder, const EditRequest& request,
               const std::optional<UnsavedWork>& recovered = {});
    ~EditorPage() override;

    void goBack() override;
    [[nodiscard]] bool mayClose() override;
    [[nodiscard]] bool acceptsFile(const QString& path) const override;
    void openFile(const QString& path) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Action = std::function<void()>;

    void layOut();
    void connectButtons();
    void connectQuestions();
    void connectFile();
    void refresh();
    void say(Notice::Kind kind, const QString& text, QPushButton* offer = nullptr);
    [[nodiscard]] QString fileName() const;
    [[nodiscard]] QString proposedPath() const;
    [[nodiscard]] QPushButton* leftOutOffer() const;

    void open(const QString& path, const LoadOptions& options);
    void showWaiting();
    void print(const Selection& questions);
    void showOpened();
    void showPasted(int count, const std::vector<BankProblem>& leftOut);
    void tell(Notice::Kind kind, const QString& text, QPushButton* offer = nullptr);
    void askReading(const ReadingNeeded& needed, const QByteArray& pasted);

    void afterAsking(const Action& dropsChanges);
    void save(const Action& then = {});
    void saveAs(const Action& then = {});
    void write(const QString& path, bool overwrite, const Action& then);
    void showSaved();
    void showSaveError(const SaveError& error);

    std::function<void(const QString&)> reportSaved_;
    int startLine_;
    std::pair<QString, std::vector<BankProblem>> leftOut_; // Of the file or the pasted text so named.
    Action afterSaving_;
    bool dropping_ = false;    // The user has agreed to lose the changes.
    bool passingNews_ = false; // The notice is out of date once anything is edited.
    EditedBank bank_;
    EditorFile file_;
    QuestionPaste paste_{context(), bank_};
    ShortcutsFirst shortcutsFirst_{*this};

    QPushButton* undo_ = makeIconButton("undo", tr("Undo"), Icon::Undo);
    QPushButton* redo_ = makeIconButton("redo", tr("Redo"), Icon::Redo);
    QPushButton* open_ = makeIconButton("openOther", tr("Open another bank"), Icon::Folder);
    QPushButton* saveAs_ = makeButton("saveAs", tr("Save as…"), Icon::None, ButtonRole::Quiet);
    QPushButton* save_ = makeButton("save", tr("Save"), Icon::Save, ButtonRole::Primary);
    Notice* news_ = new Notice("editorNews");
    QPushButton* seeLeftOut_ = makeButton("seeLeftOut", tr("See why"));
    QPushButton* reload_ = makeButton("reload", tr("Load that version"));
    QPushButton* saveElsewhere_ = makeButton("saveElsewhere", tr("Save as…"));
    QPushButton* closeNews_ = makeIconButton("closeNews", tr("Close the message"), Icon::Cross);
    QProgressBar* progress_;
    QPushButton* cancel_ = makeButton("cancelOpening", tr("Cancel"));
    QWidget* waiting_ = nullptr;
    QuestionList* list_;
    QuestionPane* pane_;
    QWidget* workspace_ = nullptr;
};

// For the bank chooser.
[[nodiscard]] EditorOpener editorOpener(const Context& context, const QString& unsavedFolder = {});

} // namespace triada::trivia
