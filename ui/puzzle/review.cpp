#include "ui/puzzle/review.h"

#include "core/puzzle/route.h"
#include "ui/puzzle/tile_painter.h"

#include <algorithm>
#include <numeric>

namespace triada::puzzle {
namespace {

// Slow enough to follow, but a long run should not take many minutes.
Millis paceFor(int moves) {
    return std::clamp(Millis(30'000) / std::max(1, moves), Millis(140), Millis(550));
}

int setbacksIn(const std::vector<int>& distances) {
    return std::inner_product(distances.begin() + 1, distances.end(), distances.begin(), 0, std::plus{},
                              std::greater{});
}

} // namespace

Review::Review(const std::shared_ptr<Solver>& solver, Clock& clock)
    : solver_(solver),
      clock_(clock),
      chart_(new LineChart(puzzleHue)),
      play_(makeIconButton("playback", {}, Icon::Play, ButtonRole::Normal)),
      alarm_(clock.makeAlarm([this] {
          goTo(position_ + 1);
          setPlaying(position_ < length());
      })) {
    chart_->setObjectName("chart");
    chart_->setAccessibleName(tr("Distance to the goal after each move"));
    legend_->setObjectName("legend");
    where_->setObjectName("position");
    where_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton* back = makeIconButton("stepBack", tr("Previous move"), Icon::StepBack);
    QPushButton* forward = makeIconButton("stepForward", tr("Next move"), Icon::StepForward);
    QHBoxLayout* buttons = makeRow({back, play_, forward, {where_, 1}}, spacing::tiny);
    setLayout(makeColumn({chart_, legend_, makeBox(buttons)}, spacing::tiny));

    setFocusProxy(play_);

    connect(back, &QPushButton::clicked, this, [this] { stepBy(-1); });
    connect(forward, &QPushButton::clicked, this, [this] { stepBy(1); });
    connect(chart_, &LineChart::pointChosen, this, [this](int point) { stepBy(point - position_); });
    connect(play_, &QPushButton::clicked, this, [this] {
        goTo(position_ == length() ? 0 : position_);
        setPlaying(!playing_);
    });
}

void Review::showGame(const Board& start, const Moves& path) {
    load(start, path, static_cast<int>(path.size()));
    const auto showExact = [this](const std::optional<std::vector<int>>& distances) {
        gameDistances_ = distances;
        plot(*distances, true);
        const int setbacks = setbacksIn(*distances);
        legend_->setText(setbacks == 0 ? tr("Distance to the goal. No move lost ground.")
                                       : tr("Distance to the goal. ▲ %n move(s) lost ground.", nullptr, setbacks));
    };
    if (gameDistances_) {
        showExact(gameDistances_);
        return;
    }
    plot(spreadsAlong(start, path), false);
    legend_->setText(tr("Estimated distance to the goal. ▲ marks a tile moved away from its place."));
    if (Solver::exactFor(start.size())) {
        measuring_.start(
            [solver = solver_, start, path](const BackgroundJob::Worker& worker) {
                return distancesAlong(start, path, *solver, worker.token());
            },
            showExact);
    }
}

void Review::showSolution(const Board& start, const Solution& solution) {
    load(start, solution.moves, 0);
    std::vector<int> distances(moves_.size() + 1);
    std::iota(distances.rbegin(), distances.rend(), 0);
    plot(distances, solution.shortest);
    legend_->setText(solution.shortest ? tr("The shortest way: %n move(s).", nullptr, length())
                                       : tr("A good way, maybe not the shortest: %n move(s).", nullptr, length()));
    setPlaying(true);
}

void Review::setPlaying(bool playing) {
    playing_ = playing && position_ < length();
    const QString action = playing_ ? tr("Pause") : tr("Play the moves");
    play_->setIcon(icon(playing_ ? Icon::Pause : Icon::Play));
    play_->setAccessibleName(action);
    play_->setToolTip(action);
    if (playing_) {
        alarm_->startAt(clock_.now() + paceFor(length()));
    } else {
        alarm_->stop();
    }
}

void Review::load(const Board& start, const Moves& moves, int position) {
    measuring_.cancel();
    start_ = start;
    moves_ = moves;
    setPlaying(false);
    goTo(position);
}

void Review::plot(const std::vector<int>& distances, bool exact) {
    std::vector<LineChart::Point> points;
    for (int move = 0; move <= length(); ++move) {
        const int distance = distances[move];
        const bool setback = move > 0 && distance > distances[move - 1];
        const QString amount = (exact ? "" : "≈") + QString::number(distance);
        const QString text =
            setback ? tr("Move %1: %2 from the goal. It lost ground.") : tr("Move %1: %2 from the goal.");
        points.push_back({static_cast<double>(distance), text.arg(move).arg(amount), setback});
    }
    chart_->setPoints(std::move(points), tr("Start"), tr("Move %1").arg(length()));
    chart_->setCurrent(position_);
}

void Review::goTo(int position) {
    position_ = std::clamp(position, 0, length());
    chart_->setCurrent(position_);
    where_->setText(tr("Move %1 of %2").arg(position_).arg(length()));
    emit positionChosen(*start_.after(std::span(moves_).first(position_)));
}

void Review::stepBy(int steps) {
    setPlaying(false);
    goTo(position_ + steps);
}

} // namespace triada::puzzle
