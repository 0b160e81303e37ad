#include "services/banks/moodle/gift.h"
#include "services/banks/moodle/gift_question.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

constexpr QStringView categoryCommand = u"$CATEGORY:";

// Gathers lines into blocks, each of which is normally one question.
class GiftReader {
    Q_DECLARE_TR_FUNCTIONS(GiftReader)

public:
    explicit GiftReader(Import& import) : import_(import) {}

    void read(QStringView text) {
        for (Lines lines(text); lines.advance() && import_.proceed(lines.fractionRead());) {
            readLine(lines.text(), lines.number());
        }
        endBlock();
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
            category_ = categoryOfPath(giftUnescaped(line.sliced(categoryCommand.size()), Markup::Verbatim));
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
        const QString name = comment.toString().section(u':', 0, 0);
        const QString value = comment.toString().section(u':', 1).trimmed();
        if (const auto seconds = parseSeconds(value); seconds && name == u"@time") {
            settings_.duration = std::chrono::seconds(*seconds);
        } else if (name == u"@unit") {
            settings_.unit = giftUnescaped(value, Markup::Verbatim);
        } else if (name == u"@exact") {
            settings_.exact = parseFlag(value).value_or(false);
        } else if (name == u"@shuffle") {
            settings_.shuffle = parseFlag(value).value_or(true);
        }
    }

    void endBlock() {
        if (!block_.isEmpty()) {
            importBlock();
            settings_ = {};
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
        if (!spans) {
            import_.leaveOut(line, tr("The braces { } do not pair up. In a text, write them as \\{ and \\}."));
        } else if (spans->empty()) {
            import_.leaveOut(line, tr("This text has no answers in braces { }, so it is not a question."));
        } else if (spans->size() == 1) {
            importQuestion(line, block_, spans->front());
        } else if (std::ranges::all_of(*spans, endsLine) && spans->back().end + 1 == block_.size()) {
            importUnseparated(*spans);
        } else {
            import_.leaveOut(line,
                             tr("The question has several sets of answers in braces, and only one can be played."));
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
            importQuestion(lineNumbers_[linesBefore], text, {span.start - start, span.end - start});
            linesBefore += text.count(u'\n');
            start = span.end + 1;
        }
    }

    void importQuestion(int line, QStringView text, BraceSpan answers) {
        if (isFarTooLong(text)) {
            import_.add(line, unplayable(trivia::FaultKind::TextTooLong));
            return;
        }
        settings_.category = category_;
        const auto beside = [this](const QString& source) {
            return import_.pictures().find(QString(source).remove("@@PLUGINFILE@@/"));
        };
        if (const auto question = parseGiftQuestion(text, answers, settings_)) {
            importMoodleQuestion(line, *question, beside, import_);
        } else {
            import_.leaveOut(line, question.error());
        }
    }

    Import& import_;
    QString category_;
    MoodleQuestion settings_; // For the next question.
    QString block_;           // Every line of it ends in \n.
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
