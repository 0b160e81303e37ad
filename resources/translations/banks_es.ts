<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AikenReader</name>
    <message>
        <source>The question has no “ANSWER:” line.</source>
        <translation>La pregunta no tiene la línea «ANSWER:».</translation>
    </message>
    <message>
        <source>“%1” is taken for a heading, and is skipped.</source>
        <translation>«%1» se toma por un encabezado y se omite.</translation>
    </message>
    <message>
        <source>The choices are not lettered A, B, C… in order.</source>
        <translation>Las opciones no llevan las letras A, B, C… en orden.</translation>
    </message>
    <message>
        <source>The question has no choices lettered A, B, C…</source>
        <translation>La pregunta no tiene opciones con las letras A, B, C…</translation>
    </message>
    <message>
        <source>“%1” is shown with the question below it. If it explains the one above, start it with “Explanation:”.</source>
        <translation>«%1» se muestra con la pregunta de debajo. Si explica la de arriba, empiézalo con «Explicación:».</translation>
    </message>
</context>
<context>
    <name>AnkiCollection</name>
    <message>
        <source>There is no room in the temporary folder to unpack the deck.</source>
        <translation>No hay sitio en la carpeta temporal para desempaquetar el mazo.</translation>
    </message>
    <message>
        <source>The deck&apos;s database is damaged.</source>
        <translation>La base de datos del mazo está dañada.</translation>
    </message>
</context>
<context>
    <name>AnkiPackageReader</name>
    <message>
        <source>The deck is damaged or cut short.</source>
        <translation>El mazo está dañado o incompleto.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>The file is over the limit of 50,000 files packed inside it.</source>
        <translation>El archivo supera el límite de 50 000 archivos empaquetados en su interior.</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or locked with a password.</source>
        <translation>El archivo está dañado, incompleto o protegido con contraseña.</translation>
    </message>
</context>
<context>
    <name>BankCommands</name>
    <message>
        <source>Prints one JSON array.</source>
        <translation>Muestra un único arreglo JSON.</translation>
    </message>
    <message>
        <source>The question&apos;s number in “bank list”, from 1.</source>
        <translation>El número de la pregunta en «bank list», desde 1.</translation>
    </message>
    <message>
        <source>N must be a whole number, from 1.</source>
        <translation>N debe ser un número entero, desde 1.</translation>
    </message>
    <message>
        <source>There is no question %1: the last playable one is %2.</source>
        <translation>No existe la pregunta %1: la última que se puede jugar es la %2.</translation>
    </message>
    <message>
        <source>The file to write: .xml (Trivia.xml), .moodle.xml, .gift or .csv.</source>
        <translation>El archivo que se escribirá: .xml (Trivia.xml), .moodle.xml, .gift o .csv.</translation>
    </message>
    <message>
        <source>Replaces OUT if it exists.</source>
        <translation>Reemplaza OUT si ya existe.</translation>
    </message>
    <message>
        <source>The format, whatever the extension: trivia, moodle, gift or csv.</source>
        <translation>El formato, sea cual sea la extensión: trivia, moodle, gift o csv.</translation>
    </message>
    <message>
        <source>End OUT in .xml, .moodle.xml, .gift or .csv, or add --to with trivia, moodle, gift or csv.</source>
        <translation>Haz que OUT termine en .xml, .moodle.xml, .gift o .csv, o añade --to con trivia, moodle, gift o csv.</translation>
    </message>
    <message>
        <source>The file exists already. Add --force to replace it.</source>
        <translation>El archivo ya existe. Añade --force para reemplazarlo.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n question(s) as %1.</source>
        <translation>
            <numerusform>Se escribió %n pregunta en formato %1.</numerusform>
            <numerusform>Se escribieron %n preguntas en formato %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counts a file&apos;s questions and lists its problems.</source>
        <translation>Cuenta las preguntas de un archivo y enumera sus problemas.</translation>
    </message>
    <message>
        <source>Lists a file&apos;s playable questions.</source>
        <translation>Enumera las preguntas de un archivo que se pueden jugar.</translation>
    </message>
    <message>
        <source>Tells whether an answer to a question is right.</source>
        <translation>Dice si una respuesta a una pregunta es correcta.</translation>
    </message>
    <message>
        <source>Writes a file&apos;s questions in another format.</source>
        <translation>Escribe las preguntas de un archivo en otro formato.</translation>
    </message>
    <message>
        <source>What a player would type, or the text of a choice. Several are the choices picked, the items in order, or one for each pair or gap.</source>
        <translation>Lo que escribiría un jugador, o el texto de una opción. Varias son las opciones elegidas, los elementos en orden, o una por cada pareja o hueco.</translation>
    </message>
    <message>
        <source>Prints the verdict, the credit and whether it was near.</source>
        <translation>Imprime el veredicto, el valor obtenido y si fue casi correcta.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribirá.</translation>
    </message>
    <message>
        <source>How many versions, each in another order (1 by default).</source>
        <translation>Cuántas versiones, cada una en otro orden (1 por omisión).</translation>
    </message>
    <message>
        <source>Draws that many questions at random (all by default).</source>
        <translation>Elige al azar ese número de preguntas (todas por omisión).</translation>
    </message>
    <message>
        <source>OUT must end in .pdf, and be another file than the bank.</source>
        <translation>OUT debe terminar en .pdf y ser un archivo distinto del banco.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln page(s).</source>
        <translation>
            <numerusform>Se escribió %Ln página.</numerusform>
            <numerusform>Se escribieron %Ln páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes a worksheet as a PDF, with its answer keys.</source>
        <translation>Escribe una ficha en PDF, con sus respuestas.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Formato: %1</translation>
    </message>
    <message>
        <source>Playable questions: %1</source>
        <translation>Preguntas que se pueden jugar: %1</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Omitidas: %1</translation>
    </message>
    <message>
        <source>By type:</source>
        <translation>Por tipo:</translation>
    </message>
    <message>
        <source>By category:</source>
        <translation>Por categoría:</translation>
    </message>
    <message>
        <source>(no category)</source>
        <translation>(sin categoría)</translation>
    </message>
    <message>
        <source>--columns takes these, with commas between them: %1.</source>
        <translation>--columns admite estos valores, separados por comas: %1.</translation>
    </message>
    <message>
        <source>--no-header goes with --columns.</source>
        <translation>--no-header va con --columns.</translation>
    </message>
    <message>
        <source>That is a proposal. A column may be: %1.</source>
        <translation>Es una propuesta. Una columna puede ser: %1.</translation>
    </message>
    <message>
        <source>%1 To say, add:</source>
        <translation>%1 Para indicarlo, añade:</translation>
    </message>
    <message>
        <source>A file of questions, in any format that Triada reads.</source>
        <translation>Un archivo de preguntas, en cualquier formato que Triada lea.</translation>
    </message>
    <message>
        <source>In a sheet that marks no answer, choice N is always the right one.</source>
        <translation>En una hoja que no marca las respuestas, la opción N es siempre la correcta.</translation>
    </message>
    <message>
        <source>How to read a file that is in doubt. Its message lists the readings.</source>
        <translation>Cómo leer un archivo dudoso. Su mensaje enumera las lecturas.</translation>
    </message>
    <message>
        <source>What each column of a table means: %1.</source>
        <translation>Qué significa cada columna de una tabla: %1.</translation>
    </message>
    <message>
        <source>With --columns: the table&apos;s first row is a question.</source>
        <translation>Con --columns: la primera fila de la tabla es una pregunta.</translation>
    </message>
    <message>
        <source>Keeps the questions whose picture or sound cannot be shown.</source>
        <translation>Conserva las preguntas cuya imagen o sonido no se puede mostrar.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>The file is over the limit of 64 MiB.</source>
        <translation>El archivo supera el límite de 64 MiB.</translation>
    </message>
    <message>
        <source>The file is over the limit of 250,000 questions.</source>
        <translation>El archivo supera el límite de 250 000 preguntas.</translation>
    </message>
    <message>
        <source>The file is over the limit of 32 levels of nesting.</source>
        <translation>El archivo supera el límite de 32 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>Once unpacked, the file is over the limit of 256 MiB.</source>
        <translation>Una vez expandido, el archivo supera el límite de 256 MiB.</translation>
    </message>
    <message>
        <source>Questions of type “%1” cannot be played.</source>
        <translation>Las preguntas de tipo «%1» no se pueden jugar.</translation>
    </message>
    <message>
        <source>The right answer, “%1”, is not one of the choices.</source>
        <translation>La respuesta correcta, «%1», no es ninguna de las opciones.</translation>
    </message>
    <message>
        <source>The question needs a sound, a video or a drawing that cannot be shown.</source>
        <translation>La pregunta necesita un sonido, un video o un dibujo que no se puede mostrar.</translation>
    </message>
    <message>
        <source>The question has several pictures, and only one can be shown.</source>
        <translation>La pregunta tiene varias imágenes, y solo se puede mostrar una.</translation>
    </message>
    <message>
        <source>An answer is a picture or a sound, and answers must be text.</source>
        <translation>Una respuesta es una imagen o un sonido, y las respuestas deben ser texto.</translation>
    </message>
    <message>
        <source>The points, “%1”, are not a number from 0.01 to 1,000, so the question is worth 1.</source>
        <translation>Los puntos, «%1», no son un número de 0,01 a 1000, así que la pregunta vale 1.</translation>
    </message>
