#include "services/web/class_server.h"

#include "services/net/sockets/endpoint.h"
#include "services/net/sockets/local_addresses.h"

#include <QDir>
#include <QFile>
#include <QHash>

namespace triada::web {
namespace {

bool isEveryAddress(const QHostAddress& address) {
    return address == QHostAddress::Any || address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
}

// The files of ui/web, which are built into the program.
void publishPage(HttpServer& http) {
    const QHash<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                           {"css", "text/css; charset=utf-8"},
                                           {"js", "text/javascript; charset=utf-8"},
                                           {"svg", "image/svg+xml"}};
    for (const QFileInfo& entry : QDir(":/web").entryInfoList(QDir::Files)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) {
            const QString path = entry.fileName() == u"index.html" ? QString("/") : '/' + entry.fileName();
            http.publish(path.toStdString(),
                         {.type = types[entry.suffix()], .bytes = file.readAll(), .compress = true});
        }
    }
}

} // namespace

tl::expected<std::unique_ptr<ClassServer>, QString> ClassServer::open(classroom::Classroom& classroom, Clock& clock,
                                                                      const Listening& listening) {
    const QHostAddress address =
        listening.address == QHostAddress::Any ? QHostAddress(QHostAddress::AnyIPv4) : listening.address;
    std::unique_ptr<ClassServer> server(new ClassServer(address));
    const auto noteVisit = [server = server.get()] {
        if (!std::exchange(server->visited_, true)) {
            emit server->changed();
        }
    };
    const auto accept = [server = server.get(), noteVisit](std::unique_ptr<net::Link> link, const std::string& origin) {
        server->host_->accept(std::move(link), origin);
        noteVisit(); // A page that comes back to a resumed class is not fetched again.
    };
    const auto listenOn = [&](quint16 port) {
        return HttpServer::listen(address.toString(), port, {accept, noteVisit}, listening.limits);
    };

    const quint16 formerPort = classroom.details().port;
    auto http = listenOn(listening.port.value_or(formerPort != 0 ? formerPort : usualClassPort));
    if (!http && !listening.port) {
        http = listenOn(0);
    }
    if (!http) {
        return tl::unexpected(http.error());
    }
    server->http_ = std::move(*http);
    publishPage(*server->http_);
    server->host_ = std::make_unique<ClassHost>(
        classroom, clock, std::bind_front(&HttpServer::publish, server->http_.get()), listening.limits);
    connect(server->host_.get(), &ClassHost::changed, server.get(), &ClassServer::changed);
    classroom.setServedAt(isEveryAddress(address) ? QString() : address.toString(), server->port());
    return server;
}

std::vector<ClassAddress> ClassServer::addresses() const {
    std::vector<net::AdapterAddress> reachable = net::adapterAddresses();
    std::erase_if(reachable, [this](const net::AdapterAddress& entry) {
        return isEveryAddress(address_) ? entry.address.protocol() != address_.protocol() : entry.address != address_;
    });
    std::vector<net::LocalAddress> ranked = net::rankAddresses(reachable, port());
    if (ranked.empty()) {
        const QHostAddress only = isEveryAddress(address_) ? QHostAddress(QHostAddress::LocalHost) : address_;
        ranked.push_back({only.toString(), net::Endpoint{only.toString(), port()}.toString()});
    }
    std::vector<ClassAddress> addresses;
    for (const net::LocalAddress& local : ranked) {
        addresses.push_back({"http://" + local.withPort + '/', local.withPort, local.useful});
    }
    return addresses;
}

} // namespace triada::web
