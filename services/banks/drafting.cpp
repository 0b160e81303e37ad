#include "services/banks/drafting.h"

#include "core/trivia/questions/text_matching.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

struct Drafting {
    Q_DECLARE_TR_FUNCTIONS(Drafting)
};

// "007" is a name, and is judged as it is written.
bool isPlainNumber(const QString& text) {
    static const QRegularExpression number = wholly(R"([-−]?(?:0|[1-9]\d*)(?:[.,]\d+)?)");
    return matches(number, plainText(text));
}

template <class Predicate>
std::optional<int> onlyChoiceThat(const QStringList& choices, Predicate fits) {
    const auto first = std::ranges::find_if(choices, fits);
    if (first == choices.end() || std::any_of(first + 1, choices.end(), fits)) {
        return std::nullopt;
    }
    return static_cast<int>(first - choices.begin());
}

} // namespace

QString truthText(bool truth) {
    return truth ? Drafting::tr("True") : Drafting::tr("False");
}

trivia::Draft trueFalseDraft(bool truth) {
    return {.choices = {{coreText(truthText(true)), truth}, {coreText(truthText(false)), !truth}}, .shuffle = false};
}

trivia::Draft choiceDraft(const QStringList& choices, int right) {
    trivia::Draft draft;
    for (int index = 0; index < choices.size(); ++index) {
        if (index == right || !choices[index].isEmpty()) {
            draft.choices.push_back({coreText(choices[index]), index == right});
        }
    }
    return draft;
}

DraftResult withUnknownKey(const QString& cause, const QStringList& choices) {
    return tl::unexpected(Omission(cause, Omission::Reason::NoRightAnswer, choiceDraft(choices, -1)));
}

trivia::Draft& draftIn(DraftResult& result) {
    if (result) {
        return *result;
    }
    std::optional<trivia::Draft>& read = result.error().draft;
    return read ? *read : read.emplace();
}

trivia::Draft typedDraft(const QStringList& answers) {
    std::vector<trivia::Answer> listed;
    for (const QString& answer : answers) {
        listed.push_back({coreText(plainText(answer))});
    }
    const auto draftOf = std::ranges::all_of(answers, isPlainNumber) ? trivia::numericDraft : trivia::textualDraft;
    return draftOf(std::move(listed));
}

DraftResult withPrompt(trivia::Draft draft, const Fragment& prompt, const FindPicture& findPicture) {
    using Reason = Omission::Reason;
    draft.prompt.text = coreText(prompt.text);
    if (!prompt.images.empty()) {
        const ImageLink& image = prompt.images.front();
        const PictureResult picture = findPicture(image.source);
        if (!picture) {
            const Reason reason = isOnline(image.source) ? Reason::OnlinePicture : Reason::BadPicture;
            return tl::unexpected(prompt.hasMedia ? Omission(Causes::needsMedia(), Reason::Media, std::move(draft))
                                                  : Omission(picture.error(), reason, std::move(draft)));
        }
        draft.prompt.picture = *picture;
        draft.prompt.pictureDescription = coreText(image.description);
    }
    if (prompt.hasMedia) {
        return tl::unexpected(Omission(Causes::needsMedia(), Reason::Media, std::move(draft)));
    }
    if (prompt.images.size() > 1) {
        return tl::unexpected(Omission(Causes::severalPictures(), Reason::SeveralPictures, std::move(draft)));
    }
    return draft;
}

FindPicture picturesBeside(Import& import) {
    return [&import](const QString& source) { return import.pictures().find(source); };
}

FindPicture packedPictures(std::function<QByteArray(const QString& source)> read) {
    return [read = std::move(read), known = std::make_shared<QHash<QString, PictureResult>>()](const QString& source) {
        if (!known->contains(source)) {
            const QByteArray image = read(source);
            // With no folder, this finds only a picture written into its own address, and words the rest.
            known->insert(source, image.isEmpty() ? PictureFolder({}).find(source) : preparePicture(image));
        }
        return known->value(source);
    };
}

bool isOnlyText(const Fragment& answer) {
    return answer.images.empty() && !answer.hasMedia;
}

std::optional<int> findChoice(const QStringList& choices, const QString& answer) {
    if (answer.isEmpty()) {
        return std::nullopt;
    }
    if (const qsizetype same = choices.indexOf(answer); same >= 0) {
        return static_cast<int>(same);
    }
    const auto keyOf = [](const QString& text) {
        return trivia::matchingKey(coreText(plainText(text.left(trivia::maxTextLength))));
    };
    const std::string key = keyOf(answer);
    return onlyChoiceThat(choices, [&](const QString& choice) { return keyOf(choice) == key; });
}

} // namespace triada::banks
