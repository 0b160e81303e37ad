<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>FormulaFaults</name>
    <message>
        <source>Triada does not know “%1”.</source>
        <translation>Triada no conoce «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot go there.</source>
        <translation>«%1» no puede ir ahí.</translation>
    </message>
    <message>
        <source>Something in it is missing, or is not closed.</source>
        <translation>Le falta algo, o hay algo sin cerrar.</translation>
    </message>
    <message>
        <source>It is longer than %L1 bytes.</source>
        <translation>Ocupa más de %L1 bytes.</translation>
    </message>
    <message>
        <source>It has more than %1 levels of nesting.</source>
        <translation>Tiene más de %1 niveles de anidamiento.</translation>
    </message>
</context>
<context>
    <name>QuestionSetter</name>
    <message>
        <source>1 point</source>
        <translation>1 punto</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>For question %1</source>
        <translation>Para la pregunta %1</translation>
    </message>
    <message>
        <source>For questions %1 to %2</source>
        <translation>Para las preguntas %1 a %2</translation>
    </message>
    <message>
        <source>Mark all that are right.</source>
        <translation>Marca todas las correctas.</translation>
    </message>
    <message>
        <source>Number them in order, from 1.</source>
        <translation>Numéralas en orden, empezando por el 1.</translation>
    </message>
    <message>
        <source>Write in each box the letter that matches.</source>
        <translation>Escribe en cada casilla la letra que corresponde.</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>imagen</translation>
    </message>
    <message>
        <source>Fill in the gaps with these:</source>
        <translation>Completa los huecos con estas opciones:</translation>
    </message>
    <message>
        <source>Where there are choices, circle the right one.</source>
        <translation>Donde haya opciones, rodea la correcta.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Answer key</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>That is more than %L1 questions in all. Print fewer questions or fewer versions.</source>
        <translation>Son más de %L1 preguntas en total. Imprime menos preguntas o menos versiones.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Se canceló.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>No se puede escribir el archivo: %1</translation>
    </message>
</context>
<context>
    <name>triada::trivia::WorksheetPage</name>
    <message>
        <source>Print a worksheet</source>
        <translation>Imprimir una ficha</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirlo</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Questions, out of %L1</source>
        <translation>Preguntas, de %L1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>If you ask for fewer questions than there are, they are drawn at random. Every version has the same ones, in another order and with the choices shuffled. The answer keys come last, starting on a page of their own.</source>
        <translation>Si pides menos preguntas de las que hay, se eligen al azar. Todas las versiones llevan las mismas, en otro orden y con las opciones barajadas. Las respuestas van al final, en página aparte.</translation>
    </message>
    <message>
        <source>No program was found to open %1.</source>
        <translation>No se encontró un programa para abrir %1.</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>ficha</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>That is the bank&apos;s own file. Give the PDF another name.</source>
        <translation>Ese es el archivo del propio banco. Ponle otro nombre al PDF.</translation>
    </message>
    <message>
        <source>Making the PDF…</source>
        <translation>Creando el PDF…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln page(s) in %1.</source>
        <translation>
            <numerusform>Se guardó %Ln página en %1.</numerusform>
            <numerusform>Se guardaron %Ln páginas en %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
