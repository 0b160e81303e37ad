#pragma once

#include "ui/common/notice.h"
#include "ui/puzzle/board_page.h"
#include "ui/puzzle/lesson_card.h"
#include "ui/puzzle/lesson_session.h"

namespace triada::puzzle {

// A board that the player solves by the method, a task at a time.
class LessonPage : public BoardPage {
    Q_OBJECT

public:
    LessonPage(const Context& context, const SharedEquipment& equipment, const SavedGame& game);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void advise(const QString& praise);
    void showSummary();
    [[nodiscard]] QString praiseSince(const Task& before) const;
    [[nodiscard]] QString reasonForHint(const Hint& hint) const;

    LessonSession& session_;
    LessonCard* card_;
    Notice* notice_ = new Notice("advice");
    Task shown_;
};

} // namespace triada::puzzle
