#include "services/editing/dom_text.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace triada::editing {
namespace {

class PrologEntities final : public QXmlStreamEntityResolver {
public:
    explicit PrologEntities(const banks::XmlProlog& prolog) : prolog_(prolog) {}

    QString resolveUndeclaredEntity(const QString& name) override {
        const QString text = prolog_.entities.value(name);
        return text.isEmpty() ? QStringLiteral("") : text; // Null would mean undefined.
    }

private:
    const banks::XmlProlog& prolog_;
};

void writeNode(QXmlStreamWriter& writer, const QDomNode& node, const QStringList& leading) {
    if (node.isCDATASection()) {
        writer.writeCDATA(node.nodeValue());
    } else if (node.isText()) {
        writer.writeCharacters(node.nodeValue());
    } else if (node.isComment()) {
        writer.writeComment(node.nodeValue());
    } else if (node.isProcessingInstruction()) {
        writer.writeProcessingInstruction(node.nodeName(), node.nodeValue());
    } else {
        const QDomElement element = node.toElement();
        QStringList names = attributeNames(element);
        // Unsigned, so that the -1 of a name that does not lead comes last.
        std::ranges::sort(names, {}, [&](const QString& name) {
            return std::pair(static_cast<std::size_t>(leading.indexOf(name)), name);
        });
        writer.writeStartElement(element.tagName());
        for (const QString& name : std::as_const(names)) {
            writer.writeAttribute(name, element.attribute(name));
        }
        for (QDomNode child = node.firstChild(); !child.isNull(); child = child.nextSibling()) {
            writeNode(writer, child, leading);
        }
        writer.writeEndElement();
    }
}

} // namespace

QDomDocument parseElement(const QByteArray& utf8, const banks::XmlProlog& prolog) {
    PrologEntities entities(prolog);
    QXmlStreamReader xml(utf8);
    xml.setNamespaceProcessing(false);
    xml.setEntityResolver(&entities);
    QDomDocument document(QString{}); // With no argument it would be null.
    QDomNode parent = document;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement()) {
            QDomElement element = document.createElement(xml.qualifiedName().toString());
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                element.setAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
            }
            parent = parent.appendChild(element);
        } else if (xml.isEndElement()) {
            parent = parent.parentNode();
        } else if (xml.isCDATA()) {
            parent.appendChild(document.createCDATASection(xml.text().toString()));
        } else if (xml.isCharacters()) {
            parent.appendChild(document.createTextNode(xml.text().toString()));
        } else if (xml.isComment()) {
            parent.appendChild(document.createComment(xml.text().toString()));
        } else if (xml.isProcessingInstruction()) {
            parent.appendChild(document.createProcessingInstruction(xml.processingInstructionTarget().toString(),
                                                                    xml.processingInstructionData().toString()));
        }
    }
    return document;
}

QByteArray elementText(const QDomElement& element, const QStringList& leading) {
    QString text;
    QXmlStreamWriter writer(&text);
    writeNode(writer, element, leading);
    return text.toUtf8();
}

QString plainName(const QString& written) {
    return written.sliced(written.indexOf(u':') + 1).toLower();
}

QStringList attributeNames(const QDomElement& element) {
    const QDomNamedNodeMap attributes = element.attributes();
    QStringList names;
    for (int index = 0; index < attributes.length(); ++index) {
        names << attributes.item(index).nodeName();
    }
    return names;
}

void setAttribute(QDomElement element, const QString& name, const QString& value) {
    QString spelling = name;
    for (const QString& written : attributeNames(element)) {
        if (plainName(written) == plainName(name)) {
            element.removeAttribute(written);
            spelling = written;
        }
    }
    if (!value.isEmpty()) {
        element.setAttribute(spelling, value);
    }
}

} // namespace triada::editing
