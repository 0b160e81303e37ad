#include "ui/trivia/screens/lobby/host_page.h"

#include "ui/common/accessibility.h"
#include "ui/common/emblem.h"
#include "ui/trivia/questions/wrapped_text.h"
#include "ui/trivia/screens/play/match_page.h"
#include "ui/trivia/screens/play/wording.h"

#include <array>
#include <utility>

namespace triada::trivia {
namespace {

constexpr std::array fixedLengths{5, 10, 20};
const char* const duelLengthKey = "trivia/duelLength"; // 0 for endless.

} // namespace

HostPage::HostPage(const Context& context, Lobby& lobby, MatchSetup match, Sitting sitting)
    : TriviaPage(context, tr("Host a duel")),
      lobby_(lobby),
      match_(std::move(match)),
      sitting_(std::move(sitting)),
      length_(makeLengths()),
      form_(makeForm()) {
    setHelpTopic(HelpTopic::Network);
    card_->column().setContentsMargins(spacing::huge, spacing::large, spacing::huge, spacing::large);
    card_->column().addWidget(new Emblem(Icon::Network, Hue::Teal, 76));
    card_->column().addWidget(form_);
    centre(card_, 620);
}

void HostPage::listenOn(quint16 port) {
    const QSignalBlocker unremembered(length_);
    length_->choose(0);
    hosting_->setPort(port);
    hosting_->open();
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
    connect(hosting_, &HostingForm::openRequested, this, &HostPage::openGame);
    setFirstFocus(hosting_);
    const QString invitation = tr("Your game will appear to the players on your network, and the first to join is "
                                  "your rival. They need no copy of the questions.");
    return makeBox(makeColumn({makeCentredText(QString::fromStdString(match_.title), TextRole::Title),
                               makeCentredText(invitation, TextRole::Muted),
                               makeField(tr("Number of questions"), length_), hosting_},
                              spacing::large));
}

QWidget* HostPage::makeWaitingRoom() {
    const QString waiting = tr("Waiting for a rival…");
    const QString advice =
        tr("On the other computer, choose “Join a duel” and pick %1. If the game is not listed, type this address:")
            .arg(sitting_.nickname);
    const quint16 port = session_->port().value_or(0);
    QVBoxLayout* column =
        makeColumn({makeCentredText(waiting, TextRole::Title), makeCentredText(advice, TextRole::Muted),
                    new AddressPlate(context().navigator, lobby_.addresses(port), port, TextRole::Display)},
                   spacing::medium);
    if (const QString code = hosting_->code(); !code.isEmpty()) {
        column->addWidget(makeCentredText(tr("Join code: %1").arg(code), TextRole::Heading));
    }
    leftOut_ = new Notice("hostProblem");
    column->addWidget(leftOut_);
    QPushButton* cancel = makeButton("cancelHosting", tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &HostPage::goBack);
    column->addLayout(makeRow({nullptr, cancel, nullptr}));
    QWidget* room = makeBox(column);
    room->setFocusProxy(cancel);
    announce(*this, waiting);
    return room;
}

void HostPage::openGame(std::optional<quint16> port) {
    HostSetup setup{.match = match_, .port = port, .code = hosting_->code()};
    if (length_->chosen() > 0) {
        setup.match.length = fixedLengths.at(length_->chosen() - 1);
    }
    auto started = lobby_.host(std::move(setup));
    if (!started) {
        hosting_->complain(started.error().message);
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

void HostPage::startIfJoined() {
    if (session_->view().phase != Phase::Waiting) {
        session_->disconnect(this);
        context().navigator.replace(new MatchPage(context(), std::move(session_), sitting_));
    } else {
        leftOut_->say(Notice::Kind::Warning, MatchWording::leftOut(session_->view()));
    }
}

} // namespace triada::trivia
