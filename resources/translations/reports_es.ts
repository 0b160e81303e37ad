<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ClassArchive</name>
    <message>
        <source>The class could not be deleted, because the database cannot be written to.</source>
        <translation>No se pudo borrar la clase, porque no se puede escribir en la base de datos.</translation>
    </message>
    <message>
        <source>The class is deleted, but traces of it may be left in the database file, which is in use elsewhere or on a full disk. The next deletion will wipe them.</source>
        <translation>La clase está borrada, pero pueden quedar rastros en el archivo de la base de datos, que está en uso o en un disco lleno. El próximo borrado los eliminará.</translation>
    </message>
    <message>
        <source>That class is open in another copy of Triada. Close it there first.</source>
        <translation>Esa clase está abierta en otra copia de Triada. Ciérrala allí primero.</translation>
    </message>
</context>
<context>
    <name>ClassCommands</name>
    <message>
        <source>Prints them as JSON.</source>
        <translation>Las escribe en JSON.</translation>
    </message>
    <message>
        <source>The class&apos;s number, or last.</source>
        <translation>El número de la clase, o last (la última).</translation>
    </message>
    <message>
        <source>Prints every answer, as JSON.</source>
        <translation>Escribe todas las respuestas, en JSON.</translation>
    </message>
    <message>
        <source>Writes an .xlsx, .csv or .pdf file.</source>
        <translation>Escribe un archivo .xlsx, .csv o .pdf.</translation>
    </message>
    <message>
        <source>Give either --json or --out.</source>
        <translation>Indica --json o --out, pero no ambas.</translation>
    </message>
    <message>
        <source>End FILE in .xlsx, .csv or .pdf.</source>
        <translation>FILE debe terminar en .xlsx, .csv o .pdf.</translation>
    </message>
    <message>
        <source>Lists the stored classes, newest first.</source>
        <translation>Enumera las clases guardadas, empezando por la más reciente.</translation>
    </message>
    <message>
        <source>Prints or exports a class&apos;s results.</source>
        <translation>Muestra o exporta los resultados de una clase.</translation>
    </message>
    <message>
        <source>Runs a class that pupils play from their phones, with no window.</source>
        <translation>Abre, sin ventana, una clase que los estudiantes juegan desde el móvil.</translation>
    </message>
</context>
<context>
    <name>ClassReport</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Average mark: %1 (scale: %2)</source>
        <translation>Nota media: %1 (escala: %2)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n estudiante</numerusform>
            <numerusform>%n estudiantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pregunta</numerusform>
            <numerusform>%n preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Void: it counts for nobody.</source>
        <translation>Anulada: no cuenta para nadie.</translation>
    </message>
    <message>
        <source>Nobody was asked it.</source>
        <translation>No se le hizo a nadie.</translation>
    </message>
    <message>
        <source>Right: %1 of %2 · No answer: %3 · Average credit: %4</source>
        <translation>Aciertos: %1 de %2 · Sin respuesta: %3 · Acierto medio: %4</translation>
    </message>
    <message>
        <source>Commonest wrong answer: %1 (%2)</source>
        <translation>Error más común: %1 (%2)</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>No cuenta</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Partly right: %1</source>
        <translation>Bien en parte: %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Incorrecta</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>No se hizo</translation>
    </message>
    <message>
        <source>Not asked: the class ended before it, so it counts for nobody.</source>
        <translation>No se hizo: la clase terminó antes, así que no cuenta para nadie.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>hueco %1</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceptada</translation>
    </message>
    <message>
        <source>near miss</source>
        <translation>casi</translation>
    </message>
    <message>
        <source>✓ right · ✗ wrong · 50 partly right (%) · – no answer · blank: void, excused or not asked</source>
        <translation>✓ bien · ✗ mal · 50 bien en parte (%) · – sin respuesta · en blanco: anulada, exenta o no se hizo</translation>
    </message>
