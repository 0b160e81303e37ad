#include "ui/common/path_data.h"

#include <QLineF>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace triada {
namespace {

class PathReader {
public:
    explicit PathReader(std::string_view data) : rest_(data) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }

    // Numbers with no letter before them repeat the last command, and after a move they draw lines.
    char command() {
        if (rest_.front() >= 'A') {
            command_ = rest_.front();
            skip(1);
        } else if (command_ == 'M') {
            command_ = 'L';
        }
        return command_;
    }

    qreal number() {
        qreal value = 0;
        const auto read = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        Q_ASSERT(read.ec == std::errc());
        skip(read.ec == std::errc() ? static_cast<std::size_t>(read.ptr - rest_.data()) : rest_.size());
        return value;
    }

    QPointF point() { return {number(), number()}; } // Braces fix the order in which they are read.

private:
    void skip(std::size_t length) { rest_.remove_prefix(std::min(rest_.find_first_not_of(' ', length), rest_.size())); }

    std::string_view rest_;
    char command_ = 'M';
};

// SVG gives an arc's ends and radius, and two flags that pick among the four arcs that fit. Qt wants centre and angles.
void addArc(QPainterPath& path, PathReader& reader) {
    const qreal statedRadius = reader.point().x();
    reader.number(); // A rotation, which changes no circle.
    const bool longWay = reader.number() != 0;
    const bool clockwise = reader.number() != 0;
    const QLineF chord(path.currentPosition(), reader.point());

    const qreal halfChord = chord.length() / 2;
    const qreal radius = std::max(statedRadius, halfChord);
    const qreal toCentre = std::sqrt((radius - halfChord) * (radius + halfChord));
    const QLineF across = chord.normalVector().unitVector();
    const QPointF centre =
        chord.center() + QPointF(across.dx(), across.dy()) * (longWay == clockwise ? toCentre : -toCentre);
    const QLineF start(centre, chord.p1());
    const qreal anticlockwise = start.angleTo(QLineF(centre, chord.p2()));
    path.arcTo(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius), start.angle(),
               clockwise ? anticlockwise - 360 : anticlockwise);
}

} // namespace

QPainterPath shapeOf(std::string_view pathData) {
    QPainterPath path;
    for (PathReader reader(pathData); !reader.atEnd();) {
        switch (reader.command()) {
        case 'M':
            path.moveTo(reader.point());
            break;
        case 'L':
            path.lineTo(reader.point());
            break;
        case 'H':
            path.lineTo(reader.number(), path.currentPosition().y());
            break;
        case 'V':
            path.lineTo(path.currentPosition().x(), reader.number());
            break;
        case 'Q': {
            const QPointF control = reader.point();
            path.quadTo(control, reader.point());
            break;
        }
        case 'C': {
            const QPointF first = reader.point();
            const QPointF second = reader.point();
            path.cubicTo(first, second, reader.point());
            break;
        }
        case 'A':
            addArc(path, reader);
            break;
        case 'Z':
            path.closeSubpath();
            break;
        default:
            Q_ASSERT_X(false, "shapeOf", "a command that is not read");
            return path;
        }
    }
    return path;
}

} // namespace triada
