#include "services/reports/report_pdf.h"

#include "services/typesetting/pdf_pages.h"

#include <algorithm>

namespace triada::classroom {
namespace {

constexpr QColor mutedInk(0x55, 0x55, 0x55);

// In points.
constexpr qreal gridRowHeight = 16;
constexpr qreal gridCellWidth = 13.5; // Twenty fit across A4.
constexpr qreal gridNameWidth = 128;
constexpr qreal gridMarkWidth = 34;
constexpr qreal gridAnsweredWidth = 56;
constexpr qreal gridLeft = gridNameWidth + gridMarkWidth + gridAnsweredWidth + 6;

QColor tintOf(const quiz::Cell& cell) {
    if (!cell.counts || cell.given.empty()) {
        return Qt::white;
    }
    return cell.credit >= 1 ? QColor(0xD5F0DD) : cell.credit > 0 ? QColor(0xFCEFC7) : QColor(0xFADBD8);
}

class ReportPdf {
    Q_DECLARE_TR_FUNCTIONS(ReportPdf)

public:
    explicit ReportPdf(const ClassReport& report) : report_(report), pages_(report.title) {}

    QByteArray write() {
        writeText(report_.title, paperFont(18, QFont::Bold));
        writeText(report_.subtitle(), paperFont(10), mutedInk);
        pages_.advance(4);
        writeText(report_.averageText(), paperFont(11, QFont::DemiBold));
        writeGrids();
        writeNames();
        writeQuestions();
        return pages_.finish();
    }

private:
    void writeText(const QString& packed, const QFont& font, const QColor& colour = Qt::black, qreal left = 0) {
        if (!packed.isEmpty()) {
            pages_.painter().setPen(colour);
            pages_.write(trivia::TextBlock(packed, font, pages_.width() - left), left);
        }
    }

    void writeHeading(const QString& text) {
        pages_.advance(16);
        pages_.makeRoom(80);
        writeText(text, paperFont(13, QFont::Bold));
        pages_.advance(4);
    }

    // The questions that do not fit across the page go in further grids below.
    void writeGrids() {
        const int count = static_cast<int>(report_.figures.questions.size());
        const int across = static_cast<int>((pages_.width() - gridLeft) / gridCellWidth);
        for (int first = 0; first < count; first += across) {
            const int end = std::min(first + across, count);
            pages_.advance(12);
            const qreal whole = static_cast<qreal>(report_.figures.players.size() + 1) * gridRowHeight;
            pages_.makeRoom(first > 0 && whole < pages_.height() ? whole : 4 * gridRowHeight);
            writeGridHeadings(first, end);
            for (const quiz::PlayerReport& pupil : report_.figures.players) {
                if (pages_.makeRoom(gridRowHeight)) {
                    writeGridHeadings(first, end);
                }
                writeGridRow(pupil, first, end);
            }
        }
        pages_.advance(4);
        writeText(ClassReport::legend(), paperFont(8), mutedInk);
    }

    void writeGridHeadings(int first, int end) {
        pages_.painter().setFont(paperFont(7, QFont::Bold));
        paintLeadingCells(tr("Name"), tr("Mark"), tr("Answered"));
        for (int question = first; question < end; ++question) {
            paintCell(gridLeft + (question - first) * gridCellWidth, gridCellWidth, QString::number(question + 1));
        }
        endGridRow();
    }

    void writeGridRow(const quiz::PlayerReport& pupil, int first, int end) {
        pages_.painter().setFont(paperFont(9));
        paintLeadingCells(QString::fromStdString(pupil.name), report_.markText(pupil.share),
                          ClassReport::answeredText(pupil));
        pages_.painter().setFont(paperFont(8));
        for (int question = first; question < end; ++question) {
            const qreal left = gridLeft + (question - first) * gridCellWidth;
            const QRectF box(left, pages_.y(), gridCellWidth, gridRowHeight);
            pages_.painter().fillRect(box.adjusted(0.5, 1, -0.5, -1), tintOf(pupil.cells[question]));
            paintCell(left, gridCellWidth, ClassReport::symbolOf(pupil.cells[question]));
        }
        endGridRow();
    }

    void paintLeadingCells(const QString& name, const QString& mark, const QString& answered) {
        const QFontMetricsF metrics(pages_.painter().font());
        paintCell(0, gridNameWidth, metrics.elidedText(name, Qt::ElideRight, gridNameWidth), Qt::AlignLeft);
        paintCell(gridNameWidth, gridMarkWidth, mark, Qt::AlignRight);
        paintCell(gridNameWidth + gridMarkWidth, gridAnsweredWidth, answered, Qt::AlignRight);
    }

    void paintCell(qreal left, qreal width, const QString& text, Qt::Alignment alignment = Qt::AlignHCenter) {
        pages_.painter().setPen(Qt::black);
        pages_.painter().drawText(QRectF(left, pages_.y(), width, gridRowHeight),
                                  static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
    }

    void endGridRow() {
        pages_.advance(gridRowHeight);
        pages_.painter().setPen(QPen(Qt::lightGray, 0.4));
        pages_.painter().drawLine(QLineF(0, pages_.y(), pages_.width(), pages_.y()));
    }

    void writeNames() {
        QStringList needHelp;
        for (const quiz::PlayerReport* pupil : report_.needingHelp()) {
            needHelp << QString("%1 (%2)").arg(QString::fromStdString(pupil->name), report_.markText(pupil->share));
        }
        for (const auto& [heading, names] :
             {std::pair(tr("Who needs help"), needHelp), std::pair(tr("Did not join"), report_.absent)}) {
            if (!names.isEmpty()) {
                writeHeading(heading);
                writeText(names.join(" · "), paperFont(10));
            }
        }
    }

    void writeQuestions() {
        writeHeading(tr("The questions, from the hardest"));
        std::vector<quiz::QuestionId> order = report_.figures.hardest();
        for (const quiz::QuestionReport& question : report_.figures.questions) {
            if (question.right == question.asked) {
                order.push_back(question.question);
            }
        }
        constexpr qreal indent = 26;
        for (const quiz::QuestionId id : order) {
            const quiz::QuestionReport& question = report_.question(id);
            const QFont strong = paperFont(10, QFont::DemiBold);
            pages_.makeRoom(60);
            pages_.painter().setPen(Qt::black);
            trivia::TextBlock(QString::number(indexOf(id) + 1) + '.', strong, indent)
                .paint(pages_.painter(), {0, pages_.y()});
            writeText(QString::fromStdString(question.text), strong, Qt::black, indent);
            writeText(tr("Right answer: %1").arg(QString::fromStdString(question.solution)), paperFont(9), Qt::black,
                      indent);
            writeText(ClassReport::commonestWrongText(question), paperFont(9), Qt::black, indent);
            writeText(ClassReport::outcomeText(question), paperFont(9), mutedInk, indent);
            pages_.advance(8);
        }
    }

    const ClassReport& report_;
    PdfPages pages_;
};

} // namespace

QByteArray reportAsPdf(const ClassReport& report) {
    return ReportPdf(report).write();
}

} // namespace triada::classroom
