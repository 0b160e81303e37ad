<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AnswerForms</name>
    <message>
        <source>Choices. Mark all the right ones.</source>
        <translation>Opciones. Marca todas las correctas.</translation>
    </message>
    <message>
        <source>Choices. Mark the right one.</source>
        <translation>Opciones. Marca la correcta.</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Añadir una opción</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Part marks</source>
        <translation>Valor parcial</translation>
    </message>
    <message>
        <source>Or is it true or false?</source>
        <translation>¿O es de verdadero o falso?</translation>
    </message>
    <message>
        <source>It is true</source>
        <translation>Es verdadero</translation>
    </message>
    <message>
        <source>It is false</source>
        <translation>Es falso</translation>
    </message>
    <message>
        <source>Right answer, and how far off it may be</source>
        <translation>Respuesta correcta y tolerancia</translation>
    </message>
    <message>
        <source>Only in this form</source>
        <translation>Solo escrita así</translation>
    </message>
    <message>
        <source>km, °C, years… (optional)</source>
        <translation>km, °C, años… (opcional)</translation>
    </message>
    <message>
        <source>Other units that count</source>
        <translation>Otras unidades que valen</translation>
    </message>
    <message>
        <source>Other unit %1</source>
        <translation>Otra unidad %1</translation>
    </message>
    <message>
        <source>Accept another unit</source>
        <translation>Aceptar otra unidad</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Answers. You can also list wrong or partly right ones.</source>
        <translation>Respuestas. También puedes anotar las incorrectas o las que valen en parte.</translation>
    </message>
    <message>
        <source>Exact capitals, accents and punctuation</source>
        <translation>Mayúsculas, tildes y puntuación exactas</translation>
    </message>
    <message>
        <source>Vocabulary: an added article is wrong</source>
        <translation>Vocabulario: añadir un artículo es un error</translation>
    </message>
    <message>
        <source>The items, in their right order. Players get them shuffled.</source>
        <translation>Los elementos, en su orden correcto. Al jugar salen barajados.</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Elemento %1</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Añadir elemento</translation>
    </message>
    <message>
        <source>The pairs. Players get the right-hand side shuffled.</source>
        <translation>Las parejas. Al jugar, el lado derecho sale barajado.</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>Pareja %1</translation>
    </message>
    <message>
        <source>Add a pair</source>
        <translation>Añadir pareja</translation>
    </message>
    <message>
        <source>Spare answers, which match nothing</source>
        <translation>Respuestas de sobra, que no van con nada</translation>
    </message>
    <message>
        <source>Spare answer %1</source>
        <translation>Respuesta de sobra %1</translation>
    </message>
    <message>
        <source>Add a spare answer</source>
        <translation>Añadir respuesta de sobra</translation>
    </message>
    <message>
        <source>Make a gap</source>
        <translation>Hacer un hueco</translation>
    </message>
    <message>
        <source>Write the whole text, then select the words to hide.</source>
        <translation>Escribe todo el texto y selecciona las palabras que quieras ocultar.</translation>
    </message>
    <message>
        <source>Gap %1</source>
        <translation>Hueco %1</translation>
    </message>
    <message>
        <source>Shuffle the lists</source>
        <translation>Barajar las listas</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Respuesta %1</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Añadir una respuesta</translation>
    </message>
    <message>
        <source>One right choice</source>
        <translation>Una opción correcta</translation>
    </message>
    <message>
        <source>Several right choices</source>
        <translation>Varias correctas</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Escribir un número</translation>
    </message>
    <message>
        <source>Type a text</source>
        <translation>Escribir un texto</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Match pairs</source>
        <translation>Emparejar</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>Rellenar huecos</translation>
    </message>
</context>
<context>
    <name>AnswerRows</name>
    <message>
        <source>%1 is right</source>
        <translation>%1 es correcta</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Tolerance of: %1</source>
        <translation>Tolerancia de: %1</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cuántos</translation>
    </message>
    <message>
        <source>What goes with %1</source>
        <translation>Lo que va con %1</translation>
    </message>
    <message>
        <source>How to fill: %1</source>
        <translation>Cómo se rellena: %1</translation>
    </message>
    <message>
        <source>Type a text</source>
        <translation>Escribir un texto</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Escribir un número</translation>
    </message>
    <message>
        <source>Pick from a list</source>
        <translation>Elegir de una lista</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Respuesta %1</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Añadir una respuesta</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Añadir una opción</translation>
    </message>
