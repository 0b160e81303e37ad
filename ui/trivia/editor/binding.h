#pragma once

#include "core/trivia/questions/draft.h"

#include <QObject>
#include <QString>

#include <functional>
#include <list>

// No part of the form keeps a draft. Each is made with a Binding to the value that it shows: it asks for changes
// through it, and is then shown the result. So undo needs nothing of them.
namespace triada::trivia {

template <class Value>
using Change = std::function<void(Value&)>;
template <class Value>
using Viewer = std::function<void(const Value&)>;
// Has a viewer called each time that the form is shown a question. The viewer must last as long as the form.
template <class Value>
using Watch = std::function<void(const Viewer<Value>&)>;

template <class Value>
struct Binding {
    // Changes from the same named field may be undone together. One with no name is a step of its own.
    std::function<void(const QString& field, const Change<Value>&)> edit;
    Watch<Value> watch;

    void set(const Value& wanted, const QString& field = {}) const {
        edit(field, [&](Value& value) { value = wanted; });
    }
};

// Where the viewers of a value, and of all its parts, end up.
template <class Value>
class Viewers {
public:
    [[nodiscard]] Watch<Value> watch() {
        return [this](const Viewer<Value>& viewer) { viewers_.push_back(viewer); };
    }

    void show(const Value& value) const {
        for (const Viewer<Value>& viewer : viewers_) {
            viewer(value);
        }
    }

private:
    std::list<Viewer<Value>> viewers_; // It may grow during show(), which so reaches the rows that it has just made.
};

template <class Whole, class Part>
Binding<Part> partOf(const Binding<Whole>& whole, Part Whole::* member) {
    return {[whole, member](const QString& field, const Change<Part>& change) {
                whole.edit(field, [&](Whole& value) { change(value.*member); });
            },
            [whole, member](const Viewer<Part>& viewer) {
                whole.watch([viewer, member](const Whole& value) { viewer(value.*member); });
            }};
}

// A row may outlast its item, and then changes nothing and is shown nothing.
template <class Item>
Binding<Item> itemOf(const Binding<std::vector<Item>>& list, int index) {
    const auto reach = [index](auto& items, const auto& use) {
        if (index < std::ssize(items)) {
            use(items[index]);
        }
    };
    return {[list, reach](const QString& field, const Change<Item>& change) {
                list.edit(field, [&](std::vector<Item>& items) { reach(items, change); });
            },
            [list, reach](const Viewer<Item>& viewer) {
                list.watch([viewer, reach](const std::vector<Item>& items) { reach(items, viewer); });
            }};
}

// For a field with a `typed` signal and a `display` function.
template <class Field>
Field* bound(Field* field, const Binding<std::string>& text) {
    QObject::connect(field, &Field::typed, field,
                     [field, text](const std::string& typed) { text.set(typed, field->objectName()); });
    text.watch([field](const std::string& shown) { field->display(shown); });
    return field;
}

} // namespace triada::trivia
