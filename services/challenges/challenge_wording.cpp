#include "services/challenges/challenge_wording.h"

#include "services/common/language.h"
#include "services/wording/arena.h"

namespace triada::arena {

QString ChallengeWording::numbered(int index, const Challenge& challenge) {
    return QString::number(index + 1) + ". " + of(challenge.title);
}

QString ChallengeWording::of(const Bilingual& text) {
    return QString::fromStdString(currentLanguage() == Language::Spanish ? text.spanish : text.english);
}

QString ChallengeWording::of(Topic topic) {
    return std::array{
        tr("Reach"), tr("The triangle"), tr("Blocking"), tr("Bushes"), tr("The storm"), tr("Mastery")}[static_cast<int>(
        topic)];
}

QString ChallengeWording::of(const ChallengeError& error) {
    constexpr int longestQuote = 40;
    const QString subject = QString::fromStdString(error.subject).left(longestQuote);
    switch (error.fault) {
    case ChallengeFault::NotAChallenge:
        return tr("A challenge begins with “triada-challenge %1”.").arg(challengeVersion);
    case ChallengeFault::NewerVersion:
        return tr("This challenge needs a newer version of Triada.");
    case ChallengeFault::TooLarge:
        return tr("A challenge is at most %1 KiB, and this file is larger.").arg(maxChallengeBytes >> 10U);
    case ChallengeFault::UnknownKeyword:
        return tr("“%1” is not a line of a challenge.").arg(subject);
    case ChallengeFault::Repeated:
        return tr("“%1” is given twice.").arg(subject);
    case ChallengeFault::Missing:
        return tr("The line “%1” is missing.").arg(subject);
    case ChallengeFault::BadId:
        return tr("An id is up to %1 small letters from a to z, digits and hyphens.").arg(maxChallengeIdLength);
    case ChallengeFault::BadTopic:
        return tr("The topic must be one of these: %1.").arg(keywordTexts(topics).join(", "));
    case ChallengeFault::BadText:
        return tr("A title or a lesson takes “es” or “en”, and then its text.");
    case ChallengeFault::BadPar:
        return tr("Par is a number of turns from 1 to %1.").arg(maxPar);
    case ChallengeFault::BadSeed:
        return tr("The seed is a whole number from 0 to %1.").arg(maxChallengeSeed);
    case ChallengeFault::BadStorm:
        return tr("A storm takes the rings that it covers, from 1 to %1, and the rounds for each further ring, from 1 "
                  "to %2.")
            .arg(ringCount)
            .arg(maxRoundsPerRing);
    case ChallengeFault::BadHero:
        return tr("A hero takes the class G, M or A, and a health from 0.5 to %1, in halves.").arg(maxChallengeHealth);
    case ChallengeFault::HeroCount:
        return tr("A challenge has from %1 to %2 heroes.").arg(minPlayers).arg(maxChallengeHeroes);
    case ChallengeFault::BadRow:
        return tr("A row of the map has %1 cells, with spaces between them.").arg(boardSize);
    case ChallengeFault::RowCount:
        return tr("The map has %1 rows, and ends the file.").arg(boardSize);
    case ChallengeFault::BadMark:
        return tr("“%1” is not a cell. Write “.”, “#”, “*” or the number of a hero.").arg(subject);
    case ChallengeFault::HeroNotOnMap:
        break;
    }
    return tr("Hero %1 is not on the map.").arg(subject);
}

} // namespace triada::arena