</context>
<context>
    <name>BankMessages</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) left out.</source>
        <translation>
            <numerusform>%Ln pregunta quedó fuera.</numerusform>
            <numerusform>%Ln preguntas quedaron fuera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) on this file.</source>
        <translation>
            <numerusform>Hay %Ln nota sobre este archivo.</numerusform>
            <numerusform>Hay %Ln notas sobre este archivo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorTexts</name>
    <message>
        <source>Add a question</source>
        <translation>Añadir una pregunta</translation>
    </message>
    <message>
        <source>Go to the previous question</source>
        <translation>Ir a la pregunta anterior</translation>
    </message>
    <message>
        <source>Go to the next question</source>
        <translation>Ir a la pregunta siguiente</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>A question with problems is saved like any other, but is not played until it is mended.</source>
        <translation>Una pregunta con problemas se guarda como cualquier otra, pero no se juega hasta que la corrijas.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>This file cannot be changed. Saving makes a copy of your own.</source>
        <translation>Este archivo no se puede modificar. Al guardar se crea una copia para ti.</translation>
    </message>
    <message>
        <source>This file&apos;s encoding is a guess, so check its letters. Saving makes a copy.</source>
        <translation>No se sabe con certeza la codificación de este archivo: revisa sus letras. Al guardar se crea una copia.</translation>
    </message>
    <message>
        <source>This file (%1) stays as it is. Saving makes a Trivia.xml copy.</source>
        <translation>Este archivo (%1) se queda como está. Al guardar se crea una copia en formato Trivia.xml.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) could not be brought in.</source>
        <translation>
            <numerusform>No se pudo importar %Ln pregunta.</numerusform>
            <numerusform>No se pudieron importar %Ln preguntas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Guardado en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) of %1 could not be brought in.</source>
        <translation>
            <numerusform>No se pudo importar %Ln pregunta de %1.</numerusform>
            <numerusform>No se pudieron importar %Ln preguntas de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) will not be played until mended.</source>
        <translation>
            <numerusform>%Ln pregunta no se jugará hasta que la corrijas.</numerusform>
            <numerusform>%Ln preguntas no se jugarán hasta que las corrijas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate the selected questions</source>
        <translation>Duplicar las preguntas seleccionadas</translation>
    </message>
    <message>
        <source>Delete them (in the list)</source>
        <translation>Borrarlas (en la lista)</translation>
    </message>
    <message>
        <source>Copy them (in the list)</source>
        <translation>Copiarlas (en la lista)</translation>
    </message>
    <message>
        <source>Paste questions, a whole exam or a picture</source>
        <translation>Pegar preguntas, un examen entero o una imagen</translation>
    </message>
    <message>
        <source>Move them up</source>
        <translation>Subirlas</translation>
    </message>
    <message>
        <source>Move them down</source>
        <translation>Bajarlas</translation>
    </message>
    <message>
        <source>Write a formula</source>
        <translation>Escribir una fórmula</translation>
    </message>
    <message>
        <source>Make a gap of the selected words</source>
        <translation>Hacer un hueco con las palabras seleccionadas</translation>
    </message>
    <message>
        <source>This file stays as it is. Saving makes a Trivia.xml copy.</source>
        <translation>Este archivo se queda como está. Al guardar se crea una copia en Trivia.xml.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) added.</source>
        <translation>
            <numerusform>%Ln pregunta añadida.</numerusform>
            <numerusform>%Ln preguntas añadidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a question in the list, and change it in the form. Pick several with %1 or %2 to set their category, time, points or level, and drag them to move them. Paste or drop a picture to add it to the question or the choice that you are writing. Click a formula to change it.</source>
        <translation>Elige una pregunta en la lista y cámbiala en el formulario. Elige varias con %1 o %2 para fijar su categoría, tiempo, puntos o nivel, y arrástralas para moverlas. Pega o suelta una imagen para añadirla a la pregunta o a la opción que estás escribiendo. Haz clic en una fórmula para cambiarla.</translation>
    </message>
