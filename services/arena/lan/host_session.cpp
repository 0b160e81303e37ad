#include "services/arena/lan/host_session.h"

#include "core/arena/bots/bot.h"

#include <utility>

namespace triada::arena::lan {

HostSession::HostSession(Clock& clock, Host host, std::unique_ptr<net::Listener> listener)
    : host_(std::move(host)), driver_(clock, host_, std::move(listener), [this] { settled(); }) {
    driver_.settle();
}

void HostSession::request(const Request& request) {
    host_.request(request, driver_.now());
    driver_.settle();
}

void HostSession::settled() {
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

void HostSession::think(const BotTurn& due) {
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

} // namespace triada::arena::lan
