#include "ui/trivia/screens/lobby/join_page.h"

#include "services/net/sockets/endpoint.h"
#include "services/net/wire/labels.h"
#include "ui/common/accessibility.h"
#include "ui/trivia/questions/wrapped_text.h"
#include "ui/trivia/screens/play/match_page.h"
#include "ui/trivia/screens/tile.h"

#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace triada::trivia {
namespace {

constexpr auto lastAddressKey = "trivia/address";

} // namespace

JoinPage::JoinPage(const Context& context, Lobby& lobby, QString nickname)
    : TriviaPage(context, tr("Join a duel")),
      lobby_(lobby),
      nickname_(std::move(nickname)),
      browser_(lobby.browse()),
      address_(new QLineEdit(context.preferences.recall(lastAddressKey).toString())),
      code_(new QLineEdit) {
    status_->addButton(cancel_);
    cancel_->hide();
    connect(cancel_, &QPushButton::clicked, this, &JoinPage::goBack);
    QWidget* games = makeGameList();
    QVBoxLayout* column = makeColumn({games, status_, makeForm()}, spacing::medium);
    column->setStretchFactor(games, 1);
    QWidget* content = makeBox(column);
    content->setMaximumHeight(660);
    centre(content, 820);
    connect(browser_.get(), &net::GameBrowser::changed, this, &JoinPage::showGames);
    showGames();
    address_->selectAll();
    setFirstFocus(address_);
}

void JoinPage::joinAt(const QString& address) {
    address_->setText(address);
    joinTyped();
}

void JoinPage::goBack() {
    if (session_) {
        hangUp();
        status_->clear();
        address_->setFocus();
    } else {
        TriviaPage::goBack();
    }
}

QWidget* JoinPage::makeGameList() {
    const QString advice = tr("A game appears here as soon as someone on your network chooses “Host a duel”.");
    searching_ = makeBox(makeColumn({nullptr, new Emblem(Icon::Search, Hue::Pink, 64),
                                     makeCentredText(tr("Looking for games…"), TextRole::Strong),
                                     makeCentredText(advice, TextRole::Muted), nullptr}));
    tiles_->insertWidget(0, searching_, 100);
    auto* card = new Card(tr("Games on your network"));
    card->column().addWidget(new Scroller(makeBox(tiles_)), 1);
    return card;
}

QWidget* JoinPage::makeForm() {
    address_->setObjectName("address");
    address_->setPlaceholderText(tr("For example, 192.168.1.20:%1").arg(net::usualPort));
    code_->setObjectName("joinCode");
    code_->setMaxLength(net::longestJoinCode);
    code_->setPlaceholderText(tr("If it has one"));
    QPushButton* join = makeButton("connect", tr("Join"), Icon::None, ButtonRole::Primary);
    connect(join, &QPushButton::clicked, this, &JoinPage::joinTyped);
    connect(address_, &QLineEdit::returnPressed, this, &JoinPage::joinTyped);
    connect(code_, &QLineEdit::returnPressed, this, &JoinPage::joinTyped);

    QHBoxLayout* row = makeRow({}, spacing::medium);
    row->addWidget(makeField(tr("Or type the host's address and port"), address_), 2);
    row->addWidget(makeField(tr("Join code"), code_), 1);
    row->addWidget(join, 0, Qt::AlignBottom);
    auto* card = new Card;
    card->column().addLayout(row);
    return card;
}

Tile* JoinPage::makeTile(const net::FoundGame& game) {
    QStringList remarks{game.title};
    if (!game.compatible) {
        remarks.prepend(tr("Another version of Triada"));
    } else if (game.needsCode) {
        remarks.prepend(tr("Needs a code"));
    }
    remarks << game.address;
    remarks.removeAll(QString());
    auto* tile =
        new Tile("foundGame", game.needsCode ? Icon::Lock : Icon::Person, game.compatible ? Hue::Teal : Hue::Amber);
    tile->setTexts(game.host, remarks.join(" · "));
    connect(tile, &Tile::clicked, this, [this, game] { pick(game); });
    return tile;
}

// The tiles of games that are still there are kept: one may have the keyboard, or be half clicked.
void JoinPage::showGames() {
    const std::vector<net::FoundGame> games = browser_->games();
    std::erase_if(listed_, [&games](const Listed& listed) {
        const bool gone = std::ranges::find(games, listed.game) == games.end();
        if (gone) {
            listed.tile->hide();
            listed.tile->deleteLater();
        }
        return gone;
    });
    for (const net::FoundGame& game : games) {
        if (std::ranges::find(listed_, game, &Listed::game) == listed_.end()) {
            Tile* tile = makeTile(game);
            tiles_->insertWidget(tiles_->count() - 1, tile);
            // A new widget comes last for the Tab key, and Qt can only move one behind another.
            setTabOrder(address_, tile);
            setTabOrder(tile, address_);
            listed_.push_back({game, tile});
            announce(*this, tr("%1 is hosting a game.").arg(game.host));
        }
    }
    searching_->setVisible(listed_.empty());
}

void JoinPage::pick(const net::FoundGame& game) {
    if (game.needsCode) {
        address_->setText(game.address); // So that Enter in the code's field joins this game.
    }
    if (game.needsCode && code_->text().trimmed().isEmpty()) {
        hangUp();
        status_->say(Notice::Kind::Info, tr("Ask %1 for the join code, type it below and press Enter.").arg(game.host));
        code_->setFocus();
    } else {
        connectTo(game.address, game.host);
    }
}

void JoinPage::joinTyped() {
    const QString address = address_->text().trimmed();
    if (connectTo(address, address)) {
        context().preferences.remember(lastAddressKey, address);
    }
}

bool JoinPage::connectTo(const QString& address, const QString& name) {
    hangUp();
    auto started = lobby_.join({nickname_, address, code_->text()});
    if (!started) {
        fail(started.error());
        return false;
    }
    session_ = std::move(*started);
    connect(session_.get(), &Session::changed, this, &JoinPage::followSession);
    status_->say(Notice::Kind::Info, tr("Connecting to %1…").arg(name));
    cancel_->show();
    followSession();
    return true;
}

void JoinPage::followSession() {
    if (const auto failure = session_->failure()) {
        session_->disconnect(this);
        session_.release()->deleteLater(); // This may be inside one of its own calls.
        fail(*failure);
    } else if (session_->view().phase != Phase::Waiting) {
        session_->disconnect(this);
        context().navigator.replace(new MatchPage(context(), std::move(session_), {Sitting::Kind::Duel, nickname_}));
    }
}

void JoinPage::fail(const net::Failure& failure) {
    const bool aboutTheCode = failure.problem == net::Problem::CodeNeeded || failure.problem == net::Problem::WrongCode;
    QLineEdit* field = aboutTheCode ? code_ : address_;
    if (window()->focusWidget() == nullptr || isAncestorOf(window()->focusWidget())) { // Not from under the rules.
        field->setFocus();
    }
    field->selectAll();
    cancel_->hide();
    status_->say(Notice::Kind::Error, failure.message);
}

void JoinPage::hangUp() {
    session_.reset();
    cancel_->hide();
}

} // namespace triada::trivia
