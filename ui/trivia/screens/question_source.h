#pragma once

#include "core/trivia/questions/bank.h"

#include <QString>

#include <memory>
#include <set>

namespace triada::trivia {

// No categories stands for all.
[[nodiscard]] inline std::vector<QuestionPtr> inCategories(std::vector<QuestionPtr> questions,
                                                           const std::set<std::string>& categories) {
    std::erase_if(questions, [&](const QuestionPtr& question) {
        return !categories.empty() && !categories.contains(question->category());
    });
    return questions;
}

// The bank and the categories that were picked on the start page.
struct QuestionSource {
    QString title;
    std::shared_ptr<const Bank> bank;
    std::set<std::string> categories; // None for all.

    [[nodiscard]] std::vector<QuestionPtr> questions() const {
        return bank ? inCategories(bank->questions, categories) : std::vector<QuestionPtr>();
    }
};

} // namespace triada::trivia
