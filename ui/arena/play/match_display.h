#pragma once

#include "core/arena/record.h"
#include "ui/arena/board/board_view.h"
#include "ui/arena/board/portrait.h"
#include "ui/arena/play/match_log.h"
#include "ui/arena/play/roster.h"
#include "ui/common/context.h"
#include "ui/common/controls.h"
#include "ui/common/notice.h"
#include "ui/common/segmented.h"

#include <QWidget>

namespace triada::arena {

// What a live match and a replay share: the board as large as fits, and beside it whose turn it is, the roster and
// the log.
class MatchDisplay : public QWidget {
    Q_OBJECT

public:
    // The record must outlive the display.
    MatchDisplay(const Context& context, const Record& record);

    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] Roster& roster() const { return *roster_; }
    // Under the name of whoever is to play, for the page's own controls.
    [[nodiscard]] QVBoxLayout& controls() const { return card_->column(); }
    // The speed of bots and replays. The page places it.
    [[nodiscard]] Segmented* speedControl() const { return speed_; }
    [[nodiscard]] Millis turnInterval() const;

    // From now on the roster hides whenever the page's controls need its room.
    void letRosterGiveWay();
    // Once that hero has fallen, the heading says these words, and nobody's victory is celebrated.
    void setDefeat(PlayerId hero, const QString& words) { defeat_ = {hero, words}; }

    // Shows the position after so many turns.
    void present(Scene scene, int turns);
    // Animates, sounds and announces a turn made from the position shown. Present the next one afterwards.
    void perform(Events events, const QString& alsoAnnounce = {});
    // Animates a step that is not a turn yet.
    void glide(Cell from, Cell to);

    // Asks where to save the record, and says how it went.
    void saveAs();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Defeat {
        PlayerId hero = 0;
        QString words;
    };

    [[nodiscard]] bool isLost(const Match& match) const;
    [[nodiscard]] int speedPercent() const;
    [[nodiscard]] QString statusOf(const Match& match) const;

    const Context& context_;
    const Record& record_;
    BoardView* board_;
    Card* card_ = new Card;
    Portrait* portrait_ = new Portrait(46);
    Label* heading_ = new Label({}, TextRole::Heading);
    Label* status_ = new Label({}, TextRole::Caption);
    Segmented* speed_;
    Notice* notice_ = new Notice("saveNotice");
    Roster* roster_;
    MatchLog* log_;
    QWidget* side_;
    std::optional<Defeat> defeat_;
};

} // namespace triada::arena
