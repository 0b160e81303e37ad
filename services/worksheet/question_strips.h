#pragma once

#include "core/trivia/questions/shown.h"
#include "services/worksheet/strips.h"

#include <QCache>
#include <QCoreApplication>
#include <QImage>

namespace triada::worksheet {

// Indents the strips, and puts "12." before the first.
[[nodiscard]] Strips numbered(int number, Strips strips);
constexpr qreal numberRoom = 28;

// Sets questions as a pupil with a pen answers them.
class QuestionSetter {
    Q_DECLARE_TR_FUNCTIONS(QuestionSetter)

public:
    QuestionSetter(qreal pageWidth, bool showsPoints) : width_(pageWidth - numberRoom), showsPoints_(showsPoints) {}

    [[nodiscard]] Strips question(const trivia::ShownQuestion& shown, int number);
    // It is for the questions with those numbers.
    [[nodiscard]] Strips passage(const trivia::Content& content, int first, int last);

private:
    enum class Mark { None, Circle, Square, Box };

    [[nodiscard]] Strips answerArea(const trivia::ShownQuestion& shown);
    [[nodiscard]] Strips instruction(const QString& text) const;
    [[nodiscard]] Strips content(const trivia::Content& content, qreal width, QSizeF largestPicture);
    [[nodiscard]] Strips item(const trivia::Content& content, Mark mark, const QString& label, qreal width);
    [[nodiscard]] Strips choices(const trivia::ShownQuestion& shown, Mark mark);
    [[nodiscard]] Strips pairs(const trivia::ShownQuestion& shown);
    [[nodiscard]] Strips gaps(const std::vector<trivia::ShownGap>& gaps) const;
    [[nodiscard]] QImage decoded(const trivia::Picture& picture);

    qreal width_;
    bool showsPoints_;
    // The file holds a picture once if every version paints the same QImage. The cost is in kilobytes.
    QCache<const char*, QImage> images_{200'000};
};

} // namespace triada::worksheet
