#include "ui/common/style.h"

#include "ui/common/controls.h"
#include "ui/common/magnifier.h"
#include "ui/common/painting.h"
#include "ui/common/style_painting.h"
#include "ui/common/theme.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QRadioButton>
#include <QScrollBar>
#include <QTextEdit>

#include <algorithm>

namespace triada {
namespace {

constexpr int textInset = 8;
constexpr int arrowWidth = 26;

int controlHeight(const QStyleOption& option) {
    return option.fontMetrics.height() + 18;
}

bool isToggle(const QWidget* widget) {
    return qobject_cast<const QCheckBox*>(widget) != nullptr || qobject_cast<const QRadioButton*>(widget) != nullptr;
}

bool isTurnedByTheWheel(const QWidget* widget) {
    return widget->inherits("QAbstractSpinBox") || widget->inherits("QComboBox") || widget->inherits("QSlider");
}

bool isFramedField(const QStyleOption* option) {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame != nullptr && frame->lineWidth > 0;
}

QSize buttonSize(const QStyleOptionButton& option, const QSize& contents, const QWidget* widget) {
    const int height = std::max(controlHeight(option), contents.height() + 12);
    if (option.text.isEmpty()) {
        return {height, height};
    }
    const int padding = buttonRole(widget) == ButtonRole::Primary ? spacing::large : spacing::medium;
    return {contents.width() + 2 * padding + (option.icon.isNull() ? 0 : style::iconGap - 4), height};
}

// A field's text, and the arrows at its right.
QRect fieldPart(const QRect& field, bool isText) {
    return isText ? field.adjusted(textInset, 2, -arrowWidth, -2)
                  : field.adjusted(field.width() - arrowWidth, 3, -2, -3);
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const PainterSaver saver(*painter);
    switch (element) {
    case PE_PanelButtonCommand:
        return style::paintButton(*painter, *option, widget);
    case PE_PanelLineEdit:
        if (isFramedField(option)) {
            style::paintField(*painter, *option);
        }
        return;
    case PE_Frame:
        if (const auto* text = qobject_cast<const QTextEdit*>(widget); text != nullptr && !text->isReadOnly()) {
            return style::paintField(*painter, *option);
        }
        return style::paintFrame(*painter, *option);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return style::paintCheckBox(*painter, *option);
    case PE_IndicatorRadioButton:
        return style::paintRadioButton(*painter, *option);
    case PE_FrameFocusRect:
        // Buttons, fields and sliders draw their own.
        if (option->state.testFlag(State_KeyboardFocusChange) &&
            (isToggle(widget) || qobject_cast<const QAbstractItemView*>(widget) != nullptr)) {
            paintFocusRing(*painter, isToggle(widget) ? widget->rect() : option->rect, spacing::tiny);
        }
        return;
    case PE_PanelScrollAreaCorner:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const PainterSaver saver(*painter);
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        button != nullptr && element == CE_PushButtonLabel) {
        style::paintButtonLabel(*painter, *button, widget);
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option)) {
        style::paintProgress(*painter, *bar);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    const PainterSaver saver(*painter);
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const bool enabled = option->state.testFlag(State_Enabled);
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ComboBox) {
        style::paintField(*painter, *option);
        style::paintChevron(*painter, part(SC_ComboBoxArrow), Qt::DownArrow, enabled);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        style::paintField(*painter, *option);
        style::paintChevron(*painter, part(SC_SpinBoxUp), Qt::UpArrow,
                            enabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        style::paintChevron(*painter, part(SC_SpinBoxDown), Qt::DownArrow,
                            enabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    } else if (control == CC_ScrollBar) {
        style::paintScrollHandle(*painter, *option, part(SC_ScrollBarSlider));
    } else if (control == CC_Slider && slider != nullptr && slider->orientation == Qt::Horizontal) {
        style::paintSlider(*painter, *slider, part(SC_SliderHandle));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return buttonSize(*static_cast<const QStyleOptionButton*>(option), contents, widget);
    case CT_LineEdit:
        return isFramedField(option) ? QSize(contents.width() + 2 * textInset, controlHeight(*option)) : usual;
    case CT_ComboBox:
    case CT_SpinBox:
        return {contents.width() + 2 * textInset + arrowWidth, controlHeight(*option)};
    case CT_CheckBox:
    case CT_RadioButton:
        return usual + QSize(2 * spacing::tiny, spacing::small); // Room for the focus ring.
    case CT_ItemViewItem:
        return usual + QSize(0, spacing::small);
    default:
        return usual;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    switch (element) {
    case SE_LineEditContents:
        return isFramedField(option) ? option->rect.adjusted(textInset, 2, -textInset, -2) : usual;
    case SE_CheckBoxIndicator:
    case SE_RadioButtonIndicator:
        return usual.translated(spacing::tiny, 0);
    case SE_PushButtonContents:
        return option->rect;
    default:
        return usual;
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    if (control == CC_ComboBox && (part == SC_ComboBoxEditField || part == SC_ComboBoxArrow)) {
        return fieldPart(option->rect, part == SC_ComboBoxEditField);
    }
    if (control == CC_SpinBox && part != SC_SpinBoxFrame) {
        const QRect box = fieldPart(option->rect, part == SC_SpinBoxEditField);
        const int half = box.height() / 2;
        return box.adjusted(0, part == SC_SpinBoxDown ? half : 0, 0, part == SC_SpinBoxUp ? -half : 0);
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SliderLength:
    case PM_SliderThickness:
        return qRound(20 * (widget != nullptr ? magnificationOf(*widget) : 1));
    case PM_ButtonIconSize:
        return 18;
    case PM_ScrollBarExtent:
        return 12;
    case PM_DefaultFrameWidth:
        return qobject_cast<const QAbstractScrollArea*>(widget) != nullptr ? 4 : 1; // Clear of the round corners.
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return spacing::small;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_Widget_Animation_Duration:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (qobject_cast<QScrollBar*>(widget) != nullptr) {
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false); // Only the handle is painted.
    } else if (isTurnedByTheWheel(widget)) {
        if (widget->focusPolicy() == Qt::WheelFocus) {
            widget->setFocusPolicy(Qt::StrongFocus);
        }
        widget->installEventFilter(this);
    }
}

// Scrolling a form must not change the values that pass under the pointer.
bool Style::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    return QProxyStyle::eventFilter(watched, event);
}

} // namespace triada
