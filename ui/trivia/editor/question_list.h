#pragma once

#include "ui/common/controls.h"
#include "ui/trivia/editor/fields.h"
#include "ui/trivia/editor/question_list_model.h"

class QTableView;

namespace triada::trivia {

// The bank's title and its questions, with the search and the buttons that add, remove and reorder them.
// Several can be selected.
class QuestionList : public QWidget {
    Q_OBJECT

public:
    explicit QuestionList(EditedBank& bank);

    // Drops the filter if it hides any of them.
    void select(const Selection& questions);

signals:
    void selected(const triada::trivia::Selection& questions);
    void writeRequested(); // The user wants to type in the form.

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpView();
    void layOut();
    void connectButtons();
    void connectBank();
    [[nodiscard]] ListFilter filter() const;
    void refilter();
    void dropFilter();
    void reload(const Selection& questions);
    void showSelected(const Selection& questions);
    void readSelection();
    void selectRow(int row);
    bool takeListKey(const QKeyEvent& event);
    void copy();
    void moveBy(int rows);
    void step(int rows);
    void refresh();

    EditedBank& bank_;
    QuestionListModel model_;
    Selection selection_;
    bool selecting_ = false;
    LineField* title_ = new LineField("bankTitle", tr("Title of the bank"));
    LineField* search_ = new LineField("search", tr("Search"));
    Label* count_ = new Label({}, TextRole::Muted);
    QPushButton* faulty_ = makeButton("onlyFaulty", {}, Icon::Warning, ButtonRole::Quiet);
    QPushButton* duplicates_ = makeButton("onlyDuplicates", {}, Icon::Copy, ButtonRole::Quiet);
    QTableView* view_; // Unlike a list view, it does not visit every row to lay them out.
    QPushButton* add_ = makeButton("addQuestion", tr("Add"), Icon::Plus);
    QPushButton* duplicate_ = makeIconButton("duplicateQuestion", tr("Duplicate"), Icon::Copy);
    QPushButton* remove_ = makeIconButton("deleteQuestion", tr("Delete"), Icon::Trash);
    QPushButton* up_ = makeIconButton("moveUp", tr("Move up"), Icon::Up);
    QPushButton* down_ = makeIconButton("moveDown", tr("Move down"), Icon::Down);
};

} // namespace triada::trivia
