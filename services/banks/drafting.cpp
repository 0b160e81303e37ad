#include "services/banks/drafting.h"

#include "core/trivia/questions/text_matching.h"
#include "services/banks/text/words.h"

namespace triada::banks {

namespace {

// "007" is a name, and is judged as it is written.
bool isPlainNumber(const QString& text) {
    static const QRegularExpression number = wholly(R"([-−]?(?:0|[1-9]\d*)(?:[.,]\d+)?)");
    return matches(number, plainText(text));
}

} // namespace

QString truthText(bool truth) {
    return truth ? Import::tr("True") : Import::tr("False");
}

trivia::Draft trueFalseDraft(bool truth) {
    return {.choices = {{coreText(truthText(true)), truth}, {coreText(truthText(false)), !truth}}, .shuffle = false};
}

trivia::Draft choiceDraft(const QStringList& choices, std::span<const int> right) {
    std::vector<trivia::Choice> listed;
    for (int index = 0; index < choices.size(); ++index) {
        if (const bool correct = std::ranges::count(right, index) > 0; correct || !choices[index].isEmpty()) {
            listed.push_back({coreText(choices[index]), correct});
        }
    }
    return trivia::draftOfChoices(std::move(listed));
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
            const bool absent = image.isEmpty() && !source.isEmpty();
            // With no folder, this finds a picture that is written into its own address, or says why there is none.
            known->insert(source, absent ? PictureFolder({}).find(source) : preparePicture(image));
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
