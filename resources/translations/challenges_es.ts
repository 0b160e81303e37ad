<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ArenaOptions</name>
    <message>
        <source>The rule set: classic (the default) or siege.</source>
        <translation>Las reglas: classic (las predeterminadas) o siege (asedio).</translation>
    </message>
    <message>
        <source>--rules takes classic or siege, not “%1”.</source>
        <translation>--rules admite classic o siege, no «%1».</translation>
    </message>
    <message>
        <source>--bot takes LEVEL:CLASS or LEVEL:CLASS@X,Y, with easy, greedy or hard and G, M or A, not “%1”.</source>
        <translation>--bot admite NIVEL:CLASE o NIVEL:CLASE@X,Y, con easy, greedy o hard y G, M o A, no «%1».</translation>
    </message>
    <message>
        <source>--player takes NAME:CLASS or NAME:CLASS@X,Y, with the class G, M or A, not “%1”.</source>
        <translation>--player admite NOMBRE:CLASE o NOMBRE:CLASE@X,Y, con la clase G, M o A, no «%1».</translation>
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
        <source>A computer player: easy, greedy or hard.</source>
        <translation>Un bot: easy (fácil), greedy (voraz) o hard (difícil).</translation>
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
</context>
<context>
    <name>TerminalBoard</name>
    <message>
        <source>## rock   * bush   ~ storm   ! storm next round</source>
        <translation>## roca   * arbusto   ~ tormenta   ! tormenta en la próxima ronda</translation>
    </message>
    <message>
        <source>%1 at (%2, %3), health %4</source>
        <translation>%1 en (%2, %3), vida %4</translation>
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
        <source>A computer player: easy, greedy or hard, with the class G, M or A. Give from 2 to 10.</source>
        <translation>Un bot: easy, greedy o hard, con la clase G, M o A. Indica de 2 a 10.</translation>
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
        <source>--seat takes LEVEL:CLASS, with easy, greedy or hard and G, M or A, not “%1”.</source>
        <translation>--seat admite NIVEL:CLASE, con easy, greedy o hard y G, M o A, no «%1».</translation>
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
</context>
</TS>
