#include "ui/arena/play/match_display.h"

#include "services/arena/match_files.h"
#include "services/wording/arena.h"
#include "ui/common/file_dialogs.h"

#include <QDir>
#include <QEvent>

namespace triada::arena {
namespace {

constexpr std::array speedPercents{55, 100, 400};
constexpr Millis usualTurnInterval(1000);
constexpr auto speedKey = "arena/speed";
constexpr int narrowestSide = 268;
constexpr int widestSide = 420;

} // namespace

MatchDisplay::MatchDisplay(const Context& context, const Record& record)
    : context_(context),
      record_(record),
      board_(new BoardView(record, context.clock)),
      speed_(new Segmented("speed", {tr("Slow"), tr("Normal"), tr("Fast")},
                           context.preferences.recallInt(speedKey, 0, speedPercents.size() - 1, 1))),
      roster_(new Roster(record)),
      log_(new MatchLog(record)) {
    context.sounds.prepare();
    speed_->setAccessibleName(tr("Speed"));
    connect(speed_, &Segmented::changed, this, [this](int speed) { context_.preferences.remember(speedKey, speed); });

    heading_->setObjectName("heading");
    heading_->setElided(true);
    QHBoxLayout* header = makeRow({portrait_});
    header->addWidget(makeBox(makeColumn({heading_, status_}, 0)), 1, Qt::AlignVCenter);
    card_->column().setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium);
    card_->column().setSpacing(spacing::small);
    card_->column().addLayout(header);

    QVBoxLayout* column = makeColumn({card_, notice_});
    column->addWidget(roster_, 1);
    column->addWidget(log_, 1);
    side_ = makeBox(column);
    board_->setParent(this);
    side_->setParent(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

int MatchDisplay::speedPercent() const {
    return speedPercents[speed_->chosen()];
}

Millis MatchDisplay::turnInterval() const {
    return usualTurnInterval * 100 / speedPercent();
}

bool MatchDisplay::isLost(const Match& match) const {
    return defeat_ && !match.fighter(defeat_->hero).standing();
}

void MatchDisplay::present(Scene scene, int turns) {
    const Match& match = scene.match;
    const bool lost = isLost(match);
    const Fighter& shown = lost ? match.fighter(defeat_->hero) : match.current();
    portrait_->setHero(shown.heroClass, shown.id);
    scene.banner = match.over() && !lost ? Wording::victory(record_.player(shown.id)) : QString();
    if (lost) {
        heading_->setText(defeat_->words);
    } else {
        heading_->setText(match.over() ? scene.banner : tr("%1 to play").arg(Wording::heroOf(record_, shown.id)));
    }
    status_->setText(lost ? Wording::roundName(match.round()) : statusOf(match));
    roster_->setMatch(match);
    log_->showTurns(turns);
    board_->setScene(std::move(scene));
}

void MatchDisplay::letRosterGiveWay() {
    side_->installEventFilter(this);
}

bool MatchDisplay::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        const int notice = notice_->isHidden() ? 0 : notice_->sizeHint().height() + spacing::small;
        const int others = card_->heightForWidth(side_->width()) + notice + log_->minimumHeight() + 2 * spacing::small;
        roster_->setHidden(others + roster_->minimumHeight() > side_->height());
    }
    return false;
}

QString MatchDisplay::statusOf(const Match& match) const {
    if (match.over()) {
        const Tally tally = tallies(record_)[match.current().id];
        return tr("Rounds: %1 · Damage dealt: %2 · Knockouts: %3")
            .arg(QString::number(match.round()), Wording::of(tally.dealt), QString::number(tally.knockouts));
    }
    const QString round = Wording::roundName(match.round());
    return match.rules().storm ? round + " · " + Wording::forecast(match) : round;
}

void MatchDisplay::perform(Events events, const QString& alsoAnnounce) {
    notice_->clear();
    const bool lost = isLost(record_.match());
    if (lost) {
        events.winner.reset();
    }
    const QString after = lost ? defeat_->words : alsoAnnounce;
    announce(*this, (Wording::narrateWithSum(record_, events) << after).join('\n').trimmed());
    context_.sounds.play(events.winner ? Sound::Win : events.strike || events.storm ? Sound::Hit : Sound::Move);
    if (!context_.preferences.reducedMotion()) {
        events.from = board_->scene().moved.value_or(events.from); // That step has been seen already.
        board_->animate(events, events.winner ? 100 : std::max(100, speedPercent()));
    }
}

void MatchDisplay::glide(Cell from, Cell to) {
    if (!context_.preferences.reducedMotion() && from != to) {
        board_->animate({.actor = board_->scene().match.current().id, .from = from, .to = to});
    }
}

void MatchDisplay::saveAs() {
    const QString name = context_.clock.dateTime().toString("'arena-'yyyy-MM-dd-HHmm.") + MatchFiles::suffix();
    askFileToSave(*this, tr("Save the match"), MatchFiles::kind(), QDir(documentsFolder()).filePath(name),
                  [this](const QString& path) {
                      if (const auto saved = MatchFiles::save(record_, path); !saved) {
                          notice_->say(Notice::Kind::Error, saved.error());
                      } else {
                          notice_->say(Notice::Kind::Success, tr("Saved."));
                      }
                  });
}

// No layout keeps one child square and centres it with its neighbour.
void MatchDisplay::resizeEvent(QResizeEvent* /*event*/) {
    const int boardSide = std::min(height(), width() - narrowestSide - spacing::medium);
    const int sideWidth =
        std::min(std::clamp(boardSide / 2, narrowestSide, widestSide), width() - boardSide - spacing::medium);
    const QPoint corner((width() - boardSide - spacing::medium - sideWidth) / 2, (height() - boardSide) / 2);
    board_->setGeometry({corner, QSize(boardSide, boardSide)});
    side_->setGeometry(corner.x() + boardSide + spacing::medium, corner.y(), sideWidth, boardSide);
}

} // namespace triada::arena
