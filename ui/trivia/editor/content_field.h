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
    // The holder is a Prompt, a Choice or a Content. Its text is bound by the caller.
    template <class Holder>
    ContentField(RichField* text, const Binding<Holder>& holder)
        : ContentField(text, partOf(holder, &Holder::picture), partOf(holder, &Holder::pictureDescription), [holder] {
              holder.edit({}, [](Holder& changed) {
                  changed.picture = {};
                  changed.pictureDescription.clear();
              });
          }) {}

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
    ContentField(RichField* text, const Binding<Picture>& picture, const Binding<std::string>& description,
                 const std::function<void()>& removeBoth);
    void showPicture(const Picture& picture);
    void takePicture(const std::function<banks::PictureResult()>& read, const QString& path = {});

    Binding<Picture> picture_;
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
