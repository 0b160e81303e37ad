#pragma once

#include "ui/common/painted_label.h"

#include <QImage>

namespace triada::trivia {

// A link as a QR code, as large as fits. It is black on white in both themes, since many cameras read nothing else.
class QrCode final : public PaintedLabel {
    Q_OBJECT

public:
    explicit QrCode(QWidget* parent) : PaintedLabel("qrCode", parent) {}

    void setLink(const QString& link);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage modules_; // One pixel for each.
};

} // namespace triada::trivia
