#pragma once

#include "services/editing/edited_bank.h"
#include "ui/trivia/editor/fields.h"

#include <QStringListModel>

namespace triada::trivia {

// Category, time, points and level, of one question or of several at once. So it is shown a selection, and uses its
// binding only for changes.
class FilingFields : public QWidget {
    Q_OBJECT

public:
    FilingFields(const EditedBank& bank, const Binding<Prompt>& prompt);

    void display(const Selection& questions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const EditedBank& bank_;
    QStringListModel categories_;
    LineField* category_ = new LineField("category");
    NumberField* duration_;
    NumberField* points_;
    QComboBox* level_ = new QComboBox;
};

} // namespace triada::trivia
