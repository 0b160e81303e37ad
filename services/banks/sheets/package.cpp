#include "services/banks/sheets/package.h"

#include "services/banks/text/decoding.h"

#include <QDir>

namespace triada::banks {

void Package::forEach(const QString& path, QStringView name,
                      const std::function<void(const XmlElement&, double)>& use) {
    parse(path, [&](XmlReader& xml) {
        while (!import_.stopped() && xml.enterNext(name)) {
            const XmlElement element = xml.readElement();
            use(element, xml.fractionRead());
        }
    });
}

void Package::parse(const QString& path, const std::function<void(XmlReader&)>& use, Sieve sieve) {
    const QByteArray text = decodeText(read(path, sieve)).utf8;
    if (text.isEmpty()) {
        return;
    }
    XmlReader xml(text);
    use(xml);
    if (const auto refusal = import_.stopped() ? std::nullopt : xml.finish()) {
        import_.refuse(Refusal{0, tr("The file's part %1 cannot be read. %2").arg(path, refusal->cause)});
    }
}

void Package::forEachChild(const QString& path, QStringView name,
                           const std::function<void(const XmlElement&, double)>& use) {
    parse(path, [&](XmlReader& xml) {
        for (const bool found = xml.enterNext(name); found && !import_.stopped() && xml.enterChild();) {
            const XmlElement element = xml.readElement();
            use(element, xml.fractionRead());
        }
    });
}

QMap<QString, Relationship> Package::relationshipsOf(const QString& path) {
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    QMap<QString, Relationship> relationships;
    forEach(folder + "_rels/" + path.sliced(folder.size()) + ".rels", u"Relationship",
            [&](const XmlElement& element, double) {
                const QString target = element.attribute(u"Target").toString();
                if (element.attribute(u"TargetMode") != u"External") {
                    relationships.insert(
                        element.attribute(u"Id").toString(),
                        {element.attribute(u"Type").toString().section(u'/', -1),
                         QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target)});
                }
            });
    return relationships;
}

QString pathOfKind(const QMap<QString, Relationship>& relationships, QStringView kind) {
    for (const Relationship& relationship : relationships) {
        if (relationship.kind == kind) {
            return relationship.path;
        }
    }
    return {};
}

} // namespace triada::banks
