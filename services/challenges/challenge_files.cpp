#include "services/challenges/challenge_files.h"

#include "services/arena/match_files.h"
#include "services/challenges/challenge_wording.h"

#include <QDir>

namespace triada::arena {

const std::vector<Challenge>& builtInChallenges() {
    static const std::vector<Challenge> challenges = [] {
        const QDir folder(":/challenges");
        std::vector<Challenge> loaded;
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
            loaded.push_back(loadChallenge(folder.filePath(name)).value());
        }
        return loaded;
    }();
    return challenges;
}

tl::expected<Challenge, QString> loadChallenge(const QString& path) {
    const auto located = [&path](const ChallengeError& error) {
        return QString("%1:%2: %3")
            .arg(QDir::toNativeSeparators(path), QString::number(error.line), ChallengeWording::of(error));
    };
    return MatchFiles::read(path, maxChallengeBytes + 1).and_then([&](const QByteArray& bytes) {
        // Decoding may shorten a file that was cut off at the limit, so its size is checked first.
        const bool fits = bytes.size() <= static_cast<qsizetype>(maxChallengeBytes);
        return readChallenge(fits ? MatchFiles::asUtf8(bytes) : bytes.toStdString()).map_error(located);
    });
}

} // namespace triada::arena
