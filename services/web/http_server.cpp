// The only file that includes Boost.Beast, which is slow to compile.
//
// A Site owns the socket thread. Each connection starts as an HttpSession, and becomes a SocketSession if it asks
// for a WebSocket. A session lives for as long as an operation of its own is pending. The Bridge carries batches
// between that thread and the owner's: commands one way, events the other.

#include "services/web/http_server.h"

#include "core/room/rate_limit.h"
#include "services/common/log.h"
#include "services/net/sockets/tcp_listener.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <QtEndian>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/crc.hpp>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

#include <atomic>
#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <unordered_map>

namespace triada::web {
// Named, because g++ will not let the server's own members be of types from an unnamed namespace in a unity build.
inline namespace socket_thread {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Stream = beast::basic_stream<asio::ip::tcp, Executor, beast::simple_rate_policy>;
using Request = http::request<http::empty_body>;

// The longest that events may keep the owner's thread before its event loop gets a turn.
constexpr Millis longestDelivery{8};
constexpr std::size_t addressesBeforeForgetting = 4096;

enum class SocketId : std::uint64_t {};
// Bytes that a link has sent and its socket has yet to write. Both threads count it.
using Backlog = std::shared_ptr<std::atomic<qint64>>;

struct Event {
    enum class Kind { PageFetched, Opened, Received, Closed };
    Kind kind;
    SocketId socket{};
    QByteArray bytes; // The message, or the address of a socket that has opened.
    Backlog backlog;
};

struct Command {
    SocketId socket;
    std::optional<QByteArray> message; // Nothing: close it.
};

struct Published {
    Resource resource;
    QByteArray gzipped;
};

Millis steadyNow() {
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

// qCompress wraps the same deflate stream in six leading and four trailing bytes of its own.
QByteArray gzip(const QByteArray& bytes) {
    const QByteArray wrapped = qCompress(bytes, 9);
    boost::crc_32_type checksum;
    checksum.process_bytes(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    const std::array trailer{qToLittleEndian<quint32>(checksum.checksum()),
                             qToLittleEndian(static_cast<quint32>(bytes.size()))};
    return QByteArray::fromHex("1f8b08000000000002ff") + wrapped.mid(6, wrapped.size() - 10) +
           QByteArray(reinterpret_cast<const char*>(trailer.data()), sizeof trailer);
}

// Many systems start a program with 1,024 files, which 200 phones can use up. The database must still get some.
int connectionsAllowedBySystem(int wanted) {
#ifdef Q_OS_UNIX
    constexpr rlim_t keptForFiles = 128;
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        const rlimit raised{std::min(files.rlim_max, static_cast<rlim_t>(wanted) + keptForFiles), files.rlim_max};
        if (raised.rlim_cur > files.rlim_cur && setrlimit(RLIMIT_NOFILE, &raised) == 0) {
            files = raised;
        }
        return static_cast<int>(std::min(static_cast<rlim_t>(wanted) + keptForFiles, files.rlim_cur) - keptForFiles);
    }
#endif
    return wanted;
}

// Only such a Host header is repeated in a response.
bool isPlainHost(beast::string_view host) {
    constexpr beast::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]";
    return !host.empty() && host.find_first_not_of(allowed) == beast::string_view::npos;
}

// Older Safari does not count a WebSocket as 'self', so the policy names it.
std::string securityPolicy(beast::string_view host) {
    const bool nameable = isPlainHost(host) && host.find_first_of("[_") == beast::string_view::npos;
    return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; "
           "form-action 'none'; frame-ancestors 'none'; connect-src 'self'" +
           (nameable ? " ws://" + std::string(host) : std::string());
}

bool comesFromOwnPage(const Request& request) {
    return beast::iequals(request[http::field::origin], "http://" + std::string(request[http::field::host]));
}

class SocketSession;

// What the sessions share. All of it belongs to the socket thread.
struct Site {
    struct Visitor {
        room::RateLimit rate;
        int connections = 0;
    };

    Limits limits;
    std::function<void(Event)> report;
    std::map<std::string, std::shared_ptr<const Published>> resources;
    std::unordered_map<std::string, Visitor> visitors;
    std::unordered_map<SocketId, SocketSession*> sockets;
    std::uint64_t lastSocket = 0;
    int connections = 0;
    bool pageFetched = false;
};

// One connection's place among those that the limits allow.
class Admission {
public:
    static std::unique_ptr<Admission> ask(Site& site, const std::string& address) {
        if (site.visitors.size() > addressesBeforeForgetting) {
            std::erase_if(site.visitors, [](const auto& entry) { return entry.second.connections == 0; });
        }
        const Site::Visitor stranger{{site.limits.addressBurst, site.limits.addressInterval}};
        Site::Visitor& visitor = site.visitors.try_emplace(address, stranger).first->second;
        auto admission = std::make_unique<Admission>(site, address, visitor);
        const bool crowded = site.connections > site.limits.connections ||
                             (visitor.connections > site.limits.connectionsPerAddress && !isThisComputer(address));
        return crowded || !admission->allowsMore() ? nullptr : std::move(admission);
    }

    Admission(Site& site, std::string address, Site::Visitor& visitor)
        : site_(site), address_(std::move(address)), visitor_(visitor) {
        ++site_.connections;
        ++visitor_.connections;
    }
    ~Admission() {
        --site_.connections;
        --visitor_.connections;
    }
    Q_DISABLE_COPY_MOVE(Admission)

    [[nodiscard]] const std::string& address() const { return address_; }
    [[nodiscard]] bool allowsMore() { return isThisComputer(address_) || visitor_.rate.allows(steadyNow()); }

private:
    Site& site_;
    std::string address_;
    Site::Visitor& visitor_;
};

class SocketSession final : public std::enable_shared_from_this<SocketSession> {
public:
    SocketSession(Site& site, std::unique_ptr<Admission> admission, Stream stream)
        : site_(site),
          admission_(std::move(admission)),
          socket_(std::move(stream)),
          id_{++site.lastSocket},
          rate_(site.limits.messageBurst, site.limits.messageInterval) {}
    ~SocketSession() { site_.sockets.erase(id_); }
    Q_DISABLE_COPY_MOVE(SocketSession)

    void accept(const Request& request) {
        socket_.next_layer().expires_never();
        socket_.set_option(websocket::stream_base::timeout{site_.limits.requestTime, site_.limits.silence, false});
        socket_.set_option(websocket::stream_base::decorator(
            [](websocket::response_type& response) { response.set(http::field::server, "Triada"); }));
        socket_.read_message_max(site_.limits.messageBytes);
        socket_.auto_fragment(false);
        socket_.control_callback([this](websocket::frame_type, beast::string_view) { dropIfFlooding(); });
        socket_.async_accept(request, [self = shared_from_this()](beast::error_code error) {
            if (!error) {
                self->site_.sockets[self->id_] = self.get();
                self->site_.report(
                    {Event::Kind::Opened, self->id_, self->admission_->address().c_str(), self->backlog_});
                self->read();
            }
        });
    }

    void send(QByteArray message) {
        if (closing_) {
            return;
        }
        unsent_.push_back(std::move(message));
        if (unsent_.size() == 1) {
            write();
        }
    }

    void close() {
        if (std::exchange(closing_, true)) {
            return;
        }
        lastChance_.expires_after(site_.limits.requestTime);
        lastChance_.async_wait([this, alive = weak_from_this()](beast::error_code) {
            if (!alive.expired()) {
                socket_.next_layer().close();
            }
        });
        if (unsent_.empty()) {
            sayGoodbye();
        }
    }

private:
    void read() {
        socket_.async_read(incoming_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
            if (error) {
                self->closing_ = true;
                self->socket_.next_layer().close();
                self->site_.report({Event::Kind::Closed, self->id_, {}});
                return;
            }
            self->dropIfFlooding();
            if (!self->closing_) {
                const auto* bytes = static_cast<const char*>(self->incoming_.cdata().data());
                self->site_.report({Event::Kind::Received, self->id_, {bytes, static_cast<qsizetype>(size)}});
            }
            self->incoming_.clear();
            self->read();
        });
    }

    void write() {
        socket_.async_write(asio::buffer(unsent_.front().constData(), static_cast<std::size_t>(unsent_.front().size())),
                            [self = shared_from_this()](beast::error_code error, std::size_t) {
                                *self->backlog_ -= self->unsent_.front().size();
                                self->unsent_.pop_front();
                                if (error) {
                                    self->drop("could not be written to");
                                } else if (!self->unsent_.empty()) {
                                    self->write();
                                } else if (self->closing_) {
                                    self->sayGoodbye();
                                }
                            });
    }

    void sayGoodbye() {
        socket_.async_close(websocket::close_code::normal, [self = shared_from_this()](beast::error_code) {});
    }

    void dropIfFlooding() {
        if (!rate_.allows(steadyNow()) || !admission_->allowsMore()) {
            drop("sent too much");
        }
    }

    // The pending read then fails, and reports the end.
    void drop(const char* cause) {
        if (!std::exchange(closing_, true)) {
            qCDebug(netLog) << "Dropped a page that" << cause;
        }
        socket_.next_layer().close();
    }

    Site& site_;
    std::unique_ptr<Admission> admission_;
    websocket::stream<Stream, false> socket_;
    SocketId id_;
    room::RateLimit rate_;
    beast::flat_buffer incoming_;
    std::list<QByteArray> unsent_;
    Backlog backlog_ = std::make_shared<std::atomic<qint64>>(0);
    asio::steady_timer lastChance_{socket_.get_executor()}; // For a peer that will not take its goodbye.
    bool closing_ = false;
};

class HttpSession final : public std::enable_shared_from_this<HttpSession> {
public:
    HttpSession(Site& site, std::unique_ptr<Admission> admission, Socket socket)
        : site_(site), admission_(std::move(admission)), stream_(std::move(socket)) {
        stream_.rate_policy().read_limit(site.limits.bytesPerSecond);
    }

