#include "ui/trivia/screens/lobby/host_page.h"

#include "services/net/wire/labels.h"
#include "ui/common/accessibility.h"
#include "ui/trivia/questions/wrapped_text.h"
#include "ui/trivia/screens/play/match_page.h"
#include "ui/trivia/screens/play/wording.h"
#include "ui/trivia/screens/tile.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

#include <array>
#include <utility>

namespace triada::trivia {
namespace {

constexpr int mostOtherAddresses = 5;
constexpr std::array fixedLengths{5, 10, 20};
const char* const duelLengthKey = "trivia/duelLength"; // 0 for endless.

} // namespace

HostPage::HostPage(const Context& context, Lobby& lobby, MatchSetup match, Sitting sitting)
    : TriviaPage(context, tr("Host a duel")),
      lobby_(lobby),
      match_(std::move(match)),
      sitting_(std::move(sitting)),
      length_(makeLengths()),
      port_(new QLineEdit),
      code_(new QLineEdit),
      form_(makeForm()) {
    card_->column().setContentsMargins(spacing::huge, spacing::large, spacing::huge, spacing::large);
    card_->column().addWidget(new Emblem(Icon::Network, Hue::Teal, 76));
    card_->column().addWidget(form_);
    centre(card_, 620);
}

void HostPage::listenOn(quint16 port) {
    const QSignalBlocker unremembered(length_);
    length_->choose(0);
    port_->setText(QString::number(port));
    openGame();
}

Segmented* HostPage::makeLengths() {
    Preferences& preferences = context().preferences;
    QStringList options{tr("Endless")};
    int chosen = 0;
    for (const int length : fixedLengths) {
        if (preferences.recall(duelLengthKey) == QString::number(length)) {
            chosen = static_cast<int>(options.size());
        }
        options << QString::number(length);
    }
    auto* lengths = new Segmented("duelLength", options, chosen);
    connect(lengths, &Segmented::changed, this, [&preferences, options](int index) {
        preferences.remember(duelLengthKey, index > 0 ? options[index] : "0");
    });
    return lengths;
}

QWidget* HostPage::makeForm() {
    code_->setObjectName("joinCode");
    code_->setMaxLength(net::longestJoinCode);
    code_->setPlaceholderText(tr("None: anyone may join"));
    port_->setObjectName("port");
    port_->setPlaceholderText(tr("Automatic"));
    QPushButton* open = makeButton("openGame", tr("Open the game"), Icon::Play, ButtonRole::Primary);
    connect(open, &QPushButton::clicked, this, &HostPage::openGame);
    connect(code_, &QLineEdit::returnPressed, this, &HostPage::openGame);
    connect(port_, &QLineEdit::returnPressed, this, &HostPage::openGame);
    setFirstFocus(open);

    QHBoxLayout* fields = makeRow({makeField(tr("Join code"), code_), makeField(tr("Port"), port_)}, spacing::medium);
    fields->setStretch(0, 2);
    fields->setStretch(1, 1);
    const QString invitation = tr("Your game will appear to the players on your network, and the first to join is "
                                  "your rival. They need no copy of the questions.");
    return makeBox(
        makeColumn({makeCentredText(QString::fromStdString(match_.title), TextRole::Title),
                    makeCentredText(invitation, TextRole::Muted), makeField(tr("Number of questions"), length_),
                    makeBox(fields), problem_, makeBox(makeRow({nullptr, open, nullptr}))},
                   spacing::large));
}

QWidget* HostPage::makeWaitingRoom() {
    const QString waiting = tr("Waiting for a rival…");
    const QString advice =
        tr("On the other computer, choose “Join a duel” and pick %1. If the game is not listed, type this address:")
            .arg(sitting_.nickname);
    QVBoxLayout* column = makeColumn(
        {makeCentredText(waiting, TextRole::Title), makeCentredText(advice, TextRole::Muted), makeAddresses()},
        spacing::medium);
    if (const QString code = code_->text().simplified(); !code.isEmpty()) {
        column->addWidget(makeCentredText(tr("Join code: %1").arg(code), TextRole::Heading));
    }
    column->addWidget(problem_);
    problem_->say(Notice::Kind::Warning, {});
    QPushButton* cancel = makeButton("cancelHosting", tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &HostPage::goBack);
    column->addLayout(makeRow({nullptr, cancel, nullptr}));
    QWidget* room = makeBox(column);
    room->setFocusProxy(cancel);
    announce(*this, waiting);
    return room;
}

QWidget* HostPage::makeAddresses() {
    const quint16 port = session_->port().value_or(0);
    const std::vector<net::LocalAddress> addresses = lobby_.addresses(port);
    QVBoxLayout* column = makeColumn({});
    if (!addresses.empty()) {
        const QString best = addresses.front().withPort;
        Label* address = makeCentredText(best, best.size() > 22 ? TextRole::Heading : TextRole::Display);
        address->setObjectName("bestAddress");
        address->setHue(Hue::Teal);
        QPushButton* copy = makeIconButton("copyAddress", tr("Copy the address"), Icon::Copy);
        connect(copy, &QPushButton::clicked, this, [copy, best] {
            QGuiApplication::clipboard()->setText(best);
            copy->setIcon(icon(Icon::Check));
            announce(*copy, tr("Copied."));
        });
        auto* plate = new Card;
        plate->setHue(Hue::Teal);
        plate->column().addLayout(makeRow({address, copy}));
        column->addWidget(plate);
    }
    QStringList others;
    for (std::size_t index = 1; index < addresses.size() && others.size() < mostOtherAddresses; ++index) {
        if (addresses[index].useful == addresses.front().useful) { // The doubtful ones only for want of better.
            others << addresses[index].address;
        }
    }
    const QString portNumber = QString::number(port);
    column->addWidget(makeCentredText(others.isEmpty()
                                          ? tr("Port %1.").arg(portNumber)
                                          : tr("Port %1. Other addresses: %2").arg(portNumber, others.join(", ")),
                                      TextRole::Caption));
    if (addresses.empty() || !addresses.front().useful) {
        auto* offline = new Notice("offline");
        offline->say(Notice::Kind::Warning, tr("This computer does not seem to be on a local network. To play with "
                                               "another one, connect both to the same Wi-Fi or router."));
        column->addWidget(offline);
    }
    return makeBox(column);
}

void HostPage::openGame() {
    HostSetup setup{.match = match_, .code = code_->text()};
    if (length_->chosen() > 0) {
        setup.match.length = fixedLengths.at(length_->chosen() - 1);
    }
    if (const QString typed = port_->text().trimmed(); !typed.isEmpty()) {
        bool isPort = false;
        setup.port = typed.toUShort(&isPort);
        if (!isPort) {
            complain(tr("A port is a number up to 65535. Leave it empty to have one picked."));
            return;
        }
    }
    auto started = lobby_.host(std::move(setup));
    if (!started) {
        complain(started.error().message);
        return;
    }
    session_ = std::move(*started);
    connect(session_.get(), &Session::changed, this, &HostPage::startIfJoined);
    form_->hide();
    QWidget* room = makeWaitingRoom();
    card_->column().addWidget(room);
    room->show();
    room->setFocus();
}

void HostPage::complain(const QString& message) {
    problem_->say(Notice::Kind::Error, message);
    port_->setFocus();
    port_->selectAll();
}

void HostPage::startIfJoined() {
    if (session_->view().phase != Phase::Waiting) {
        session_->disconnect(this);
        context().navigator.replace(new MatchPage(context(), std::move(session_), sitting_));
    } else {
        problem_->say(Notice::Kind::Warning, MatchWording::leftOut(session_->view()));
    }
}

} // namespace triada::trivia
