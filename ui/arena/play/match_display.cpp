#include "ui/arena/play/match_display.h"

#include "services/arena/match_files.h"
#include "services/wording/arena.h"
#include "ui/arena/play/pace.h"
#include "ui/common/file_dialogs.h"

#include <QDir>
#include <QEvent>

namespace triada::arena {
namespace {

constexpr int narrowestSide = 268;
constexpr int widestSide = 420;

} // namespace

MatchDisplay::MatchDisplay(const Context& context, const Record& record)
    : context_(context),
      record_(record),
      board_(new BoardView(record, context.clock)),
      roster_(new Roster(record)),
      log_(new MatchLog(record)) {
    context.sounds.prepare();

    heading_->setObjectName("heading");
    heading_->setElided(true);
    QHBoxLayout* header = makeRow({portrait_});
    header->addWidget(makeBox(makeColumn({heading_, status_}, 0)), 1, Qt::AlignVCenter);
    card_->column().setContentsMargins(QMargins() + spacing::medium);
    card_->column().setSpacing(spacing::small);
    card_->column().addLayout(header);

    side_ = makeBox(makeColumn({card_, notice_, {roster_, 1}, {log_, 1}}));
    board_->setParent(this);
    side_->setParent(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

bool MatchDisplay::isLost(const Match& match) const {
    const auto stands = [&match](PlayerId hero) { return match.fighter(hero).standing(); };
    return (defeat_.endsPlay || match.over()) && !defeat_.heroes.empty() &&
           std::ranges::none_of(defeat_.heroes, stands);
}

void MatchDisplay::present(Scene scene, int turns) {
    const Match& match = scene.match;
    const bool lost = isLost(match);
    const Fighter& shown = lost ? match.fighter(defeat_.heroes.front()) : match.current();
    const bool cutShort = lost && defeat_.endsPlay;
    portrait_->setHero(shown.heroClass, shown.id);
    scene.banner = match.over() && !cutShort ? Wording::victory(record_.player(match.current().id)) : QString();
    if (lost) {
        scene.underBanner = defeat_.words;
        heading_->setText(defeat_.words);
    } else {
        heading_->setText(match.over() ? scene.banner : tr("%1 to play").arg(Wording::heroOf(record_, shown.id)));
    }
    status_->setText(cutShort ? Wording::roundName(match.round()) : statusOf(match, shown.id));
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

QString MatchDisplay::statusOf(const Match& match, PlayerId shown) const {
    if (match.over()) {
        const Tally tally = tallies(record_)[shown];
        return tr("Rounds: %1 · Damage dealt: %2 · Knockouts: %3")
            .arg(QString::number(match.round()), Wording::of(tally.dealt), QString::number(tally.knockouts));
    }
    const QString round = Wording::roundName(match.round());
    return match.rules().storm ? round + " · " + Wording::forecast(match) : round;
}

void MatchDisplay::perform(Events events, const QString& alsoAnnounce) {
    notice_->clear();
    const bool lost = isLost(record_.match());
    if (lost && defeat_.endsPlay) {
        events.winner.reset();
    }
    const QString after = lost ? defeat_.words : alsoAnnounce;
    announce(*this, (Wording::narrateInDetail(record_, events) << after).join('\n').trimmed());
    context_.sounds.play(events.winner && !lost          ? Sound::Win
                         : events.strike || events.storm ? Sound::Hit
                                                         : Sound::Move);
    if (!context_.preferences.reducedMotion()) {
        events.from = board_->scene().moved.value_or(events.from); // That step has been seen already.
        board_->animate(events, events.winner ? 100 : std::max(100, Pace::percent(context_.preferences)));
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
