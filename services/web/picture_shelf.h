#pragma once

#include "core/trivia/questions/picture.h"
#include "services/web/http_server.h"

#include <functional>
#include <map>

namespace triada::web {

using Publish = std::function<void(const std::string& path, const Resource& resource)>;

// Publishes each of a quiz's pictures when a page first needs it. Its path is random, so it says nothing of the
// picture or of its question, and no page can guess that of a later one.
class PictureShelf {
public:
    explicit PictureShelf(Publish publish) : publish_(std::move(publish)) {}

    [[nodiscard]] QString pathOf(const trivia::Picture& picture);

private:
    struct Shelved {
        trivia::Picture picture; // Keeps the key's bytes alive.
        QString path;
    };

    Publish publish_;
    std::map<std::string_view, Shelved> shelved_;
};

// A PNG or JPEG with no titles, comments or camera data. A photograph's own caption often names what is being asked.
[[nodiscard]] QByteArray withoutCaptions(QByteArrayView image);

} // namespace triada::web
