#include "services/worksheet/worksheet.h"

#include "services/common/atomic_file.h"
#include "services/worksheet/answer_key.h"
#include "services/worksheet/question_strips.h"

#include <QFileInfo>

namespace triada::worksheet {
namespace {

class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    Worksheet(const QString& title, std::vector<Version> versions, CancelToken cancel)
        : title_(title.simplified().left(200)),
          versions_(std::move(versions)),
          cancel_(std::move(cancel)),
          pages_(title_),
          setter_(pages_.width(), std::ranges::any_of(versions_.front().questions, [](const auto& question) {
                      return question->prompt().points != 1;
                  })) {}

    PdfPages& paint() {
        for (int index = 0; index < std::ssize(versions_); ++index) {
            pages_.beginPart(withVersion(title_, index));
            paintTogether(heading(index), pages_);
            paintQuestions(versions_[index]);
        }
        const QString keys = QString("%1 · %2").arg(tr("Answer key"), title_);
        pages_.beginPart(keys);
        for (int index = 0; index < std::ssize(versions_); ++index) {
            paintKey(versions_[index], withVersion(keys, index));
        }
        return pages_;
    }

private:
    [[nodiscard]] QString versionLabel(int index) const {
        const auto count = static_cast<int>(versions_.size());
        return count > 1 ? tr("Version %1").arg(versionName(index, count)) : QString();
    }

    [[nodiscard]] QString withVersion(const QString& text, int index) const {
        return versions_.size() > 1 ? QString("%1 · %2").arg(text, versionLabel(index)) : text;
    }

    [[nodiscard]] Strips heading(int index) const {
        constexpr qreal versionRoom = 90;
        const qreal width = pages_.width();
        const trivia::TextBlock version(versionLabel(index), paperFont(12, QFont::Bold), width, Qt::AlignRight);
        Strips strips =
            hanging(textStrips(title_, paperFont(17, QFont::Bold), width - versionRoom), 0,
                    [version](QPainter& painter) { version.paint(painter, {0, -version.firstBaseline()}); });
        strips.push_back({50, [width](QPainter& painter) { paintPupilsFields(painter, width); }});
        return strips;
    }

    static void paintPupilsFields(QPainter& painter, qreal width) {
        constexpr qreal baseline = 26;
        qreal left = 0;
        for (const auto& [caption, end] : {std::pair(tr("Name"), 0.58), {tr("Class"), 0.77}, {tr("Date"), 1.0}}) {
            const trivia::TextBlock label(caption + u':', paperFont(10), width);
            painter.setPen(Qt::black);
            label.paint(painter, {left, baseline - label.firstBaseline()});
            painter.setPen({Qt::darkGray, 0.7});
            painter.drawLine(QLineF(left + label.size().width() + 4, baseline + 2, end * width, baseline + 2));
            left = end * width + 10;
        }
    }

    void paintQuestions(const Version& version) {
        const auto& questions = version.questions;
        Random random(version.seed);
        int passageEnd = 0; // The number of the last question whose passage has been printed.
        for (int number = 1; number <= std::ssize(questions) && !cancel_.cancelled(); ++number) {
            const trivia::DealtQuestion dealt(questions[number - 1], random);
            const trivia::Passage& passage = dealt.shown().passage;
            Strips strips;
            if (!passage.empty() && number > passageEnd) {
                const auto lacksIt = [&](const auto& question) { return question->prompt().passage != passage; };
                passageEnd = static_cast<int>(std::find_if(questions.begin() + number, questions.end(), lacksIt) -
                                              questions.begin());
                strips = setter_.passage(passage.content(), number, passageEnd);
            }
            paintTogether(strips += setter_.question(dealt.shown(), number), pages_);
            pages_.advance(12);
        }
    }

    void paintKey(const Version& version, const QString& caption) {
        const qreal width = pages_.width() - numberRoom;
        Random random(version.seed);
        Strips strips = textStrips(caption, paperFont(13, QFont::Bold), pages_.width());
        strips.push_back({6});
        for (int number = 1; number <= std::ssize(version.questions) && !cancel_.cancelled(); ++number) {
            const trivia::QuestionPtr& question = version.questions[number - 1];
            Strips answer = textStrips(keyTo(question->toDraft(), {question, random}), paperFont(10), width);
            // The same in every version, so once is enough.
            if (!question->explanation().empty() && &version == &versions_.front()) {
                answer += textStrips(QString::fromStdString(question->explanation()), paperFont(9), width,
                                     QColor(80, 80, 80));
            }
            paintTogether(strips += numbered(number, std::move(answer)), pages_);
            pages_.advance(3);
            strips.clear();
        }
        pages_.advance(20);
    }

    QString title_;
    std::vector<Version> versions_;
    CancelToken cancel_;
    PdfPages pages_;
    QuestionSetter setter_;
};

} // namespace

QString titleOf(const trivia::Bank& bank, const QString& bankPath) {
    const QString title =
        bank.title.empty() ? QFileInfo(bankPath).completeBaseName() : QString::fromStdString(bank.title);
    return title.isEmpty() ? Worksheet::tr("Worksheet") : title;
}

tl::expected<int, QString> savePdf(const trivia::Bank& bank, const QString& title, const Options& options,
                                   const QString& path, const CancelToken& cancel) {
    const qint64 questions =
        std::min<qint64>(options.questions.value_or(maxPrintedQuestions), std::ssize(bank.questions));
    if (questions * options.versions > maxPrintedQuestions) {
        return tl::unexpected(
            Worksheet::tr("That is more than %L1 questions in all. Print fewer questions or fewer versions.")
                .arg(maxPrintedQuestions));
    }
    Worksheet worksheet(title, planVersions(bank, options), cancel);
    PdfPages& pages = worksheet.paint();
    const QByteArray bytes = pages.finish();
    if (cancel.cancelled()) {
        return tl::unexpected(Worksheet::tr("It was cancelled."));
    }
    if (const auto written = writeFileAtomically(path, bytes); !written) {
        return tl::unexpected(Worksheet::tr("The file cannot be written: %1").arg(written.error()));
    }
    return pages.count();
}

} // namespace triada::worksheet