</context>
<context>
    <name>ProblemGroups</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Nothing was left out for these, but they are worth a look.</source>
        <translation>Por esto no se omitió nada, pero conviene echarle un vistazo.</translation>
    </message>
    <message>
        <source>It is not clear which answer is right</source>
        <translation>No está claro cuál es la respuesta correcta</translation>
    </message>
    <message>
        <source>Mark the right one in the editor.</source>
        <translation>Marca la correcta en el editor.</translation>
    </message>
    <message>
        <source>The picture is on the internet</source>
        <translation>La imagen está en internet</translation>
    </message>
    <message>
        <source>Triada downloads nothing. Keep the questions if they make sense without it.</source>
        <translation>Triada no descarga nada. Conserva las preguntas si se entienden sin ella.</translation>
    </message>
    <message>
        <source>The picture is missing or cannot be opened</source>
        <translation>La imagen falta o no se puede abrir</translation>
    </message>
    <message>
        <source>Put the pictures in the file&apos;s folder, or keep the questions without them.</source>
        <translation>Pon las imágenes en la carpeta del archivo, o conserva las preguntas sin ellas.</translation>
    </message>
    <message>
        <source>There is more than one picture</source>
        <translation>Hay más de una imagen</translation>
    </message>
    <message>
        <source>A question shows one.</source>
        <translation>Una pregunta muestra solo una.</translation>
    </message>
    <message>
        <source>It needs a sound or a video</source>
        <translation>Necesita un sonido o un vídeo</translation>
    </message>
    <message>
        <source>Keep the questions if they make sense without it.</source>
        <translation>Conserva las preguntas si se entienden sin él.</translation>
    </message>
    <message>
        <source>A table was not read</source>
        <translation>Una tabla quedó sin leer</translation>
    </message>
    <message>
        <source>Say how to read it.</source>
        <translation>Indica cómo leerla.</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>A new question bank was not saved (%1).</source>
        <translation>Un banco de preguntas nuevo quedó sin guardar (%1).</translation>
    </message>
    <message>
        <source>Your changes to “%2” were not saved (%1).</source>
        <translation>Tus cambios en «%2» quedaron sin guardar (%1).</translation>
    </message>
    <message>
        <source>Discard the changes?</source>
        <translation>¿Descartar los cambios?</translation>
    </message>
    <message>
        <source>They cannot be recovered afterwards.</source>
        <translation>Después no se podrán recuperar.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>SheetTemplate</name>
    <message>
        <source>My questions</source>
        <translation>Mis preguntas</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Correct answer (its letter, or what to type)</source>
        <translation>Respuesta correcta (su letra, o lo que hay que escribir)</translation>
    </message>
    <message>
        <source>Type (only for ordering, matching or gaps)</source>
        <translation>Tipo (solo para ordenar, emparejar o huecos)</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Time (seconds)</source>
        <translation>Tiempo (segundos)</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Which planet is closest to the Sun?|Venus|Mercury|Mars|Jupiter|B||Science|20|Its year lasts only 88 days.</source>
        <translation>¿Qué planeta está más cerca del Sol?|Venus|Mercurio|Marte|Júpiter|B||Ciencia|20|Su año dura solo 88 días.</translation>
    </message>
    <message>
        <source>Which of these are mammals?|Whale|Shark|Bat|Penguin|A, C||Science|30</source>
        <translation>¿Cuáles de estos animales son mamíferos?|Ballena|Tiburón|Murciélago|Pingüino|A, C||Ciencia|30</translation>
    </message>
    <message>
        <source>Sound travels faster than light.|True|False|||B||Science|15</source>
        <translation>El sonido viaja más rápido que la luz.|Verdadero|Falso|||B||Ciencia|15</translation>
    </message>
    <message>
        <source>How many sides does a hexagon have?|||||6||Mathematics|20</source>
        <translation>¿Cuántos lados tiene un hexágono?|||||6||Matemáticas|20</translation>
    </message>
    <message>
        <source>What is the capital of Peru?|||||Lima||Geography|20</source>
        <translation>¿Cuál es la capital de Perú?|||||Lima||Geografía|20</translation>
    </message>
    <message>
        <source>Put these in order, from the shortest.|Second|Minute|Hour|Day||ordering|Mathematics|30</source>
        <translation>Ordena de menor a mayor duración.|Segundo|Minuto|Hora|Día||ordenar|Matemáticas|30</translation>
    </message>
    <message>
        <source>Match each country with its capital.|Chile = Santiago|Italy = Rome|Japan = Tokyo|||matching|Geography|30</source>
        <translation>Une cada país con su capital.|Chile = Santiago|Italia = Roma|Japón = Tokio|||emparejar|Geografía|30</translation>
    </message>
    <message>
        <source>Water is made of _____ and oxygen.|hydrogen|||||gaps|Science|30</source>
        <translation>El agua está formada por _____ y oxígeno.|hidrógeno|||||huecos|Ciencia|30</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
