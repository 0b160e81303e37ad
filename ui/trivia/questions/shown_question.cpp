#include "ui/trivia/questions/shown_question.h"

#include "core/trivia/questions/dealt.h"

#include <QBuffer>
#include <QImageReader>

namespace triada::trivia {
namespace {

constexpr qint64 mostPicturePixels = 25'000'000;

} // namespace

Reveal revealOf(const Outcome& outcome) {
    Reveal reveal{.solution = {outcome.solutionChoice, QString::fromStdString(outcome.solution)}};
    if (outcome.first) {
        reveal.given = ShownAnswer{outcome.first->choice, QString::fromStdString(outcome.first->text)};
        reveal.givenIsRight = outcome.first->right;
    }
    return reveal;
}

ShownQuestion shownQuestion(const Draft& draft) {
    return DealtQuestion::preview(draft).shown();
}

Reveal revealOf(const Draft& draft) {
    const Solution solution = DealtQuestion::preview(draft).solution();
    const int* choice = std::get_if<int>(&solution.reply);
    return {{choice != nullptr && *choice >= 0 ? std::optional(*choice) : std::nullopt,
             QString::fromStdString(solution.text)}};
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
