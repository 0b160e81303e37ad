#include "ui/trivia/classroom/display/slide_pictures.h"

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
    std::erase_if(decoded_,
                  [&wanted](const PicturePainter& known) { return std::erase(wanted, known.encoded()) == 0; });
    if (wanted.empty()) {
        return;
    }
    job_.start(
        [wanted](const BackgroundJob::Worker& /*worker*/) {
            std::vector<PicturePainter> painters(wanted.begin(), wanted.end());
            for (const PicturePainter& each : painters) {
                std::ignore = each.sizeWithin({1, 1}); // It must decode the picture to know.
            }
            return painters;
        },
        [this, ready](const std::vector<PicturePainter>& painters) {
            decoded_.insert(decoded_.end(), painters.begin(), painters.end());
            ready();
        });
}

void SlidePictures::paint(QPainter& painter, const QRectF& box, const Picture& picture) const {
    if (const auto found = std::ranges::find(decoded_, picture, &PicturePainter::encoded); found != decoded_.end()) {
        found->paint(painter, box.toRect());
    }
}

} // namespace triada::trivia
