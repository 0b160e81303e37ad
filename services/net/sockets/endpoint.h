#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace triada::net {

// Used when a host or a typed address names none.
inline constexpr quint16 usualPort = 27183;

struct Endpoint {
    QString host; // A name, or an address without brackets.
    quint16 port = 0;

    // As parseEndpoint reads it.
    [[nodiscard]] QString toString() const;
    bool operator==(const Endpoint&) const = default;
};

// An address as people type or paste it. The error is a translated sentence.
[[nodiscard]] tl::expected<Endpoint, QString> parseEndpoint(const QString& typed);

} // namespace triada::net
