#include "ui/arena/setup/frontispiece.h"

#include "ui/arena/art/card_art.h"
#include "ui/common/game_entry.h"

#include <QPainter>

#include <algorithm>

namespace triada::arena {

void Frontispiece::paintEvent(QPaintEvent* /*event*/) {
    const qreal scale = std::min(width() / gameArtCanvas.width(), height() / gameArtCanvas.height());
    if (scale > 0.4) {
        QPainter painter(this);
        painter.translate((width() - scale * gameArtCanvas.width()) / 2,
                          (height() - scale * gameArtCanvas.height()) / 2);
        painter.scale(scale, scale);
        paintCardArt(painter);
    }
}

} // namespace triada::arena
