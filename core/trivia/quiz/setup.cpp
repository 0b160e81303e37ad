#include "core/trivia/quiz/setup.h"

#include <algorithm>

namespace triada::quiz {

std::vector<trivia::QuestionPtr> pickQuestions(const std::vector<trivia::QuestionPtr>& questions, int count,
                                               bool shuffled, Random& random) {
    const std::vector<int> order = shuffled ? shuffledOrder(questions, random) : std::vector<int>();
    std::vector<trivia::QuestionPtr> picked;
    for (int place = 0; place < count && place < std::ssize(questions); ++place) {
        picked.push_back(questions[shuffled ? order[place] : place]);
    }
    return picked;
}

std::vector<int> shuffledOrder(const std::vector<trivia::QuestionPtr>& questions, Random& random) {
    const auto followsOn = [&](int index) {
        const trivia::Passage& passage = questions[index]->prompt().passage;
        return index > 0 && !passage.empty() && passage == questions[index - 1]->prompt().passage;
    };
    std::vector<int> groupStarts;
    for (int index = 0; index < std::ssize(questions); ++index) {
        if (!followsOn(index)) {
            groupStarts.push_back(index);
        }
    }
    random.shuffle(groupStarts);

    std::vector<int> order;
    order.reserve(questions.size());
    for (int index : groupStarts) {
        do {
            order.push_back(index++);
        } while (index < std::ssize(questions) && followsOn(index));
    }
    return order;
}

} // namespace triada::quiz
