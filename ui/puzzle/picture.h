#pragma once

#include "services/common/background_job.h"

#include <QImage>

namespace triada::puzzle {

// The player's photo, read off the UI thread.
class Picture : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] static QStringList namePatterns();
    [[nodiscard]] static bool looksLikeOne(const QString& path);

    // An empty path removes it. A file that cannot be read changes nothing.
    void load(const QString& path);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const QImage& image() const { return image_; }

signals:
    void changed();
    void failed(const QString& message);

private:
    void show(const QString& path, const QImage& image);

    QString path_;
    QImage image_;
    BackgroundJob job_;
};

} // namespace triada::puzzle
