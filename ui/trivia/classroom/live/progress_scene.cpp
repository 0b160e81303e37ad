#include "ui/trivia/classroom/live/progress_scene.h"

#include "core/trivia/quiz/standings.h"
#include "ui/trivia/classroom/display/headline.h"
#include "ui/trivia/classroom/display/pupil_board.h"
#include "ui/trivia/questions/wrapped_text.h"

namespace triada::trivia {

ProgressScene::ProgressScene(const Context& context, const classroom::Classroom& classroom)
    : classroom_(classroom),
      finished_(new Headline("finishedCount", this)),
      board_(new PupilBoard(context)),
      boardArea_(new Scroller(board_, this)) {}

void ProgressScene::refresh() {
    const quiz::Record& record = classroom_.record();
    const bool paused = classroom_.quiz().paused();
    finished_->setText(paused ? tr("Paused")
                              : tr("Finished: %1 of %2").arg(finishedCount(record)).arg(record.playerCount()));
    finished_->setHue(paused ? Hue::Orange : Hue::Violet);
    board_->follow(classroom_.quiz(), true);
}

void ProgressScene::resizeEvent(QResizeEvent* /*event*/) {
    finished_->setGeometry(0, 0, width(), height() / 9);
    boardArea_->setGeometry(rect().adjusted(0, height() / 8, 0, 0));
}

} // namespace triada::trivia