</context>
<context>
    <name>Cloze</name>
    <message>
        <source>A gap of type “%1” cannot be played.</source>
        <translation>Un hueco de tipo «%1» no se puede jugar.</translation>
    </message>
    <message>
        <source>A gap has no closing }.</source>
        <translation>A un hueco le falta la llave de cierre }.</translation>
    </message>
    <message>
        <source>The gaps have different weights, and here each is worth the same.</source>
        <translation>Los huecos tienen pesos distintos, y aquí todos valen lo mismo.</translation>
    </message>
</context>
<context>
    <name>ColumnNames</name>
    <message>
        <source>Not used</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Una opción</translation>
    </message>
    <message>
        <source>All the choices</source>
        <translation>Todas las opciones</translation>
    </message>
    <message>
        <source>A wrong choice</source>
        <translation>Opción incorrecta</translation>
    </message>
    <message>
        <source>All the wrong choices</source>
        <translation>Todas las incorrectas</translation>
    </message>
    <message>
        <source>Another right answer</source>
        <translation>Otra correcta</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Type of question</source>
        <translation>Tipo de pregunta</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Unit of measure</source>
        <translation>Unidad de medida</translation>
    </message>
    <message>
        <source>Exact spelling</source>
        <translation>Escritura exacta</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Triada&apos;s format</source>
        <translation>Formato de Triada</translation>
    </message>
