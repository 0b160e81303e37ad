#include "app/program/folders.h"

#include "build_facts.h"
#include "services/common/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace triada {

// What ships with the program is found relative to it, so that a checkout or an installation can be moved.
Folders Folders::standard() {
    const QDir here(QCoreApplication::applicationDirPath());
    QFile checkoutPointer(here.filePath("checkout-path.txt"));
    const bool inBuildFolder = checkoutPointer.open(QIODevice::ReadOnly);
    const QString shipped = inBuildFolder ? QString::fromUtf8(checkoutPointer.readAll()).trimmed() : dataFromProgram;
    return {.shipped = QDir::cleanPath(here.filePath(shipped)),
            .plugins = QDir::cleanPath(here.filePath(inBuildFolder ? "." : pluginsFromProgram)),
            .progress = userDataFolder(),
            .cache = userCacheFolder()};
}

QSettings openSettings() {
    if (const QString home = portableHome(); !home.isEmpty()) {
        return {home + "/triada.ini", QSettings::IniFormat};
    }
    return {QSettings::IniFormat, QSettings::UserScope, "triada", "triada"};
}

} // namespace triada
