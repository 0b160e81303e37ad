#pragma once

#include <QThreadPool>

namespace triada {

// Finding the fonts is a large part of the start, so it is done on another core, in two steps. One thread does both: a
// new one would often be put on the core that is opening the window.
class FontWarmUp {
public:
    // Has Fontconfig read its files, while Qt connects to the display. Where there is no Fontconfig it does nothing.
    FontWarmUp();

    // Has Qt list the fonts, while the window opens. It needs the application.
    void listFonts();
    void finish() { thread_.waitForDone(); }

private:
    QThreadPool thread_;
};

} // namespace triada
