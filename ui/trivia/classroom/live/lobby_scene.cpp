#include "ui/trivia/classroom/live/lobby_scene.h"

#include "ui/common/accessibility.h"
#include "ui/trivia/classroom/display/headline.h"
#include "ui/trivia/classroom/display/pupil_board.h"
#include "ui/trivia/classroom/display/qr_code.h"
#include "ui/trivia/classroom/manual.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <QComboBox>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace triada::trivia {
namespace {

constexpr auto networkKey = "class/network";
constexpr Millis betweenLooks{4'000};

QWidget* makeAdvice() {
    auto* card = new Card;
    card->column().setSpacing(spacing::tiny);
    for (const ClassManual::Advice& advice : ClassManual::connectionAdvice()) {
        card->column().addWidget(new Label(advice.heading, TextRole::Heading));
        card->column().addWidget(new Label(advice.text));
        card->column().addSpacing(spacing::small);
    }
    card->column().addStretch();
    return card;
}

} // namespace

LobbyScene::LobbyScene(const Context& context, const classroom::Classroom& classroom, const web::ClassServer& server)
    : context_(context),
      classroom_(classroom),
      server_(server),
      invitation_(new Headline("invitation", this)),
      address_(new Headline("classAddress", this)),
      code_(new QrCode(this)),
      networks_(new QComboBox(this)),
      trouble_(makeButton("trouble", tr("Can't connect?"), Icon::Network)),
      count_(new Headline("pupilCount", this, Qt::AlignLeft)),
      board_(new PupilBoard(context)),
      boardArea_(new Scroller(board_, this)),
      advice_(new Scroller(makeAdvice(), this)),
      opened_(context.clock.now()),
      nextLook_(context.clock.makeAlarm([this] { watchNetwork(); })) {
    address_->setHue(Hue::Violet);
    networks_->setObjectName("network");
    networks_->setAccessibleName(tr("The network that the pupils are on"));
    networks_->setToolTip(networks_->accessibleName());
    networks_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    trouble_->setParent(this);
    trouble_->setCheckable(true);
    trouble_->setFocusPolicy(Qt::TabFocus);
    advice_->setObjectName("connectionAdvice");
    advice_->setTabStop(trouble_->text());
    advice_->hide();
    connect(trouble_, &QPushButton::toggled, advice_, &QWidget::setVisible);
    connect(trouble_, &QPushButton::toggled, boardArea_, &QWidget::setHidden);
    connect(networks_, &QComboBox::activated, this, [this] {
        context_.preferences.remember(networkKey, address());
        showAddress();
    });
    QScrollBar* bar = boardArea_->verticalScrollBar(); // It follows the newest names.
    connect(bar, &QScrollBar::rangeChanged, bar, [bar] { bar->setValue(bar->maximum()); });
    watchNetwork();
}

QString LobbyScene::address() const {
    return networks_->currentText();
}

void LobbyScene::refresh() {
    const quiz::Record& record = classroom_.record();
    const bool online = addresses_.front().useful;
    const bool nobodyCame = (record.playerCount() == 0 || !awaited_.isEmpty()) && !server_.visited();
    if (record.locked()) {
        invitation_->setText(tr("The door is locked: nobody new can join"));
    } else {
        invitation_->setText(online ? tr("Scan the code, or type this address in a browser")
                                    : tr("This computer is on no network that phones can join"));
    }
    invitation_->setHue(record.locked() || !online ? std::optional(Hue::Orange) : std::nullopt);
    const int listed = static_cast<int>(classroom_.details().roster.size());
    if (!awaited_.isEmpty()) {
        count_->setText(tr("Waiting for %1").arg(QLocale().createSeparatedList(awaited_)));
    } else if (record.playerCount() == 0) {
        count_->setText(tr("Waiting for pupils…"));
    } else if (listed >= record.playerCount()) {
        count_->setText(tr("%1 of %Ln pupil(s)", nullptr, listed).arg(record.playerCount()));
    } else {
        count_->setText(tr("%Ln pupil(s)", nullptr, record.playerCount()));
    }
    board_->follow(classroom_.quiz(), false);

    const bool advise = nobodyCame && context_.clock.now() - opened_ >= patience;
    if (std::exchange(advisedUnasked_, advise) != advise) {
        trouble_->setChecked(advise);
        if (advise) {
            announce(*this, tr("Nobody has connected yet. The screen lists what to check."));
        }
    }
}

// A teacher may join a Wi-Fi or start a hotspot while the lobby shows.
void LobbyScene::watchNetwork() {
    if (!isVisible() && !addresses_.empty()) {
        return;
    }
    nextLook_->startAt(context_.clock.now() + betweenLooks);
    std::vector<web::ClassAddress> found = server_.addresses();
    // The doubtful ones only for want of better.
    std::erase_if(found, [best = found.front().useful](const web::ClassAddress& one) { return one.useful != best; });
    if (!std::ranges::equal(found, addresses_, {}, &web::ClassAddress::link, &web::ClassAddress::link)) {
        addresses_ = std::move(found);
        networks_->clear();
        for (const web::ClassAddress& one : addresses_) {
            networks_->addItem(icon(Icon::Network), one.typed);
        }
        networks_->setCurrentText(context_.preferences.recall(networkKey).toString());
        networks_->setVisible(addresses_.size() > 1);
        showAddress();
        arrange();
    }
    refresh();
}

void LobbyScene::showAddress() {
    address_->setText(address());
    code_->setLink(addresses_.at(networks_->currentIndex()).link);
    emit addressChanged();
}

void LobbyScene::arrange() {
    const int unit = height() / 14;
    const int gap = unit / 3;
    invitation_->setGeometry(0, 0, width(), unit * 9 / 10);
    address_->setGeometry(0, invitation_->height(), width(), unit * 21 / 10);
    const int top = address_->geometry().bottom() + gap;
    const int picker = networks_->isHidden() ? 0 : networks_->sizeHint().height();
    const int side = std::min(height() - top - (picker > 0 ? picker + gap : 0), width() * 46 / 100);
    code_->setGeometry(0, top, side, side);
    networks_->setGeometry(0, top + side + gap, side, picker);

    const QRect right(side + 2 * gap, top, width() - side - 2 * gap, height() - top);
    const QSize button = trouble_->sizeHint();
    const int heading = std::max(button.height(), unit * 11 / 10);
    trouble_->setGeometry({QPoint(width() - button.width(), top + (heading - button.height()) / 2), button});
    count_->setGeometry(right.left(), top, right.width() - button.width() - gap, heading);
    boardArea_->setGeometry(right.adjusted(0, heading + gap, 0, 0));
    advice_->setGeometry(boardArea_->geometry());
}

} // namespace triada::trivia
