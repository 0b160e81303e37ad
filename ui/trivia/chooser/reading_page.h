#pragma once

#include "services/banks/bank_files.h"
#include "ui/common/page.h"

class QCheckBox;
class QComboBox;
class QListWidget;
class QTableWidget;

namespace triada::trivia {

// Asks how to read a part of a file. It shows a table's first rows, with what each column means, and beside each way
// to read them the questions that they would become. Unless just one way fits, none is picked: that would be a guess.
class ReadingPage : public Page {
    Q_OBJECT

public:
    using Told = std::function<void(const Instruction&)>;

    // There is at least one part. It starts at the first that waits.
    ReadingPage(const Context& context, const QString& path, std::vector<FilePart> parts, Told told);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitColumns(); }

private:
    void layOut();
    void showPart(int index);
    void fillRows();
    void fitColumns();
    void rereadColumns();
    void showReadings();
    void showPreview();
    [[nodiscard]] const Reading* picked() const;
    [[nodiscard]] Instruction instruction() const;

    std::vector<FilePart> parts_;
    FilePart part_;               // The one in view, as its columns now stand.
    bool columnsChanged_ = false; // Or proposed, or told before.
    Told told_;

    Label* doubt_ = new Label({}, TextRole::Strong);
    QComboBox* sheets_;
    QCheckBox* headed_;
    QTableWidget* rows_;
    QList<QComboBox*> meanings_;
    QListWidget* readings_;
    QListWidget* preview_;
    QPushButton* confirm_ = makeButton("useReading", tr("Read it this way"), Icon::Check, ButtonRole::Primary);
};

} // namespace triada::trivia
