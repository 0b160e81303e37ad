#pragma once

#include "services/editing/edited_bank.h"
#include "ui/trivia/editor/fields.h"

#include <QStringListModel>

namespace triada::trivia {

// Category, time, points and level, of one question or of several at once.
class FilingFields : public QWidget {
    Q_OBJECT

public:
    FilingFields(const EditedBank& bank, const Editor<Prompt>& edit);

    void display(const Selection& questions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const EditedBank& bank_;
    QStringListModel categories_;
    LineField* category_;
    NumberField* duration_;
    NumberField* points_;
    QComboBox* level_ = new QComboBox;
};

} // namespace triada::trivia
