#include "services/wording/text_json.h"

#include "core/trivia/text/delimiters.h"
#include "core/trivia/text/style_tags.h"
#include "services/wording/math_alphabets.h"
#include "services/wording/spoken_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace triada::trivia {
namespace {

QJsonArray pageElement(const char* tag, const QJsonObject& attributes,
                       std::initializer_list<QJsonValue> children = {}) {
    QJsonArray element{tag, attributes};
    for (const QJsonValue& child : children) {
        element.append(child);
    }
    return element;
}

QString inEms(double size) {
    return QString::number(size, 'g', 3) + "em";
}

QJsonArray mathMlOf(const MathNode& node);

QJsonArray withMathParts(const char* tag, const QJsonObject& attributes, const MathNode& node) {
    QJsonArray element = pageElement(tag, attributes);
    for (const MathNode& part : node.parts) {
        element.append(mathMlOf(part));
    }
    return element;
}

QJsonArray symbolMathMl(const MathNode& symbol) {
    const QString text = inMathAlphabet(QString::fromStdString(symbol.text), symbol.face);
    if (symbol.size > 0) {
        const QString height = inEms(symbol.size);
        return pageElement("mo", {{"stretchy", "true"}, {"minsize", height}, {"maxsize", height}}, {text});
    }
    switch (symbol.role) {
    case MathRole::Number:
        return pageElement("mn", {}, {text});
    case MathRole::Letter:
    case MathRole::Ordinary:
        return pageElement(
            "mi", symbol.face == MathFace::Italic ? QJsonObject() : QJsonObject{{"mathvariant", "normal"}}, {text});
    case MathRole::Function:
        return pageElement("mo",
                           {{"lspace", "0.17em"},
                            {"rspace", "0.17em"},
                            {"movablelimits", symbol.limits == Limits::StackedInDisplay ? "true" : "false"}},
                           {text});
    case MathRole::LargeOperator:
        return pageElement("mo", {{"movablelimits", symbol.limits == Limits::StackedInDisplay ? "true" : "false"}},
                           {text});
    default:
        return pageElement(
            "mo", symbol.stretches ? QJsonObject{{"stretchy", "true"}} : QJsonObject{{"stretchy", "false"}}, {text});
    }
}

QJsonArray scriptsMathMl(const MathNode& node) {
    const MathNode& base = node.parts[0];
    const bool stacked = base.limits != Limits::Beside;
    const MathNode& lower = node.parts[1];
    const MathNode& upper = node.parts[2];
    if (upper.isEmpty()) {
        return pageElement(stacked ? "munder" : "msub", {}, {mathMlOf(base), mathMlOf(lower)});
    }
    if (lower.isEmpty()) {
        return pageElement(stacked ? "mover" : "msup", {}, {mathMlOf(base), mathMlOf(upper)});
    }
    return withMathParts(stacked ? "munderover" : "msubsup", {}, node);
}

QJsonArray accentMathMl(const MathNode& node) {
    const bool over = node.kind == MathKind::Over;
    if (node.text == lineAccent) {
        return withMathParts("mrow", {{"class", over ? "overline" : "underline"}}, node);
    }
    const QJsonArray accent =
        pageElement("mo", {{"stretchy", node.stretches ? "true" : "false"}}, {QString::fromStdString(node.text)});
    // A browser would draw a vector's arrow at full size if it were called an accent.
    const bool small = node.text == "→" && !node.stretches;
    return pageElement(over ? "mover" : "munder", {{over ? "accent" : "accentunder", small ? "false" : "true"}},
                       {mathMlOf(node.parts[0]), accent});
}

QString cellClasses(const TableColumn& column, bool ruleAbove, bool ruleBelow) {
    const std::pair<bool, const char*> names[] = {{column.alignment == 'l', "left"}, {column.alignment == 'r', "right"},
                                                  {column.ruleBefore, "rule-left"},  {column.ruleAfter, "rule-right"},
                                                  {ruleAbove, "rule-above"},         {ruleBelow, "rule-below"}};
    QStringList classes;
    for (const auto& [applies, name] : names) {
        if (applies) {
            classes += name;
        }
    }
    return classes.join(u' ');
}

QJsonArray tableMathMl(const MathNode& table) {
    const std::vector<TableColumn> columns = columnsOf(table);
    const bool endsInRule = table.parts.back().parts.empty();
    const std::size_t lineCount = table.parts.size() - (endsInRule ? 1 : 0);
    QJsonArray element = pageElement("mtable", {});
    for (std::size_t index = 0; index < lineCount; ++index) {
        const MathNode& line = table.parts[index];
        QJsonArray row = pageElement("mtr", {});
        for (std::size_t place = 0; place < line.parts.size(); ++place) {
            const QString classes = cellClasses(columns[place], line.ruleAbove, endsInRule && index + 1 == lineCount);
            row.append(pageElement("mtd", {{"class", classes}}, {mathMlOf(line.parts[place])}));
        }
        element.append(row);
    }
    return element;
}

QJsonArray mathMlOf(const MathNode& node) {
    const auto fence = [](const MathNode& symbol) {
        return pageElement("mo", {{"stretchy", "true"}, {"lspace", "0"}, {"rspace", "0"}},
                           {QString::fromStdString(symbol.text)});
    };
    switch (node.kind) {
    case MathKind::Symbol:
        return symbolMathMl(node);
    case MathKind::Words: // A browser trims ordinary spaces.
        return pageElement("mtext", {}, {QString::fromStdString(node.text).replace(u' ', QChar::Nbsp)});
    case MathKind::Space:
        return pageElement("mspace", {{"width", inEms(std::max(node.size, 0.0))}});
    case MathKind::Fraction:
        return withMathParts("mfrac", {}, node);
    case MathKind::Stack:
        return withMathParts("mfrac", {{"linethickness", "0"}}, node);
    case MathKind::Root:
        return node.parts[1].isEmpty() ? pageElement("msqrt", {}, {mathMlOf(node.parts[0])})
                                       : withMathParts("mroot", {}, node);
    case MathKind::Scripts:
        return scriptsMathMl(node);
    case MathKind::Fenced:
        return pageElement("mrow", {}, {fence(node.parts[0]), mathMlOf(node.parts[1]), fence(node.parts[2])});
    case MathKind::Over:
    case MathKind::Under:
        return accentMathMl(node);
    case MathKind::Table:
        return tableMathMl(node);
    case MathKind::Boxed:
    case MathKind::Cancelled:
        return withMathParts("mrow", {{"class", node.kind == MathKind::Boxed ? "boxed" : "cancelled"}}, node);
    case MathKind::Phantom:
        return withMathParts("mphantom", {}, node);
    case MathKind::DisplayStyle:
    case MathKind::TextStyle:
        return withMathParts("mrow", {{"displaystyle", node.kind == MathKind::DisplayStyle ? "true" : "false"}}, node);
    case MathKind::Row:
        break;
    }
    return withMathParts("mrow", {}, node);
}

QJsonArray formulaJson(const Run& run, bool alone) {
    const auto formula = parseFormula(run.text);
    QJsonObject attributes;
    for (const Language language : {Language::Spanish, Language::English}) {
        attributes["data-" + languageCode(language)] =
            formula ? spokenFormula(*formula, language) : unreadFormulaNote(language);
    }
    if (!formula) {
        attributes["class"] = "unread";
        return pageElement("code", attributes, {QString::fromStdString(sourceOf(run))});
    }
    if (run.kind == RunKind::DisplayFormula) {
        attributes[alone ? "display" : "displaystyle"] = alone ? "block" : "true";
    }
    return pageElement("math", attributes, {mathMlOf(*formula)});
}

QJsonValue wordsJson(const Run& run) {
    QJsonValue node = QString::fromStdString(run.text);
    for (const char* tag : tagsOf(run.style)) {
        node = pageElement(tag, {}, {node});
    }
    return node;
}

} // namespace

QJsonValue textJson(const std::string& packed) {
    if (isPlainText(packed)) {
        return QString::fromStdString(packed);
    }
    const std::vector<Run> runs = RichText(packed).runs();
    QJsonArray element = pageElement("span", {});
    int gaps = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Run& run = runs[index];
        if (run.kind == RunKind::Gap) {
            element.append(pageElement("gap", {{"index", QString::number(gaps++)}}));
        } else {
            element.append(run.kind == RunKind::Words ? wordsJson(run) : formulaJson(run, standsAlone(runs, index)));
        }
    }
    return element;
}

} // namespace triada::trivia
