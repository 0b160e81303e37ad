#pragma once

#include "ui/common/controls.h"

#include <QImage>

namespace triada::trivia {

// A link as a QR code, as large as fits. It is black on white in both themes, since many cameras read nothing else.
class QrCode final : public Label {
    Q_OBJECT

public:
    explicit QrCode(QWidget* parent);

    void setLink(const QString& link);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage modules_; // One pixel for each.
};

} // namespace triada::trivia
