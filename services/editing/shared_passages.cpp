#include "services/editing/shared_passages.h"

#include "services/banks/trivia/content.h"

#include <QCryptographicHash>

#include <algorithm>

namespace triada::editing {

SharedPassages::SharedPassages(const QHash<QString, trivia::Passage>& named, QuestionText& target,
                               const std::vector<trivia::EntryPtr>& entries) {
    QStringList ids = named.keys();
    ids.sort(); // The same choice between twins on every run.
    unused_ = {ids.begin(), ids.end()};
    for (const QString& id : std::as_const(ids)) {
        if (const trivia::Passage passage = named[id]; target.passageNamed(id) == passage) {
            byText_[passage.content().text].push_back({passage, id});
        }
    }
    for (const trivia::EntryPtr& entry : entries) {
        const trivia::Passage& passage = entry->draft.prompt.passage;
        if (const auto found = byText_.find(passage.content().text); found != byText_.end()) {
            for (const Known& known : found->second) {
                if (known.passage == passage) {
                    unused_.remove(known.id);
                }
            }
        }
    }
}

QString SharedPassages::idOf(const trivia::Passage& passage) {
    if (passage.empty()) {
        return {};
    }
    std::vector<Known>& sameText = byText_[passage.content().text];
    if (const auto known = std::ranges::find(sameText, passage, &Known::passage); known != sameText.end()) {
        return known->id;
    }
    banks::XmlElement holder;
    banks::XmlElement& element = banks::addContent(holder, "passage", passage.content());
    // A digest, so that it meets none of the ids that people choose.
    constexpr int idLength = 10;
    const QByteArray digest = QCryptographicHash::hash(QuestionText::write(element), QCryptographicHash::Md5);
    const QString id = QString::fromLatin1(digest.toHex().first(idLength));
    newElement_ = QuestionText::write(element.set("id", id));
    sameText.push_back({passage, id});
    return id;
}

} // namespace triada::editing