</context>
<context>
    <name>ClassServe</name>
    <message>
        <source>The port to open; 0 picks a free one.</source>
        <translation>El puerto que se abre; con 0 se elige uno libre.</translation>
    </message>
    <message>
        <source>Listens on this address alone.</source>
        <translation>Escucha solo en esta dirección.</translation>
    </message>
    <message>
        <source>own: each pupil alone (the default). auto: everyone together.</source>
        <translation>own: cada cual a su ritmo (por defecto). auto: toda la clase a la vez.</translation>
    </message>
    <message>
        <source>Begins when N pupils have joined; 1 by default.</source>
        <translation>Empieza cuando han entrado N estudiantes; por defecto, 1.</translation>
    </message>
    <message>
        <source>Asks only N questions.</source>
        <translation>Hace solo N preguntas.</translation>
    </message>
    <message>
        <source>Keeps the questions in the order of the file.</source>
        <translation>Deja las preguntas en el orden del archivo.</translation>
    </message>
    <message>
        <source>Goes on with a stored class, as it was set up. FILE is then not needed.</source>
        <translation>Continúa una clase guardada, tal como se preparó. No hace falta FILE.</translation>
    </message>
    <message>
        <source>--pace takes own or auto, not “%1”.</source>
        <translation>--pace admite own o auto, no «%1».</translation>
    </message>
    <message>
        <source>--listen takes an address such as 192.168.1.7, not “%1”.</source>
        <translation>--listen admite una dirección como 192.168.1.7, no «%1».</translation>
    </message>
    <message>
        <source>A class has at most %1 questions, so the rest are left out.</source>
        <translation>Una clase tiene como mucho %1 preguntas, así que las demás se omiten.</translation>
    </message>
    <message>
        <source>On another network: %1</source>
        <translation>En otra red: %1</translation>
    </message>
    <message>
        <source>Class %1 is open. Ctrl+C closes it, and “triada class report %1” gives the marks.</source>
        <translation>La clase %1 está abierta. Ctrl+C la cierra, y «triada class report %1» da las notas.</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>There is no class %1.</source>
        <translation>No existe la clase %1.</translation>
    </message>
    <message>
        <source>Class %1 was stored by a newer Triada, and needs that to open.</source>
        <translation>La clase %1 se guardó con un Triada más reciente, y solo se abre con él.</translation>
    </message>
    <message>
        <source>Class %1 is damaged, and cannot be read.</source>
        <translation>La clase %1 está dañada y no se puede leer.</translation>
    </message>
</context>
<context>
    <name>MarksModel</name>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondidas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>ReportOutput</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondidas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The hardest questions</source>
        <translation>Las preguntas más difíciles</translation>
    </message>
</context>
<context>
    <name>ReportPdf</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondidas</translation>
    </message>
    <message>
        <source>Who needs help</source>
        <translation>Quién necesita ayuda</translation>
    </message>
    <message>
        <source>Did not join</source>
        <translation>No entraron</translation>
    </message>
    <message>
        <source>The questions, from the hardest</source>
        <translation>Las preguntas, empezando por la más difícil</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Respuesta correcta: %1</translation>
    </message>
</context>
<context>
    <name>ReportTables</name>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Mark (%1)</source>
        <translation>Nota (%1)</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondidas</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Game points</source>
        <translation>Puntos del juego</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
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
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Asked to</source>
        <translation>La vieron</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Respondieron</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Average credit</source>
        <translation>Acierto medio</translation>
    </message>
    <message>
        <source>Commonest wrong answer</source>
        <translation>Error más común</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Lo cometieron</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>“%1” is taken for a heading, and left out.</source>
        <translation>«%1» parece un encabezado y se omite.</translation>
    </message>
    <message>
        <source>A class holds %1 pupils at most. The rest are left out.</source>
        <translation>En una clase caben %1 estudiantes como máximo. Los demás se omiten.</translation>
    </message>
    <message>
        <source>“%1” will be shown as “%2”.</source>
        <translation>«%1» aparecerá como «%2».</translation>
    </message>
</context>
<context>
    <name>SeatPrompt</name>
    <message>
        <source>Another browser asks to be “%1”, who is connected right now. Give it the seat? [y/N]</source>
        <translation>Otro navegador pide ser «%1», que ahora mismo tiene conexión. ¿Le das su sitio? [s/N]</translation>
    </message>
    <message>
        <source>Another browser asks to be “%1”. Give it the seat? [y/N]</source>
        <translation>Otro navegador pide ser «%1». ¿Le das su sitio? [s/N]</translation>
    </message>
</context>
<context>
    <name>StoredClassTexts</name>
    <message>
        <source>No class has been stored yet.</source>
        <translation>Todavía no hay ninguna clase guardada.</translation>
    </message>
    <message>
        <source>ID must be a number from “triada class list”, or last.</source>
        <translation>ID debe ser un número de «triada class list», o last.</translation>
    </message>
</context>
<context>
    <name>XlsxWriter</name>
    <message>
        <source>The folder for temporary files is full, or cannot be written to.</source>
        <translation>La carpeta de archivos temporales está llena o no admite escritura.</translation>
    </message>
</context>
<context>
    <name>triada::classroom::MarksTable</name>
    <message>
        <source>Pupils against questions</source>
        <translation>Estudiantes y preguntas</translation>
    </message>
</context>
<context>
    <name>triada::classroom::PupilsTab</name>
    <message>
        <source>The answer picked</source>
        <translation>La respuesta elegida</translation>
    </message>
    <message>
        <source>Pick a cell to see that answer, accept it or excuse the pupil.</source>
        <translation>Elige una casilla para ver esa respuesta, aceptarla o eximir al estudiante.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Respuesta correcta: %1</translation>
    </message>
</context>
<context>
    <name>triada::classroom::QuestionsTab</name>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>The question picked</source>
        <translation>La pregunta elegida</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Respuesta correcta: %1</translation>
    </message>
    <message>
        <source>How many had each part right</source>
        <translation>Cuántos acertaron cada parte</translation>
    </message>
    <message>
        <source>What they typed</source>
        <translation>Lo que escribieron</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>And %1 more, under Pupils.</source>
        <translation>Y %1 más, en Estudiantes.</translation>
    </message>
    <message>
        <source>Count it again</source>
        <translation>Volver a contarla</translation>
    </message>
    <message>
        <source>Void this question</source>
        <translation>Anular esta pregunta</translation>
    </message>
