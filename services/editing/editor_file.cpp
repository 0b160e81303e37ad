#include "services/editing/editor_file.h"

#include "core/common/overloaded.h"
#include "services/banks/disk.h"
#include "services/common/language.h"
#include "services/common/same_file.h"

#include <QFileInfo>

namespace triada::trivia {

EditorFile::EditorFile(EditedBank& bank, Clock& clock, const QString& unsavedFolder)
    : bank_(bank), keeper_(clock, unsavedFolder, [this] {
          return hasUnsaved() ? std::optional<OpenedBank>({bank_.document(), bank_.contents(), origin_}) : std::nullopt;
      }) {
    connect(&bank_.history(), &QUndoStack::indexChanged, &keeper_, &WorkKeeper::noteChange);
    connect(&bank_.history(), &QUndoStack::cleanChanged, &keeper_, &WorkKeeper::noteChange);
    connect(this, &EditorFile::saved, &keeper_, &WorkKeeper::noteChange);
    connect(&keeper_, &WorkKeeper::failed, this, &EditorFile::keepingFailed);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &EditorFile::compareWithDisk);
    // Some programs save by moving the old file away first, and then only the folder tells of the new one.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty() && QFileInfo::exists(path())) {
            compareWithDisk();
        }
    });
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
                              [this](const ReadingNeeded& needed) { emit readingNeeded(needed); }},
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
        keeper_.continueIn(journal);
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

// The work may outlive the file, so only what it posts touches that.
ProgressReport EditorFile::reportTo(EditorFile* file, const BackgroundJob::Worker& worker) {
    return [file, &worker](int percent) { worker.post([file, percent] { emit file->progressed(percent); }); };
}

void EditorFile::adopt(OpenedBank opened) {
    comparing_.cancel();
    origin_ = opened.origin;
    importedPath_ = protection() == Protection::Imported ? path() : QString();
    leftOut_ = std::move(opened.leftOut);
    watch();
    bank_.reset(std::move(opened.document), std::move(opened.contents));
    emit this->opened();
}

void EditorFile::finishSaving(const SaveResult& result) {
    if (!result) {
        watch();
        bank_.history().resetClean();
        emit saveFailed(result.error());
        return;
    }
    origin_ = {*result};
    watch();
    emit saved();
}

// Again after each change, since a file that is replaced is no longer the one watched.
void EditorFile::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    for (const QString& place : {path(), QFileInfo(path()).path()}) {
        if (!path().isEmpty() && QFileInfo::exists(place)) {
            watcher_.addPath(place);
        }
    }
}

void EditorFile::compareWithDisk() {
    if (saving()) {
        return;
    }
    watch();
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

} // namespace triada::trivia
