#pragma once

#include "core/trivia/questions/draft.h"
#include "ui/trivia/questions/picture_painter.h"

#include <QAbstractButton>

namespace triada::trivia {

// A question's picture. It is checked while it is enlarged.
class PictureButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit PictureButton(QWidget* parent = nullptr);

    void showPictureOf(const Content& content);
    [[nodiscard]] QSize sizeWithin(QSize room) const { return picture_.sizeWithin(room); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PicturePainter picture_;
};

} // namespace triada::trivia
