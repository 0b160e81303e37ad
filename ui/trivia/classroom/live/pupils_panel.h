#pragma once

#include "services/classroom/classroom.h"
#include "ui/common/notice.h"

class QComboBox;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace triada::trivia {

// The teacher's list of pupils: rename one, give more time, change the team, remove or readmit.
class PupilsPanel final : public Card {
    Q_OBJECT

public:
    explicit PupilsPanel(classroom::Classroom& classroom);

    void refresh();
    void select(quiz::PlayerId pupil);

private:
    [[nodiscard]] QWidget* makeForm();
    [[nodiscard]] quiz::PlayerId selected() const;
    [[nodiscard]] QString lineFor(const quiz::Player& pupil) const;
    void showSelected();
    void rename();

    classroom::Classroom& classroom_;
    QListWidget* list_;
    std::vector<QListWidgetItem*> items_; // By id; the list sorts them by name.
    QLineEdit* name_;
    QComboBox* time_;
    QComboBox* team_;
    QPushButton* remove_ = makeButton("removePupil", {});
    Notice* problem_ = new Notice("pupilProblem");
    QWidget* form_;
};

} // namespace triada::trivia
