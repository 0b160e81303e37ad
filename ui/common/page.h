#pragma once

#include "ui/common/context.h"
#include "ui/common/help_topic.h"

#include <QPointer>

namespace triada {

// One screen: a header (back, title, the page's tools, help) over a body.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(const Context& context, const QString& title);

    [[nodiscard]] QString title() const { return title_->text(); }

    // Markdown, which the help offers beside the manual. Empty for none.
    [[nodiscard]] QString rules() const { return rules_; }
    // Where the manual opens. A page that sets none has that of the page it was opened from.
    [[nodiscard]] std::optional<HelpTopic> helpTopic() const { return helpTopic_; }
    void setHelpTopic(HelpTopic topic) { helpTopic_ = topic; }

    [[nodiscard]] QWidget* firstFocus() const { return firstFocus_; }

    // The back button, Escape or Alt+Left.
    virtual void goBack();
    // The window is being closed. Returning false keeps it open: ask, and then close window() again.
    [[nodiscard]] virtual bool mayClose() { return true; }
    // Another page, the help, a prompt or a file dialog now hides this page, or no longer does.
    virtual void setCovered(bool /*covered*/) {}

    // A file dragged onto the window.
    [[nodiscard]] virtual bool acceptsFile(const QString& /*path*/) const { return false; }
    virtual void openFile(const QString& /*path*/) {}

signals:
    void helpRequested();

protected:
    [[nodiscard]] const Context& context() const { return context_; }
    // Under the header, with the page's margins already set.
    [[nodiscard]] QVBoxLayout& body() const { return *body_; }

    void setTitle(const QString& title);
    void setRules(const QString& markdown) { rules_ = markdown; }
    void addHeaderTool(QWidget* tool);
    void hideHeader();
    // The widget that gets the keyboard when the page first shows.
    void setFirstFocus(QWidget* widget) { firstFocus_ = widget; }

private:
    const Context& context_;
    Label* title_;
    QPushButton* helpButton_;
    QWidget* lastTool_;
    QHBoxLayout* header_;
    QVBoxLayout* body_;
    QString rules_;
    std::optional<HelpTopic> helpTopic_;
    QPointer<QWidget> firstFocus_;
};

// A header tool that mutes all sound.
[[nodiscard]] QPushButton* makeMuteButton(Preferences& preferences);

} // namespace triada
