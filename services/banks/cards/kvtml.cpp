#include "services/banks/cards/kvtml.h"

#include "services/banks/drafting.h"
#include "services/banks/limits.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"
#include "services/banks/xml/xml_reader.h"

#include <algorithm>
#include <utility>

namespace triada::banks {

namespace {

// An entry's first translation is asked, and its second is the answer.
struct VocabularyCard {
    int line = 0;
    QString id;
    Fragment front;
    QString back;
    QStringList wrongChoices;
    QString comment;
    QString hint;
    QString lesson; // Version 1 names it here, by number.
};

const XmlElement& translationOf(const XmlElement& entry, QStringView id) {
    for (const XmlElement& child : entry.children) {
        if (child.is(u"translation") && child.attribute(u"id") == id) {
            return child;
        }
    }
    return entry.child({});
}

VocabularyCard readVersion2Card(const XmlElement& entry) {
    const XmlElement& front = translationOf(entry, u"0");
    const XmlElement& back = translationOf(entry, u"1");
    VocabularyCard card{.line = entry.line,
                        .id = entry.attribute(u"id").toString(),
                        .front = readMarkup(front.child(u"text").text, Markup::MostlyPlain),
                        .back = readMarkup(back.child(u"text").text, Markup::MostlyPlain).text,
                        .comment = back.child(u"comment").text,
                        .hint = front.child(u"comment").text.trimmed()};
    if (QString image = front.child(u"image").text.trimmed(); !image.isEmpty()) {
        card.front.images.push_back({image.remove(QRegularExpression("^file:(?://)?"))});
    }
    for (const XmlElement& choice : back.child(u"multiplechoice").children) {
        if (const QString text = choice.text.trimmed(); !text.isEmpty() && text != card.back) {
            card.wrongChoices += text;
        }
    }
    return card;
}

VocabularyCard readVersion1Card(const XmlElement& entry) {
    return {.line = entry.line,
            .front = readMarkup(entry.child(u"o").text, Markup::MostlyPlain),
            .back = readMarkup(entry.child(u"t").text, Markup::MostlyPlain).text,
            .lesson = entry.attribute(u"m").toString()};
}

// KWordQuiz puts in brackets the part of an answer that is to be filled in.
VocabularyCard withBlank(VocabularyCard card) {
    static const QRegularExpression gapped = wholly(R"(([^\[\]]*+)\[([^\[\]]++)\]([^\[\]]*+))");
    if (const auto match = gapped.match(card.back); match.hasMatch() && card.wrongChoices.isEmpty()) {
        card.front.text += u'\n' + match.captured(1) + "_____" + match.captured(3);
        card.back = match.captured(2);
    }
    return card;
}

// The lessons come after the entries that they list, so the cards wait until the end.
class KvtmlReader {
public:
    KvtmlReader(const Source& source, Import& import) : xml_(source.bytes), import_(import) {}

    void read() {
        if (xml_.enterChild()) {
            import_.setTitle(xml_.startTag().attribute(u"title"));
            readSections();
        }
        import_.finishXml(xml_);
        askHintsIfNothingIsTranslated();
        for (auto card = cards_.begin(); card != cards_.end() && !import_.stopped(); ++card) {
            import_.add(card->line, cardDraft(*card));
        }
    }

private:
    bool enterChild() { return import_.proceed(xml_.fractionRead()) && xml_.enterChild(); }

    // In the word lists of KHangMan and Kanagram, each word has a hint instead.
    void askHintsIfNothingIsTranslated() {
        if (std::ranges::all_of(cards_, &QString::isEmpty, &VocabularyCard::back)) {
            for (VocabularyCard& card : cards_) {
                if (!card.hint.isEmpty()) {
                    card.back = std::exchange(card.front.text, readMarkup(card.hint, Markup::MostlyPlain).text);
                }
            }
        }
    }

    void readSections() {
        while (enterChild()) {
            if (xml_.at(u"entries")) {
                readSections();
            } else if (xml_.at(u"entry") || xml_.at(u"e")) {
                const XmlElement entry = xml_.readElement();
                keep(entry.is(u"e") ? readVersion1Card(entry) : readVersion2Card(entry));
            } else if (xml_.at(u"information")) {
                import_.setTitle(xml_.readElement().child(u"title").text);
            } else if (xml_.at(u"lessons") || xml_.at(u"lesson")) {
                readLesson();
            } else {
                xml_.skipElement();
            }
        }
    }

    void keep(VocabularyCard card) {
        if (!card.front.text.isEmpty() || !card.back.isEmpty()) { // Editors pad a file with empty rows.
            cards_.push_back(withBlank(std::move(card)));
        }
        if (std::ssize(cards_) > maxQuestions) {
            import_.refuse(Refusal{cards_.back().line, Causes::tooManyQuestions()});
        }
    }

    void readLesson() {
        QString name;
        QStringList members;
        while (enterChild()) {
            if (xml_.at(u"container")) {
                readLesson();
                continue;
            }
            const XmlElement child = xml_.readElement();
            if (child.is(u"name")) {
                name = child.text;
            } else if (child.is(u"entry")) {
                members += child.attribute(u"id").toString();
            } else if (child.is(u"desc")) {
                lessonByNumber_.insert(child.attribute(u"no").toString(), child.text);
            }
        }
        for (const QString& id : members) {
            lessonByEntry_.insert(id, name);
        }
    }

    DraftResult cardDraft(const VocabularyCard& card) {
        if (card.back.isEmpty()) {
            return unplayable(trivia::FaultKind::NoAnswer);
        }
        trivia::Draft draft = card.wrongChoices.isEmpty() ? typedDraft({card.back})
                                                          : choiceDraft(QStringList{card.back} + card.wrongChoices, 0);
        draft.prompt.category = coreText(lessonByEntry_.value(card.id, lessonByNumber_.value(card.lesson)));
        draft.prompt.explanation = coreText(card.comment);
        return withPrompt(std::move(draft), card.front, picturesBeside(import_));
    }

    XmlReader xml_;
    Import& import_;
    std::vector<VocabularyCard> cards_;
    QHash<QString, QString> lessonByEntry_;
    QHash<QString, QString> lessonByNumber_;
};

} // namespace

bool isKvtml(const Source& source) {
    return source.xmlRoot == u"kvtml";
}

void readKvtml(const Source& source, Import& import) {
    KvtmlReader(source, import).read();
}

} // namespace triada::banks
