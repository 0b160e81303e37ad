#include "services/editing/source_text.h"

#include "services/banks/xml/xml_reader.h"
#include "services/editing/dom_text.h"

#include <algorithm>
#include <string_view>

namespace triada::editing {
namespace {

bool isXmlSpace(char character) {
    return character == ' ' || character == '\t' || character == '\n';
}

qsizetype spaceBefore(const QByteArray& text, qsizetype place) {
    while (place > 0 && isXmlSpace(text[place - 1])) {
        --place;
    }
    return place;
}

qsizetype pastSpace(const QByteArray& text, qsizetype place) {
    return std::find_if_not(text.begin() + place, text.end(), isXmlSpace) - text.begin();
}

qsizetype lineBreaks(const QByteArray& text, qsizetype begin, qsizetype end) {
    return std::count(text.begin() + begin, text.begin() + end, '\n');
}

// The end of the tag, comment, instruction or CDATA section that starts at `place`.
qsizetype pastMarkup(const QByteArray& text, qsizetype place) {
    constexpr std::pair<QByteArrayView, QByteArrayView> brackets[] = {
        {"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}};
    for (const auto& [opening, closing] : brackets) {
        if (QByteArrayView(text).sliced(place).startsWith(opening)) {
            return text.indexOf(closing, place + opening.size()) + closing.size();
        }
    }
    for (; text[place] != '>'; ++place) {
        if (text[place] == '"' || text[place] == '\'') {
            place = text.indexOf(text[place], place + 1); // A value may hold a ">".
        }
    }
    return place + 1;
}

// 1 for a start tag, -1 for an end tag, and 0 for any other markup.
int depthChange(const QByteArray& text, qsizetype begin, qsizetype end) {
    if (text[begin + 1] == '/') {
        return -1;
    }
    return text[begin + 1] == '!' || text[begin + 1] == '?' || text[end - 2] == '/' ? 0 : 1;
}

qsizetype pastElement(const QByteArray& text, qsizetype begin) {
    qsizetype end = pastMarkup(text, begin);
    for (int depth = depthChange(text, begin, end); depth > 0; depth += depthChange(text, begin, end)) {
        begin = text.indexOf('<', end);
        end = pastMarkup(text, begin);
    }
    return end;
}

// Whether an element of that name starts there, whatever its prefix and case.
bool opens(const QByteArray& text, qsizetype place, QByteArrayView wanted) {
    const auto* begin = text.begin() + place + 1;
    const auto endsName = [](char next) {
        return isXmlSpace(next) || std::string_view("/>!?").find(next) != std::string_view::npos;
    };
    const QByteArrayView name(begin, std::find_if(begin, text.end(), endsName));
    return name.sliced(name.indexOf(':') + 1).compare(wanted, Qt::CaseInsensitive) == 0;
}

// The place that the question had in the source, or -1.
int ownPlace(const trivia::BankEntry& entry) {
    return entry.provenance.copy ? -1 : entry.provenance.source;
}

QByteArray lastLineOf(const QByteArray& space) {
    return space.mid(space.lastIndexOf('\n'));
}

} // namespace

SourceText::SourceText(QByteArray utf8)
    : text_(std::move(utf8)),
      rootBegin_(banks::readProlog(text_).length),
      contentBegin_(pastMarkup(text_, rootBegin_)) {
    if (text_[contentBegin_ - 2] == '/') {
        const QDomDocument root = parseElement(slice(rootBegin_, contentBegin_), banks::readProlog(text_));
        text_.replace(contentBegin_ - 2, 2, ">\n</" + root.documentElement().tagName().toUtf8() + '>');
        --contentBegin_;
    }
    findQuestions();
    leaveHeadings();
}

void SourceText::findQuestions() {
    qsizetype commentsBegin = 0; // Of the latest run of comments that have lines of their own.
    qsizetype commentsEnd = 0;
    for (qsizetype depth = 1, end = contentBegin_; depth > 0;) {
        const qsizetype begin = text_.indexOf('<', end);
        const qsizetype space = spaceBefore(text_, begin);
        const qsizetype breaksAbove = lineBreaks(text_, space, begin);
        const qsizetype top = space == commentsEnd && breaksAbove <= 1 ? commentsBegin : begin;
        if (opens(text_, begin, "question")) {
            end = pastElement(text_, begin);
            places_.push_back({spaceBefore(text_, top), top, begin, end, end});
            continue;
        }
        end = pastMarkup(text_, begin);
        depth += depthChange(text_, begin, end);
        contentEnd_ = space;
        if (!QByteArrayView(text_).sliced(begin).startsWith("<!--")) {
            continue;
        }
        if (breaksAbove > 0) {
            commentsBegin = top;
            commentsEnd = end;
        } else if (!places_.empty() && space == places_.back().end &&
                   lineBreaks(text_, end, pastSpace(text_, end)) > 0) {
            places_.back().lineEnd = end;
        }
    }
}

// A comment that opens a paragraph of several questions is about them all.
void SourceText::leaveHeadings() {
    for (std::size_t index = 1; index < places_.size(); ++index) {
        Place& place = places_[index - 1];
        const Place& next = places_[index];
        const bool opensParagraph = place.space == contentBegin_ || lineBreaks(text_, place.space, place.comments) > 1;
        if (opensParagraph && next.space == place.lineEnd && lineBreaks(text_, next.space, next.begin) <= 1) {
            place.space = spaceBefore(text_, place.begin);
            place.comments = place.begin;
        }
    }
}

QByteArray SourceText::with(const std::vector<trivia::EntryPtr>& entries, const Attributes& rootChanges,
                            const QSet<QString>& unusedPassages, const QuestionWriter& write) const {
    // What goes in each place. The questions that do not stay follow the last that did, or lead the first that will.
    std::vector<QByteArray> filling(places_.size() + 1);
    std::vector<bool> deleted(places_.size(), true);
    const std::vector<bool> stays = whichStay(entries);
    const auto firstStaying = static_cast<std::size_t>(std::ranges::find(stays, true) - stays.begin());
    std::size_t anchor = firstStaying < stays.size() ? ownPlace(*entries[firstStaying]) : places_.size();
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (const int own = ownPlace(*entries[index]); own >= 0) {
            deleted[own] = false;
            anchor = stays[index] ? own : anchor;
        }
        filling[anchor] += placed(*entries[index], anchor < places_.size() ? &places_[anchor] : nullptr, write);
    }

    QByteArray result = prolog() + rootTag(rootChanges);
    result.reserve(text_.size());
    qsizetype copied = contentBegin_;
    for (std::size_t index = 0; index < places_.size(); ++index) {
        result += between(std::exchange(copied, places_[index].lineEnd), places_[index].space, unusedPassages);
        result += deleted[index] ? commentsOf(places_[index]) : filling[index];
    }
    return result.append(between(copied, contentEnd_, unusedPassages))
        .append(filling.back())
        .append(text_.sliced(contentEnd_));
}

// A stretch that has no question.
QByteArray SourceText::between(qsizetype begin, qsizetype end, const QSet<QString>& unusedPassages) const {
    QByteArray kept;
    for (qsizetype next = begin; !unusedPassages.isEmpty() && (next = text_.indexOf('<', next)) < end;) {
        const qsizetype start = next;
        const bool isPassage = opens(text_, start, "passage");
        next = isPassage ? pastElement(text_, start) : pastMarkup(text_, start);
        if (!isPassage || next > end) {
            continue;
        }
        banks::XmlReader xml(prolog() + slice(start, next));
        if (xml.enterChild() && unusedPassages.contains(xml.startTag().attribute(u"id").toString())) {
            kept += slice(begin, std::max(begin, spaceBefore(text_, start)));
            begin = next;
        }
    }
    return kept + slice(begin, end);
}

QByteArray SourceText::rootTag(const Attributes& changes) const {
    QByteArray tag = slice(rootBegin_, contentBegin_);
    if (changes.isEmpty()) {
        return tag;
    }
    const QDomDocument root = parseElement(tag.chopped(1) + "/>", banks::readProlog(text_));
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        setAttribute(root.documentElement(), change.key(), change.value());
    }
    return elementText(root.documentElement(), {"version", "lang", "title"}).chopped(2) + '>';
}

// A question that was not moved stays in its place. So does one that was moved back between its old neighbours.
std::vector<bool> SourceText::whichStay(const std::vector<trivia::EntryPtr>& entries) const {
    std::vector<int> ceilings(entries.size());
    auto ceiling = static_cast<int>(places_.size());
    for (std::size_t index = entries.size(); index-- > 0;) {
        ceilings[index] = ceiling;
        if (ownPlace(*entries[index]) >= 0 && !entries[index]->provenance.moved) {
            ceiling = std::min(ceiling, ownPlace(*entries[index]));
        }
    }
    std::vector<bool> stays;
    int floor = -1;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const int place = ownPlace(*entries[index]);
        stays.push_back(floor < place && place < ceilings[index]);
        floor = stays.back() ? place : floor;
    }
    return stays;
}

