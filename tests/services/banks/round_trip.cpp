#include "tests/services/banks/round_trip.h"

#include "core/trivia/questions/numbers.h"

#include <algorithm>

namespace triada::banks {

namespace {

trivia::Draft comparable(const trivia::Question& question, bool withPicture) {
    trivia::Draft draft = question.toDraft();
    for (trivia::Answer& answer : draft.answers) {
        if (draft.type == trivia::QuestionType::Numeric) {
            answer.text = trivia::parseNumber(answer.text).value().toString();
            answer.tolerance = trivia::parseNumber(answer.tolerance).value_or(trivia::Decimal()).toString();
        }
    }
    if (!withPicture) {
        draft.prompt.picture = {};
        draft.prompt.pictureDescription.clear();
    }
    return draft;
}

} // namespace

QByteArray roundTripFailure(const trivia::Bank& bank, const Writer& writer) {
    const Export exported = writer.write(bank);
    const bool withPictures = exported.warnings.filter("cannot hold pictures").isEmpty();
    const auto same = [&](const trivia::QuestionPtr& one, const trivia::QuestionPtr& other) {
        return comparable(*one, withPictures) == comparable(*other, withPictures);
    };
    const trivia::LoadResult result = readBank(exported.bytes);
    const auto* loaded = std::get_if<trivia::LoadedBank>(&result);
    const bool intact = loaded != nullptr && loaded->format == writer.name &&
                        std::ranges::equal(bank.questions, loaded->bank->questions, same);
    return intact ? QByteArray() : exported.bytes;
}

} // namespace triada::banks
