#pragma once

#include "services/reports/class_report.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace triada::classroom {

class MarksModel;

// Pupils against questions. A click on a heading sorts by it.
class MarksTable final : public QTableView {
    Q_OBJECT

public:
    explicit MarksTable(const ClassReport& report);

    void refresh();

    // Where the cursor is. The first columns are of no question.
    [[nodiscard]] const quiz::PlayerReport* currentPupil() const;
    [[nodiscard]] std::optional<quiz::QuestionId> currentQuestion() const;

signals:
    void cursorMoved();

private:
    MarksModel* marks_;
    QSortFilterProxyModel* sorted_ = new QSortFilterProxyModel(this);
};

} // namespace triada::classroom
