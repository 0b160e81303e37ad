#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>

namespace triada {

// Tells when a file is no longer the one that was read: written to, replaced or removed.
class FileWatch : public QObject {
    Q_OBJECT

public:
    struct Stamp {
        qint64 size = -1; // If there is no file.
        QDateTime modified;

        [[nodiscard]] static Stamp of(const QString& path);
        bool operator==(const Stamp&) const = default;
    };

    FileWatch();

    // The stamp is from before the file was read. An empty path watches nothing.
    void watch(const QString& path, const Stamp& read);
    [[nodiscard]] bool hasChanged() const { return now_ != read_; }
    [[nodiscard]] bool isGone() const { return now_.size < 0; }

signals:
    void changed();

private:
    void look();

    QFileSystemWatcher watcher_;
    QString path_;
    Stamp read_;
    Stamp now_;
};

} // namespace triada
