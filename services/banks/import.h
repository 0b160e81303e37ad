#pragma once

#include "core/trivia/questions/validation.h"
#include "services/banks/bank_files.h"
#include "services/banks/pictures.h"
#include "services/banks/refusal.h"

#include <optional>

namespace triada::banks {

class XmlReader;

// Why a question is left out, and as much of it as was read.
struct Omission {
    using Reason = trivia::BankProblem::Reason;

    Omission(QString why, Reason kind = Reason::Other, std::optional<trivia::Draft> read = {})
        : cause(std::move(why)), reason(kind), draft(std::move(read)) {}

    QString cause;
    Reason reason;
    std::optional<trivia::Draft> draft;
};

// A question as a reader understood it, or why it cannot be played.
using DraftResult = tl::expected<trivia::Draft, Omission>;

struct ImportRequest {
    QString path; // For messages, and to find pictures. May be empty.
    trivia::LoadOptions options;
    trivia::ProgressReport progress;
    CancelToken cancel;
};

// One reading of one file. Every reader hands its findings to this, which validates them and keeps the limits.
class Import {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    explicit Import(ImportRequest request);

    [[nodiscard]] const trivia::LoadOptions& options() const { return request_.options; }
    [[nodiscard]] PictureFolder& pictures() { return pictures_; }

    // The work that comes next fills that share of what is left of the progress bar. At first it is the whole.
    void beginStep(double share);
    // Reports how much of that step is done, and gives false once the reader should stop.
    [[nodiscard]] bool proceed(double fractionDone);
    [[nodiscard]] bool proceed(std::size_t done, std::size_t total);
    [[nodiscard]] bool stopped() const;

    void setTitle(QStringView title);
    void setLanguage(QStringView language);
    // The text is the question's, for the user to know it by if it is left out with no draft.
    void add(int line, DraftResult draft, QStringView text = {});
    void leaveOut(int line, Omission omission, QStringView text = {});
    void note(int line, const QString& remark);

    // Names the sheet that the next problems are in.
    void enterPart(const QString& name) { partName_ = name; }
    [[nodiscard]] trivia::Instruction instructionFor(const trivia::FilePart& part) const;
    // The id of the reading to use: the one that fits, or the one that the user named. If there is none the id is
    // empty, and the user is asked. A part that is `aside` may well hold no questions, so it only gets a note.
    [[nodiscard]] QString choose(trivia::FilePart part, const trivia::Instruction& told, bool aside = false);

    // Each ends the reading.
    void refuse(const std::optional<Refusal>& refusal);
    // Refuses the file unless it is well formed to its end.
    void finishXml(XmlReader& xml);

    [[nodiscard]] trivia::LoadResult finish(const QString& format);

private:
    void record(trivia::BankProblem problem);
    void countQuestion(int line);
    void noteAmbiguousNumbers(int line, const trivia::Draft& draft);
    void noteUnreadFormulas(int line, const trivia::Draft& draft);
    void noteUnreadFormulasIn(int line, const std::string& packed);
    void noteUntypeableAnswer(int line, const trivia::Draft& draft);

    ImportRequest request_;
    PictureFolder pictures_;
    trivia::Bank bank_;
    std::vector<trivia::BankProblem> problems_;
    std::optional<Refusal> refusal_;
    std::vector<trivia::FilePart> parts_;
    QString partName_;
    trivia::Passage lastPassage_;
    int questionsSeen_ = 0;
    qint64 textBytes_ = 0;
    qint64 omittedBytes_ = 0;
    double stepStart_ = 0;
    double stepLength_ = 1;
    int percentReported_ = -1;
};

// For Reading::preview.
[[nodiscard]] trivia::PreviewQuestion previewQuestion(int line, DraftResult draft);

[[nodiscard]] tl::unexpected<QString> unplayable(trivia::FaultKind fault);

} // namespace triada::banks
