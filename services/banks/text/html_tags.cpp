#include "services/banks/text/html_tags.h"

#include "services/banks/text/html_entities.h"

#include <QStringList>

#include <algorithm>

namespace triada::banks {

namespace {

TagRole roleOfTag(const QString& name) {
    static const QHash<QString, TagRole> roles = [] {
        const std::pair<TagRole, QString> groups[] = {
            {TagRole::Inline, "a abbr acronym b bdi bdo big cite code del dfn em font i ins kbd label mark nobr "
                              "nolink q s samp small span strike strong time tt u var"},
            {TagRole::Neutral, "body col colgroup html link meta rb ruby source tbody tfoot thead track wbr"},
            {TagRole::Block, "address article aside blockquote caption center dd details div dl dt figcaption figure "
                             "footer h1 h2 h3 h4 h5 h6 header hr main nav p section summary table tr"},
            {TagRole::Break, "br"},
            {TagRole::Cell, "td th"},
            {TagRole::List, "ol ul"},
            {TagRole::Item, "li"},
            {TagRole::Pre, "pre"},
            {TagRole::Raised, "sup"},
            {TagRole::Lowered, "sub"},
            {TagRole::Image, "img"},
            {TagRole::Media, "applet audio canvas embed iframe math object svg video"},
            {TagRole::Hidden, "head rp rt script style template title xml"},
        };
        QHash<QString, TagRole> table;
        for (const auto& [role, names] : groups) {
            for (const QString& member : names.split(u' ')) {
                table.insert(member, role);
            }
        }
        return table;
    }();
    return roles.value(name, TagRole::Unknown);
}

template <class Predicate>
QStringView takeWhile(QStringView& text, Predicate belongs) {
    const QStringView taken = text.first(std::ranges::find_if_not(text, belongs) - text.begin());
    text = text.sliced(taken.size());
    return taken;
}

bool takeCharacter(QStringView& text, char16_t character) {
    const bool present = text.startsWith(character);
    text = text.sliced(present ? 1 : 0);
    return present;
}

QString takeName(QStringView& text) {
    if (text.isEmpty() || !text.front().isLetter()) {
        return {};
    }
    const auto inName = [](QChar next) { return next.isLetterOrNumber() || QStringView(u":-_").contains(next); };
    return takeWhile(text, inName).toString().toLower();
}

void skipSpaces(QStringView& text) {
    takeWhile(text, [](QChar next) { return next.isSpace(); });
}

QStringView takeValue(QStringView& text) {
    for (const char16_t quote : {u'"', u'\''}) {
        if (takeCharacter(text, quote)) {
            const QStringView value = takeWhile(text, [&](QChar next) { return next != quote; });
            takeCharacter(text, quote);
            return value;
        }
    }
    return takeWhile(text, [](QChar next) { return !next.isSpace() && next != u'>' && next != u'<'; });
}

// Reads up to and including the >. Gives false for what is likelier prose or a formula.
bool takeAttributes(QStringView& text, HtmlTag& tag) {
    constexpr int mostAttributes = 100;
    bool bareWords = false;
    for (int count = 0; count < mostAttributes; ++count) {
        takeWhile(text, [&](QChar next) { return next.isSpace() || next == u'/' || (count > 0 && next == u';'); });
        if (takeCharacter(text, u'>')) {
            return !bareWords || tag.role == TagRole::Media;
        }
        const QString name = takeName(text);
        if (name.isEmpty()) {
            return false;
        }
        skipSpaces(text);
        if (takeCharacter(text, u'=')) {
            skipSpaces(text);
            tag.attributes.insert(name, decodeEntities(takeValue(text)));
        } else if (tag.attributes.isEmpty() && tag.role != TagRole::Image && !text.startsWith(u"class=") &&
                   !name.startsWith(u"data-")) {
            bareWords = true;
        }
    }
    return false;
}

} // namespace

std::optional<HtmlTag> leadingTag(QStringView text) {
    QStringView rest = text;
    if (!takeCharacter(rest, u'<')) {
        return std::nullopt;
    }
    HtmlTag tag;
    tag.closing = takeCharacter(rest, u'/');
    tag.name = takeName(rest);
    tag.role = roleOfTag(tag.name);
    // Word pastes elements of its own, such as <o:p>.
    const bool fromOffice = tag.name.size() > 2 && tag.name[1] == u':';
    if ((tag.role == TagRole::Unknown && !fromOffice) || !takeAttributes(rest, tag)) {
        return std::nullopt;
    }
    tag.length = text.size() - rest.size();
    return tag;
}

} // namespace triada::banks
