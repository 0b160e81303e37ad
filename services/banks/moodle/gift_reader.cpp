#include "services/banks/moodle/gift.h"
#include "services/banks/moodle/gift_question.h"
#include "services/banks/moodle/moodle_import.h"
#include "services/banks/moodle/moodle_settings.h"
#include "services/banks/text/words.h"
#include "services/wording/fault_text.h"

#include <algorithm>

namespace triada::banks {

namespace {

constexpr QStringView categoryCommand = u"$CATEGORY:";

// Gathers lines into blocks, each of which is normally one question.
class GiftReader {
    Q_DECLARE_TR_FUNCTIONS(GiftReader)

public:
    explicit GiftReader(Import& import) : import_(import), entries_(import) {}

    void read(QStringView text) {
        for (Lines lines(text); lines.advance() && import_.proceed(lines.fractionRead());) {
            readLine(lines.text(), lines.number());
        }
        endBlock();
        entries_.endPassage();
    }

private:
    void readLine(QStringView indented, int number) {
        const QStringView line = indented.trimmed();
        if (line.isEmpty()) {
            afterBlank_ = true;
            return;
        }
        const bool comment = line.startsWith(u"//");
        if (comment && opened_ && !closed_ && !line.contains(u'@')) {
            return; // Among the answers.
        }
        const bool command = line.startsWith(categoryCommand, Qt::CaseInsensitive);
        const bool startsNext = line.startsWith(u"::") && closed_;
        if (command || startsNext || (afterBlank_ && !continuesBlock(line))) {
            endBlock();
        }
        afterBlank_ = false;
        if (comment) {
            readSetting(line.sliced(2).trimmed());
        } else if (command) {
            entries_.enterCategory(giftUnescaped(line.sliced(categoryCommand.size()), Markup::Verbatim));
        } else {
            append(keptIndentation(indented.first(line.begin() - indented.begin()), line), line, number);
        }
    }

    // A stem may hold code, so its lines keep what indentation they have beyond its first line's.
    QStringView keptIndentation(QStringView indentation, QStringView line) {
        if (block_.isEmpty() || hasOnlyATitle()) {
            stemIndentation_ = indentation.size();
        }
        return opened_ || line.startsWith(u'{') ? QStringView() : indentation.mid(stemIndentation_);
    }

    [[nodiscard]] bool hasOnlyATitle() const { return block_.startsWith(u"::") && block_.endsWith(u"::\n"); }

    // Moodle allows no blank line inside a question, but people leave them around the answers.
    [[nodiscard]] bool continuesBlock(QStringView line) const {
        if (opened_ && !closed_) {
            return QStringView(u"=~#}").contains(line.front());
        }
        return !opened_ && (line.front() == u'{' || hasOnlyATitle());
    }

    void append(QStringView indentation, QStringView line, int number) {
        lineNumbers_.push_back(number);
        block_.append(indentation).append(line).append(u'\n');
        opened_ = opened_ || findUnescaped(line, u"{") >= 0;
        closed_ = line.endsWith(u'}') ? !line.startsWith(u'~') || findUnescaped(line, u"{") < 0
                                      : closed_ && findUnescaped(line, u"{") < 0;
    }

    // What GIFT has no syntax for is said in a comment, such as "// @time: 30".
    void readSetting(QStringView comment) {
        if (!comment.startsWith(u'@')) {
            return;
        }
        const QString name = comment.sliced(1).toString().section(u':', 0, 0);
        const QString value = giftUnescaped(comment.toString().section(u':', 1).trimmed(), Markup::Verbatim);
        declaredPassage_ = declaredPassage_ || name == u"passage";
        applySetting({name, value}, settings_);
    }

    void endBlock() {
        if (!block_.isEmpty()) {
            importBlock();
            settings_ = {};
            declaredPassage_ = false;
        }
        block_.clear();
        lineNumbers_.clear();
        opened_ = false;
        closed_ = false;
    }

