#include "services/net/links/framed_link.h"

#include <QtEndian>

namespace triada::net {
namespace {

constexpr qsizetype lengthBytes = 4;

} // namespace

QByteArray framed(const QByteArray& message) {
    QByteArray frame(lengthBytes, '\0');
    qToBigEndian(static_cast<quint32>(message.size()), frame.data());
    return frame + message;
}

Delivery FrameReader::read(const QByteArray& bytes) {
    unread_ += bytes;
    Delivery delivery;
    qsizetype taken = 0;
    while (unread_.size() - taken >= lengthBytes) {
        const qint64 length = qFromBigEndian<quint32>(unread_.constData() + taken);
        if (length > largestMessage_) {
            delivery.offence = room::Reason::TooLarge;
        }
        if (delivery.offence || unread_.size() - taken - lengthBytes < length) {
            break;
        }
        delivery.messages << unread_.sliced(taken + lengthBytes, static_cast<qsizetype>(length));
        taken += lengthBytes + delivery.messages.last().size();
    }
    if (taken > 0) {
        unread_ = unread_.sliced(taken);
    }
    return delivery;
}

void FramedLink::read(const QByteArray& bytes) {
    const Delivery delivery = frames_.read(bytes);
    if (!delivery.messages.isEmpty() || delivery.offence) {
        emit received(delivery);
    }
}

} // namespace triada::net
