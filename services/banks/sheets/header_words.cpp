#include "services/banks/sheets/header_words.h"

#include "services/banks/text/words.h"

namespace triada::banks {

namespace {

struct HeaderRule {
    Column role;
    QRegularExpression pattern; // Captures the column's number or letter, if it has one.
};

// The first rule that fits a header wins, and of two headers with one role, the one with the earlier rule.
const std::vector<HeaderRule>& headerRules() {
    static const QString choice =
        "(?:answer|option|choice|alternative|respuesta|opcion|alternativa|opt|opc|op|ans|resp|"
        "alt|answer option|answer choice|opcion de respuesta)";
    static const QString label = R"((?: ?#? ?(\d\d?)| ?([a-j])))";
    static const QString right =
        QStringLiteral("(?:(?:correct|right|accepted)(?: ?%1s?)?|(?:%1s? ?)?(?:correct[ao]|valida|"
                       "aceptada)s?)")
            .arg(choice);
    static const std::vector<HeaderRule> rules{
        {Column::Question,
         wholly("question ?text|(?:texto|enunciado)(?: de(?: la)?)? ?pregunta|pregunta ?texto|enunciado|stem")},
        {Column::Question, wholly("questions?|preguntas?|cuestion|prompt")},
        {Column::Question, wholly("text|texto|front|anverso|frente|term|termino")},
        {Column::Right, wholly(right + "(?: ?(?:1|number|letter|index|numero|letra|text))?|(?:letra|numero|n[o°])"
                                       "(?: de(?: la)?)?(?: respuesta| opcion)? correct[ao]")},
        {Column::Right, wholly("answer ?key|solution|solucion|clave(?: de respuesta)?|answer (?:index|number|letter)|"
                               "(?:letra|numero) de(?: la)? respuesta|is ?correct|es correct[ao]")},
        {Column::Right, wholly("answer|respuesta|ans|resp")},
        {Column::Right, wholly("key|back|reverso|dorso|definition|definicion")},
        {Column::Accepted, wholly(right + label)},
        {Column::WrongList, wholly("(?:incorrect|wrong) ?(?:answers|options|choices)|distractor(?:s|es)|"
                                   "(?:respuestas |opciones )?incorrectas")},
        {Column::Wrong, wholly(QStringLiteral("(?:(?:incorrect|wrong|false)(?: ?%1s?)?|distractor(?:s|es)?|(?:%1s? ?)?"
                                              "(?:incorrect[ao]|falsa|erronea)s?)%2?")
                                   .arg(choice, label))},
        {Column::Choice, wholly(QStringLiteral("(?:%1|r|o|a)%2").arg(choice, label))},
        {Column::Choice, wholly(R"((\d) ?(?:[ao°]|st|nd|rd|th)? )" + choice)},
        {Column::Choice, wholly("([a-j1-9])|option|choice|opcion|alternativa")},
        {Column::ChoiceList, wholly("options|choices|opciones|alternativas|answers|respuestas")},
        {Column::Tolerance, wholly("(?:tolerance|tolerancia|margen(?: de error)?)" + label + "?")},
        {Column::Type, wholly("(?:question ?)?type|tipo(?: de pregunta)?")},
        {Column::Duration,
         wholly("time limit|time in seconds|(?:time|tiempo)(?: .*)?|limite de tiempo|duration|duracion|"
                "seconds|segundos")},
        {Column::Category, wholly("category|categoria")},
        {Column::Category, wholly("topic|tema|subject|materia|asignatura|bloque|deck|mazo|lesson|leccion|chapter")},
        {Column::Category, wholly("unidad didactica|unidad tematica")},
        {Column::Explanation, wholly("(?:answer )?explanation|explicacion|feedback|retroalimentacion|justificacion")},
        {Column::Picture, wholly("(?:question )?(?:image|picture)(?: (?:link|url|file))?|imagen|foto")},
        {Column::Unit, wholly("units?(?: of measure(?:ment)?)?|unidad(?:es)?(?: de medida)?")},
        {Column::Points, wholly("points?|puntos?|puntuacion|puntaje|pts|marks|score|weight|peso|valor")},
        {Column::Level, wholly("difficulty(?: level)?|(?:nivel de )?dificultad")},
        {Column::Level, wholly("level|nivel")},
        {Column::Exact, wholly("exact|exact[ao]")},
        {Column::Shuffle, wholly("shuffle|barajar|mezclar")},
        {Column::Format, wholly("format|formato")},
    };
    return rules;
}

// "Answer 1 - max 75 characters" is "answer 1", and "Correct Answer(s)" is "correct answer".
QString bareHeader(const QString& folded) {
    static const QRegularExpression remark(R"((?<=.)[(\[].*| [-–—] .{3,}|: .*)");
    static const QRegularExpression punctuation(R"([-_./:*¿?()])");
    return QString(folded).remove(remark).replace(punctuation, " ").simplified();
}

} // namespace

std::optional<Header> readHeader(const QString& text, int column) {
    static const QRegularExpression saysRight(R"([(\[](?:the |la )?(?:correct[ao]?|right)(?: answer| one)?[)\]])");
    static const QRegularExpression bracketedLabel(R"([(\[](\w)[)\]]$)");
    const QString folded = keyword(text);
    const QString name = bareHeader(folded.endsWith(u"(s)") ? folded : QString(folded).replace(bracketedLabel, " \\1"));
    for (int rank = 0; rank < std::ssize(headerRules()); ++rank) {
        const HeaderRule& rule = headerRules()[rank];
        if (const auto match = rule.pattern.match(name); match.hasMatch()) {
            const QString label = match.lastCapturedIndex() > 0 ? match.captured(match.lastCapturedIndex()) : "1";
            const int number = label.front().isLetter() ? label.front().unicode() - u'a' + 1 : label.toInt();
            return Header{rule.role, isNumbered(rule.role) ? number : rank, column, matches(saysRight, folded)};
        }
    }
    return std::nullopt;
}

bool isNumbered(Column role) {
    return role == Column::Choice || role == Column::Wrong || role == Column::Accepted || role == Column::Tolerance;
}

bool headsRowNumbers(const QString& text) {
    static const QRegularExpression number = wholly(
        "(?:question |pregunta )?(?:#|n ?[o°]?|nro|num|number|numero|id|item)(?: (?:de )?(?:pregunta|question))?");
    return matches(number, bareHeader(keyword(text)));
}

bool headsAlternative(const QString& text) {
    static const QRegularExpression alternative =
        wholly(R"((?:respuestas? alternativas?|otras? respuestas?|(?:alternative|alternate|other) answers?)(?: ?\w)?)");
    return matches(alternative, bareHeader(keyword(text)));
}

std::optional<int> languageNamed(const QString& text) {
    static const QRegularExpression language = wholly(
        "(?:en |in )?(?:(espanol|castellano|spanish)|(ingles|english)|(frances|french|francais)|"
        "(aleman|german|deutsch)|(italiano?)|(portuguese?)|(catalan?|valencian?o?)|(gall?ego|galician)|"
        "(eusk[ae]ra|vasco|basque)|(latin)|(griego|greek)|(chino|chinese)|(japones|japanese)|(coreano|korean)|"
        "(ruso|russian)|(arabe|arabic)|(quechua)|(guarani)|(nahuatl)|(a[iy]mara)|(mapudungun)|(neerlandes|dutch))");
    const auto match = language.match(bareHeader(keyword(text)));
    return match.hasMatch() ? std::optional(match.lastCapturedIndex()) : std::nullopt;
}

std::optional<int> parseLevel(const QString& text) {
    static const QRegularExpression level = wholly(
        "(?:nivel |level )?(?:(1|easy|low|basic[oa]?|facil|baj[oa])|"
        "(2|medium|moderate|normal|intermediate|(?:inter)?medi[oa])|(3|hard|difficult|high|advanced|dificil|alt[oa]|avanzad[oa]))");
    const auto match = level.match(keyword(text));
    return match.hasMatch() ? std::optional(match.lastCapturedIndex()) : std::nullopt;
}

std::optional<double> parsePoints(const QString& text) {
    static const QRegularExpression number = wholly(R"((\d{1,4}(?:[.,]\d+)?) ?(?:p|ptos?|pts?|puntos?|points?)?\.?)");
    const double points = number.match(keyword(text)).captured(1).replace(u',', u'.').toDouble();
    return points >= trivia::minPoints && points <= trivia::maxPoints ? std::optional(points) : std::nullopt;
}

bool isTemplateHeader(const QString& text) {
    const QString folded = keyword(text);
    return (folded.contains(u"correct") && folded.contains(u"(s)")) || folded == u"time in seconds";
}

} // namespace triada::banks
