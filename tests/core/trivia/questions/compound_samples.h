#pragma once

#include "core/trivia/questions/validation.h"
#include "core/trivia/text/rich_text.h"

namespace triada::testing {

// Its text has as many gaps as the draft.
inline trivia::QuestionPtr questionOf(trivia::Draft draft) {
    std::vector<trivia::Run> runs(draft.gaps.size(), {.kind = trivia::RunKind::Gap});
    runs.push_back({"?"});
    draft.prompt.text = trivia::RichText(std::move(runs)).packed();
    return trivia::makeQuestion(std::move(draft)).value();
}

inline trivia::Draft primesDraft() {
    return trivia::draftOfChoices({{"2", true}, {"9"}, {"7", true}, {"15"}, {"21"}, {"1"}});
}

inline trivia::Draft capitalsDraft() {
    return trivia::matchingDraft({{{"Perú"}, {"Lima"}}, {{"Chile"}, {"Santiago"}}, {{"Peru"}, {"Lima"}}}, {{"Quito"}});
}

inline trivia::Draft riverDraft() {
    return trivia::gapsDraft({{.answers = {{"Cantabria"}, {"España", "", 50}}},
                              {.choices = {{"Toledo"}, {"Zaragoza", true}, {"Sevilla"}}},
                              {.answers = {{"930", "30"}}, .numeric = true}});
}

// One of each type.
inline std::vector<trivia::QuestionPtr> questionOfEachType() {
    trivia::Draft distance = trivia::numericDraft({{"1/2"}});
    distance.unit = "km";
    distance.otherUnits = {{"m", "1000"}};
    distance.prompt.passage = trivia::Passage({"Lee", trivia::Picture("map"), "Un mapa"});
    distance.prompt.points = 2.5;
    return {questionOf(trivia::draftOfChoices({{"a"}, {"", true, trivia::Picture("dog"), "Perro"}, {"c"}})),
            questionOf(distance),
            questionOf(trivia::textualDraft({{"Lima"}})),
            questionOf(primesDraft()),
            questionOf(trivia::orderingDraft({{"a"}, {"b"}, {"a"}, {"c"}})),
            questionOf(capitalsDraft()),
            questionOf(riverDraft())};
}

} // namespace triada::testing