</context>
<context>
    <name>CsvRows</name>
    <message>
        <source>A quote mark opens a cell and is never closed.</source>
        <translation>Unas comillas abren una celda y nunca se cierran.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>This format cannot hold the bank&apos;s title or language.</source>
        <translation>Este formato no puede guardar el título ni el idioma del banco.</translation>
    </message>
    <message numerus="yes">
        <source>This format cannot hold pictures: %n question(s) lost theirs. Trivia.xml and Moodle XML can.</source>
        <translation>
            <numerusform>Este formato no puede guardar imágenes: %n pregunta perdió la suya. Trivia.xml y Moodle XML sí pueden.</numerusform>
            <numerusform>Este formato no puede guardar imágenes: %n preguntas perdieron la suya. Trivia.xml y Moodle XML sí pueden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moodle will mistake the “-&gt;” in the answers of %n question(s) for matching pairs.</source>
        <translation>
            <numerusform>Moodle confundirá el «-&gt;» de las respuestas de %n pregunta con parejas para relacionar.</numerusform>
            <numerusform>Moodle confundirá el «-&gt;» de las respuestas de %n preguntas con parejas para relacionar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moodle has no time limit for a question: the duration of %n question(s) is kept in a tag that only Triada reads.</source>
        <translation>
            <numerusform>Moodle no tiene límite de tiempo por pregunta: la duración de %n pregunta se guarda en una etiqueta que solo Triada lee.</numerusform>
            <numerusform>Moodle no tiene límite de tiempo por pregunta: la duración de %n preguntas se guarda en una etiqueta que solo Triada lee.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GIFT has no duration, points, level, unit, exact spelling or fixed order: those of %n question(s) are kept in comments that only Triada reads.</source>
        <translation>
            <numerusform>GIFT no tiene duración, puntos, nivel, unidad, ortografía exacta ni orden fijo: los de %n pregunta se guardan en comentarios que solo lee Triada.</numerusform>
            <numerusform>GIFT no tiene duración, puntos, nivel, unidad, ortografía exacta ni orden fijo: los de %n preguntas se guardan en comentarios que solo lee Triada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The choices of %n question(s) depend on their order, and GIFT cannot stop Moodle shuffling them. Moodle XML can.</source>
        <translation>
            <numerusform>Las opciones de %n pregunta dependen de su orden, y GIFT no puede impedir que Moodle las baraje. Moodle XML sí puede.</numerusform>
            <numerusform>Las opciones de %n preguntas dependen de su orden, y GIFT no puede impedir que Moodle las baraje. Moodle XML sí puede.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From GIFT, Moodle reads only the first gap of %n question(s). From Moodle XML it reads them all.</source>
        <translation>
            <numerusform>En GIFT, Moodle solo lee el primer hueco de %n pregunta. En Moodle XML los lee todos.</numerusform>
            <numerusform>En GIFT, Moodle solo lee el primer hueco de %n preguntas. En Moodle XML los lee todos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moodle will want the accents in the answers of %n question(s), which Triada also accepts without them.</source>
        <translation>
            <numerusform>Moodle exigirá las tildes en las respuestas de %n pregunta, que Triada acepta también sin ellas.</numerusform>
            <numerusform>Moodle exigirá las tildes en las respuestas de %n preguntas, que Triada acepta también sin ellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moodle takes no fractions as numbers: the answers of %n question(s) are written as decimals.</source>
        <translation>
            <numerusform>Moodle no admite fracciones como números: las respuestas de %n pregunta se escriben como decimales.</numerusform>
            <numerusform>Moodle no admite fracciones como números: las respuestas de %n preguntas se escriben como decimales.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The credits of %n question(s) are not among Moodle&apos;s grades. When importing, choose “Nearest grade if not listed”.</source>
        <translation>
            <numerusform>Los porcentajes de %n pregunta no están entre las calificaciones de Moodle. Al importar, elige la calificación más próxima si no está en la lista.</numerusform>
            <numerusform>Los porcentajes de %n preguntas no están entre las calificaciones de Moodle. Al importar, elige la calificación más próxima si no está en la lista.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moodle shows the right-hand side of a pair as plain text: %n question(s) lost emphasis or formulas there.</source>
        <translation>
            <numerusform>Moodle muestra el lado derecho de una pareja como texto sin formato: %n pregunta pierde ahí el formato o las fórmulas.</numerusform>
            <numerusform>Moodle muestra el lado derecho de una pareja como texto sin formato: %n preguntas pierden ahí el formato o las fórmulas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left out: this format cannot hold their type, or pictures among their answers.</source>
        <translation>
            <numerusform>Se omite %n pregunta: este formato no admite su tipo, o imágenes entre sus respuestas.</numerusform>
            <numerusform>Se omiten %n preguntas: este formato no admite su tipo, o imágenes entre sus respuestas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level or the finer judging of %n question(s) is kept in tags that only Triada reads.</source>
        <translation>
            <numerusform>El nivel o los detalles de corrección de %n pregunta se guardan en etiquetas que solo lee Triada.</numerusform>
            <numerusform>El nivel o los detalles de corrección de %n preguntas se guardan en etiquetas que solo lee Triada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CSV cannot hold %n question(s) with pictures as choices, or with parts that do not fit in a cell.</source>
        <translation>
            <numerusform>CSV no admite %n pregunta con imágenes como opciones, o con partes que no caben en una celda.</numerusform>
            <numerusform>CSV no admite %n preguntas con imágenes como opciones, o con partes que no caben en una celda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CSV cannot hold passages: %n question(s) will play without one.</source>
        <translation>
            <numerusform>CSV no admite lecturas: %n pregunta se jugará sin la suya.</numerusform>
            <numerusform>CSV no admite lecturas: %n preguntas se jugarán sin la suya.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CSV cannot hold emphasis: %n question(s) will look plainer.</source>
        <translation>
            <numerusform>CSV no admite el formato del texto: %n pregunta se verá más simple.</numerusform>
            <numerusform>CSV no admite el formato del texto: %n preguntas se verán más simples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CSV cannot hold weights, answers listed as wrong, other units or a card&apos;s articles: %n question(s) will be judged more simply.</source>
        <translation>
            <numerusform>CSV no admite pesos, respuestas anotadas como incorrectas, otras unidades ni los artículos de una tarjeta: %n pregunta se corregirá de forma más simple.</numerusform>
            <numerusform>CSV no admite pesos, respuestas anotadas como incorrectas, otras unidades ni los artículos de una tarjeta: %n preguntas se corregirán de forma más simple.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>The question has no text.</source>
        <translation>La pregunta no tiene texto.</translation>
    </message>
    <message>
        <source>A text is over the limit of 4,000 characters.</source>
        <translation>Un texto supera el límite de 4000 caracteres.</translation>
    </message>
    <message>
        <source>The duration must be a whole number of seconds from %1 to %2.</source>
        <translation>La duración debe ser un número entero de segundos, de %1 a %2.</translation>
    </message>
    <message>
        <source>The picture is over the limit of 1 MiB.</source>
        <translation>La imagen supera el límite de 1 MiB.</translation>
    </message>
    <message>
        <source>The question needs at least %1 choices.</source>
        <translation>La pregunta necesita al menos %1 opciones.</translation>
    </message>
    <message>
        <source>The question has more than %1 choices.</source>
        <translation>La pregunta tiene más de %1 opciones.</translation>
    </message>
    <message>
        <source>Choice %1 is empty.</source>
        <translation>La opción %1 está vacía.</translation>
    </message>
    <message>
        <source>Choice %1 repeats an earlier one.</source>
        <translation>La opción %1 repite una anterior.</translation>
    </message>
    <message>
        <source>No choice is marked as right.</source>
        <translation>Ninguna opción está marcada como correcta.</translation>
    </message>
    <message>
        <source>Several choices are marked as right, and only one can be.</source>
        <translation>Hay varias opciones marcadas como correctas, y solo puede haber una.</translation>
    </message>
    <message>
        <source>The question has no right answer.</source>
        <translation>La pregunta no tiene respuesta correcta.</translation>
    </message>
    <message>
        <source>The question has more than %1 answers.</source>
        <translation>La pregunta tiene más de %1 respuestas.</translation>
    </message>
    <message>
        <source>Answer %1 is empty.</source>
        <translation>La respuesta %1 está vacía.</translation>
    </message>
    <message>
        <source>Answer %1 is not a number.</source>
        <translation>La respuesta %1 no es un número.</translation>
    </message>
    <message>
        <source>The tolerance of answer %1 must be a number, zero or more.</source>
        <translation>La tolerancia de la respuesta %1 debe ser un número, cero o mayor.</translation>
    </message>
    <message>
        <source>The points must be a number from 0.01 to 1,000.</source>
        <translation>Los puntos deben ser un número de 0,01 a 1000.</translation>
    </message>
    <message>
        <source>The level must be 1, 2 or 3.</source>
        <translation>El nivel debe ser 1, 2 o 3.</translation>
    </message>
    <message>
        <source>The passage is over the limit of 20,000 characters.</source>
        <translation>La lectura supera el límite de 20 000 caracteres.</translation>
    </message>
    <message>
        <source>The credit of answer %1 must be a percentage, 100 at most.</source>
        <translation>El valor de la respuesta %1 debe ser un porcentaje, de 100 como mucho.</translation>
    </message>
    <message>
        <source>Other unit %1 needs a name and a multiplier above zero. There may be %2 at most.</source>
        <translation>La unidad alternativa %1 necesita un nombre y un multiplicador mayor que cero. Puede haber %2 como mucho.</translation>
    </message>
    <message>
        <source>The question needs at least two different things to order or to match.</source>
        <translation>La pregunta necesita al menos dos cosas distintas que ordenar o emparejar.</translation>
    </message>
    <message>
        <source>The question has more than %1 items, pairs or gaps.</source>
        <translation>La pregunta tiene más de %1 elementos, parejas o huecos.</translation>
    </message>
    <message>
        <source>Together, the answers are over the limit of 40,000 characters.</source>
        <translation>Entre todas, las respuestas superan el límite de 40 000 caracteres.</translation>
    </message>
    <message>
        <source>One side of pair %1 is empty.</source>
        <translation>Un lado de la pareja %1 está vacío.</translation>
    </message>
    <message>
        <source>The left side of pair %1 repeats an earlier one.</source>
        <translation>El lado izquierdo de la pareja %1 repite uno anterior.</translation>
    </message>
    <message>
        <source>There are more than %1 choices to pick from.</source>
        <translation>Hay más de %1 opciones entre las que elegir.</translation>
    </message>
    <message>
        <source>The text needs at least one gap, and each gap its answer.</source>
        <translation>El texto necesita al menos un hueco, y cada hueco su respuesta.</translation>
    </message>
    <message>
        <source>Gap %1: %2</source>
        <translation>Hueco %1: %2</translation>
    </message>
