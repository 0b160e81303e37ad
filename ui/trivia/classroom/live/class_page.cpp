#include "ui/trivia/classroom/live/class_page.h"

#include "core/trivia/quiz/standings.h"
#include "ui/common/keys.h"
#include "ui/common/magnifier.h"
#include "ui/trivia/classroom/display/look.h"
#include "ui/trivia/classroom/live/projector.h"
#include "ui/trivia/classroom/live/pupils_panel.h"
#include "ui/trivia/classroom/live/teacher_bar.h"
#include "ui/trivia/classroom/live/typed_panel.h"
#include "ui/trivia/classroom/manual.h"

#include <QShortcut>

#include <algorithm>
#include <utility>

namespace triada::trivia {

ClassPage::ClassPage(const Context& context, std::shared_ptr<classroom::Classroom> classroom,
                     std::unique_ptr<web::ClassServer> server)
    : Page(context, classroom->details().title),
      classroom_(std::move(classroom)),
      server_(std::move(server)),
      projector_(new Projector(context, *classroom_, server_.get())),
      pupils_(new PupilsPanel(*classroom_)),
      typed_(new TypedPanel(*classroom_)),
      bar_(new TeacherBar(*classroom_)),
      refreshAlarm_(context.clock.makeAlarm([this] { refresh(); })) {
    context.sounds.prepare();
    setRules(ClassManual::rules());
    addTools();
    addNotices();
    body().addLayout(makeRow({{projector_, 1}, pupils_, typed_}, spacing::medium), 1);
    body().addWidget(bar_);
    connectControls();
    showPanel(nullptr);
    setFirstFocus(&bar_->next());
}

// The widgets refer to the classroom and the server, and would otherwise outlive them.
ClassPage::~ClassPage() {
    classroom_->disconnect(this);
    if (server_) {
        server_->disconnect(this);
    }
    qDeleteAll(QWidgetList{projector_, pupils_, typed_, bar_});
}

void ClassPage::addTools() {
    invite_->setCheckable(true);
    invite_->setFocusPolicy(Qt::TabFocus);
    invite_->setToolTip(tr("Show the QR code again"));
    QPushButton* fullScreen = makeIconButton("fullScreen", withKey(tr("Full screen"), Qt::Key_F11), Icon::FullScreen);
    fullScreen->setFocusPolicy(Qt::TabFocus);
    connect(fullScreen, &QPushButton::clicked, this, &ClassPage::toggleFullScreen);
    addHeaderTool(invite_);
    addHeaderTool(fullScreen);
    addHeaderTool(makeMuteButton(context().preferences));
}

void ClassPage::addNotices() {
    for (const bool yes : {true, false}) {
        QPushButton* button =
            yes ? makeButton("allowSeat", tr("Allow"), Icon::Check) : makeButton("refuseSeat", tr("Refuse"));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, yes] { answerSeatRequest(yes); });
        seatNotice_->addButton(button);
    }
    body().addWidget(notice_);
    body().addWidget(seatNotice_);
}

void ClassPage::connectControls() {
    connect(classroom_.get(), &classroom::Classroom::changed, this, &ClassPage::refreshSoon);
    if (server_) {
        connect(server_.get(), &web::ClassServer::changed, this, &ClassPage::refreshSoon);
    }
    connect(projector_, &Projector::addressChanged, this, [this] { invite_->setText(projector_->address()); });
    invite_->setText(projector_->address());
    connect(invite_, &QPushButton::clicked, this, &ClassPage::refresh);
    connect(projector_, &Projector::pupilPicked, this, [this](quiz::PlayerId pupil) {
        pupils_->select(pupil);
        showPanel(pupils_);
    });
    connect(bar_, &TeacherBar::commanded, this, &ClassPage::showCommand);
    connect(&bar_->pupils(), &QPushButton::clicked, this, [this](bool on) { showPanel(on ? pupils_ : nullptr); });
    connect(&bar_->typedAnswers(), &QPushButton::clicked, this, [this](bool on) {
        if (on && classroom_->record().settings().pace == quiz::Pace::Automatic) {
            classroom_->act().setPaused(true); // Or the list would go before it is read.
        }
        showPanel(on ? typed_ : nullptr);
    });
    connect(&bar_->next(), &QPushButton::clicked, this, &ClassPage::goOn);

    // Shortcuts, so that a clicker works wherever the keyboard is.
    (new QShortcut(Qt::Key_PageDown, this, [this] { goOn(); }))->setAutoRepeat(false);
    (new QShortcut(Qt::Key_F5, this, [this] { toggleFullScreen(); }))->setAutoRepeat(false);
    scrollKeys_ = {new QShortcut(Qt::Key_Down, this, [this] { projector_->scroll(true); }),
                   new QShortcut(Qt::Key_Up, this, [this] { projector_->scroll(false); })};
}

