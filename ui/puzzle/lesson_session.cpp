#include "ui/puzzle/lesson_session.h"

namespace triada::puzzle {

LessonSession::LessonSession(const Context& context, SavedGame game)
    : Session(context, std::move(game)),
      lesson_(attempt().start()),
      standstill_(context.clock.makeAlarm([this] { askForHint(); })) {
    for (const Direction move : attempt().path()) {
        lesson_.follow(move);
    }
    shortestWay_ = lesson_.way().size();
    recordIfFinal();
    runClock();
}

void LessonSession::askForHint() {
    if (!paused() && !attempt().over() && help_.empty()) {
        help();
        emit changed();
    }
}

std::optional<Hint> LessonSession::hint() const {
    return help_.empty() ? std::nullopt : std::optional(Hint{help_, arrows()});
}

void LessonSession::followLastMove() {
    const Direction move = attempt().path().back();
    const Task before = lesson_.task();
    lesson_.follow(move);
    const Moves way = lesson_.way();
    const bool newTask = lesson_.task() != before;
    const bool legDone = help_ == Moves{move};
    if (newTask || legDone || (!lesson_.slipped() && way.size() < shortestWay_)) {
        shortestWay_ = way.size();
        idleMoves_ = 0;
    } else {
        ++idleMoves_;
    }
    if (newTask || legDone) {
        help_.clear();
    } else if (!help_.empty()) {
        help_ = lesson_.firstLegOf(way);
    } else if (idleMoves_ >= mostIdleMoves) {
        help();
    }
}

void LessonSession::recordIfFinal() {
    if (attempt().over() && !recorded()) {
        finish({});
    }
}

void LessonSession::runClock() {
    Session::runClock();
    if (beingPlayed()) {
        standstill_->startAt(context().clock.now() + longestStandstill);
    } else {
        standstill_->stop();
    }
}

void LessonSession::help() {
    help_ = lesson_.firstLegOf(lesson_.way());
    tell(&Attempt::takeHint);
}

} // namespace triada::puzzle
