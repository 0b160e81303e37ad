#pragma once

#include <QLibrary>

#include <optional>

// Opens a C library when it is first needed, rather than as the program starts: on Linux, libzip and libxlsxwriter
// bring OpenSSL with them, which takes a tenth of the start. A source file names each function that it calls in
// TRIADA_CALL_LATE, which hides that function behind one of the same name, and calls openLateLibrary before any of
// them. The build gives the library's name (scripts/cmake/LateLibraries.cmake), or else links it as usual.

#ifdef TRIADA_LATE_LIBRARY
#define TRIADA_CALL_LATE(name)                                                                                         \
    constexpr auto name = [](auto... arguments) {                                                                      \
        static const QFunctionPointer found = QLibrary::resolve(TRIADA_LATE_LIBRARY, #name);                           \
        return reinterpret_cast<decltype(&::name)>(found)(arguments...);                                               \
    }
#else
#define TRIADA_LATE_LIBRARY ""
#define TRIADA_CALL_LATE(name) using ::name
#endif

namespace triada {

// Takes TRIADA_LATE_LIBRARY, and gives the cause if it cannot be opened.
[[nodiscard]] inline std::optional<QString> openLateLibrary(const QString& name) {
    QLibrary library(name);
    return name.isEmpty() || library.load() ? std::nullopt : std::optional(library.errorString());
}

} // namespace triada