</context>
<context>
    <name>TriviaDocument</name>
    <message>
        <source>%1 is in another format, and is never replaced. Choose another name.</source>
        <translation>%1 está en otro formato y nunca se reemplaza. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Another program has changed the file.</source>
        <translation>Otro programa modificó el archivo.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>No se puede escribir el archivo: %1</translation>
    </message>
</context>
<context>
    <name>TrueOrFalse</name>
    <message>
        <source>True</source>
        <translation>Verdadero</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falso</translation>
    </message>
</context>
<context>
    <name>WorkJournal</name>
    <message>
        <source>Another copy of Triada has already recovered these changes.</source>
        <translation>Otra copia de Triada ya ha recuperado estos cambios.</translation>
    </message>
    <message>
        <source>The changes cannot be recovered: %1 is damaged.</source>
        <translation>No se pueden recuperar los cambios: %1 está dañado.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir en %1.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::BankChooser</name>
    <message>
        <source>Question bank</source>
        <translation>Banco de preguntas</translation>
    </message>
    <message>
        <source>Reading the questions</source>
        <translation>Leyendo las preguntas</translation>
    </message>
    <message>
        <source>Open a question bank</source>
        <translation>Abrir un banco de preguntas</translation>
    </message>
    <message>
        <source>Question banks</source>
        <translation>Bancos de preguntas</translation>
    </message>
    <message>
        <source>Triada&apos;s own questions</source>
        <translation>Preguntas de Triada</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (en %2)</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>Reading the questions…</source>
        <translation>Leyendo las preguntas…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln pregunta</numerusform>
            <numerusform>%Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>Volver a leer el archivo</translation>
    </message>
    <message>
        <source>Use Triada&apos;s own questions</source>
        <translation>Usar las preguntas de Triada</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Recent banks</source>
        <translation>Bancos recientes</translation>
    </message>
    <message>
        <source>Write a new bank</source>
        <translation>Escribir un banco nuevo</translation>
    </message>
    <message>
        <source>Export to another format</source>
        <translation>Exportar a otro formato</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Paste questions</source>
        <translation>Pegar preguntas</translation>
    </message>
    <message>
        <source>The file is gone. Its questions still play.</source>
        <translation>El archivo ya no está. Sus preguntas se pueden seguir jugando.</translation>
    </message>
    <message>
        <source>The file has changed.</source>
        <translation>El archivo ha cambiado.</translation>
    </message>
    <message>
        <source>How should “%1” be read?</source>
        <translation>¿Cómo hay que leer «%1»?</translation>
    </message>
    <message>
        <source>The columns are read as you said.</source>
        <translation>Las columnas se leen como indicaste.</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>sin guardar</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>Cargarlo</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>How the file is read</source>
        <translation>Cómo se lee el archivo</translation>
    </message>
    <message>
        <source>Save a spreadsheet template…</source>
        <translation>Guardar una plantilla de hoja de cálculo…</translation>
    </message>
    <message>
        <source>Write your questions in %1, and then open it here.</source>
        <translation>Escribe tus preguntas en %1 y después ábrelo aquí.</translation>
    </message>
    <message>
        <source>Spreadsheet template</source>
        <translation>Plantilla de hoja de cálculo</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>No se pudo guardar %1: %2</translation>
    </message>
</context>
<context>
    <name>triada::trivia::ContentField</name>
    <message>
        <source>Description of the picture</source>
        <translation>Descripción de la imagen</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Describe it for those who cannot see it</source>
        <translation>Descríbela para quien no pueda verla</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Quitar la imagen</translation>
    </message>
</context>
<context>
    <name>triada::trivia::CreditBox</name>
    <message>
        <source>Credit for: %1</source>
        <translation>Valor de: %1</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecta</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
