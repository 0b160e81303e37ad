#pragma once

#include "ui/common/painted_label.h"

namespace triada::trivia {

// One line of bold text, as large as the label is high.
class Headline final : public PaintedLabel {
    Q_OBJECT

public:
    Headline(const QString& name, QWidget* parent, Qt::Alignment side = Qt::AlignHCenter);

    [[nodiscard]] QSize minimumSizeHint() const override { return {1, 1}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace triada::trivia
