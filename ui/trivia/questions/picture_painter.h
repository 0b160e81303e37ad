#pragma once

#include "core/trivia/questions/picture.h"

#include <QImage>
#include <QPainter>

#include <optional>

namespace triada::trivia {

// Paints a picture as large as a box allows. It is decoded only when it is first seen, and scaled once for each size.
class PicturePainter {
public:
    explicit PicturePainter(Picture picture = {});

    [[nodiscard]] bool empty() const { return encoded_.empty(); }
    [[nodiscard]] const Picture& encoded() const { return encoded_; }
    // Empty if the picture cannot be decoded.
    [[nodiscard]] QSize sizeWithin(QSize room) const;
    void paint(QPainter& painter, const QRect& box, Qt::Alignment alignment = Qt::AlignCenter) const;

private:
    [[nodiscard]] const QImage& decoded() const;

    Picture encoded_;
    std::size_t fingerprint_; // The editor shows the same pictures again after every key.
    mutable std::optional<QImage> decoded_;
};

} // namespace triada::trivia
