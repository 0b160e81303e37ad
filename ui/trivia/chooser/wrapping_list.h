#pragma once

#include <QListWidget>

namespace triada::trivia {

// For a few items of whole sentences.
[[nodiscard]] inline QListWidget* makeWrappingList(const QString& name) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(QSize(1, 1) * list->fontMetrics().height());
    list->setSpacing(2);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    return list;
}

} // namespace triada::trivia
