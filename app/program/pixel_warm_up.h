#pragma once

class QWidget;

namespace triada {

// The system hands over the memory behind a new window a page at a time, as the first frame is painted on it. This has
// another core ask for it all beforehand. The window must be shown already. It does nothing but on Linux under X11.
void warmUpPixels(QWidget& window);

} // namespace triada
