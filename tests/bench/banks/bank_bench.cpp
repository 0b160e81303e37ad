// Times `triada bank check` on generated banks against `xmllint --stream --noout`, and then each format's reader.
// Usage: bench_banks [FOLDER]. With a folder, the generated files are kept in it.

#include "core/common/random.h"
#include "services/banks/formats.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <cstdio>

namespace triada::banks {

namespace {

constexpr int rounds = 9;
constexpr double bytesInMegabyte = 1e6;

std::string someWords(Random& random, int count) {
    constexpr std::array words{"río", "montaña", "capital", "número", "año",  "planeta", "autor",  "país",
                               "de",  "el",      "la",      "qué",    "mide", "océano",  "célula", "siglo"};
    std::string text = random.pick(words);
    while (--count > 0) {
        text.append(" ").append(random.pick(words));
    }
    return text;
}

// Half of the questions have four choices; the rest are numeric and textual.
trivia::Bank generatedBank(int size) {
    Random random(1);
    trivia::Bank bank{"Benchmark", "es"};
    for (int number = 0; number < size; ++number) {
        trivia::Draft draft{.prompt = {.text = "¿" + someWords(random, 8) + ' ' + std::to_string(number) + '?',
                                       .category = someWords(random, 1)}};
        if (number % 2 == 0) {
            for (const char* letter : {" a", " b", " c", " d"}) {
                draft.choices.push_back({someWords(random, 1) + letter, draft.choices.empty()});
            }
        } else if (number % 4 == 1) {
            draft.type = trivia::QuestionType::Numeric;
            draft.answers = {{std::to_string(random.below(1000)) + ".5", "0.1"}};
        } else {
            draft.type = trivia::QuestionType::Textual;
            draft.answers = {{someWords(random, 2)}};
        }
        bank.questions.push_back(trivia::makeQuestion(std::move(draft)).value());
    }
    return bank;
}

QString savedAs(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
    return path;
}

double secondsToRun(const QString& program, const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

QString triadaProgram() {
    return QCoreApplication::applicationDirPath() + "/triada";
}

double secondsToCheck(const QString& path) {
    return secondsToRun(triadaProgram(), {"bank", "check", path});
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

// By GNU time, if it is there. A child of this program would count this program's own memory too.
void reportPeakMemory(const QString& path) {
    QProcess time;
    time.start("time", {"-f", "%M", triadaProgram(), "bank", "check", path});
    if (time.waitForFinished(-1) && time.exitCode() == 0) {
        std::printf("        peak memory %.0f MiB\n", time.readAllStandardError().trimmed().toDouble() / 1024);
    }
}

// The two take turns, so that a busy machine slows both alike.
void compareWithXmllint(const QString& folder, int size) {
    const QByteArray bytes = writers().front().write(generatedBank(size)).bytes;
    const QString path = savedAs(QStringLiteral("%1/%2.xml").arg(folder).arg(size), bytes);
    std::vector<double> ours;
    std::vector<double> xmllint;
    for (int round = 0; round < rounds; ++round) {
        ours.push_back(secondsToCheck(path));
        xmllint.push_back(secondsToRun("xmllint", {"--stream", "--noout", path}));
    }
    std::printf("%7d questions, %4.1f MB: bank check %.3f s (%.1f us a question), xmllint %.3f s, ratio %.2f\n", size,
                static_cast<double>(bytes.size()) / bytesInMegabyte, median(ours), median(ours) * 1e6 / size,
                median(xmllint), median(ours) / median(xmllint));
    reportPeakMemory(path);
}

void timeOtherFormats(const QString& folder, int size) {
    const trivia::Bank bank = generatedBank(size);
    for (const Writer& writer : writers().subspan(1)) {
        const QString path =
            savedAs(QStringLiteral("%1/%2.%3").arg(folder).arg(size).arg(writer.extension), writer.write(bank).bytes);
        std::printf("%7d questions as %s: bank check %.3f s\n", size, writer.name,
                    median({secondsToCheck(path), secondsToCheck(path), secondsToCheck(path)}));
    }
}

} // namespace

} // namespace triada::banks

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QString folder = QCoreApplication::arguments().value(1, scratch.path());
    for (const int size : {10'000, 30'000, 100'000}) {
        triada::banks::compareWithXmllint(folder, size);
    }
    triada::banks::timeOtherFormats(folder, 50'000);
}
