#pragma once

#include "services/banks/pictures.h"
#include "services/common/background_job.h"
#include "ui/common/notice.h"
#include "ui/trivia/editor/fields.h"
#include "ui/trivia/editor/rich_field.h"

namespace triada::trivia {

// The text of a question, a choice or a passage, over its picture and the picture's description if it has one.
class ContentField : public QWidget {
    Q_OBJECT

public:
    ContentField(RichField* text, const Editor<Content>& edit);

    void display(const Content& content, const std::vector<Gap>& gaps = {});
    [[nodiscard]] RichField& text() const { return *text_; }

    // A picture is read and scaled off the UI thread.
    void browsePicture();
    void loadPicture(const QString& path);
    // False if that holds no picture.
    bool pastePicture(const QMimeData& pasted);
    // A picture that is still being read was meant for another question.
    void abandonPicture();

    [[nodiscard]] static bool isPictureFile(const QString& path);

private:
    void takePicture(const std::function<banks::PictureResult()>& read, const QString& path = {});

    Editor<Content> edit_;
    Picture shown_;
    RichField* text_;
    QLabel* thumbnail_ = new QLabel;
    LineField* description_ = new LineField("pictureDescription", tr("Describe it for those who cannot see it"));
    QPushButton* remove_ = makeIconButton("removePicture", tr("Remove the picture"), Icon::Trash);
    QWidget* pictureRow_ = makeBox(makeRow({thumbnail_, description_, remove_}, spacing::tiny));
    Notice* trouble_ = new Notice("pictureTrouble");
    BackgroundJob job_;
};

} // namespace triada::trivia
