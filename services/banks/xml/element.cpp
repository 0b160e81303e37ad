#include "services/banks/xml/element.h"

#include "services/banks/text/words.h"

#include <QXmlStreamWriter>

#include <algorithm>

namespace triada::banks {

namespace {

const QXmlStreamAttribute* findAttribute(const QXmlStreamAttributes& attributes, QStringView name) {
    for (const QXmlStreamAttribute& attribute : attributes) {
        const QStringView qualified = attribute.qualifiedName();
        const qsizetype prefix = qualified.size() - name.size();
        if ((prefix == 0 || (prefix > 0 && qualified[prefix - 1] == u':')) &&
            sameName(qualified.sliced(prefix), name)) {
            return &attribute;
        }
    }
    return nullptr;
}

} // namespace

bool sameName(QStringView one, QStringView other) {
    return one.size() == other.size() && (one == other || one.compare(other, Qt::CaseInsensitive) == 0);
}

bool XmlElement::is(QStringView otherName) const {
    return sameName(name, otherName);
}

QStringView XmlElement::attribute(QStringView attributeName) const {
    const QXmlStreamAttribute* found = findAttribute(attributes, attributeName);
    return found != nullptr ? found->value().trimmed() : QStringView();
}

const XmlElement& XmlElement::child(QStringView childName) const {
    static const XmlElement none;
    const auto found = std::ranges::find_if(children, [&](const XmlElement& next) { return next.is(childName); });
    return found != children.end() ? *found : none;
}

QString XmlElement::innerHtml() const {
    QString html;
    qsizetype written = 0;
    for (const XmlElement& inner : children) {
        html += text.mid(written, inner.placeInParent - written).toHtmlEscaped() + u'<' + inner.name;
        written = inner.placeInParent;
        for (const QXmlStreamAttribute& next : inner.attributes) {
            html += QStringLiteral(" %1=\"%2\"").arg(next.qualifiedName(), next.value().toString().toHtmlEscaped());
        }
        html += QStringLiteral(">%1</%2>").arg(inner.innerHtml(), inner.name);
    }
    return html + text.mid(written).toHtmlEscaped();
}

XmlElement& XmlElement::add(const QString& childName, const QString& childText) {
    return children.emplace_back(XmlElement{.name = childName, .text = childText, .placeInParent = text.size()});
}

XmlElement& XmlElement::set(const QString& attributeName, const QString& value) {
    attributes.append(attributeName, withoutControls(value));
    return *this;
}

XmlElement& XmlElement::setIfAny(const QString& attributeName, const QString& value) {
    return value.isEmpty() ? *this : set(attributeName, value);
}

void beginDocument(QXmlStreamWriter& writer, const XmlElement& root) {
    writer.setAutoFormatting(true);
    writer.setAutoFormattingIndent(2);
    writer.writeStartDocument();
    writer.writeStartElement(root.name);
    writer.writeAttributes(root.attributes);
}

void writeElement(QXmlStreamWriter& writer, const XmlElement& element) {
    writer.writeStartElement(element.name);
    writer.writeAttributes(element.attributes);
    const bool indents = writer.autoFormatting();
    writer.setAutoFormatting(indents && !element.flows);
    qsizetype written = 0;
    const auto writeTextUpTo = [&](qsizetype end) {
        if (end > written) {
            writer.writeCharacters(withoutControls(element.text.sliced(written, end - written)));
            written = end;
        }
    };
    for (const XmlElement& child : element.children) {
        writeTextUpTo(child.placeInParent);
        writeElement(writer, child);
    }
    writeTextUpTo(element.text.size());
    writer.writeEndElement();
    writer.setAutoFormatting(indents);
}

} // namespace triada::banks
