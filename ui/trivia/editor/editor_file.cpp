#include "ui/trivia/editor/editor_file.h"

#include "core/common/overloaded.h"
#include "services/common/language.h"
#include "ui/common/file_dialogs.h"

#include <QFileInfo>

namespace triada::trivia {

EditorFile::EditorFile(const BankDocuments& documents, EditedBank& bank) : documents_(documents), bank_(bank) {
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &EditorFile::compareWithDisk);
    // Some programs save by moving the old file away first, and then only the folder tells of the new one.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty() && QFileInfo::exists(path())) {
            compareWithDisk();
        }
    });
}

void EditorFile::create() {
    OpenedBank blank = documents_.create(languageCode(currentLanguage()));
    blank.contents.entries.push_back(makeEntry(blankDraft()));
    adopt(std::move(blank));
}

void EditorFile::open(const QString& path, const LoadOptions& options) {
    const auto read = [this, path, options](const BackgroundJob::Worker& worker) {
        const auto report = [&](int percent) { worker.post([this, percent] { emit progressed(percent); }); };
        return documents_.open(path, options, report, worker.token());
    };
    opening_.start(read, [this, options](OpenResult result) {
        const auto take = [&](OpenedBank& opened) {
            options_ = options;
            adopt(std::move(opened));
        };
        std::visit(Overloaded{take, [](const LoadCancelled&) {},
                              [this](const LoadError& error) { emit openFailed(error); },
                              [this](const RightChoiceNeeded& sheet) { emit rightChoiceNeeded(sheet); }},
                   result);
    });
}

void EditorFile::save(const QString& path, bool overwrite) {
    const bool guarded = !overwrite && isSameFile(path, file_.path);
    const FileVersion target{path, guarded ? file_.digest : QByteArray()};
    comparing_.cancel();
    saving_.start([document = bank_.document(), contents = bank_.contents(),
                   target](const BackgroundJob::Worker&) { return document->save(contents, target); },
                  [this](const SaveResult& result) { finishSaving(result); });
    // Now, so that what is typed while the file is being written counts as unsaved.
    bank_.history().setClean();
}

void EditorFile::adopt(OpenedBank opened) {
    comparing_.cancel();
    file_ = opened.file;
    protection_ = opened.protection;
    format_ = opened.format;
    importedPath_ = protection_ == Protection::Imported ? file_.path : QString();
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
    file_ = *result;
    protection_ = Protection::None;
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
    comparing_.start([this, path = path()](const BackgroundJob::Worker&) { return documents_.digestOf(path); },
                     [this](const QByteArray& digest) {
                         if (digest == file_.digest) {
                             return;
                         }
                         if (digest.isEmpty()) {
                             bank_.history().resetClean(); // The editor now holds the only copy.
                         }
                         emit changedOnDisk(!digest.isEmpty());
                     });
}

} // namespace triada::trivia
