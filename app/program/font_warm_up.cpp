#include "app/program/font_warm_up.h"

#include <QFontMetrics>
#include <QLibrary>

namespace triada {

std::future<void> warmUpFontconfig() {
    const auto initialise = reinterpret_cast<int (*)()>(QLibrary::resolve("fontconfig", 1, "FcInit"));
    if (initialise == nullptr) {
        return {};
    }
    return std::async(std::launch::async, [initialise] { initialise(); });
}

std::future<void> warmUpFontDatabase() {
#ifdef Q_OS_WIN
    return {}; // Adding the shipped fonts has filled it already.
#else
    return std::async(std::launch::async, [] { QFontMetrics(QFont("Inter")).horizontalAdvance("Triada"); });
#endif
}

} // namespace triada
