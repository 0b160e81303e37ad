#include "ui/trivia/editor/content_field.h"

#include "services/banks/disk.h"
#include "ui/common/file_dialogs.h"
#include "ui/trivia/chooser/messages.h"
#include "ui/trivia/questions/picture_painter.h"

#include <QBuffer>
#include <QMimeData>

namespace triada::trivia {
namespace {

constexpr QSize thumbnailSize{72, 54};

QStringList picturePatterns() {
    return {"*.png", "*.jpg", "*.jpeg", "*.gif", "*.bmp", "*.webp"};
}

} // namespace

ContentField::ContentField(RichField* text, const Binding<Picture>& picture, const Binding<std::string>& description,
                           const std::function<void()>& removeBoth)
    : picture_(picture), text_(text) {
    thumbnail_->setObjectName("thumbnail");
    thumbnail_->setFixedSize(thumbnailSize);
    description_->setAccessibleName(tr("Description of the picture"));
    setLayout(makeColumn({text_, pictureRow_, trouble_}, spacing::tiny));
    pictureRow_->hide();
    picture.watch([this](const Picture& shown) { showPicture(shown); });
    bound(description_, description);
    text_->addPasteFilter([this](const QMimeData& pasted) { return pastePicture(pasted); });
    connect(remove_, &QPushButton::clicked, this, [this, removeBoth] {
        text_->setFocus();
        removeBoth();
    });
}

void ContentField::showPicture(const Picture& picture) {
    if (!picture.empty() && picture != shown_) {
        QPixmap small(thumbnailSize * devicePixelRatioF());
        small.setDevicePixelRatio(devicePixelRatioF());
        small.fill(Qt::transparent);
        QPainter painter(&small);
        PicturePainter(picture).paint(painter, {{}, thumbnailSize});
        painter.end();
        thumbnail_->setPixmap(small);
    }
    shown_ = picture;
    pictureRow_->setVisible(!picture.empty());
}

void ContentField::browsePicture() {
    static QString lastFolder;
    askFileToOpen(*this, tr("Choose a picture"), {tr("Pictures"), picturePatterns()}, lastFolder,
                  [this](const QString& path) {
                      lastFolder = QFileInfo(path).absolutePath();
                      loadPicture(path);
                  });
}

void ContentField::loadPicture(const QString& path) {
    takePicture([path] { return banks::readBankBytes(path).and_then(banks::preparePicture); }, path);
}

bool ContentField::pastePicture(const QMimeData& pasted) {
    if (const QString path = pasted.urls().value(0).toLocalFile(); isPictureFile(path)) {
        loadPicture(path);
        return true;
    }
    // A word processor offers a picture of its text too, and a browser the address of its picture.
    if (!pasted.hasImage() || (!pasted.text().trimmed().isEmpty() && !pasted.text().contains(u"://"))) {
        return false;
    }
    takePicture([image = pasted.imageData().value<QImage>()] {
        QBuffer png;
        image.save(&png, "png");
        return banks::preparePicture(png.data());
    });
    return true;
}

void ContentField::abandonPicture() {
    job_.cancel();
    if (trouble_->isVisibleTo(this)) {
        trouble_->clear();
    }
}

bool ContentField::isPictureFile(const QString& path) {
    return picturePatterns().contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void ContentField::takePicture(const std::function<banks::PictureResult()>& read, const QString& path) {
    trouble_->clear();
    job_.start([read](const BackgroundJob::Worker&) { return read(); },
               [this, path](const banks::PictureResult& picture) {
                   if (!picture) {
                       trouble_->say(Notice::Kind::Error,
                                     path.isEmpty() ? picture.error() : messageOf({path, 0, picture.error()}));
                   } else if (isVisible()) {
                       picture_.set(*picture);
                       // Once laid out, so that the form scrolls to it.
                       QMetaObject::invokeMethod(
                           this, [this] { description_->isVisible() ? description_->setFocus() : void(); },
                           Qt::QueuedConnection);
                   }
               });
}

} // namespace triada::trivia
