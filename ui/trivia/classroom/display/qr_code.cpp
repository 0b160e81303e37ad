#include "ui/trivia/classroom/display/qr_code.h"

#include "ui/common/painting.h"

#include <qrcodegen.hpp>

#include <algorithm>

namespace triada::trivia {

void QrCode::setLink(const QString& link) {
    // The least error correction gives the largest modules, which is what a phone at the back needs.
    const auto code = qrcodegen::QrCode::encodeText(link.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    modules_ = QImage(code.getSize(), code.getSize(), QImage::Format_RGB32);
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            modules_.setPixelColor(x, y, code.getModule(x, y) ? Qt::black : Qt::white);
        }
    }
    setText(tr("QR code for %1").arg(link));
    update();
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    constexpr int quietModules = 3; // Cameras need a blank margin.
    const int side = std::min(width(), height());
    const int module = std::max(1, side / (modules_.width() + 2 * quietModules));
    const auto centred = [this](int length) {
        return QRect((width() - length) / 2, (height() - length) / 2, length, length);
    };
    QPainter painter(this);
    paintPanel(painter, centred(side), 2.0 * module, Qt::white);
    painter.drawImage(centred(module * modules_.width()), modules_);
}

} // namespace triada::trivia
