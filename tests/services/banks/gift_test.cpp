#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class GiftTest : public QObject {
    Q_OBJECT

private slots:
    void keepsOneLanguage() {
        verifyOutline(R"(\{mlang es\}Sol\{mlang\}\{mlang en\}Sun\{mlang\}? {=a ~b})", {"Sun? | *a | b"});
    }

    void leavesOutAHugeText() {
        verifyOutline("a {=x}\n\n" + QByteArray(1'000'001, 'q') + "{=x}", {"a = x", "3: …4,000 characters."});
    }

    void readsNumbers() {
        verifyOutline("Tres menos diez {#-7}", {"Tres menos diez # -7"});
        verifyOutline("a{#3.14:0.01}\n\nb{#-3,5:1}\n\nc{#1..5}\n\nd{#-5..-2}\n\ne{#-1..0.5}\n\nf{# 1e3 : 0 }",
                      {"a # 3.14 ±0.01", "b # -3,5 ±1", "c # 3 ±2", "d # -3.5 ±1.5", "e # -0.25 ±0.75", "f # 1e3"});
        verifyOutline("a{#\n=%0%5:0#no\n=%100%9#sí\n=-9\n~#otra\n}", {"a # 5 0% # 9 # -9"});
        verifyOutline("a{#tres}\n\nb{#1..x}\n\nc{#1:-1}",
                      {"1: Answer 1 is not a number.", "3: Answer 1 is not…", "5: The tolerance…"});
    }

    void leavesOutWhatCannotBePlayed() {
        verifyOutline("Hay luz de día.{T}\n\nDescribe una nube.{}\n\nEl hielo arde.{F}\n",
                      {"Hay luz de día. | *True | False", "El hielo arde. | True | *False",
                       "3: An essay question cannot be played."});
        verifyOutline("// c\nTema 1\n\nd{~x ~y}\n\ne{=x\n\ng{=*x*}\n\nh{####nota}\n\ni{TRUE}",
                      {"i | *True | False", "2: This text has no answers…", "4: No choice is marked…", "6: The braces…",
                       "8: …pattern…", "10: An essay…"});
    }

    void readsSeveralRightChoices() {
        verifyOutline(
            "a{~%50%x ~%50%y ~%-100%z}\n\nb{~%75%x ~%25%y ~%-50%z}\n\nc{~%50%x ~%50%y ~z}\n\nd{=x =y ~z}\n\ne{=x ~%100%y ~z}",
            {"a | *x | *y | z", "b | *x 75% | *y 25% | z -50%", "c | *x 50% | *y 50% | z 0%", "d | *x | *y | z",
             "e | *x | y 100% | z", "note 5: …picking every choice…", "note 7: …Moodle would take any one."});
    }

    void readsPairs() {
        verifyOutline("a{=b->c =C# -> e -> f = -> g}\n\nb{=x -> y =z}",
                      {"a | b → c | C# → e -> f | → g", "3: “=z” is not a pair…"});
    }

    void readsSeveralGaps() {
        verifyOutline(
            "::t::{=x =%50%y} y\n{#2:1} es {~m =n}.\n\n{=x} y {}\n\n{=x} y {=a->b =c->d}.",
            {"_____ y\n_____ es _____. { = x = y 50%} { # 2 ±1} { | m | *n}", "4: An essay…", "6: A gap takes only…"});
    }

    void showsADescriptionWithTheQuestionsAfterIt() {
        verifyOutline("Lee:\n\n::t::El Nilo\n\na{=x}\n\n¿Y esta?\n\nb{=x}\n\n$CATEGORY: c\n\nc{=x}\n\nFin.",
                      {"«Lee:\n\nEl Nilo» a = x", "«Lee:\n\nEl Nilo» b = x", "[c] c = x", "note 1: …is shown with…",
                       "note 3: …is shown with…", "7: …it is not a question.", "15: …no question follows it."});
    }

    void keepsTheRowsOfAnUnescapedMatrix() {
        verifyOutline(R"($\begin{matrix}1\\2\end{matrix}$ {=a})", {R"x(\(\begin{matrix}1\\2\end{matrix}\) = a)x"});
    }

    void leavesOutTheClozeSyntax() {
        verifyOutline("a {1:MULTICHOICE:=x~y} b\n\nc {:SA:=x}\n\nd{=1:2}",
                      {"d = 1:2", "1: …cloze syntax…", "3: …cloze syntax…"});
    }

    void tellsAWeightFromText() {
        verifyOutline("a{=%0%no =%100%sí}\n\nb{=%reset}\n\nc{=%0%no ~%100%sí ~%-33.3%nunca}\n\nd{=50% ~%d}",
                      {"a = no 0% = sí", "b = %reset", "c | no | *sí | nunca", "d | *50% | %d"});
        verifyOutline("a{~%50%casi =sí ~no}", {"a | casi 50% | *sí | no"});
    }

    void undoesEscapes() {
        verifyOutline("::a\\:b::1\\=1\\: \\{x\\} \\#\\~\\nC\\:\\\\new {=\\= ~\\~ ~\\# ~\\\\ ~\\}}",
                      {"1=1: {x} #~\nC:\\new | *= | ~ | # | \\ | }"});
        verifyOutline("a{=2*3 =a\\\\*}", {"a = 2*3 = a*"});
    }

    void keepsFeedbackOutOfTheAnswers() {
        verifyOutline("a{=b#bien ~c#mal}\n\nb{F#no#sí}", {"a | *b | c", "b | True | *False"});
        const auto explanation = [](const char* file) { return bankOf(file).questions.front()->explanation(); };
        QCOMPARE(explanation("a{=b#bien ~c#####Porque sí}"), "Porque sí");
        QCOMPARE(explanation("a{=b#¡Correcto! es el mayor. ~c#No}"), "Es el mayor.");
        QCOMPARE(explanation("a{=b#<b>¡Correcto!</b> es el mayor. ~c}"), "Es el mayor.");
        QCOMPARE(explanation("a{=b#Awesome work! ~c}"), "");
        QCOMPARE(explanation("a{T#No#Gira en un día.}"), "Gira en un día.");
    }

    void leavesABlankInMidSentence() {
        verifyOutline(
            "El sol {=sale ~cae} al alba.\n\n{=Lima} es capital.\n\n¿Pi? {#3}.\n\n[html]<p>Dos {#2}</p>\n\nEs de {=Perú}.",
            {"El sol _____ al alba. | *sale | cae", "_____ es capital. = Lima", "¿Pi? # 3", "Dos # 2",
             "Es de _____. = Perú"});
    }

    void leavesNoBlankBeforeACommentOrAControlCharacter() {
        verifyOutline("a {=x} // fácil\n\nb {=y}\x1A", {"a = x", "b = y"});
    }

    void followsCategories() {
        verifyOutline(
            "$CATEGORY: $course$/top/Ciencia/Física\n\na{T}\n$CATEGORY: km//h\nb{T}\n\n$CATEGORY: $course$/top\n\nc{T}",
            {"[Física] a | *True | False", "[km/h] b | *True | False", "c | *True | False"});
    }

    void readsMarkupAsDeclaredOrAsItLooks() {
        verifyOutline(
            "[html]10<sup>2</sup>{=<p>100</p> ~[plain]<b>20</b>}\n\n¿a<b y c>d?{T}\n\nH<sub>2</sub>O{=agua}\n\n[markdown]**a** `*b*`{=c}",
            {"10² | *100 | <b>20</b>", "¿a<b y c>d? | *True | False", "H₂O = agua", "a *b* = c"});
    }

    void passesOverTheBracesOfAFormula() {
        verifyOutline("$\\frac{2x}{3} \\neq A^{T}$ {\n~$x = \\sqrt{4}$\n=$x = 3$ #pues 2+2=4\n}",
                      {R"x(\(\frac{2x}{3} \neq A^{T}\) | \(x = \sqrt{4}\) | *\(x = 3\))x"});
        verifyOutline("::t::Vale $\\sqrt{2}$\n\n¿Cuál?{\n~x = 3\n~y\n}",
                      {"note 1: This text has no answers…", "3: No choice is marked…"});
    }

    void forgivesMissingAndSpareBlankLines() {
        verifyOutline("a{T}\nb{}\nc{\n=x\n~y\n}\n::t::d{=z}",
                      {"a | *True | False", "c | *x | y", "d = z", "2: An essay…"});
        verifyOutline("::t::\n\na\n\n{\n\n=x\n\n// c\n~y\n\n}", {"a | *x | y"});
    }

    void appliesASettingToOneQuestion() {
        verifyOutline("// @time: 45\n// @unit: km\na{#1}\n\nb{#2}", {"a # 1 km (45 s)", "b # 2"});
    }

    void takesATildeBeforeTheRightMark() {
        verifyOutline("a {~=x~y}.\n\nb {\n~x\n~=y\n}\n\nc {\n==SUMA(A1)\n~=MAX(A1)\n}\n\nd {~=x ~=y ~z}",
                      {"a _____. | *x | y", "b | x | *y", "c | *=SUMA(A1) | =MAX(A1)", "d | *x | *y | z",
                       "note 13: Several choices…"});
        verifyOutline("a {=\\=SUMA(A1) ~=MAX(A1) ~=MIN(A1)}", {"a | *=SUMA(A1) | =MAX(A1) | =MIN(A1)"});
    }

    void tellsARightMarkAfterATildeFromAFormula() {
        verifyOutline("a {=Lima ~=Cuzco ~Quito}\n\nb {=Ninguna ~=SUMA(A1) ~=B2*3}\n\nc {=!\\= ~=\\= ~<>}",
                      {"a | *Lima | *Cuzco | Quito", "b | *Ninguna | =SUMA(A1) | =B2*3", "c | *!= | == | <>",
                       "note 1: Several choices…"});
    }

    void keepsMarksThatBelongToTheText() {
        verifyOutline("a {=C# ~Java#No}", {"a | *C | Java"});
        verifyOutline("a {\n=cd ~/notas\n~%-25%~/x\n~/etc\n}\n\nb {=C# ~F# ~Java}\n\nc {=%100%C#}",
                      {"a | *cd ~/notas | ~/x | /etc", "b | *C# | F# | Java", "c = C"});
        verifyOutline("a {#4#Porque 4+4=8}\n\nb {=cuatro#2 + 2 = 4}\n\nc {=x#bien=y#bien = z}",
                      {"a # 4", "b = cuatro", "c = x = y = z"});
        verifyOutline("a {=/etc\n~/usr ~/bin}\n\nb {=1492#Siglo 15=1493#Siglo 15}",
                      {"a | */etc | /usr | /bin", "b = 1492 = 1493"});
    }

    void keepsAStemWhole() {
        verifyOutline("::La capital es::{=x ~y} desde 1535.\n\n::¿Perú?::{=x ~y} (2 puntos)",
                      {"La capital es_____ desde 1535. | *x | y", "¿Perú?_____ (2 puntos) | *x | y"});
        verifyOutline("::T::\n    ¿Cuál\n    es?\n    {=x ~y}", {"¿Cuál\nes? | *x | y"});
        verifyOutline("::Tema 1::{=París ~Roma} es la capital.\n\n::¿Dos?::{=2 ~3}",
                      {"_____ es la capital. | *París | Roma", "¿Dos? | *2 | 3"});
        verifyOutline("  for i in x\\:\n      print(i)\n  print(9)\n  {=a ~b}",
                      {"for i in x:\n    print(i)\nprint(9) | *a | b"});
    }

    void isNotTakenForAnotherFormatOverOneLine() {
        verifyOutline("x;question;A;B;y {\n=1;2\n~3;4\n}", {"x;question;A;B;y | *1;2 | 3;4"});
        verifyOutline("1.\t¿Cuál?\nI.\tUno\nII.\tDos {=I ~II}", {"1.\t¿Cuál?\nI.\tUno\nII.\tDos | *I | II"});
        verifyOutline("// pregunta, respuesta\nArde.{T}", {"Arde. | *True | False"});
        verifyOutline("Elige\na) uno\nRespuesta: {=a ~b}", {"Elige\na) uno\nRespuesta: | *a | b"});
    }
};

TRIADA_TEST(GiftTest)

} // namespace triada::banks

#include "gift_test.moc"
