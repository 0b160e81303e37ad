#include "services/banks/documents/exam.h"
#include "services/banks/documents/exam_import.h"
#include "services/banks/documents/exams.h"
#include "services/banks/documents/line_kinds.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"

namespace triada::banks::documents {
namespace {

// Plain text keeps its asterisks and underscores, unless it shows elsewhere that it is Markdown.
class TextDocumentReader {
public:
    explicit TextDocumentReader(QStringView text) : text_(text) {
        static const QRegularExpression sign(
            R"((?<![\w*])\*\*[^\s*][^*\n]*+(?<!\s)\*\*(?![\w*])|^#{1,6} \S|^\[//\]: #|^\h*+```|!\[[^\]\n]*+\]\(|^\h*+[-*] \[[ xX]\]|^\h*+\|[-: |]++$)",
            QRegularExpression::MultilineOption);
        markdown_ = matches(sign, text.left(200'000).toString());
    }

    Document read() {
        for (Lines lines(text_); lines.advance() && !document_.isTooLong();) {
            number_ = lines.number();
            const QStringView trimmed = lines.text().trimmed();
            if (inComment_ || (markdown_ && !inCode_ && trimmed.startsWith(u"<!--"))) {
                inComment_ = !trimmed.contains(u"-->");
            } else if (markdown_ && (trimmed.startsWith(u"```") || trimmed.startsWith(u"~~~")) &&
                       !trimmed.sliced(3).contains(u'`')) {
                inCode_ = !inCode_;
                codeIndent_ = trimmed.begin() - lines.text().begin();
            } else if (inCode_) {
                addCode(lines.text());
            } else if (markdown_ && trimmed.startsWith(u'|')) {
                gatherRow(trimmed);
            } else {
                endTable();
                addText(lines.text().toString());
            }
        }
        endTable();
        return std::move(document_);
    }

private:
    void addCode(QStringView text) {
        Line line;
        line.number = number_;
        line.verbatim = true;
        line.append(text.first(std::min(codeIndent_, text.size())).trimmed().isEmpty() ? text.mid(codeIndent_) : text,
                    {.style = {.code = true}});
        document_.add(std::move(line));
    }

    void addText(QString text) {
        static const QRegularExpression rule = wholly(R"(\s*+(?:[-=*—_]\s*+){3,}+)");
        static const QRegularExpression heading(R"(^\h*+#{1,6}\h++)");
        // A quotation's sign, a comment, and the tags that fold an answer away on a web page.
        static const QRegularExpression wrapping(
            R"(^\h*+>++\h?|<!--.*?-->|^\[//\]: #.*|</?(?:details|summary)[^<>]*+>|<br\s*+/?>\s*+$|\\$|(?<=\d)\\(?=[.)]))");
        if (matches(rule, text)) {
            text.clear();
        }
        const qsizetype headingSigns = markdown_ ? heading.match(text).capturedLength() : 0;
        Line line = lineOf(markdown_ ? text.sliced(headingSigns).remove(wrapping) : text);
        line.heading = headingSigns > 0;
        document_.add(std::move(line));
    }

    [[nodiscard]] Line lineOf(const QString& text) const {
        static const QRegularExpression mayHoldMarkdown(R"([*_`\[]|<(?:u|b|mark|span|strong)>)");
        static const QRegularExpression highlight(R"(<(/?)mark>)");
        static const QRegularExpression choiceAboutTags(R"(^[^<]{0,8}<[^?.:]*>[\s*]*$)"); // As in "a) <b>text</b>".
        const QStringView words = QStringView(text).trimmed();
        Line line;
        line.number = number_;
        line.append(words.isEmpty() ? words : QStringView(text).first(words.begin() - text.begin()));
        if (markdown_ && !isFarTooLong(words) && matches(mayHoldMarkdown, text)) {
            line.append(readMarkup(words.toString().replace(highlight, R"(<\1u>)"), Markup::Markdown));
        } else if (words.contains(u'<') && !isFarTooLong(words) && !matches(choiceAboutTags, text)) {
            line.append(readMarkup(words.toString(), Markup::MostlyPlain));
        } else {
            line.append(words.toString().replace(QChar::Nbsp, u' '));
        }
        return line;
    }

    void gatherRow(QStringView text) {
        static const QRegularExpression underHeader = wholly(R"([-:| ]++)");
        static const QRegularExpression border(R"((?<!\\)\|)");
        if (matches(underHeader, text.toString())) {
            return;
        }
        std::vector<Document::Cell>& cells = rows_.emplace_back();
        for (QString cell : text.sliced(1)
                                .chopped(text.size() > 1 && text.endsWith(u'|') ? 1 : 0)
                                .toString()
                                .split(border)
                                .mid(0, maxColumns)) {
            cells.push_back({lineOf(cell.replace("\\|", "|").trimmed())});
        }
    }

    void endTable() {
        if (!rows_.empty()) {
            document_.addTable(std::exchange(rows_, {}));
        }
    }

    QStringView text_;
    Document document_;
    std::vector<std::vector<Document::Cell>> rows_;
    int number_ = 0;
    qsizetype codeIndent_ = 0;
    bool markdown_ = false;
    bool inCode_ = false;
    bool inComment_ = false;
};

Document headOf(const Source& source) {
    constexpr qsizetype enoughToTell = 16 * 1024;
    return TextDocumentReader(source.xmlRoot.isEmpty() ? QStringView(source.head).left(enoughToTell) : QStringView())
        .read();
}

bool isSurelyAQuestion(const ExamQuestion& question) {
    const bool ticked = std::ranges::any_of(question.choices, &ExamChoice::ticked);
    return question.labels == ExamQuestion::Labels::Letters || ticked || !question.answers.empty();
}

} // namespace

bool hasMarkdownTable(const Source& source) {
    static const QRegularExpression underHeader(R"(^\h*+\|[-: |]++$)", QRegularExpression::MultilineOption);
    return matches(underHeader, source.head) && (!headOf(source).tables.empty() || isNumberedExam(source));
}

bool isNumberedExam(const Source& source) {
    const Exam exam = outlineExam(headOf(source));
    const auto numbered = std::ranges::count_if(exam.questions, [](const ExamQuestion& question) {
        return question.number > 0 && isSurelyAQuestion(question);
    });
    return 2 * numbered > std::ssize(exam.questions);
}

bool isTextExam(const Source& source) {
    return std::ranges::any_of(outlineExam(headOf(source)).questions, [](const ExamQuestion& question) {
        const bool asked = question.stem.text().contains(u'?');
        return isSurelyAQuestion(question) || (asked && (question.number > 0 || !question.choices.empty()));
    });
}

void readTextExam(const Source& source, Import& import) {
    importDocument(TextDocumentReader(source.text()).read(), picturesBeside(import), import);
}

} // namespace triada::banks::documents
