#include "services/banks/text/html_styles.h"

#include "services/banks/limits.h"
#include "services/banks/text/words.h"

#include <QStringList>

namespace triada::banks {
namespace {

trivia::TextStyle styleInside(const HtmlTag& tag, trivia::TextStyle style) {
    static const QStringList bold{"b", "strong", "mark", "th", "h1", "h2", "h3", "h4", "h5", "h6"};
    static const QStringList italic{"i", "em", "cite", "dfn", "var"};
    static const QStringList code{"code", "pre", "tt", "kbd", "samp"};
    style.bold |= bold.contains(tag.name);
    style.italic |= italic.contains(tag.name);
    style.code |= code.contains(tag.name);
    style.underline |= tag.name == u"u" || tag.name == u"ins" ||
                       cssValue(tag, u"text-decoration").contains(u"underline") ||
                       cssValue(tag, u"text-decoration-line").contains(u"underline");
    // Google Docs wraps all that is copied from it in a <b> whose weight is normal.
    if (const QString weight = cssValue(tag, u"font-weight"); !weight.isEmpty() && weight != u"inherit") {
        style.bold = weight.startsWith(u"bold") || weight.toInt() >= 600;
    }
    if (const QString slant = cssValue(tag, u"font-style"); !slant.isEmpty() && slant != u"inherit") {
        style.italic = slant != u"normal";
    }
    return style;
}

QChar listTypeOf(const HtmlTag& tag, QChar otherwise) {
    const QString style = cssValue(tag, u"list-style-type") + cssValue(tag, u"list-style");
    constexpr std::pair<QStringView, char16_t> types[] = {
        {u"lower-alpha", u'a'}, {u"lower-latin", u'a'}, {u"upper-alpha", u'A'}, {u"upper-latin", u'A'},
        {u"lower-roman", u'i'}, {u"upper-roman", u'I'}, {u"decimal", u'1'}};
    for (const auto& [name, type] : types) {
        if (style.contains(name)) {
            return type;
        }
    }
    const QString type = tag.attributes.value("type");
    return type.size() == 1 && QStringView(u"1aAiI").contains(type) ? type.front() : otherwise;
}

} // namespace

QString cssValue(const HtmlTag& tag, QStringView property) {
    const QString style = tag.attributes.value("style");
    for (const QStringView declaration : QStringView(style).tokenize(u';')) {
        const qsizetype colon = declaration.indexOf(u':');
        if (colon > 0 && declaration.first(colon).trimmed().compare(property, Qt::CaseInsensitive) == 0) {
            return declaration.sliced(colon + 1).toString().toLower().remove("!important").trimmed();
        }
    }
    return {};
}

// An element is remembered only if it changes the style, or if its end tag could be taken for that of one that did.
void HtmlEmphasis::apply(const HtmlTag& tag) {
    const auto namesake = std::ranges::find(open_.rbegin(), open_.rend(), tag.name, &OpenElement::name);
    const bool isEmpty = tag.role == TagRole::Break || tag.role == TagRole::Image || tag.name == u"hr";
    if (tag.closing) {
        open_.erase(namesake == open_.rend() ? open_.end() : std::prev(namesake.base()), open_.end());
    } else if (const trivia::TextStyle style = styleInside(tag, current());
               (style != current() || namesake != open_.rend()) && !isEmpty && std::ssize(open_) < maxNesting) {
        open_.push_back({tag.name, style});
    }
}

HtmlList::HtmlList(const HtmlTag& list)
    : numbered_(list.name == u"ol"),
      type_(listTypeOf(list, u'1')),
      next_(list.attributes.value("start", "1").toInt()) {}

QString HtmlList::markerOf(const HtmlTag& item) {
    const QChar type = listTypeOf(item, type_);
    if (!numbered_ && type == u'1') {
        return "•";
    }
    const qint64 number = item.attributes.contains("value") ? item.attributes.value("value").toInt() : next_;
    next_ = number + 1;
    return listLabel(number, type) + u'.';
}

} // namespace triada::banks
