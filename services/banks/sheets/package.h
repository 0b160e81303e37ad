#pragma once

#include "core/trivia/text/rich_text.h"
#include "services/banks/archive.h"
#include "services/banks/drafting.h"
#include "services/banks/xml/xml_reader.h"

#include <QMap>

namespace triada::banks {

struct Relationship {
    QString kind; // The last word of its type: "worksheet", "styles", "image".
    QString path; // In the package.
};

// An office document: an archive of XML parts that name each other. Any fault refuses the import.
class Package {
    Q_DECLARE_TR_FUNCTIONS(Package)

public:
    using UseElement = std::function<void(const XmlElement&)>;

    Package(Archive& archive, Import& import) : archive_(archive), import_(import) {}

    // Hands over each element of that name in an XML part.
    void forEach(const QString& path, QStringView name, const UseElement& use);
    // The same for each child of the first element of that name, and with the progress reported.
    void forEachChild(const QString& path, QStringView name, const UseElement& use);
    // Hands over a reader at the start of an XML part, if there is one.
    void parse(const QString& path, const std::function<void(XmlReader&)>& use, Archive::Sieve sieve = nullptr);
    // By id, and only those inside the package. The empty path stands for the package itself.
    [[nodiscard]] QMap<QString, Relationship> relationshipsOf(const QString& path);
    // The path of the workbook or the document itself.
    [[nodiscard]] QString mainPart(const QString& usualPath);
    [[nodiscard]] FindPicture pictures();

private:
    Archive& archive_;
    Import& import_;
};

// The path of the first of that kind, or none.
[[nodiscard]] QString pathOfKind(const QMap<QString, Relationship>& relationships, QStringView kind);

// Of Office's "superscript" or "baseline", or of OpenDocument's "sub 58%", "-33% 58%" or "0% 100%".
[[nodiscard]] trivia::Script scriptAt(QStringView position);

} // namespace triada::banks
