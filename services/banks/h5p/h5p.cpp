#include "services/banks/h5p/h5p.h"

#include "services/banks/h5p/h5p_questions.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace triada::banks {
namespace {

class H5pReader {
    Q_DECLARE_TR_FUNCTIONS(H5pReader)

public:
    H5pReader(Archive& archive, Import& import) : archive_(archive), import_(import) {}

    void read() {
        const QJsonObject package = readJson("h5p.json");
        import_.setTitle(package["title"].toString());
        import_.setLanguage(package["language"].toString().remove("und"));
        readContent(package["mainLibrary"].toString(), readJson("content/content.json"));
    }

private:
    QJsonObject readJson(const QString& path) {
        const QByteArray bytes = archive_.read(path);
        const QJsonDocument json = bytes.size() <= maxFileBytes ? QJsonDocument::fromJson(bytes) : QJsonDocument();
        if (!json.isObject()) {
            import_.refuse(Refusal{0, bytes.size() > maxFileBytes
                                          ? Causes::fileTooLarge()
                                          : tr("The file's part %1 is missing or damaged.").arg(path)});
        }
        return json.object();
    }

    // A question's place stands for a line.
    void readContent(const QString& library, const QJsonObject& parameters) {
        std::optional<std::vector<DraftResult>> drafts =
            h5pDrafts(library.section(u' ', 0, 0).remove("H5P."), parameters, findPicture_);
        if (!drafts) {
            lookInside(parameters);
            return;
        }
        for (auto draft = drafts->begin(); draft != drafts->end() && !import_.stopped(); ++draft) {
            import_.add(++questions_, std::move(*draft));
        }
    }

    // Sets, columns, books, slides and videos all name what they hold in this one way. Qt limits the depth.
    void lookInside(const QJsonValue& value) {
        const QJsonObject object = value.toObject();
        if (object["library"].isString() && object["params"].isObject()) {
            readContent(object["library"].toString(), object["params"].toObject());
            return;
        }
        for (const auto& member : object) {
            lookInside(member);
        }
        for (const auto& item : value.toArray()) {
            lookInside(item);
        }
    }

    Archive& archive_;
    Import& import_;
    FindPicture findPicture_ =
        packedPictures([this](const QString& path) { return archive_.read("content/" + path.section(u'#', 0, 0)); });
    int questions_ = 0;
};

} // namespace

void readH5p(Archive& archive, Import& import) {
    H5pReader(archive, import).read();
}

} // namespace triada::banks
