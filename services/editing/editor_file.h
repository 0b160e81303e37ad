#pragma once

#include "services/common/background_job.h"
#include "services/common/clock.h"
#include "services/common/file_watch.h"
#include "services/editing/edited_bank.h"
#include "services/editing/work_journal.h"

namespace triada::trivia {

// Moves a bank between the editor and its file, off the UI thread, and watches that file. Whatever fails leaves the
// bank as it was. What is not saved yet goes to a journal: a change at once, and those that follow it after a short
// rest, which typing never puts off.
class EditorFile : public QObject {
    Q_OBJECT

public:
    // The journal is kept in `unsavedFolder`, to be recovered if the program is ended. With no folder there is none.
    EditorFile(EditedBank& bank, Clock& clock, const QString& unsavedFolder);
    ~EditorFile() override;

    void create();
    void open(const QString& path, const LoadOptions& options);
    void recover(const UnsavedWork& work);
    void cancelOpening() { opening_.cancel(); }
    // Editing may go on meanwhile. Without `overwrite`, the bank's own file is spared if it has changed on disk.
    void save(const QString& path, bool overwrite = false);
    // The user has agreed to lose the changes, and is leaving.
    void discardChanges();

    [[nodiscard]] QString path() const { return origin_.file.path; }
    [[nodiscard]] const LoadOptions& options() const { return options_; }
    [[nodiscard]] Protection protection() const { return origin_.protection; }
    [[nodiscard]] QString format() const { return origin_.format; }
    [[nodiscard]] const QString& importedPath() const { return importedPath_; }
    [[nodiscard]] const std::vector<BankProblem>& leftOut() const { return leftOut_; }
    [[nodiscard]] bool opening() const { return opening_.running(); }
    [[nodiscard]] bool hasUnsaved() const { return saving() || !bank_.history().isClean(); }
    [[nodiscard]] bool saving() const { return saving_.running(); }

signals:
    void progressed(int percent);
    void opened();
    void openFailed(const triada::trivia::LoadError& error);
    void recoveryFailed(const QString& cause);
    void keepingFailed(const QString& cause); // Once, until it has worked again.
    void readingNeeded(const triada::trivia::ReadingNeeded& needed, const QByteArray& pasted);
    void saved();
    void saveFailed(const triada::trivia::SaveError& error);
    void changedOnDisk(bool exists);

private:
    [[nodiscard]] static ProgressReport reportTo(EditorFile* file, const BackgroundJob::Worker& worker);
    void adopt(OpenedBank opened);
    void finishSaving(const SaveResult& result);
    void setOrigin(const BankOrigin& origin);
    void compareWithDisk();
    [[nodiscard]] std::optional<OpenedBank> unsaved() const;
    void noteChange();
    void keepIfDue();

    EditedBank& bank_;
    Clock& clock_;
    BankOrigin origin_;
    LoadOptions options_;
    QString importedPath_;
    std::vector<BankProblem> leftOut_;
    FileWatch watch_;
    BackgroundJob opening_;
    BackgroundJob saving_{BackgroundJob::AtExit::Finish};
    BackgroundJob comparing_;

    std::shared_ptr<WorkJournal> journal_;
    BackgroundJob keeping_{BackgroundJob::AtExit::Finish};
    std::unique_ptr<Alarm> rested_;
    bool journalBusy_ = false; // It is being written, or resting.
    bool journalBehind_ = false;
    bool journalFailing_ = false;
};

} // namespace triada::trivia
