#include "tests/services/net/support/simulated_network.h"

#include "tests/services/net/support/delay_line.h"

#include <array>

namespace triada::testing {
namespace {

constexpr int hostSide = 0;
constexpr int guestSide = 1;

} // namespace

struct SimulatedNetwork::Cable {
    explicit Cable(Clock& clock) : towards{DelayLine(clock), DelayLine(clock)} {}

    std::array<DelayLine, 2> towards;
    std::array<net::FramedLink*, 2> plugs{};
    std::array<bool, 2> deaf{};
};

class SimulatedNetwork::Plug final : public net::FramedLink {
public:
    Plug(SimulatedNetwork& network, Cable& cable, int side)
        : FramedLink(side == hostSide ? net::largestGuestFrame : net::largestHostFrame),
          network_(network),
          cable_(cable),
          side_(side) {
        cable_.plugs[side_] = this;
    }

    ~Plug() override {
        cable_.plugs[side_] = nullptr;
        if (!cable_.deaf[1 - side_]) {
            network_.tellClosed(cable_, 1 - side_);
        }
    }

    void write(const QByteArray& bytes) override { network_.carry(cable_, 1 - side_, bytes); }
    [[nodiscard]] qint64 backlog() const override { return 0; }

private:
    SimulatedNetwork& network_;
    Cable& cable_;
    int side_;
};

class SimulatedNetwork::Socket final : public net::Listener {
public:
    explicit Socket(Accept& accept) : accept_(accept) {}
    ~Socket() override { accept_ = nullptr; }

    [[nodiscard]] quint16 port() const override { return 1; }
    void onAccept(Accept accept) override { accept_ = std::move(accept); }
    void advertise(std::optional<net::Turnout>) override {}

private:
    Accept& accept_;
};

SimulatedNetwork::SimulatedNetwork(Clock& clock, Conditions conditions, Seed seed)
    : clock_(clock), conditions_(conditions), random_(seed) {}

SimulatedNetwork::~SimulatedNetwork() = default;

std::unique_ptr<net::Listener> SimulatedNetwork::listen() {
    return std::make_unique<Socket>(accept_);
}

net::Dialer SimulatedNetwork::dialer() {
    return [this] {
        Cable& cable = *cables_.emplace_back(std::make_unique<Cable>(clock_));
        if (clock_.now() < downUntil_) {
            cable.deaf = {true, true};
        }
        cable.towards[hostSide].add(conditions_.delay, [this, &cable] {
            if (accept_ && !cable.deaf[hostSide]) {
                accept_(std::make_unique<Plug>(*this, cable, hostSide), "guest");
            } else if (random_.chance(50)) {
                tellClosed(cable, guestSide);
            }
        });
        return std::make_unique<Plug>(*this, cable, guestSide);
    };
}

void SimulatedNetwork::carry(Cable& cable, int side, const QByteArray& bytes) {
    const Millis delay = conditions_.delay + Millis(random_.between(0, static_cast<int>(conditions_.jitter.count())));
    cable.towards[side].add(
        delay, [this, &cable, side, bytes] { deliver(cable, side, bytes); },
        Millis(bytes.size() / conditions_.bytesPerMilli));
}

void SimulatedNetwork::deliver(Cable& cable, int side, const QByteArray& bytes) {
    const auto planned = std::ranges::find(planned_, ++steps_, &PlannedCut::step);
    const auto size = static_cast<int>(bytes.size());
    const int arriving = planned != planned_.end() && random_.chance(50) ? random_.below(size) : size;
    for (int offset = 0; offset < arriving && cable.plugs[side] != nullptr && !cable.deaf[side];) {
        const int piece = std::min(random_.between(1, conditions_.largestPiece), arriving - offset);
        cable.plugs[side]->read(bytes.sliced(offset, piece));
        offset += piece;
    }
    if (planned != planned_.end()) {
        cable.deaf[side] = cable.deaf[side] || arriving < size; // TCP leaves no hole in a stream.
        cut(planned->kind, planned->outage);
    }
}

void SimulatedNetwork::tellClosed(Cable& cable, int side) {
    cable.towards[side].add(conditions_.delay, [&cable, side] {
        if (cable.plugs[side] != nullptr) {
            emit cable.plugs[side]->closed(net::Problem::Dropped);
        }
    });
}

void SimulatedNetwork::cut(Break kind, Millis outage) {
    ++cuts_;
    downUntil_ = clock_.now() + outage;
    for (const auto& cable : cables_) {
        cable->deaf[hostSide] = cable->deaf[hostSide] || kind != Break::GuestDeaf;
        cable->deaf[guestSide] = cable->deaf[guestSide] || kind != Break::HostDeaf;
        if (kind == Break::BothTold || kind == Break::OnlyHostTold) {
            tellClosed(*cable, hostSide);
        }
        if (kind == Break::BothTold || kind == Break::OnlyGuestTold) {
            tellClosed(*cable, guestSide);
        }
    }
}

void SimulatedNetwork::cutAtStep(int step, Break kind, Millis outage) {
    planned_.push_back({step, kind, outage});
}

} // namespace triada::testing
