#include "core/trivia/questions/fraction.h"
#include "core/trivia/questions/unicode.h"
#include "services/banks/refusal.h"
#include "services/banks/text/words.h"
#include "services/banks/trivia/content.h"
#include "services/banks/trivia/question_element.h"

#include <algorithm>
#include <cmath>

namespace triada::banks {

namespace {

// The elements that hold a type's answers.
struct AnswerTags {
    QStringView usual;
    QStringView other;
};

AnswerTags answerTagsOf(trivia::QuestionType type) {
    namespace kinds = trivia::kinds;
    return visitType(
        type, [](trivia::AnyOf<kinds::SingleChoice, kinds::MultipleChoice> auto) { return AnswerTags{u"choice"}; },
        [](kinds::Numeric) { return AnswerTags{u"answer", u"unit"}; },
        [](kinds::Textual) { return AnswerTags{u"answer"}; }, [](kinds::Ordering) { return AnswerTags{u"item"}; },
        [](kinds::Matching) { return AnswerTags{u"pair", u"spare"}; }, [](kinds::Gaps) { return AnswerTags{u"gap"}; });
}

// Validation refuses a NaN, and states the range.
double decimalOf(QStringView text) {
    return parseDecimal(text).value_or(std::nan(""));
}

// "50%", "0.5" or "50".
std::optional<double> percentOf(const XmlElement& element) {
    const QStringView credit = element.attribute(u"credit");
    if (credit.isEmpty()) {
        return std::nullopt;
    }
    const bool marked = credit.endsWith(u'%');
    const double number = decimalOf(credit.chopped(marked ? 1 : 0));
    return marked || std::abs(number) > 1 ? number : number * trivia::fullPercent;
}

class QuestionElementReader {
    Q_DECLARE_TR_FUNCTIONS(QuestionElementReader)

public:
    QuestionElementReader(const XmlElement& question, PictureFolder& pictures, Passages& passages,
                          QuestionReading& reading)
        : question_(question), pictures_(pictures), passages_(passages), reading_(reading) {}

    void read() {
        readType();
        tags_ = answerTagsOf(draft().type);
        readAttributes();
        draft().choices.reserve(
            std::ranges::count_if(question_.children, [](const XmlElement& child) { return child.is(u"choice"); }));
        for (const XmlElement& child : question_.children) {
            // Most children are answers, so that is asked first.
            if (!child.is(tags_.usual) || !readAnswerElement(child)) {
                readChild(child);
            }
        }
        if (misplaced_ != nullptr && reading_.faults.isEmpty()) {
            reading_.notes += tr("A question of type %1 takes <%2>, so its <%3> is ignored.")
                                  .arg(typeName(draft().type), tags_.usual, misplaced_->name.toLower());
        }
    }

private:
    trivia::Draft& draft() { return reading_.draft; }

    void readType() {
        const QStringView name = question_.attribute(u"type");
        if (const auto type = typeNamed(name)) {
            draft().type = *type;
            return;
        }
        QStringList names;
        std::ranges::transform(trivia::allQuestionTypes, std::back_inserter(names), typeName);
        reading_.faults +=
            name.isEmpty() ? tr("The question has no type. Use one of these: %1.").arg(names.join(", "))
                           : tr("The type “%1” is unknown. Use one of these: %2.").arg(excerpt(name), names.join(", "));
    }

    void readAttributes() {
        trivia::Prompt& prompt = draft().prompt;
        for (const QXmlStreamAttribute& attribute : question_.attributes) {
            const QStringView name = attribute.name();
            const QStringView value = attribute.value().trimmed();
            if (sameName(name, u"type") || value.isEmpty()) {
                continue;
            }
            if (sameName(name, u"duration")) { // Validation refuses 0, and states the range.
                prompt.duration = std::chrono::seconds(parseSeconds(value).value_or(0));
            } else if (sameName(name, u"category")) {
                prompt.category = coreText(value);
            } else if (sameName(name, u"shuffle")) {
                draft().shuffle = flag(question_, u"shuffle", true);
            } else if (sameName(name, u"exact")) {
                draft().exact = flag(question_, u"exact", false);
            } else if (sameName(name, u"card")) {
                draft().card = flag(question_, u"card", false);
            } else if (sameName(name, u"points") || sameName(name, u"level")) {
                readPointsOrLevel(name, value);
            } else if (sameName(name, u"passage")) {
                prompt.passage = question_.child(u"passage").exists() ? trivia::Passage() : passageNamed(value);
            } else if (sameName(name, leftOutAttribute)) {
                reading_.faults += value.left(trivia::maxTextLength).toString();
            } else {
                noteUnknownAttribute(question_, attribute);
            }
        }
    }

