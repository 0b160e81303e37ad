#include "app/program/desktop.h"

#include "app/program/pixel_warm_up.h"
#include "ui/arena/entry.h"
#include "ui/launcher/launcher_page.h"
#include "ui/launcher/logo.h"
#include "ui/puzzle/entry.h"
#include "ui/trivia/editor/recovery_offer.h"

#include <QCoreApplication>
#include <QScreen>

namespace triada {
namespace {

constexpr auto geometryKey = "window/geometry";

trivia::StartOptions triviaOptions(const WindowOptions& options) {
    using Mode = trivia::StartOptions::Mode;
    trivia::StartOptions start;
    start.mode = Mode::Ask;
    start.bank = options.bank;
    start.nickname = options.nickname;
    if (options.solo) {
        start.mode = Mode::Solo;
    } else if (options.hostPort) {
        start.mode = Mode::Host;
        start.port = *options.hostPort;
    } else if (options.joinAddress) {
        start.mode = Mode::Join;
        start.address = *options.joinAddress;
    } else if (options.classPort) {
        start.mode = Mode::Class;
        start.port = *options.classPort;
    }
    return start;
}

} // namespace

Desktop::Desktop(const WindowOptions& options, const Folders& folders, Preferences& preferences, Sounds& sounds,
                 Clock& clock, const net::Network& network)
    : store_(folders.progress, [this](const QString& message) { window_.warn(message); }),
      seeds_(options.seed),
      network_(network),
      context_{window_, preferences, store_, sounds, clock, seeds_, folders.cache, &network_},
      trivia_(clock, folders.shipped, network, folders.progress,
              [this](const QString& message) { window_.warn(message); }) {
    applyTheme(preferences.themeChoice());
    // Queued, because a game may ask to quit before the event loop has started.
    QObject::connect(&window_, &Window::quitRequested, &window_, &QCoreApplication::exit, Qt::QueuedConnection);
    if (!options.nickname.isEmpty()) {
        preferences.setNickname(options.nickname);
    }
    trivia_.preferBank(options.bank);
    placeWindow();
    window_.show(); // First, so that the window manager does its part while the launcher is built.
    window_.setWindowIcon(Logo::windowIcon());
    warmUpPixels(window_);
    window_.push(new LauncherPage(context_, [this] { return games(); }, LauncherPage::Opening::InTwoFrames));
    if (!folders.progress.isEmpty()) {
        const QString unsaved = folders.progress + "/unsaved";
        trivia_.keepUnsavedWorkIn(unsaved);
        trivia::offerUnsavedWork(context_, window_, unsaved);
    }
    openRequestedGame(options);
    if (options.game.value_or(Game::Trivia) == Game::Trivia &&
        triviaOptions(options).mode == trivia::StartOptions::Mode::Ask) {
        trivia_.offerToResume(context_);
    }
}

Desktop::~Desktop() {
    context_.preferences.remember(geometryKey, window_.saveGeometry());
    window_.clear();
}

std::vector<GameEntry> Desktop::games() {
    return {arena::gameEntry(), trivia_.entry(), puzzle::gameEntry()};
}

void Desktop::placeWindow() {
    if (!window_.restoreGeometry(context_.preferences.recall(geometryKey).toByteArray())) {
        const QSize screen = window_.screen()->availableSize();
        window_.resize(QSize(1120, 720).expandedTo(screen * 0.66).boundedTo(screen * 0.92));
    }
}

void Desktop::openRequestedGame(const WindowOptions& options) {
    if (options.game == Game::Trivia || (!options.game && !options.bank.isEmpty())) {
        trivia_.start(context_, triviaOptions(options));
        return;
    }
    for (const GameEntry& entry : games()) {
        if (entry.game == options.game) {
            entry.open(context_);
        }
    }
    if (options.hostPort) {
        arena::hostGame(context_, *options.hostPort, !options.nickname.isEmpty());
    } else if (options.joinAddress) {
        arena::joinGame(context_, *options.joinAddress, !options.nickname.isEmpty());
    }
}

} // namespace triada
