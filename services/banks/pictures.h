#pragma once

#include "core/trivia/questions/bank.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QHash>
#include <QString>

#include <tl/expected.hpp>

namespace triada::banks {

// The picture, or why there is none.
using PictureResult = tl::expected<trivia::Picture, QString>;

// Checks an image and, unless it is a small enough PNG or JPEG already, scales and encodes it to fit.
[[nodiscard]] PictureResult preparePicture(const QByteArray& image);

[[nodiscard]] QByteArray toBase64(const trivia::Picture& picture);

// Large linked photographs are scaled when first shown, or by whoever asks for their bytes before that.
[[nodiscard]] std::vector<trivia::Picture> picturesToMake(const trivia::Bank& bank);

[[nodiscard]] bool isOnline(const QString& source);

// The pictures that a bank names. It never reads outside the bank's folder, and never from a network.
class PictureFolder {
    Q_DECLARE_TR_FUNCTIONS(PictureFolder)

public:
    // With an empty path, no file is ever found.
    explicit PictureFolder(const QString& bankPath);

    // A path from the bank's folder, or a data: address.
    [[nodiscard]] PictureResult find(const QString& source);

private:
    [[nodiscard]] tl::expected<QString, QString> locate(const QString& source) const;
    [[nodiscard]] PictureResult read(const QString& path);

    QString folder_; // Canonical, and ends in a slash.
    QHash<QString, PictureResult> known_;
    qint64 bytesKept_ = 0;
};

} // namespace triada::banks
