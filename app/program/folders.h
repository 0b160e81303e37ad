#pragma once

#include <QSettings>
#include <QString>

namespace triada {

struct Folders {
    QString shipped; // Trivia.xml and resources/banks: the checkout, or the data folder once installed.
    QString plugins;
    QString progress;
    QString cache;

    [[nodiscard]] static Folders standard();
};

[[nodiscard]] QSettings openSettings();

} // namespace triada
