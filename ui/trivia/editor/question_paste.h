#pragma once

#include "services/common/background_job.h"
#include "services/editing/edited_bank.h"
#include "services/editing/opening.h"
#include "ui/common/context.h"
#include "ui/trivia/editor/rich_field.h"

namespace triada::trivia {

// Adds the questions of a pasted text, in any format that a file may have, after the selected ones.
class QuestionPaste : public QObject {
    Q_OBJECT

public:
    QuestionPaste(const Context& context, EditedBank& bank) : context_(context), bank_(bank) {}

    // A text that is still being read was meant for another place.
    void setSelection(const Selection& questions);
    void paste(const QString& text);
    // In a question's own field, several lines are questions only if they read as such, and are otherwise its text.
    void watch(RichField& wording);

signals:
    void added(int count, const std::vector<triada::trivia::BankProblem>& leftOut);
    void failed(const QString& cause);

private:
    void read(const LoadOptions& options, const std::function<void(const OpenResult&)>& done);
    void take(const OpenResult& result, const LoadOptions& options);
    void add(const OpenedBank& pasted);

    const Context& context_;
    EditedBank& bank_;
    int last_ = -1; // The last of the selected questions.
    BackgroundJob job_;
};

} // namespace triada::trivia
