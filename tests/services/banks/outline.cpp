#include "tests/services/banks/outline.h"

#include "core/common/overloaded.h"
#include "core/common/random.h"
#include "core/trivia/text/rich_text.h"
#include "services/banks/text/words.h"

#include <QBuffer>
#include <QImage>

namespace triada::banks {

namespace {

std::string percentOutline(double percent) {
    return ' ' + decimalText(percent).toStdString() + '%';
}

std::string answersOutline(const std::vector<trivia::Choice>& choices, const std::vector<trivia::Answer>& answers,
                           bool numeric) {
    std::string line;
    for (const trivia::Choice& choice : choices) {
        line += (choice.correct ? " | *" : " | ") + trivia::plainOf(choice.text);
        line += (choice.picture.empty() ? "" : "▣") + (choice.percent ? percentOutline(*choice.percent) : "");
    }
    for (const trivia::Answer& answer : answers) {
        line += (numeric ? " # " : " = ") + answer.text;
        line += (answer.tolerance.empty() ? "" : " ±" + answer.tolerance) +
                (answer.isRight() ? "" : percentOutline(answer.percent));
    }
    return line;
}

QString questionOutline(const trivia::Draft& draft) {
    const trivia::Prompt& prompt = draft.prompt;
    std::string line = prompt.category.empty() ? "" : '[' + prompt.category + "] ";
    line += prompt.passage.empty() ? "" : "«" + trivia::plainOf(prompt.passage.content().text) + "» ";
    line += trivia::plainOf(prompt.text) +
            answersOutline(draft.choices, draft.answers, draft.type == trivia::QuestionType::Numeric);
    for (const auto& [left, right] : draft.pairs) {
        line += " | " + trivia::plainOf(left.text) + " → " + trivia::plainOf(right.text);
    }
    for (const trivia::Choice& spare : draft.spares) {
        line += " | → " + trivia::plainOf(spare.text);
    }
    for (const trivia::Gap& gap : draft.gaps) {
        line += " {" + answersOutline(gap.choices, gap.answers, gap.numeric) + '}';
    }
    line += draft.type == trivia::QuestionType::Ordering ? " (in order)" : "";
    line += draft.unit.empty() ? "" : ' ' + draft.unit;
    line += prompt.duration == trivia::defaultDuration ? "" : " (" + std::to_string(prompt.duration.count()) + " s)";
    return qtText(line + (prompt.picture.empty() ? "" : " + picture"));
}

QStringList problemOutlines(const std::vector<trivia::BankProblem>& problems) {
    QStringList lines;
    for (const trivia::BankProblem& problem : problems) {
        const QString kind = problem.kind == trivia::BankProblem::Kind::Note ? "note " : "";
        lines += kind + QString::number(problem.line) + ": " + problem.cause;
    }
    return lines;
}

QStringList bankOutline(const trivia::LoadedBank& loaded) {
    QStringList lines;
    for (const trivia::QuestionPtr& question : loaded.bank->questions) {
        lines += questionOutline(question->toDraft());
    }
    return lines + problemOutlines(loaded.problems);
}

QStringList errorOutline(const trivia::LoadError& error) {
    return error.problems.empty() ? QStringList{"error " + QString::number(error.line) + ": " + error.cause}
                                  : problemOutlines(error.problems);
}

QStringList doubtOutline(const trivia::FilePart& part) {
    if (part.columnsProposed) {
        return {"are the columns " + trivia::columnIds(part.columns) + (part.headed ? "?" : ", with no header?")};
    }
    QStringList ids;
    for (const trivia::Reading& reading : part.readings) {
        ids += (reading.objection.isEmpty() ? "*" : "") + reading.id;
    }
    return {"which of " + ids.join(", ") + '?'};
}

bool fitsAbridged(const QString& line, const QString& abridged) {
    const QStringList pieces = abridged.split(u'…');
    qsizetype place = 0;
    for (const QString& piece : pieces) {
        place = place < 0 ? place : line.indexOf(piece, place);
    }
    return pieces.size() > 1 && place >= 0 && line.startsWith(pieces.front());
}

} // namespace

QStringList outline(const QByteArray& file, const ImportRequest& request) {
    return std::visit(
        Overloaded{[](const trivia::LoadCancelled&) { return QStringList{"cancelled"}; },
                   [](const trivia::LoadedBank& loaded) { return bankOutline(loaded); },
                   [](const trivia::LoadError& error) { return errorOutline(error); },
                   [](const trivia::ReadingNeeded& needed) { return doubtOutline(needed.parts.front()); }},
        readBank(file, request));
}

void verifyOutline(const QByteArray& file, const QStringList& expected, const ImportRequest& request) {
    QStringList actual = outline(file, request);
    for (qsizetype index = 0; index < std::min(actual.size(), expected.size()); ++index) {
        if (fitsAbridged(actual[index], expected[index])) {
            actual[index] = expected[index];
        }
    }
    const QString report =
        QStringLiteral("\nFrom:\n%1\nGot:\n%2\nExpected:\n%3")
            .arg(QString::fromUtf8(file.left(300)), actual.join(u'\n').left(600), expected.join(u'\n'));
    QVERIFY2(actual == expected, qUtf8Printable(report));
}

trivia::Bank bankOf(const QByteArray& file, const ImportRequest& request) {
    return *std::get<trivia::LoadedBank>(readBank(file, request)).bank;
}

QByteArray encodedImage(QSize size, const char* format) {
    Random random(1);
    QImage image(size, QImage::Format_RGB32);
    std::generate_n(reinterpret_cast<QRgb*>(image.bits()), size.width() * size.height(),
                    [&] { return static_cast<QRgb>(random.next()) | qRgb(0, 0, 0); });
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

} // namespace triada::banks
