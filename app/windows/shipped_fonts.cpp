// Debian installs the program's fonts for the whole system. On Windows they come in the program's own folder, and are
// added as each application starts: the window's, or that of a command that makes a PDF.

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLibraryInfo>

namespace {

void addShippedFonts() {
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr) {
        return;
    }
    const QDir folder(QLibraryInfo::path(QLibraryInfo::LibrariesPath) + "/fonts");
    for (const QString& name : folder.entryList(QDir::Files)) {
        QFontDatabase::addApplicationFont(folder.filePath(name));
    }
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(addShippedFonts)
