#pragma once

#include "services/banks/bank_files.h"
#include "ui/common/page.h"

class QListView;

namespace triada::trivia {

// Any number of problems. In a long list each has one line, and the whole text of the current one shows underneath.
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

// What was left out of a file, and why.
class ProblemsPage : public Page {
    Q_OBJECT

public:
    using Mend = std::function<void(int line)>;

    // `mend` is null where the file cannot be mended in the editor.
    ProblemsPage(const Context& context, const QString& path, std::vector<BankProblem> problems, const Mend& mend = {});
};

} // namespace triada::trivia
