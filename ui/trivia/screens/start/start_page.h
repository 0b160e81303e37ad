#pragma once

#include "core/trivia/review/schedule.h"
#include "services/net/lobby.h"
#include "ui/trivia/chooser/edit_request.h"
#include "ui/trivia/screens/play/match_log.h"
#include "ui/trivia/screens/start/start_options.h"
#include "ui/trivia/screens/trivia_page.h"

class QLineEdit;

namespace triada {
class Notice;
}

namespace triada::trivia {

class BankChooser;
class CategoryPicker;
class Tile;

// What trivia needs beyond a Context. The lobby outlives every page.
struct TriviaServices {
    Lobby& lobby;
    QString shippedBank;
    EditorOpener openEditor;
};

// The nickname, the bank and its categories, and the four ways to play.
class StartPage : public TriviaPage {
    Q_OBJECT

public:
    StartPage(const Context& context, const TriviaServices& services, StartOptions options = {});

    // Once the page shows: loads the bank, and goes on to play if the options say so.
    void begin();

    [[nodiscard]] bool acceptsFile(const QString& path) const override;
    void openFile(const QString& path) override;

signals:
    void bankLoaded(const triada::trivia::LoadedBank& bank);
    // Only for the bank that begin() loads.
    void firstBankLoaded(const triada::trivia::LoadedBank& bank);
    void firstBankFailed(const triada::trivia::LoadError& error);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Way { Solo, Review, Host, Join };

    [[nodiscard]] QWidget* makeSetUp();
    [[nodiscard]] QWidget* makeWays();
    void watchBank();
    void showReview();

    void play(Way way);
    void playAlone();
    void review();
    void host();
    void join();

    [[nodiscard]] Way askedWay() const;
    [[nodiscard]] QString nickname() const;
    [[nodiscard]] ReviewPlan reviewPlan() const;
    [[nodiscard]] QString describe(const ReviewPlan& plan) const;
    [[nodiscard]] MatchSetup matchSetup(std::vector<QuestionPtr> questions) const;
    [[nodiscard]] Sitting sitting(Sitting::Kind kind) const;

    Lobby& lobby_;
    StartOptions options_;
    QLineEdit* nickname_;
    BankChooser* chooser_;
    CategoryPicker* categories_;
    Notice* notice_;
    Tile* review_ = nullptr;
    std::optional<Way> whenLoaded_;
    bool awaitsFirstBank_ = false;
};

} // namespace triada::trivia
