#pragma once

#include <QWidget>

// A form is laid out in pixels and in the user's font, so on a 4K screen that the system does not scale it would be a
// small island. These enlarge widgets where they stand: their type, icons, margins, gaps and limits of size.
namespace triada {

// The widget and all in it, to a multiple of the size that they were made at. It goes by quarters, and not below 1.
void magnify(QWidget& root, qreal scale);
// From now on the page is magnified when it is larger than a full HD screen, and so is whatever is added to it.
void magnifyOnLargeScreens(QWidget& page);
[[nodiscard]] qreal magnificationOf(const QObject& widgetOrLayout);

} // namespace triada
