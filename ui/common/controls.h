#pragma once

#include "ui/common/icons.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <functional>
#include <initializer_list>
#include <optional>

class QCheckBox;
class QSpinBox;

namespace triada {

// Always plain text, whoever wrote it, and in the theme's colours. Wraps unless told not to.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, TextRole role = TextRole::Body, QWidget* parent = nullptr);

    void setHue(std::optional<Hue> hue);
    // One line that ends in "…" where it does not fit. A screen reader still gets all of it.
    void setElided(bool elided);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void updateColor();

    std::optional<Hue> hue_;
    bool elided_ = false;
};

// A rounded surface that groups things, with a column layout.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(const QString& heading = {}, QWidget* parent = nullptr);

    [[nodiscard]] QVBoxLayout& column() const { return *column_; }
    void setHue(std::optional<Hue> hue); // Tints it.

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* column_;
    std::optional<Hue> hue_;
};

enum class ButtonRole { Normal, Primary, Quiet, Danger, Segment };

// `name` is the object name, by which tests find it. Enter presses a focused button, as Space does.
[[nodiscard]] QPushButton* makeButton(const QString& name, const QString& text, Icon picture = Icon::None,
                                      ButtonRole role = ButtonRole::Normal);
// Shows only the icon; `text` is its tool tip and what a screen reader says.
[[nodiscard]] QPushButton* makeIconButton(const QString& name, const QString& text, Icon picture,
                                          ButtonRole role = ButtonRole::Quiet);
void setButtonRole(QPushButton& button, ButtonRole role);
[[nodiscard]] ButtonRole buttonRole(const QWidget* widget);

[[nodiscard]] QCheckBox* makeCheckBox(const QString& name, const QString& text, bool checked = false);
// A number typed out of range becomes the nearest one in it.
[[nodiscard]] QSpinBox* makeNumberBox(const QString& name, int low, int high, int value);

// A caption above a control, which also becomes the control's name for a screen reader.
[[nodiscard]] QWidget* makeField(const QString& caption, QWidget* control);

// A widget or a layout in a row or a column, with its share of the spare room. A null one is that room alone.
struct LayoutPart {
    LayoutPart(QWidget* content, int share = 0) : widget(content), stretch(share) {}
    LayoutPart(QLayout* content, int share = 0) : layout(content), stretch(share) {}
    LayoutPart(std::nullptr_t) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

// Layouts with no margins: makeRow({{name, 1}, button}) lets the name grow.
[[nodiscard]] QHBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, int gap = spacing::small);
[[nodiscard]] QVBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, int gap = spacing::small);
// The content grows to its maximum width before the margins on either side do.
[[nodiscard]] QHBoxLayout* makeCentredRow(QWidget* content);
[[nodiscard]] QWidget* makeBox(QLayout* layout);

// Calls back with each widget that takes the keyboard, anywhere in the program, while `owner` exists.
void whenFocusArrives(QObject& owner, std::function<void(QWidget&)> arrived);

// Users' text, safe for a tool tip (which guesses at rich text) or a button (where "&" marks a shortcut).
[[nodiscard]] QString asToolTip(const QString& text);
[[nodiscard]] QString asButtonText(QString text);

} // namespace triada