    void read() {
        parser_.emplace();
        parser_->header_limit(static_cast<std::uint32_t>(site_.limits.headerBytes));
        stream_.expires_after(site_.limits.requestTime);
        http::async_read_header(stream_, incoming_, *parser_,
                                [self = shared_from_this()](beast::error_code error, std::size_t) {
                                    if (!error) {
                                        self->answer(self->parser_->get());
                                    } else if (error == http::error::header_limit) {
                                        self->refuse(http::status::request_header_fields_too_large);
                                    }
                                });
    }

private:
    void answer(const Request& request) {
        const std::string path(request.target().substr(0, request.target().find('?')));
        if (!admission_->allowsMore()) {
            refuse(http::status::too_many_requests);
        } else if (request.method() != http::verb::get && request.method() != http::verb::head) {
            refuse(http::status::method_not_allowed);
        } else if (!parser_->is_done() || !isPlainHost(request[http::field::host])) {
            refuse(http::status::bad_request);
        } else if (path == "/play") {
            upgrade(request);
        } else if (const auto found = site_.resources.find(path); found != site_.resources.end()) {
            if (path == "/" && !std::exchange(site_.pageFetched, true)) {
                site_.report({Event::Kind::PageFetched, {}, {}});
            }
            serve(request, found->second);
        } else {
            refuse(http::status::not_found);
        }
    }

