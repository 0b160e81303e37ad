#include "services/typesetting/text_block.h"

#include "core/trivia/text/delimiters.h"
#include "services/typesetting/math_layout.h"
#include "services/wording/spoken_text.h"

#include <QCache>
#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>
#include <QThreadStorage>

#include <cmath>

// QTextLayout shapes the words and breaks the lines. It knows nothing of formulas, so each piece of one, and each gap,
// stands in its text as a no-break space that is spaced out to the same width. The lines are then moved apart to make
// room for what is taller than the words, and the pieces are painted over their spaces.
namespace triada::trivia {
namespace {

constexpr char16_t mayBreakHere = u'\u200B';

// Empty if the formula is not understood. A screen lays a text out at many sizes to find the one that fits.
std::vector<MathBox> piecesOf(const Run& formula) {
    static QThreadStorage<QCache<QByteArray, std::vector<MathBox>>> caches;
    auto& known = caches.localData();
    known.setMaxCost(200);
    const bool display = formula.kind == RunKind::DisplayFormula;
    const QByteArray key = QByteArray::fromStdString(formula.text).append(display ? 'D' : 'W');
    if (!known.contains(key)) {
        const auto tree = parseFormula(formula.text);
        const FormulaSetting setting = display ? FormulaSetting::Display : FormulaSetting::AmongWords;
        known.insert(key, new std::vector(tree ? typesetFormula(*tree, setting) : std::vector<MathBox>()));
    }
    return *known[key];
}

// A line to write on, with its number if it has one.
MathBox gapBox(std::optional<int> number) {
    MathBox box{.width = 4.2};
    box.addRule({0.1, 0.12, 4, 0.06});
    if (number) {
        box.place(glyphBox(QString("(%1)").arg(*number), MathFace::Upright, 0.6), {0.1, -0.1});
    }
    return box;
}

QTextCharFormat formatOf(TextStyle style) {
    QTextCharFormat format;
    if (style.bold) {
        format.setFontWeight(QFont::Bold);
    }
    if (style.italic) {
        format.setFontItalic(true);
    }
    if (style.underline) {
        format.setFontUnderline(true);
    }
    if (style.code) {
        format.setFontFamilies({"DejaVu Sans Mono", "Consolas", "monospace"});
        format.setFontWeight(style.bold ? QFont::Bold : QFont::Normal);
    }
    if (style.script != Script::Baseline) {
        format.setVerticalAlignment(style.script == Script::Raised ? QTextCharFormat::AlignSuperScript
                                                                   : QTextCharFormat::AlignSubScript);
    }
    return format;
}

bool needsShaping(QChar character) {
    return character.isMark() || character.script() > QChar::Script_Cyrillic;
}

QFont fontAround(const QString& packed, const std::vector<Run>& runs, QFont font) {
    if (font.styleStrategy() == QFont::PreferNoShaping && std::ranges::any_of(packed, needsShaping)) {
        font.setStyleStrategy(QFont::PreferDefault);
    }
    // In a text that is bold already, bold words would not stand out.
    const auto isBold = [](const Run& run) { return run.style.bold; };
    if (font.weight() > QFont::Medium && std::ranges::any_of(runs, isBold)) {
        font.setWeight(QFont::Medium);
    }
    return font;
}

} // namespace

class TextBlock::Lines {
public:
    Lines(const QString& packed, const QFont& font, qreal width, Qt::Alignment alignment,
          const std::vector<QSizeF>& gapSizes)
        : width_(std::max(width, 1.0)) {
        const RichText text(packed.toStdString());
        const std::vector<Run> runs = text.runs();
        layout_.setFont(fontAround(packed, runs, font));
        pixelsPerEm_ = QFontInfo(layout_.font()).pixelSize();
        int gaps = 0;
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const Run& run = runs[index];
            if (run.kind == RunKind::Words) {
                addWords(QString::fromStdString(run.text), formatOf(run.style));
            } else if (run.kind == RunKind::Gap && blanks_.size() < gapSizes.size()) {
                addBlank(gapSizes[blanks_.size()]);
            } else if (run.kind == RunKind::Gap) {
                addInset(gapBox(text.gapCount() > 1 ? std::optional(++gaps) : std::nullopt));
            } else {
                addFormula(run, standsAlone(runs, index));
            }
        }
        QTextOption option(alignment & Qt::AlignHorizontal_Mask);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setTextDirection(Qt::LayoutDirectionAuto);
        layout_.setText(text_.replace(u'\n', QChar::LineSeparator));
        layout_.setFormats(formats_);
        layout_.setTextOption(option);
        layout_.setCacheEnabled(true);
        breakLines();
    }

