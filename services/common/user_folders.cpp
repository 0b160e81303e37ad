#include "services/common/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace triada {

QString portableHome() {
    if (const QString named = qEnvironmentVariable("TRIADA_HOME"); !named.isEmpty()) {
        return QDir(named).absolutePath();
    }
    const QDir here(QCoreApplication::applicationDirPath());
    return here.exists("portable.txt") ? here.filePath("data") : QString();
}

QString userDataFolder() {
    const QString home = portableHome();
    return home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) : home;
}

QString userCacheFolder() {
    const QString home = portableHome();
    return home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::CacheLocation) : home + "/cache";
}

} // namespace triada
