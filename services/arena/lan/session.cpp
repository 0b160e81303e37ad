#include "services/arena/lan/session.h"

#include "core/arena/bots/bot.h"
#include "services/arena/lan/codec.h"
#include "services/common/background_job.h"
#include "services/net/sessions/guest_driver.h"
#include "services/net/sessions/host_driver.h"

namespace triada::arena::lan {
namespace {

// Besides driving the host, it thinks for the bots.
class HostSession final : public Session {
public:
    HostSession(Clock& clock, Host host, std::unique_ptr<net::Listener> listener)
        : host_(std::move(host)), driver_(clock, host_, std::move(listener), [this] { settled(); }) {
        driver_.settle();
    }

    [[nodiscard]] View view() const override { return host_.view(driver_.now()); }
    [[nodiscard]] const std::optional<Record>& record() const override { return host_.table().record(); }
    [[nodiscard]] std::optional<quint16> port() const override { return driver_.port(); }

    void request(const Request& request) override {
        host_.request(request, driver_.now());
        driver_.settle();
    }

private:
    void settled() {
        const Table& table = host_.table();
        driver_.advertise(net::Turnout{static_cast<int>(table.seating().places().size()), table.record().has_value()});
        if (const auto due = table.dueBotTurn(); std::exchange(thinkingOf_, due) != due) {
            thought_.cancel();
            if (due) {
                think(*due);
            }
        }
        publish();
    }

    void think(const BotTurn& due) {
        const auto choose = [match = record()->match(), due, seed = record()->turnSeed()](const CancelToken& cancel) {
            return chooseTurn(match, due.level, seed, cancel);
        };
        const auto play = [this, due](const Turn& turn) {
            host_.playBot(due, turn, driver_.now());
            driver_.settle();
        };
        // These two do not look ahead, and choose in less time than a thread takes to start.
        if (due.level == BotLevel::Easy || due.level == BotLevel::Greedy) {
            play(choose({}));
        } else {
            thought_.start([choose](const BackgroundJob::Worker& worker) { return choose(worker.token()); }, play);
        }
    }

    Host host_;
    net::HostDriver<Protocol> driver_;
    std::optional<BotTurn> thinkingOf_;
    BackgroundJob thought_;
};

class GuestSession final : public Session {
public:
    // It publishes after each message, because a match's last turn can arrive together with the lobby that takes its
    // record away.
    GuestSession(Clock& clock, room::Hello hello, net::Route route)
        : guest_(std::move(hello), clock.now()),
          driver_(clock, guest_, std::move(route), [this] { publish(); }, [this] { publish(); }) {
        driver_.settle();
    }

    [[nodiscard]] View view() const override { return guest_.view(driver_.now()); }
    [[nodiscard]] const std::optional<Record>& record() const override { return guest_.record(); }
    [[nodiscard]] bool admitted() const override { return view().contact != Contact::Joining; }
    [[nodiscard]] std::optional<net::Failure> failure() const override { return driver_.failure(); }

    void request(const Request& request) override {
        guest_.request(request, driver_.now());
        driver_.settle();
    }

private:
    Guest guest_;
    net::GuestDriver<Protocol> driver_;
};

} // namespace

void Session::publish() {
    View current = view();
    current.timeLeft.reset();
    publishIfChanged(published_, {std::move(current), turnCount()});
}

std::unique_ptr<Session> makeHostSession(Clock& clock, Host host, std::unique_ptr<net::Listener> listener) {
    return std::make_unique<HostSession>(clock, std::move(host), std::move(listener));
}

std::unique_ptr<Session> makeGuestSession(Clock& clock, room::Hello hello, net::Route route) {
    return std::make_unique<GuestSession>(clock, std::move(hello), std::move(route));
}

} // namespace triada::arena::lan
