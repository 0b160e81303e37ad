<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>PuzzleEntry</name>
    <message>
        <source>Slide the tiles into order, with a coach that knows the shortest way.</source>
        <translation>Desliza las fichas hasta ordenarlas, con un guía que conoce el camino más corto.</translation>
    </message>
</context>
<context>
    <name>PuzzleSolveCommand</name>
    <message>
        <source>Solves the boards on standard input, one a line (1 2 3/4 5 6/0 7 8), and prints the blank&apos;s moves.</source>
        <translation>Resuelve los tableros de la entrada estándar, uno por línea (1 2 3/4 5 6/0 7 8), y escribe los movimientos del hueco.</translation>
    </message>
    <message>
        <source>Rows and columns, from 2x2 to 10x10. Square boards need none.</source>
        <translation>Filas y columnas, de 2x2 a 10x10. No hace falta en los tableros cuadrados.</translation>
    </message>
    <message>
        <source>The order of the solved tiles (default: horizontal).</source>
        <translation>El orden final de las fichas (por defecto: horizontal).</translation>
    </message>
    <message>
        <source>How many threads to use (default: one for each core).</source>
        <translation>Cuántos hilos usar (por defecto: uno por núcleo).</translation>
    </message>
    <message>
        <source>--size takes rows and columns from 2 to 10, such as 3x4.</source>
        <translation>--size admite filas y columnas de 2 a 10, como 3x4.</translation>
    </message>
    <message>
        <source>--goal takes horizontal or vertical.</source>
        <translation>--goal admite horizontal o vertical.</translation>
    </message>
    <message>
        <source>The line is longer than %L1 characters.</source>
        <translation>La línea tiene más de %L1 caracteres.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>Building the solver&apos;s tables: %1%</source>
        <translation>Calculando las tablas del resolutor: %1 %</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::BoardDisplay</name>
    <message>
        <source>Blank, row %1, column %2</source>
        <translation>Hueco, fila %1, columna %2</translation>
    </message>
    <message>
        <source>Tile %1, row %2, column %3, in place</source>
        <translation>Ficha %1, fila %2, columna %3, en su sitio</translation>
    </message>
    <message>
        <source>Tile %1, row %2, column %3</source>
        <translation>Ficha %1, fila %2, columna %3</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::BoardPage</name>
    <message>
        <source>Start this puzzle again?</source>
        <translation>¿Empezar de nuevo este puzle?</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message numerus="yes">
        <source>You have made %n move(s). This cannot be undone.</source>
        <translation>
            <numerusform>Llevas %n movimiento. Esto no se puede deshacer.</numerusform>
            <numerusform>Llevas %n movimientos. Esto no se puede deshacer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::puzzle::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Tile %1 goes here</source>
        <translation>Aquí va la ficha %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::DealForm</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Today&apos;s</source>
        <translation>Del día</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Tiles, with 0 for the blank</source>
        <translation>Fichas, con 0 para el hueco</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Apodo</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>Primer número</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>You have played today&apos;s puzzle. Another try counts as practice.</source>
        <translation>Ya jugaste el puzle de hoy. Otro intento cuenta como práctica.</translation>
    </message>
    <message>
        <source>Everyone gets the same 4×4 board today.</source>
        <translation>Hoy todo el mundo juega el mismo tablero de 4×4.</translation>
    </message>
    <message>
        <source>This board is already solved.</source>
        <translation>Este tablero ya está resuelto.</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::Figure</name>
    <message>
        <source>Par (estimate)</source>
        <translation>Par estimado</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::LessonCard</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>Llevas %1 de %2</translation>
    </message>
    <message>
        <source>Tile %1 goes from row %2, column %3 to row %4, column %5.</source>
        <translation>La ficha %1 va de la fila %2, columna %3, a la fila %4, columna %5.</translation>
    </message>
    <message>
        <source>The last three tiles</source>
        <translation>Las tres últimas fichas</translation>
    </message>
    <message>
        <source>Last two rows, column %1</source>
        <translation>Últimas dos filas, columna %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>End of row %1</source>
        <translation>Final de la fila %1</translation>
    </message>
    <message>
        <source>Take %1 to its place</source>
        <translation>Lleva el %1 a su sitio</translation>
    </message>
    <message>
        <source>Lead the blank round to the front of the tile, slide the tile into it, and repeat.</source>
        <translation>Rodea la ficha con el hueco hasta ponerlo delante, deslízala y repite.</translation>
    </message>
    <message>
        <source>Park %1 in the corner</source>
        <translation>Deja el %1 en la esquina</translation>
    </message>
    <message>
        <source>Park %1 in the bottom row</source>
        <translation>Deja el %1 en la fila de abajo</translation>
    </message>
    <message>
        <source>The last two of a row go in together. First, %1 waits in the place of %2.</source>
        <translation>Las dos últimas de una fila entran juntas. Primero, el %1 espera en el sitio del %2.</translation>
    </message>
    <message>
        <source>These rows go column by column. First, %1 waits in the place of %2.</source>
        <translation>Estas filas se hacen por columnas. Primero, el %1 espera en el sitio del %2.</translation>
    </message>
    <message>
        <source>Take %1 out to the mark</source>
        <translation>Saca el %1 hasta la marca</translation>
    </message>
    <message>
        <source>%2 is trapped in the place of %1. Take it away, though that moves %1.</source>
        <translation>El %2 está atrapado en el sitio del %1. Aléjalo, aunque se mueva el %1.</translation>
    </message>
    <message>
        <source>Park %1 again</source>
        <translation>Devuelve el %1 a la marca</translation>
    </message>
    <message>
        <source>Now %2 is out of the way. Take %1 back to the mark, and keep %2 out.</source>
        <translation>El %2 ya no estorba. Lleva el %1 a la marca sin que vuelva a entrar el %2.</translation>
    </message>
    <message>
        <source>Put %2 just below %1</source>
        <translation>Pon el %2 debajo del %1</translation>
    </message>
    <message>
        <source>Put %2 to the right of %1</source>
        <translation>Pon el %2 a la derecha del %1</translation>
    </message>
    <message>
        <source>Leave %1 where it is while you bring %2 to the mark.</source>
        <translation>No muevas el %1 mientras llevas el %2 a la marca.</translation>
    </message>
    <message>
        <source>Slide %1 and %2 in</source>
        <translation>Encaja el %1 y el %2</translation>
    </message>
    <message>
        <source>Lead the blank round them to the place of %1. Then slide %1 in, and %2 after it.</source>
        <translation>Sin moverlos, lleva el hueco al sitio del %1. Luego desliza el %1, y detrás el %2.</translation>
    </message>
    <message>
        <source>Turn the last three into place</source>
        <translation>Gira las tres últimas</translation>
    </message>
    <message>
        <source>Lead the blank round the last four cells, always the same way, until all three fit.</source>
        <translation>Da vueltas con el hueco por las cuatro últimas casillas, siempre en el mismo sentido, hasta que encajen.</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::LessonPage</name>
    <message>
        <source>Learning the %1 puzzle</source>
        <translation>Aprende el puzle de %1</translation>
    </message>
    <message>
        <source>Tile %1 had to stay where it was. Go back the way you came.</source>
        <translation>La ficha %1 debía quedarse donde estaba. Vuelve sobre tus pasos.</translation>
    </message>
    <message>
        <source>That column is finished. Leave it as it is.</source>
        <translation>Columna terminada. Ya no la toques.</translation>
    </message>
    <message>
        <source>That row is finished. Leave it as it is.</source>
        <translation>Fila terminada. Ya no la toques.</translation>
    </message>
    <message>
        <source>Follow the keys.</source>
        <translation>Sigue las teclas.</translation>
    </message>
    <message>
        <source>Make room for tile %1.</source>
        <translation>Ábrele paso al %1.</translation>
    </message>
    <message>
        <source>Now tile %1 can move.</source>
        <translation>El %1 ya puede avanzar.</translation>
    </message>
    <message>
        <source>Solved with no hints!</source>
        <translation>¡Resuelto sin pistas!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>It works on any board</source>
        <translation>Sirve en cualquier tablero</translation>
    </message>
    <message>
        <source>1. Finish the rows from the top. The last two tiles of each go in together.</source>
        <translation>1. Completa las filas desde arriba. Las dos últimas fichas de cada una entran juntas.</translation>
    </message>
    <message>
        <source>2. Finish the last two rows from the left, a column at a time.</source>
        <translation>2. Completa las dos últimas filas desde la izquierda, columna a columna.</translation>
    </message>
    <message>
        <source>3. Turn the last three tiles into place.</source>
        <translation>3. Gira las tres últimas fichas hasta que encajen.</translation>
    </message>
    <message>
        <source>Another lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Play for a score</source>
        <translation>Jugar con puntos</translation>
    </message>
    <message>
        <source>Put tile %1 back.</source>
        <translation>Devuelve el %1 a donde estaba.</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::OptionsForm</name>
    <message>
        <source>With numbers</source>
        <translation>Con números</translation>
    </message>
    <message>
        <source>Use a picture…</source>
        <translation>Usar una imagen…</translation>
    </message>
    <message>
        <source>Arrows move the tile, not the blank</source>
        <translation>Las flechas mueven la ficha, no el hueco</translation>
    </message>
    <message>
        <source>Move on hover</source>
        <translation>Mover al pasar el puntero</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Sin animación</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elige una imagen</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::PersonalBests</name>
    <message>
        <source>Your best time and your fewest moves!</source>
        <translation>¡Récord de tiempo y de movimientos!</translation>
    </message>
    <message>
        <source>Your best time yet!</source>
        <translation>¡Tu mejor tiempo!</translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>¡Tu récord de movimientos!</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::Picture</name>
    <message>
        <source>The picture “%1” is no longer there.</source>
        <translation>La imagen «%1» ya no está en su carpeta.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture. Try a JPEG or PNG file.</source>
        <translation>No se puede leer «%1» como imagen. Prueba con un archivo JPEG o PNG.</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::PlayPage</name>
    <message>
        <source>Easy %1 puzzle</source>
        <translation>Puzle fácil de %1</translation>
    </message>
    <message>
        <source>Medium %1 puzzle</source>
        <translation>Puzle medio de %1</translation>
    </message>
    <message>
        <source>Random %1 puzzle</source>
        <translation>Puzle de %1 al azar</translation>
    </message>
    <message>
        <source>%1 puzzle of the day</source>
        <translation>Puzle del día, de %1</translation>
    </message>
    <message>
        <source>Your own %1 puzzle</source>
        <translation>Tu propio puzle de %1</translation>
    </message>
    <message>
        <source>Practice on a %1 puzzle</source>
        <translation>Práctica con un puzle de %1</translation>
    </message>
    <message>
        <source>Give up this puzzle?</source>
        <translation>¿Quieres rendirte?</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Plays out the solution. It counts as giving up.</source>
        <translation>Reproduce la solución. Cuenta como rendirse.</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Buscando el mejor movimiento…</translation>
    </message>
    <message numerus="yes">
        <source>The goal is %n move(s) away.</source>
        <translation>
            <numerusform>La meta está a %n movimiento.</numerusform>
            <numerusform>La meta está a %n movimientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way takes %n move(s), and may not be the shortest.</source>
        <translation>
            <numerusform>Este camino lleva %n movimiento y quizá no sea el más corto.</numerusform>
            <numerusform>Este camino lleva %n movimientos y quizá no sea el más corto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Getting the coach ready. You can play meanwhile.</source>
        <translation>Preparando al guía. Ya puedes jugar.</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::ResultPanel</name>
    <message>
        <source>New puzzle</source>
        <translation>Otro puzle</translation>
    </message>
    <message>
        <source>Moves to review</source>
        <translation>Movimientos que repasar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Te rendiste</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Working out the score…</source>
        <translation>Calculando los puntos…</translation>
    </message>
    <message>
        <source>Moves: %1. Par: %2. Score: %3.</source>
        <translation>Movimientos: %1. Par: %2. Puntos: %3.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Tiempo %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to go</source>
        <translation>
            <numerusform>Faltaba %n movimiento</numerusform>
            <numerusform>Faltaban %n movimientos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n move(s) to go</source>
        <translation>
            <numerusform>Faltaba %n movimiento, más o menos</numerusform>
            <numerusform>Faltaban unos %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Efficiency %1%</source>
        <translation>Eficiencia %1 %</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Tu partida</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::Review</name>
    <message>
        <source>Distance to the goal after each move</source>
        <translation>Distancia a la meta tras cada movimiento</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Movimiento anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Movimiento siguiente</translation>
    </message>
    <message>
        <source>Distance to the goal. No move lost ground.</source>
        <translation>Distancia a la meta. Ningún movimiento te alejó.</translation>
    </message>
    <message numerus="yes">
        <source>Distance to the goal. ▲ %n move(s) lost ground.</source>
        <translation>
            <numerusform>Distancia a la meta. ▲ %n movimiento te alejó.</numerusform>
            <numerusform>Distancia a la meta. ▲ %n movimientos te alejaron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimated distance to the goal. ▲ marks a tile moved away from its place.</source>
        <translation>Distancia estimada a la meta. ▲ señala una ficha que se alejó de su sitio.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way: %n move(s).</source>
        <translation>
            <numerusform>El camino más corto: %n movimiento.</numerusform>
            <numerusform>El camino más corto: %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>Reproducir los movimientos</translation>
    </message>
    <message>
        <source>Move %1: %2 from the goal. It lost ground.</source>
        <translation>Movimiento %1: a %2 de la meta. Te alejó.</translation>
    </message>
    <message>
        <source>Move %1: %2 from the goal.</source>
        <translation>Movimiento %1: a %2 de la meta.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Movimiento %1</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Movimiento %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>A good way, maybe not the shortest: %n move(s).</source>
        <translation>
            <numerusform>Un buen camino, quizá no el más corto: %n movimiento.</numerusform>
            <numerusform>Un buen camino, quizá no el más corto: %n movimientos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::puzzle::SetupPage</name>
    <message>
        <source>Preview of the board</source>
        <translation>Vista previa del tablero</translation>
    </message>
    <message>
        <source>The unfinished puzzle cannot be opened: it is damaged, or a newer Triada saved it.</source>
        <translation>No se puede abrir el puzle pendiente: está dañado o lo guardó una versión más nueva de Triada.</translation>
    </message>
    <message>
        <source>Play a new one</source>
        <translation>Jugar uno nuevo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Menos movimientos</translation>
    </message>
    <message>
        <source>Average of last 5</source>
        <translation>Media (últimos 5)</translation>
    </message>
    <message>
        <source>Average of last 12</source>
        <translation>Media (últimos 12)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Solve this board step by step, with a method that works on any. There is no score.</source>
        <translation>Resuelve este tablero paso a paso, con un método que sirve para todos. No puntúa.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::Steering</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Horizontal goal</source>
        <translation>Meta horizontal</translation>
    </message>
    <message>
        <source>Vertical goal</source>
        <translation>Meta vertical</translation>
    </message>
    <message>
        <source>**H** hint · **%1** undo · **%2** redo · **P** pause · **%3** restart · **%4** copy the board</source>
        <translation>**H** pista · **%1** deshacer · **%2** rehacer · **P** pausa · **%3** reiniciar · **%4** copiar el tablero</translation>
    </message>
    <message>
        <source>Slide a tile up</source>
        <translation>Deslizar una ficha hacia arriba</translation>
    </message>
    <message>
        <source>Slide a tile down</source>
        <translation>Deslizar una ficha hacia abajo</translation>
    </message>
    <message>
        <source>Slide a tile left</source>
        <translation>Deslizar una ficha a la izquierda</translation>
    </message>
    <message>
        <source>Slide a tile right</source>
        <translation>Deslizar una ficha a la derecha</translation>
    </message>
    <message>
        <source>Move the blank up</source>
        <translation>Mover el hueco hacia arriba</translation>
    </message>
    <message>
        <source>Move the blank down</source>
        <translation>Mover el hueco hacia abajo</translation>
    </message>
    <message>
        <source>Move the blank left</source>
        <translation>Mover el hueco a la izquierda</translation>
    </message>
    <message>
        <source>Move the blank right</source>
        <translation>Mover el hueco a la derecha</translation>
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
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>Copiar el tablero</translation>
    </message>
    <message>
        <source>The board is on the clipboard.</source>
        <translation>El tablero está en el portapapeles.</translation>
    </message>
    <message>
        <source>Paused. Press P or click the board to go on.</source>
        <translation>En pausa. Pulsa P o haz clic en el tablero para seguir.</translation>
    </message>
    <message>
        <source>Press the %1, or click tile %2.</source>
        <translation>Pulsa la %1 o haz clic en la ficha %2.</translation>
    </message>
