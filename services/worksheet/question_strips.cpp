#include "services/worksheet/question_strips.h"

#include "services/worksheet/versions.h"

#include <QLocale>

namespace triada::worksheet {

using trivia::Content;
using trivia::ShownQuestion;

namespace {

constexpr int bodyPoints = 11;
constexpr qreal itemGap = 4;
constexpr qreal columnGap = 12;
constexpr qreal labelRoom = 17;
constexpr qreal widestMark = 24;
constexpr QSizeF promptPicture(340, 190);
constexpr QSizeF choicePicture(150, 85);

QPen thinPen() {
    return {Qt::darkGray, 0.7};
}

Strips under(Strips above, const Strips& below) {
    above += below;
    return above;
}

// In rows of that many.
Strips inGrid(const std::vector<Strips>& cells, std::ptrdiff_t columns, qreal width) {
    Strips rows;
    for (auto cell = cells.begin(); cell != cells.end();) {
        const auto end = cell + std::min(columns, cells.end() - cell);
        rows += columns == 1 ? *cell : Strips{sideBySide({cell, end}, width / static_cast<qreal>(columns))};
        rows.push_back({itemGap});
        cell = end;
    }
    return rows;
}

// With room above it for handwriting.
Strip lineToWriteOn(const QString& before, qreal length, const QString& after, qreal width) {
    const trivia::TextBlock label(before, paperFont(bodyPoints), width);
    const qreal start = before.isEmpty() ? 0 : label.size().width() + 5;
    const trivia::TextBlock unit(after, paperFont(bodyPoints), std::max(width - start - length - 5, 1.0));
    constexpr qreal baseline = 19;
    const auto paint = [=](QPainter& painter) {
        label.paint(painter, {0, baseline - label.firstBaseline()});
        unit.paint(painter, {start + length + 5, baseline - unit.firstBaseline()});
        painter.setPen(thinPen());
        painter.drawLine(QLineF(start, baseline + 2, start + length, baseline + 2));
    };
    return {baseline - unit.firstBaseline() + unit.size().height(), paint, baseline};
}

QString offered(const std::vector<std::string>& choices) {
    QStringList texts;
    for (const std::string& choice : choices) {
        texts += QString::fromStdString(choice);
    }
    return texts.join("\u00A0\u00A0/  ");
}

} // namespace

Strips numbered(int number, Strips strips) {
    return hanging(std::move(strips), numberRoom, [number](QPainter& painter) {
        const QString label = QString("%1.").arg(number);
        const trivia::TextBlock block(label, paperFont(bodyPoints, QFont::Bold), 2 * numberRoom, Qt::AlignRight);
        block.paint(painter, {-numberRoom - 6, -block.firstBaseline()});
    });
}

Strips QuestionSetter::question(const ShownQuestion& shown, int number) {
    const qreal pointsRoom = showsPoints_ ? 56 : 0;
    Strips strips = content(shown.content(), width_ - pointsRoom, promptPicture);
    if (showsPoints_) {
        const QString points =
            shown.points == 1 ? tr("1 point") : tr("%1 points").arg(QLocale().toString(shown.points));
        const trivia::TextBlock label(points, paperFont(9), width_, Qt::AlignRight);
        strips = hanging(std::move(strips), 0,
                         [label](QPainter& painter) { label.paint(painter, {0, -label.firstBaseline()}); });
    }
    strips.push_back({itemGap});
    strips += answerArea(shown);
    return numbered(number, std::move(strips));
}

Strips QuestionSetter::passage(const Content& passage, int first, int last) {
    constexpr qreal indent = 10;
    Strips strips = instruction(first == last ? tr("For question %1").arg(first)
                                              : tr("For questions %1 to %2").arg(first).arg(last));
    strips += content(passage, width_ + numberRoom - indent, promptPicture);
    strips = hanging(std::move(strips), indent);
    for (Strip& strip : strips) {
        strip.paint = [inner = strip](QPainter& painter) {
            painter.fillRect(QRectF(0, 0, 2, inner.height + 0.2), Qt::gray);
            inner.paint(painter);
        };
    }
    strips.push_back({10});
    return strips;
}

Strips QuestionSetter::answerArea(const ShownQuestion& shown) {
    using namespace trivia::kinds;

    return visitType(
        shown, [&](SingleChoice) { return choices(shown, Mark::Circle); },
        [&](MultipleChoice) {
            return under(instruction(tr("Mark all that are right.")), choices(shown, Mark::Square));
        },
        [&](Numeric) { return Strips{lineToWriteOn({}, 130, QString::fromStdString(shown.unit), width_)}; },
        [&](Textual) { return Strips{lineToWriteOn({}, 0.7 * width_, {}, width_)}; },
        [&](Ordering) { return under(instruction(tr("Number them in order, from 1.")), choices(shown, Mark::Box)); },
        [&](Matching) { return under(instruction(tr("Write in each box the letter that matches.")), pairs(shown)); },
        [&](Gaps) { return gaps(shown.gaps); });
}

Strips QuestionSetter::instruction(const QString& text) const {
    QFont font = paperFont(9);
    font.setItalic(true);
    Strips strips = textStrips(text, font, width_, QColor(80, 80, 80));
    strips.back().height += itemGap;
    return strips;
}

Strips QuestionSetter::content(const Content& content, qreal width, QSizeF largestPicture) {
    const QImage image = decoded(content.picture);
    QString text = QString::fromStdString(content.text);
    if (image.isNull() && !content.picture.empty()) {
        text += QString(" [%1]").arg(
            content.pictureDescription.empty() ? tr("picture") : QString::fromStdString(content.pictureDescription));
    }
    Strips strips = text.isEmpty() && !image.isNull() ? Strips() : textStrips(text, paperFont(bodyPoints), width);
    if (!image.isNull()) {
        // A small picture is not enlarged past a point to a pixel.
        const QSizeF size =
            QSizeF(image.size())
                .scaled(largestPicture.boundedTo({width, largestPicture.height()}).boundedTo(image.size()),
                        Qt::KeepAspectRatio);
        const auto paint = [image, size](QPainter& painter) { painter.drawImage(QRectF({0, 2}, size), image); };
        strips.push_back({std::max<qreal>(size.height(), bodyPoints) + itemGap, paint, bodyPoints});
    }
    return strips;
}

Strips QuestionSetter::item(const Content& item, Mark mark, const QString& label, qreal width) {
    const qreal markRoom = mark == Mark::None ? 0 : (mark == Mark::Box ? widestMark : 15);
    const qreal indent = markRoom + (label.isEmpty() ? 0 : labelRoom + 5 * static_cast<qreal>(label.size() - 2));
    Strips strips = content(item, width - indent, choicePicture);
    strips.back().height += mark == Mark::Box ? 2 : 0;
    return hanging(std::move(strips), indent, [mark, label, markRoom](QPainter& painter) {
        const trivia::TextBlock block(label, paperFont(bodyPoints), 3 * labelRoom);
        block.paint(painter, {markRoom, -block.firstBaseline()});
        painter.setPen(thinPen());
        if (mark == Mark::Circle) {
            painter.drawEllipse(QRectF(0, -9, 10, 10));
        } else if (mark != Mark::None) {
            painter.drawRect(mark == Mark::Box ? QRectF(0, -11.5, 18, 15) : QRectF(0, -9, 10, 10));
        }
    });
}

// Short choices go side by side, to save paper.
Strips QuestionSetter::choices(const ShownQuestion& shown, Mark mark) {
    const auto count = static_cast<int>(shown.choices.size());
    qreal widest = 0;
    for (int position = 0; position < count; ++position) {
        const Content choice = shown.choiceAt(position);
        const QSizeF size =
            trivia::TextBlock(QString::fromStdString(choice.text), paperFont(bodyPoints), width_).size();
        const bool tall = size.height() > choicePicture.height();
        widest = std::max({widest, tall ? width_ : size.width(), choice.picture.empty() ? 0 : choicePicture.height()});
    }
    const auto fitting = static_cast<int>(width_ / (widest + widestMark + labelRoom + columnGap));
    const int columns = fitting >= count ? std::max(count, std::min(fitting, 4))
                                         : (fitting >= 3 && count != 4 ? 3 : std::clamp(fitting, 1, 2));
    std::vector<Strips> cells;
    for (int position = 0; position < count; ++position) {
        cells.push_back(item(shown.choiceAt(position), mark, letterOf(position) + u')',
                             width_ / columns - (columns > 1 ? columnGap / 2 : 0)));
    }
    return inGrid(cells, columns, width_);
}

// Two lists, side by side unless one would be too long for a page.
Strips QuestionSetter::pairs(const ShownQuestion& shown) {
    const auto lists = [&](qreal width) {
        std::vector<Strips> both(2);
        for (const Content& left : shown.lefts) {
            (both[0] += item(left, Mark::Box, {}, width)).push_back({itemGap});
        }
        for (int position = 0; position < std::ssize(shown.choices); ++position) {
            (both[1] += item(shown.choiceAt(position), Mark::None, letterOf(position) + u')', width))
                .push_back({itemGap + 2});
        }
        return both;
    };
    constexpr qreal tallestRow = 450;
    if (const Strip row = sideBySide(lists(width_ / 2 - columnGap), width_ / 2); row.height <= tallestRow) {
        return {row};
    }
    return inGrid(lists(width_), 1, width_);
}

// A gap in the text is too small to write in, so each has a line below. Words that all the gaps pick from come once.
Strips QuestionSetter::gaps(const std::vector<trivia::ShownGap>& gaps) const {
    const auto offersTheSame = [&](const trivia::ShownGap& gap) {
        return std::ranges::is_permutation(gap.choices, gaps[0].choices);
    };
    const bool sharedWords = gaps.size() > 1 && !gaps[0].choices.empty() && std::ranges::all_of(gaps, offersTheSame);
    const bool circled =
        !sharedWords && std::ranges::any_of(gaps, [](const auto& gap) { return !gap.choices.empty(); });
    Strips strips;
    if (sharedWords) {
        strips = instruction(tr("Fill in the gaps with these:"));
        strips += textStrips(offered(gaps[0].choices), paperFont(bodyPoints), width_);
    } else if (circled) {
        strips = instruction(tr("Where there are choices, circle the right one."));
    }
    std::vector<Strips> cells;
    for (const trivia::ShownGap& gap : gaps) {
        const QString label = gaps.size() > 1 ? QString("(%1) ").arg(cells.size() + 1) : QString();
        cells.push_back(circled && !gap.choices.empty() ? under({{itemGap}}, textStrips(label + offered(gap.choices),
                                                                                        paperFont(bodyPoints), width_))
                                                        : Strips{lineToWriteOn(label, 0.38 * width_, {}, width_)});
    }
    return strips += inGrid(cells, circled ? 1 : 2, width_);
}

QImage QuestionSetter::decoded(const trivia::Picture& picture) {
    constexpr int longestSide = 1200; // Over 250 dots to the inch.
    const std::string_view bytes = picture.bytes();
    if (const QImage* known = images_.object(bytes.data()); known != nullptr || bytes.empty()) {
        return known != nullptr ? *known : QImage();
    }
    QImage image = QImage::fromData(QByteArrayView(bytes.data(), std::ssize(bytes)));
    if (std::max(image.width(), image.height()) > longestSide) {
        image = image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    images_.insert(bytes.data(), new QImage(image), image.sizeInBytes() / 1024);
    return image;
}

} // namespace triada::worksheet