</context>
<context>
    <name>triada::classroom::ReportPage</name>
    <message>
        <source>Class report</source>
        <translation>Informe de la clase</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>The mark for no credit</source>
        <translation>La nota sin ningún acierto</translation>
    </message>
    <message>
        <source>The mark for full credit</source>
        <translation>La nota con todo bien</translation>
    </message>
    <message>
        <source>Marks from</source>
        <translation>Notas de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>The latest changes could not be stored. Export the report to keep them.</source>
        <translation>No se pudieron guardar los últimos cambios. Exporta el informe para conservarlos.</translation>
    </message>
    <message>
        <source>Review: %1</source>
        <translation>Repaso: %1</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exportar el informe</translation>
    </message>
    <message>
        <source>The spreadsheet and the CSV file hold every answer. The PDF is for printing.</source>
        <translation>La hoja de cálculo y el CSV contienen todas las respuestas. El PDF es para imprimir.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hoja de cálculo</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>No se pudo guardar %1: %2</translation>
    </message>
    <message>
        <source>Delete this class?</source>
        <translation>¿Borrar esta clase?</translation>
    </message>
    <message>
        <source>Its names, answers and marks will be gone for good. Class lists and the files that you exported are kept.</source>
        <translation>Sus nombres, respuestas y notas se perderán para siempre. Las listas de clase y los archivos que exportaste se conservan.</translation>
    </message>
</context>
<context>
    <name>triada::classroom::ReportTab</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Stop accepting “%1”</source>
        <translation>Dejar de aceptar «%1»</translation>
    </message>
    <message>
        <source>Accept “%1” for all who gave it</source>
        <translation>Aceptar «%1» a todos los que lo respondieron</translation>
    </message>
    <message>
        <source>Excuse</source>
        <translation>Eximir</translation>
    </message>
    <message>
        <source>Stop excusing</source>
        <translation>No eximir</translation>
    </message>
    <message>
        <source>An excused question does not count for this pupil&apos;s mark.</source>
        <translation>Una pregunta exenta no cuenta para la nota de este estudiante.</translation>
    </message>
</context>
<context>
    <name>triada::classroom::ReportsPage</name>
    <message>
        <source>Class reports</source>
        <translation>Informes de clase</translation>
    </message>
    <message>
        <source>No reports yet</source>
        <translation>Todavía no hay informes</translation>
    </message>
    <message>
        <source>Play with your class, and its marks will be kept here.</source>
        <translation>Juega con tu clase y sus notas se guardarán aquí.</translation>
    </message>
    <message>
        <source>Show older classes</source>
        <translation>Mostrar clases anteriores</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>The class has been deleted for good.</source>
        <translation>La clase se ha borrado para siempre.</translation>
    </message>
</context>
<context>
    <name>triada::classroom::SummaryTab</name>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Average mark</source>
        <translation>Nota media</translation>
    </message>
    <message>
        <source>Questions answered</source>
        <translation>Preguntas respondidas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Need help</source>
        <translation>Necesitan ayuda</translation>
    </message>
    <message>
        <source>The hardest questions</source>
        <translation>Las preguntas más difíciles</translation>
    </message>
    <message>
        <source>No question was missed.</source>
        <translation>Nadie falló ninguna pregunta.</translation>
    </message>
    <message numerus="yes">
        <source>Play the %n most missed again</source>
        <translation>
            <numerusform>Repetir la más fallada</numerusform>
            <numerusform>Repetir las %n más falladas</numerusform>
        </translation>
    </message>
    <message>
        <source>answered %1</source>
        <translation>respondió %1</translation>
    </message>
    <message>
        <source>And %1 more, under Pupils.</source>
        <translation>Y %1 más, en Estudiantes.</translation>
    </message>
    <message>
        <source>Nobody earned less than half the credit.</source>
        <translation>Nadie quedó por debajo de la mitad.</translation>
    </message>
    <message>
        <source>Who needs help</source>
        <translation>Quién necesita ayuda</translation>
    </message>
    <message>
        <source>There are more under Questions.</source>
        <translation>Hay más en Preguntas.</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Casi correctas</translation>
    </message>
    <message numerus="yes">
        <source>%1 came %n question(s) late.</source>
        <translation>
            <numerusform>%1 llegó %n pregunta tarde.</numerusform>
            <numerusform>%1 llegó %n preguntas tarde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Latecomers</source>
        <translation>Llegaron tarde</translation>
    </message>
    <message>
        <source>Did not join</source>
        <translation>No entraron</translation>
    </message>
    <message>
        <source>Question %1 (%2)</source>
        <translation>Pregunta %1 (%2)</translation>
    </message>
</context>
</TS>
