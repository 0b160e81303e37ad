#include "services/typesetting/math_layout.h"

#include <QPainterPathStroker>

// Sets a formula much as TeX does: each node becomes a box, made of its parts' boxes, and the space between neighbours
// comes from their roles. The measures are in ems, and were chosen by eye. Scripts and fractions shrink less than in a
// book, because they are read from the back of a classroom.
namespace triada::trivia {
namespace {

struct MathStyle {
    qreal size = 1;
    bool display = false;
    bool tight = false; // In a script there is hardly any space round an operator.

    [[nodiscard]] qreal rule() const { return 0.058 * size; }
    [[nodiscard]] qreal axis() const { return mathAxis(size); }
    [[nodiscard]] MathStyle shrunk(qreal factor) const { return {std::max(0.55, size * factor), false, tight}; }
    [[nodiscard]] MathStyle forScripts() const { return {shrunk(0.72).size, false, true}; }
    [[nodiscard]] MathStyle forFraction() const { return shrunk(display ? 1 : 0.84); }
};

MathBox boxOf(const MathNode& node, MathStyle style);

MathBox withMargins(const MathBox& box, qreal left, qreal right) {
    MathBox padded;
    padded.place(box, {left, 0});
    padded.width += right;
    return padded;
}

MathBox centredOnAxis(const MathBox& box, MathStyle style) {
    MathBox centred{.overhang = box.overhang};
    centred.place(box, {0, (box.ascent - box.descent) / 2 - style.axis()});
    return centred;
}

MathBox shapeBox(const QPainterPath& shape) {
    MathBox box;
    box.addShape(shape);
    return box;
}

QPainterPath strokeThrough(std::initializer_list<QPointF> points, qreal thickness) {
    QPainterPath line;
    line.addPolygon(QList<QPointF>(points));
    QPainterPathStroker stroker;
    stroker.setWidth(100 * thickness); // It rounds too coarsely for lengths below one.
    stroker.setCapStyle(Qt::FlatCap);
    return QTransform::fromScale(0.01, 0.01).map(stroker.createStroke(QTransform::fromScale(100, 100).map(line)));
}

MathBox delimiterBox(const std::string& symbol, qreal height, MathStyle style) {
    if (symbol.empty()) {
        return {.width = 0.08 * style.size};
    }
    const QString text = QString::fromStdString(symbol);
    if (MathBox usual = glyphBox(text, MathFace::Upright, style.size); height <= 1.1 * usual.height()) {
        return usual;
    }
    const MathBox grown = shapeBox(stretchedGlyph(text, style.size, Qt::Vertical, height));
    return withMargins(centredOnAxis(grown, style), 0.1 * style.size, 0.1 * style.size);
}

MathBox symbolBox(const MathNode& symbol, MathStyle style) {
    if (symbol.size > 0) {
        return delimiterBox(symbol.text, symbol.size * style.size, style);
    }
    const QString text = QString::fromStdString(symbol.text);
    if (symbol.role != MathRole::LargeOperator) {
        return glyphBox(text, symbol.face, style.size);
    }
    const bool integral = QStringView(u"∫∬∭∮∯").contains(text);
    const qreal growth = (style.display ? 1.35 : 1.05) * (integral ? 1.25 : 1);
    MathBox box = centredOnAxis(glyphBox(text, symbol.face, style.size * growth), style);
    box.overhang = integral ? 0.16 * box.height() : 0;
    return box;
}

// A sign with nothing to its left or right is not an operation: the minus of "= −1", or a charge.
std::vector<MathRole> rolesIn(const std::vector<MathNode>& row) {
    std::vector<MathRole> roles;
    MathRole* previous = nullptr;
    roles.reserve(row.size());
    for (const MathNode& node : row) {
        MathRole& role = roles.emplace_back(node.role);
        if (node.kind == MathKind::Space) {
            continue;
        }
        const bool afterOperand = previous && (*previous < MathRole::Function || *previous == MathRole::Closing);
        if (role == MathRole::Binary && !afterOperand) {
            role = MathRole::Ordinary;
        }
        if (previous && *previous == MathRole::Binary && role > MathRole::Binary && role != MathRole::Opening) {
            *previous = MathRole::Ordinary;
        }
        previous = &role;
    }
    if (previous && *previous == MathRole::Binary) {
        *previous = MathRole::Ordinary;
    }
    return roles;
}

qreal spaceBetween(MathRole left, MathRole right, MathStyle style) {
    const auto either = [&](MathRole role) { return left == role || right == role; };
    qreal space = 0;
    if (left == MathRole::Opening || right == MathRole::Closing || right == MathRole::Punctuation) {
        space = 0;
    } else if (either(MathRole::Relation)) {
        space = left == right ? 0 : 0.24;
    } else if (either(MathRole::Binary)) {
        space = 0.18;
    } else if (left == MathRole::Punctuation) {
        space = 0.17;
    } else if (either(MathRole::Function) || either(MathRole::LargeOperator)) {
        return right == MathRole::Opening ? 0 : 0.17 * style.size;
    }
    return space * style.size * (style.tight ? 0.15 : 1);
}

// A line may break after an operator or a comma that is outside all brackets.
std::vector<MathBox> rowPieces(const std::vector<MathNode>& row, MathStyle style) {
    const std::vector<MathRole> roles = rolesIn(row);
    std::vector<MathBox> pieces(1);
    std::optional<MathRole> previous;
    int openBrackets = 0;
    for (std::size_t index = 0; index < row.size(); ++index) {
        if (row[index].kind == MathKind::Space) {
            pieces.back().width = std::max(0.0, pieces.back().width + row[index].size * style.size);
            continue;
        }
        const MathRole role = roles[index];
        pieces.back().width += previous ? spaceBetween(*previous, role, style) : 0;
        const bool afterOperator = previous == MathRole::Binary || previous == MathRole::Relation;
        if ((afterOperator || previous == MathRole::Punctuation) && previous != role && openBrackets <= 0) {
            pieces.emplace_back();
        }
        const MathBox box = boxOf(row[index], style);
        pieces.back().append(box);
        pieces.back().overhang = box.overhang;
        openBrackets +=
            (role == MathRole::Opening ? 1 : 0) - (role == MathRole::Closing && row[index].text != "!" ? 1 : 0);
        previous = role;
    }
    return pieces;
}

MathBox rowBox(const std::vector<MathNode>& row, MathStyle style) {
    MathBox box;
    for (const MathBox& piece : rowPieces(row, style)) {
        box.append(piece);
        box.overhang = piece.overhang;
    }
    return box;
}

void placeCentred(MathBox& whole, const MathBox& part, qreal width, qreal baseline) {
    whole.place(part, {(width - part.width) / 2, baseline});
}

MathBox fractionBox(const MathNode& node, MathStyle style) {
    const MathStyle inner = style.forFraction();
    const MathBox above = boxOf(node.parts[0], inner);
    const MathBox below = boxOf(node.parts[1], inner);
    const qreal gap = (style.display ? 0.17 : 0.13) * style.size;
    MathBox box{.width = std::max(above.width, below.width) + 0.16 * style.size};
    // The least heights keep the baselines of neighbouring fractions level.
    placeCentred(box, above, box.width, -style.axis() - gap - std::max(above.descent, 0.1 * inner.size));
    placeCentred(box, below, box.width, -style.axis() + gap + std::max(below.ascent, 0.76 * inner.size));
    if (node.kind == MathKind::Fraction) {
        box.addRule({0, -style.axis() - style.rule() / 2, box.width, style.rule()});
    }
    return withMargins(box, 0.08 * style.size, 0.08 * style.size);
}

MathBox rootBox(const MathNode& node, MathStyle style) {
    const qreal em = style.size;
    const MathBox inside = withMargins(boxOf(node.parts[0], style), 0.06 * em, 0.08 * em);
    const MathBox index = boxOf(node.parts[1], style.forScripts().forScripts());
    const qreal top = -std::max(inside.ascent, 0.66 * em) - 0.16 * em;
    const qreal bottom = std::max(inside.descent, 0.06 * em);
    const qreal hook = bottom - std::min(0.48 * (bottom - top), 0.7 * em);
    const qreal left = std::max(0.04 * em, index.width - 0.34 * em);
    const qreal right = left + 0.62 * em;
    const QPointF shoulder(left + 0.14 * em, hook);
    const QPointF foot(left + 0.34 * em, bottom);

    MathBox box;
    box.place(index, {left + 0.38 * em - index.width, hook - 0.14 * em - index.descent});
    box.addShape(strokeThrough({{left, hook + 0.08 * em}, shoulder, foot, {right, top}}, style.rule()));
    box.addShape(strokeThrough({shoulder, foot - QPointF(0, 0.05 * em)}, 1.7 * style.rule()));
    box.addRule({right - style.rule() / 2, top - style.rule() / 2, inside.width, style.rule()});
    box.place(inside, {right, 0});
    return box;
}

MathBox stackedBox(const MathNode& node, const MathBox& lower, const MathBox& upper, MathStyle style) {
    const MathNode& symbol = node.parts[0];
    const qreal labelWidth = std::max(lower.width, upper.width);
    const MathBox base =
        symbol.stretches && symbol.kind == MathKind::Symbol
            ? centredOnAxis(shapeBox(stretchedGlyph(QString::fromStdString(symbol.text), style.size, Qt::Horizontal,
                                                    std::max(labelWidth + 0.6 * style.size, 1.5 * style.size))),
                            style)
            : boxOf(symbol, style);
    const qreal gap = 0.14 * style.size;
    MathBox box{.width = std::max(base.width, labelWidth)};
    placeCentred(box, base, box.width, 0);
    if (!node.parts[2].isEmpty()) {
        placeCentred(box, upper, box.width, -base.ascent - gap - upper.descent);
    }
    if (!node.parts[1].isEmpty()) {
        placeCentred(box, lower, box.width, base.descent + gap + lower.ascent);
    }
    return box;
}

// Primes and degrees are drawn raised already.
std::optional<QString> raisedSignsOf(const MathNode& upper) {
    const auto isPrime = [](const MathNode& node) { return node.kind == MathKind::Symbol && node.text == "′"; };
    if (upper.kind == MathKind::Symbol && (upper.text == "∘" || upper.text == "°" || isPrime(upper))) {
        return isPrime(upper) ? "′" : "°";
    }
    if (upper.kind == MathKind::Row && !upper.isEmpty() && std::ranges::all_of(upper.parts, isPrime)) {
        return QString("′").repeated(std::ssize(upper.parts));
    }
    return std::nullopt;
}

MathBox scriptsBox(const MathNode& node, MathStyle style) {
    const MathBox lower = boxOf(node.parts[1], style.forScripts());
    MathBox upper = boxOf(node.parts[2], style.forScripts());
    if (const Limits limits = node.parts[0].limits;
        limits == Limits::Stacked || (limits == Limits::StackedInDisplay && style.display)) {
        return stackedBox(node, lower, upper, style);
    }
    const qreal em = style.size;
    MathBox box = boxOf(node.parts[0], style);
    qreal rise = std::max({0.4 * em, box.ascent - 0.38 * em, upper.descent + 0.16 * em});
    qreal drop = std::max({0.18 * em, box.descent > 0.25 * em ? box.descent - 0.04 * em : 0, lower.ascent - 0.42 * em});
    if (const auto signs = raisedSignsOf(node.parts[2])) {
        upper = glyphBox(*signs, MathFace::Upright, em);
        rise = std::max(0.0, box.ascent - 0.8 * em);
    } else if (!node.parts[1].isEmpty() && !node.parts[2].isEmpty()) {
        const qreal crowding = std::max(0.0, 0.14 * em - (rise - upper.descent) - (drop - lower.ascent));
        rise += crowding / 3;
        drop += 2 * crowding / 3;
    }
    // With no base they stand before what follows, as an isotope's numbers do, and end together.
    const qreal end = node.parts[0].isEmpty() ? std::max(lower.width, upper.width) : 0;
    const qreal start = box.width;
    if (!node.parts[2].isEmpty()) {
        box.place(upper, {std::max(start + 0.02 * em, end - upper.width), -rise});
    }
    if (!node.parts[1].isEmpty()) {
        box.place(lower, {std::max(start - box.overhang, end - lower.width), drop});
    }
    return withMargins(box, 0, 0.03 * em);
}

MathBox fencedBox(const MathNode& node, MathStyle style) {
    const MathBox body = boxOf(node.parts[1], style);
    const qreal reach = std::max(body.ascent - style.axis(), body.descent + style.axis());
    // An exponent alone does not make its brackets grow.
    const qreal height = reach > 0.72 * style.size ? 2 * reach + 0.06 * style.size : 0;
    MathBox box = delimiterBox(node.parts[0].text, height, style);
    box.append(body);
    box.append(delimiterBox(node.parts[2].text, height, style));
    return box;
}

MathBox accentedBox(const MathNode& node, MathStyle style) {
    const MathBox base = boxOf(node.parts[0], style);
    const QString text = QString::fromStdString(node.text);
    MathBox accent;
    if (node.text == lineAccent || node.text == "¯") {
        accent.addRule({0, 0, base.width * (node.stretches ? 1 : 0.8), style.rule()});
    } else if (node.text == "ˆ" && node.stretches) {
        const qreal eaves = 0.2 * style.size;
        accent.addShape(strokeThrough({{0, eaves}, {base.width / 2, 0}, {base.width, eaves}}, style.rule()));
    } else {
        const bool arrow = QStringView(u"→←↔").contains(text);
        const qreal size = style.size * (arrow ? 0.62 : 1);
        accent.addShape(stretchedGlyph(text, size, Qt::Horizontal, node.stretches ? base.width : 0));
    }
    const qreal gap = 0.1 * style.size;
    const qreal lean = node.parts[0].face == MathFace::Italic && !node.stretches ? 0.07 * style.size : 0;
    MathBox box{.width = std::max(base.width, accent.width), .overhang = base.overhang};
    const QPointF corner((box.width - accent.width) / 2 + lean,
                         node.kind == MathKind::Over ? -base.ascent - gap - accent.descent : base.descent + gap);
    placeCentred(box, base, box.width, 0);
    box.place(accent, corner);
    return box;
}

class TableSetter {
public:
    TableSetter(const MathNode& table, MathStyle style) : table_(table), style_(style), columns_(columnsOf(table)) {
        // Aligned equations keep their style, where the cells of a matrix are set as if among words.
        const MathStyle cellStyle{style.size, style.display && table.size == 0, style.tight};
        widths_.resize(columns_.size());
        for (const MathNode& line : table.parts) {
            std::vector<MathBox>& cells = cells_.emplace_back();
            for (const MathNode& cell : line.parts) {
                const MathNode& first = cell.kind == MathKind::Row && !cell.isEmpty() ? cell.parts.front() : cell;
                const bool continues = table.size == 0 && !cells.empty() && first.role >= MathRole::Binary &&
                                       first.role <= MathRole::Relation;
                qreal& width = widths_[cells.size()];
                cells.push_back(withMargins(boxOf(cell, cellStyle), continues ? 0.24 * style.size : 0, 0));
                width = std::max(width, cells.back().width);
            }
        }
        findEdges();
    }

