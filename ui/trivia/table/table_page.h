#pragma once

#include "ui/common/countdown_ring.h"
#include "ui/common/keys.h"
#include "ui/trivia/screens/trivia_page.h"
#include "ui/trivia/table/table_game.h"

class QStackedWidget;

namespace triada::trivia {

class Intermission;
class LobbyScene;
class OutcomeStrip;
class QuestionView;
class SeatStrip;

// Shows a TableGame from its first question to its stars or its podium. It decides nothing.
class TablePage final : public TriviaPage {
    Q_OBJECT

public:
    // How long a right answer shows before the game goes on. After a miss it waits for the players.
    static constexpr Millis cheerTime{2'000};
    // After a buzz, the others' keys are still coming, and must not be typed as the answer.
    static constexpr Millis buzzEcho{400};

    // Pushes the page, or puts it in place of the top one, or says why the game cannot start.
    static void open(const Context& context, TablePlan plan, bool replacing);
    [[nodiscard]] static QString nameOf(const TablePlan& plan);

    TablePage(const Context& context, std::unique_ptr<TableGame> game);
    ~TablePage() override;
    Q_DISABLE_COPY_MOVE(TablePage)

    void goBack() override;
    void setCovered(bool covered) override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // What the question's view and the strip under it were last set for.
    struct Moment {
        quiz::Stage stage = quiz::Stage::Lobby;
        std::size_t asked = 0;
        std::optional<int> answering;
        int out = 0;
        bool paused = false;

        bool operator==(const Moment&) const = default;
    };

    [[nodiscard]] Moment moment() const;
    void refresh();
    void showQuestion(const Moment& before);
    void showReveal();
    void showEnd();
    void takeAnswers();
    void retryMisses();
    [[nodiscard]] QString callToAnswer() const;
    [[nodiscard]] QString verdictOf(const Outcome& outcome, std::optional<int> seat) const;

    std::unique_ptr<TableGame> game_;
    QStackedWidget* scenes_;
    LobbyScene* lobby_ = nullptr;
    SeatStrip* seats_;
    CountdownRing* ring_;
    QuestionView* question_;
    OutcomeStrip* strip_;
    QPushButton* next_ = makeButton("next", {});
    QPushButton* pause_ = makeIconButton("pause", withKey(tr("Pause"), Qt::CTRL | Qt::Key_P), Icon::Pause);
    QWidget* playing_;
    Intermission* pauseScene_;
    Moment shown_;
    bool pausedByCover_ = false;
    std::unique_ptr<Alarm> goingOn_;
    std::unique_ptr<Alarm> echoOver_;
};

} // namespace triada::trivia
