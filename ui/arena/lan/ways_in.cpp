#include "ui/arena/lan/ways_in.h"

#include "services/wording/arena.h"
#include "ui/arena/lan/options_card.h"
#include "ui/arena/setup/lineup.h"
#include "ui/arena/text/rules_text.h"
#include "ui/common/emblem.h"
#include "ui/common/magnifier.h"
#include "ui/common/scrolling_column.h"

namespace triada::arena {
namespace {

constexpr auto secretKey = "arena/secret";

lan::Lobby lobbyOf(const Context& context) {
    return lan::Lobby(context.clock, *context.network);
}

QLineEdit* makeNicknameField(const Preferences& preferences) {
    auto* field = new QLineEdit;
    field->setObjectName("nickname");
    field->setMaxLength(maxNameLength);
    field->setText(preferences.nickname());
    field->setPlaceholderText(preferences.nickname());
    return field;
}

// An empty field stands for the last nickname, which it then shows as a hint.
QString takeNickname(const QLineEdit& field, Preferences& preferences) {
    if (const QString typed = field.text().simplified(); !typed.isEmpty()) {
        preferences.setNickname(typed);
    }
    return preferences.nickname();
}

// It outlasts the program, so that someone whose computer crashed gets their hero back.
QString secretOf(Preferences& preferences) {
    if (preferences.recall(secretKey).toString().isEmpty()) {
        preferences.remember(secretKey, lan::Lobby::newSecret());
    }
    return preferences.recall(secretKey).toString();
}

} // namespace

HostPage::HostPage(const Context& context)
    : Page(context, tr("Host a game")), nickname_(makeNicknameField(context.preferences)), form_(new HostingForm) {
    setRules(RulesText::markdown());
    setHelpTopic(HelpTopic::Network);
    const QString invitation = tr("Up to ten heroes can play: people at this computer, people at others on your "
                                  "network, and bots. Whoever comes late can watch.");
    auto* card = new Card;
    card->column().setContentsMargins(spacing::huge, spacing::large, spacing::huge, spacing::large);
    card->column().addLayout(
        makeColumn({new Emblem(Icon::Network, Hue::Teal, 76), makeCentredLabel(Wording::title(), TextRole::Title),
                    makeCentredLabel(invitation, TextRole::Muted), makeField(tr("Your nickname"), nickname_), form_},
                   spacing::large));
    body().addWidget(new ScrollingColumn(makeColumn({nullptr, card, nullptr}, 0), 620));
    connect(form_, &HostingForm::openRequested, this, &HostPage::openGame);
    connect(nickname_, &QLineEdit::returnPressed, form_, &HostingForm::open);
    setFirstFocus(form_);
    magnifyOnLargeScreens(*this);
}

void HostPage::listenOn(quint16 port, bool atOnce) {
    form_->setPort(port);
    if (atOnce) {
        form_->open();
    } else {
        nickname_->setFocus();
        nickname_->selectAll();
    }
}

void HostPage::openGame(std::optional<quint16> port) {
    lan::Lobby lobby = lobbyOf(context());
    const QString nickname = takeNickname(*nickname_, context().preferences);
    const Lineup last = Lineup::recall(context().preferences);
    auto started = lobby.host({.nickname = nickname,
                               .options = {last.ruleSet, OptionsCard::recallClock(context().preferences)},
                               .seed = context().seeds.next(),
                               .port = port,
                               .code = form_->code()});
    if (!started) {
        form_->complain(started.error().message);
        return;
    }
    auto addresses = lobby.addresses((*started)->port().value_or(0));
    const auto party =
        std::make_shared<Party>(Party{std::move(*started), nickname, form_->code(), std::move(addresses)});
    context().navigator.replace(makePartyPage(context(), party));
}

JoinPage::JoinPage(const Context& context)
    : JoiningPage(context,
                  {.title = tr("Join a game"),
                   .advice = tr("A game appears here as soon as someone on your network opens the arena and chooses "
                                "“Host a game”."),
                   .addressKey = "arena/address"},
                  lobbyOf(context).browse()),
      nickname_(makeNicknameField(context.preferences)) {
    setRules(RulesText::markdown());
    addField(makeField(tr("Your nickname"), nickname_));
    connect(nickname_, &QLineEdit::returnPressed, this, &JoinPage::joinTyped);
}

void JoinPage::suggest(const QString& address) {
    addressField().setText(address);
    nickname_->setFocus();
    nickname_->selectAll();
}

void JoinPage::dial(const QString& address, const QString& code) {
    const QString nickname = takeNickname(*nickname_, context().preferences);
    awaitAdmission(lobbyOf(context()).join({nickname, address, code, secretOf(context().preferences)}),
                   [this, nickname](std::unique_ptr<lan::Session> session) {
                       return makePartyPage(context(), std::make_shared<Party>(Party{std::move(session), nickname}));
                   });
}

} // namespace triada::arena