    void upgrade(const Request& request) {
        if (!websocket::is_upgrade(request) || !comesFromOwnPage(request)) {
            refuse(http::status::forbidden);
            return;
        }
        std::make_shared<SocketSession>(site_, std::move(admission_), std::move(stream_))->accept(request);
    }

    void serve(const Request& request, std::shared_ptr<const Published> published) {
        serving_ = std::move(published);
        const bool gzipped = !serving_->gzipped.isEmpty() &&
                             request[http::field::accept_encoding].find("gzip") != beast::string_view::npos;
        const QByteArray& body = gzipped ? serving_->gzipped : serving_->resource.bytes;
        response_ = {http::status::ok, request.version()};
        response_.keep_alive(request.keep_alive());
        response_.set(http::field::content_type, serving_->resource.type.constData());
        response_.set(http::field::cache_control, serving_->resource.immutable ? "private, max-age=86400" : "no-cache");
        response_.set(http::field::vary, "Accept-Encoding");
        if (gzipped) {
            response_.set(http::field::content_encoding, "gzip");
        }
        response_.content_length(static_cast<std::uint64_t>(body.size()));
        if (request.method() == http::verb::get) {
            response_.body() = {body.constData(), static_cast<std::size_t>(body.size())};
        }
        respond();
    }

    void refuse(http::status status) {
        response_ = {status, 11};
        response_.keep_alive(false);
        response_.set(http::field::content_type, "text/plain");
        const beast::string_view reason = http::obsolete_reason(status);
        response_.body() = {reason.data(), reason.size()};
        response_.prepare_payload();
        respond();
    }

