#include "core/trivia/match/carriage.h"

#include "core/trivia/questions/unicode.h"
#include "core/trivia/text/rich_text.h"

#include <algorithm>
#include <utility>

namespace triada::trivia {
namespace {

std::size_t partsToSend(const Picture& picture) {
    return (picture.bytes().size() + picturePartBytes - 1) / picturePartBytes;
}

} // namespace

bool hasRichQuestions(const std::vector<std::string>& features) {
    return std::ranges::count(features, richQuestions) > 0;
}

bool fitsInADuel(const Question& question) {
    std::size_t parts = 0;
    for (const Picture& picture : question.pictures()) {
        parts += partsToSend(picture);
    }
    return parts <= mostPictureParts;
}

bool suitsRelease1(const Question& question) {
    const auto isPlainChoice = [](const Choice& choice) { return isPlainText(choice.text) && choice.picture.empty(); };
    const bool answerable = visitType(
        question.type(),
        [&](kinds::SingleChoice) { return std::ranges::all_of(question.listedChoices(), isPlainChoice); },
        [&](kinds::Numeric) { return !question.shown().number.fractions; }, [](kinds::Textual) { return true; },
        [](AnyOf<kinds::MultipleChoice, kinds::Ordering, kinds::Matching, kinds::Gaps> auto) { return false; });
    const std::string& explanation = question.explanation();
    return answerable && isPlainText(question.prompt().text) && question.prompt().passage.empty() &&
           (isPlainText(explanation) || lengthOf(plainOf(explanation)) <= maxTextLength);
}

std::vector<Picture> swapPictures(ShownQuestion& question, std::vector<Picture> pictures) {
    Content passage = question.passage.content();
    std::vector<Picture*> places{&question.picture, &passage.picture};
    for (ChoicePicture& choice : question.choicePictures) {
        places.push_back(&choice.picture);
    }
    for (Content& left : question.lefts) {
        places.push_back(&left.picture);
    }
    pictures.resize(places.size());
    for (std::size_t slot = 0; slot < places.size(); ++slot) {
        std::swap(*places[slot], pictures[slot]);
    }
    question.passage = Passage(std::move(passage));
    return pictures;
}

} // namespace triada::trivia
