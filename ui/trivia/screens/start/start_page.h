#pragma once

#include "core/trivia/review/mastery.h"
#include "services/duel/lobby.h"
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
class ClassOpener;
class WhoCard;
struct QuestionSource;

// What trivia needs beyond a Context. The lobby and the classes outlive every page.
struct TriviaServices {
    Lobby& lobby;
    ClassOpener& classes;
    QString shippedBank;
    EditorOpener openEditor;
};

// Who is playing, with a button for each way to play; beside it the nickname, the bank and its categories.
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
    enum class Way { Solo, Review, Host, Join, Class, Round, RoundOptions, Turns, Buzzers, Daily };

    [[nodiscard]] QWidget* makeSetUp();
    [[nodiscard]] QWidget* makeWays();
    [[nodiscard]] WhoCard* makeClassCard();
    [[nodiscard]] QPushButton* makeWay(Way way, const QString& name, const QString& text, Icon picture);
    QPushButton* addWay(WhoCard& card, Way way, const QString& name, const QString& text, Icon picture);
    void watchBank();
    void showProgress();
    void showDaily();
    void showReview();

    void play(Way way);
    void rememberChoices(Way way);
    void playAlone();
    void review();
    void host();
    void join();
    void teach();
    void sitDown(Way way);
    void playDaily();

    [[nodiscard]] Way askedWay() const;
    [[nodiscard]] QString nickname() const;
    [[nodiscard]] Day today() const;
    [[nodiscard]] QString bankName() const;
    [[nodiscard]] ReviewPlan reviewPlan() const;
    [[nodiscard]] std::vector<QuestionPtr> ripeQuestions() const;
    [[nodiscard]] QString describe(const ReviewPlan& plan) const;
    [[nodiscard]] QuestionSource source() const;
    [[nodiscard]] MatchSetup matchSetup(std::vector<QuestionPtr> questions) const;
    [[nodiscard]] Sitting sitting(Sitting::Kind kind) const;
    // An endless deck, which goes on from where this player left it.
    [[nodiscard]] std::pair<MatchSetup, Sitting> resumeDeck(Sitting::Kind kind) const;

    Lobby& lobby_;
    ClassOpener& classes_;
    StartOptions options_;
    Way lastWay_; // As the page opened.
    QLineEdit* nickname_;
    BankChooser* chooser_;
    CategoryPicker* categories_;
    Notice* notice_;
    WhoCard* me_ = nullptr;
    QPushButton* review_ = nullptr;
    QPushButton* resume_ = nullptr;
    QPushButton* daily_ = nullptr;
    Label* run_ = nullptr;
    Mastery mastery_; // Of the whole bank.
    std::optional<Way> whenLoaded_;
    bool awaitsFirstBank_ = false;
};

} // namespace triada::trivia
