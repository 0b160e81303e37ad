#pragma once

#include "core/arena/challenges/challenge.h"

#include <QPushButton>

namespace triada::arena {

// A challenge on the map: a picture of its position, its title and its stars.
class ChallengeTile : public QPushButton {
    Q_OBJECT

public:
    // The challenge must outlive the tile.
    ChallengeTile(int index, const Challenge& challenge);

    // `suggested` marks the one to play next.
    void setProgress(int stars, bool suggested);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void updatePicture(QSize size);

    int index_;
    const Challenge& challenge_;
    int stars_ = 0;
    bool suggested_ = false;
    QPixmap picture_;
};

} // namespace triada::arena
