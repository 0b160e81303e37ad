#include "ui/trivia/editor/recovery_offer.h"

#include "ui/common/window.h"
#include "ui/trivia/chooser/bank_memory.h"
#include "ui/trivia/chooser/messages.h"
#include "ui/trivia/editor/editor_page.h"

namespace triada::trivia {
namespace {

class RecoveryOffer final : public Notice {
    Q_DECLARE_TR_FUNCTIONS(RecoveryOffer)

public:
    RecoveryOffer(const Context& context, std::vector<UnsavedWork> works)
        : Notice("recoveryOffer"), context_(context), works_(std::move(works)) {
        for (const auto& [button, action] : {std::pair(recover_, &RecoveryOffer::recover),
                                             {discard_, &RecoveryOffer::askToDiscard},
                                             {later_, &RecoveryOffer::takeFirst}}) {
            addButton(button);
            connect(button, &QPushButton::clicked, this, action);
        }
    }

    void display() {
        if (works_.empty()) {
            clear();
            return;
        }
        recover_->setText(tr("Recover"));
        discard_->setText(tr("Discard…"));
        later_->setText(tr("Later"));
        const UnsavedWork& work = works_.front();
        const QString text = work.bankName.isEmpty() ? tr("A new question bank was not saved (%1).")
                                                     : tr("Your changes to “%2” were not saved (%1).");
        const QString when = QLocale().toString(work.lastChange, QLocale::ShortFormat);
        say(Kind::Warning, work.bankName.isEmpty() ? text.arg(when) : text.arg(when, shortened(work.bankName)));
    }

protected:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::LanguageChange) {
            display();
        }
        Notice::changeEvent(event);
    }

private:
    void takeFirst() {
        works_.erase(works_.begin());
        display();
    }

    void recover() {
        const auto saved = [&preferences = context_.preferences](const QString& path) {
            BankMemory(preferences).choose(path);
        };
        const UnsavedWork work = works_.front();
        takeFirst();
        context_.navigator.push(new EditorPage(context_, QFileInfo(work.stem).path(), {.saved = saved}, work));
    }

    void askToDiscard() {
        const auto discard = [this] {
            discardUnsavedWork(works_.front());
            takeFirst();
        };
        context_.navigator.ask({tr("Discard the changes?"),
                                tr("They cannot be recovered afterwards."),
                                {{"discard", tr("Discard"), ButtonRole::Danger, discard}}});
    }

    const Context& context_;
    std::vector<UnsavedWork> works_;
    QPushButton* recover_ = makeButton("recoverWork", {}, Icon::Restart, ButtonRole::Primary);
    QPushButton* discard_ = makeButton("discardWork", {}, Icon::None, ButtonRole::Quiet);
    QPushButton* later_ = makeButton("recoverLater", {}, Icon::None, ButtonRole::Quiet);
};

} // namespace

void offerUnsavedWork(const Context& context, Window& window, const QString& folder) {
    if (std::vector<UnsavedWork> works = findUnsavedWork(folder); !works.empty()) {
        auto* offer = new RecoveryOffer(context, std::move(works));
        window.addBanner(offer);
        offer->display();
    }
}

} // namespace triada::trivia
