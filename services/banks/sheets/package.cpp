#include "services/banks/sheets/package.h"

#include "services/banks/text/decoding.h"

#include <QDir>

namespace triada::banks {

void Package::forEach(const QString& path, QStringView name, const UseElement& use) {
    parse(path, [&](XmlReader& xml) {
        while (!import_.stopped() && xml.enterNext(name)) {
            use(xml.readElement());
        }
    });
}

void Package::parse(const QString& path, const std::function<void(XmlReader&)>& use, Archive::Sieve sieve) {
    const QByteArray text = decodeText(archive_.read(path, sieve)).utf8;
    if (text.isEmpty()) {
        return;
    }
    XmlReader xml(text);
    use(xml);
    if (const auto refusal = import_.stopped() ? std::nullopt : xml.finish()) {
        import_.refuse(Refusal{0, tr("The file's part %1 cannot be read. %2").arg(path, refusal->cause)});
    }
}

void Package::forEachChild(const QString& path, QStringView name, const UseElement& use) {
    parse(path, [&](XmlReader& xml) {
        for (const bool found = xml.enterNext(name);
             found && import_.proceed(xml.fractionRead()) && xml.enterChild();) {
            use(xml.readElement());
        }
    });
}

QMap<QString, Relationship> Package::relationshipsOf(const QString& path) {
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    QMap<QString, Relationship> relationships;
    forEach(folder + "_rels/" + path.sliced(folder.size()) + ".rels", u"Relationship", [&](const XmlElement& element) {
        const QString target = element.attribute(u"Target").toString();
        if (element.attribute(u"TargetMode") != u"External") {
            relationships.insert(element.attribute(u"Id").toString(),
                                 {element.attribute(u"Type").toString().section(u'/', -1),
                                  QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target)});
        }
    });
    return relationships;
}

QString Package::mainPart(const QString& usualPath) {
    const QString stated = pathOfKind(relationshipsOf({}), u"officeDocument");
    return stated.isEmpty() ? usualPath : stated;
}

FindPicture Package::pictures() {
    return packedPictures([this](const QString& path) { return archive_.read(path); });
}

QString pathOfKind(const QMap<QString, Relationship>& relationships, QStringView kind) {
    for (const Relationship& relationship : relationships) {
        if (relationship.kind == kind) {
            return relationship.path;
        }
    }
    return {};
}

trivia::Script scriptAt(QStringView position) {
    if (position.isEmpty() || position == u"baseline" || position.startsWith(u'0')) {
        return trivia::Script::Baseline;
    }
    return position.startsWith(u"sub") || position.startsWith(u'-') ? trivia::Script::Lowered : trivia::Script::Raised;
}

} // namespace triada::banks
