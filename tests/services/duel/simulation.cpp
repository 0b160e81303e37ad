#include "tests/services/duel/simulation.h"

#include "core/trivia/match/host.h"
#include "services/duel/session.h"
#include "tests/core/trivia/match/rich_samples.h"
#include "tests/services/duel/referee.h"
#include "tests/support/fake_clock.h"

namespace triada::testing {
namespace {

// Answers at random moments, leaves after some questions, and plays so many matches.
class RandomPlayer : public QObject {
public:
    struct Table {
        FakeClock& clock;
        SimulatedNetwork& network;
        Referee& referee;
        int matches;
    };

    RandomPlayer(Side side, trivia::Session& session, Table table, Seed seed)
        : side_(side),
          session_(session),
          table_(table),
          random_(seed),
          leavesAfter_(random_.between(3, 8)),
          hand_(table.clock.makeAlarm([this] { act(); })) {
        connect(&session, &trivia::Session::changed, this, &RandomPlayer::look);
    }

    [[nodiscard]] bool done() const {
        const trivia::MatchView view = session_.view();
        return view.match == table_.matches && view.rematch == trivia::Rematch::Available;
    }

private:
    void look() {
        const trivia::MatchView view = session_.view();
        table_.referee.sawView(side_, view, table_.network.cuts());
        if (view.phase == trivia::Phase::Open && view.question->round != round_) {
            round_ = view.question->round;
            shownAt_ = table_.clock.now();
            // Mostly close races, and now and then up to the end of the time or past it.
            const int reaction = random_.chance(70) ? random_.between(400, 600) : random_.between(4'700, 5'400);
            hand_->startAt(shownAt_ + Millis(reaction));
        } else if (view.ending) {
            hand_->startAt(table_.clock.now() + Millis(random_.below(1'000)));
        }
    }

    void act() {
        const trivia::MatchView view = session_.view();
        if (view.ending) {
            if (view.match < table_.matches) {
                session_.askRematch();
            }
        } else if (view.asked > leavesAfter_) {
            session_.leave();
        } else if (view.phase == trivia::Phase::Open && view.timeLeft > Millis(0)) {
            const bool right = random_.chance(70);
            table_.referee.sawAnswer(side_, round_, right, table_.clock.now() - shownAt_);
            const trivia::Receipt receipt = session_.answer(round_, richReplyTo(*view.question, right));
            table_.referee.require(receipt == trivia::Receipt::Taken, "an answer in time was refused");
        }
    }

    Side side_;
    trivia::Session& session_;
    Table table_;
    Random random_;
    int leavesAfter_;
    std::unique_ptr<Alarm> hand_;
    trivia::RoundId round_ = 0;
    Millis shownAt_{};
};

void planCuts(SimulatedNetwork& network, Random& random) {
    for (int cuts = random.between(0, 4); cuts > 0; --cuts) {
        const Millis outage(random.chance(50) ? 0 : random.below(10'000));
        network.cutAtStep(random.between(1, 150), static_cast<Break>(random.below(breakKinds)), outage);
    }
}

} // namespace

SimulatedMatch simulateMatch(Seed seed, std::optional<std::pair<int, Break>> onlyCut) {
    Random random(seed);
    FakeClock clock;
    const Conditions conditions{.delay = Millis(random.between(0, 150)),
                                .jitter = Millis(random.chance(50) ? 0 : random.between(1, 40)),
                                .largestPiece = seed % 2 == 0 ? 1 : random.between(2, 2'000)};
    SimulatedNetwork network(clock, conditions, random.next());
    if (onlyCut) {
        network.cutAtStep(onlyCut->first, onlyCut->second, Millis(0));
    } else {
        planCuts(network, random);
    }

    trivia::MatchSetup setup = sampleSetup(random.between(2, 9), random.next());
    setup.questions.front() = sampleQuestion(0, samplePicture(random.chance(5) ? 40'000 : 300));
    const bool richGuest = random.chance(75);
    for (int rich = random.between(0, richSampleKinds); rich > 0; --rich) {
        setup.questions.push_back(richQuestion(100 + 10 * rich + random.below(richSampleKinds)));
    }
    room::Hello hello{"Beto", "", "the guest's own token"};
    hello.features.assign(richGuest ? 1 : 0, trivia::richQuestions);
    Referee referee(2 * conditions.jitter);
    const RandomPlayer::Table table{clock, network, referee, random.chance(20) ? 2 : 1};

    const auto host = trivia::makeHostSession(clock, setup, {.nonces = random.next()}, network.listen());
    const RandomPlayer hostPlayer(Side::Host, *host, table, random.next());
    std::unique_ptr<trivia::Session> guest;
    std::optional<RandomPlayer> guestPlayer;
    // A screen may lag behind a cut that nobody has noticed yet, so the end must outlast the heartbeats.
    for (Millis lastBusy{}; clock.now() - lastBusy < 2 * trivia::silenceLimit;) {
        // A guest who never got in is told so, and its player tries again.
        if (!guest || guest->failure()) {
            guestPlayer.reset();
            guest = trivia::makeGuestSession(clock, hello, net::Route{network.dialer(), "host"});
            guestPlayer.emplace(Side::Guest, *guest, table, random.next());
        }
        clock.advance(Millis(1'000));
        const auto shown = guest->view().question;
        referee.require(richGuest || !shown || !shown->text.starts_with("Rich"), "an old guest got a rich question");
        if (!hostPlayer.done() || !guestPlayer->done()) {
            lastBusy = clock.now();
        }
        if (clock.now() > std::chrono::minutes(10)) {
            return {"the match stalled"};
        }
    }
    referee.sawFinalViews(host->view(), guest->view());
    return {referee.firstComplaint(), referee.judged(), network.steps(), network.cuts()};
}

} // namespace triada::testing
