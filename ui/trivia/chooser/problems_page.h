#pragma once

#include "ui/common/page.h"
#include "ui/trivia/chooser/problem_groups.h"

class QListView;
class QListWidget;

namespace triada::trivia {

// What can be done about a file's problems. Each is null where it cannot. The page has closed when one is called.
struct Remedies {
    std::function<void(int line)> mend;
    std::function<void(BankProblem::Reason)> forgive;
    std::function<void()> forgiveNothing;
    std::function<void()> askReading;
};

// What was left out of a file, by cause. In a long list no problem wraps, and the whole text of the current one shows
// underneath.
class ProblemsPage : public Page {
    Q_OBJECT

public:
    ProblemsPage(const Context& context, const QString& path, std::vector<BankProblem> problems,
                 Remedies remedies = {});

private:
    class Model;

    void setUpList();
    void connectRemedies();
    [[nodiscard]] const ProblemGroup& currentGroup() const;
    void showGroup();

    std::vector<ProblemGroup> groups_;
    Remedies remedies_;
    QListWidget* causes_;
    Label* advice_ = new Label({}, TextRole::Muted);
    Model* model_;
    QListView* list_;
    Label* detail_ = new Label;
    QPushButton* forgive_ = makeButton("keepQuestions", {}, Icon::Check);
    QPushButton* unforgive_ = makeButton("leaveOutAgain", tr("Leave out again those that were kept"), Icon::Undo);
    QPushButton* askReading_ = makeButton("askReading", tr("Say how to read it…"));
    QPushButton* mend_ = makeButton("mendProblem", tr("Mend it in the editor"), Icon::Edit, ButtonRole::Primary);
};

} // namespace triada::trivia
