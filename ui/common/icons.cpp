#include "ui/common/icons.h"

#include "ui/common/painting.h"
#include "ui/common/path_data.h"
#include "ui/common/theme.h"

#include <QIconEngine>

#include <map>

namespace triada {
namespace {

// SVG path data on a 24×24 grid, stroked and never filled.
const char* outlineOf(Icon which) {
    static const std::map<Icon, const char*> outlines{
        {Icon::None, ""},
        {Icon::Up, "M12 20V4.5M5.5 11 12 4.5 18.5 11"},
        {Icon::Down, "M12 4V19.5M5.5 13 12 19.5 18.5 13"},
        {Icon::Left, "M20 12H4.5M11 5.5 4.5 12 11 18.5"},
        {Icon::Right, "M4 12H19.5M13 5.5 19.5 12 13 18.5"},
        {Icon::Play, "M7 4.5V19.5L19.5 12Z"},
        {Icon::Pause, "M6.5 5H9V19H6.5ZM15 5H17.5V19H15Z"},
        {Icon::StepBack, "M5.5 5V19M18.5 5.5V18.5L9 12Z"},
        {Icon::StepForward, "M18.5 5V19M5.5 5.5V18.5L15 12Z"},
        {Icon::Undo, "M8.5 4.5 4 9 8.5 13.5M4 9H14.5A5.25 5.25 0 0 1 14.5 19.5H9"},
        {Icon::Redo, "M15.5 4.5 20 9 15.5 13.5M20 9H9.5A5.25 5.25 0 0 0 9.5 19.5H15"},
        {Icon::Restart, "M4.5 4.5V9.5H9.5M4.8 9.3A7.8 7.8 0 1 1 4.7 14.8"},
        {Icon::Check, "M4.5 12.5 9.5 17.5 19.5 6.5"},
        {Icon::Cross, "M6 6 18 18M18 6 6 18"},
        {Icon::Plus, "M12 5V19M5 12H19"},
        {Icon::Minus, "M5 12H19"},
        {Icon::Help,
         "M2.5 12A9.5 9.5 0 1 0 21.5 12A9.5 9.5 0 1 0 2.5 12M9.3 9.6C9.5 6.4 14.8 6.4 14.7 9.6C14.6 11.5 12 11.5 12 13.5M12 16.8V17"},
        {Icon::Info, "M2.5 12A9.5 9.5 0 1 0 21.5 12A9.5 9.5 0 1 0 2.5 12M12 11.5V16.5M12 7.7V7.9"},
        {Icon::Warning, "M12 3.5 21.5 20H2.5ZM12 10V13.8M12 16.8V17"},
        {Icon::Hint, "M9 17C9 14 5.7 13 5.7 9A6.3 6.3 0 0 1 18.3 9C18.3 13 15 14 15 17ZM10 21H14"},
        {Icon::Flag, "M5.5 21V3.5M5.5 4.5H19L16 9 19 13.5H5.5"},
        {Icon::Trophy,
         "M7 4H17V10A5 5 0 0 1 7 10ZM7 6H3.5C3.5 9.5 5 11 7 11.3M17 6H20.5C20.5 9.5 19 11 17 11.3M12 15V20M8 20.5H16"},
        {Icon::Eye,
         "M2.5 12C7 3.5 17 3.5 21.5 12C17 20.5 7 20.5 2.5 12ZM9.5 12A2.5 2.5 0 1 0 14.5 12A2.5 2.5 0 1 0 9.5 12"},
        {Icon::Settings,
         "M3.5 7.5H6M12 7.5H20.5M3.5 16.5H12M18 16.5H20.5M6 7.5A3 3 0 1 0 12 7.5A3 3 0 1 0 6 7.5M12 16.5A3 3 0 1 0 18 16.5A3 3 0 1 0 12 16.5"},
        {Icon::Chart, "M4 4V20H20.5M8 15 12 10.5 15 13 20 6.5"},
        {Icon::SoundOn, "M3 9.5H6.5L11.5 5V19L6.5 14.5H3ZM15.3 9Q17.5 12 15.3 15M18.5 6Q23.5 12 18.5 18"},
        {Icon::SoundOff, "M3 9.5H6.5L11.5 5V19L6.5 14.5H3ZM16 9.5 21 14.5M21 9.5 16 14.5"},
        {Icon::Folder, "M3 5H9.5L12 8H21V19H3Z"},
        {Icon::Save, "M4 4H16.5L20 7.5V20H4ZM8 20V13.5H16V20M8.5 8.5H13.5"},
        {Icon::Export, "M12 15V3.5M7.5 8 12 3.5 16.5 8M4 14V20H20V14"},
        {Icon::Edit, "M4 20 5 15 16.5 3.5 20.5 7.5 9 19ZM13.8 6.5 17.5 10.2"},
        {Icon::Trash, "M4 7H20M9 7V3.5H15V7M6 7 7 20.5H17L18 7M12 11V16.5"},
        {Icon::Copy, "M9 9H20.5V20.5H9ZM5 15H3.5V3.5H15V5"},
        {Icon::Search, "M4 10.5A6.5 6.5 0 1 0 17 10.5A6.5 6.5 0 1 0 4 10.5M15.5 15.5 20.5 20.5"},
        {Icon::Picture, "M3 4.5H21V19.5H3ZM3.5 17 9 11.5 16.5 19M14 16 16.5 13.5 20.5 17.5M16 8.8V9"},
        {Icon::Bold, "M7 12H13.5A3.75 3.75 0 0 1 13.5 19.5H7V4.5H12.5A3.75 3.75 0 0 1 12.5 12M8 4.5V19.5"},
        {Icon::Italic, "M10.5 4.5H18M6 19.5H13.5M14.3 4.5 9.7 19.5"},
        {Icon::Underline, "M7 4V11A5 5 0 0 0 17 11V4M5.5 20.5H18.5"},
        {Icon::Superscript, "M3.5 9 12.5 20M12.5 9 3.5 20M16.3 4.6C17.5 2 22 3 20.5 6L16.5 10H21"},
        {Icon::Subscript, "M3.5 5 12.5 16M12.5 5 3.5 16M16.3 15.6C17.5 13 22 14 20.5 17L16.5 21H21"},
        {Icon::Code, "M8.5 6.5 3 12 8.5 17.5M15.5 6.5 21 12 15.5 17.5"},
        {Icon::Symbol, "M4.5 19.5H9.5V17.3C2 13.5 4.7 4.5 12 4.5C19.3 4.5 22 13.5 14.5 17.3V19.5H19.5"},
        {Icon::Person, "M8 7.5A4 4 0 1 0 16 7.5A4 4 0 1 0 8 7.5M4.5 20.5C5 13.5 19 13.5 19.5 20.5"},
        {Icon::People,
         "M5.5 8A3.5 3.5 0 1 0 12.5 8A3.5 3.5 0 1 0 5.5 8M2.5 20C3 13.5 15 13.5 15.5 20M16 4.8C19.5 6 19.5 10 16 11.2M18.3 15.3Q21.3 16.7 21.5 20"},
        {Icon::Robot, "M5 8H19V19.5H5ZM12 8V4M9.5 12.5V14M14.5 12.5V14M2 12V15.5M22 12V15.5"},
        {Icon::Network, "M2.5 9Q12 0.5 21.5 9M5.8 12.5Q12 7 18.2 12.5M9 15.8Q12 13.3 15 15.8M12 19.3V19.5"},
        {Icon::Calendar, "M4 5.5H20V20.5H4ZM4 10.5H20M8.5 3V7M15.5 3V7"},
        {Icon::Clock, "M2.5 12A9.5 9.5 0 1 0 21.5 12A9.5 9.5 0 1 0 2.5 12M12 7V12L15.5 14"},
        {Icon::Book, "M12 6.5Q8 3.5 3 5V18.5Q8 17 12 20Q16 17 21 18.5V5Q16 3.5 12 6.5V20"},
        {Icon::Lock, "M5 10.5H19V20.5H5ZM8 10.5V7.5A4 4 0 0 1 16 7.5V10.5"},
        {Icon::Dice, "M4 4H20V20H4ZM8.5 8.4V8.6M12 11.9V12.1M15.5 15.4V15.6"},
        {Icon::Screen, "M2 4H22M4 4V15.5H20V4M12 15.5V18L8.5 21M12 18 15.5 21"},
        {Icon::FullScreen, "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15"},
        {Icon::Hand, "M8 14V5M12 11V3M16 11V4.5M19.5 8V14.5C19.5 23 10 23 7 18L4 12.5"},
    };
    return outlines.at(which);
}

class OutlineIconEngine final : public QIconEngine {
public:
    explicit OutlineIconEngine(Icon which) : which_(which) {}

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor usual = mode == QIcon::Selected ? theme().accent().onStrong : theme().text;
        paintIcon(*painter, which_, box, mode == QIcon::Disabled ? theme().outline : usual);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new OutlineIconEngine(which_); }

private:
    Icon which_;
};

} // namespace

QIcon icon(Icon which) {
    return which == Icon::None ? QIcon() : QIcon(new OutlineIconEngine(which));
}

void paintIcon(QPainter& painter, Icon which, const QRectF& box, const QColor& color) {
    const PainterSaver saver(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 24, box.height() / 24);
    painter.strokePath(shapeOf(outlineOf(which)), QPen(color, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace triada
