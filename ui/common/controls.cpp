#include "ui/common/controls.h"

#include "ui/common/painting.h"

#include <QApplication>
#include <QCheckBox>
#include <QEvent>
#include <QSpinBox>

namespace triada {
namespace {

constexpr auto roleProperty = "buttonRole";

template <class Layout>
Layout* makeLayout(std::initializer_list<LayoutPart> parts, int gap) {
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    for (const LayoutPart& part : parts) {
        if (part.widget != nullptr) {
            layout->addWidget(part.widget, part.stretch);
        } else if (part.layout != nullptr) {
            layout->addLayout(part.layout, part.stretch);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

} // namespace

Label::Label(const QString& text, TextRole role, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setFont(fontFor(role));
    setText(text);
    if (role == TextRole::Muted || role == TextRole::Caption) {
        setForegroundRole(QPalette::PlaceholderText);
    }
}

void Label::setHue(std::optional<Hue> hue) {
    hue_ = hue;
    updateColor();
}

void Label::setElided(bool elided) {
    elided_ = elided;
    setWordWrap(!elided);
}

QSize Label::minimumSizeHint() const {
    return elided_ ? QSize(fontMetrics().horizontalAdvance("…"), fontMetrics().height()) : QLabel::minimumSizeHint();
}

void Label::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && hue_) {
        updateColor();
    }
    QLabel::changeEvent(event);
}

void Label::paintEvent(QPaintEvent* event) {
    if (!elided_) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), alignment().toInt() | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

void Label::updateColor() {
    QPalette colors;
    if (hue_) {
        colors.setColor(foregroundRole(), theme().tone(*hue_).strong);
    }
    if (!hue_ || palette().color(foregroundRole()) != theme().tone(*hue_).strong) {
        setPalette(colors);
    }
}

Card::Card(const QString& heading, QWidget* parent) : QWidget(parent), column_(new QVBoxLayout(this)) {
    constexpr int padding = spacing::medium + spacing::tiny;
    column_->setContentsMargins(padding, padding, padding, padding);
    column_->setSpacing(spacing::medium);
    if (!heading.isEmpty()) {
        column_->addWidget(new Label(heading, TextRole::Heading));
    }
}

void Card::setHue(std::optional<Hue> hue) {
    hue_ = hue;
    update();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor fill = hue_ ? theme().tone(*hue_).soft : theme().surface;
    const QColor edge = hue_ ? mix(fill, theme().tone(*hue_).strong, 0.35) : theme().border;
    paintPanel(painter, rect(), radius::card, fill, QPen(edge));
}

QPushButton* makeButton(const QString& name, const QString& text, Icon picture, ButtonRole role) {
    auto* button = new QPushButton(icon(picture), text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    setButtonRole(*button, role);
    return button;
}

QPushButton* makeIconButton(const QString& name, const QString& text, Icon picture, ButtonRole role) {
    QPushButton* button = makeButton(name, {}, picture, role);
    button->setAccessibleName(text);
    button->setToolTip(text);
    button->setIconSize({20, 20});
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

void setButtonRole(QPushButton& button, ButtonRole role) {
    button.setProperty(roleProperty, static_cast<int>(role));
    button.setFont(fontFor(role == ButtonRole::Primary ? TextRole::Strong : TextRole::Body));
    button.update();
}

ButtonRole buttonRole(const QWidget* widget) {
    return widget != nullptr ? static_cast<ButtonRole>(widget->property(roleProperty).toInt()) : ButtonRole::Normal;
}

QCheckBox* makeCheckBox(const QString& name, const QString& text, bool checked) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(checked);
    return box;
}

QSpinBox* makeNumberBox(const QString& name, int low, int high, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(low, high);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    box->setValue(value);
    return box;
}

QWidget* makeField(const QString& caption, QWidget* control) {
    control->setAccessibleName(caption);
    QWidget* field = makeBox(makeColumn({new Label(caption, TextRole::Caption), control}, spacing::tiny));
    field->setSizePolicy(QSizePolicy::Preferred, control->sizePolicy().verticalPolicy() == QSizePolicy::Fixed
                                                     ? QSizePolicy::Maximum
                                                     : QSizePolicy::Preferred);
    return field;
}

QHBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, int gap) {
    return makeLayout<QHBoxLayout>(parts, gap);
}

QVBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, int gap) {
    return makeLayout<QVBoxLayout>(parts, gap);
}

QHBoxLayout* makeCentredRow(QWidget* content) {
    return makeRow({nullptr, {content, 1000}, nullptr}, 0);
}

QWidget* makeBox(QLayout* layout) {
    auto* box = new QWidget;
    box->setLayout(layout);
    return box;
}

void whenFocusArrives(QObject& owner, std::function<void(QWidget&)> arrived) {
    // While a page is destroyed the focus goes to nothing, and its half-destroyed parts must not hear of that.
    QObject::connect(qApp, &QApplication::focusChanged, &owner,
                     [arrived = std::move(arrived)](QWidget* /*before*/, QWidget* now) {
                         if (now != nullptr) {
                             arrived(*now);
                         }
                     });
}

QString asToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString asButtonText(QString text) {
    return text.replace('&', "&&");
}

} // namespace triada
