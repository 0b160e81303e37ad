#include "services/banks/documents/equations.h"

#include <QHash>
#include <QRegularExpression>

namespace triada::banks::documents {
namespace {

QString escapedForTex(QString text) {
    static const QRegularExpression special(R"(([{}%#&_$]))");
    return text.replace(u'\\', u'∖')
        .replace(special, R"(\\1)")
        .replace(u'^', u'ˆ')
        .remove(QChar(0x2061))
        .remove(QChar(0x2062));
}

// Letters that spell a function's name, or a word, stand upright.
QString texOfCharacters(const QString& text, bool prose) {
    static const QStringList functions{"sin", "cos", "tan", "cot", "sec", "csc", "log",
                                       "ln",  "lim", "exp", "min", "max", "det"};
    if (functions.contains(text.trimmed())) {
        return u'\\' + text.trimmed() + u' ';
    }
    return prose ? "\\text{" + escapedForTex(text) + u'}' : escapedForTex(text);
}

QString fenced(const QString& opening, const QString& body, const QString& closing) {
    const auto sign = [](const QString& text) { return text.isEmpty() ? QString(".") : escapedForTex(text); };
    return "\\left" + sign(opening) + u' ' + body + "\\right" + sign(closing);
}

// Empty if the sign is no accent.
QString accentCommand(const QString& sign) {
    static const QHash<QChar, QString> commands{
        {u'\u0302', "\\hat"}, {u'^', "\\hat"},      {u'\u0303', "\\tilde"}, {u'~', "\\tilde"},
        {u'\u0307', "\\dot"}, {u'˙', "\\dot"},      {u'\u0308', "\\ddot"},  {u'\u0305', "\\overline"},
        {u'¯', "\\overline"}, {u'‾', "\\overline"}, {u'\u0304', "\\bar"},   {u'\u20D7', "\\vec"},
        {u'\u20D1', "\\vec"}, {u'→', "\\vec"},      {u'⏞', "\\overbrace"}};
    return sign.size() == 1 ? commands.value(sign.front()) : QString();
}

QString rootOf(const QString& radicand, const QString& index) {
    return (index.isEmpty() ? "\\sqrt{" : "\\sqrt[" + index + "]{") + radicand + u'}';
}

// A base of several characters needs braces, and an operator must have none, or it would lose its limits.
QString withScripts(const QString& base, const QString& lower, const QString& upper) {
    static const QRegularExpression oneSymbol(R"(^(?:.|\\[a-z]+ ?)$)");
    return (oneSymbol.match(base).hasMatch() ? base : u'{' + base + u'}') +
           (lower.isEmpty() ? "" : "_{" + lower + u'}') + (upper.isEmpty() ? "" : "^{" + upper + u'}');
}

using Convert = QString (*)(const XmlElement&);

QStringList partsOf(const XmlElement& parent, Convert convert, QStringView name = {}) {
    QStringList parts;
    for (const XmlElement& child : parent.children) {
        if (name.isEmpty() || child.is(name)) {
            parts += convert(child);
        }
    }
    return parts;
}

QString matrixOf(const QStringList& rows) {
    return "\\begin{matrix}" + rows.join("\\\\ ") + "\\end{matrix}";
}

QString propertyOf(const XmlElement& math, QStringView name, const QString& usual) {
    const XmlElement& property = math.child(QString(math.name + "Pr")).child(name);
    return property.exists() ? property.attribute(u"val").toString() : usual;
}

// For one of Word's elements that put a limit, a line or an accent over or under their base. Otherwise empty.
QString commandAround(const XmlElement& math) {
    if (math.is(u"limLow") || math.is(u"limUpp")) {
        return (math.is(u"limLow") ? "\\underset{" : "\\overset{") + texOfOfficeMath(math.child(u"lim")) + u'}';
    }
    if (math.is(u"bar")) {
        return propertyOf(math, u"pos", "bot") == u"top" ? "\\overline" : "\\underline";
    }
    if (!math.is(u"acc")) {
        return {};
    }
    const QString sign = propertyOf(math, u"chr", "\u0302");
    return accentCommand(sign).isEmpty() ? "\\overset{" + escapedForTex(sign) + u'}' : accentCommand(sign);
}

} // namespace

QString texOfOfficeMath(const XmlElement& math) {
    const auto part = [&](QStringView name) { return texOfOfficeMath(math.child(name)); };
    const auto property = [&](QStringView name, const QString& usual) { return propertyOf(math, name, usual); };
    if (math.name.endsWith(u"Pr") || math.is(u"del")) {
        return {};
    }
    if (math.is(u"r")) {
        return texOfCharacters(math.child(u"t").text, math.child(u"rPr").child(u"nor").exists());
    }
    if (math.is(u"f")) {
        const bool barless = property(u"type", {}) == u"noBar";
        return barless ? matrixOf({part(u"num"), part(u"den")}) : "\\frac{" + part(u"num") + "}{" + part(u"den") + u'}';
    }
    if (math.is(u"sSup") || math.is(u"sSub") || math.is(u"sSubSup")) {
        return withScripts(part(u"e"), part(u"sub"), part(u"sup"));
    }
    if (math.is(u"sPre") || math.is(u"nary")) {
        return withScripts(math.is(u"nary") ? property(u"chr", "∫") : QString(), part(u"sub"), part(u"sup")) +
               part(u"e");
    }
    if (math.is(u"rad")) {
        return rootOf(part(u"e"), part(u"deg"));
    }
    if (math.is(u"d")) {
        return fenced(property(u"begChr", "("), partsOf(math, texOfOfficeMath, u"e").join(property(u"sepChr", "|")),
                      property(u"endChr", ")"));
    }
    if (const QString command = commandAround(math); !command.isEmpty()) {
        return command + u'{' + part(u"e") + u'}';
    }
    if (math.is(u"m") || math.is(u"eqArr")) {
        return matrixOf(partsOf(math, texOfOfficeMath, math.is(u"m") ? u"mr" : u"e"));
    }
    return math.is(u"mr") ? partsOf(math, texOfOfficeMath, u"e").join(u'&')
                          : partsOf(math, texOfOfficeMath).join(QString());
}

QString texOfMathMl(const XmlElement& math) {
    if (math.is(u"annotation")) {
        return {};
    }
    if (math.children.empty()) {
        return math.is(u"mspace") ? "\\," : texOfCharacters(math.text.trimmed(), math.is(u"mtext"));
    }
    const QStringList parts = partsOf(math, texOfMathMl);
    if (math.is(u"mfrac")) {
        return "\\frac{" + parts[0] + "}{" + parts.value(1) + u'}';
    }
    if (math.is(u"msqrt") || math.is(u"mroot")) {
        return math.is(u"msqrt") ? rootOf(parts.join(QString()), {}) : rootOf(parts[0], parts.value(1));
    }
    if (math.is(u"mover") && !accentCommand(math.children.back().text.trimmed()).isEmpty()) {
        return accentCommand(math.children.back().text.trimmed()) + u'{' + parts[0] + u'}';
    }
    if (math.is(u"msup") || math.is(u"mover")) {
        return withScripts(parts[0], {}, parts.value(1));
    }
    if (math.is(u"msub") || math.is(u"msubsup") || math.is(u"munder") || math.is(u"munderover")) {
        return withScripts(parts[0], parts.value(1), parts.value(2));
    }
    if (math.is(u"mtable") || math.is(u"mtr")) {
        return math.is(u"mtr") ? parts.join(u'&') : matrixOf(parts);
    }
    if (math.is(u"mfenced")) {
        const auto sign = [&](const char* name, const QString& usual) {
            return math.attributes.hasAttribute(name) ? math.attributes.value(name).toString() : usual;
        };
        return fenced(sign("open", "("), parts.join(u','), sign("close", ")"));
    }
    const XmlElement& first = math.children.front();
    const XmlElement& last = math.children.back();
    if (parts.size() >= 2 && first.attribute(u"fence") == u"true" && last.attribute(u"fence") == u"true") {
        return fenced(first.text.trimmed(), parts.mid(1, parts.size() - 2).join(QString()), last.text.trimmed());
    }
    return parts.join(QString());
}

} // namespace triada::banks::documents
