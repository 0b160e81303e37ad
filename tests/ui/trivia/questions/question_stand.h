#pragma once

#include "tests/support/stage.h"
#include "ui/trivia/questions/question_view.h"

#include <QBuffer>

namespace triada::trivia {

// A page that shows one question, and notes the replies.
class QuestionStand final : public Page {
public:
    QuestionStand(testing::Stage& stage, const ShownQuestion& question) : Page(stage.context, "Question") {
        body().addWidget(view);
        stage.window.push(this);
        view->open(question);
        view->focusAnswer();
        connect(view, &QuestionView::answered, this, [this](const Reply& reply) { replies.push_back(reply); });
    }

    QuestionView* view = new QuestionView;
    std::vector<Reply> replies;
};

inline std::string encodedImage(QSize size, const char* format) {
    QImage image(size, QImage::Format_Mono);
    image.fill(0);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data().toStdString();
}

} // namespace triada::trivia
