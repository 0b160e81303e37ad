#pragma once

#include "core/room/rate_limit.h"
#include "services/net/wire/codec.h"
#include "services/net/wire/frames.h"

#include <optional>
#include <vector>

namespace triada::net {

// Above the largest message that each side can make, with every text at its limit and every character escaped.
constexpr qsizetype largestGuestFrame = 32 * 1024;
constexpr qsizetype largestHostFrame = 1024 * 1024;
// Bytes that a peer has yet to take. The largest picture, as text, is a third of this.
constexpr qint64 largestBacklog = 4 * 1024 * 1024;

// Turns one peer's bytes into messages, within the limits that a peer must keep.
template <class Message, auto Decode, qsizetype LargestFrame>
class Inbox {
public:
    struct Delivery {
        std::vector<Message> messages;
        std::optional<message::Reason> offence; // After the messages. The peer must then be dropped.

        [[nodiscard]] bool empty() const { return messages.empty() && !offence; }
    };

    [[nodiscard]] Delivery receive(const QByteArray& bytes, qint64 backlog, Millis now) {
        Delivery delivery;
        frames_.append(bytes);
        while (const auto payload = frames_.next()) {
            const bool flooding = !rate_.allows(now) || backlog > largestBacklog;
            auto decoded = flooding ? tl::unexpected(message::Reason::Flooding) : Decode(*payload);
            if (!decoded) {
                delivery.offence = decoded.error();
                return delivery;
            }
            delivery.messages.push_back(std::move(*decoded));
        }
        if (frames_.overflowed()) {
            delivery.offence = message::Reason::TooLarge;
        }
        return delivery;
    }

private:
    FrameReader frames_{LargestFrame};
    room::RateLimit rate_{400, Millis(10)}; // The largest picture takes 64 messages, once in two seconds.
};

using HostInbox = Inbox<message::FromGuest, decodeFromGuest, largestGuestFrame>;
using GuestInbox = Inbox<message::FromHost, decodeFromHost, largestHostFrame>;

} // namespace triada::net