void ClassPage::refreshSoon() {
    if (projector_->isBehind()) {
        deafUntil_ = context().clock.now() + reactionTime;
    }
    if (projector_->isBehind() || context().clock.now() >= nextRefresh_) {
        refresh();
    } else {
        refreshAlarm_->startAt(nextRefresh_);
    }
}

void ClassPage::showCommand() {
    refresh();
    classroom_->settle();
}

void ClassPage::refresh() {
    refreshAlarm_->stop();
    nextRefresh_ = context().clock.now() + betweenRefreshes;
    if (projector_->isBehind()) {
        invite_->setChecked(false);
    }
    invite_->setVisible(server_ && classroom_->record().underWay());
    projector_->refresh(invite_->isChecked());
    setHelpTopic(server_ && projector_->showsLobby() ? HelpTopic::Connecting : HelpTopic::Class);
    bar_->refresh(projector_->showsLobby(), !typed_->doubtfulAnswers().empty());
    refreshNotices();
    for (QShortcut* key : scrollKeys_) { // Lists and menus need the arrows.
        key->setEnabled(!projector_->showsLobby() && pupils_->isHidden() && typed_->isHidden());
    }
    if ((!typed_->isHidden() && bar_->typedAnswers().isHidden()) ||
        (!pupils_->isHidden() && bar_->pupils().isHidden())) {
        showPanel(nullptr);
    } else if (!typed_->isHidden()) {
        typed_->refresh();
    } else if (!pupils_->isHidden()) {
        pupils_->refresh();
    }
}

void ClassPage::refreshNotices() {
    const quiz::Record& record = classroom_->record();
    if (!classroom_->isStored()) {
        notice_->say(
            Notice::Kind::Error,
            tr("The answers cannot be saved just now. Free some space on the disk, and do not close Triada until this message goes."));
    } else if (classroom_->interrupted()) {
        notice_->say(
            Notice::Kind::Info,
            tr("The class was interrupted, and no answer was lost. The phones come back by themselves: %1 of %2 are here.")
                .arg(classroom_->quiz().presentCount())
                .arg(record.playerCount()));
    } else if (record.playerCount() > 0 || record.stage() != quiz::Stage::Lobby) {
        notice_->clear();
    }

    const std::vector<web::SeatRequest> requests = server_ ? server_->seatRequests() : std::vector<web::SeatRequest>();
    seatAskedFor_ = requests.empty() ? std::nullopt : std::optional(requests.front().pupil);
    if (!seatAskedFor_) {
        if (seatNotice_->isAncestorOf(focusWidget())) {
            bar_->next().setFocus();
        }
        seatNotice_->clear();
        return;
    }
    const QString name = QString::fromStdString(record.player(*seatAskedFor_).name.text());
    if (requests.front().seatInUse) {
        seatNotice_->say(Notice::Kind::Warning,
                         tr("Someone asks to go on as %1 from another browser, but %1 is still connected.").arg(name));
    } else {
        seatNotice_->say(Notice::Kind::Info, tr("%1 asks to go on from another browser.").arg(name));
    }
}

void ClassPage::showPanel(QWidget* panel) {
    pupils_->setVisible(panel == pupils_);
    typed_->setVisible(panel == typed_);
    bar_->pupils().setChecked(panel == pupils_);
    bar_->typedAnswers().setChecked(panel == typed_);
    refresh();
    (panel != nullptr ? panel : &bar_->next())->setFocus();
}

