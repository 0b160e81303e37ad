#pragma once

#include "services/banks/bank_files.h"
#include "services/common/background_job.h"
#include "services/common/file_watch.h"
#include "ui/common/context.h"
#include "ui/common/notice.h"
#include "ui/trivia/chooser/bank_memory.h"
#include "ui/trivia/chooser/edit_request.h"

class QProgressBar;

namespace triada::trivia {

// The card that names the question bank in use, and lets the player pick, paste, edit or export one. It loads nothing
// until it is told to open something. A file that does not open gets its message, and the bank in use stays.
class BankChooser : public Card {
    Q_OBJECT

public:
    // Without an opener there is no Edit and no New.
    BankChooser(const Context& context, const QString& shippedBank, EditorOpener openEditor = {},
                QWidget* parent = nullptr);

    // The bank that was picked last time, or else the shipped one.
    void openRemembered();
    // A file that the player picked or dropped. It is remembered once it has loaded.
    void open(const QString& path);
    // For this run only, as with --bank.
    void openOnce(const QString& path);
    // Ctrl+V opens the clipboard's text or file. In this field too, if the text has several lines.
    void takePastesFrom(QWidget* field) { field->installEventFilter(this); }

    // Null while loading, and until some file has opened.
    [[nodiscard]] const LoadedBank* bank() const;
    [[nodiscard]] bool busy() const { return loading_.running(); }
    // Until then, whatever needs every question's picture would have to wait for them.
    [[nodiscard]] bool hasPicturesReady() const { return !scaling_.running(); }

signals:
    void changed(); // bank() or busy() has changed.
    void picturesReady();
    void picked(); // The player has asked for another bank.
    void loaded(const triada::trivia::LoadedBank& bank);
    void failed(const triada::trivia::LoadError& error);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // A file or a pasted text, and how far opening it has got.
    struct Selection {
        QString path; // Of a pasted text, only a name.
        QByteArray pasted;
        bool picked = false; // By the player, just now.
        FileWatch::Stamp stamp;
        std::optional<LoadedBank> bank;
        std::optional<LoadError> error;
        std::vector<FilePart> parts;
    };

    void layOut();
    void connectButtons();
    void paste();
    void load(Selection selection);
    [[nodiscard]] LoadOptions optionsFor(const Selection& selection) const;
    void reload(const Selection& selection);
    void cancel();
    void finish(LoadResult result);
    void take(LoadedBank bank);
    void makePictures();
    void fail(LoadError error);
    void askReading();
    void browse();
    void showRecent();
    void offerTemplate();
    void fitTemplateButton();
    void showProblems();
    void edit(const Selection& selection, int line = 0);

    void refresh();
    void refreshStatus();
    void refreshReading();
    // The one that the card names, and the one that its notices are about.
    [[nodiscard]] const Selection& named() const;
    [[nodiscard]] const Selection& latest() const { return attempt_ ? *attempt_ : inUse_; }
    [[nodiscard]] QString details() const;
    [[nodiscard]] const std::vector<BankProblem>& problems() const;
    [[nodiscard]] bool isShipped(const Selection& selection) const;

    const Context& context_;
    QString shippedBank_;
    EditorOpener openEditor_;
    BankMemory memory_;
    Selection inUse_;
    std::optional<Selection> attempt_; // Being read; or it failed, was cancelled, or waits to be told how to be read.
    QString savedInEditor_;            // Opened when the card next shows.
    FileWatch watch_;

    Label* name_ = new Label({}, TextRole::Heading);
    Label* details_ = new Label({}, TextRole::Muted);
    QProgressBar* progress_;
    Notice* status_ = new Notice("bankStatus");
    Notice* reading_ = new Notice("bankReading");
    Notice* templateOutcome_ = new Notice("templateOutcome");
    QPushButton* cancel_ = makeIconButton("cancelLoading", tr("Cancel"), Icon::Cross, ButtonRole::Normal);
    QPushButton* showProblems_ = makeButton("showProblems", tr("See why"));
    QPushButton* askReading_ = makeButton("chooseReading", tr("Choose…"));
    QPushButton* retry_ = makeIconButton("reloadBank", tr("Read the file again"), Icon::Restart);
    QPushButton* loadChanges_ = makeButton("loadChanges", tr("Load it"));
    QPushButton* dismiss_ = makeIconButton("dismissFailure", tr("Dismiss"), Icon::Cross);
    QPushButton* shipped_ = makeButton("shippedBank", tr("Use Triada's own questions"), Icon::Book);
    QPushButton* open_ = makeButton("openBank", tr("Open…"));
    QPushButton* recent_ = makeIconButton("recentBanks", tr("Recent banks"), Icon::Clock);
    QPushButton* columns_ = makeIconButton("reviewReading", tr("How the file is read"), Icon::Settings);
    QPushButton* edit_ = makeButton("editBank", tr("Edit"));
    QPushButton* new_ = makeButton("newBank", tr("New"));
    QPushButton* export_ = makeButton("exportBank", tr("Export"));
    QPushButton* template_ = makeButton("sheetTemplate", tr("Template"));
    BackgroundJob loading_;
    BackgroundJob scaling_;
};

} // namespace triada::trivia
