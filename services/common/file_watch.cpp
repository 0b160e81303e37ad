#include "services/common/file_watch.h"

#include <QFileInfo>

#include <utility>

namespace triada {

FileWatch::Stamp FileWatch::Stamp::of(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? Stamp{file.size(), file.lastModified()} : Stamp();
}

FileWatch::FileWatch() {
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileWatch::look);
    // Most programs save by putting a new file in the old one's place, of which only the folder tells.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileWatch::look);
}

void FileWatch::watch(const QString& path, const Stamp& read) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    path_ = read.size < 0 ? QString() : path;
    read_ = now_ = read;
    if (!path_.isEmpty()) {
        watcher_.addPath(QFileInfo(path).path());
        look();
    }
}

void FileWatch::look() {
    const Stamp before = std::exchange(now_, Stamp::of(path_));
    if (!isGone() && watcher_.files().isEmpty()) {
        watcher_.addPath(path_);
    }
    if (now_ != before) {
        emit changed();
    }
}

} // namespace triada
