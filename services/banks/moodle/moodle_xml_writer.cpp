#include "core/trivia/questions/choice_order.h"
#include "core/trivia/text/rich_text.h"
#include "services/banks/moodle/cloze.h"
#include "services/banks/moodle/moodle_export.h"
#include "services/banks/moodle/moodle_settings.h"
#include "services/banks/moodle/moodle_xml.h"
#include "services/banks/text/words.h"
#include "services/banks/xml/element.h"

#include <QXmlStreamWriter>

namespace triada::banks {

namespace {

XmlElement& addPlainField(XmlElement& parent, const QString& name, const QString& text) {
    XmlElement& field = parent.add(name).set("format", "plain_text");
    field.add("text", text);
    return field;
}

XmlElement& addHtmlField(XmlElement& parent, const QString& name, const QString& html, const trivia::Content& content) {
    XmlElement& field = parent.add(name).set("format", "html");
    if (content.picture.empty()) {
        field.add("text", html);
        return field;
    }
    const QString file = content.picture.bytes().starts_with("\x89PNG") ? "picture.png" : "picture.jpg";
    // In a cloze, a brace would open a gap even there.
    const QString description = qtText(content.pictureDescription).toHtmlEscaped().replace(u'{', "&#123;");
    field.add("text", html + QStringLiteral(R"(<p><img src="@@PLUGINFILE@@/%1" alt="%2"></p>)").arg(file, description));
    field.add("file", QString::fromLatin1(toBase64(content.picture)))
        .set("name", file)
        .set("path", "/")
        .set("encoding", "base64");
    return field;
}

XmlElement& addShownField(XmlElement& parent, const QString& name, const trivia::Content& content) {
    if (content.picture.empty() && trivia::isPlainText(content.text)) {
        return addPlainField(parent, name, qtText(content.text));
    }
    return addHtmlField(parent, name, content.text.empty() ? QString() : moodleHtml(content.text), content);
}

// Moodle's shuffle knows nothing of "A and B" or "None of the above".
bool moodleMayShuffle(const trivia::Draft& draft) {
    return draft.shuffle && !trivia::dependOnTheirOrder(draft.choices);
}

void addMultichoice(XmlElement& question, const trivia::Draft& draft) {
    question.set("type", "multichoice");
    question.add("single", takesSeveralChoices(draft.type) ? "false" : "true");
    question.add("shuffleanswers", moodleMayShuffle(draft) ? "true" : "false");
    const std::vector<double> percents = percentsOfChoices(draft);
    for (std::size_t index = 0; index < percents.size(); ++index) {
        addShownField(question, "answer", draft.choices[index].content()).set("fraction", percentText(percents[index]));
    }
}

void addNumerical(XmlElement& question, const trivia::Draft& draft) {
    question.set("type", "numerical");
    for (const trivia::Answer& answer : draft.answers) {
        const MoodleNumber number = moodleNumberOf(answer);
        addPlainField(question, "answer", number.value)
            .set("fraction", percentText(answer.percent))
            .add("tolerance", number.tolerance);
    }
    std::vector<trivia::OtherUnit> all = draft.otherUnits;
    if (!draft.unit.empty()) {
        all.insert(all.begin(), {draft.unit, "1"});
    }
    if (all.empty()) {
        return;
    }
    XmlElement& units = question.add("units");
    for (const trivia::OtherUnit& next : all) {
        XmlElement& unit = units.add("unit");
        unit.add("multiplier", moodleNumber(next.multiplier));
        unit.add("unit_name", qtText(next.name));
    }
    if (draft.unit == "$" || draft.unit == "£") {
        question.add("unitsleft", "1");
    }
}

void addShortAnswer(XmlElement& question, const trivia::Draft& draft) {
    question.set("type", "shortanswer");
    question.add("usecase", draft.exact ? "1" : "0");
    for (const trivia::Answer& answer : draft.answers) {
        addPlainField(question, "answer", moodleShortAnswer(answer.text)).set("fraction", percentText(answer.percent));
    }
}

void addOrdering(XmlElement& question, const trivia::Draft& draft) {
    question.set("type", "ordering");
    question.add("layouttype", "VERTICAL");
    question.add("selecttype", "ALL");
    question.add("selectcount", QString::number(draft.choices.size()));
    question.add("gradingtype", "RELATIVE_NEXT_EXCLUDE_LAST"); // Neighbours, as here.
    question.add("showgrading", "SHOW");
    question.add("numberingstyle", "none");
    int place = 0;
    for (const trivia::Choice& item : draft.choices) {
        addShownField(question, "answer", item.content()).set("fraction", QString::number(++place));
    }
}

void addMatching(XmlElement& question, const trivia::Draft& draft) {
    question.set("type", "matching");
    question.add("shuffleanswers", "true");
    for (const trivia::Pair& pair : draft.pairs) {
        addPlainField(addShownField(question, "subquestion", pair.left.content()), "answer", qtText(pair.right.text));
    }
    for (const trivia::Choice& spare : draft.spares) {
        addPlainField(addPlainField(question, "subquestion", {}), "answer", qtText(spare.text));
    }
}

// Those that change how it is judged or listed. The duration and the shuffle come on top.
QList<MoodleSetting> xmlSettingsOf(const trivia::Draft& draft) {
    QList<MoodleSetting> settings = commonSettingsOf(draft);
    if (draft.exact && !trivia::numbersOf(draft).empty()) {
        settings.push_back({"exact", "true"});
    }
    for (std::size_t index = 0; index < draft.gaps.size(); ++index) {
        if (draft.gaps[index].exact && draft.gaps[index].numeric) {
            settings.push_back({"exactgap", QString::number(index + 1)});
        }
    }
    return settings;
}

void addSettingTags(XmlElement& question, const trivia::Draft& draft) {
    QList<MoodleSetting> settings = xmlSettingsOf(draft);
    if (draft.prompt.duration != trivia::defaultDuration) {
        settings.push_back({"seconds", QString::number(draft.prompt.duration.count())});
    }
    if (draft.shuffle && !moodleMayShuffle(draft)) {
        settings.push_back({"shuffle", "true"});
    }
    if (!settings.isEmpty()) {
        XmlElement& tags = question.add("tags");
        for (const auto& [name, value] : std::as_const(settings)) {
            tags.add("tag").add("text", moodleSettingTag.toString() + name + u'-' + value);
        }
    }
}

XmlElement namedQuestion(const std::string& text) {
    XmlElement question{"question"};
    question.add("name").add("text", text.empty() ? "…" : excerpt(qtText(text)));
    return question;
}

XmlElement moodleElement(const trivia::Draft& draft) {
    const trivia::Prompt& prompt = draft.prompt;
    XmlElement question = namedQuestion(prompt.text);
    if (draft.gaps.empty()) {
        addShownField(question, "questiontext", prompt.content());
    } else {
        addHtmlField(question, "questiontext", clozeHtml(draft), prompt.content());
    }
    addShownField(question, "generalfeedback", {prompt.explanation});
    if (prompt.points != 1 || !draft.gaps.empty()) {
        question.add("defaultgrade", decimalText(prompt.points));
    }
    visitType(
        draft,
        [&](trivia::AnyOf<trivia::kinds::SingleChoice, trivia::kinds::MultipleChoice> auto) {
            addMultichoice(question, draft);
        },
        [&](trivia::kinds::Numeric) { addNumerical(question, draft); },
        [&](trivia::kinds::Textual) { addShortAnswer(question, draft); },
        [&](trivia::kinds::Ordering) { addOrdering(question, draft); },
        [&](trivia::kinds::Matching) { addMatching(question, draft); },
        [&](trivia::kinds::Gaps) { question.set("type", "cloze"); });
    addSettingTags(question, draft);
    return question;
}

void writeHeadings(QXmlStreamWriter& writer, const MoodleHeadings& headings) {
    if (headings.categoryPath) {
        XmlElement element{"question"};
        element.set("type", "category").add("category").add("text", *headings.categoryPath);
        writeElement(writer, element);
    }
    if (headings.passage) {
        XmlElement element = namedQuestion(headings.passage->text);
        addShownField(element.set("type", "description"), "questiontext", *headings.passage);
        writeElement(writer, element);
    }
}

std::vector<Caveat> caveatsOfMoodleXml() {
    return {
        {[](const trivia::Draft& draft) { return draft.prompt.duration != trivia::defaultDuration; },
         QT_TRANSLATE_N_NOOP("Export",
                             "Moodle has no time limit for a question: the duration of %n question(s) is kept in a tag "
                             "that only Triada reads.")},
        {[](const trivia::Draft& draft) { return !xmlSettingsOf(draft).isEmpty(); },
         QT_TRANSLATE_N_NOOP(
             "Export", "The level or the finer judging of %n question(s) is kept in tags that only Triada reads.")}};
}

} // namespace

Export writeMoodleXml(const trivia::Bank& bank) {
    Export result;
    QXmlStreamWriter writer(&result.bytes);
    beginDocument(writer, XmlElement{"quiz"});
    const auto write = [&](const MoodleHeadings& headings, const trivia::Draft& draft) {
        writeHeadings(writer, headings);
        writeElement(writer, moodleElement(draft));
    };
    writeForMoodle(bank, {write, caveatsOfMoodleXml()}, result);
    writer.writeEndDocument();
    return result;
}

} // namespace triada::banks
