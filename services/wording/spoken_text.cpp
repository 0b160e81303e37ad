#include "services/wording/spoken_text.h"

#include "core/trivia/text/rich_text.h"
#include "services/wording/spoken_symbols.h"

#include <QStringList>

namespace triada::trivia {
namespace {

// Whatever is longer than a symbol is given a spoken end, or 1/(x+1) and 1/x + 1 would sound the same.
class FormulaSpeaker {
public:
    explicit FormulaSpeaker(Language language) : language_(language) {}

    [[nodiscard]] QString phrase(const char* spanish, const char* english) const {
        return QString::fromUtf8(language_ == Language::Spanish ? spanish : english);
    }

    [[nodiscard]] QString say(const MathNode& node) const {
        switch (node.kind) {
        case MathKind::Symbol:
            return spokenSymbol(node.text, language_);
        case MathKind::Words:
            return QString::fromStdString(node.text);
        case MathKind::Space:
        case MathKind::Phantom:
            return {};
        case MathKind::Fraction:
            return (isShort(node.parts[0]) && isShort(node.parts[1])
                        ? phrase("%1 entre %2", "%1 over %2")
                        : phrase("fracción, %1, entre %2, fin de fracción", "fraction, %1, over %2, end fraction"))
                .arg(say(node.parts[0]), say(node.parts[1]));
        case MathKind::Stack:
            return phrase("%1 sobre %2", "%1 above %2").arg(say(node.parts[0]), say(node.parts[1]));
        case MathKind::Root:
            return sayRoot(node.parts[0], node.parts[1]);
        case MathKind::Scripts:
            return sayScripts(node.parts[0], node.parts[1], node.parts[2]);
        case MathKind::Fenced:
            return sayFenced(node);
        case MathKind::Over:
        case MathKind::Under:
            return sayAccented(node);
        case MathKind::Table:
            return sayLines(node, phrase("fila", "row"));
        case MathKind::Cancelled:
            return phrase("tachado, %1, fin de tachado", "crossed out, %1, end crossed out").arg(say(node.parts[0]));
        case MathKind::Row:
        case MathKind::Boxed:
        case MathKind::DisplayStyle:
        case MathKind::TextStyle:
            break;
        }
        return sayEach(node, " ");
    }

private:
    static bool isShort(const MathNode& node) { return node.parts.empty(); }

    [[nodiscard]] QString sayEach(const MathNode& node, const QString& separator) const {
        QStringList words;
        for (const MathNode& part : node.parts) {
            words += say(part);
        }
        return words.join(separator);
    }

    [[nodiscard]] QString sayWithEnd(const MathNode& node, const char* spanishEnd, const char* englishEnd) const {
        return isShort(node) ? say(node) : say(node) + ", " + phrase(spanishEnd, englishEnd);
    }

    [[nodiscard]] QString sayRoot(const MathNode& radicand, const MathNode& index) const {
        const QString inside = sayWithEnd(radicand, "fin de raíz", "end root");
        if (index.isEmpty() || index.text == "3") {
            return (index.isEmpty() ? phrase("raíz cuadrada de ", "square root of ")
                                    : phrase("raíz cúbica de ", "cube root of ")) +
                   inside;
        }
        return phrase("raíz de índice %1 de %2", "root of index %1 of %2").arg(say(index), inside);
    }

    [[nodiscard]] QString sayScripts(const MathNode& base, const MathNode& lower, const MathNode& upper) const {
        if (base.role == MathRole::LargeOperator) {
            const QString from = upper.isEmpty() ? phrase(" sobre ", " over ") : phrase(" desde ", " from ");
            return say(base) + (lower.isEmpty() ? "" : from + say(lower)) +
                   (upper.isEmpty() ? "" : phrase(" hasta ", " to ") + say(upper)) + phrase(" de", " of");
        }
        if (base.text == "lim" && upper.isEmpty()) {
            const QString approach = say(lower).replace(spokenSymbol("→", language_), phrase("tiende a", "approaches"));
            return phrase("límite cuando %1 de", "limit as %1 of").arg(approach);
        }
        if (base.limits == Limits::Stacked) {
            return say(base) + (upper.isEmpty() ? "" : phrase(", con %1 encima,", ", with %1 above,").arg(say(upper))) +
                   (lower.isEmpty() ? "" : phrase(", con %1 debajo,", ", with %1 below,").arg(say(lower)));
        }
        const QString below = base.text == "log" ? phrase(" en base ", " base ") : QString(" sub ");
        return say(base) + (lower.isEmpty() ? "" : below + sayWithEnd(lower, "fin de subíndice", "end subscript")) +
               (upper.isEmpty() ? "" : u' ' + sayUpper(upper, base.isEmpty()));
    }

