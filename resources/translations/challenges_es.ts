<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ArenaOptions</name>
    <message>
        <source>--player takes NAME:CLASS or NAME:CLASS@X,Y, with the class G, M or A, not “%1”.</source>
        <translation>--player admite NOMBRE:CLASE o NOMBRE:CLASE@X,Y, con la clase G, M o A, no «%1».</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>The rule set: %1. The default is %2.</source>
        <translation>Las reglas: %1. Por defecto, %2.</translation>
    </message>
    <message>
        <source>--rules takes %1, not “%2”.</source>
        <translation>--rules admite %1, no «%2».</translation>
    </message>
    <message>
        <source>--bot takes LEVEL:CLASS or LEVEL:CLASS@X,Y, with %1 and G, M or A, not “%2”.</source>
        <translation>--bot admite NIVEL:CLASE o NIVEL:CLASE@X,Y, con %1 y G, M o A, no «%2».</translation>
    </message>
</context>
<context>
    <name>ChallengeWording</name>
    <message>
        <source>Reach</source>
        <translation>El alcance</translation>
    </message>
    <message>
        <source>The triangle</source>
        <translation>El triángulo</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Los bloqueos</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Los arbustos</translation>
    </message>
    <message>
        <source>The storm</source>
        <translation>La tormenta</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Maestría</translation>
    </message>
    <message>
        <source>A challenge begins with “triada-challenge %1”.</source>
        <translation>Un reto empieza por «triada-challenge %1».</translation>
    </message>
    <message>
        <source>This challenge needs a newer version of Triada.</source>
        <translation>Este reto necesita una versión más reciente de Triada.</translation>
    </message>
    <message>
        <source>A challenge is at most %1 KiB, and this file is larger.</source>
        <translation>Un reto ocupa como mucho %1 KiB, y este archivo es mayor.</translation>
    </message>
    <message>
        <source>“%1” is not a line of a challenge.</source>
        <translation>«%1» no es una línea de un reto.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>The line “%1” is missing.</source>
        <translation>Falta la línea «%1».</translation>
    </message>
    <message>
        <source>An id is up to %1 small letters from a to z, digits and hyphens.</source>
        <translation>Un id tiene hasta %1 minúsculas de la a a la z, cifras y guiones.</translation>
    </message>
    <message>
        <source>The topic must be one of these: %1.</source>
        <translation>El tema debe ser uno de estos: %1.</translation>
    </message>
    <message>
        <source>A title or a lesson takes “es” or “en”, and then its text.</source>
        <translation>Un título o una lección lleva «es» o «en», y después su texto.</translation>
    </message>
    <message>
        <source>Par is a number of turns from 1 to %1.</source>
        <translation>El par es un número de turnos de 1 a %1.</translation>
    </message>
    <message>
        <source>The seed is a whole number from 0 to %1.</source>
        <translation>La semilla es un número entero de 0 a %1.</translation>
    </message>
    <message>
        <source>A storm takes the rings that it covers, from 1 to %1, and the rounds for each further ring, from 1 to %2.</source>
        <translation>Una tormenta lleva los anillos que cubre, de 1 a %1, y las rondas que tarda en cubrir otro, de 1 a %2.</translation>
    </message>
    <message>
        <source>A hero takes the class G, M or A, and a health from 0.5 to %1, in halves.</source>
        <translation>Un héroe lleva la clase G, M o A, y una vida de 0.5 a %1, en medios puntos.</translation>
    </message>
    <message>
        <source>A challenge has from %1 to %2 heroes.</source>
        <translation>Un reto tiene de %1 a %2 héroes.</translation>
    </message>
    <message>
        <source>A row of the map has %1 cells, with spaces between them.</source>
        <translation>Una fila del mapa tiene %1 casillas, separadas por espacios.</translation>
    </message>
    <message>
        <source>The map has %1 rows, and ends the file.</source>
        <translation>El mapa tiene %1 filas, y con él acaba el archivo.</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Write “.”, “#”, “*” or the number of a hero.</source>
        <translation>«%1» no es una casilla. Escribe «.», «#», «*» o el número de un héroe.</translation>
    </message>
    <message>
        <source>Hero %1 is not on the map.</source>
        <translation>El héroe %1 no está en el mapa.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Gana en %n turno</numerusform>
            <numerusform>Gana en %n turnos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChallengesCommand</name>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Prints the result as JSON.</source>
        <translation>Muestra el resultado en JSON.</translation>
    </message>
    <message>
        <source>Proves the par of a challenge file instead, and prints a win: DX DY [TARGET] for each turn.</source>
        <translation>En vez de la lista, demuestra el par de un archivo de reto e imprime una victoria: DX DY [OBJETIVO] por turno.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>--check cannot be used with --json.</source>
        <translation>--check no se puede usar con --json.</translation>
    </message>
    <message>
        <source>Par is %1, but no win is that short.</source>
        <translation>El par es %1, pero no hay victoria tan corta.</translation>
    </message>
    <message>
        <source>Par is %1, but it should be %2.</source>
        <translation>El par es %1, pero debería ser %2.</translation>
    </message>
    <message>
        <source>Lists the challenges, each with its par in turns.</source>
        <translation>Lista los retos, cada uno con su par en turnos.</translation>
    </message>
