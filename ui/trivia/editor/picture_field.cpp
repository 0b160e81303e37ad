#include "ui/trivia/editor/picture_field.h"

#include "services/banks/disk.h"
#include "services/banks/pictures.h"
#include "ui/common/file_dialogs.h"
#include "ui/trivia/chooser/messages.h"
#include "ui/trivia/questions/shown_question.h"

#include <QFileInfo>

namespace triada::trivia {
namespace {

constexpr QSize thumbnailSize{96, 72};

QStringList picturePatterns() {
    return {"*.png", "*.jpg", "*.jpeg", "*.gif", "*.bmp", "*.webp"};
}

} // namespace

PictureField::PictureField(DraftEditor edit) : edit_(std::move(edit)) {
    thumbnail_->setObjectName("thumbnail");
    thumbnail_->setFixedSize(thumbnailSize);
    thumbnail_->setAlignment(Qt::AlignCenter);
    description_->setAccessibleName(tr("Description of the picture"));
    QVBoxLayout* controls = makeColumn({}, spacing::tiny);
    controls->addLayout(makeRow({choose_, remove_, nullptr}, spacing::tiny));
    controls->addWidget(description_);
    QHBoxLayout* row = makeRow({thumbnail_});
    row->addLayout(controls, 1);
    QVBoxLayout* column = makeColumn({trouble_});
    column->addLayout(row);
    setLayout(column);

    connect(choose_, &QPushButton::clicked, this, &PictureField::browse);
    connect(remove_, &QPushButton::clicked, this, [this] {
        choose_->setFocus();
        edit_({}, [](Draft& draft) {
            draft.prompt.picture = {};
            draft.prompt.pictureDescription.clear();
        });
    });
    connect(description_, &LineField::typed, this, [this](const std::string& text) {
        edit_(description_->objectName(), [&](Draft& draft) { draft.prompt.pictureDescription = text; });
    });
}

void PictureField::display(const Prompt& prompt) {
    const bool present = !prompt.picture.empty();
    if (present && prompt.picture != shown_) {
        const qreal scale = devicePixelRatioF();
        QImage small = decodePicture(prompt.picture.bytes())
                           .scaled(thumbnailSize * scale, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        small.setDevicePixelRatio(scale);
        thumbnail_->setPixmap(QPixmap::fromImage(small));
    }
    shown_ = prompt.picture;
    choose_->setText(present ? tr("Change the picture…") : tr("Add a picture…"));
    description_->display(prompt.pictureDescription);
    thumbnail_->setVisible(present);
    remove_->setVisible(present);
    description_->setVisible(present);
}

void PictureField::load(const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
    trouble_->clear();
    job_.start(
        [path](const BackgroundJob::Worker&) { return banks::readBankBytes(path).and_then(banks::preparePicture); },
        [this, path](const tl::expected<Picture, QString>& picture) {
            if (picture) {
                edit_({}, [&](Draft& draft) { draft.prompt.picture = *picture; });
            } else {
                trouble_->say(Notice::Kind::Error, messageOf({path, 0, picture.error()}));
            }
            // Once laid out, so that the form scrolls to it.
            QWidget* next = picture ? static_cast<QWidget*>(description_) : choose_;
            QMetaObject::invokeMethod(next, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
        });
}

void PictureField::abandon() {
    job_.cancel();
    trouble_->clear();
}

bool PictureField::isPictureFile(const QString& path) {
    return picturePatterns().contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void PictureField::browse() {
    askFileToOpen(*this, tr("Choose a picture"), {tr("Pictures"), picturePatterns()}, folder_,
                  [this](const QString& path) { load(path); });
}

} // namespace triada::trivia
