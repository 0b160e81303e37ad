#pragma once

#include "ui/common/help_topic.h"
#include "ui/common/overlay.h"

class QListWidget;

namespace triada {

class MarkdownView;

// The manual, open at one topic, beside its contents. The rules of the screen behind come first among those.
class HelpOverlay final : public Overlay {
    Q_OBJECT

public:
    // `rules` is Markdown, or empty.
    HelpOverlay(HelpTopic topic, QString rules, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listContents();
    void turnTo(const QString& file);
    void showEntry(int row);

    QString rules_;
    QStringList files_; // One for each row of the contents; empty for the rules.
    QListWidget* contents_;
    MarkdownView* text_;
};

} // namespace triada
