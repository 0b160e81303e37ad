#pragma once

#include <future>

namespace triada {

// Finding the fonts is a large part of the start, so it is done on another core, in two steps. Destroying the result of
// either waits for it.

// Has Fontconfig read its files, while Qt connects to the display. Where there is no Fontconfig it does nothing.
[[nodiscard]] std::future<void> warmUpFontconfig();
// Has Qt list the fonts and their fallbacks, while the window opens. It needs the application.
[[nodiscard]] std::future<void> warmUpFontDatabase();

} // namespace triada
