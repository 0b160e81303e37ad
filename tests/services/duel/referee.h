#pragma once

#include "core/trivia/match/view.h"

#include <array>
#include <map>
#include <optional>
#include <string>

namespace triada::testing {

enum class Side { Host, Guest };

// Keeps its own score from what the players really did, and holds every view on both screens to it.
class Referee {
public:
    // The margin is what jitter can add to a round trip. An answer must count if it beats the other one, or the end
    // of the time, by more than that.
    explicit Referee(Millis margin) : margin_(margin) {}

    void sawAnswer(Side side, trivia::RoundId round, bool right, Millis reaction);
    // The number of cuts so far tells whether a question was played undisturbed.
    void sawView(Side side, const trivia::MatchView& view, int cuts);
    void sawFinalViews(const trivia::MatchView& host, const trivia::MatchView& guest);
    void require(bool condition, const char* complaint);

    [[nodiscard]] const std::string& firstComplaint() const { return complaint_; }
    [[nodiscard]] int judged() const { return judged_; }

private:
    using Scores = std::array<int, 2>;
    struct Given {
        bool right;
        Millis reaction;
    };
    struct Record {
        trivia::ShownQuestion question;
        int cutsAtOpening = 0;
        std::array<std::optional<Given>, 2> answers;
        std::optional<Scores> scoresAfter;
        std::optional<int> first;
    };

    void followHost(const trivia::MatchView& view, int cuts);
    void judge(Record& record, bool undisturbed);

    Millis margin_;
    std::map<trivia::RoundId, Record> records_;
    trivia::MatchView lastHostView_;
    Scores scores_{};
    int judged_ = 0;
    std::string complaint_;
};

} // namespace triada::testing
