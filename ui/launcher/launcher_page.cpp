#include "ui/launcher/launcher_page.h"

#include "ui/common/keys.h"
#include "ui/launcher/game_card.h"
#include "ui/launcher/logo.h"
#include "ui/launcher/progress_page.h"
#include "ui/launcher/settings_page.h"

#include <QKeyEvent>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace triada {

LauncherPage::LauncherPage(const Context& context, GameCatalogue catalogue, Opening opening)
    : Page(context, "Triada"), catalogue_(std::move(catalogue)), opening_(opening), cardRow_(makeRow({})) {
    hideHeader();
    body().addLayout(makeMasthead());
    body().addLayout(cardRow_, 1);
    QString allRules;
    for (GameEntry& entry : catalogue_()) {
        allRules += "# " + entry.title + "\n\n" + entry.rules + "\n\n";
        addCard(std::move(entry));
    }
    setRules(allRules);
    if (opening == Opening::Whole) {
        fillIn();
    }
    setFirstFocus(cards_.empty() ? nullptr : cards_.front()->mainButton());
}

void LauncherPage::fillIn() {
    for (GameCard* card : cards_) {
        card->showArt();
    }
    offerUnfinishedGames();
}

void LauncherPage::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(opening_, Opening::Whole) == Opening::InTwoFrames) {
        QTimer::singleShot(0, this, &LauncherPage::fillIn);
    }
}

QLayout* LauncherPage::makeMasthead() {
    auto* heading = new Label(title(), TextRole::Display);
    heading->setWordWrap(false);
    auto* motto = new Label(tr("Three games to think with"), TextRole::Muted);
    motto->setElided(true);
    QWidget* name = makeBox(makeColumn({heading, motto}, 0));

    const Language other = currentLanguage() == Language::Spanish ? Language::English : Language::Spanish;
    QPushButton* language = makeButton("otherLanguage", nativeName(other), Icon::None, ButtonRole::Quiet);
    QPushButton* progress = makeButton("progress", tr("Progress"), Icon::Chart, ButtonRole::Quiet);
    QPushButton* settings = makeButton("settings", tr("Settings"), Icon::Settings, ButtonRole::Quiet);
    QPushButton* help = makeButton("manual", Page::tr("Help"), Icon::Help, ButtonRole::Quiet);
    help->setToolTip(withKey(help->text(), Qt::Key_F1));
    connect(language, &QPushButton::clicked, this, [this, other] { reopenIn(other); });
    connect(progress, &QPushButton::clicked, this, [this] { context().navigator.push(new ProgressPage(context())); });
    connect(settings, &QPushButton::clicked, this, &LauncherPage::showSettings);
    connect(help, &QPushButton::clicked, this, &Page::helpRequested);

    QHBoxLayout* row = makeRow({new Logo, {name, 1}, language, progress, settings, help}, spacing::tiny);
    row->insertSpacing(1, spacing::small);
    return row;
}

void LauncherPage::addCard(GameEntry entry) {
    auto* card = new GameCard(std::move(entry));
    connect(card, &GameCard::playRequested, this, [this, card] { card->entry().open(context()); });
    connect(card, &GameCard::resumeRequested, this, [this, card] { resume(*card); });
    cardRow_->addWidget(card, 1);
    cards_.push_back(card);
}

void LauncherPage::offerUnfinishedGames() {
    for (GameCard* card : cards_) {
        const bool hadFocus = card->isAncestorOf(focusWidget());
        card->setResumable(card->entry().resume && context().store.unfinished(card->entry().game));
        if (hadFocus) {
            card->mainButton()->setFocus();
        }
    }
}

void LauncherPage::resume(const GameCard& card) {
    // Read afresh: another copy of the program may have taken the game since the card was drawn.
    if (const auto record = context().store.unfinished(card.entry().game)) {
        card.entry().resume(context(), *record);
    } else {
        offerUnfinishedGames();
    }
}

void LauncherPage::setCovered(bool covered) {
    if (!covered) {
        offerUnfinishedGames();
    }
}

void LauncherPage::openFile(const QString& path) {
    // Trivia is asked last: it tells its formats by content, so it takes any file.
    std::vector<GameCard*> cards = cards_;
    std::ranges::partition(cards, [](const GameCard* card) { return card->entry().game != Game::Trivia; });
    for (const GameCard* card : cards) {
        if (card->entry().openFile && card->entry().openFile(context(), path)) {
            return;
        }
    }
}

void LauncherPage::showSettings() {
    auto* settings = new SettingsPage(context());
    connect(settings, &SettingsPage::languageChosen, this,
            [this](Language language) { reopenIn(language)->showSettings(); });
    context().navigator.push(settings);
}

LauncherPage* LauncherPage::reopenIn(Language language) {
    context().preferences.setLanguage(language);
    useLanguage(language);
    auto* launcher = new LauncherPage(context(), catalogue_);
    context().navigator.popToFirst();
    context().navigator.replace(launcher);
    return launcher;
}

void LauncherPage::keyPressEvent(QKeyEvent* event) {
    const int index = event->key() - Qt::Key_1;
    if (index >= 0 && index < std::ssize(cards_)) {
        cards_[index]->mainButton()->click();
    } else {
        Page::keyPressEvent(event);
    }
}

// The cards keep their shape, centred, in a window of any shape.
void LauncherPage::resizeEvent(QResizeEvent* /*event*/) {
    constexpr qreal tallest = 0.56; // The row's height over its width.
    constexpr qreal flattest = 0.46;
    constexpr int mastheadHeight = 110;
    const int count = std::max(1, static_cast<int>(cards_.size()));
    const int gap = std::max(spacing::medium, width() / 55);
    const int roomAcross = width() - spacing::huge;
    const int roomDown = height() - mastheadHeight - 2 * gap;
    const int cardWidth = (std::min(roomAcross - gap, qRound(roomDown / flattest)) + gap) / count - gap;
    const int rowWidth = (cardWidth + gap) * count - gap;
    const int left = (roomAcross - rowWidth) / 2;
    const int top = gap / 2 + std::max(0, roomDown - qRound(rowWidth * tallest)) / 2;
    body().setContentsMargins(left, top, roomAcross - rowWidth - left, top);
    body().setSpacing(gap);
    cardRow_->setSpacing(gap);
    layout()->activate(); // Now, so that the cards fit their texts only to their final size.
}

} // namespace triada