    // Files from before these had a meaning may use them for notes of their own, such as level="3º ESO".
    void readPointsOrLevel(QStringView name, QStringView value) {
        const double number = decimalOf(value);
        if (sameName(name, u"points") && number >= trivia::minPoints && number <= trivia::maxPoints) {
            draft().prompt.points = number;
        } else if (sameName(name, u"level") && number >= 1 && number <= trivia::maxLevel &&
                   number == std::floor(number)) {
            draft().prompt.level = static_cast<int>(number);
        } else {
            reading_.notes += sameName(name, u"points")
                                  ? Causes::pointsIgnored(excerpt(value))
                                  : tr("The level “%1” is not 1, 2 or 3, and is ignored.").arg(excerpt(value));
        }
    }

    trivia::Passage passageNamed(QStringView id) { return valueOrFault(passages_.find(id.toString(), pictures_)); }

    template <class Value>
    Value valueOrFault(tl::expected<Value, QString> result) {
        if (!result) {
            reading_.faults += result.error();
            return {};
        }
        return std::move(*result);
    }

    bool flag(const XmlElement& element, QStringView name, bool absent) {
        const QStringView spelt = element.attribute(name);
        const auto value = spelt.isEmpty() ? absent : parseFlag(spelt);
        if (!value) {
            reading_.faults += tr("The attribute %1 must be true or false, not “%2”.").arg(name, excerpt(spelt));
        }
        return value.value_or(absent);
    }

    // A misspelt "tolerance" would otherwise change the judging unseen.
    void noteUnknownAttribute(const XmlElement& element, const QXmlStreamAttribute& attribute) {
        if (const QStringView name = attribute.qualifiedName(); !name.contains(u':') && name != u"id") {
            reading_.notes +=
                tr("The attribute %1 is unknown in <%2>, and is ignored.").arg(excerpt(name), element.name);
        }
    }

    void noteUnknownAttributes(const XmlElement& element, std::initializer_list<QStringView> known) {
        for (const QXmlStreamAttribute& attribute : element.attributes) {
            if (std::ranges::none_of(known,
                                     [&](QStringView name) { return sameName(attribute.qualifiedName(), name); })) {
                noteUnknownAttribute(element, attribute);
            }
        }
    }

    void readChild(const XmlElement& child) {
        trivia::Prompt& prompt = draft().prompt;
        if (child.is(u"text")) {
            readText(child);
        } else if (child.is(u"explanation")) {
            prompt.explanation = richTextOf(child);
        } else if (child.is(u"picture")) {
            if (!prompt.picture.empty()) {
                reading_.faults += Causes::severalPictures();
            } else if (prompt.picture = valueOrFault(pictureOf(child, pictures_)); !prompt.picture.empty()) {
                prompt.pictureDescription = coreText(child.attribute(u"alt"));
            } else {
                reading_.lostPicture = child.attribute(u"src").toString();
            }
        } else if (child.is(u"passage")) {
            prompt.passage = trivia::Passage(valueOrFault(contentOf(child, pictures_)));
        } else if (!readAnswerElement(child)) {
            reading_.notes += tr("The element <%1> is unknown, and is ignored.").arg(excerpt(child.name));
        } else if (misplaced_ == nullptr && !child.is(tags_.other)) {
            misplaced_ = &child;
        }
    }

    void readText(const XmlElement& text) {
        if (!draft().prompt.text.empty()) {
            reading_.faults += tr("The question has more than one <text>.");
        }
        const bool takesGaps = tags_.usual == u"gap";
        if (!takesGaps && text.child(u"gap").exists()) {
            reading_.faults += tr("Only a question of type gaps takes <gap>.");
        }
        std::vector<XmlElement> gaps;
        draft().prompt.text = richTextOf(text, takesGaps ? &gaps : nullptr);
        for (const XmlElement& gap : gaps) {
            readGap(gap);
        }
    }

