#include "ui/lan/joining_page.h"

#include "services/net/sockets/endpoint.h"
#include "services/net/wire/labels.h"
#include "ui/common/accessibility.h"
#include "ui/common/emblem.h"
#include "ui/common/keys.h"
#include "ui/common/scrolling_column.h"
#include "ui/lan/game_tile.h"
#include "ui/lan/hosting.h"

#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace triada {

JoiningPage::JoiningPage(const Context& context, const Texts& texts, std::unique_ptr<net::GameBrowser> browser)
    : Page(context, texts.title),
      addressKey_(texts.addressKey),
      browser_(std::move(browser)),
      address_(new QLineEdit(context.preferences.recall(addressKey_).toString())),
      code_(new QLineEdit) {
    setHelpTopic(HelpTopic::Network);
    status_->addButton(cancel_);
    cancel_->hide();
    connect(cancel_, &QPushButton::clicked, this, &JoiningPage::goBack);
    QWidget* games = makeGameList(texts.advice);
    QWidget* content = makeBox(makeColumn({{games, 1}, status_, makeForm()}, spacing::medium));
    content->setMaximumHeight(660);
    // It grows to its limit before the margins do.
    body().addWidget(new ScrollingColumn(makeColumn({nullptr, {content, 100}, nullptr}, 0), 820));
    connect(browser_.get(), &net::GameBrowser::changed, this, &JoiningPage::showGames);
    showGames();
    address_->selectAll();
    setFirstFocus(address_);
}

void JoiningPage::joinAt(const QString& address) {
    address_->setText(address);
    joinTyped();
}

void JoiningPage::goBack() {
    if (session_) {
        stopConnecting();
        status_->clear();
        address_->setFocus();
    } else {
        Page::goBack();
    }
}

QWidget* JoiningPage::makeGameList(const QString& advice) {
    searching_ = makeBox(makeColumn({nullptr, new Emblem(Icon::Search, Hue::Pink, 64),
                                     makeCentredLabel(tr("Looking for games…"), TextRole::Strong),
                                     makeCentredLabel(advice, TextRole::Muted), nullptr}));
    tiles_->insertWidget(0, searching_, 100);
    auto* card = new Card(tr("Games on your network"));
    card->column().addWidget(new ScrollingColumn(tiles_, QWIDGETSIZE_MAX), 1);
    return card;
}

QWidget* JoiningPage::makeForm() {
    address_->setObjectName("address");
    address_->setPlaceholderText(tr("For example, 192.168.1.20:%1").arg(net::usualPort));
    code_->setObjectName("joinCode");
    code_->setMaxLength(net::longestJoinCode);
    code_->setPlaceholderText(tr("If it has one"));
    QPushButton* join = makeButton("connect", tr("Join"), Icon::None, ButtonRole::Primary);
    connect(join, &QPushButton::clicked, this, &JoiningPage::joinTyped);
    connect(address_, &QLineEdit::returnPressed, this, &JoiningPage::joinTyped);
    connect(code_, &QLineEdit::returnPressed, this, &JoiningPage::joinTyped);

    fields_->addWidget(makeField(tr("Or type the host's address and port"), address_), 4);
    fields_->addWidget(makeField(tr("Join code"), code_), 2);
    fields_->addWidget(join, 0, Qt::AlignBottom);
    auto* card = new Card;
    card->column().addLayout(fields_);
    return card;
}

GameTile* JoiningPage::makeTile(const net::FoundGame& game) {
    QStringList remarks{game.title};
    if (!game.compatible) {
        remarks.prepend(tr("Another version of Triada"));
    } else if (game.needsCode) {
        remarks.prepend(tr("Needs a code"));
    }
    if (game.players > 0) {
        remarks << tr("%n player(s)", nullptr, game.players);
    }
    if (game.underWay) {
        remarks << tr("Under way: you can watch");
    }
    remarks << game.address;
    remarks.removeAll(QString());
    auto* tile = new GameTile(game.host, remarks.join(" · "), game.needsCode ? Icon::Lock : Icon::Person,
                              game.compatible ? Hue::Teal : Hue::Amber);
    connect(tile, &GameTile::clicked, this, [this, game] { pick(game); });
    return tile;
}

// The tiles of games that are still there are kept: one may have the keyboard, or be half clicked.
void JoiningPage::showGames() {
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
            GameTile* tile = makeTile(game);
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

void JoiningPage::pick(const net::FoundGame& game) {
    if (game.needsCode) {
        address_->setText(game.address); // So that Enter in the code's field joins this game.
    }
    if (game.needsCode && code_->text().trimmed().isEmpty()) {
        stopConnecting();
        status_->say(
            Notice::Kind::Info,
            tr("Ask %1 for the join code, type it below and press %2.").arg(game.host, keyName(Qt::Key_Enter)));
        code_->setFocus();
    } else {
        connectTo(game.address, game.host);
    }
}

void JoiningPage::joinTyped() {
    const QString address = address_->text().trimmed();
    connectTo(address, address);
    if (session_) {
        context().preferences.remember(addressKey_, address);
    }
}

void JoiningPage::connectTo(const QString& address, const QString& name) {
    session_.reset();
    status_->say(Notice::Kind::Info, tr("Connecting to %1…").arg(name));
    cancel_->show();
    dial(address, code_->text());
}

void JoiningPage::followSession() {
    if (!session_) {
        return;
    }
    if (const auto failure = session_->failure()) {
        fail(*failure);
    } else if (session_->admitted()) {
        context().navigator.replace(makeNextPage_());
    }
}

void JoiningPage::fail(const net::Failure& failure) {
    const auto* refusal = std::get_if<room::Reason>(&failure.cause);
    const bool aboutTheCode =
        refusal != nullptr && (*refusal == room::Reason::CodeNeeded || *refusal == room::Reason::WrongCode);
    QLineEdit& culprit = aboutTheCode ? *code_ : *address_;
    if (window()->focusWidget() == nullptr || isAncestorOf(window()->focusWidget())) { // Not from under the rules.
        culprit.setFocus();
    }
    culprit.selectAll();
    stopConnecting();
    status_->say(Notice::Kind::Error, failure.message);
}

void JoiningPage::stopConnecting() {
    session_.reset();
    cancel_->hide();
}

} // namespace triada
