#pragma once

#include "ui/common/controls.h"

#include <QScrollArea>

// Text from a bank can hold emphasis, formulas, or a word wider than the window, none of which QLabel would show.
// Every text here is a packed one (rich_text.h).
namespace triada::trivia {

[[nodiscard]] int wrappedHeight(const QString& text, const QFont& font, int width);
// No more than `width`, and as many lines, but of more even length: no word is left alone on the last.
[[nodiscard]] int balancedWidth(const QString& text, const QFont& font, int width);
// In the painter's font and pen, centred in the box's height.
void paintWrapped(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment);

class WrappedLabel : public Label {
    Q_OBJECT

public:
    explicit WrappedLabel(const QString& text = {}, TextRole role = TextRole::Body, QWidget* parent = nullptr);

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

[[nodiscard]] Label* makeCentredText(const QString& text, TextRole role);

// A see-through area that scrolls its content up and down when that does not fit.
class Scroller : public QScrollArea {
    Q_OBJECT

public:
    explicit Scroller(QWidget* content, QWidget* parent = nullptr);

    // With a name it is a Tab stop, which the arrows scroll, with room for a focus ring. With none it is not.
    void setTabStop(const QString& accessibleName);
    // Whether there was anything left to scroll to.
    bool turnPage(bool forwards);
    void rewind();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

// Scrolls the area that holds a widget, if any does, until the widget shows.
void bringIntoView(QWidget& widget);

} // namespace triada::trivia
