#pragma once

#include "core/trivia/questions/validation.h"
#include "services/banks/bank_files.h"
#include "services/banks/pictures.h"
#include "services/banks/refusal.h"

#include <optional>

namespace triada::banks {

class XmlReader;

// A question as a reader understood it, or why it cannot be played.
using DraftResult = tl::expected<trivia::Draft, QString>;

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

    // Reports progress, and gives false once the reader should stop.
    [[nodiscard]] bool proceed(double fractionDone);
    [[nodiscard]] bool proceed(std::size_t done, std::size_t total);
    [[nodiscard]] bool stopped() const;

    void setTitle(QStringView title);
    void setLanguage(QStringView language);
    void add(int line, DraftResult draft);
    void leaveOut(int line, const QString& cause);
    void note(int line, const QString& remark);

    // Each ends the reading.
    void refuse(const std::optional<Refusal>& refusal);
    void ask(trivia::RightChoiceNeeded question);
    // Refuses the file unless it is well formed to its end.
    void finishXml(XmlReader& xml);

    [[nodiscard]] trivia::LoadResult finish(const QString& format, bool native);

private:
    void countQuestion(int line);
    void noteAmbiguousNumbers(int line, const trivia::Draft& draft);
    void noteUntypeableAnswer(int line, const trivia::Draft& draft);

    ImportRequest request_;
    PictureFolder pictures_;
    trivia::Bank bank_;
    std::vector<trivia::BankProblem> problems_;
    std::optional<Refusal> refusal_;
    std::optional<trivia::RightChoiceNeeded> question_;
    int questionsSeen_ = 0;
    qint64 textBytes_ = 0;
    int percentReported_ = -1;
};

[[nodiscard]] tl::unexpected<QString> unplayable(trivia::FaultKind fault);

} // namespace triada::banks
