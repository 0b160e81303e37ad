#pragma once

#include "services/banks/import.h"
#include "services/banks/text/html.h"

#include <algorithm>
#include <functional>
#include <span>

// The steps from a foreign question to a draft that several formats share.
namespace triada::banks {

using FindPicture = std::function<PictureResult(const QString& source)>;

// "True" or "False", in the player's language.
[[nodiscard]] QString truthText(bool truth);
// Those two choices, in that order.
[[nodiscard]] trivia::Draft trueFalseDraft(bool truth);
// A wrong choice that is empty is no choice.
[[nodiscard]] trivia::Draft choiceDraft(const QStringList& choices, std::span<const int> right);
[[nodiscard]] inline trivia::Draft choiceDraft(const QStringList& choices, int right) {
    return choiceDraft(choices, std::span(&right, 1));
}
// Left out, with its choices kept for the editor.
[[nodiscard]] DraftResult withUnknownKey(const QString& cause, const QStringList& choices);
// The draft, or as much of it as was read, for the rest to be filled in either way.
[[nodiscard]] trivia::Draft& draftIn(DraftResult& result);
// Numeric if every answer is plainly a number, and otherwise textual.
[[nodiscard]] trivia::Draft typedDraft(const QStringList& answers);

// Gives the draft its text and picture, unless the text needs something that cannot be shown.
[[nodiscard]] DraftResult withPrompt(trivia::Draft draft, const Fragment& prompt, const FindPicture& findPicture);
[[nodiscard]] FindPicture picturesBeside(Import& import);
// Those inside an archive, each prepared once. `read` gives nothing for one that is not there.
[[nodiscard]] FindPicture packedPictures(std::function<QByteArray(const QString& source)> read);

[[nodiscard]] bool isOnlyText(const Fragment& answer);

template <class Predicate>
[[nodiscard]] std::optional<int> onlyChoiceThat(const QStringList& choices, Predicate fits) {
    const auto first = std::ranges::find_if(choices, fits);
    if (first == choices.end() || std::any_of(first + 1, choices.end(), fits)) {
        return std::nullopt;
    }
    return static_cast<int>(first - choices.begin());
}

// Which choice a file's own spelling of the right answer means, if it can mean only one.
[[nodiscard]] std::optional<int> findChoice(const QStringList& choices, const QString& answer);

} // namespace triada::banks
