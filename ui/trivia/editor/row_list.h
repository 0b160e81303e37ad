#pragma once

#include "ui/common/controls.h"
#include "ui/trivia/editor/binding.h"

namespace triada::trivia {

// What a list of rows is called, and how long it may be.
struct ListSpec {
    QString prefix; // Of its widgets' object names.
    QString caption;
    QString item;     // "Choice %1".
    QString addition; // Empty where rows cannot be added or removed.
    int fewest = 0;
    int most = 0;
    bool ordered = false; // Rows can be moved.
};

// What a row is told when it is made.
struct RowPlace {
    QString prefix;
    int index;
    QString label;
    std::function<void()> goOn; // For Enter: to the next row, or to a new one after the last.

    [[nodiscard]] QString name(const char* part) const { return prefix + part + QString::number(index); }
};

// A row for each item of a list, with buttons to add, remove and move them. It knows nothing of what they hold.
class RowList : public QWidget {
    Q_OBJECT

public:
    // `makeContent(place, items, arguments...)` makes what a row holds. Its focus proxy is where typing starts.
    template <class Items, class MakeContent, class... Arguments>
    RowList(ListSpec spec, const Binding<Items>& items, MakeContent makeContent, const Arguments&... arguments)
        : RowList(std::move(spec)) {
        makeContent_ = [=](const RowPlace& place) { return makeContent(place, items, arguments...); };
        append_ = [items] { items.edit({}, [](Items& all) { all.emplace_back(); }); };
        erase_ = [items](int index) {
            items.edit({}, [index](Items& all) {
                if (index < std::ssize(all)) {
                    all.erase(all.begin() + index);
                }
            });
        };
        swapWithNext_ = [items](int index) {
            items.edit({}, [index](Items& all) {
                if (index >= 0 && index + 1 < std::ssize(all)) {
                    std::swap(all[index], all[index + 1]);
                }
            });
        };
        items.watch([this](const Items& all) { showRows(static_cast<int>(all.size())); });
    }

    // Beside the button that adds a row.
    void addOption(QWidget* option) { footer_->addWidget(option); }
    void focusRow(int index); // With -1, the button that adds one.

private:
    struct Line {
        QWidget* box;
        QWidget* content;
        QPushButton* up;
        QPushButton* down;
        QPushButton* remove;
    };

    explicit RowList(ListSpec spec);
    void showRows(int count);
    void addLine();

    ListSpec spec_;
    std::function<QWidget*(const RowPlace&)> makeContent_;
    std::function<void()> append_;
    std::function<void(int)> erase_;
    std::function<void(int)> swapWithNext_;
    Label* caption_;
    QVBoxLayout* lineLayout_ = makeColumn({}, spacing::tiny);
    QPushButton* add_;
    QHBoxLayout* footer_;
    std::vector<Line> lines_; // Those beyond `shown_` are hidden, and wait to be used again.
    int shown_ = -1;
};

} // namespace triada::trivia
