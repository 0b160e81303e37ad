#pragma once

#include "services/editing/opening.h"

#include <QDateTime>
#include <QLockFile>

#include <mutex>
#include <unordered_map>

// What an editor has not saved, kept on disk in case the program is ended. Writing it must stay quick however big the
// bank is, so it has two files. NAME.xml is the text that was opened, written once. NAME.log grows by one frame at a
// time: the questions that it has not seen yet, and the order of the whole list as runs. A frame that was cut short
// is ignored. NAME.lock tells other copies of the program that this editor is still open. docs/dev/editor.md has the
// format.
namespace triada::trivia {

// Left by an editor that no longer runs.
struct UnsavedWork {
    QString stem; // The path of its files, without their extensions.
    QString bankName;
    QDateTime lastChange;
};

// Newest first. It reads only the first bytes of each, and clears away files that hold no work.
[[nodiscard]] std::vector<UnsavedWork> findUnsavedWork(const QString& folder);
void discardUnsavedWork(const UnsavedWork& work);

// Its calls block, and may come from any thread.
class WorkJournal {
    Q_DECLARE_TR_FUNCTIONS(WorkJournal)

public:
    using Outcome = tl::expected<void, QString>;

    explicit WorkJournal(QString stem);
    [[nodiscard]] static QString newStemIn(const QString& folder);

    // Takes over the work that another editor left, or says why it cannot.
    [[nodiscard]] tl::expected<OpenedBank, QString> recover(const ProgressReport& progress, const CancelToken& cancel);
    // Nothing means that all is saved.
    [[nodiscard]] Outcome record(const std::optional<OpenedBank>& unsaved);
    // The last record: any that comes later is ignored. With nothing unsaved, no file is left.
    void close(const std::optional<OpenedBank>& unsaved);

private:
    [[nodiscard]] Outcome write(const OpenedBank& bank);
    [[nodiscard]] QByteArray frameOf(const OpenedBank& bank);
    [[nodiscard]] Outcome append(const QByteArray& frame) const;

    std::recursive_mutex mutex_;
    QString stem_;
    QLockFile lock_;
    bool closed_ = false;
    DocumentPtr document_; // The one in NAME.xml.
    QString bankName_;
    std::unordered_map<EntryPtr, qint32> numbers_; // Of the entries in the log, which follow the document's own.
    qint64 logBytes_ = 0;                          // 0 when the log has to be started anew.
    qint64 bytesAtStart_ = 0;
};

} // namespace triada::trivia
