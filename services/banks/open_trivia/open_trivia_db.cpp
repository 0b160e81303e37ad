#include "services/banks/open_trivia/open_trivia_db.h"

#include "services/banks/drafting.h"
#include "services/banks/open_trivia/json_entries.h"
#include "services/banks/text/html_entities.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <algorithm>

namespace triada::banks {

namespace {

struct OpenTriviaDb {
    Q_DECLARE_TR_FUNCTIONS(OpenTriviaDb)
};

// The service's four encodings, none of which a file declares. Two of them are percent-encodings.
enum class DbEncoding { Entities, Percent, Base64 };

struct DbEntry {
    QString type;
    QString category;
    QString question;
    QStringList right;
    QStringList wrong;
};

QStringList textsOfJson(const QJsonValue& value) {
    QStringList texts;
    for (const auto& item : value.isArray() ? value.toArray() : QJsonArray{value}) {
        if (item.isBool()) {
            texts += item.toBool() ? "True" : "False";
        } else if (item.isString() || item.isDouble()) {
            texts += item.toVariant().toString();
        }
    }
    return texts;
}

// Copies of the data often rename correct_answer to correctAnswer.
DbEntry readDbEntry(QByteArrayView json) {
    const QJsonObject object = QJsonDocument::fromJson(json.toByteArray()).object();
    QHash<QString, QStringList> fields;
    for (auto member = object.begin(); member != object.end(); ++member) {
        fields.insert(member.key().toLower().remove(u'_'), textsOfJson(member.value()));
    }
    return {fields.value("type").value(0), fields.value("category").value(0), fields.value("question").value(0),
            fields.value("correctanswer"), fields.value("incorrectanswers")};
}

// A question in plain text has a space or a question mark, and an encoded one has neither.
DbEncoding encodingOf(const DbEntry& entry) {
    static const QRegularExpression urlSafe = wholly(R"((?:[\w.~+*-]++|%[[:xdigit:]]{2})*+)");
    static const QRegularExpression escapedSpace(R"(%[[:xdigit:]]{2}|[A-Za-z]{2}\+|\+[A-Za-z]{2})");
    if (const QByteArray type = QByteArray::fromBase64(entry.type.toLatin1());
        type == "multiple" || type == "boolean") {
        return DbEncoding::Base64;
    }
    const QStringList all = QStringList{entry.question, entry.category} + entry.right + entry.wrong;
    const bool safe = std::ranges::all_of(all, [](const QString& text) { return matches(urlSafe, text); });
    return safe && matches(escapedSpace, entry.question) ? DbEncoding::Percent : DbEncoding::Entities;
}

QString decodeDbText(QString text, DbEncoding encoding) {
    if (encoding == DbEncoding::Base64) {
        return QString::fromUtf8(QByteArray::fromBase64(text.toLatin1()));
    }
    // The older of the two writes a space as +, and both write a real + as %2B.
    if (encoding == DbEncoding::Percent) {
        return QUrl::fromPercentEncoding(text.replace(u'+', u' ').toUtf8());
    }
    // The service escapes every tag, so any bare one was added by hand.
    return text.contains(u'&') ? decodeEntities(text) : readMarkup(text, Markup::MostlyPlain).text;
}

DraftResult dbDraft(const DbEntry& entry) {
    if (entry.right.isEmpty()) {
        return tl::unexpected(OpenTriviaDb::tr("The question has no “correct_answer”."));
    }
    if (entry.right.size() > 1) {
        return unplayable(trivia::FaultKind::SeveralRightChoices);
    }
    const DbEncoding encoding = encodingOf(entry);
    QStringList choices = entry.right + entry.wrong;
    for (QString& choice : choices) {
        choice = decodeDbText(choice, encoding);
    }
    trivia::Draft draft = choiceDraft(choices, 0);
    if (const auto truth = parseTruth(choices.front()); truth && choices.size() == 2 && parseTruth(choices.back())) {
        draft.shuffle = false;
        if (!*truth) {
            std::ranges::reverse(draft.choices);
        }
    }
    draft.prompt.text = coreText(decodeDbText(entry.question, encoding));
    draft.prompt.category = coreText(decodeDbText(entry.category, encoding));
    return draft;
}

// The service answers a request that it cannot meet with a code and no questions.
QString explainResponseCode(const QString& head) {
    static const QRegularExpression code(R"re("response_code"\s*:\s*"?(\d+))re");
    switch (const int number = code.match(head).captured(1).toInt()) {
    case 0:
        return {};
    case 1:
        return OpenTriviaDb::tr("Open Trivia DB sent no questions: it has fewer than were asked for. Ask for fewer.");
    case 2:
        return OpenTriviaDb::tr("Open Trivia DB sent no questions: the address had a wrong parameter.");
    case 3:
    case 4:
        return OpenTriviaDb::tr("Open Trivia DB sent no questions: the token is unknown or used up. Ask without one.");
    case 5:
        return OpenTriviaDb::tr("Open Trivia DB sent no questions: it was asked too often. Wait and ask again.");
    default:
        return OpenTriviaDb::tr("Open Trivia DB sent no questions, and the response code %1.").arg(number);
    }
}

} // namespace

bool isOpenTriviaDb(const Source& source) {
    static const QRegularExpression start(R"(\A\s*+(?://[^\n]*+\s*+)*+(?:(?:\[\s*+)*+\{\s*+"|\[\s*+[\[\]]))");
    return matches(start, source.head);
}

void readOpenTriviaDb(const Source& source, Import& import) {
    const auto entries = findJsonEntries(source.bytes);
    if (!entries) {
        import.refuse(entries.error());
        return;
    }
    if (const QString refused = entries->empty() ? explainResponseCode(source.head) : QString(); !refused.isEmpty()) {
        import.refuse(Refusal{1, refused});
    }
    for (std::size_t index = 0; index < entries->size() && import.proceed(index, entries->size()); ++index) {
        const DbEntry entry = readDbEntry((*entries)[index].json);
        import.add((*entries)[index].line, dbDraft(entry),
                   entry.right.size() == 1 ? QString() : decodeDbText(entry.question, encodingOf(entry)));
    }
}

} // namespace triada::banks