    [[nodiscard]] MathBox box() const {
        MathBox box{.width = edges_.back()};
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            if (table_.parts[index].ruleAbove) {
                box.addRule({0, box.descent, edges_.back(), style_.rule()});
            }
            box.place(lineBox(cells_[index]), {0, box.descent});
        }
        for (std::size_t place = 0; place < columns_.size(); ++place) {
            if (columns_[place].ruleBefore) {
                box.addRule({edges_[place], 0, style_.rule(), box.descent});
            }
            if (columns_[place].ruleAfter) {
                box.addRule({edges_[place + 1] - style_.rule(), 0, style_.rule(), box.descent});
            }
        }
        return centredOnAxis(box, style_);
    }

private:
    void findEdges() {
        const qreal half = table_.size * style_.size / 2;
        const qreal outer = 0.1 * style_.size;
        edges_ = {0};
        for (std::size_t place = 0; place < columns_.size(); ++place) {
            const bool newEquation = table_.size == 0 && place > 0 && place % 2 == 0;
            const qreal before = place > 0 || columns_[place].ruleBefore ? half : outer;
            const qreal after = place + 1 < columns_.size() || columns_[place].ruleAfter ? half : outer;
            starts_.push_back(edges_.back() + (newEquation ? style_.size : before));
            edges_.push_back(starts_.back() + widths_[place] + after);
        }
    }

