#pragma once

#include "ui/arena/setup/lineup.h"
#include "ui/arena/setup/player_row.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"

#include <QCheckBox>
#include <QSpinBox>

#include <vector>

namespace triada::arena {

// How many play, who they are, and under which rules. It opens filled in, one press away from a match.
class SetupPage : public Page {
    Q_OBJECT

public:
    explicit SetupPage(const Context& context);

    [[nodiscard]] bool acceptsFile(const QString& path) const override;
    void openFile(const QString& path) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* makeOptions(const Lineup& lineup);
    [[nodiscard]] QWidget* makeSeats(const Lineup& lineup);
    [[nodiscard]] QLayout* makeFooter();
    void addChallenges();
    void addNetworkTools();
    [[nodiscard]] Lineup lineup() const;
    void updateForm();
    void play();
    void watchBots();
    void chooseFile();

    QString nickname_; // As it was when the form last took it.
    QSpinBox* count_ = nullptr;
    Segmented* rules_ = nullptr;
    Label* rulesSummary_ = new Label({}, TextRole::Caption);
    QCheckBox* secret_ = nullptr;
    std::vector<PlayerRow*> rows_;
    Notice* challengeOffer_ = new Notice("challengeOffer");
    Notice* unfinished_ = new Notice("unfinished");
    Notice* problem_ = new Notice("problem");
};

} // namespace triada::arena