</context>
<context>
    <name>GiftQuestion</name>
    <message>
        <source>An essay question cannot be played.</source>
        <translation>Las preguntas de ensayo no se pueden jugar.</translation>
    </message>
    <message>
        <source>A choice is empty. In a text, write = as \= and ~ as \~.</source>
        <translation>Una opción está vacía. Dentro de un texto, escribe = como \= y ~ como \~.</translation>
    </message>
    <message>
        <source>“%1” is not a pair. Write each as =left -&gt; right.</source>
        <translation>«%1» no es una pareja. Escribe cada una como =izquierda -&gt; derecha.</translation>
    </message>
    <message>
        <source>Moodle&apos;s cloze syntax is not GIFT. Write each gap as {=answer}.</source>
        <translation>La sintaxis cloze de Moodle no es GIFT. Escribe cada hueco como {=respuesta}.</translation>
    </message>
</context>
<context>
    <name>GiftReader</name>
    <message>
        <source>The braces { } do not pair up. In a text, write them as \{ and \}.</source>
        <translation>Las llaves { } no están emparejadas. Dentro de un texto, escríbelas como \{ y \}.</translation>
    </message>
    <message>
        <source>This text has no answers in braces { }, so it is not a question.</source>
        <translation>Este texto no tiene respuestas entre llaves { }, así que no es una pregunta.</translation>
    </message>
    <message>
        <source>This text has no answers in braces { }, so it is shown with the questions that follow it.</source>
        <translation>Este texto no tiene respuestas entre llaves { }, así que se muestra con las preguntas que lo siguen.</translation>
    </message>
