#pragma once

#include "services/banks/bank_files.h"
#include "services/common/background_job.h"
#include "ui/common/context.h"
#include "ui/common/notice.h"
#include "ui/trivia/chooser/bank_memory.h"
#include "ui/trivia/chooser/edit_request.h"

class QProgressBar;

namespace triada::trivia {

// The card that names the question bank in use, and lets the player pick, edit or export one. It loads nothing until
// it is told to open something. After a failure there is no bank until the player picks one.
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

    // Null while loading, after a failure, and while a sheet waits for its right column.
    [[nodiscard]] const LoadedBank* bank() const;
    [[nodiscard]] bool busy() const { return loading_.running(); }

signals:
    void changed(); // bank() or busy() has changed.
    void loaded(const triada::trivia::LoadedBank& bank);
    void failed(const triada::trivia::LoadError& error);

protected:
    void showEvent(QShowEvent* event) override;

private:
    // A file, and how far opening it has got.
    struct Selection {
        QString path;
        bool remember = false;
        LoadOptions options;
        std::optional<RightChoiceNeeded> sheet; // If it does not say which choice is right.
        std::optional<LoadedBank> bank;
        std::optional<LoadError> error;
    };

    void layOut();
    void connectButtons();
    void select(const QString& path, bool remember);
    void load();
    void cancel();
    void take(const LoadedBank& bank);
    void fail(const LoadError& error);
    void settleColumn(const RightChoiceNeeded& sheet);
    void askColumn();
    void browse();
    void showRecent();
    void showProblems();
    void edit(const QString& path, int line = 0);

    void refresh();
    void refreshNotices();
    [[nodiscard]] QString details() const;
    [[nodiscard]] const std::vector<BankProblem>& problems() const;
    [[nodiscard]] bool editable() const;
    [[nodiscard]] bool isShipped() const;

    const Context& context_;
    QString shippedBank_;
    EditorOpener openEditor_;
    BankMemory memory_;
    Selection current_;
    Selection previous_;    // What Cancel goes back to.
    QString savedInEditor_; // Opened when the card next shows.

    Label* name_ = new Label({}, TextRole::Heading);
    Label* details_ = new Label({}, TextRole::Muted);
    QProgressBar* progress_;
    Notice* status_ = new Notice("bankStatus");
    Notice* column_ = new Notice("bankColumn");
    QPushButton* cancel_ = makeIconButton("cancelLoading", tr("Cancel"), Icon::Cross, ButtonRole::Normal);
    QPushButton* showProblems_ = makeButton("showProblems", tr("See why"));
    QPushButton* askColumn_ = makeButton("chooseColumn", tr("Choose…"));
    QPushButton* retry_ = makeIconButton("reloadBank", tr("Read the file again"), Icon::Restart);
    QPushButton* shipped_ = makeButton("shippedBank", tr("Use Triada's own questions"), Icon::Book);
    QPushButton* open_ = makeButton("openBank", tr("Open…"));
    QPushButton* recent_ = makeIconButton("recentBanks", tr("Recent banks"), Icon::Clock);
    QPushButton* edit_ = makeButton("editBank", tr("Edit"));
    QPushButton* new_ = makeButton("newBank", tr("New"));
    QPushButton* export_ = makeButton("exportBank", tr("Export"));
    BackgroundJob loading_;
};

} // namespace triada::trivia
