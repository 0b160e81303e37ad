#include "services/editing/work_keeper.h"

namespace triada::trivia {

WorkKeeper::WorkKeeper(Clock& clock, const QString& folder, Unsaved unsaved)
    : clock_(clock),
      unsaved_(std::move(unsaved)),
      journal_(folder.isEmpty() ? nullptr : std::make_shared<WorkJournal>(WorkJournal::newStemIn(folder))),
      rested_(clock.makeAlarm([this] {
          busy_ = false;
          writeIfDue();
      })) {}

WorkKeeper::~WorkKeeper() {
    if (journal_) {
        journal_->close(unsaved_());
    }
}

void WorkKeeper::noteChange() {
    behind_ = true;
    // Queued, because the history tells of a change before it knows whether that leaves it clean.
    QMetaObject::invokeMethod(this, &WorkKeeper::writeIfDue, Qt::QueuedConnection);
}

void WorkKeeper::continueIn(std::shared_ptr<WorkJournal> journal) {
    discard();
    journal_ = std::move(journal);
}

void WorkKeeper::discard() {
    if (const auto journal = std::exchange(journal_, nullptr)) {
        journal->close(std::nullopt);
    }
}

void WorkKeeper::writeIfDue() {
    if (busy_ || !journal_ || !std::exchange(behind_, false)) {
        return;
    }
    busy_ = true;
    job_.start([journal = journal_, bank = unsaved_()](const BackgroundJob::Worker&) { return journal->record(bank); },
               [this](const WorkJournal::Outcome& outcome) {
                   rested_->startAt(clock_.now() + rest);
                   if (!std::exchange(failing_, !outcome) && failing_) {
                       emit failed(outcome.error());
                   }
               });
}

} // namespace triada::trivia