</context>
<context>
    <name>H5pReader</name>
    <message>
        <source>The file&apos;s part %1 is missing or damaged.</source>
        <translation>Falta la parte %1 del archivo, o está dañada.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The choice “%1” is given twice, and is shown once.</source>
        <translation>La opción «%1» aparece dos veces, y se muestra una sola.</translation>
    </message>
    <message>
        <source>The file has no questions.</source>
        <translation>El archivo no tiene preguntas.</translation>
    </message>
    <message>
        <source>The file has no playable question. %1</source>
        <translation>El archivo no tiene ninguna pregunta que se pueda jugar. %1</translation>
    </message>
    <message>
        <source>The mark in “%1” is read as a decimal mark. If it groups thousands, remove it.</source>
        <translation>El signo de «%1» se lee como separador decimal. Si separa los miles, quítalo.</translation>
    </message>
    <message>
        <source>The answer has over %1 characters, which can hardly be typed in time.</source>
        <translation>La respuesta tiene más de %1 caracteres, que difícilmente se pueden escribir a tiempo.</translation>
    </message>
    <message>
        <source>The question plays all the same. %1</source>
        <translation>La pregunta se juega de todos modos. %1</translation>
    </message>
    <message>
        <source>Not read. %1</source>
        <translation>Sin leer. %1</translation>
    </message>
    <message>
        <source>There is no reading “%1” here, so “%2” is used.</source>
        <translation>Aquí no existe la lectura «%1», así que se usa «%2».</translation>
    </message>
    <message>
        <source>The line starts with #, so it is skipped as a comment. If it is a card, put its first field in quotes.</source>
        <translation>La línea empieza por #, así que se omite como comentario. Si es una tarjeta, pon su primer campo entre comillas.</translation>
    </message>
    <message>
        <source>The columns do not seem to be where the “#… column” lines say. Correct their numbers, or export the notes again.</source>
        <translation>Las columnas no parecen estar donde dicen las líneas «#… column». Corrige sus números o vuelve a exportar las notas.</translation>
    </message>
    <message>
        <source>The file has no headers, so its first column is asked and its second is the answer.</source>
        <translation>El archivo no tiene encabezados, así que la primera columna se pregunta y la segunda es la respuesta.</translation>
    </message>
    <message>
        <source>The card hides a part of a picture (“image-occlusion”), and has no answer to type.</source>
        <translation>La tarjeta tapa una parte de una imagen («image-occlusion») y no tiene respuesta que escribir.</translation>
    </message>
    <message>
        <source>A cloze deletion is unfinished.</source>
        <translation>Hay un hueco sin cerrar.</translation>
    </message>
    <message>
        <source>It would not be recognised as %1.</source>
        <translation>No se reconocería como %1.</translation>
    </message>
    <message>
        <source>Triada could not open the result again, so it is not written. %1</source>
        <translation>Triada no podría volver a abrir el resultado, así que no se escribe. %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>No se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>The right choice has an asterisk.</source>
        <translation>La opción correcta lleva un asterisco.</translation>
    </message>
    <message>
        <source>The right choice is in bold.</source>
        <translation>La opción correcta está en negrita.</translation>
    </message>
    <message>
        <source>The right choice is underlined.</source>
        <translation>La opción correcta está subrayada.</translation>
    </message>
    <message>
        <source>The right choice is in another colour.</source>
        <translation>La opción correcta está en otro color.</translation>
    </message>
    <message>
        <source>The right choice is highlighted.</source>
        <translation>La opción correcta está resaltada.</translation>
    </message>
    <message>
        <source>The right choice is in italics.</source>
        <translation>La opción correcta está en cursiva.</translation>
    </message>
    <message>
        <source>Different choices are marked in different ways.</source>
        <translation>Hay opciones distintas marcadas de formas distintas.</translation>
    </message>
    <message>
        <source>The choices are not lettered A, B, C… in order.</source>
        <translation>Las opciones no llevan las letras A, B, C… en orden.</translation>
    </message>
    <message>
        <source>Most questions have no choice marked so.</source>
        <translation>La mayoría de las preguntas no tiene ninguna opción marcada así.</translation>
    </message>
    <message>
        <source>Another mark gives the same answers.</source>
        <translation>Otra marca da las mismas respuestas.</translation>
    </message>
    <message>
        <source>Which mark shows the right choice?</source>
        <translation>¿Qué marca señala la opción correcta?</translation>
    </message>
    <message>
        <source>Only you can tell.</source>
        <translation>Solo tú puedes saberlo.</translation>
    </message>
    <message>
        <source>The right choice has any of these marks.</source>
        <translation>La opción correcta lleva cualquiera de estas marcas.</translation>
    </message>
    <message>
        <source>These marks say nothing about the answer.</source>
        <translation>Estas marcas no dicen nada de la respuesta.</translation>
    </message>
    <message>
        <source>“%1” is part of no question, and is skipped.</source>
        <translation>«%1» no forma parte de ninguna pregunta y se omite.</translation>
    </message>
    <message>
        <source>An answer of the key is not used: no question has its number, or several have.</source>
        <translation>No se usa una respuesta de las soluciones: ninguna pregunta lleva su número, o lo llevan varias.</translation>
    </message>
    <message>
        <source>The document is over the limit of 2,000,000 lines.</source>
        <translation>El documento supera el límite de 2 000 000 de líneas.</translation>
    </message>
    <message>
        <source>The exam gives two different right answers for the question.</source>
        <translation>El examen da dos respuestas correctas distintas para la pregunta.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Verdadero</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falso</translation>
    </message>
    <message>
        <source>This kind of file cannot be read. Save a spreadsheet as .xlsx, .ods or CSV, without a password, and a document as .docx, .odt or plain text.</source>
        <translation>No se puede leer este tipo de archivo. Guarda una hoja de cálculo como .xlsx, .ods o CSV, sin contraseña, y un documento como .docx, .odt o texto sin formato.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding is a guess. If letters look wrong, save it as UTF-8.</source>
        <translation>La codificación del archivo es una suposición. Si alguna letra se ve mal, guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The root element is &lt;%1&gt;, not &lt;trivia&gt;, &lt;quiz&gt; or &lt;kvtml&gt;.</source>
        <translation>El elemento raíz es &lt;%1&gt;, no &lt;trivia&gt;, &lt;quiz&gt; ni &lt;kvtml&gt;.</translation>
    </message>
    <message>
        <source>The format is not recognised. Triada reads exams with numbered questions or lettered choices, Trivia.xml, Moodle XML, GIFT, Aiken, H5P, Open Trivia DB, OpenTriviaQA, Anki, KVTML, and sheets with headers such as “Question” and “Correct answer”.</source>
        <translation>No se reconoce el formato. Triada lee exámenes con preguntas numeradas u opciones con letra, Trivia.xml, Moodle XML, GIFT, Aiken, H5P, Open Trivia DB, OpenTriviaQA, Anki, KVTML y hojas con encabezados como «Pregunta» y «Respuesta correcta».</translation>
    </message>
    <message>
        <source>The formula “%1” is not understood, and is shown as it is written. %2</source>
        <translation>La fórmula «%1» no se entiende, y se muestra tal como está escrita. %2</translation>
    </message>
    <message>
        <source>The right choice has a mark, such as an asterisk.</source>
        <translation>La opción correcta lleva una marca, como un asterisco.</translation>
    </message>
    <message>
        <source>Row %1 marks no choice.</source>
        <translation>La fila %1 no marca ninguna opción.</translation>
    </message>
    <message>
        <source>“%1” is always right.</source>
        <translation>«%1» es siempre la correcta.</translation>
    </message>
    <message>
        <source>Choice %1 is always right.</source>
        <translation>La opción %1 es siempre la correcta.</translation>
    </message>
    <message>
        <source>I will mark the right choices in the editor.</source>
        <translation>Marcaré las opciones correctas en el editor.</translation>
    </message>
    <message>
        <source>Which choice is right? No column says.</source>
        <translation>¿Qué opción es la correcta? Ninguna columna lo dice.</translation>
    </message>
    <message>
        <source>Each choice has a row, which says whether it is right.</source>
        <translation>Cada opción tiene su fila, que dice si es correcta.</translation>
    </message>
    <message>
        <source>“%1” is right too.</source>
        <translation>«%1» también es correcta.</translation>
    </message>
    <message>
        <source>“%1” is a choice to pick.</source>
        <translation>«%1» es una opción para elegir.</translation>
    </message>
    <message>
        <source>What is in the column “%1”?</source>
        <translation>¿Qué hay en la columna «%1»?</translation>
    </message>
    <message>
        <source>Each row has its right answer written out.</source>
        <translation>Cada fila lleva escrita su respuesta correcta.</translation>
    </message>
    <message>
        <source>What does each column mean?</source>
        <translation>¿Qué significa cada columna?</translation>
    </message>
    <message>
        <source>No column is headed as the answer or as the choices.</source>
        <translation>Ninguna columna tiene un encabezado de respuesta ni de opciones.</translation>
    </message>
    <message>
        <source>No column is headed as the question.</source>
        <translation>Ninguna columna tiene un encabezado de pregunta.</translation>
    </message>
    <message>
        <source>The answers name choices, but no column is headed as one.</source>
        <translation>Las respuestas indican opciones, pero ninguna columna tiene un encabezado de opción.</translation>
    </message>
    <message>
        <source>Columns not used: %1.</source>
        <translation>Columnas que no se usan: %1.</translation>
    </message>
    <message>
        <source>There is no choice %1: the sheet has %2 columns of choices.</source>
        <translation>No existe la opción %1: la hoja tiene %2 columnas de opciones.</translation>
    </message>
    <message>
        <source>The column “%1” is past the limit of 256 columns. Move it to the left.</source>
        <translation>La columna «%1» está más allá del límite de 256 columnas. Muévela a la izquierda.</translation>
    </message>
    <message>
        <source>The sheet “%1” has no header of questions, and is skipped.</source>
        <translation>La hoja «%1» no tiene un encabezado de preguntas y se omite.</translation>
    </message>
    <message>
        <source>No sheet has a header such as “Question” and “Correct answer”.</source>
        <translation>Ninguna hoja tiene encabezados como «Pregunta» y «Respuesta correcta».</translation>
    </message>
    <message>
        <source>A picture is over no question&apos;s row, and is not used.</source>
        <translation>Una imagen no está sobre la fila de ninguna pregunta, y no se usa.</translation>
    </message>
    <message>
        <source>The sheet is over the limit of 10,000,000 cells.</source>
        <translation>La hoja supera el límite de 10 000 000 de celdas.</translation>
    </message>
    <message>
        <source>The explanation is over the limit of 4,000 characters, so the card has none.</source>
        <translation>La explicación supera el límite de 4000 caracteres, así que la tarjeta se queda sin ella.</translation>
    </message>
