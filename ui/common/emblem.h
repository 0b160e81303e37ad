#pragma once

#include "ui/common/icons.h"
#include "ui/common/theme.h"

#include <QWidget>

namespace triada {

// An icon on a disc of the tone's strong colour.
void paintDisc(QPainter& painter, const QRectF& box, Icon picture, const Tone& tone);

// A round picture that heads a message.
class Emblem : public QWidget {
    Q_OBJECT

public:
    Emblem(Icon picture, Hue hue, int diameter);

    void setLook(Icon picture, Hue hue);

    [[nodiscard]] QSize sizeHint() const override { return {minimumWidth(), maximumHeight()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Icon picture_;
    Hue hue_;
};

} // namespace triada
