#pragma once

#include <QByteArray>
#include <QFileInfo>

// Scaling a photograph takes a fifth of a second, so the result is kept in the user's cache folder. Anything there may
// be deleted at any time. These calls may be made from any thread.
namespace triada::banks {

// It changes when the file does.
[[nodiscard]] QString cacheKeyOf(const QFileInfo& source);
// Empty if there is none.
[[nodiscard]] QByteArray cachedPicture(const QString& key);
// Past the limit, the oldest go.
void cachePicture(const QString& key, const QByteArray& picture);

} // namespace triada::banks