</context>
<context>
    <name>JsonEntries</name>
    <message>
        <source>The JSON is not well formed: %1.</source>
        <translation>El JSON no está bien formado: %1.</translation>
    </message>
</context>
<context>
    <name>KeyReadings</name>
    <message>
        <source>How does the answer column name the right choice?</source>
        <translation>¿Cómo indica la columna de respuestas la opción correcta?</translation>
    </message>
    <message>
        <source>Row %1 gives the whole text of a choice.</source>
        <translation>La fila %1 da el texto entero de una opción.</translation>
    </message>
    <message>
        <source>Row %1 gives a choice&apos;s number or letter.</source>
        <translation>La fila %1 da el número o la letra de una opción.</translation>
    </message>
    <message>
        <source>The answer in row %1 names no choice.</source>
        <translation>La respuesta de la fila %1 no indica ninguna opción.</translation>
    </message>
    <message>
        <source>The template asks for the choice&apos;s number.</source>
        <translation>La plantilla pide el número de la opción.</translation>
    </message>
    <message>
        <source>Row %1 gives 0.</source>
        <translation>La fila %1 da un 0.</translation>
    </message>
    <message>
        <source>The answer is the right choice&apos;s number or letter.</source>
        <translation>La respuesta es el número o la letra de la opción correcta.</translation>
    </message>
    <message>
        <source>The choices are headed from 0, so the right answer 1 is the second choice.</source>
        <translation>Las opciones están numeradas desde 0, así que la respuesta correcta 1 es la segunda opción.</translation>
    </message>
    <message>
        <source>The answer is the right choice&apos;s text.</source>
        <translation>La respuesta es el texto de la opción correcta.</translation>
    </message>
    <message>
        <source>The answer is the right choice&apos;s number, and the first is 0.</source>
        <translation>La respuesta es el número de la opción correcta, y la primera es la 0.</translation>
    </message>
    <message>
        <source>The template counts from 1.</source>
        <translation>La plantilla cuenta desde 1.</translation>
    </message>
    <message>
        <source>No two rows give 0.</source>
        <translation>No hay dos filas que den un 0.</translation>
    </message>
    <message>
        <source>0 and 1 could also be no and yes.</source>
        <translation>0 y 1 también podrían ser no y sí.</translation>
    </message>
    <message>
        <source>The right answers are numbered from 0, so 1 is the second choice.</source>
        <translation>Las respuestas correctas se numeran desde 0, así que 1 es la segunda opción.</translation>
    </message>
    <message>
        <source>The answer is the right choice&apos;s number, and the first is 1.</source>
        <translation>La respuesta es el número de la opción correcta, y la primera es la 1.</translation>
    </message>
    <message>
        <source>The choices are headed from 0.</source>
        <translation>Los encabezados de las opciones empiezan en 0.</translation>
    </message>
    <message>
        <source>The answer is a part of the right choice&apos;s text.</source>
        <translation>La respuesta es una parte del texto de la opción correcta.</translation>
    </message>
    <message>
        <source>The right answers are parts of the choices, so the choice that holds each is taken.</source>
        <translation>Las respuestas correctas son partes de las opciones, así que se toma la opción que contiene cada una.</translation>
    </message>
    <message>
        <source>The answer is one more choice, and the others are all wrong.</source>
        <translation>La respuesta es una opción más, y todas las demás son incorrectas.</translation>
    </message>
    <message>
        <source>The answers could be meant to name the choices.</source>
        <translation>Puede que las respuestas quieran indicar una de las opciones.</translation>
    </message>
    <message>
        <source>The right answers are not among the options, so the options are taken for the wrong choices.</source>
        <translation>Las respuestas correctas no están entre las opciones, así que las opciones se toman como incorrectas.</translation>
    </message>
</context>
<context>
    <name>KvtmlReader</name>
    <message>
        <source>The card is switched off in this file.</source>
        <translation>La tarjeta está desactivada en este archivo.</translation>
    </message>
