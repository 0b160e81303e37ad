#pragma once

#include "services/banks/bank_files.h"
#include "ui/trivia/screens/trivia_page.h"

namespace triada::trivia {

// Says why the bank that Trivia starts with cannot be played, and ends Trivia. It goes on top of the start page.
class BadBankPage : public TriviaPage {
    Q_OBJECT

public:
    // With `quitAfter` the whole program ends, with status 1: then, or as soon as the message is dismissed.
    BadBankPage(const Context& context, const LoadError& error, std::optional<Millis> quitAfter = {});

    void goBack() override;
    [[nodiscard]] bool mayClose() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QString message_;
    std::unique_ptr<Alarm> quitAlarm_;
};

} // namespace triada::trivia
