#pragma once

#include "ui/common/controls.h"
#include "ui/trivia/editor/editors.h"

#include <algorithm>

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

// Rows with buttons to add, remove and move them. It knows nothing of what they hold.
class Rows : public QWidget {
    Q_OBJECT

public:
    // Beside the button that adds a row.
    void addOption(QWidget* option) { footer_->addWidget(option); }
    void focusRow(int index); // With -1, the button that adds one.

protected:
    explicit Rows(ListSpec spec);

    // Returns how many show: a faulty file may have more than fit, and those show as these are removed.
    int showRows(int count);

    // Its focus proxy is where typing starts.
    [[nodiscard]] virtual QWidget* makeRowContent(const RowPlace& place) = 0;
    virtual void append() = 0;
    virtual void erase(int index) = 0;
    virtual void swapWithNext(int index) = 0;

private:
    struct Line {
        QWidget* box;
        QWidget* content;
        QPushButton* up;
        QPushButton* down;
        QPushButton* remove;
    };

    void addLine();

    ListSpec spec_;
    Label* caption_;
    QVBoxLayout* lineLayout_ = makeColumn({}, spacing::tiny);
    QPushButton* add_;
    QHBoxLayout* footer_;
    std::vector<Line> lines_; // Those beyond `shown_` are hidden, and wait to be used again.
    int shown_ = -1;
};

// A Row is a widget made from its place, an Editor of all the items and any more arguments, and shown all the items.
template <class Row>
class RowList final : public Rows {
public:
    using Items = std::vector<typename Row::Item>;

    template <class... Arguments>
    RowList(ListSpec spec, const Editor<Items>& edit, Arguments... arguments)
        : Rows(std::move(spec)),
          edit_(edit),
          make_([edit, arguments...](const RowPlace& place) { return new Row(place, edit, arguments...); }) {}

    template <class... Arguments>
    void display(const Items& items, const Arguments&... arguments) {
        const int shown = showRows(static_cast<int>(items.size()));
        for (int index = 0; index < shown; ++index) {
            rows_[index]->display(items, index, arguments...);
        }
    }

private:
    QWidget* makeRowContent(const RowPlace& place) override { return rows_.emplace_back(make_(place)); }
    void append() override {
        edit_({}, [](Items& items) { items.emplace_back(); });
    }
    void erase(int index) override {
        edit_({}, [index](Items& items) {
            if (index < std::ssize(items)) {
                items.erase(items.begin() + index);
            }
        });
    }
    void swapWithNext(int index) override {
        edit_({}, [index](Items& items) {
            if (index >= 0 && index + 1 < std::ssize(items)) {
                std::swap(items[index], items[index + 1]);
            }
        });
    }

    Editor<Items> edit_;
    std::function<Row*(const RowPlace&)> make_;
    std::vector<Row*> rows_;
};

} // namespace triada::trivia
