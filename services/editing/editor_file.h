#pragma once

#include "services/common/background_job.h"
#include "services/editing/edited_bank.h"
#include "services/editing/opening.h"

#include <QFileSystemWatcher>

namespace triada::trivia {

// Moves a bank between the editor and its file, off the UI thread, and watches that file. Whatever fails leaves the
// bank as it was.
class EditorFile : public QObject {
    Q_OBJECT

public:
    explicit EditorFile(EditedBank& bank);

    void create();
    void open(const QString& path, const LoadOptions& options);
    void cancelOpening() { opening_.cancel(); }
    // Editing may go on meanwhile. Without `overwrite`, the bank's own file is spared if it has changed on disk.
    void save(const QString& path, bool overwrite = false);

    [[nodiscard]] QString path() const { return origin_.file.path; }
    [[nodiscard]] const LoadOptions& options() const { return options_; }
    [[nodiscard]] Protection protection() const { return origin_.protection; }
    [[nodiscard]] QString format() const { return origin_.format; }
    [[nodiscard]] const QString& importedPath() const { return importedPath_; }
    [[nodiscard]] const std::vector<BankProblem>& leftOut() const { return leftOut_; }
    [[nodiscard]] bool opening() const { return opening_.running(); }
    [[nodiscard]] bool saving() const { return saving_.running(); }

signals:
    void progressed(int percent);
    void opened();
    void openFailed(const triada::trivia::LoadError& error);
    void rightChoiceNeeded(const triada::trivia::RightChoiceNeeded& sheet);
    void saved();
    void saveFailed(const triada::trivia::SaveError& error);
    void changedOnDisk(bool exists);

private:
    void adopt(OpenedBank opened);
    void finishSaving(const SaveResult& result);
    void watch();
    void compareWithDisk();

    EditedBank& bank_;
    BankOrigin origin_;
    LoadOptions options_;
    QString importedPath_;
    std::vector<BankProblem> leftOut_;
    QFileSystemWatcher watcher_;
    BackgroundJob opening_;
    BackgroundJob saving_{BackgroundJob::AtExit::Finish};
    BackgroundJob comparing_;
};

} // namespace triada::trivia