</context>
<context>
    <name>PlayCommand</name>
    <message>
        <source>Plays the arena in a terminal. Each input line is a turn: DX DY [TARGET].</source>
        <translation>Juega a la arena en la terminal. Cada línea de entrada es un turno: DX DY [OBJETIVO].</translation>
    </message>
    <message>
        <source>Checks a saved match and prints its turns.</source>
        <translation>Comprueba una partida guardada y muestra sus turnos.</translation>
    </message>
    <message>
        <source>A person, with the class G, M or A. Give one for each; with none, the game asks.</source>
        <translation>Una persona, con la clase G, M o A. Repítelo por cada una; si no hay ninguna, el juego pregunta.</translation>
    </message>
    <message>
        <source>NAME:CLASS[@X,Y]</source>
        <translation>NOMBRE:CLASE[@X,Y]</translation>
    </message>
    <message>
        <source>LEVEL:CLASS[@X,Y]</source>
        <translation>NIVEL:CLASE[@X,Y]</translation>
    </message>
    <message>
        <source>Saves the match to this new file after every turn.</source>
        <translation>Guarda la partida en este archivo nuevo después de cada turno.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Goes on with a saved match. Give --save the same file to keep it up to date.</source>
        <translation>Continúa una partida guardada. Pasa el mismo archivo a --save para mantenerlo al día.</translation>
    </message>
    <message>
        <source>“%1” already exists. Choose another name.</source>
        <translation>«%1» ya existe. Elige otro nombre.</translation>
    </message>
    <message>
        <source>With --resume, the players and the rules come from the file.</source>
        <translation>Con --resume, los jugadores y las reglas vienen del archivo.</translation>
    </message>
    <message>
        <source>A saved match.</source>
        <translation>Una partida guardada.</translation>
    </message>
    <message>
        <source>That match is over. See it with “triada arena replay”.</source>
        <translation>Esa partida ya terminó. Puedes verla con «triada arena replay».</translation>
    </message>
    <message>
        <source>A computer player: %1.</source>
        <translation>Un bot: %1.</translation>
    </message>
</context>
<context>
    <name>TerminalBoard</name>
    <message>
        <source>## rock   * bush   ~ storm   ! storm next round</source>
        <translation>## roca   * arbusto   ~ tormenta   ! tormenta en la próxima ronda</translation>
    </message>
    <message>
        <source>%1 at %2, health %3</source>
        <translation>%1 en %2, vida %3</translation>
    </message>
</context>
<context>
    <name>TerminalDialogue</name>
    <message>
        <source>How many players (%1 to %2)?</source>
        <translation>¿Cuántos jugadores (de %1 a %2)?</translation>
    </message>
    <message>
        <source>Type G, M or A.</source>
        <translation>Escribe G, M o A.</translation>
    </message>
    <message>
        <source>Name of player %1?</source>
        <translation>¿Nombre del jugador %1?</translation>
    </message>
    <message>
        <source>Class: Warrior (G), Mage (M) or Archer (A)?</source>
        <translation>Clase: ¿Guerrero (G), Mago (M) o Arquero (A)?</translation>
    </message>
    <message>
        <source>Round %1, %2 to play. Type DX DY [TARGET], or “resign”:</source>
        <translation>Ronda %1, turno de %2. Escribe DX DY [OBJETIVO] o «rendirse»:</translation>
    </message>
    <message>
        <source>A turn is two whole numbers and, to attack, a player&apos;s number: -1 -2 2</source>
        <translation>Un turno son dos números enteros y, para atacar, el número de un jugador: -1 -2 2</translation>
    </message>
    <message>
        <source>Line %1, “%2”: %3</source>
        <translation>Línea %1, «%2»: %3</translation>
    </message>