</context>
<context>
    <name>triada::puzzle::Wording</name>
    <message>
        <source>Number puzzle</source>
        <translation>Puzle numérico</translation>
    </message>
    <message>
        <source>Slide the tiles until they count up along the rows (the **horizontal** goal) or down the columns (the **vertical** goal), with the blank in the last corner. A tile that is in place changes colour and gets a ✓.</source>
        <translation>Desliza las fichas hasta ordenarlas por filas (meta **horizontal**) o por columnas (meta **vertical**), con el hueco en la última esquina. La ficha que está en su sitio cambia de color y lleva un ✓.</translation>
    </message>
    <message>
        <source>The arrow keys and the arrows on screen move the **blank** one cell. Click any tile in the blank&apos;s row or column to slide it and those in between; each counts as a move. A move into an edge is not counted.</source>
        <translation>Las flechas del teclado y las de la pantalla mueven el **hueco** una casilla. Haz clic en cualquier ficha de la fila o la columna del hueco para deslizarla junto con las de en medio; cada una cuenta como un movimiento. Un movimiento contra el borde no cuenta.</translation>
    </message>
    <message>
        <source>**Par** is the length of the shortest solution. Above 16 cells it is an estimate, marked ≈.</source>
        <translation>El **par** es el número de movimientos de la solución más corta. Con más de 16 casillas es una estimación y lleva el signo ≈.</translation>
    </message>
    <message>
        <source>- Finishing scores 1000 × par ÷ moves, up to 1000, less 50 for each hint, and never under 100.
