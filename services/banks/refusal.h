#pragma once

#include <QCoreApplication>
#include <QString>

namespace triada::banks {

// Why a whole file cannot be read.
struct Refusal {
    int line = 0;
    QString cause;
};

// The causes that several formats share.
struct Causes {
    Q_DECLARE_TR_FUNCTIONS(Causes)

public:
    static QString fileTooLarge() { return tr("The file is over the limit of 64 MiB."); }
    static QString tooManyQuestions() { return tr("The file is over the limit of 250,000 questions."); }
    static QString tooDeep() { return tr("The file is over the limit of 32 levels of nesting."); }
    static QString tooLargeUnpacked() { return tr("Once unpacked, the file is over the limit of 256 MiB."); }
    static QString unplayableType(const QString& type) {
        return tr("Questions of type “%1” cannot be played.").arg(type);
    }
    static QString noSuchChoice(const QString& answer) {
        return tr("The right answer, “%1”, is not one of the choices.").arg(answer);
    }
    static QString pointsIgnored(const QString& points) {
        return tr("The points, “%1”, are not a number from 0.01 to 1,000, so the question is worth 1.").arg(points);
    }
    static QString needsMedia() { return tr("The question needs a sound, a video or a drawing that cannot be shown."); }
    static QString severalPictures() { return tr("The question has several pictures, and only one can be shown."); }
    static QString pictureInAnswer() { return tr("An answer is a picture or a sound, and answers must be text."); }
};

} // namespace triada::banks
