#include "core/trivia/review/laps.h"

#include "core/trivia/match/question_key.h"

#include <algorithm>
#include <map>

namespace triada::trivia {

Laps::Laps(std::span<const LapMark> marks) : latest_(marks.empty() ? std::string() : marks.back().key) {
    for (const LapMark& mark : marks) {
        marks_[mark.key] = mark;
        lap_ = std::max(lap_, mark.lap);
    }
}

std::vector<QuestionPtr> Laps::opening(std::span<const QuestionPtr> questions, Random random) const {
    if (marks_.empty()) {
        return {};
    }
    std::vector<QuestionPtr> shuffled(questions.begin(), questions.end());
    random.shuffle(shuffled);
    std::multimap<int, QuestionPtr> waiting; // By the lap in which they last came.
    QuestionPtr latest;
    for (const QuestionPtr& question : shuffled) {
        const LapMark last = markOf(keyOf(*question));
        if (!isDone(last)) {
            waiting.emplace(last.lap, question);
        }
        latest = last.key == latest_ ? question : latest;
    }
    std::vector<QuestionPtr> opening;
    opening.reserve(waiting.size());
    for (const auto& [lap, question] : waiting) {
        opening.push_back(question);
    }
    // A new lap, also when all that is left would come twice in a row.
    if (opening.empty() || opening == std::vector{latest}) {
        opening = std::move(shuffled);
    }
    if (opening.size() > 1 && opening.front() == latest) {
        std::swap(opening.front(), opening.back());
    }
    return opening;
}

LapMark Laps::mark(const std::string& key, bool judged) {
    lap_ += isDone(markOf(key)) ? 1 : 0;
    latest_ = key;
    return marks_[key] = {key, lap_, judged};
}

LapMark Laps::markOf(const std::string& key) const {
    const auto known = marks_.find(key);
    return known != marks_.end() ? known->second : LapMark{key};
}

} // namespace triada::trivia