</context>
<context>
    <name>triada::trivia::EditorPage</name>
    <message>
        <source>Question editor</source>
        <translation>Editor de preguntas</translation>
    </message>
    <message>
        <source>Reading the questions…</source>
        <translation>Leyendo las preguntas…</translation>
    </message>
    <message>
        <source>Open a question bank</source>
        <translation>Abrir un banco de preguntas</translation>
    </message>
    <message>
        <source>Question banks</source>
        <translation>Bancos de preguntas</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Otro programa modificó %1.</translation>
    </message>
    <message>
        <source>%1 is no longer in its folder.</source>
        <translation>%1 ya no está en su carpeta.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar copia…</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (sin guardar)</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>Banco nuevo</translation>
    </message>
    <message>
        <source>Save the changes?</source>
        <translation>¿Guardar los cambios?</translation>
    </message>
    <message>
        <source>What you changed in “%1” is lost if you do not save it.</source>
        <translation>Si no guardas, se perderá lo que cambiaste en «%1».</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>Mis preguntas</translation>
    </message>
    <message>
        <source>Save as Trivia.xml</source>
        <translation>Guardar en formato Trivia.xml</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Not saved, but your changes are still here. %1</source>
        <translation>No se guardó, pero tus cambios siguen aquí. %1</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo cambió</translation>
    </message>
    <message>
        <source>Another program has changed %1. If you replace it, those changes are lost.</source>
        <translation>Otro programa modificó %1. Si lo reemplazas, se perderán esos cambios.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazarlo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Open another bank</source>
        <translation>Abrir otro banco</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Load that version</source>
        <translation>Cargar esa versión</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>Cerrar el mensaje</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save often: no safety copy of your changes can be kept. %1</source>
        <translation>Guarda a menudo: no se puede mantener una copia de seguridad de tus cambios. %1</translation>
    </message>
    <message>
        <source>Every question has its right answer now.</source>
        <translation>Todas las preguntas tienen ya su respuesta correcta.</translation>
    </message>
    <message>
        <source>No questions were found in what you pasted. %1</source>
        <translation>No se encontraron preguntas en lo que pegaste. %1</translation>
    </message>
    <message>
        <source>Question %L1 has problems. Mend it, or leave it out of the selection.</source>
        <translation>La pregunta %L1 tiene problemas. Corrígela o quítala de la selección.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
</context>
<context>
    <name>triada::trivia::ExportPage</name>
    <message>
        <source>Triada&apos;s own format. It holds everything.</source>
        <translation>El formato propio de Triada. Lo conserva todo.</translation>
    </message>
    <message>
        <source>To import into Moodle&apos;s question bank.</source>
        <translation>Para importarlo en el banco de preguntas de Moodle.</translation>
    </message>
    <message>
        <source>Plain text that is easy to edit. Moodle reads it too.</source>
        <translation>Texto simple, fácil de editar. Moodle también lo lee.</translation>
    </message>
    <message>
        <source>For a spreadsheet, one question to a row.</source>
        <translation>Para una hoja de cálculo, con una pregunta por fila.</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Exportar %1</translation>
    </message>
    <message numerus="yes">
        <source>The copy will have %Ln question(s).</source>
        <translation>
            <numerusform>La copia tendrá %Ln pregunta.</numerusform>
            <numerusform>La copia tendrá %Ln preguntas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will not have the %Ln question(s) left out.</source>
        <translation>
            <numerusform>No incluirá %Ln pregunta que quedó fuera.</numerusform>
            <numerusform>No incluirá las %Ln preguntas que quedaron fuera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Exportar como %1</translation>
    </message>
    <message>
        <source>That is the bank&apos;s own file. Give the copy another name.</source>
        <translation>Ese es el archivo del propio banco. Ponle otro nombre a la copia.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>No se exportó nada. %1</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportado a %1.</translation>
    </message>
    <message>
        <source>Exported to %1, but the format cannot hold everything.</source>
        <translation>Exportado a %1, pero el formato no puede conservarlo todo.</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>En papel</translation>
    </message>
    <message>
        <source>Print a worksheet…</source>
        <translation>Imprimir una ficha…</translation>
    </message>
    <message>
        <source>A PDF in several shuffled versions, with their answer keys.</source>
        <translation>Un PDF con varias versiones barajadas y sus respuestas.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
</context>
<context>
    <name>triada::trivia::FilingFields</name>
    <message>
        <source>Not set</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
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
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
</context>
<context>
    <name>triada::trivia::FormulaPanel</name>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Larger, and on a line of its own if it ends its line</source>
        <translation>Más grande, y en una línea aparte si está al final de la suya</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Type, or pick a shape below</source>
        <translation>Escribe, o elige una forma</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Fill in each □. %1 goes to the next.</source>
        <translation>Rellena cada □. %1 pasa al siguiente.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::NumberField</name>
    <message>
        <source>Various</source>
        <translation>Varios</translation>
    </message>
