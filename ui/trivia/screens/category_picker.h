#pragma once

#include "core/trivia/review/mastery.h"
#include "ui/common/controls.h"
#include "ui/trivia/screens/question_source.h"

#include <QStringListModel>

#include <memory>
#include <set>

class QListView;

namespace triada::trivia {

// The bank's categories as chips, of which any number can be on. With none on, the first chip, "All", is.
class CategoryPicker : public Card {
    Q_OBJECT

public:
    explicit CategoryPicker(QWidget* parent = nullptr);

    // Null for none. What was picked stays picked where the new bank has it.
    void setBank(std::shared_ptr<const Bank> bank);
    // Before the first bank.
    void setPicked(std::set<std::string> categories) { picked_ = std::move(categories); }
    [[nodiscard]] const std::set<std::string>& picked() const { return picked_; }
    [[nodiscard]] bool offersAChoice() const { return !categories_.empty(); }
    [[nodiscard]] std::vector<QuestionPtr> questions() const;
    // Each chip gets its percentage and a bar, once there is any to show.
    void showMastery(const Mastery& mastery);

signals:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeSelection(bool allWasPicked);
    void showSelection();
    void showAdvice(bool withMastery);

    std::shared_ptr<const Bank> bank_;
    std::vector<std::string> categories_; // Chip 1 is the first.
    std::set<std::string> picked_;
    QStringList names_; // These two have an entry for each chip.
    std::vector<int> percents_;
    QStringListModel chips_;
    QListView* view_;
    Label* count_ = new Label({}, TextRole::Muted);
    Label* advice_ = new Label({}, TextRole::Caption);
    bool showing_ = false;
};

} // namespace triada::trivia
