#include "ui/trivia/classroom/live/typed_panel.h"

#include "services/reports/class_report.h"

#include <QListWidget>

#include <algorithm>

namespace triada::trivia {

TypedPanel::TypedPanel(classroom::Classroom& classroom) : classroom_(classroom), list_(new QListWidget) {
    list_->setObjectName("typedList");
    list_->setAccessibleName(tr("Typed answers"));
    list_->setUniformItemSizes(true);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column().addWidget(new Label(tr("Tick an answer to accept it for all who gave it."), TextRole::Strong));
    column().addWidget(list_, 1);
    setFocusProxy(list_);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const quiz::TypedAnswer& answer = listed_.at(list_->row(item));
        if (const auto question = classroom_.record().current()) {
            classroom_.act().setAccepted(*question, answer.part, answer.text, item->checkState() == Qt::Checked);
        }
    });
}

std::vector<quiz::TypedAnswer> TypedPanel::doubtfulAnswers() const {
    const auto question = classroom_.record().current();
    if (!question || classroom_.record().stage() != quiz::Stage::Revealed) {
        return {};
    }
    std::vector<quiz::TypedAnswer> answers = quiz::tallyOf(classroom_.record(), *question).typed;
    std::erase_if(answers, [](const quiz::TypedAnswer& answer) { return answer.right; });
    return answers;
}

// The rows are kept while their number is the same, so that a tick does not move the keyboard.
void TypedPanel::refresh() {
    listed_ = doubtfulAnswers();
    const QSignalBlocker blocker(list_);
    if (list_->count() != std::ssize(listed_)) {
        list_->clear();
        list_->addItems(QStringList(std::ssize(listed_)));
        list_->setCurrentRow(0);
    }
    const quiz::Record& record = classroom_.record();
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setText(
            classroom::ClassReport::typedText(listed_[row], record.dealt(*record.current()).shown()));
        list_->item(row)->setCheckState(listed_[row].accepted ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace triada::trivia