    void respond() {
        response_.set("Content-Security-Policy", securityPolicy(parser_->get()[http::field::host]));
        response_.set("Cross-Origin-Resource-Policy", "same-origin");
        response_.set("Referrer-Policy", "same-origin");
        response_.set("X-Content-Type-Options", "nosniff");
        stream_.expires_after(site_.limits.responseTime);
        http::async_write(stream_, response_, [self = shared_from_this()](beast::error_code error, std::size_t) {
            if (!error && self->response_.keep_alive()) {
                self->read();
            }
        });
    }

    Site& site_;
    std::unique_ptr<Admission> admission_;
    Stream stream_;
    beast::flat_buffer incoming_;
    std::optional<http::request_parser<http::empty_body>> parser_;
    http::response<http::span_body<const char>> response_;
    std::shared_ptr<const Published> serving_; // Holds the bytes that the response points to.
};

QString describeListenError(const beast::error_code& error, quint16 port) {
    const auto cause = error == asio::error::address_in_use  ? QAbstractSocket::AddressInUseError
                       : error == asio::error::access_denied ? QAbstractSocket::SocketAccessError
                                                             : QAbstractSocket::UnknownSocketError;
    return net::TcpListener::describeError(cause, port, QString::fromLocal8Bit(error.message().c_str()));
}

} // namespace socket_thread

class HttpServer::Bridge {
public:
    Bridge(Handlers handlers, const Limits& limits) : handlers_(std::move(handlers)) {
        site_.limits = limits;
        site_.limits.connections = connectionsAllowedBySystem(limits.connections);
        site_.report = [this](Event event) { report(std::move(event)); };
        nextDelivery_.setSingleShot(true);
        QObject::connect(&nextDelivery_, &QTimer::timeout, &owner_, [this] { deliver(); });
    }

    ~Bridge() {
        if (thread_.joinable()) {
            flush();
            asio::post(io_, [this] { io_.stop(); });
            thread_.join();
        }
    }
    Q_DISABLE_COPY_MOVE(Bridge)

    std::optional<QString> listen(const QString& address, quint16 port) {
        try {
            const asio::ip::tcp::endpoint endpoint(asio::ip::make_address(address.toStdString()), port);
            acceptor_.open(endpoint.protocol());
#ifdef Q_OS_UNIX
            // So that a class resumes at once on its port. On Windows this would let two programs share it.
            acceptor_.set_option(asio::socket_base::reuse_address(true));
#endif
            acceptor_.bind(endpoint);
            acceptor_.listen();
            port_ = acceptor_.local_endpoint().port();
        } catch (const boost::system::system_error& failure) {
            return describeListenError(failure.code(), port);
        }
        // From the event loop, so that no browser asks for the page before the owner has published it.
        QMetaObject::invokeMethod(&owner_, [this] { asio::post(io_, [this] { accept(); }); }, Qt::QueuedConnection);
        thread_ = std::thread([this] {
            const auto keepRunning = asio::make_work_guard(io_);
            io_.run();
        });
        return std::nullopt;
    }

    [[nodiscard]] quint16 port() const { return port_; }

    void publish(const std::string& path, const Resource& resource) {
        asio::post(io_, [this, path, resource] {
            site_.resources[path] = std::make_shared<Published>(
                Published{resource, resource.compress ? gzip(resource.bytes) : QByteArray()});
        });
    }

private:
    class WebSocketLink final : public net::Link {
    public:
        WebSocketLink(Bridge& bridge, SocketId id, Backlog backlog)
            : bridge_(bridge), id_(id), backlog_(std::move(backlog)) {
            bridge_.links_[id_] = this;
        }
        ~WebSocketLink() override {
            bridge_.links_.erase(id_);
            bridge_.command({id_, std::nullopt});
        }

        void send(const QByteArray& message) override {
            *backlog_ += message.size();
            bridge_.command({id_, message});
        }
        [[nodiscard]] qint64 backlog() const override { return *backlog_; }

    private:
        Bridge& bridge_;
        SocketId id_;
        Backlog backlog_;
    };