    [[nodiscard]] QSizeF size() const { return {longestLine_, bottoms_.back()}; }
    [[nodiscard]] qreal firstBaseline() const { return baselineOf(layout_.lineAt(0)); }
    [[nodiscard]] const std::vector<qreal>& bottoms() const { return bottoms_; }

    [[nodiscard]] qreal unbrokenWidth() const {
        qreal widest = widestInset_;
        const QFontMetricsF metrics(layout_.font());
        for (const QString& word : text_.simplified().split(u' ')) {
            widest = std::max(widest, metrics.horizontalAdvance(word));
        }
        return widest;
    }

    [[nodiscard]] std::vector<QRectF> gapRects() const {
        std::vector<QRectF> rects;
        for (const std::size_t blank : blanks_) {
            const Inset& inset = insets_[blank];
            rects.emplace_back(originOf(inset) - QPointF(0, inset.box.ascent * inset.pixelsPerEm),
                               QSizeF(inset.box.width, inset.box.height()) * inset.pixelsPerEm);
        }
        return rects;
    }

    void paint(QPainter& painter, QPointF topLeft, int first, int last) const {
        for (int number = first; number < last; ++number) {
            layout_.lineAt(number).draw(&painter, topLeft);
        }
        for (const Inset& inset : insets_) {
            if (inset.line >= first && inset.line < last) {
                const QPointF origin = topLeft + originOf(inset);
                inset.box.paint(painter, {origin.x(), std::round(origin.y())}, inset.pixelsPerEm);
            }
        }
    }

private:
    struct Inset {
        MathBox box;
        int place; // In the text.
        qreal pixelsPerEm;
        int line = 0;
    };

    static qreal baselineOf(const QTextLine& line) { return line.y() + line.ascent(); }

    [[nodiscard]] QPointF originOf(const Inset& inset) const {
        const QTextLine line = layout_.lineAt(inset.line);
        return {std::min(line.cursorToX(inset.place), line.cursorToX(inset.place, QTextLine::Trailing)),
                baselineOf(line)};
    }

    void addWords(const QString& words, const QTextCharFormat& format) {
        if (format.propertyCount() > 0) {
            formats_.append({static_cast<int>(text_.size()), static_cast<int>(words.size()), format});
        }
        text_ += words;
    }

    // The margin is for rounding, and for a comma or a full stop that follows.
    [[nodiscard]] qreal pixelsPerEmToFit(qreal ems) const {
        return std::clamp((width_ - 0.5 * pixelsPerEm_) / std::max(ems, 0.1), std::min(1.0, pixelsPerEm_),
                          pixelsPerEm_);
    }

    void addInset(const MathBox& box, std::optional<qreal> pixelsPerEm = {}) {
        insets_.push_back({box, static_cast<int>(text_.size()), pixelsPerEm.value_or(pixelsPerEmToFit(box.width))});
        widestInset_ = std::max(widestInset_, (box.width + 0.5) * pixelsPerEm_);
        QTextCharFormat spacer;
        spacer.setFontLetterSpacingType(QFont::AbsoluteSpacing);
        spacer.setFontLetterSpacing(box.width * insets_.back().pixelsPerEm -
                                    QFontMetricsF(layout_.font()).horizontalAdvance(QChar::Nbsp));
        addWords(QChar(QChar::Nbsp), spacer);
    }

