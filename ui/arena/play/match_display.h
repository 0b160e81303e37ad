#pragma once

#include "core/arena/record.h"
#include "ui/arena/board/board_view.h"
#include "ui/arena/board/portrait.h"
#include "ui/arena/play/match_log.h"
#include "ui/arena/play/roster.h"
#include "ui/common/context.h"
#include "ui/common/controls.h"
#include "ui/common/notice.h"

#include <QWidget>

namespace triada::arena {

// What a live match and a replay share: the board as large as fits, and beside it whose turn it is, the roster and
// the log.
class MatchDisplay : public QWidget {
    Q_OBJECT

public:
    // How the people at this screen are told that they have lost.
    struct Defeat {
        std::vector<PlayerId> heroes;
        QString words;
        bool endsPlay = false; // As in a challenge: it is told as they fall, and nobody's victory is celebrated.
    };

    // The record must outlive the display.
    MatchDisplay(const Context& context, const Record& record);

    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] Roster& roster() const { return *roster_; }
    // Under the name of whoever is to play, for the page's own controls.
    [[nodiscard]] QVBoxLayout& controls() const { return card_->column(); }

    // From now on the roster hides whenever the page's controls need its room.
    void letRosterGiveWay();
    void setDefeat(Defeat defeat) { defeat_ = std::move(defeat); }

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
    [[nodiscard]] bool isLost(const Match& match) const;
    [[nodiscard]] QString statusOf(const Match& match, PlayerId shown) const;

    const Context& context_;
    const Record& record_;
    BoardView* board_;
    Card* card_ = new Card;
    Portrait* portrait_ = new Portrait(46);
    Label* heading_ = new Label({}, TextRole::Heading);
    Label* status_ = new Label({}, TextRole::Caption);
    Notice* notice_ = new Notice("saveNotice");
    Roster* roster_;
    MatchLog* log_;
    QWidget* side_;
    Defeat defeat_;
};

} // namespace triada::arena
