#include "services/banks/cards/card.h"
#include "services/banks/cards/cards.h"
#include "services/banks/limits.h"
#include "services/banks/text/gap_marks.h"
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
    bool deactivated = false;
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
                        .hint = front.child(u"comment").text.trimmed(),
                        .deactivated = parseFlag(entry.child(u"deactivated").text).value_or(false)};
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
            .lesson = entry.attribute(u"m").toString(),
            .deactivated = entry.attribute(u"i") == u"1"};
}

// KWordQuiz puts in brackets the parts of an answer that are to be filled in.
DraftResult typedCardDraft(const VocabularyCard& card, const FindPicture& findPicture) {
    static const QRegularExpression blank(R"(\[([^\[\]]++)\])");
    QStringList answers;
    for (const QRegularExpressionMatch& match : blank.globalMatch(card.back)) {
        answers += match.captured(1);
    }
    if (answers.isEmpty()) {
        return withPrompt(cardDraft(card.back), card.front, findPicture);
    }
    Fragment text = card.front;
    text.text += u'\n' + QString(card.back).replace(blank, gapStandIn.toString());
    return blanksDraft(text, answers, findPicture);
}

// The lessons come after the entries that they list, so the cards wait until the end.
class KvtmlReader {
    Q_DECLARE_TR_FUNCTIONS(KvtmlReader)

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
            import_.add(card->line, entryDraft(*card));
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
            cards_.push_back(std::move(card));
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

    DraftResult entryDraft(const VocabularyCard& card) {
        const FindPicture findPicture = picturesBeside(import_);
        DraftResult draft =
            card.wrongChoices.isEmpty() || card.back.isEmpty()
                ? typedCardDraft(card, findPicture)
                : withPrompt(choiceDraft(QStringList{card.back} + card.wrongChoices, 0), card.front, findPicture);
        trivia::Draft& read = draftIn(draft);
        read.prompt.category = coreText(lessonByEntry_.value(card.id, lessonByNumber_.value(card.lesson)));
        read.prompt.explanation = coreText(card.comment);
        if (card.deactivated) {
            return tl::unexpected(
                Omission(tr("The card is switched off in this file."), Omission::Reason::Other, std::move(read)));
        }
        return draft;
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
