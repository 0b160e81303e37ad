#include "services/net/wire/frames.h"

#include <QtEndian>

#include <utility>

namespace triada::net {
namespace {

constexpr qsizetype lengthBytes = 4;

} // namespace

QByteArray framed(const QByteArray& payload) {
    QByteArray frame(lengthBytes, '\0');
    qToBigEndian(static_cast<quint32>(payload.size()), frame.data());
    return frame + payload;
}

void FrameReader::append(const QByteArray& bytes) {
    if (taken_ > 0) {
        buffer_ = buffer_.sliced(std::exchange(taken_, 0));
    }
    if (!overflowed()) {
        buffer_ += bytes;
    }
}

std::optional<QByteArray> FrameReader::next() {
    const auto length = claimedLength();
    if (!length || overflowed() || buffer_.size() - taken_ - lengthBytes < *length) {
        return std::nullopt;
    }
    QByteArray payload = buffer_.sliced(taken_ + lengthBytes, static_cast<qsizetype>(*length));
    taken_ += lengthBytes + payload.size();
    return payload;
}

std::optional<qint64> FrameReader::claimedLength() const {
    if (buffer_.size() - taken_ < lengthBytes) {
        return std::nullopt;
    }
    return qFromBigEndian<quint32>(buffer_.constData() + taken_);
}

} // namespace triada::net
