#include "services/common/log_file.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QLoggingCategory>

#include <mutex>

namespace triada {
namespace {

// Qt's message handler is a plain function, called from any thread.
std::mutex logMutex;
QString logPath;
QtMessageHandler previousHandler = nullptr;

void writeToLog(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!QLatin1String(context.category).startsWith(QLatin1String("triada."))) {
        previousHandler(type, context, message);
        return;
    }
    const std::scoped_lock lock(logMutex);
    const QFileInfo before(logPath);
    if (before.size() > LogFile::largestBytes) {
        QFile::remove(logPath + ".1");
        QFile::rename(logPath, logPath + ".1");
    }
    QFile file(logPath);
    if (QDir().mkpath(before.path()) && file.open(QIODevice::Append)) {
        const QString time = QDateTime::currentDateTime().toString(Qt::ISODateWithMs);
        file.write(QString("%1 %2: %3\n").arg(time, QLatin1String(context.category), message).toUtf8());
    }
}

} // namespace

LogFile::LogFile(const QString& folder) {
    logPath = QDir(folder).filePath("triada.log");
    previousHandler = qInstallMessageHandler(writeToLog);
    QLoggingCategory::setFilterRules("triada.*=true\ntriada.*.debug=false");
}

LogFile::~LogFile() {
    QLoggingCategory::setFilterRules({});
    qInstallMessageHandler(previousHandler);
}

} // namespace triada