</context>
<context>
    <name>TournamentCommand</name>
    <message>
        <source>Plays computer players against each other and counts the wins.</source>
        <translation>Enfrenta a varios bots y cuenta sus victorias.</translation>
    </message>
    <message>
        <source>LEVEL:CLASS</source>
        <translation>NIVEL:CLASE</translation>
    </message>
    <message>
        <source>How many matches to play.</source>
        <translation>Cuántas partidas jugar.</translation>
    </message>
    <message>
        <source>How many matches to play at once. The default is one for each core.</source>
        <translation>Cuántas partidas jugar a la vez. Si no se indica, una por núcleo.</translation>
    </message>
    <message>
        <source>Prints the result as JSON.</source>
        <translation>Muestra el resultado en JSON.</translation>
    </message>
    <message>
        <source>Matches played: %1 of %2</source>
        <translation>Partidas jugadas: %1 de %2</translation>
    </message>
    <message>
        <source>Give --seat from %1 to %2 times.</source>
        <translation>Indica --seat de %1 a %2 veces.</translation>
    </message>
    <message>
        <source>--games is missing.</source>
        <translation>Falta --games.</translation>
    </message>
    <message>
        <source>seat</source>
        <translation>puesto</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>victorias</translation>
    </message>
    <message>
        <source>share</source>
        <translation>porcentaje</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>intervalo del 95 %</translation>
    </message>
    <message>
        <source>Matches: %1. Unfinished: %2. Rounds in the longest: %3.</source>
        <translation>Partidas: %1. Sin terminar: %2. Rondas de la más larga: %3.</translation>
    </message>
    <message>
        <source>A computer player: %1, with the class G, M or A. Give from 2 to 10.</source>
        <translation>Un bot: %1, con la clase G, M o A. Indica de 2 a 10.</translation>
    </message>
    <message>
        <source>--seat takes LEVEL:CLASS, with %1 and G, M or A, not “%2”.</source>
        <translation>--seat admite NIVEL:CLASE, con %1 y G, M o A, no «%2».</translation>
    </message>
</context>
<context>
    <name>triada::arena::ChallengeMapPage</name>
    <message>
        <source>How far each class walks and strikes.</source>
        <translation>Hasta dónde se mueve y ataca cada clase.</translation>
    </message>
    <message>
        <source>Who beats whom, and how to use it.</source>
        <translation>Quién vence a quién, y cómo aprovecharlo.</translation>
    </message>
    <message>
        <source>Rocks and heroes stop shots.</source>
        <translation>Las rocas y los héroes paran los disparos.</translation>
    </message>
    <message>
        <source>Cover softens every blow.</source>
        <translation>A cubierto, cada golpe duele menos.</translation>
    </message>
    <message>
        <source>It hurts whoever ends a turn in it.</source>
        <translation>Daña a quien acaba su turno en ella.</translation>
    </message>
    <message>
        <source>Everything at once.</source>
        <translation>Todo a la vez.</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Apodo</translation>
    </message>
    <message>
        <source>Stars are kept under this nickname.</source>
        <translation>Las estrellas se guardan con este apodo.</translation>
    </message>
</context>
<context>
    <name>triada::arena::ChallengePage</name>
    <message>
        <source>You have fallen</source>
        <translation>Has caído</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show the best move, at the cost of a star</source>
        <translation>Ver la mejor jugada, a cambio de una estrella</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>See all</source>
        <translation>Ver todos</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Turn %1 · par %2</source>
        <translation>Turno %1 · par %2</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s) for more stars.</source>
        <translation>
            <numerusform>Gana en %n turno para lograr más estrellas.</numerusform>
            <numerusform>Gana en %n turnos para lograr más estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Par! Do it without a hint for the third star.</source>
        <translation>¡En el par! Hazlo sin pista para lograr la tercera estrella.</translation>
    </message>
    <message>
        <source>Perfect: it cannot be done faster.</source>
        <translation>¡Perfecto! No se puede hacer más rápido.</translation>
    </message>
    <message>
        <source>No win is near from here. Undo, or try again.</source>
        <translation>Desde aquí no hay victoria a la vista. Deshaz o repite.</translation>
    </message>
    <message>
        <source>You can still win, but no longer in par.</source>
        <translation>Aún puedes ganar, pero ya no en el par.</translation>
    </message>
    <message>
        <source>“Danger” marks their reach.</source>
        <translation>«Peligro» marca su alcance.</translation>
    </message>
</context>
<context>
    <name>triada::arena::StarRow</name>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 de %2 estrellas</translation>
    </message>
    <message>
        <source>Be the last hero standing. **Par** is the fewest turns in which that can be done. A win earns one star, a win in par two, and a win in par without a hint three.</source>
        <translation>Sé el último héroe en pie. El **par** son los turnos mínimos para lograrlo. Ganar da una estrella; ganar en el par, dos; y hacerlo sin pista, tres.</translation>
    </message>
    <message>
        <source>Your foes are greedy. They finish off whoever they can, or else strike whoever they can hurt most, or else walk towards the nearest hero. They keep out of the storm when they can, and they always answer the same moves in the same way.</source>
        <translation>Tus rivales son previsibles. Rematan a quien pueden; si no, atacan a quien más daño pueden hacer; y si no, caminan hacia el héroe más cercano. Evitan la tormenta cuando pueden, y responden siempre igual a las mismas jugadas.</translation>
    </message>
</context>
</TS>
