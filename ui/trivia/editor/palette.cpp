#include "ui/trivia/editor/palette.h"

#include "core/trivia/text/rich_text.h"
#include "services/typesetting/text_block.h"
#include "ui/common/painting.h"
#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace triada::trivia {
namespace {

constexpr int insertedRole = Qt::UserRole;
constexpr int shownRole = Qt::UserRole + 1;

constexpr QStringView mathSymbols = u"×÷·±≠≈≤≥∞°πΔαβγδεθλμρστφωΣΩ→←↔⇒⇔∈∉⊂∪∩∅∀∃∠⊥∥∂ℕℤℚℝ";
constexpr QStringView textSymbols = u"√⇌½⅓¼¾‰′″€£¿¡«»—ñçü";

class PaletteDelegate final : public QStyledItemDelegate {
public:
    PaletteDelegate(QSize cell, QObject* parent) : QStyledItemDelegate(parent), cell_(cell) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return cell_;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterSaver saver(*painter);
        const QRectF box = QRectF(option.rect).adjusted(2, 2, -2, -2);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        paintPanel(*painter, box, spacing::tiny + 2, hovered ? theme().accent().soft : theme().sunken);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            paintFocusRing(*painter, box, spacing::tiny + 2);
        }
        constexpr qreal unbounded = 1000;
        const TextBlock block(index.data(shownRole).toString(), option.font, unbounded);
        const QSizeF size = block.size();
        const qreal scale = std::min({1.0, (box.width() - 4) / size.width(), (box.height() - 2) / size.height()});
        painter->translate(box.center());
        painter->scale(scale, scale);
        painter->setPen(theme().text);
        block.paint(*painter, {-size.width() / 2, -size.height() / 2});
    }

private:
    QSize cell_;
};

} // namespace

Palette::Palette(Kind kind) : kind_(kind) {
    const int line = fontMetrics().height();
    const QSize cell = kind == Kind::Symbols ? QSize(2 * line, 2 * line) : QSize(3 * line, 5 * line / 2);
    setObjectName(kind == Kind::Symbols ? "symbols" : "shapes");
    setAccessibleName(kind == Kind::Symbols ? tr("Symbols") : tr("Shapes of formula"));
    setItemDelegate(new PaletteDelegate(cell, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(cell.height() * (kind == Kind::Symbols ? 3 : 2));
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit picked(index.data(insertedRole).toString()); });
}

// Most questions need neither palette.
void Palette::showEvent(QShowEvent* event) {
    if (count() == 0) {
        fill();
    }
    QListWidget::showEvent(event);
}

void Palette::keyPressEvent(QKeyEvent* event) {
    const bool picks = event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (picks && currentItem() != nullptr) {
        emit picked(currentItem()->data(insertedRole).toString());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void Palette::fill() {
    const auto add = [this](const QString& name, const QString& inserted, const QString& shown) {
        auto* item = new QListWidgetItem(name, this);
        item->setToolTip(name == inserted ? QString() : name);
        item->setData(insertedRole, inserted);
        item->setData(shownRole, shown);
    };
    struct Shape {
        QString name;
        QString source;
        std::string sample; // What its cell shows.
    };
    const Shape shapes[] = {
        {tr("Fraction"), "\\frac{□}{□}", "\\dfrac{a}{b}"},
        {tr("Power"), "{□}^{□}", "x^n"},
        {tr("Subscript"), "{□}_{□}", "x_i"},
        {tr("Square root"), "\\sqrt{□}", "\\sqrt{x}"},
        {tr("Any root"), "\\sqrt[□]{□}", "\\sqrt[n]{x}"},
        {tr("Brackets"), "\\left(□\\right)", "\\left(x\\right)"},
        {tr("Absolute value"), "\\left|□\\right|", "\\left|x\\right|"},
        {tr("Chemistry"), "\\ce{□}", "\\ce{H2O}"},
        {tr("Chemical reaction"), "\\ce{□ -> □}", "\\ce{A -> B}"},
        {tr("Vector"), "\\vec{□}", "\\vec{v}"},
        {tr("Segment, or repeating decimal"), "\\overline{□}", "\\overline{AB}"},
        {tr("Words or units"), "\\text{□}", "\\text{abc}"},
        {tr("System of equations"), "\\begin{cases}□\\\\□\\end{cases}", "\\begin{cases}x\\\\y\\end{cases}"},
        {tr("Matrix"), "\\begin{pmatrix}□&□\\\\□&□\\end{pmatrix}", "\\begin{pmatrix}a&b\\\\c&d\\end{pmatrix}"},
        {tr("Sum"), "\\sum_{□}^{□} □", "\\sum_a^b"},
        {tr("Integral"), "\\int_{□}^{□} □\\,dx", "\\int_a^b"},
        {tr("Limit"), "\\lim_{□\\to □} □", "\\lim"},
        {tr("Logarithm"), "\\log_{□} □", "\\log_a"},
    };
    for (const Shape& shape : std::span(shapes, kind_ == Kind::FormulaShapes ? std::size(shapes) : 0)) {
        add(shape.name, shape.source,
            QString::fromStdString(RichText({Run{shape.sample, {}, RunKind::Formula}}).packed()));
    }
    for (const QChar symbol : mathSymbols.toString() + (kind_ == Kind::Symbols ? textSymbols.toString() : QString())) {
        add(symbol, symbol, symbol);
    }
}

} // namespace triada::trivia
