#include "ui/puzzle/lesson_card.h"

#include "services/wording/puzzle.h"

namespace triada::puzzle {

LessonCard::LessonCard(int firstNumber, Arrows arrows) : firstNumber_(firstNumber), diagram_(new TrickDiagram(arrows)) {
    stage_->setObjectName("stage");
    stage_->setWordWrap(false);
    count_->setObjectName("finished");
    count_->setWordWrap(false);
    task_->setObjectName("task");
    how_->setObjectName("how");
    how_->setAlignment(Qt::AlignTop);
    how_->setMinimumHeight(3 * how_->fontMetrics().lineSpacing()); // So that the controls below keep still.
    column().setContentsMargins(QMargins() + spacing::medium);
    column().setSpacing(spacing::tiny);
    column().addLayout(makeRow({stage_, nullptr, count_}));
    column().addWidget(task_);
    column().addWidget(diagram_);
    column().addWidget(how_);
}

void LessonCard::present(const Lesson& lesson) {
    const Task& task = lesson.task();
    const Size size = lesson.board().size();
    QStringList labels;
    for (const Placing home : task.group) {
        labels << Wording::tile(home.tile, firstNumber_);
    }
    const Words words = wordsFor(task, labels);
    stage_->setText(stageOf(task, size));
    count_->setText(tr("%1 of %2 done").arg(task.finished.count()).arg(size.lastCell()));
    task_->setText(words.task);
    task_->setHue(groupHues[task.errand.front().tile == task.group.front().tile ? 0 : 1]);
    how_->setText(words.how);
    diagram_->present(task, labels);

    QStringList sentences{words.task + '.'};
    for (const Placing placing : task.errand) {
        const Cell from = lesson.board().cellOf(placing.tile);
        sentences << tr("Tile %1 goes from row %2, column %3 to row %4, column %5.")
                         .arg(Wording::tile(placing.tile, firstNumber_))
                         .arg(size.rowOf(from) + 1)
                         .arg(size.columnOf(from) + 1)
                         .arg(size.rowOf(placing.cell) + 1)
                         .arg(size.columnOf(placing.cell) + 1);
    }
    spoken_ = (sentences << words.how).join(' ');
}

void LessonCard::resizeEvent(QResizeEvent* /*event*/) {
    const bool roomy = width() > 21 * fontMetrics().height();
    task_->setFont(fontFor(roomy ? TextRole::Heading : TextRole::Strong));
}

QString LessonCard::stageOf(const Task& task, Size size) {
    const Cell first = task.group.front().cell;
    if (task.kind == Task::Kind::Rotate) {
        return tr("The last three tiles");
    }
    if (task.inLastRows) {
        return tr("Last two rows, column %1").arg(size.columnOf(first) + 1);
    }
    return (task.kind == Task::Kind::Place ? tr("Row %1") : tr("End of row %1")).arg(size.rowOf(first) + 1);
}

LessonCard::Words LessonCard::wordsFor(const Task& task, const QStringList& labels) {
    const QString& first = labels.front();
    const QString& last = labels.back();
    const bool row = !task.inLastRows;
    switch (task.kind) {
    case Task::Kind::Place:
        return {tr("Take %1 to its place").arg(first),
                tr("Lead the blank round to the front of the tile, slide the tile into it, and repeat.")};
    case Task::Kind::Park:
        return {(row ? tr("Park %1 in the corner") : tr("Park %1 in the bottom row")).arg(first),
                (row ? tr("The last two of a row go in together. First, %1 waits in the place of %2.")
                     : tr("These rows go column by column. First, %1 waits in the place of %2."))
                    .arg(first, last)};
    case Task::Kind::Free:
        return {tr("Take %1 out to the mark").arg(last),
                tr("%2 is trapped in the place of %1. Take it away, though that moves %1.").arg(first, last)};
    case Task::Kind::ParkAgain:
        return {tr("Park %1 again").arg(first),
                tr("Now %2 is out of the way. Take %1 back to the mark, and keep %2 out.").arg(first, last)};
    case Task::Kind::Bring:
        return {(row ? tr("Put %2 just below %1") : tr("Put %2 to the right of %1")).arg(first, last),
                tr("Leave %1 where it is while you bring %2 to the mark.").arg(first, last)};
    case Task::Kind::Turn:
        return {
            tr("Slide %1 and %2 in").arg(first, last),
            tr("Lead the blank round them to the place of %1. Then slide %1 in, and %2 after it.").arg(first, last)};
    default:
        return {tr("Turn the last three into place"),
                tr("Lead the blank round the last four cells, always the same way, until all three fit.")};
    }
}

} // namespace triada::puzzle
