#pragma once

#include "core/trivia/questions/bank.h"

#include <QString>

#include <memory>
#include <set>

namespace triada::trivia {

// The bank and the categories that were picked on the start page.
struct QuestionSource {
    QString title;
    std::shared_ptr<const Bank> bank;
    std::set<std::string> categories; // None for all.

    [[nodiscard]] std::vector<QuestionPtr> questions() const {
        std::vector<QuestionPtr> chosen = bank ? bank->questions : std::vector<QuestionPtr>();
        std::erase_if(chosen, [this](const QuestionPtr& question) {
            return !categories.empty() && !categories.contains(question->category());
        });
        return chosen;
    }
};

} // namespace triada::trivia