void ClassPage::goOn() {
    const quiz::Record& record = classroom_->record();
    if (projector_->isBehind() || context().clock.now() < deafUntil_) {
        return;
    }
    if (record.stage() == quiz::Stage::Ended && classroom_->isShowOfHands()) {
        leave();
    } else if (record.stage() == quiz::Stage::Ended) {
        emit left();
        emit reportRequested();
    } else if (record.stage() == quiz::Stage::Lobby && record.playerCount() == 0) {
        notice_->say(Notice::Kind::Info,
                     tr("Nobody has joined yet. To play with no devices, go back and choose a show of hands."));
    } else if (classroom_->quiz().paused()) {
        classroom_->act().setPaused(false);
        showCommand();
    } else if (record.together() || record.stage() == quiz::Stage::Lobby) {
        classroom_->act().next();
        showCommand();
    } else if (finishedCount(record) == record.playerCount()) {
        end();
    } else {
        askToEnd();
    }
}

void ClassPage::goBack() {
    const quiz::Record& record = classroom_->record();
    if (!pupils_->isHidden() || !typed_->isHidden() || invite_->isChecked()) {
        invite_->setChecked(false);
        showPanel(nullptr);
    } else if (record.stage() == quiz::Stage::Ended ||
               (record.stage() == quiz::Stage::Lobby && record.playerCount() == 0)) {
        leave();
    } else {
        askToEnd();
    }
}

void ClassPage::askToEnd() {
    const quiz::Record& record = classroom_->record();
    triada::Prompt prompt{.title = tr("End the class?")};
    if (record.stage() == quiz::Stage::Lobby) {
        prompt.text = tr("The pupils who have joined will be disconnected.");
        prompt.choices = {{"endClass", tr("End it"), ButtonRole::Danger, [this] {
                               classroom_->act().end();
                               leave();
                           }}};
    } else {
        prompt.text = record.together() ? tr("The questions that are left will not count.")
                                        : tr("%Ln pupil(s) still working. What they have not answered earns nothing.",
                                             nullptr, record.playerCount() - finishedCount(record));
        if (!classroom_->isShowOfHands()) {
            prompt.choices.push_back({"finishLater", tr("Go on another day"), ButtonRole::Normal, [this] { leave(); }});
        }
        prompt.choices.push_back({"endClass", tr("End it"), ButtonRole::Primary, [this] { end(); }});
    }
    context().navigator.ask(std::move(prompt));
}

void ClassPage::end() {
    classroom_->act().end();
    showCommand();
}

void ClassPage::leave() {
    emit left();
    context().navigator.pop();
}

void ClassPage::answerSeatRequest(bool yes) {
    if (seatAskedFor_) {
        server_->answerSeatRequest(*seatAskedFor_, yes);
        refresh();
    }
}

void ClassPage::toggleFullScreen() {
    wentFullScreen_ = !window()->isFullScreen();
    window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
}

// No other page has a button to leave the full screen.
void ClassPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && wentFullScreen_ && window()->isFullScreen()) {
        toggleFullScreen();
    }
}

void ClassPage::paintEvent(QPaintEvent* /*event*/) {
    if (const qreal ratio = devicePixelRatioF(); backdrop_.size() != size() * ratio) {
        backdrop_ = QPixmap(size() * ratio);
        backdrop_.setDevicePixelRatio(ratio);
        QPainter painter(&backdrop_);
        paintBackdrop(painter, rect());
    }
    QPainter(this).drawPixmap(0, 0, backdrop_);
}

void ClassPage::resizeEvent(QResizeEvent* /*event*/) {
    const qreal scale = std::max(1.0, std::min(width() / 1000.0, height() / 720.0));
    const int margin = qRound((scale - 1) * 2 * spacing::large);
    magnify(*bar_, scale);
    body().setContentsMargins(margin, 0, margin, margin / 2);
    body().setSpacing(qRound(scale * spacing::medium));
    pupils_->setFixedWidth(std::max(290, width() / 4));
    typed_->setFixedWidth(pupils_->width());
}

void ClassPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        backdrop_ = {};
    }
}

} // namespace triada::trivia
