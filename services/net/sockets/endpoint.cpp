#include "services/net/sockets/endpoint.h"

#include "services/net/wire/labels.h"

#include <QCoreApplication>
#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

#include <optional>

namespace triada::net {
namespace {

constexpr int longestTypedAddress = 300;

struct AddressParts {
    QString host;
    std::optional<QString> port;
};

// Without what comes along when an address is copied from a chat or typed on another keyboard.
QString withoutClutter(const QString& typed) {
    static const QRegularExpression scheme("^[a-zA-Z]+://");
    static const QRegularExpression ends(R"(^["'<«“ ]+|["'>»” /.,;]+$)");
    static const QRegularExpression spacedMark(R"( ?([.:%\[\]]) ?)");
    return tidyLabel(typed.normalized(QString::NormalizationForm_KC), longestTypedAddress)
        .remove(ends)
        .replace(spacedMark, "\\1")
        .remove(scheme);
}

AddressParts splitOffPort(const QString& text) {
    static const QRegularExpression forms(R"(^(?|\[(.*)\](?::?(.+))?|([^:]*):([^:]*)|(\S+) (\d+))$)");
    const QRegularExpressionMatch match = forms.match(text);
    if (!match.hasMatch()) {
        return {text, std::nullopt};
    }
    return {match.captured(1), match.captured(2).isEmpty() ? std::nullopt : std::optional(match.captured(2))};
}

// The system would read 010 as octal, and 192.168.1 as 192.168.0.1.
std::optional<QString> readIpv4(const QString& host) {
    QStringList numbers = host.split(u'.');
    for (QString& number : numbers) {
        if (number.isEmpty() || number.size() > 3 || number.toInt() > 255) {
            return std::nullopt;
        }
        number = QString::number(number.toInt());
    }
    return numbers.size() == 4 ? std::optional(numbers.join(u'.')) : std::nullopt;
}

std::optional<QString> readHost(const QString& host) {
    static const QRegularExpression numeric(R"(^[0-9.]*$)");
    static const QRegularExpression name(R"(^([a-z0-9_-]{1,63}\.)*(?!(\d+|0x[0-9a-f]*)$)[a-z0-9_-]{1,63}$)");
    if (host.contains(u':')) {
        return QHostAddress(host).isNull() ? std::nullopt : std::optional(host);
    }
    if (host.contains(numeric)) {
        return readIpv4(host);
    }
    return QString::fromLatin1(QUrl::toAce(host)).contains(name) ? std::optional(host) : std::nullopt;
}

} // namespace

QString Endpoint::toString() const {
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port);
}

tl::expected<Endpoint, QString> parseEndpoint(const QString& typed) {
    const AddressParts parts = splitOffPort(withoutClutter(typed));
    if (parts.host.isEmpty()) {
        return tl::unexpected(
            QCoreApplication::translate("Endpoint", "Type the address that shows on the host's screen."));
    }
    const auto host = readHost(parts.host);
    if (!host) {
        return tl::unexpected(QCoreApplication::translate("Endpoint",
                                                          "“%1” is not an address. It should look like 192.168.1.7, "
                                                          "192.168.1.7:27183, [fd00::7]:27183 or a computer's name.")
                                  .arg(parts.host));
    }
    const quint16 port = parts.port ? parts.port->toUShort() : usualPort;
    if (port == 0) {
        return tl::unexpected(
            QCoreApplication::translate("Endpoint", "“%1” is not a port. It should be a number from 1 to 65535.")
                .arg(*parts.port));
    }
    return Endpoint{*host, port};
}

} // namespace triada::net
