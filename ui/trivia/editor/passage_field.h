#pragma once

#include "services/editing/edited_bank.h"
#include "ui/trivia/editor/content_field.h"

namespace triada::trivia {

// The reading or instruction of the selected questions. Writing in it changes it for every question that shares it.
class PassageField : public QWidget {
    Q_OBJECT

public:
    explicit PassageField(EditedBank& bank);

    void display(const Selection& questions);
    // It shows in the field's stead while there is no passage, wherever the form puts it.
    [[nodiscard]] QPushButton* addButton() const { return add_; }

private:
    void write(const QString& field, const Change<Content>& change);
    void offerPassages();
    void give(const Passage& passage);
    void startNew();

    EditedBank& bank_;
    Selection questions_;
    // Found when the passage is shown rather than as it is written, so that it stays shared while it is empty.
    Selection sharers_;
    bool writing_ = false;
    bool started_ = false; // It shows though it is empty.
    QPushButton* add_ = makeButton("addPassage", tr("Add a reading or an instruction…"), Icon::Book, ButtonRole::Quiet);
    QPushButton* remove_ = makeIconButton("removePassage", tr("Do not show it with this question"), Icon::Cross);
    Label* caption_ = new Label({}, TextRole::Caption);
    Viewers<Content> viewers_;
    ContentField* content_;
};

} // namespace triada::trivia