- Giving up scores 100 × (par − moves still needed) ÷ par, and never under 0. *Show me* counts as giving up.
- Scores are rounded down. An undo or a redo counts as a move.</source>
        <translation>- Terminar da 1000 × par ÷ movimientos, hasta 1000, menos 50 por cada pista, y nunca menos de 100.
- Rendirse da 100 × (par − movimientos que faltan) ÷ par, y nunca menos de 0. *Muéstrame* cuenta como rendirse.
- Los puntos se redondean hacia abajo. Deshacer o rehacer cuenta como un movimiento.</translation>
    </message>
    <message>
        <source>Personal bests count the puzzles solved at the first try and without hints.</source>
        <translation>Para tus récords cuentan los puzles resueltos al primer intento y sin pistas.</translation>
    </message>
    <message>
        <source>Solve it in par, the fewest moves possible, for 1000 points; more moves score less, down to 100. A hint costs 50. Giving up scores up to 100, for the ground gained.</source>
        <translation>Resuélvelo en el par, el mínimo de movimientos, y ganas 1000 puntos; con más, bajan hasta 100. Cada pista resta 50. Rendirse da hasta 100, según lo avanzado.</translation>
    </message>
    <message>
        <source>Type the tiles row by row, from 1, with 0 for the blank and / between the rows.</source>
        <translation>Escribe las fichas fila por fila, desde el 1, con 0 para el hueco y / entre las filas.</translation>
    </message>
    <message>
        <source>“%1” is not a tile. Use whole numbers from 1, and 0 for the blank.</source>
        <translation>«%1» no es una ficha. Usa números enteros desde el 1, y 0 para el hueco.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n number(s), but the first row has %2.</source>
        <translation>
            <numerusform>La fila %1 tiene %n número, pero la primera tiene %2.</numerusform>
            <numerusform>La fila %1 tiene %n números, pero la primera tiene %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) cannot fill a square board from 2×2 to 10×10. For another shape, put / between the rows.</source>
        <translation>
            <numerusform>Con %n número no se llena un tablero cuadrado de 2×2 a 10×10. Para otra forma, pon / entre las filas.</numerusform>
            <numerusform>Con %n números no se llena un tablero cuadrado de 2×2 a 10×10. Para otra forma, pon / entre las filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n number(s), but a %1 board needs %2.</source>
        <translation>
            <numerusform>Hay %n número, pero un tablero de %1 necesita %2.</numerusform>
            <numerusform>Hay %n números, pero un tablero de %1 necesita %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows make a %1 board, which is not the size asked for.</source>
        <translation>Las filas forman un tablero de %1, que no es el tamaño indicado.</translation>
    </message>
    <message>
        <source>The rows make a %1 board, but each side must be from 2 to 10.</source>
        <translation>Las filas forman un tablero de %1, pero cada lado debe medir de 2 a 10.</translation>
    </message>
    <message>
        <source>The blank is missing. Write it as 0.</source>
        <translation>Falta el hueco. Escríbelo como 0.</translation>
    </message>
    <message>
        <source>There is no tile %1: on this board they run from 1 to %2.</source>
        <translation>No existe la ficha %1: en este tablero van del 1 al %2.</translation>
    </message>
    <message>
        <source>The number %1 is repeated.</source>
        <translation>El número %1 está repetido.</translation>
    </message>
    <message>
        <source>No moves lead from this board to this goal: two tiles would always end up exchanged. Choose the other goal, or swap any two tiles.</source>
        <translation>Desde este tablero no se puede llegar a esta meta: siempre quedarían dos fichas intercambiadas. Elige la otra meta o intercambia dos fichas cualesquiera.</translation>
    </message>
    <message>
        <source>No moves lead from this board to the goal: two tiles would always end up exchanged. Swap any two tiles and it can be solved.</source>
        <translation>Desde este tablero no se puede llegar a la meta: siempre quedarían dos fichas intercambiadas. Intercambia dos fichas cualesquiera y tendrá solución.</translation>
    </message>
    <message>
        <source>## Moving</source>
        <translation>## Cómo mover</translation>
    </message>
    <message>
        <source>## Scoring</source>
        <translation>## Puntuación</translation>
    </message>
    <message>
        <source>## Learning</source>
        <translation>## Aprender</translation>
    </message>
    <message>
        <source>*Learn* teaches a method that solves any board: finish the rows from the top, and then the last two rows from the left. Take each coloured tile to its dotted mark. If you ask, or get stuck, the keys to press appear on the board. A lesson has no score.</source>
        <translation>*Aprender* enseña un método que resuelve cualquier tablero: completa las filas desde arriba, y luego las dos últimas desde la izquierda. Lleva cada ficha de color a su marca de puntos. Si pides una pista o te atascas, verás en el tablero qué teclas pulsar. Las lecciones no puntúan.</translation>
    </message>
    <message>
        <source>up arrow (↑)</source>
        <translation>flecha arriba (↑)</translation>
    </message>
    <message>
        <source>down arrow (↓)</source>
        <translation>flecha abajo (↓)</translation>
    </message>
    <message>
        <source>left arrow (←)</source>
        <translation>flecha izquierda (←)</translation>
    </message>
    <message>
        <source>right arrow (→)</source>
        <translation>flecha derecha (→)</translation>
    </message>
</context>
</TS>
