#pragma once

#include "services/banks/import.h"
#include "services/banks/sheets/interpretations.h"

namespace triada::banks {

struct RowQuestion {
    DraftResult draft; // Still without its picture.
    QStringList notes;
};

// Turns rows into questions, under one interpretation.
class RowQuestions {
    Q_DECLARE_TR_FUNCTIONS(RowQuestions)

public:
    // The category is for the rows that have none.
    RowQuestions(const Interpretation& interpretation, QString category);

    // Nothing for a row that is no question. The rows must come in their order, as a topic may carry down.
    [[nodiscard]] std::optional<RowQuestion> read(const Row& row);

private:
    [[nodiscard]] QString faultOf(const Row& row) const;
    [[nodiscard]] trivia::Prompt promptOf(const Row& row, QStringList& notes);
    [[nodiscard]] std::chrono::seconds durationOf(const Row& row, QStringList& notes) const;
    [[nodiscard]] QString categoryOf(const Row& row, QStringList& notes);
    void noteFirstEntity(const Row& row, QStringList& notes);
    [[nodiscard]] QString doubtAboutDates(const Row& row, QStringList& notes) const;

    const Interpretation& interpretation_;
    const Layout& layout_;
    const Section& section_;
    QString defaultCategory_;
    bool initialsAreTruths_;
    bool topicsHeadBlocks_;
    QString blockTopic_;
    bool blocksNoted_ = false;
    bool entityNoted_ = false;
};

} // namespace triada::banks
