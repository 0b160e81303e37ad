#pragma once

#include "ui/common/page.h"
#include "ui/trivia/chooser/problem_groups.h"

class QListView;
class QListWidget;

namespace triada::trivia {

// Any number of problems. In a long list none wraps, and the whole text of the current one shows underneath.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);

    void setProblems(std::vector<BankProblem> problems);
    [[nodiscard]] int currentLine() const;

signals:
    void activated();

private:
    class Model;

    Model* model_;
    QListView* view_;
    Label* detail_ = new Label;
};

// What can be done about a file's problems. Each is null where it cannot. The page has closed when one is called.
struct Remedies {
    std::function<void(int line)> mend;
    std::function<void(BankProblem::Reason)> forgive;
    std::function<void()> forgiveNothing;
    std::function<void()> askReading;
};

// What was left out of a file, by cause.
class ProblemsPage : public Page {
    Q_OBJECT

public:
    ProblemsPage(const Context& context, const QString& path, std::vector<BankProblem> problems,
                 Remedies remedies = {});

private:
    void connectRemedies();
    void showGroup();

    std::vector<ProblemGroup> groups_;
    Remedies remedies_;
    QListWidget* causes_;
    Label* advice_ = new Label({}, TextRole::Muted);
    ProblemList* list_ = new ProblemList;
    QPushButton* forgive_ = makeButton("keepQuestions", {}, Icon::Check);
    QPushButton* unforgive_ = makeButton("leaveOutAgain", tr("Leave out again those that were kept"), Icon::Undo);
    QPushButton* askReading_ = makeButton("askReading", tr("Say how to read it…"));
    QPushButton* mend_ = makeButton("mendProblem", tr("Mend it in the editor"), Icon::Edit, ButtonRole::Primary);
};

} // namespace triada::trivia
