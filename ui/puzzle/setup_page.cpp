#include "ui/puzzle/setup_page.h"

#include "services/wording/puzzle.h"
#include "ui/common/magnifier.h"
#include "ui/common/scrolling_column.h"
#include "ui/puzzle/board_page.h"
#include "ui/puzzle/personal_bests.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace triada::puzzle {
namespace {

constexpr int widestContent = 1000;
constexpr int tallestContentInLines = 31;

} // namespace

SetupPage::SetupPage(const Context& context)
    : Page(context, Wording::title()),
      equipment_(std::make_shared<Equipment>(context.cacheFolder)),
      dealForm_(new DealForm(context)),
      optionsForm_(new OptionsForm(context.preferences, equipment_->picture)) {
    setHelpTopic(HelpTopic::Puzzle);
    setRules(Steering::rules());
    magnifyOnLargeScreens(*this);
    // Only the forms scroll, so that Play stays in view.
    QVBoxLayout* choices =
        makeColumn({new ScrollingColumn(makeColumn({dealForm_, optionsForm_, nullptr}), widestContent),
                    makeBox(makeRow({continue_, learn_, play_}))});
    body().addWidget(notice_);
    QWidget* content = makeBox(makeRow({{makeShowcase(), 2}, {makeBox(choices), 3}}, spacing::medium + spacing::tiny));
    content->setMaximumSize(widestContent, tallestContentInLines * fontMetrics().height());
    body().addWidget(makeBox(makeCentredRow(content)), 1);
    learn_->setToolTip(tr("Solve this board step by step, with a method that works on any. There is no score."));
    setFirstFocus(play_);

    connect(dealForm_, &DealForm::changed, this, &SetupPage::refresh);
    connect(optionsForm_, &OptionsForm::changed, this, &SetupPage::refresh);
    connect(play_, &QPushButton::clicked, this, [this] { start(false); });
    connect(learn_, &QPushButton::clicked, this, [this] { start(true); });
    connect(continue_, &QPushButton::clicked, this,
            [this] { resume(this->context().store.unfinished(Game::Puzzle).value_or("")); });
    reload();
}

QWidget* SetupPage::makeShowcase() {
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview of the board"));
    auto* figures = new QGridLayout;
    figures->addWidget(bestTime_, 0, 0);
    figures->addWidget(fewestMoves_, 0, 1);
    figures->addWidget(averageOf5_, 1, 0);
    figures->addWidget(averageOf12_, 1, 1);
    bests_->column().addLayout(figures);
    return makeBox(
        makeColumn({{preview_, 1}, bests_, new Label(Wording::scoring(), TextRole::Caption)}, spacing::medium));
}

void SetupPage::resume(const QByteArray& record) {
    if (const auto game = decodeGame(record)) {
        context().navigator.push(makeBoardPage(context(), equipment_, *game));
    } else {
        notice_->say(Notice::Kind::Warning,
                     tr("The unfinished puzzle cannot be opened: it is damaged, or a newer Triada saved it."));
    }
}

bool SetupPage::acceptsFile(const QString& path) const {
    return Picture::looksLikeOne(path);
}

void SetupPage::openFile(const QString& path) {
    optionsForm_->choosePicture(path);
}

void SetupPage::setCovered(bool covered) {
    if (!covered) {
        reload();
    }
}

void SetupPage::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        dealForm_->paste(QApplication::clipboard()->text());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        start(false);
    } else {
        event->ignore();
    }
}

// A game may have been played, with another picture, since the page last showed.
void SetupPage::reload() {
    const bool unfinished = context().store.unfinished(Game::Puzzle).has_value();
    continue_->setVisible(unfinished);
    play_->setText(unfinished ? tr("Play a new one") : tr("Play"));
    optionsForm_->recallPicture();
    dealForm_->refresh();
}

void SetupPage::refresh() {
    preview_->setBoard(dealForm_->preview());
    preview_->setFirstNumber(dealForm_->setup().firstNumber);
    preview_->setPicture(equipment_->picture.image(), options::numbersOnPicture.isOn(context().preferences));
    showBests();
}

void SetupPage::showBests() {
    const Setup setup = dealForm_->setup();
    const PersonalBests bests(context().store.results(setup.nickname),
                              variantOf(preview_->board().size(), setup.origin));
    const QString none = "–";
    const auto time = [&none](std::optional<Millis> known) { return known ? Wording::preciseClock(*known) : none; };
    bestTime_->setValue(time(bests.bestTime()));
    fewestMoves_->setValue(bests.fewestMoves() ? QString::number(*bests.fewestMoves()) : none);
    averageOf5_->setValue(time(bests.averageOfLast(5)));
    averageOf12_->setValue(time(bests.averageOfLast(12)));
    bests_->setVisible(hasBests(setup.origin));
}

void SetupPage::start(bool lesson) {
    if (auto game = dealForm_->submit()) {
        notice_->clear();
        game->setup.picturePath = optionsForm_->picturePath();
        game->setup.lesson = lesson;
        context().navigator.push(makeBoardPage(context(), equipment_, *game));
    }
}

} // namespace triada::puzzle
