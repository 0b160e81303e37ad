#include "services/editing/editor_file.h"

#include "core/common/overloaded.h"
#include "services/banks/disk.h"
#include "services/common/language.h"
#include "services/common/same_file.h"

namespace triada::trivia {

EditorFile::EditorFile(EditedBank& bank, Clock& clock, const QString& unsavedFolder)
    : bank_(bank),
      clock_(clock),
      journal_(unsavedFolder.isEmpty() ? nullptr
                                       : std::make_shared<WorkJournal>(WorkJournal::newStemIn(unsavedFolder))),
      rested_(clock.makeAlarm([this] {
          journalBusy_ = false;
          keepIfDue();
      })) {
    connect(&bank_.history(), &QUndoStack::indexChanged, this, &EditorFile::noteChange);
    connect(&bank_.history(), &QUndoStack::cleanChanged, this, &EditorFile::noteChange);
    connect(&watch_, &FileWatch::changed, this, &EditorFile::compareWithDisk);
}

EditorFile::~EditorFile() {
    if (journal_) {
        journal_->close(unsaved());
    }
}

void EditorFile::create() {
    adopt(newBank(languageCode(currentLanguage())));
}

void EditorFile::open(const QString& path, const LoadOptions& options) {
    const auto read = [this, path, options](const BackgroundJob::Worker& worker) {
        return openForEditing({path, options, reportTo(this, worker), worker.token()});
    };
    opening_.start(read, [this, options](OpenResult result) {
        const auto take = [&](OpenedBank& opened) {
            options_ = options;
            adopt(std::move(opened));
        };
        std::visit(Overloaded{take, [](const LoadCancelled&) {},
                              [this](const LoadError& error) { emit openFailed(error); },
                              [&](const ReadingNeeded& needed) { emit readingNeeded(needed, options.pasted); }},
                   result);
    });
}

void EditorFile::recover(const UnsavedWork& work) {
    const auto journal = std::make_shared<WorkJournal>(work.stem);
    const auto read = [this, journal](const BackgroundJob::Worker& worker) {
        return journal->recover(reportTo(this, worker), worker.token());
    };
    opening_.start(read, [this, journal](tl::expected<OpenedBank, QString> recovered) {
        if (!recovered) {
            emit recoveryFailed(recovered.error());
            return;
        }
        discardChanges();
        journal_ = journal;
        adopt(std::move(*recovered));
        bank_.history().resetClean();
    });
}

void EditorFile::save(const QString& path, bool overwrite) {
    const bool guarded = !overwrite && isSameFile(path, origin_.file.path);
    const FileVersion target{path, guarded ? origin_.file.digest : QByteArray()};
    comparing_.cancel();
    saving_.start([document = bank_.document(), contents = bank_.contents(),
                   target](const BackgroundJob::Worker&) { return document->save(contents, target); },
                  [this](const SaveResult& result) { finishSaving(result); });
    // Now, so that what is typed while the file is being written counts as unsaved.
    bank_.history().setClean();
}

void EditorFile::discardChanges() {
    if (const auto journal = std::exchange(journal_, nullptr)) {
        journal->close(std::nullopt);
    }
}

// The work may outlive the file, so only what it posts touches that.
ProgressReport EditorFile::reportTo(EditorFile* file, const BackgroundJob::Worker& worker) {
    return [file, &worker](int percent) { worker.post([file, percent] { emit file->progressed(percent); }); };
}

void EditorFile::adopt(OpenedBank opened) {
    comparing_.cancel();
    setOrigin(opened.origin);
    importedPath_ = protection() == Protection::Imported ? path() : QString();
    leftOut_ = std::move(opened.leftOut);
    bank_.reset(std::move(opened.document), std::move(opened.contents));
    emit this->opened();
}

void EditorFile::finishSaving(const SaveResult& result) {
    if (!result) {
        bank_.history().resetClean();
        emit saveFailed(result.error());
        return;
    }
    setOrigin({*result});
    noteChange();
    emit saved();
}

void EditorFile::setOrigin(const BankOrigin& origin) {
    origin_ = origin;
    watch_.watch(path(), FileWatch::Stamp::of(path()));
}

// By its bytes, since a file that was only touched or synchronised is no news.
void EditorFile::compareWithDisk() {
    if (saving()) {
        return;
    }
    const auto digestOnDisk = [path = path()](const BackgroundJob::Worker&) {
        const auto bytes = banks::readBankBytes(path);
        return bytes ? FileVersion::of(path, *bytes).digest : QByteArray();
    };
    comparing_.start(digestOnDisk, [this](const QByteArray& digest) {
        if (digest == origin_.file.digest) {
            return;
        }
        if (digest.isEmpty()) {
            bank_.history().resetClean(); // The editor now holds the only copy.
        }
        emit changedOnDisk(!digest.isEmpty());
    });
}

std::optional<OpenedBank> EditorFile::unsaved() const {
    return hasUnsaved() ? std::optional<OpenedBank>({bank_.document(), bank_.contents(), origin_}) : std::nullopt;
}

void EditorFile::noteChange() {
    journalBehind_ = true;
    // Queued, because the history tells of a change before it knows whether that leaves it clean.
    QMetaObject::invokeMethod(this, &EditorFile::keepIfDue, Qt::QueuedConnection);
}

void EditorFile::keepIfDue() {
    if (journalBusy_ || !journal_ || !std::exchange(journalBehind_, false)) {
        return;
    }
    journalBusy_ = true;
    keeping_.start(
        [journal = journal_, bank = unsaved()](const BackgroundJob::Worker&) { return journal->record(bank); },
        [this](const WorkJournal::Outcome& outcome) {
            constexpr Millis rest{400};
            rested_->startAt(clock_.now() + rest);
            if (!std::exchange(journalFailing_, !outcome) && journalFailing_) {
                emit keepingFailed(outcome.error());
            }
        });
}

} // namespace triada::trivia
