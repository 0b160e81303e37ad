#include "tests/support/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

#include <sys/stat.h>

namespace triada::testing {

QString sourcePath(const QString& relative) {
    return QDir::cleanPath(QDir(TRIADA_SOURCE_DIR).absolutePath() + '/' + relative);
}

QString programPath() {
#ifdef Q_OS_WIN
    return QCoreApplication::applicationDirPath() + "/triada-cli.exe";
#else
    return QCoreApplication::applicationDirPath() + "/triada";
#endif
}

QString sharedPath(const QString& relative) {
    return sourcePath("../shared/" + relative);
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(path));
    }
    return file.readAll();
}

QString writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
    return path;
}

SilentPipe::SilentPipe(const QString& path) : path_(path) {
#ifdef Q_OS_UNIX
    if (mkfifo(qPrintable(path), S_IRUSR | S_IWUSR) == 0) {
        return;
    }
#endif
    qFatal("Cannot make the pipe %s", qPrintable(path));
}

SilentPipe::~SilentPipe() {
    QFile writer(path_);
    if (writer.open(QIODevice::ReadWrite)) {
        QFile::remove(path_); // While it is open, so that no late reader is left waiting.
    }
}

} // namespace triada::testing