    // A turn's commands cross together, so that a broadcast wakes the socket thread once.
    void command(Command command) {
        if (commands_.empty()) {
            QMetaObject::invokeMethod(&owner_, [this] { flush(); }, Qt::QueuedConnection);
        }
        commands_.push_back(std::move(command));
    }

    void flush() {
        asio::post(io_, [this, commands = std::exchange(commands_, {})]() mutable {
            for (Command& command : commands) {
                const auto found = site_.sockets.find(command.socket);
                if (found != site_.sockets.end() && command.message) {
                    found->second->send(std::move(*command.message));
                } else if (found != site_.sockets.end()) {
                    found->second->close();
                }
            }
        });
    }

    void accept() {
        acceptor_.async_accept(io_.get_executor(), [this](beast::error_code error, Socket socket) {
            if (error) { // Most likely out of files. Trying again at once would spin.
                retry_.expires_after(Millis(50));
                retry_.async_wait([this](beast::error_code) { accept(); });
                return;
            }
            const std::string address = socket.remote_endpoint(error).address().to_string();
            if (auto admission = error ? nullptr : Admission::ask(site_, address)) {
                socket.set_option(asio::ip::tcp::no_delay(true), error);
                std::make_shared<HttpSession>(site_, std::move(admission), std::move(socket))->read();
            }
            accept();
        });
    }

    // On the socket thread.
    void report(Event event) {
        const std::scoped_lock lock(mutex_);
        events_.push_back(std::move(event));
        if (!std::exchange(deliveryDue_, true)) {
            QMetaObject::invokeMethod(&owner_, [this] { deliver(); }, Qt::QueuedConnection);
        }
    }

    std::optional<Event> takeEvent() {
        const std::scoped_lock lock(mutex_);
        if (events_.empty()) {
            deliveryDue_ = false;
            return std::nullopt;
        }
        Event event = std::move(events_.front());
        events_.pop_front();
        return event;
    }

    void deliver() {
        QElapsedTimer held;
        held.start();
        while (const std::optional<Event> event = takeEvent()) {
            tell(*event);
            if (held.hasExpired(longestDelivery.count())) {
                nextDelivery_.start(0);
                return;
            }
        }
    }

    void tell(const Event& event) {
        const auto link = links_.find(event.socket);
        if (event.kind == Event::Kind::PageFetched) {
            handlers_.pageFetched();
        } else if (event.kind == Event::Kind::Opened) {
            handlers_.accept(std::make_unique<WebSocketLink>(*this, event.socket, event.backlog),
                             event.bytes.toStdString());
        } else if (link != links_.end() && event.kind == Event::Kind::Received) {
            emit link->second->received({{event.bytes}, std::nullopt});
        } else if (link != links_.end()) {
            emit link->second->closed(net::Problem::Dropped);
        }
    }

    // The owner's thread.
    Handlers handlers_;
    std::unordered_map<SocketId, WebSocketLink*> links_;
    QObject owner_;
    QTimer nextDelivery_;
    std::vector<Command> commands_;
    quint16 port_ = 0;

    std::mutex mutex_;
    std::deque<Event> events_;
    bool deliveryDue_ = false;

    // The socket thread. Destroying `io_` destroys the sessions, which need the site.
    Site site_;
    asio::io_context io_{1};
    asio::basic_socket_acceptor<asio::ip::tcp, Executor> acceptor_{io_};
    asio::steady_timer retry_{io_};
    std::thread thread_;
};

tl::expected<std::unique_ptr<HttpServer>, QString> HttpServer::listen(const QString& address, quint16 port,
                                                                      Handlers handlers, const Limits& limits) {
    auto bridge = std::make_unique<Bridge>(std::move(handlers), limits);
    if (const auto error = bridge->listen(address, port)) {
        return tl::make_unexpected(*error);
    }
    return std::unique_ptr<HttpServer>(new HttpServer(std::move(bridge)));
}

HttpServer::HttpServer(std::unique_ptr<Bridge> bridge) : bridge_(std::move(bridge)) {}

HttpServer::~HttpServer() = default;

quint16 HttpServer::port() const {
    return bridge_->port();
}

void HttpServer::publish(const std::string& path, const Resource& resource) {
    bridge_->publish(path, resource);
}

} // namespace triada::web
