#pragma once

#include "services/banks/import.h"
#include "services/banks/limits.h"
#include "services/banks/xml/xml_reader.h"

#include <QBuffer>
#include <quazip.h>

namespace triada::banks {

struct Relationship {
    QString kind; // The last word of its type: "worksheet", "styles", "image".
    QString path; // In the package.
};

// The zip file of a workbook, unpacked a part at a time within the size limit. Any fault refuses the import.
class Package {
    Q_DECLARE_TR_FUNCTIONS(Package)

public:
    Package(const QByteArray& zip, Import& import);

    // Empty if there is no such part.
    [[nodiscard]] QByteArray read(const QString& path);
    // Hands each element of that name in an XML part to `use`, with the fraction of the part that is read.
    void forEach(const QString& path, QStringView name, const std::function<void(const XmlElement&, double)>& use);
    // By id, and only those inside the package. The empty path stands for the package itself.
    [[nodiscard]] QMap<QString, Relationship> relationshipsOf(const QString& path);

private:
    QBuffer buffer_;
    QuaZip zip_;
    Import& import_;
    qint64 bytesLeft_ = maxUnpackedBytes;
};

// The path of the first of that kind, or none.
[[nodiscard]] QString pathOfKind(const QMap<QString, Relationship>& relationships, QStringView kind);

} // namespace triada::banks