</context>
<context>
    <name>MoodleGrading</name>
    <message>
        <source>No answer earns full marks.</source>
        <translation>Ninguna respuesta recibe la puntuación completa.</translation>
    </message>
    <message>
        <source>The answer is a pattern with *, and answers must be spelt out.</source>
        <translation>La respuesta es un patrón con *, y las respuestas deben estar escritas completas.</translation>
    </message>
    <message>
        <source>An answer that is a pattern with * is ignored.</source>
        <translation>Se ignora una respuesta que es un patrón con *.</translation>
    </message>
    <message>
        <source>Several choices are right, so all of them must be picked. Moodle would take any one.</source>
        <translation>Hay varias opciones correctas, así que hay que elegirlas todas. A Moodle le bastaría una cualquiera.</translation>
    </message>
    <message>
        <source>The wrong choices take nothing off, so picking every choice earns full credit.</source>
        <translation>Las opciones incorrectas no restan, así que marcarlas todas da la puntuación completa.</translation>
    </message>
    <message>
        <source>A gap takes only a text, a number, or texts to pick from.</source>
        <translation>Un hueco solo admite un texto, un número o textos entre los que elegir.</translation>
    </message>
</context>
<context>
    <name>MoodleImport</name>
    <message>
        <source>Only part of this passage is shown. %1</source>
        <translation>Solo se muestra una parte de esta lectura. %1</translation>
    </message>
    <message>
        <source>This text has no answers, and no question follows it.</source>
        <translation>Este texto no tiene respuestas, y no lo sigue ninguna pregunta.</translation>
    </message>
</context>
<context>
    <name>OpenTriviaDb</name>
    <message>
        <source>The question has no “correct_answer”.</source>
        <translation>La pregunta no tiene «correct_answer».</translation>
    </message>
    <message>
        <source>Open Trivia DB sent no questions: it has fewer than were asked for. Ask for fewer.</source>
        <translation>Open Trivia DB no envió preguntas: tiene menos de las que se pidieron. Pide menos.</translation>
    </message>
    <message>
        <source>Open Trivia DB sent no questions: the address had a wrong parameter.</source>
        <translation>Open Trivia DB no envió preguntas: la dirección tenía un parámetro erróneo.</translation>
    </message>
    <message>
        <source>Open Trivia DB sent no questions: the token is unknown or used up. Ask without one.</source>
        <translation>Open Trivia DB no envió preguntas: el «token» no existe o está agotado. Pídelas sin él.</translation>
    </message>
    <message>
        <source>Open Trivia DB sent no questions: it was asked too often. Wait and ask again.</source>
        <translation>Open Trivia DB no envió preguntas: recibió demasiadas peticiones seguidas. Espera y vuelve a pedirlas.</translation>
    </message>
    <message>
        <source>Open Trivia DB sent no questions, and the response code %1.</source>
        <translation>Open Trivia DB no envió preguntas, sino el código de respuesta %1.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>The file&apos;s part %1 cannot be read. %2</source>
        <translation>No se puede leer la parte %1 del archivo. %2</translation>
    </message>
</context>
<context>
    <name>Passages</name>
    <message>
        <source>No &lt;passage&gt; has the id “%1”.</source>
        <translation>Ningún &lt;passage&gt; tiene el id «%1».</translation>
    </message>
    <message>
        <source>Several passages have the id “%1”.</source>
        <translation>Varias lecturas tienen el id «%1».</translation>
    </message>
</context>
<context>
    <name>PictureFolder</name>
    <message>
        <source>The picture is damaged, or is not a PNG, JPEG, GIF or BMP image.</source>
        <translation>La imagen está dañada, o no es PNG, JPEG, GIF ni BMP.</translation>
    </message>
    <message>
        <source>The picture is over the limit of 64 megapixels.</source>
        <translation>La imagen supera el límite de 64 megapíxeles.</translation>
    </message>
    <message>
        <source>The picture “%1” is on the internet, and nothing is downloaded.</source>
        <translation>La imagen «%1» está en internet, y no se descarga nada.</translation>
    </message>
    <message>
        <source>The picture “%1” is outside the folder of this file.</source>
        <translation>La imagen «%1» está fuera de la carpeta de este archivo.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing.</source>
        <translation>Falta la imagen «%1».</translation>
    </message>
    <message>
        <source>The picture “%1” cannot be opened.</source>
        <translation>No se puede abrir la imagen «%1».</translation>
    </message>
    <message>
        <source>The picture&apos;s file is over the limit of 64 MiB.</source>
        <translation>El archivo de la imagen supera el límite de 64 MiB.</translation>
    </message>
    <message>
        <source>Together, the pictures are over the limit of 256 MiB.</source>
        <translation>En conjunto, las imágenes superan el límite de 256 MiB.</translation>
    </message>
</context>
<context>
    <name>QuestionElementReader</name>
    <message>
        <source>The attribute %1 must be true or false, not “%2”.</source>
        <translation>El atributo %1 debe ser true o false, no «%2».</translation>
    </message>
    <message>
        <source>The question has more than one &lt;text&gt;.</source>
        <translation>La pregunta tiene más de un &lt;text&gt;.</translation>
    </message>
    <message>
        <source>The element &lt;%1&gt; is unknown, and is ignored.</source>
        <translation>El elemento &lt;%1&gt; es desconocido y se ignora.</translation>
    </message>
    <message>
        <source>The answers have different units, and a question can have only one.</source>
        <translation>Las respuestas tienen unidades distintas, y una pregunta solo puede tener una.</translation>
    </message>
    <message>
        <source>The attribute %1 is unknown in &lt;%2&gt;, and is ignored.</source>
        <translation>El atributo %1 es desconocido en &lt;%2&gt; y se ignora.</translation>
    </message>
    <message>
        <source>A question of type %1 takes &lt;%2&gt;, so its &lt;%3&gt; is ignored.</source>
        <translation>Una pregunta de tipo %1 lleva &lt;%2&gt;, así que se ignora su &lt;%3&gt;.</translation>
    </message>
    <message>
        <source>The question has no type. Use one of these: %1.</source>
        <translation>La pregunta no tiene tipo. Usa uno de estos: %1.</translation>
    </message>
    <message>
        <source>The type “%1” is unknown. Use one of these: %2.</source>
        <translation>El tipo «%1» es desconocido. Usa uno de estos: %2.</translation>
    </message>
    <message>
        <source>The level “%1” is not 1, 2 or 3, and is ignored.</source>
        <translation>El nivel «%1» no es 1, 2 ni 3, y se ignora.</translation>
    </message>
    <message>
        <source>Only a question of type gaps takes &lt;gap&gt;.</source>
        <translation>Solo una pregunta de tipo gaps admite &lt;gap&gt;.</translation>
    </message>
    <message>
        <source>A &lt;gap&gt; holds either its answer, or &lt;answer&gt; elements, or &lt;choice&gt; elements.</source>
        <translation>Un &lt;gap&gt; contiene su respuesta, o elementos &lt;answer&gt;, o elementos &lt;choice&gt;, sin mezclarlos.</translation>
    </message>