</context>
<context>
    <name>triada::trivia::Palette</name>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Shapes of formula</source>
        <translation>Formas de fórmula</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Fracción</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Subíndice</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>Raíz cuadrada</translation>
    </message>
    <message>
        <source>Any root</source>
        <translation>Raíz de cualquier índice</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Paréntesis</translation>
    </message>
    <message>
        <source>Absolute value</source>
        <translation>Valor absoluto</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Química</translation>
    </message>
    <message>
        <source>Chemical reaction</source>
        <translation>Reacción química</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vector</translation>
    </message>
    <message>
        <source>Segment, or repeating decimal</source>
        <translation>Segmento o decimal periódico</translation>
    </message>
    <message>
        <source>Words or units</source>
        <translation>Palabras o unidades</translation>
    </message>
    <message>
        <source>System of equations</source>
        <translation>Sistema de ecuaciones</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Sumatorio</translation>
    </message>
    <message>
        <source>Integral</source>
        <translation>Integral</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>Logaritmo</translation>
    </message>
</context>
<context>
    <name>triada::trivia::PassageField</name>
    <message>
        <source>A text that stays in view with its questions</source>
        <translation>Un texto que queda a la vista con sus preguntas</translation>
    </message>
    <message numerus="yes">
        <source>Reading or instruction, shared by %Ln question(s)</source>
        <translation>
            <numerusform>Lectura o instrucción, de %Ln pregunta</numerusform>
            <numerusform>Lectura o instrucción, compartida por %Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading or instruction</source>
        <translation>Lectura o instrucción</translation>
    </message>
    <message>
        <source>Write a new one</source>
        <translation>Escribir una nueva</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Una imagen</translation>
    </message>
    <message>
        <source>Add a reading or an instruction…</source>
        <translation>Añadir una lectura o una instrucción…</translation>
    </message>
    <message>
        <source>Do not show it with this question</source>
        <translation>No mostrarla con esta pregunta</translation>
    </message>
</context>
<context>
    <name>triada::trivia::ProblemsPage</name>
    <message>
        <source>Problems in %1</source>
        <translation>Problemas de %1</translation>
    </message>
    <message>
        <source>Copy the list</source>
        <translation>Copiar la lista</translation>
    </message>
    <message>
        <source>Mend it in the editor</source>
        <translation>Corregir en el editor</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Causas</translation>
    </message>
    <message>
        <source>Keep them all with their first picture</source>
        <translation>Conservarlas todas con su primera imagen</translation>
    </message>
    <message>
        <source>Keep them all without the sound or video</source>
        <translation>Conservarlas todas sin el sonido o el vídeo</translation>
    </message>
    <message>
        <source>Keep them all without the picture</source>
        <translation>Conservarlas todas sin la imagen</translation>
    </message>
    <message>
        <source>Leave out again those that were kept</source>
        <translation>Volver a omitir las conservadas</translation>
    </message>
    <message>
        <source>Say how to read it…</source>
        <translation>Indicar cómo leerlo…</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Quedó fuera. %1</translation>
    </message>
    <message>
        <source>Note. %1</source>
        <translation>Nota. %1</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, fila %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
