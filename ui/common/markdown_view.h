#pragma once

#include <QTextBrowser>

namespace triada {

// Triada's own Markdown, in the theme's type and colours. Pictures fit the width, with their description under them.
// A link is not followed: it emits anchorClicked.
class MarkdownView : public QTextBrowser {
public:
    MarkdownView();

    // The pictures' paths start from `folder`.
    void display(const QString& markdown, const QString& folder = {});

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Picture {
        QTextCursor selection;
        QImage image;
    };

    void findPictures(const QString& folder);
    void fitPictures();

    std::vector<Picture> pictures_;
};

} // namespace triada
