<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AtomicFile</name>
    <message>
        <source>Another program, such as Excel, has it open. Close it there, or choose another name.</source>
        <translation>Otro programa, como Excel, lo tiene abierto. Ciérralo allí o elige otro nombre.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The saved progress is from a newer Triada, and has been left as it is.</source>
        <translation>El progreso guardado es de una versión más nueva de Triada y se ha dejado intacto.</translation>
    </message>
    <message>
        <source>The folder %1 is full or cannot be written to.</source>
        <translation>La carpeta %1 está llena o no se puede escribir en ella.</translation>
    </message>
    <message>
        <source>The saved progress was damaged, so it starts again. The old file is kept as %1.</source>
        <translation>El progreso guardado estaba dañado, así que empieza de nuevo. El archivo anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>You can play, but your progress is not being kept. %1</source>
        <translation>Puedes jugar, pero tu progreso no se está guardando. %1</translation>
    </message>
    <message>
        <source>Another program is holding the file.</source>
        <translation>Otro programa tiene bloqueado el archivo.</translation>
    </message>
    <message>
        <source>What was saved before is safe, but cannot be shown now.</source>
        <translation>Lo guardado antes está a salvo, pero ahora no se puede mostrar.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>The language: es or en.</source>
        <translation>El idioma: es o en.</translation>
    </message>
    <message>
        <source>A whole number that makes everything random repeat.</source>
        <translation>Un número entero con el que se repite todo lo aleatorio.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>--lang takes es or en, not “%1”.</source>
        <translation>--lang admite es o en, no «%1».</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0, not “%1”.</source>
        <translation>--seed admite un número entero desde 0, no «%1».</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>“%1” was not expected.</source>
        <translation>No se esperaba «%1».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>%1 See “%2 --help”.</source>
        <translation>%1 Consulta «%2 --help».</translation>
    </message>
    <message>
        <source>Usage: %1 [options] %2</source>
        <translation>Uso: %1 [opciones] %2</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>The command is missing.</source>
        <translation>Falta el comando.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandos:</translation>
    </message>
    <message>
        <source>The output could not be written whole.</source>
        <translation>No se pudo escribir toda la salida.</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Opens this game instead of the launcher.</source>
        <translation>Abre este juego en lugar del menú.</translation>
    </message>
    <message>
        <source>The file of trivia questions.</source>
        <translation>El archivo de preguntas de la trivia.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Your nickname.</source>
        <translation>Tu apodo.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>Plays trivia alone.</source>
        <translation>Juega a la trivia en solitario.</translation>
    </message>
    <message>
        <source>PORT</source>
        <translation>PUERTO</translation>
    </message>
    <message>
        <source>ADDRESS:PORT</source>
        <translation>DIRECCIÓN:PUERTO</translation>
    </message>
    <message>
        <source>--game takes arena, trivia or puzzle, not “%1”.</source>
        <translation>--game admite arena, trivia o puzzle, no «%1».</translation>
    </message>
    <message>
        <source>Give only one of --solo, --host and --join.</source>
        <translation>Usa solo una opción entre --solo, --host y --join.</translation>
    </message>
    <message>
        <source>--%1 cannot be empty.</source>
        <translation>--%1 necesita un valor.</translation>
    </message>
    <message>
        <source>A nickname has at most %1 characters.</source>
        <translation>Un apodo tiene como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Opens the lobby of a class, whose pupils join on this port.</source>
        <translation>Abre la sala de una clase, cuyos estudiantes entran por este puerto.</translation>
    </message>
    <message>
        <source>--class goes with no other game or way to play.</source>
        <translation>--class no se combina con otro juego ni con otra forma de jugar.</translation>
    </message>
    <message>
        <source>Hosts a trivia duel on this port, or an arena with --game arena.</source>
        <translation>Crea en este puerto un duelo de trivia, o una arena con --game arena.</translation>
    </message>
    <message>
        <source>Joins a trivia duel, or an arena with --game arena.</source>
        <translation>Se une a un duelo de trivia, o a una arena con --game arena.</translation>
    </message>
    <message>
        <source>--solo is only for trivia.</source>
        <translation>--solo es únicamente para la trivia.</translation>
    </message>
    <message>
        <source>--host and --join are only for trivia and the arena.</source>
        <translation>--host y --join son solo para la trivia y la arena.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>An arena, trivia and a number puzzle. With no command, opens the window.</source>
        <translation>Una arena, una trivia y un puzle numérico. Sin comando, abre la ventana.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “triada --help” lists the commands that need none.</source>
        <translation>No hay pantalla en la que abrir la ventana. «triada --help» muestra los comandos que no la necesitan.</translation>
    </message>