    // With its top at the origin.
    [[nodiscard]] MathBox lineBox(const std::vector<MathBox>& cells) const {
        if (cells.empty()) {
            return {};
        }
        MathBox line{.ascent = 0.78 * style_.size, .descent = 0.22 * style_.size};
        for (std::size_t place = 0; place < cells.size(); ++place) {
            const char alignment = columns_[place].alignment;
            const qreal spare = alignment == 'l' ? 0 : widths_[place] - cells[place].width;
            line.place(cells[place], {starts_[place] + (alignment == 'c' ? spare / 2 : spare), 0});
        }
        const qreal padding = (style_.tight ? 0.02 : 0.14) * style_.size;
        MathBox lowered{.descent = line.height() + 2 * padding};
        lowered.place(line, {0, line.ascent + padding});
        return lowered;
    }

    const MathNode& table_;
    MathStyle style_;
    std::vector<TableColumn> columns_;
    std::vector<std::vector<MathBox>> cells_;
    std::vector<qreal> widths_;
    std::vector<qreal> starts_;
    std::vector<qreal> edges_; // Of each column, where a rule would be, and then of the table's right side.
};

MathBox framedBox(const MathBox& body, MathStyle style) {
    const qreal padding = 0.22 * style.size;
    MathBox box = withMargins(body, padding, padding);
    const QRectF frame(0, -body.ascent - padding, box.width, body.height() + 2 * padding);
    const qreal rule = style.rule();
    box.addRule({frame.left(), frame.top(), frame.width(), rule});
    box.addRule({frame.left(), frame.bottom() - rule, frame.width(), rule});
    box.addRule({frame.left(), frame.top(), rule, frame.height()});
    box.addRule({frame.right() - rule, frame.top(), rule, frame.height()});
    return box;
}

MathBox boxOf(const MathNode& node, MathStyle style) {
    switch (node.kind) {
    case MathKind::Symbol:
        return symbolBox(node, style);
    case MathKind::Words:
        return glyphBox(QString::fromStdString(node.text), node.face, style.size);
    case MathKind::Space:
        return {.width = std::max(0.0, node.size * style.size)};
    case MathKind::Fraction:
    case MathKind::Stack:
        return fractionBox(node, style);
    case MathKind::Root:
        return rootBox(node, style);
    case MathKind::Scripts:
        return scriptsBox(node, style);
    case MathKind::Fenced:
        return fencedBox(node, style);
    case MathKind::Over:
    case MathKind::Under:
        return accentedBox(node, style);
    case MathKind::Table:
        return TableSetter(node, style).box();
    case MathKind::Boxed:
        return framedBox(boxOf(node.parts[0], style), style);
    case MathKind::Cancelled: {
        MathBox box = boxOf(node.parts[0], style);
        box.addShape(
            strokeThrough({QPointF(0, box.descent + 0.06), QPointF(box.width, -box.ascent - 0.06)}, style.rule()));
        return box;
    }
    case MathKind::Phantom: {
        const MathBox unseen = boxOf(node.parts[0], style);
        return {unseen.width, unseen.ascent, unseen.descent};
    }
    case MathKind::DisplayStyle:
    case MathKind::TextStyle:
        return boxOf(node.parts[0], {style.size, node.kind == MathKind::DisplayStyle, style.tight});
    case MathKind::Row:
        break;
    }
    return rowBox(node.parts, style);
}

} // namespace

std::vector<MathBox> typesetFormula(const MathNode& formula, FormulaSetting setting) {
    if (formula.kind == MathKind::DisplayStyle) {
        return typesetFormula(formula.parts.front(), FormulaSetting::Display);
    }
    const MathStyle style{.display = setting == FormulaSetting::Display};
    return formula.kind == MathKind::Row ? rowPieces(formula.parts, style) : std::vector{boxOf(formula, style)};
}

} // namespace triada::trivia
