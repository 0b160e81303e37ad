#include "ui/trivia/classroom/live/typed_panel.h"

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

// It is rebuilt only when the answers differ, so that a tick moves neither the rows nor the keyboard.
void TypedPanel::refresh() {
    const std::vector<quiz::TypedAnswer> answers = doubtfulAnswers();
    const auto same = [](const quiz::TypedAnswer& one, const quiz::TypedAnswer& other) {
        return one.part == other.part && one.text == other.text && one.count == other.count;
    };
    const bool unchanged = std::ranges::equal(answers, listed_, same);
    listed_ = answers;
    const QSignalBlocker blocker(list_);
    if (!unchanged) {
        list_->clear();
        for (const quiz::TypedAnswer& answer : listed_) {
            list_->addItem(lineFor(answer));
        }
        list_->setCurrentRow(0);
    }
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setCheckState(listed_[row].accepted ? Qt::Checked : Qt::Unchecked);
    }
}

QString TypedPanel::lineFor(const quiz::TypedAnswer& answer) const {
    const quiz::Record& record = classroom_.record();
    QStringList parts{QString::fromStdString(answer.text), tr("%Ln pupil(s)", nullptr, answer.count)};
    if (record.dealt(record.current().value_or(quiz::QuestionId{})).shown().gaps.size() > 1) {
        parts.front().prepend(QString("(%1) ").arg(answer.part + 1));
    }
    if (answer.nearMiss) {
        parts << tr("nearly");
    }
    return parts.join(" · ");
}

} // namespace triada::trivia