    [[nodiscard]] QString sayUpper(const MathNode& upper, bool hasNoBase) const {
        const std::string& last = upper.kind == MathKind::Row ? upper.parts.back().text : upper.text;
        if (upper.kind == MathKind::Symbol && last == "∘") {
            return spokenSymbol("°", language_);
        }
        if (hasNoBase || last == "′" || last == "+" || last == "−") { // A mass number, a derivative or a charge.
            return say(upper);
        }
        if (upper.kind == MathKind::Symbol && (last == "2" || last == "3")) {
            return spokenSymbol(last == "2" ? "²" : "³", language_);
        }
        return phrase("elevado a ", "to the power ") + sayWithEnd(upper, "fin de exponente", "end exponent");
    }

    [[nodiscard]] QString sayFenced(const MathNode& node) const {
        const std::string pair = node.parts[0].text + node.parts[2].text;
        const MathNode& body = node.parts[1];
        if (body.kind == MathKind::Table && pair == "{") {
            return sayLines(body, phrase("caso", "case"));
        }
        if (body.kind == MathKind::Table) {
            return (pair == "||" ? phrase("determinante, %1, fin de determinante", "determinant, %1, end determinant")
                                 : phrase("matriz, %1, fin de matriz", "matrix, %1, end matrix"))
                .arg(say(body));
        }
        if (body.kind == MathKind::Stack && pair == "()") {
            return phrase("%1 sobre %2", "%1 choose %2").arg(say(body.parts[0]), say(body.parts[1]));
        }
        if (pair == "||") {
            return phrase("valor absoluto de ", "absolute value of ") +
                   sayWithEnd(body, "fin de valor absoluto", "end absolute value");
        }
        return sayEach(node, " ");
    }

    [[nodiscard]] QString sayAccented(const MathNode& node) const {
        QString base = say(node.parts[0]);
        if (node.kind == MathKind::Under && base.trimmed().isEmpty()) {
            return phrase("hueco", "blank");
        }
        if (node.kind == MathKind::Under || node.limits == Limits::Stacked) {
            return base;
        }
        return node.text == "→" ? "vector " + base : base + u' ' + spokenSymbol(node.text, language_);
    }

    [[nodiscard]] QString sayLines(const MathNode& table, const QString& lineName) const {
        QStringList lines;
        for (const MathNode& line : table.parts) {
            if (!line.parts.empty()) {
                lines +=
                    QString("%1 %2: %3")
                        .arg(lineName, QString::number(lines.size() + 1), sayEach(line, table.size > 0 ? ", " : " "));
            }
        }
        return lines.join("; ");
    }

    Language language_;
};

QString spokenRun(const Run& run, Language language) {
    const FormulaSpeaker speaker(language);
    QString text = QString::fromStdString(run.text);
    if (run.kind != RunKind::Words) {
        const auto formula = parseFormula(run.text);
        return formula ? spokenFormula(*formula, language) : QString("%1 (%2)").arg(text, unreadFormulaNote(language));
    }
    if (run.style.script == Script::Baseline) {
        return text;
    }
    // "H2O" and "1st" are said well as they are, but "102" is not ten squared.
    const bool power = run.style.script == Script::Raised && text.back().isDigit();
    return power ? speaker.phrase(" elevado a ", " to the power ") + text : text;
}

} // namespace

QString spokenText(const QString& packed, Language language) {
    const RichText text(packed.toStdString());
    QString spoken;
    int gaps = 0;
    for (const Run& run : text.runs()) {
        if (run.kind == RunKind::Gap) {
            const QString gap = FormulaSpeaker(language).phrase("hueco", "blank");
            spoken += text.gapCount() > 1 ? QString("(%1 %2)").arg(gap).arg(++gaps) : QString("(%1)").arg(gap);
        } else {
            spoken += spokenRun(run, language);
        }
    }
    return spoken;
}

QString spokenFormula(const MathNode& formula, Language language) {
    return FormulaSpeaker(language).say(formula).simplified().replace(",,", ",");
}

QString unreadFormulaNote(Language language) {
    return FormulaSpeaker(language).phrase("fórmula no reconocida", "formula not understood");
}

} // namespace triada::trivia
