#pragma once

#include "services/net/links/link.h"
#include "services/web/limits.h"

#include <tl/expected.hpp>

#include <memory>
#include <string>

namespace triada::web {

struct Resource {
    QByteArray type;
    QByteArray bytes;
    bool compress = false;
    bool immutable = false; // Its path will never name anything else, so a browser may keep it.
};

// Serves the resources that were published, and nothing else, and makes a link of each WebSocket to /play.
//
// The sockets live on a thread of their own, which also enforces the limits, so neither a slow phone nor a flood
// reaches the window. The server, its handlers and its links are all used on the thread that made it.
class HttpServer {
public:
    struct Handlers {
        net::Listener::Accept accept;      // The link must not outlive the server.
        std::function<void()> pageFetched; // The first time only.
    };

    // `address` is an IPv4 or IPv6 address, and port 0 asks for a free one. The error is a translated sentence.
    [[nodiscard]] static tl::expected<std::unique_ptr<HttpServer>, QString>
    listen(const QString& address, quint16 port, Handlers handlers, const Limits& limits = {});
    ~HttpServer();

    [[nodiscard]] quint16 port() const;
    void publish(const std::string& path, const Resource& resource);

private:
    class Bridge;
    explicit HttpServer(std::unique_ptr<Bridge> bridge);

    std::unique_ptr<Bridge> bridge_;
};

} // namespace triada::web
