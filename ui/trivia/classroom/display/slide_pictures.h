#pragma once

#include "services/common/background_job.h"
#include "ui/trivia/classroom/display/slide.h"
#include "ui/trivia/questions/picture_painter.h"

#include <QImage>
#include <QPainter>
#include <QPixmap>

namespace triada::trivia {

// The pictures of a slide, decoded off the UI thread.
class SlidePictures {
public:
    // Calls `ready` if it had any to decode.
    void load(const Slide& slide, const std::function<void()>& ready);
    // Centred, and as large as fits. One that is not ready is left out.
    void paint(QPainter& painter, const QRectF& box, const Picture& picture) const;

private:
    std::vector<PicturePainter> decoded_;
    BackgroundJob job_;
};

} // namespace triada::trivia
