#include "tests/services/arena/lan/simulation.h"

#include "core/arena/bots/bot.h"
#include "core/arena/lan/host.h"
#include "tests/services/net/support/simulated_network.h"
#include "tests/support/fake_clock.h"

#include <algorithm>
#include <deque>

namespace triada::arena::lan {
namespace {

using testing::Break;
using testing::SimulatedNetwork;

constexpr Millis tick{250};

// Each guest has a network of its own, so that it is delayed and cut on its own.
class Hub final : public net::Listener {
public:
    explicit Hub(std::deque<SimulatedNetwork>& networks) {
        for (SimulatedNetwork& network : networks) {
            sockets_.push_back(network.listen());
        }
    }

    [[nodiscard]] quint16 port() const override { return 1; }
    void advertise(std::optional<net::Turnout>) override {}
    void onAccept(Accept accept) override {
        for (const auto& socket : sockets_) {
            socket->onAccept(accept);
        }
    }

private:
    std::vector<std::unique_ptr<net::Listener>> sockets_;
};

// The people at one computer. They pick and play a moment after they may, and now and then resign, in turn or not.
class People : public QObject {
public:
    People(Session& session, Clock& clock, Referee& referee, Seed seed)
        : session_(session),
          clock_(clock),
          referee_(referee),
          random_(seed),
          hand_(clock.makeAlarm([this] { act(); })) {
        connect(&session, &Session::changed, this, &People::look);
        look();
    }

private:
    void look() {
        const View view = session_.view();
        const bool resigns = view.started && random_.below(300) == 0;
        resigning_ = resigning_ || resigns;
        if (!waiting_ && (resigns || view.yourTurn || !view.started)) {
            waiting_ = true;
            const bool dawdles = view.timeLeft && random_.chance(2);
            hand_->startAt(clock_.now() + Millis(dawdles ? random_.between(4'500, 6'000) : random_.below(300)));
        }
    }

    void act() {
        waiting_ = false;
        const View view = session_.view();
        for (const Seat& seat : view.seats) {
            if (seat.yours && !seat.picked) {
                session_.request(Pick{seat.id, random_.pick(heroClasses), random_.chance(50)});
            } else if (seat.yours && !seat.bot && std::exchange(resigning_, false)) {
                referee_.sawGivingUp(seat.id);
                session_.resign(seat.id);
            }
        }
        if (session_.view().yourTurn) {
            const Record& record = *session_.record();
            const BotLevel skill = random_.chance(80) ? BotLevel::Greedy : BotLevel::Easy;
            const Play play{view.match, record.turnCount(), chooseTurn(record.match(), skill, random_.next())};
            referee_.sawPlay(play);
            session_.request(play);
        }
    }