    void importBlock() {
        const int line = lineNumbers_.front();
        // A title may hold braces of its own.
        const qsizetype titleEnd = block_.startsWith(u"::") ? findUnescaped(QStringView(block_).sliced(2), u"::") : -1;
        for (qsizetype place = 0; place < titleEnd + 2 && titleEnd >= 0; ++place) {
            block_[place] = block_[place] == u'{' || block_[place] == u'}' ? QChar(u' ') : block_[place];
        }
        const auto spans = findAnswerSpans(block_);
        const auto endsLine = [&](const BraceSpan& span) { return block_[span.end] == u'\n'; };
        if (spans && spans->empty() && isFarTooLong(block_)) {
            entries_.addQuestion(line, tl::unexpected(trivia::describe({trivia::FaultKind::TextTooLong})), block_);
        } else if (!spans) {
            entries_.addQuestion(
                line, tl::unexpected(tr("The braces { } do not pair up. In a text, write them as \\{ and \\}.")),
                block_);
        } else if (spans->empty()) {
            importDescription(line);
        } else if (spans->size() > 1 && std::ranges::all_of(*spans, endsLine) &&
                   spans->back().end + 1 == block_.size()) {
            importUnseparated(*spans);
        } else {
            importQuestion(line, block_, *spans);
        }
    }

    // To Moodle any text without answers is a description. But a heading, or a question whose answers were forgotten,
    // must not stay in view with all that follow, so it has to read as prose or to have a title.
    void importDescription(int line) {
        static const QRegularExpression unanswered(R"(\?\z|___|^\h*+[=~])", QRegularExpression::MultilineOption);
        static const QRegularExpression endsAsProse(R"([.:!…»”")]\z)");
        const Fragment description = parseGiftDescription(block_);
        const QString text = plainText(description.text);
        const bool isProse = (block_.startsWith(u"::") || matches(endsAsProse, text)) && !matches(unanswered, text);
        if (!isProse && !declaredPassage_) {
            import_.leaveOut(line, tr("This text has no answers in braces { }, so it is not a question."),
                             description.text);
            return;
        }
        entries_.addDescription(line, {description, beside()});
        if (!declaredPassage_) {
            import_.note(
                line, tr("This text has no answers in braces { }, so it is shown with the questions that follow it."));
        }
    }

    // Questions that lack the blank line between them.
    void importUnseparated(const std::vector<BraceSpan>& spans) {
        qsizetype start = 0;
        qsizetype linesBefore = 0;
        for (const BraceSpan& span : spans) {
            if (import_.stopped()) {
                return;
            }
            const QStringView text = QStringView(block_).sliced(start, span.end + 1 - start);
            const BraceSpan within{span.start - start, span.end - start};
            importQuestion(lineNumbers_[linesBefore], text, {&within, 1});
            linesBefore += text.count(u'\n');
            start = span.end + 1;
        }
    }

    void importQuestion(int line, QStringView text, std::span<const BraceSpan> answers) {
        settings_.prompt.findPicture = beside();
        MoodleResult question = isFarTooLong(text) ? tl::unexpected(trivia::describe({trivia::FaultKind::TextTooLong}))
                                                   : parseGiftQuestion(text, answers, settings_);
        const QStringView stem = text.first(std::min<qsizetype>(answers.front().start, trivia::maxTextLength));
        const QString known = question ? QString() : parseGiftDescription(stem).text;
        entries_.addQuestion(line, std::move(question), known);
    }

    [[nodiscard]] FindPicture beside() const {
        return [this](const QString& source) {
            return import_.pictures().find(QString(source).remove("@@PLUGINFILE@@/"));
        };
    }

    Import& import_;
    MoodleImport entries_;
    MoodleQuestion settings_; // For the next question.
    bool declaredPassage_ = false;
    QString block_; // Every line of it ends in \n.
    std::vector<int> lineNumbers_;
    qsizetype stemIndentation_ = 0;
    bool opened_ = false;
    bool closed_ = false;
    bool afterBlank_ = false;
};

} // namespace

bool isGift(const Source& source) {
    static const QRegularExpression sign(R"(^\h*+(?:\$CATEGORY:|::(?!\t)[^\n]+?::)|(?<![\\{^])\{\s*+(?:[=~#]|)"
                                         R"((?:[TVF]|TRUE|FALSE|VERDADERO|FALSO)\s*+[#}]))",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::CaseInsensitiveOption);
    // Failing those, a question that is followed by its one answer, or by none unless a tab makes it a card.
    static const QRegularExpression bareAnswer(R"([?:]\h*+\{[^{}\t\n]++\}\h*+$)", QRegularExpression::MultilineOption);
    static const QRegularExpression essay(R"(^[^\t\n]*?(?<![\\{^])\{\s*+\}\h*+$)", QRegularExpression::MultilineOption);
    return matches(sign, source.head) || matches(bareAnswer, source.head) || matches(essay, source.head);
}

void readGift(const Source& source, Import& import) {
    GiftReader(import).read(source.text());
}

} // namespace triada::banks