    // Whether it is one.
    bool readAnswerElement(const XmlElement& child) {
        if (const bool isChoice = child.is(u"choice"); isChoice || child.is(u"item")) {
            if (isChoice != (tags_.usual == u"item")) {
                draft().choices.push_back(choiceOf(child));
            }
        } else if (child.is(u"answer")) {
            noteUnknownAttributes(child, {u"tolerance", u"unit", u"exact", u"correct", u"credit"});
            readAnswer(child);
        } else if (child.is(u"pair")) {
            draft().pairs.push_back({choiceOf(child.child(u"left")), choiceOf(child.child(u"right"))});
        } else if (child.is(u"spare")) {
            draft().spares.push_back(choiceOf(child));
        } else if (child.is(u"unit") && !child.attribute(u"multiplier").isEmpty()) {
            draft().otherUnits.push_back({plainTextOf(child), coreText(child.attribute(u"multiplier"))});
        } else {
            return false;
        }
        return true;
    }

    trivia::Choice choiceOf(const XmlElement& element) {
        noteUnknownAttributes(element, {u"correct", u"credit"});
        const std::optional<double> percent = percentOf(element);
        const bool rightByWeight = percent > 0 && trivia::takesSeveralChoices(draft().type);
        trivia::Content content = valueOrFault(contentOf(element, pictures_));
        return {std::move(content.text), flag(element, u"correct", rightByWeight), std::move(content.picture),
                std::move(content.pictureDescription), percent};
    }

    trivia::Answer answerOf(const XmlElement& element) {
        const double unweighted = flag(element, u"correct", true) ? trivia::fullPercent : 0;
        return {plainTextOf(element), coreText(element.attribute(u"tolerance")),
                percentOf(element).value_or(unweighted)};
    }

    void readAnswer(const XmlElement& element) {
        trivia::Answer answer = answerOf(element);
        // A wrong answer that nobody could submit does no harm.
        const bool numeric = tags_.other == u"unit";
        if (answer.percent <= 0 &&
            (numeric ? !trivia::parseNumericAnswer(answer.text) : trivia::isBlank(answer.text))) {
            return;
        }
        draft().answers.push_back(std::move(answer));
        draft().exact |= flag(element, u"exact", false);
        std::string unit = coreText(element.attribute(u"unit"));
        if (draft().unit.empty()) {
            draft().unit = std::move(unit);
        } else if (!unit.empty() && unit != draft().unit) {
            reading_.faults += tr("The answers have different units, and a question can have only one.");
        }
    }

    // With no <answer> or <choice> inside, it is its own answer.
    void readGap(const XmlElement& element) {
        noteUnknownAttributes(element, {u"numeric", u"exact", u"tolerance"});
        trivia::Gap& gap = draft().gaps.emplace_back();
        for (const XmlElement& child : element.children) {
            if (child.is(u"choice")) {
                gap.choices.push_back(choiceOf(child));
            } else if (child.is(u"answer")) {
                noteUnknownAttributes(child, {u"tolerance", u"correct", u"credit"});
                gap.answers.push_back(answerOf(child));
            }
        }
        if (gap.choices.empty() && gap.answers.empty()) {
            gap.answers.push_back(answerOf(element));
        } else if (!element.text.trimmed().isEmpty() || (!gap.choices.empty() && !gap.answers.empty())) {
            reading_.faults += QuestionElementReader::tr(
                "A <gap> holds either its answer, or <answer> elements, or <choice> elements.");
        }
        for (trivia::Answer& answer : gap.answers) {
            answer.tolerance = answer.tolerance.empty() ? coreText(element.attribute(u"tolerance")) : answer.tolerance;
            gap.numeric = gap.numeric || !answer.tolerance.empty();
        }
        gap.numeric = flag(element, u"numeric", gap.numeric);
        gap.exact = flag(element, u"exact", draft().exact);
    }

    const XmlElement& question_;
    PictureFolder& pictures_;
    Passages& passages_;
    QuestionReading& reading_;
    AnswerTags tags_;
    const XmlElement* misplaced_ = nullptr; // The first answer that is for another type.
};

} // namespace

QString typeName(trivia::QuestionType type) {
    return qtText(std::string(trivia::nameOf(type)));
}

std::optional<trivia::QuestionType> typeNamed(QStringView name) {
    for (const trivia::QuestionType type : trivia::allQuestionTypes) {
        const std::string_view spelling = trivia::nameOf(type);
        const QLatin1String known(spelling.data(), std::ssize(spelling));
        if (name.size() == known.size() && (name == known || name.compare(known, Qt::CaseInsensitive) == 0)) {
            return type;
        }
    }
    return std::nullopt;
}

QuestionReading readQuestionElement(const XmlElement& question, PictureFolder& pictures, Passages& passages) {
    QuestionReading reading;
    QuestionElementReader(question, pictures, passages, reading).read();
    return reading;
}

} // namespace triada::banks