    void addBlank(QSizeF ems) {
        constexpr qreal middle = 0.35; // Of a line of words, above its baseline.
        blanks_.push_back(insets_.size());
        addInset({.width = ems.width(), .ascent = ems.height() / 2 + middle, .descent = ems.height() / 2 - middle});
    }

    void addFormula(const Run& formula, bool alone) {
        if (alone && !QStringView(text_).mid(text_.lastIndexOf(u'\n') + 1).trimmed().isEmpty()) {
            text_ += u'\n';
        }
        std::vector<MathBox> pieces = piecesOf(formula);
        if (pieces.empty()) {
            addWords(QString::fromStdString(sourceOf(formula)), formatOf({.code = true}));
            QTextCharFormat note = formatOf({.italic = true});
            note.setFontWeight(QFont::Normal);
            note.setProperty(QTextFormat::FontPixelSize, std::max(1, qRound(0.7 * pixelsPerEm_)));
            addWords(QString(" (%1)").arg(unreadFormulaNote(currentLanguage())), note);
            return;
        }
        MathBox whole;
        qreal widest = 0;
        for (const MathBox& piece : pieces) {
            whole.append(piece);
            widest = std::max(widest, piece.width);
        }
        // A formula is easier to read whole, so only one that is longer than a line is broken. It stays in one
        // piece among right-to-left words too, which would reverse the order of several.
        if (pixelsPerEmToFit(whole.width) >= 0.9 * pixelsPerEm_ || text_.isRightToLeft()) {
            addInset(whole);
            return;
        }
        for (const MathBox& piece : pieces) {
            text_ += &piece == &pieces.front() ? QString() : QString(QChar(mayBreakHere));
            addInset(piece, pixelsPerEmToFit(widest));
        }
    }

    void breakLines() {
        const qreal clearance = 0.12 * pixelsPerEm_;
        auto inset = insets_.begin();
        qreal top = 0;
        layout_.beginLayout();
        for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine()) {
            line.setLineWidth(width_);
            qreal above = 0;
            qreal below = 0;
            for (; inset != insets_.end() && inset->place < line.textStart() + line.textLength(); ++inset) {
                inset->line = line.lineNumber();
                above = std::max(above, inset->box.ascent * inset->pixelsPerEm + clearance - line.ascent());
                below = std::max(below, inset->box.descent * inset->pixelsPerEm + clearance - line.descent());
            }
            line.setPosition({0, top + std::ceil(above)});
            top = bottoms_.emplace_back(line.y() + line.height() + std::ceil(below));
            longestLine_ = std::max(longestLine_, line.naturalTextWidth());
        }
        layout_.endLayout();
    }

    qreal width_;
    qreal pixelsPerEm_ = 0;
    QString text_;
    QList<QTextLayout::FormatRange> formats_;
    std::vector<Inset> insets_;
    std::vector<std::size_t> blanks_; // Which of the insets they are.
    QTextLayout layout_;
    std::vector<qreal> bottoms_; // Even an empty text has a line.
    qreal longestLine_ = 0;
    qreal widestInset_ = 0;
};

TextBlock::TextBlock(const QString& packed, const QFont& font, qreal width, Qt::Alignment alignment,
                     const std::vector<QSizeF>& gapSizes)
    : lines_(std::make_shared<const Lines>(packed, font, width, alignment, gapSizes)) {}

QSizeF TextBlock::size() const {
    return lines_->size();
}

qreal TextBlock::firstBaseline() const {
    return lines_->firstBaseline();
}

qreal TextBlock::unbrokenWidth() const {
    return lines_->unbrokenWidth();
}

std::vector<qreal> TextBlock::lineBottoms() const {
    return lines_->bottoms();
}

std::vector<QRectF> TextBlock::gapRects() const {
    return lines_->gapRects();
}

void TextBlock::paint(QPainter& painter, QPointF topLeft) const {
    paintLines(painter, topLeft, 0, static_cast<int>(lines_->bottoms().size()));
}

void TextBlock::paintLines(QPainter& painter, QPointF topLeft, int first, int last) const {
    lines_->paint(painter, topLeft, first, last);
}

} // namespace triada::trivia
