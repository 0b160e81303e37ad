#pragma once

#include "services/common/background_job.h"
#include "ui/common/notice.h"
#include "ui/trivia/editor/fields.h"

namespace triada::trivia {

// A question's picture and its description.
class PictureField : public QWidget {
    Q_OBJECT

public:
    explicit PictureField(DraftEditor edit);

    void display(const Prompt& prompt);
    // Reads and scales it off the UI thread.
    void load(const QString& path);
    // A picture that is still being read was meant for another question.
    void abandon();

    [[nodiscard]] static bool isPictureFile(const QString& path);

private:
    void browse();

    DraftEditor edit_;
    Picture shown_;
    QString folder_;
    QLabel* thumbnail_ = new QLabel;
    LineField* description_ = new LineField("pictureDescription", tr("Describe it for those who cannot see it"));
    QPushButton* choose_ = makeButton("choosePicture", {}, Icon::Picture);
    QPushButton* remove_ = makeIconButton("removePicture", tr("Remove the picture"), Icon::Trash);
    Notice* trouble_ = new Notice("pictureTrouble");
    BackgroundJob job_;
};

} // namespace triada::trivia
