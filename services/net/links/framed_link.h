#pragma once

#include "services/net/links/link.h"

namespace triada::net {

// Above the largest message that each side can make, with every text at its limit and every character escaped.
constexpr qsizetype largestGuestFrame = 256 * 1024;
constexpr qsizetype largestHostFrame = 4 * 1024 * 1024;

// A message behind its length, which takes four bytes, the most significant first.
[[nodiscard]] QByteArray framed(const QByteArray& message);

// Cuts a stream into messages, however its bytes arrive. One that claims too much is refused on its length alone.
class FrameReader {
public:
    explicit FrameReader(qsizetype largestMessage) : largestMessage_(largestMessage) {}

    [[nodiscard]] Delivery read(const QByteArray& bytes);

private:
    qsizetype largestMessage_;
    QByteArray unread_;
};

// A link over a stream of bytes.
class FramedLink : public Link {
public:
    explicit FramedLink(qsizetype largestIncoming) : frames_(largestIncoming) {}

    void send(const QByteArray& message) final { write(framed(message)); }
    virtual void write(const QByteArray& bytes) = 0;
    // For bytes from the peer. The link may be gone when this returns.
    void read(const QByteArray& bytes);

private:
    FrameReader frames_;
};

} // namespace triada::net
