#pragma once

#include "services/classroom/classroom.h"
#include "services/web/json_writer.h"
#include "services/web/picture_shelf.h"

#include <map>

namespace triada::web {

// Writes what a page is to show. It takes all that it says of a pupil from quiz::PlayerView and quiz::mistakesOf(),
// which hold no answer before its reveal.
class ViewWriter {
public:
    ViewWriter(classroom::Classroom& classroom, Publish publish);

    // For a browser that is nobody yet, and may be asking to be a pupil.
    [[nodiscard]] QByteArray doorView(std::optional<quiz::PlayerId> claimed = {}) const;
    // `lastSent` is the question that the page already has. It is left out, and kept up to date.
    [[nodiscard]] QByteArray pupilView(quiz::PlayerId pupil, std::optional<quiz::QuestionId>& lastSent);

private:
    // The parts that are the same for every pupil, each written when it is first needed.
    struct Written {
        QByteArray question;
        QByteArray pictures;
        QByteArray solution;
    };

    [[nodiscard]] JsonWriter begin(std::string_view phase) const;
    [[nodiscard]] Written& written(quiz::QuestionId question);
    void writeResult(JsonWriter& out, const quiz::Result& result);
    void writeEnding(JsonWriter& out, const quiz::Player& pupil);

    classroom::Classroom& classroom_;
    PictureShelf pictures_;
    QByteArray title_;
    std::string language_;
    std::string classKey_;
    std::map<quiz::QuestionId, Written> written_;
};

} // namespace triada::web
