#pragma once

#include "ui/trivia/editor/binding.h"
#include "ui/trivia/editor/text_document.h"

#include <QTextEdit>

namespace triada::trivia {

// A text as players will see it, with its emphasis, formulas and gaps. It grows with the text, and Tab leaves it.
class RichField : public QTextEdit {
    Q_OBJECT

public:
    // Enter leaves a line, and breaks a paragraph.
    enum class Shape { Line, Paragraph };
    // Returns whether it took what was pasted.
    using PasteFilter = std::function<bool(const QMimeData&)>;

    RichField(const QString& name, const QString& hint, Shape shape);

    // Never counts as a change, and leaves the cursor alone if the field already has this text.
    void display(const std::string& packed, const std::vector<Gap>& gaps = {});
    [[nodiscard]] const std::vector<Gap>& gaps() const { return gaps_; }

    // These act on the selection, or else at the cursor.
    [[nodiscard]] TextStyle textStyle() const { return styleOf(currentCharFormat()); }
    void changeStyle(const Change<TextStyle>& change);
    void insert(const std::vector<Run>& runs);
    void makeGap();
    // Selects the formula beside the cursor, if nothing is selected. Selected words are given as a formula's source.
    [[nodiscard]] Run pickFormula();
    // It stays selected, so that the next call replaces it. An empty one leaves nothing.
    void putFormula(const Run& formula);

    void addPasteFilter(PasteFilter filter) { pasteFilters_.push_back(std::move(filter)); }
    [[nodiscard]] static std::vector<Run> runsIn(const QMimeData& pasted);

signals:
    void typed(const std::string& packed);
    void returnPressed();
    void formulaClicked();
    void replaced(); // By display().

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    [[nodiscard]] QMimeData* createMimeDataFromSelection() const override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void readText();
    void fitText();
    [[nodiscard]] GappedText selection() const;
    bool selectFormulaAt(int position);

    Shape shape_;
    bool displaying_ = false;
    std::string packed_;
    std::vector<Gap> gaps_;
    std::vector<PasteFilter> pasteFilters_;
};

} // namespace triada::trivia
