#include "services/banks/documents/docx_styles.h"

#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks::documents {
namespace {

QStringView valueOf(const XmlElement& parent, QStringView name) {
    return parent.child(name).attribute(u"val");
}

bool hasShading(const XmlElement& properties) {
    return colourOf(properties.child(u"shd").attribute(u"fill")) != 0;
}

Look withProperties(Look look, const XmlElement& properties) {
    for (const XmlElement& property : properties.children) {
        const QStringView value = property.attribute(u"val");
        if (property.is(u"b")) {
            look.style.bold = isOn(property);
        } else if (property.is(u"i")) {
            look.style.italic = isOn(property);
        } else if (property.is(u"u")) {
            look.style.underline = isOn(property);
        } else if (property.is(u"color")) {
            look.colour = colourOf(value);
        } else if (property.is(u"highlight")) {
            look.highlighted = isOn(property) && value != u"white";
        } else if (property.is(u"vertAlign")) {
            look.style.script = scriptAt(value);
        }
    }
    look.highlighted |= hasShading(properties);
    return look;
}

} // namespace

bool isOn(const XmlElement& property) {
    const QStringView value = property.attribute(u"val");
    return property.exists() && value != u"0" && value != u"false" && value != u"off" && value != u"none";
}

DocxStyles::DocxStyles(Package& package, const QMap<QString, Relationship>& parts) {
    package.forEach(pathOfKind(parts, u"styles"), u"style",
                    [this](const XmlElement& style) { styles_.insert(style.attribute(u"styleId").toString(), style); });
    for (const QStringView name : {QStringView(u"abstractNum"), QStringView(u"num")}) {
        package.forEach(pathOfKind(parts, u"numbering"), name,
                        [this](const XmlElement& element) { readNumbering(element); });
    }
}

Look DocxStyles::lookOfRun(const XmlElement& properties, Look look) const {
    for (const XmlElement* style : ancestry(valueOf(properties, u"rStyle"))) {
        look = withProperties(look, style->child(u"rPr"));
    }
    return withProperties(look, properties);
}

Look DocxStyles::lookOfParagraph(const XmlElement& properties) const {
    Look look{.highlighted = hasShading(properties)};
    for (const XmlElement* style : ancestry(valueOf(properties, u"pStyle"))) {
        look = withProperties(look, style->child(u"rPr"));
    }
    return look;
}

bool DocxStyles::isHeading(const XmlElement& properties) const {
    // These names are in English in every language's Word.
    return std::ranges::any_of(ancestry(valueOf(properties, u"pStyle")), [](const XmlElement* style) {
        const QStringView name = valueOf(*style, u"name");
        return name.startsWith(u"heading", Qt::CaseInsensitive) || sameName(name, u"title");
    });
}

QString DocxStyles::takeLabel(const XmlElement& properties) {
    const XmlElement* numbering = &properties.child(u"numPr");
    const std::vector<const XmlElement*> styles = ancestry(valueOf(properties, u"pStyle"));
    for (auto style = styles.rbegin(); style != styles.rend() && !numbering->child(u"numId").exists(); ++style) {
        numbering = &(*style)->child(u"pPr").child(u"numPr");
    }
    const auto list = lists_.find(valueOf(*numbering, u"numId").toString());
    if (list == lists_.end()) {
        return {};
    }
    const XmlElement& ownLevel = properties.child(u"numPr").child(u"ilvl");
    const int depth = std::clamp(
        (ownLevel.exists() ? ownLevel.attribute(u"val") : valueOf(*numbering, u"ilvl")).toInt(), 0, listLevels - 1);
    const auto levelAt = [&](int place) {
        return list->levels.value(place, definitions_.value(list->definition).value(place));
    };
    QMap<int, int>& counters = counters_[list->definition];
    counters[depth] = list->restarts.contains(depth) ? list->restarts.take(depth)
                                                     : counters.value(depth, levelAt(depth).start - 1) + 1;
    counters.erase(counters.upperBound(depth), counters.end());

    if (levelAt(depth).format == u'•') {
        return "• ";
    }
    QString label = levelAt(depth).pattern;
    for (int place = 0; place <= depth; ++place) {
        label.replace('%' + QString::number(place + 1),
                      listLabel(counters.value(place, levelAt(place).start), levelAt(place).format));
    }
    return label.isEmpty() ? label : label + (label.back().isLetterOrNumber() ? u'\t' : u' ');
}

std::vector<const XmlElement*> DocxStyles::ancestry(QStringView styleId) const {
    constexpr std::size_t longestChain = 16; // It also ends a circle.
    std::vector<const XmlElement*> chain;
    for (auto style = styles_.constFind(styleId.toString());
         !styleId.isEmpty() && style != styles_.cend() && chain.size() < longestChain;
         style = styles_.constFind(valueOf(*style, u"basedOn").toString())) {
        chain.insert(chain.begin(), &*style);
    }
    return chain;
}

void DocxStyles::readNumbering(const XmlElement& element) {
    static const QHash<QString, QChar> formats{
        {"lowerLetter", u'a'}, {"upperLetter", u'A'}, {"lowerRoman", u'i'}, {"upperRoman", u'I'}, {"bullet", u'•'}};
    const auto levelOf = [&](const XmlElement& level) {
        return Level{formats.value(valueOf(level, u"numFmt").toString(), u'1'),
                     valueOf(level, u"lvlText").left(40).toString(), listStart(valueOf(level, u"start"))};
    };
    List list{valueOf(element, u"abstractNumId").toString()};
    for (const XmlElement& child : element.children) {
        const int depth = child.attribute(u"ilvl").toInt();
        if (child.is(u"lvl")) {
            definitions_[element.attribute(u"abstractNumId").toString()][depth] = levelOf(child);
        }
        if (child.child(u"lvl").exists()) {
            list.levels[depth] = levelOf(child.child(u"lvl"));
        }
        if (child.child(u"startOverride").exists()) {
            list.restarts[depth] = listStart(valueOf(child, u"startOverride"));
        }
    }
    if (element.is(u"num")) {
        lists_.insert(element.attribute(u"numId").toString(), list);
    }
}

} // namespace triada::banks::documents
