#pragma once

#include "core/trivia/questions/draft.h"

#include <QObject>
#include <QString>

#include <functional>

// No part of the form keeps a draft. Each is given an Editor of the value that it shows, asks for changes through it,
// and is then shown the result. So undo needs nothing of them.
namespace triada::trivia {

template <class Value>
using Change = std::function<void(Value&)>;

// Changes from the same named field may be undone together. One with no name is a step of its own.
template <class Value>
using Editor = std::function<void(const QString& field, const Change<Value>& change)>;

template <class Whole, class Part>
Editor<Part> partOf(const Editor<Whole>& edit, Part Whole::* member) {
    return [edit, member](const QString& field, const Change<Part>& change) {
        edit(field, [&](Whole& whole) { change(whole.*member); });
    };
}

// A row may outlast its item, and then changes nothing.
template <class Item>
Editor<Item> itemOf(const Editor<std::vector<Item>>& edit, int index) {
    return [edit, index](const QString& field, const Change<Item>& change) {
        edit(field, [&](std::vector<Item>& items) {
            if (index < std::ssize(items)) {
                change(items[index]);
            }
        });
    };
}

// The text and picture of a Prompt or a Choice.
template <class Holder>
Content contentIn(const Holder& holder) {
    return {holder.text, holder.picture, holder.pictureDescription};
}

template <class Holder>
Editor<Content> contentOf(const Editor<Holder>& edit) {
    return [edit](const QString& field, const Change<Content>& change) {
        edit(field, [&](Holder& holder) {
            Content content = contentIn(holder);
            change(content);
            holder.text = std::move(content.text);
            holder.picture = std::move(content.picture);
            holder.pictureDescription = std::move(content.pictureDescription);
        });
    };
}

// For a field with a `typed` signal.
template <class Field>
Field* bound(Field* field, const Editor<std::string>& edit) {
    QObject::connect(field, &Field::typed, field, [field, edit](const std::string& text) {
        edit(field->objectName(), [&](std::string& value) { value = text; });
    });
    return field;
}

} // namespace triada::trivia
