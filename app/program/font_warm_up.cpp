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
    return std::async(std::launch::async, [] { QFontMetrics(QFont("Inter")).horizontalAdvance("Triada"); });
}

} // namespace triada
