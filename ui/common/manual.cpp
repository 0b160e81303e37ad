#include "ui/common/manual.h"

#include "services/common/language.h"

#include <QFile>
#include <QRegularExpression>

namespace triada::manual {

QString folder() {
    return ":/manual/" + languageCode(currentLanguage()) + '/';
}

QString fileOf(HelpTopic topic) {
    switch (topic) {
    case HelpTopic::Importing:
        return "importing.md";
    case HelpTopic::Writing:
        return "writing.md";
    case HelpTopic::Printing:
        return "printing.md";
    case HelpTopic::Class:
        return "class.md";
    case HelpTopic::Connecting:
        return "connecting.md";
    case HelpTopic::Marks:
        return "marks.md";
    case HelpTopic::Trivia:
        return "trivia.md";
    case HelpTopic::Network:
        return "network.md";
    case HelpTopic::Arena:
        return "arena.md";
    case HelpTopic::Puzzle:
        return "puzzle.md";
    case HelpTopic::Settings:
        return "settings.md";
    case HelpTopic::Contents:
        break;
    }
    return "README.md";
}

QStringList files() {
    static const QRegularExpression linkToPage("\\]\\(([a-z-]+\\.md)\\)");
    QStringList found{fileOf(HelpTopic::Contents)};
    const QString opening = markdownOf(found.front());
    for (const auto& link : linkToPage.globalMatch(opening)) {
        found << link.captured(1);
    }
    found.removeDuplicates();
    return found;
}

QString markdownOf(const QString& file) {
    QFile page(folder() + file);
    return page.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(page.readAll()) : QString();
}

QString titleOf(const QString& file) {
    return markdownOf(file).section('\n', 0, 0).section(' ', 1); // The first line is "# Title".
}

} // namespace triada::manual
