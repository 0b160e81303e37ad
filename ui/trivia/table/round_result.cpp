#include "ui/trivia/table/round_result.h"

#include "core/trivia/quiz/report.h"
#include "ui/common/accessibility.h"
#include "ui/common/painted_label.h"
#include "ui/common/painting.h"
#include "ui/trivia/classroom/display/motion.h"
#include "ui/trivia/questions/wrapped_text.h"
#include "ui/trivia/screens/avatar.h"
#include "ui/trivia/screens/play/missed_list.h"

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr int mostStars = 3;
constexpr Millis eachStar{450};

// Three places, into which the stars that were earned pop one by one.
class Stars final : public PaintedLabel {
public:
    Stars(const Context& context, int earned)
        : PaintedLabel("stars"), earned_(earned), motion_(context, [this] { update(); }) {
        setText(RoundResult::tr("%1 of 3 stars").arg(earned));
        setMinimumHeight(56);
        setMaximumHeight(200);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        motion_.start(mostStars * eachStar);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const qreal reach = std::min(height() / 2.5, width() / 7.0);
        for (int star = 0; star < mostStars; ++star) {
            const QPointF centre(width() / 2.0 + (star - 1) * 2.2 * reach,
                                 height() / 2.0 + (star == 1 ? -0.05 : 0.25) * reach);
            paintStar(painter, centre, reach, theme().sunken, theme().outline);
            if (star < earned_) {
                paintStar(painter, centre, reach * motion_.progress(star * eachStar, eachStar, QEasingCurve::OutBack),
                          brightTone(Hue::Amber).strong, theme().warning().strong);
            }
        }
    }

private:
    int earned_;
    Motion motion_;
};

std::vector<MissedQuestion> missedIn(const TableGame& game) {
    std::vector<MissedQuestion> missed;
    for (const quiz::Result& result : quiz::mistakesOf(game.record(), game.player(0).id)) {
        missed.push_back({game.outcomeOf(result.question, game.player(0).answerTo(result.question)),
                          game.record().dealt(result.question).shown().picture});
    }
    missed.erase(missed.begin(), missed.end() - std::min<std::ptrdiff_t>(Tally::mostMissed, std::ssize(missed)));
    return missed;
}

// The record, and after a daily round the days played.
QStringList remarksOn(const Context& context, const TableGame& game) {
    QStringList remarks;
    if (const auto best = game.bestBefore(); best && game.player(0).score.right > *best) {
        remarks << RoundResult::tr("Your best score yet!");
    } else if (best > 0) {
        remarks << RoundResult::tr("Your best: %1").arg(*best);
    }
    if (const auto day = game.plan().daily) {
        const DayRun run = context.store.bookmarks().run(game.name(0), *day);
        if (run.inARow > 1) {
            remarks << RoundResult::tr("%1 days in a row").arg(run.inARow);
        }
        if (run.inAll > std::max(1, run.inARow)) {
            remarks << RoundResult::tr("%1 days played").arg(run.inAll);
        }
        remarks << RoundResult::tr("There is a new round every day.");
    }
    return remarks;
}

} // namespace

RoundResult::RoundResult(const Context& context, const TableGame& game) {
    const quiz::Player& player = game.player(0);
    const double share = quiz::shareOf(game.record(), player.id).value_or(0);
    const int stars = table::starsFor(share);
    const QStringList cheers{tr("Every round teaches something"), tr("A good start!"), tr("Well done!"),
                             tr("Brilliant!")};
    Label* mark =
        makeCentredText(tr("Mark: %1").arg(QLocale().toString(qRound(100 * share) / 10.0)), TextRole::Display);
    mark->setObjectName("mark");
    mark->setHue(Hue::Violet);
    const QString count = tr("%1 right out of %2").arg(player.score.right).arg(game.record().askedOf(player).size());

    auto* card = new Card;
    card->setHue(Hue::Violet);
    card->column().addStretch();
    card->column().addWidget(new Stars(context, stars), 10);
    for (Label* line :
         {makeCentredText(cheers[stars], TextRole::Title), mark, makeCentredText(count, TextRole::Heading)}) {
        card->column().addWidget(line);
    }
    const QStringList remarks = remarksOn(context, game);
    if (!remarks.isEmpty()) {
        Label* lines = makeCentredText(remarks.join('\n'), TextRole::Muted);
        lines->setObjectName("roundRemarks");
        card->column().addWidget(lines);
    }
    card->column().addStretch();
    QHBoxLayout* row = makeRow({{card, 2}}, spacing::medium);
    if (const std::vector<MissedQuestion> missed = missedIn(game); !missed.empty()) {
        row->addWidget(new MissedList(missed), 3);
    }
    setLayout(row);
    setAccessibleName((QStringList{cheers[stars], mark->text(), count} + remarks).join(". "));
    context.sounds.play(stars > 1 ? Sound::Win : Sound::Reveal);
}

} // namespace triada::trivia