</context>
<context>
    <name>ProgressCards</name>
    <message>
        <source>No category</source>
        <translation>Sin categoría</translation>
    </message>
    <message>
        <source>%1: %2% (moves: %3, par: %4)</source>
        <translation>%1: %2 % (movimientos: %3, par: %4)</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Trivia</source>
        <translation>Trivia</translation>
    </message>
    <message>
        <source>Number puzzle</source>
        <translation>Puzle numérico</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Duelos ganados</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Mejor puntuación</translation>
    </message>
    <message>
        <source>Right answers by category</source>
        <translation>Aciertos por categoría</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonados</translation>
    </message>
    <message>
        <source>Efficiency in the latest puzzles solved: 100% is the shortest way</source>
        <translation>Eficiencia en los últimos puzles resueltos: el 100 % es el camino más corto</translation>
    </message>
    <message>
        <source>Round of %1</source>
        <translation>Ronda de %1</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Daily round</source>
        <translation>Ronda del día</translation>
    </message>
    <message>
        <source>At one screen</source>
        <translation>En una pantalla</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Mejores puntuaciones</translation>
    </message>
    <message>
        <source>Bank not recorded</source>
        <translation>Banco sin registrar</translation>
    </message>
    <message>
        <source>Challenge stars</source>
        <translation>Estrellas en retos</translation>
    </message>
</context>
<context>
    <name>ProgressCsv</name>
    <message>
        <source>Nickname</source>
        <translation>Apodo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>Missed answer</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Given answer</source>
        <translation>Respuesta dada</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Acceso directo</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
</context>
<context>
    <name>triada::BarChart</name>
    <message>
        <source>%1% (%2 of %3)</source>
        <translation>%1 % (%2 de %3)</translation>
    </message>
</context>
<context>
    <name>triada::CountdownRing</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Queda %n segundo</numerusform>
            <numerusform>Quedan %n segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::GameCard</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continuar: %1</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>New game: %1</source>
        <translation>Nueva partida: %1</translation>
    </message>
    <message>
        <source>Play: %1</source>
        <translation>Jugar: %1</translation>
    </message>
</context>
<context>
    <name>triada::HelpOverlay</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Reglas y teclas</translation>
    </message>
</context>
<context>
    <name>triada::LauncherPage</name>
    <message>
        <source>Three games to think with</source>
        <translation>Tres juegos para pensar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>triada::Overlay</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>triada::Page</name>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>triada::Preferences</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>triada::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar a CSV</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Aún no hay nada</translation>
    </message>
    <message>
        <source>Finish any game, and its result will be kept under your nickname.</source>
        <translation>Termina cualquier partida y su resultado se guardará con tu apodo.</translation>
    </message>
    <message>
        <source>Progress of %1</source>
        <translation>Progreso de %1</translation>
    </message>
    <message>
        <source>progress.csv</source>
        <translation>progreso.csv</translation>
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
        <source>The progress of %1 has been deleted.</source>
        <translation>Se ha borrado el progreso de %1.</translation>
    </message>
    <message>
        <source>The progress of %1 could not be deleted.</source>
        <translation>No se pudo borrar el progreso de %1.</translation>
    </message>
    <message>
        <source>Delete the progress of %1?</source>
        <translation>¿Borrar el progreso de %1?</translation>
    </message>
    <message>
        <source>The results, personal bests and questions to review will be gone for good.</source>
        <translation>Los resultados, las mejores marcas y las preguntas por repasar se perderán para siempre.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hoja de cálculo</translation>
    </message>
</context>
<context>
    <name>triada::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Triada %1 is free software under the MIT licence. It sends nothing to the internet.</source>
        <translation>Triada %1 es software libre con licencia MIT. No envía nada a internet.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir las animaciones</translation>
    </message>
    <message>
        <source>Language and look</source>
        <translation>Idioma y aspecto</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>50% more</source>
        <translation>Un 50 % más</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>El doble</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>El triple</translation>
    </message>
    <message>
        <source>Extra time in trivia</source>
        <translation>Tiempo extra en la trivia</translation>
    </message>
    <message>
        <source>Time for each question when you play alone</source>
        <translation>Tiempo para cada pregunta cuando juegas en solitario</translation>
    </message>
</context>
<context>
    <name>triada::Window</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
</TS>
