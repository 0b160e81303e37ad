#pragma once

#include "services/banks/xml/prolog.h"

#include <QDomDocument>
#include <QStringList>

// One element's text as a QDom tree, and back. QDom's own parser drops the spaces between tags, and its own writer
// shuffles the attributes on every run, so the stream reader and writer do both jobs.
namespace triada::editing {

// The text must be well formed. The prolog gives the entities that it may use.
[[nodiscard]] QDomDocument parseElement(const QByteArray& utf8, const banks::XmlProlog& prolog);

// The attributes named in `leading` come first, in that order, and the others follow alphabetically.
[[nodiscard]] QByteArray elementText(const QDomElement& element, const QStringList& leading);

// As the bank's reader compares names: without a prefix, and in lower case.
[[nodiscard]] QString plainName(const QString& written);
[[nodiscard]] QStringList attributeNames(const QDomElement& element);
// Under the spelling that the element already has for it. An empty value removes it.
void setAttribute(QDomElement element, const QString& name, const QString& value);

} // namespace triada::editing
