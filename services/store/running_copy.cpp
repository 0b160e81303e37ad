#include "services/store/running_copy.h"

#include <QFileInfo>
#include <QUuid>

namespace triada::store {

RunningCopy::RunningCopy(QString folder)
    : folder_(std::move(folder)), id_(QUuid::createUuid().toString(QUuid::Id128)) {}

void RunningCopy::declare() {
    if (!lock_ && !folder_.isEmpty()) {
        lock_.emplace(lockPath(id_));
        lock_->tryLock();
    }
}

bool RunningCopy::isAnotherRunning(const QString& id) const {
    if (id == id_ || !QFileInfo::exists(lockPath(id))) {
        return false;
    }
    // A live copy holds its file open and locked, and Qt never takes such a file for stale, however old.
    QLockFile theirs(lockPath(id));
    theirs.setStaleLockTime(1);
    return !theirs.tryLock() && theirs.error() == QLockFile::LockFailedError;
}

QString RunningCopy::lockPath(const QString& id) const {
    return folder_ + "/copy-" + QString::fromLatin1(QByteArray::fromHex(id.toLatin1()).toHex()) + ".lock";
}

} // namespace triada::store
