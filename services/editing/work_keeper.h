#pragma once

#include "services/common/background_job.h"
#include "services/common/clock.h"
#include "services/editing/work_journal.h"

namespace triada::trivia {

// Keeps a journal up to date off the UI thread. A change is written at once, and those that follow it after a short
// rest, which typing never puts off.
class WorkKeeper : public QObject {
    Q_OBJECT

public:
    static constexpr Millis rest{400};

    // The bank as it is now; nothing if all of it is saved.
    using Unsaved = std::function<std::optional<OpenedBank>()>;

    // With no folder, nothing is kept.
    WorkKeeper(Clock& clock, const QString& folder, Unsaved unsaved);
    ~WorkKeeper() override;

    void noteChange();
    // Goes on in the journal that the bank was recovered from.
    void continueIn(std::shared_ptr<WorkJournal> journal);
    // The user has agreed to lose the changes, and is leaving.
    void discard();

signals:
    // Once, until it has worked again.
    void failed(const QString& cause);

private:
    void writeIfDue();

    Clock& clock_;
    Unsaved unsaved_;
    std::shared_ptr<WorkJournal> journal_;
    std::unique_ptr<Alarm> rested_;
    bool busy_ = false; // Writing, or resting.
    bool behind_ = false;
    bool failing_ = false;
    BackgroundJob job_{BackgroundJob::AtExit::Finish};
};

} // namespace triada::trivia
