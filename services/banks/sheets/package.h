#pragma once

#include "services/banks/archive.h"
#include "services/banks/xml/xml_reader.h"

#include <QMap>

namespace triada::banks {

struct Relationship {
    QString kind; // The last word of its type: "worksheet", "styles", "image".
    QString path; // In the package.
};

// An office document: an archive of XML parts that name each other. Any fault refuses the import.
class Package : public Archive {
    Q_DECLARE_TR_FUNCTIONS(Package)

public:
    Package(const QByteArray& zip, Import& import) : Archive(zip, import), import_(import) {}

    // Hands each element of that name in an XML part to `use`, with the fraction of the part that is read.
    void forEach(const QString& path, QStringView name, const std::function<void(const XmlElement&, double)>& use);
    // The same for each child of the first element of that name.
    void forEachChild(const QString& path, QStringView name, const std::function<void(const XmlElement&, double)>& use);
    // Hands over a reader at the start of an XML part, if there is one.
    void parse(const QString& path, const std::function<void(XmlReader&)>& use, Sieve sieve = nullptr);
    // By id, and only those inside the package. The empty path stands for the package itself.
    [[nodiscard]] QMap<QString, Relationship> relationshipsOf(const QString& path);

private:
    Import& import_;
};

// The path of the first of that kind, or none.
[[nodiscard]] QString pathOfKind(const QMap<QString, Relationship>& relationships, QStringView kind);

} // namespace triada::banks
