#include "services/banks/h5p/h5p_questions.h"

#include "services/banks/cards/card.h"
#include "services/banks/text/gap_marks.h"
#include "services/banks/text/words.h"

#include <QJsonArray>

#include <algorithm>

namespace triada::banks {
namespace {

using H5pDrafts = std::vector<DraftResult>;

// The asterisks of "*answer*" mark gaps in two types.
const QRegularExpression& h5pGap() {
    static const QRegularExpression gap(R"(\*([^*]++)\*)");
    return gap;
}

class H5pQuestions {
public:
    H5pQuestions(const QJsonObject& parameters, const FindPicture& findPicture)
        : own_(parameters), findPicture_(findPicture) {}

    [[nodiscard]] H5pDrafts multiChoice() const {
        std::vector<trivia::Choice> choices;
        for (const QJsonValue& answer : own_["answers"].toArray()) {
            choices.push_back({coreText(html(answer["text"]).text), answer["correct"].toBool()});
        }
        trivia::Draft draft = trivia::draftOfChoices(std::move(choices));
        draft.shuffle = own_["behaviour"]["randomAnswers"].toBool(true);
        return {asked(std::move(draft), html(own_["question"]))};
    }

    [[nodiscard]] H5pDrafts multiMediaChoice() const {
        std::vector<trivia::Choice> choices;
        for (const QJsonValue& option : own_["options"].toArray()) {
            const DraftResult shown = withPrompt({}, withMedia({}, option["media"]), findPicture_);
            if (!shown) {
                return {tl::unexpected(Omission(shown.error().cause))};
            }
            choices.push_back(trivia::choiceOf(shown->prompt.content(), option["correct"].toBool()));
        }
        return {asked(trivia::draftOfChoices(std::move(choices)), html(own_["question"]))};
    }

    [[nodiscard]] H5pDrafts trueFalse() const {
        return {asked(trueFalseDraft(own_["correct"].toVariant().toString() != u"false"), html(own_["question"]))};
    }

    // In these two the first choice is the right one.
    [[nodiscard]] H5pDrafts singleChoiceSet() const {
        return each("choices", [&](const QJsonValue& item) {
            return asked(choiceDraft(textsOf(item["answers"]), 0), html(item["question"]));
        });
    }

    [[nodiscard]] H5pDrafts summary() const {
        // Every interactive video ends in a summary, which most authors leave empty.
        if (textsOf(own_["summaries"][0]["summary"]).join(QString()).isEmpty()) {
            return {};
        }
        return each("summaries", [&](const QJsonValue& item) {
            return asked(choiceDraft(textsOf(item["summary"]), 0), html(own_["intro"]));
        });
    }

    [[nodiscard]] H5pDrafts sortParagraphs() const {
        return {asked(trivia::orderingDraft(choiceDraft(textsOf(own_["paragraphs"]), -1).choices),
                      html(own_["taskDescription"]))};
    }

    // "*Lima/Ciudad de los Reyes:a tip*"
    [[nodiscard]] H5pDrafts blanks() const {
        return each("questions", [&](const QJsonValue& item) {
            std::vector<trivia::Gap> gaps;
            for (const QRegularExpressionMatch& gap : h5pGap().globalMatch(item.toString())) {
                const trivia::Draft typed =
                    typedDraft(tidiedTexts(gap.captured(1).section(u':', 0, 0).split(u'/'), Markup::Html));
                gaps.push_back({.answers = typed.answers, .numeric = !trivia::numbersOf(typed).empty()});
            }
            return withGaps(std::move(gaps), own_["text"], item.toString());
        });
    }

    // "*Lima:a tip\+feedback*". Every gap offers all the words.
    [[nodiscard]] H5pDrafts dragText() const {
        static const QRegularExpression remarks(R"((?::|\\[+-]).*)");
        const auto wordsOf = [](const QString& text) {
            QStringList words;
            for (const QRegularExpressionMatch& gap : h5pGap().globalMatch(text)) {
                words += gap.captured(1).remove(remarks);
            }
            return tidiedTexts(words, Markup::Html);
        };
        const QString text = own_["textField"].toString();
        const QStringList right = wordsOf(text).mid(0, trivia::maxParts + 1);
        QStringList offered = right + wordsOf(own_["distractors"].toString()).mid(0, trivia::maxPartChoices);
        offered.removeDuplicates();
        std::vector<trivia::Gap> gaps;
        for (const QString& word : right) {
            // A lone word would give itself away.
            gaps.push_back(
                offered.size() > 1
                    ? trivia::Gap{.choices = choiceDraft(offered, static_cast<int>(offered.indexOf(word))).choices}
                    : trivia::Gap{.answers = typedDraft({word}).answers});
        }
        return {withGaps(std::move(gaps), own_["taskDescription"], QString(text).replace(u'\n', "<br>"))};
    }

