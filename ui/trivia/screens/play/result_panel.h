#pragma once

#include "ui/common/notice.h"
#include "ui/trivia/screens/play/match_log.h"

namespace triada::trivia {

// The end of one match: the final score, the offer of another, and the missed questions.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    // The record is the player's best score before this match, if that means anything.
    ResultPanel(const MatchView& view, const MatchLog& log, std::optional<int> record, Clock& clock);

    void showRematch(const MatchView& view);
    void takeFocus();
    [[nodiscard]] QString summary() const { return summary_; }

signals:
    void againRequested();
    void doneRequested();

private:
    void focusButton();
    [[nodiscard]] QWidget* makeScoreCard(const MatchView& view, const Tally& tally, std::optional<int> record);
    [[nodiscard]] static QString headingOf(const MatchView& view, Standing standing, bool newRecord);
    [[nodiscard]] static QStringList remarksOf(const MatchView& view, const Tally& tally, std::optional<int> record);
    [[nodiscard]] static QString causeOf(const MatchView& view);

    Notice* rematch_ = new Notice("rematchNotice");
    QPushButton* again_;
    QPushButton* done_;
    QWidget* missed_ = nullptr;
    QString summary_;
    bool offersAnother_;
    Clock& clock_;
    std::unique_ptr<Alarm> focusAlarm_;
    bool expected_; // Whether the player ended the match.
};

} // namespace triada::trivia
