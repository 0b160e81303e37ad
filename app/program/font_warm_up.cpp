#include "app/program/font_warm_up.h"

#include <QFontDatabase>
#include <QLibrary>

namespace triada {

FontWarmUp::FontWarmUp() {
    thread_.setMaxThreadCount(1);
    if (const QFunctionPointer initialise = QLibrary::resolve("fontconfig", 1, "FcInit")) {
        thread_.start([initialise] { reinterpret_cast<int (*)()>(initialise)(); });
    }
}

void FontWarmUp::listFonts() {
    thread_.start([] { QFontDatabase::hasFamily("Inter"); });
}

} // namespace triada
