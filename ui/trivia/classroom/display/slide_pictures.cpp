#include "ui/trivia/classroom/display/slide_pictures.h"

#include "ui/trivia/questions/shown_question.h"

#include <algorithm>

namespace triada::trivia {
namespace {

std::vector<Picture> picturesOf(const Slide& slide) {
    std::vector<Picture> pictures{slide.question.picture, slide.passage.content().picture};
    for (const SlideTile& tile : slide.tiles) {
        for (const Content& part : tile.parts) {
            pictures.push_back(part.picture);
        }
    }
    std::erase_if(pictures, [](const Picture& picture) { return picture.empty(); });
    return pictures;
}

} // namespace

void SlidePictures::load(const Slide& slide, const std::function<void()>& ready) {
    std::vector<Picture> wanted = picturesOf(slide);
    std::erase_if(decoded_, [&wanted](const Decoded& known) { return std::erase(wanted, known.source) == 0; });
    if (wanted.empty()) {
        return;
    }
    job_.start(
        [wanted](const BackgroundJob::Worker& /*worker*/) {
            std::vector<QImage> images(wanted.size());
            std::ranges::transform(wanted, images.begin(),
                                   [](const Picture& picture) { return decodePicture(picture.bytes()); });
            return images;
        },
        [this, wanted, ready](const std::vector<QImage>& images) {
            for (std::size_t index = 0; index < images.size(); ++index) {
                decoded_.push_back({wanted[index], images[index], {}});
            }
            ready();
        });
}

void SlidePictures::paint(QPainter& painter, const QRectF& box, const Picture& picture) {
    const auto found = std::ranges::find(decoded_, picture, &Decoded::source);
    if (found == decoded_.end() || found->image.isNull() || box.isEmpty()) {
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QSize pixels =
        found->image.size().scaled((box.size() * ratio).toSize(), Qt::KeepAspectRatio).expandedTo({1, 1});
    if (found->scaled.size() != pixels) {
        found->scaled =
            QPixmap::fromImage(found->image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        found->scaled.setDevicePixelRatio(ratio);
    }
    QRect place(QPoint(), pixels / ratio);
    place.moveCenter(box.center().toPoint());
    painter.fillRect(place, lightTheme().surface); // See-through diagrams are drawn for paper.
    painter.drawPixmap(place.topLeft(), found->scaled);
}

} // namespace triada::trivia
