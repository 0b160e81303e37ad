#include "app/program/pixel_warm_up.h"

#include <QBackingStore>
#include <QGuiApplication>
#include <QThreadPool>
#include <QWidget>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace triada {

void warmUpPixels([[maybe_unused]] QWidget& window) {
#ifdef MADV_POPULATE_WRITE
    if (QGuiApplication::platformName() != "xcb") {
        return;
    }
    QBackingStore& store = *window.backingStore();
    store.resize(window.size());
    store.beginPaint(window.rect());
    if (auto* pixels = dynamic_cast<QImage*>(store.paintDevice())) {
        // The advice changes no byte, so it is harmless even if the window has been given other memory by then.
        QThreadPool::globalInstance()->start(
            [start = pixels->bits(), size = pixels->sizeInBytes()] { madvise(start, size, MADV_POPULATE_WRITE); });
    }
    store.endPaint();
#endif
}

} // namespace triada