</context>
<context>
    <name>RowAnswers</name>
    <message>
        <source>Write each pair in the column of a choice, as in “Peru → Lima”, and no answer.</source>
        <translation>Escribe cada pareja en la columna de una opción, como «Perú → Lima», y ninguna respuesta.</translation>
    </message>
    <message>
        <source>The answer does not list all the items in their order.</source>
        <translation>La respuesta no enumera todos los elementos en su orden.</translation>
    </message>
</context>
<context>
    <name>RowQuestions</name>
    <message>
        <source>The row has more cells than the header. Put a text that holds the separator in quotes.</source>
        <translation>La fila tiene más celdas que el encabezado. Pon entre comillas los textos que contengan el separador.</translation>
    </message>
    <message>
        <source>A cell holds an error, or a formula that was never calculated.</source>
        <translation>Una celda contiene un error, o una fórmula que nunca se calculó.</translation>
    </message>
    <message>
        <source>The spreadsheet seems to have turned a fraction into the date “%1”. Type it again with an apostrophe before it.</source>
        <translation>Parece que la hoja de cálculo convirtió una fracción en la fecha «%1». Vuelve a escribirla con un apóstrofo delante.</translation>
    </message>
    <message>
        <source>“%1” is read as a date. If it was a fraction, type it again with an apostrophe before it.</source>
        <translation>«%1» se lee como una fecha. Si era una fracción, vuelve a escribirla con un apóstrofo delante.</translation>
    </message>
    <message>
        <source>From here on, a row with no topic takes the one above it.</source>
        <translation>A partir de aquí, una fila sin tema toma el de arriba.</translation>
    </message>
    <message>
        <source>The time “%1” is not from 1 to 600 seconds, so the question gets %2.</source>
        <translation>El tiempo «%1» no está entre 1 y 600 segundos, así que la pregunta tendrá %2.</translation>
    </message>
    <message>
        <source>From here on, an HTML entity such as “%1” is read as its character, unless it is alone in its cell.</source>
        <translation>A partir de aquí, una entidad HTML como «%1» se lee como su carácter, salvo que esté sola en su celda.</translation>
    </message>
    <message>
        <source>The row was written by a newer version of Triada.</source>
        <translation>La fila la escribió una versión más reciente de Triada.</translation>
    </message>
</context>
<context>
    <name>TriviaXml</name>
    <message>
        <source>The file is in version %1 of the format, and needs a newer Triada.</source>
        <translation>El archivo está en la versión %1 del formato y necesita una versión más reciente de Triada.</translation>
    </message>
    <message>
        <source>The element &lt;%1&gt; should be &lt;question&gt;.</source>
        <translation>El elemento &lt;%1&gt; debería ser &lt;question&gt;.</translation>
    </message>
    <message>
        <source>No question shows this passage. Give it an id, and its questions a passage attribute with that id.</source>
        <translation>Ninguna pregunta muestra esta lectura. Ponle un id, y a sus preguntas un atributo passage con ese id.</translation>
    </message>
</context>
<context>
    <name>XmlReader</name>
    <message>
        <source>One entry is over the limit of 100,000 elements.</source>
        <translation>Una entrada supera el límite de 100 000 elementos.</translation>
    </message>
    <message>
        <source>The file does not define “&amp;%1;”, and nothing is fetched. Write the character itself.</source>
        <translation>El archivo no define «&amp;%1;», y no se descarga nada. Escribe el carácter directamente.</translation>
    </message>
    <message>
        <source>The file&apos;s entities expand beyond the limit of 1,000,000 characters.</source>
        <translation>Las entidades del archivo se expanden más allá del límite de 1 000 000 de caracteres.</translation>
    </message>
    <message>
        <source>The XML is not well formed: a DOCTYPE is out of place.</source>
        <translation>El XML no está bien formado: hay un DOCTYPE fuera de lugar.</translation>
    </message>
    <message>
        <source>The XML is cut short: the file ends before its last tag is closed.</source>
        <translation>El XML está incompleto: el archivo termina antes de cerrar su última etiqueta.</translation>
    </message>
    <message>
        <source>A tag is over the limit of 256 attributes.</source>
        <translation>Una etiqueta supera el límite de 256 atributos.</translation>
    </message>
    <message>
        <source>A character is out of place. Attributes go once each, in quotes; in a text, write &amp; as &amp;amp; and &lt; as &amp;lt;.</source>
        <translation>Hay un carácter fuera de lugar. Cada atributo va una sola vez y entre comillas; dentro de un texto, escribe &amp; como &amp;amp; y &lt; como &amp;lt;.</translation>
    </message>
    <message>
        <source>The XML is not well formed at column %1. %2</source>
        <translation>El XML no está bien formado en la columna %1. %2</translation>
    </message>
    <message>
        <source>An end tag does not match the tag that is open.</source>
        <translation>Una etiqueta de cierre no coincide con la que está abierta.</translation>
    </message>
    <message>
        <source>There is more after the end of the root element.</source>
        <translation>Hay contenido después del final del elemento raíz.</translation>
    </message>
    <message>
        <source>There is text outside the root element.</source>
        <translation>Hay texto fuera del elemento raíz.</translation>
    </message>
    <message>
        <source>A reference that starts with &amp;# names no valid character.</source>
        <translation>Una referencia que empieza por &amp;# no corresponde a ningún carácter válido.</translation>
    </message>
    <message>
        <source>There is a control character, which XML does not allow.</source>
        <translation>Hay un carácter de control, que XML no admite.</translation>
    </message>
    <message>
        <source>The &lt;?xml … ?&gt; declaration can only open the file.</source>
        <translation>La declaración &lt;?xml … ?&gt; solo puede ir al principio del archivo.</translation>
    </message>
</context>
</TS>
