#pragma once

#include <QString>
#include <QXmlStreamAttributes>

#include <vector>

class QXmlStreamWriter;

namespace triada::banks {

// In any letter case: people type these files.
[[nodiscard]] bool sameName(QStringView one, QStringView other);

// A small part of a document, such as one question, as a tree. A QDom of it costs several times as much.
struct XmlElement {
    QString name; // Without its prefix.
    QString text; // Its own, without that of its children.
    QXmlStreamAttributes attributes;
    std::vector<XmlElement> children;
    int line = 0;
    qsizetype placeInParent = 0; // How much of the parent's text comes before it.
    bool flows = false;          // It is written on one line, since indenting its children would change its text.

    // Names are compared without their prefix, by sameName.
    [[nodiscard]] bool is(QStringView otherName) const;
    [[nodiscard]] QStringView attribute(QStringView attributeName) const;
    // The first of that name, or an empty element, so that look-ups can be chained.
    [[nodiscard]] const XmlElement& child(QStringView childName) const;
    [[nodiscard]] bool exists() const { return !name.isEmpty(); }

    // Its text and children as HTML, for a text whose tags were typed without escaping them.
    [[nodiscard]] QString innerHtml() const;

    // The reference lasts until the next child is added.
    XmlElement& add(const QString& childName, const QString& childText = {});
    XmlElement& set(const QString& attributeName, const QString& value);
    XmlElement& setIfAny(const QString& attributeName, const QString& value);
};

// The declaration and the root's start tag, with what follows set to be indented.
void beginDocument(QXmlStreamWriter& writer, const XmlElement& root);
void writeElement(QXmlStreamWriter& writer, const XmlElement& element);

} // namespace triada::banks
