#pragma once

#include <QByteArray>

#include <optional>

namespace triada::net {

// A payload behind its length, which takes four bytes, the most significant first.
[[nodiscard]] QByteArray framed(const QByteArray& payload);

// Cuts a stream into payloads, however its bytes arrive.
class FrameReader {
public:
    explicit FrameReader(qsizetype largestPayload) : largestPayload_(largestPayload) {}

    void append(const QByteArray& bytes);
    [[nodiscard]] std::optional<QByteArray> next();
    // The next frame claims too much. It is known from the length alone, and nothing after it can be read.
    [[nodiscard]] bool overflowed() const { return claimedLength().value_or(0) > largestPayload_; }

private:
    [[nodiscard]] std::optional<qint64> claimedLength() const;

    qsizetype largestPayload_;
    QByteArray buffer_;
    qsizetype taken_ = 0;
};

} // namespace triada::net
