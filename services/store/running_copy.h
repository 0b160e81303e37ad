#pragma once

#include <QLockFile>
#include <QString>

#include <optional>

namespace triada::store {

// Tells the copies of the program that share a data folder apart, and whether one of them still runs.
class RunningCopy {
public:
    explicit RunningCopy(QString folder);

    [[nodiscard]] const QString& id() const { return id_; }
    // From now until this object ends, the others see this copy as running.
    void declare();
    [[nodiscard]] bool isAnotherRunning(const QString& id) const;

private:
    [[nodiscard]] QString lockPath(const QString& id) const;

    QString folder_;
    QString id_;
    std::optional<QLockFile> lock_;
};

} // namespace triada::store