    Session& session_;
    Clock& clock_;
    Referee& referee_;
    Random random_;
    std::unique_ptr<Alarm> hand_;
    bool waiting_ = false;
    bool resigning_ = false;
};

// A guest's program, which is started, may leave or crash, and is started again after a crash or a failure.
class GuestComputer {
public:
    GuestComputer(char letter, SimulatedNetwork& network, Clock& clock, Referee& referee, Seed seed)
        : name_(1, letter), network_(network), clock_(clock), referee_(referee), random_(seed) {
        startsAt_ = Millis(random_.chance(10) ? random_.below(20'000) : 0);
    }

    void live() {
        if (session_ && (session_->failure() || session_->view().contact == Contact::Lost)) {
            stop(clock_.now());
        } else if (session_ && session_->record() && !session_->record()->match().over()) {
            meetMishap();
        }
        if (isDue(startsAt_, clock_.now())) {
            start();
        }
    }

    // Whether it has left for good, or shows the end of the host's match.
    [[nodiscard]] bool atRest(int match) const {
        if (!session_) {
            return !startsAt_;
        }
        const View view = session_->view();
        return view.contact == Contact::Connected && view.match == match && session_->record() &&
               session_->record()->match().over();
    }

    [[nodiscard]] const Session* session() const { return session_.get(); }

private:
    void start() {
        startsAt_.reset();
        std::string token = std::string(lastingKeyLength, name_.front()) + std::to_string(random_.next());
        token.resize(2 * lastingKeyLength, '-');
        session_ = makeGuestSession(clock_, room::Hello{name_, "", token}, net::Route{network_.dialer(), "host"});
        QObject::connect(session_.get(), &Session::changed, [this] { referee_.checkGuest(*session_, name_); });
        people_.emplace(*session_, clock_, referee_, random_.next());
    }

    void stop(Deadline startsAgainAt) {
        people_.reset();
        session_.reset();
        startsAt_ = startsAgainAt;
    }

    void meetMishap() {
        const int luck = random_.below(2'000);
        if (luck == 0) {
            for (const Seat& seat : session_->view().seats) {
                if (seat.yours) {
                    referee_.sawGivingUp(seat.id);
                }
            }
            stop(std::nullopt);
        } else if (luck == 1) {
            ++referee_.findings().crashes;
            network_.cut(random_.chance(50) ? Break::OnlyHostTold : Break::NeitherTold, {});
            stop(clock_.now() + Millis(random_.between(5'000, 9'000)));
        }
    }

    std::string name_;
    SimulatedNetwork& network_;
    Clock& clock_;
    Referee& referee_;
    Random random_;
    Deadline startsAt_;
    std::unique_ptr<Session> session_;
    std::optional<People> people_;
};

void addNetwork(std::deque<SimulatedNetwork>& networks, Clock& clock, Random& random) {
    const testing::Conditions conditions{.delay = Millis(random.between(0, 150)),
                                         .jitter = Millis(random.chance(50) ? 0 : random.between(1, 40)),
                                         .largestPiece = random.chance(5) ? 1 : random.between(2, 2'000)};
    SimulatedNetwork& network = networks.emplace_back(clock, conditions, random.next());
    for (int cuts = random.between(0, 3); cuts > 0; --cuts) {
        const Millis outage(random.chance(50) ? 0 : random.below(10'000));
        const auto kind = static_cast<Break>(random.below(testing::breakKinds));
        network.cutAtStep(random.between(1, 200), kind, outage);
    }
}

Options anyOptions(Random& random) {
    const RuleSet ruleSet = random.chance(80) ? RuleSet::Quick : random.pick(ruleSets);
    return {ruleSet, random.chance(50) ? std::optional(shortestTurnClock) : std::nullopt};
}

// From the lobby until every guest who remains has the end.
void playMatch(Session& host, std::deque<GuestComputer>& guests, testing::FakeClock& clock, Referee& referee) {
    const Millis opened = clock.now();
    const auto atRest = [match = host.view().match](const GuestComputer& guest) { return guest.atRest(match); };
    while (!host.record() || !host.record()->match().over() || !std::ranges::all_of(guests, atRest)) {
        for (GuestComputer& guest : guests) {
            guest.live();
        }
        clock.advance(tick);
        if (!host.record() && clock.now() - opened > Millis(2'000)) {
            host.request(std::ssize(host.view().seats) < minPlayers ? Request(AddSeat{"Bot", BotLevel::Greedy})
                                                                    : Start{});
        }
        if (clock.now() - opened > std::chrono::minutes(30)) {
            referee.require(false, "the match stalled");
            return;
        }
    }
    for (const GuestComputer& guest : guests) {
        if (guest.session() != nullptr) {
            referee.checkEnd(*guest.session());
        }
    }
    referee.closeMatch();
}

} // namespace

SimulatedArena simulateArena(Seed seed) {
    Random random(seed);
    testing::FakeClock clock;
    std::deque<SimulatedNetwork> networks;
    for (int guests = random.chance(80) ? random.between(1, 3) : random.between(4, maxPlayers); guests > 0; --guests) {
        addNetwork(networks, clock, random);
    }
    const TableSetup setup{"Ana", anyOptions(random), random.next()};
    const auto session = makeHostSession(clock, Host(setup, "", random.next()), std::make_unique<Hub>(networks));
    Session& host = *session;
    Referee referee(host);
    QObject::connect(&host, &Session::changed, [&referee] { referee.checkHost(); });
    const People hosts(host, clock, referee, random.next());
    for (int extra = random.between(0, 2); extra > 0; --extra) {
        host.request(AddSeat{"Extra", random.chance(70) ? std::optional(BotLevel::Greedy) : std::nullopt});
    }
    std::deque<GuestComputer> guests;
    for (char letter = 'b'; SimulatedNetwork & network : networks) {
        guests.emplace_back(letter++, network, clock, referee, random.next());
    }

    playMatch(host, guests, clock, referee);
    if (random.chance(10)) {
        host.request(Reopen{});
        playMatch(host, guests, clock, referee);
    }
    for (const SimulatedNetwork& network : networks) {
        referee.findings().cuts += network.cuts();
    }
    return referee.findings();
}

} // namespace triada::arena::lan