</context>
<context>
    <name>triada::trivia::QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>What do you want to ask?</source>
        <translation>¿Qué quieres preguntar?</translation>
    </message>
    <message>
        <source>Shown with the answer (optional)</source>
        <translation>Se muestra con la respuesta (opcional)</translation>
    </message>
    <message>
        <source>What you set here changes all of them.</source>
        <translation>Lo que fijes aquí cambia en todas.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::QuestionList</name>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Search the questions</source>
        <translation>Buscar en las preguntas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln pregunta</numerusform>
            <numerusform>%Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Show only those with problems (%L1)</source>
        <translation>Mostrar solo las que tienen problemas (%L1)</translation>
    </message>
    <message>
        <source>Show only the duplicates (%L1)</source>
        <translation>Mostrar solo las repetidas (%L1)</translation>
    </message>
    <message>
        <source>Title of the bank</source>
        <translation>Título del banco</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) deleted.</source>
        <translation>
            <numerusform>%Ln pregunta borrada.</numerusform>
            <numerusform>%Ln preguntas borradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>triada::trivia::QuestionListModel</name>
    <message>
        <source>(No text yet)</source>
        <translation>(Aún sin texto)</translation>
    </message>
    <message>
        <source>It has problems.</source>
        <translation>Tiene problemas.</translation>
    </message>
    <message>
        <source>It is a duplicate.</source>
        <translation>Está repetida.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::QuestionPane</name>
    <message>
        <source>Question %L1 of %L2</source>
        <translation>Pregunta %L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>Y %n problema más.</numerusform>
            <numerusform>Y %n problemas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Question %L1 asks the same.</source>
        <translation>La pregunta %L1 dice lo mismo.</translation>
    </message>
    <message>
        <source>The mark in “%1” is read as a decimal mark. If it groups thousands, remove it.</source>
        <translation>El signo de «%1» se lee como separador decimal. Si separa los miles, quítalo.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>See it</source>
        <translation>Verla</translation>
    </message>
    <message>
        <source>Keep as shown</source>
        <translation>Dejarla así</translation>
    </message>
    <message>
        <source>Type of question</source>
        <translation>Tipo de pregunta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) selected</source>
        <translation>
            <numerusform>%Ln pregunta seleccionada</numerusform>
            <numerusform>%Ln preguntas seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>No question matches, or none is selected.</source>
        <translation>Ninguna pregunta coincide, o no hay ninguna seleccionada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them could not be read whole, and will not be played.</source>
        <translation>
            <numerusform>%Ln de ellas no se pudo leer entera y no se jugará.</numerusform>
            <numerusform>%Ln de ellas no se pudieron leer enteras y no se jugarán.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Mark the answers</source>
        <translation>Marcar respuestas</translation>
    </message>
    <message>
        <source>This bank has no questions yet. Add the first one, or paste an exam with %1.</source>
        <translation>Este banco aún no tiene preguntas. Añade la primera, o pega un examen con %1.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::QuestionPaste</name>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
</context>
<context>
    <name>triada::trivia::QuestionPreview</name>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecto</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Volver a preguntar</translation>
    </message>
    <message numerus="yes">
        <source>Pick the right answer. %Ln question(s) to go.</source>
        <translation>
            <numerusform>Elige la respuesta correcta. Queda %Ln pregunta.</numerusform>
            <numerusform>Elige la respuesta correcta. Quedan %Ln preguntas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Edit it</source>
        <translation>Editarla</translation>
    </message>
</context>
<context>
    <name>triada::trivia::ReadingPage</name>
    <message>
        <source>The first rows of the table</source>
        <translation>Las primeras filas de la tabla</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>Cómo leer %1</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>La primera fila es un encabezado</translation>
    </message>
    <message>
        <source>From row %1</source>
        <translation>Desde la fila %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Ways to read it</source>
        <translation>Formas de leerlo</translation>
    </message>
    <message>
        <source>The first questions would be</source>
        <translation>Las primeras preguntas serían</translation>
    </message>
    <message>
        <source>Check what each column means.</source>
        <translation>Comprueba qué significa cada columna.</translation>
    </message>
    <message>
        <source>What column %1 means</source>
        <translation>Qué significa la columna %1</translation>
    </message>
    <message>
        <source>Say which column is the question, and which are its answer or choices.</source>
        <translation>Indica qué columna es la pregunta y cuáles son su respuesta o sus opciones.</translation>
    </message>
    <message>
        <source>Pick a way to read it, and its questions show here.</source>
        <translation>Elige una forma de leerlo y aquí verás sus preguntas.</translation>
    </message>
    <message>
        <source>Read it this way</source>
        <translation>Leerlo así</translation>
    </message>
</context>
<context>
    <name>triada::trivia::RowList</name>
    <message>
        <source>Move up: %1</source>
        <translation>Subir: %1</translation>
    </message>
    <message>
        <source>Move down: %1</source>
        <translation>Bajar: %1</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Quitar: %1</translation>
    </message>
</context>
<context>
    <name>triada::trivia::TextTools</name>
    <message>
        <source>Adds a picture to the question, choice or passage that you are writing. You can also paste one, or drop it on the window.</source>
        <translation>Añade una imagen a la pregunta, opción o lectura que estás escribiendo. También puedes pegarla o soltarla en la ventana.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Subrayado</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>Superíndice</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Subíndice</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
</TS>
