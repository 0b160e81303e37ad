#include "services/editing/source_text.h"

#include "services/banks/xml/xml_reader.h"
#include "services/editing/dom_text.h"

#include <algorithm>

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

// Whether the start or end tag that the text begins with has that name, whatever its prefix and case.
bool hasName(QByteArrayView text, QByteArrayView wanted) {
    const auto* begin = text.begin() + (text[1] == '/' ? 2 : 1);
    const auto endsName = [](char next) { return isXmlSpace(next) || next == '/' || next == '>'; };
    const QByteArrayView name(begin, std::find_if(begin, text.end(), endsName));
    return text[1] != '!' && name.sliced(name.indexOf(':') + 1).compare(wanted, Qt::CaseInsensitive) == 0;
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
    int questionDepth = 0;       // 0 outside a question.
    qsizetype commentsBegin = 0; // Of the latest run of comments that have lines of their own.
    qsizetype commentsEnd = 0;
    for (qsizetype depth = 1, end = contentBegin_; depth > 0;) {
        const qsizetype begin = text_.indexOf('<', end);
        end = pastMarkup(text_, begin);
        const char kind = text_[begin + 1];
        const qsizetype space = spaceBefore(text_, begin);
        const qsizetype breaksAbove = lineBreaks(text_, space, begin);
        const bool followsComments = space == commentsEnd && breaksAbove <= 1;
        if (kind == '/') {
            --depth;
            contentEnd_ = space;
        } else if (kind != '!' && kind != '?') {
            if (questionDepth == 0 && hasName(QByteArrayView(text_).sliced(begin), "question")) {
                const qsizetype top = followsComments ? commentsBegin : begin;
                places_.push_back({spaceBefore(text_, top), top, begin});
                questionDepth = static_cast<int>(depth);
            }
            depth += text_[end - 2] == '/' ? 0 : 1;
        } else if (questionDepth == 0 && text_[begin + 2] != '[' && breaksAbove > 0) {
            commentsBegin = followsComments ? commentsBegin : begin;
            commentsEnd = end;
        } else if (questionDepth == 0 && !places_.empty() && space == places_.back().end &&
                   lineBreaks(text_, end, pastSpace(text_, end)) > 0) {
            places_.back().lineEnd = end;
        }
        if (questionDepth > 0 && depth == questionDepth) {
            places_.back().end = places_.back().lineEnd = end;
            questionDepth = 0;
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
    qsizetype passage = -1; // Where the one that is open began.
    for (qsizetype tag = begin; !unusedPassages.isEmpty() && (tag = text_.indexOf('<', tag)) < end;) {
        const qsizetype start = std::exchange(tag, pastMarkup(text_, tag));
        if (!hasName(QByteArrayView(text_).sliced(start), "passage")) {
            continue;
        }
        if (text_[start + 1] != '/') {
            passage = start;
        } else if (passage >= 0) {
            banks::XmlReader xml(prolog() + slice(passage, tag));
            if (xml.enterChild() && unusedPassages.contains(xml.startTag().attribute(u"id").toString())) {
                kept += slice(begin, std::max(begin, spaceBefore(text_, passage)));
                begin = tag;
            }
            passage = -1;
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