    [[nodiscard]] H5pDrafts cards() const {
        return each(own_.contains("dialogs") ? "dialogs" : "cards", [&](const QJsonValue& card) {
            Fragment front = html(card["text"]);
            if (card["image"]["path"].isString()) {
                front.images.push_back({card["image"]["path"].toString(), card["imageAltText"].toString()});
                front.text = front.text.isEmpty() ? html(own_["description"]).text : front.text;
            }
            return cardDraft(front, html(card["answer"]), findPicture_);
        });
    }

private:
    static Fragment html(const QJsonValue& text) { return readMarkup(text.toString(), Markup::Html); }

    static QStringList textsOf(const QJsonValue& list) {
        return tidiedTexts(list.toVariant().toStringList(), Markup::Html);
    }

    static Fragment withMedia(Fragment text, const QJsonValue& media) {
        const QJsonValue parameters = media["params"];
        if (parameters["file"]["path"].isString()) {
            text.images.push_back({parameters["file"]["path"].toString(), parameters["alt"].toString()});
        }
        text.hasMedia |= !parameters["sources"].toArray().isEmpty() || !parameters["files"].toArray().isEmpty();
        return text;
    }

    template <class Draft>
    [[nodiscard]] H5pDrafts each(const char* list, Draft draftOf) const {
        H5pDrafts drafts;
        for (const QJsonValue& item : own_[list].toArray()) {
            drafts.push_back(draftOf(item));
        }
        return drafts;
    }

    [[nodiscard]] DraftResult asked(trivia::Draft draft, const Fragment& text) const {
        const QJsonValue media = own_["media"];
        return withPrompt(std::move(draft), withMedia(text, media["type"].isObject() ? media["type"] : media),
                          findPicture_);
    }

    [[nodiscard]] DraftResult withGaps(std::vector<trivia::Gap> gaps, const QJsonValue& instruction,
                                       QString text) const {
        Fragment gapped = html("<p>" + instruction.toString() + "</p>" + text.replace(h5pGap(), gapStandIn.toString()));
        gapped.text = qtText(withGapsMarked(gapped.text.toStdString()));
        return asked(trivia::gapsDraft(std::move(gaps)), gapped);
    }

    const QJsonObject& own_;
    const FindPicture& findPicture_;
};

} // namespace

std::optional<std::vector<DraftResult>> h5pDrafts(const QString& type, const QJsonObject& parameters,
                                                  const FindPicture& findPicture) {
    static const QHash<QString, H5pDrafts (H5pQuestions::*)() const> playable{
        {"MultiChoice", &H5pQuestions::multiChoice}, {"MultiMediaChoice", &H5pQuestions::multiMediaChoice},
        {"TrueFalse", &H5pQuestions::trueFalse},     {"SingleChoiceSet", &H5pQuestions::singleChoiceSet},
        {"Summary", &H5pQuestions::summary},         {"SortParagraphs", &H5pQuestions::sortParagraphs},
        {"Blanks", &H5pQuestions::blanks},           {"DragText", &H5pQuestions::dragText},
        {"Flashcards", &H5pQuestions::cards},        {"Dialogcards", &H5pQuestions::cards}};
    static const QStringList unplayableTypes{"AdvancedBlanks",
                                             "ArithmeticQuiz",
                                             "Crossword",
                                             "Dictation",
                                             "DragQuestion",
                                             "Essay",
                                             "FindTheWords",
                                             "FreeTextQuestion",
                                             "ImageHotspotQuestion",
                                             "ImageMultipleHotspotQuestion",
                                             "ImagePair",
                                             "ImageSequencing",
                                             "MarkTheWords",
                                             "SpeakTheWords"};
    if (const auto read = playable.value(type)) {
        return (H5pQuestions(parameters, findPicture).*read)();
    }
    if (unplayableTypes.contains(type)) {
        return H5pDrafts{tl::unexpected(Causes::unplayableType(type))};
    }
    return std::nullopt;
}

} // namespace triada::banks
