#include "ui/trivia/questions/shown_question.h"

#include "core/trivia/questions/choice_order.h"
#include "services/wording/spoken_text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

namespace triada::trivia {
namespace {

constexpr qint64 mostPicturePixels = 25'000'000;

} // namespace

Reveal revealOf(const Outcome& outcome) {
    Reveal reveal{.solution = solutionIn(outcome)};
    if (outcome.first) {
        reveal.given = replyIn(*outcome.first);
        reveal.judgement = judgementOf(*outcome.first);
    }
    return reveal;
}

QString spokenContent(const Content& content) {
    QStringList parts{spokenText(QString::fromStdString(content.text))};
    if (!content.picture.empty()) {
        const QString description = QString::fromStdString(content.pictureDescription);
        parts << (description.isEmpty() ? QCoreApplication::translate("Content", "Picture")
                                        : QCoreApplication::translate("Content", "Picture: %1").arg(description));
    }
    parts.removeAll(QString());
    return parts.join(". ");
}

QStringList keysOf(const std::vector<std::string>& choices) {
    const QString labels = referToLetters(choices) ? "ABCDEFGHIJ" : "1234567890";
    QStringList keys;
    for (qsizetype index = 0; index < std::ssize(choices); ++index) {
        keys << labels.mid(index, 1);
    }
    return keys;
}

QImage decodePicture(std::string_view bytes) {
    if (bytes.empty()) {
        return {};
    }
    QBuffer buffer;
    buffer.setData(QByteArray(bytes.data(), static_cast<qsizetype>(bytes.size())));
    QImageReader reader(&buffer, bytes.starts_with("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    return size.isValid() && qint64{size.width()} * size.height() <= mostPicturePixels ? reader.read() : QImage();
}

} // namespace triada::trivia