// A question with its own space and comments or, if it has none, laid out like its neighbour.
QByteArray SourceText::placed(const trivia::BankEntry& entry, const Place* neighbour,
                              const QuestionWriter& write) const {
    Indents indents;
    if (const int own = ownPlace(entry); own >= 0) {
        const Place& place = places_[own];
        indents.question = lastLineOf(slice(place.space, place.comments));
        return slice(place.space, place.begin) + write(entry, indents) + slice(place.end, place.lineEnd);
    }
    if (neighbour == nullptr) {
        return indents.question + write(entry, indents);
    }
    const QByteArray space = slice(neighbour->space, neighbour->comments);
    const qsizetype inside = pastMarkup(text_, neighbour->begin);
    const QByteArray firstIndent = lastLineOf(slice(inside, std::min(pastSpace(text_, inside), neighbour->end)));
    indents.question = lastLineOf(space);
    indents.child = firstIndent.startsWith('\n') ? firstIndent : indents.question + "  ";
    return space + write(entry, indents);
}

// Those beside a deleted question are kept: one may be the heading of the questions that follow.
QByteArray SourceText::commentsOf(const Place& place) const {
    const QByteArray space = slice(place.space, place.comments);
    const QByteArray above = slice(place.comments, place.begin).trimmed();
    const QByteArray after = slice(place.end, place.lineEnd).trimmed();
    return (above.isEmpty() ? above : space + above) + (after.isEmpty() ? after : space + after);
}

} // namespace triada::editing
