#pragma once

#include "services/common/background_job.h"
#include "tests/services/net/support/loopback.h"
#include "tests/ui/arena/arena_stage.h"
#include "ui/arena/lan/lobby_page.h"

#include <QComboBox>

namespace triada::arena::examples {

// What the computers of one test share: a clock that stands still, and real sockets on loopback.
struct LocalNetwork {
    // Bots think on other threads, and time stands still while they do.
    [[nodiscard]] bool waitUntil(const std::function<bool()>& condition, Millis patience = Millis(10'000)) {
        return testing::passTimeUntil(
            clock,
            [&condition] {
                std::ignore = BackgroundJob::waitForAll(Millis(60'000));
                testing::drainSockets();
                return condition();
            },
            patience);
    }

    testing::FakeClock clock;
    net::Network network = net::Network::loopback();
};

// One running copy on that network, at the arena's set-up.
class Computer : public ArenaStage {
public:
    Computer(LocalNetwork& lan, const QString& nickname)
        : lanContext{window, preferences, store, sounds, lan.clock, seeds, {}, &lan.network}, lan_(lan) {
        preferences.setNickname(nickname);
        gameEntry().open(lanContext);
    }
    ~Computer() { window.clear(); }
    Q_DISABLE_COPY_MOVE(Computer)

    // Returns the address that the lobby shows.
    QString host(const QString& code = {}) {
        click("host");
        type("joinCode", code);
        type("port", "0");
        click("openGame");
        return label("bestAddress");
    }

    [[nodiscard]] bool join(const QString& address) {
        click("join");
        type("address", address);
        click("connect");
        return lan_.waitUntil([this] { return isInLobby() || isInMatch(); });
    }

    // Clicks, and lets the others hear of it. A host spaces its updates out, so that takes a moment.
    void act(const QString& name) {
        click(name);
        testing::passTime(lan_.clock, Millis(100));
    }

    void resign() {
        click("resign");
        act("confirmResign");
    }

    [[nodiscard]] bool isInLobby() { return qobject_cast<LobbyPage*>(window.currentPage()) != nullptr; }
    [[nodiscard]] bool isInMatch() { return qobject_cast<PlayPage*>(window.currentPage()) != nullptr; }
    [[nodiscard]] bool isToPlay() { return find("endTurn") != nullptr && find("endTurn")->isEnabled(); }
    [[nodiscard]] QString seat(int index) { return find(QString("seat%1").arg(index))->accessibleName(); }
    [[nodiscard]] bool shows(const QString& text) { return screenText().contains(text); }

    Context lanContext;

private:
    LocalNetwork& lan_;
};

} // namespace triada::arena::examples
