<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Description</name>
    <message>
        <source>%1, out of the match.</source>
        <translation>%1, fuera de la partida.</translation>
    </message>
    <message>
        <source>Rock.</source>
        <translation>Roca.</translation>
    </message>
    <message>
        <source>Bush.</source>
        <translation>Arbusto.</translation>
    </message>
    <message>
        <source>In the storm.</source>
        <translation>Dentro de la tormenta.</translation>
    </message>
    <message>
        <source>Storm next round.</source>
        <translation>Tormenta en la próxima ronda.</translation>
    </message>
    <message>
        <source>You can move here.</source>
        <translation>Puedes moverte aquí.</translation>
    </message>
    <message>
        <source>An enemy can strike here.</source>
        <translation>Un enemigo puede atacar aquí.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>a %1 (daño %2)</translation>
    </message>
    <message>
        <source>From here you strike %1.</source>
        <translation>Desde aquí alcanzas %1.</translation>
    </message>
    <message>
        <source>%1, %2, health %3, at %4.</source>
        <translation>%1, %2, vida %3, en %4.</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>Better: stay put.</source>
        <translation>Mejor: no moverse.</translation>
    </message>
    <message>
        <source>Better: stay put and attack %1.</source>
        <translation>Mejor: no moverse y atacar a %1.</translation>
    </message>
    <message>
        <source>That blow knocks %1 out.</source>
        <translation>Ese golpe derriba a %1.</translation>
    </message>
    <message>
        <source>That deals %1 damage, instead of none.</source>
        <translation>Así hace %1 de daño, en vez de nada.</translation>
    </message>
    <message>
        <source>That deals %1 damage, instead of %2.</source>
        <translation>Así hace %1 de daño, en vez de %2.</translation>
    </message>
    <message>
        <source>%1 is the greater danger: its blows take %2, and the other&apos;s only %3.</source>
        <translation>%1 es más peligroso: sus golpes quitan %2, y los del otro solo %3.</translation>
    </message>
    <message>
        <source>That is out of the storm, which took %1 health.</source>
        <translation>Así evita la tormenta, que le quitó %1 de vida.</translation>
    </message>
    <message>
        <source>In that bush a blow from %1 takes %2, instead of %3.</source>
        <translation>En ese arbusto, un golpe de %1 quita %2 en vez de %3.</translation>
    </message>
    <message>
        <source>That is out of reach of %1, who could otherwise strike for %2.</source>
        <translation>Así queda fuera del alcance de %1, que podía quitarle %2 de vida.</translation>
    </message>
    <message>
        <source>From there %1 is within reach on the next turn.</source>
        <translation>Desde ahí tiene a %1 a su alcance en el turno siguiente.</translation>
    </message>
    <message>
        <source>That bush softens the blows to come.</source>
        <translation>Ese arbusto amortigua los golpes que vengan.</translation>
    </message>
    <message>
        <source>That is further from the storm, which is closing in.</source>
        <translation>Así se aleja de la tormenta, que avanza.</translation>
    </message>
    <message>
        <source>It gains nothing at once, but it does better when the next two rounds are played out.</source>
        <translation>No gana nada de inmediato, pero sale mejor al simular las dos rondas siguientes.</translation>
    </message>
    <message>
        <source>%1 is worth sparing: it has the advantage over the most dangerous enemy.</source>
        <translation>Conviene no derribar a %1: tiene ventaja sobre el enemigo más peligroso.</translation>
    </message>
    <message>
        <source>Better: move to %1.</source>
        <translation>Mejor: ir a %1.</translation>
    </message>
    <message>
        <source>Better: move to %1 and attack %2.</source>
        <translation>Mejor: ir a %1 y atacar a %2.</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>A turn</source>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>Move up to %1 cells, counting across plus up or down, and then attack one enemy if you can. You may stay put, and you need not attack. An attack out of reach does nothing and still spends the turn. The last hero standing wins.</source>
        <translation>Muévete hasta %1 casillas, sumando las horizontales y las verticales, y después ataca a un enemigo si puedes. Puedes no moverte y puedes no atacar. Un ataque fuera de alcance no hace nada, pero gasta el turno. Gana el último héroe en pie.</translation>
    </message>
    <message>
        <source>a chess king</source>
        <translation>el rey del ajedrez</translation>
    </message>
    <message>
        <source>a chess bishop</source>
        <translation>el alfil</translation>
    </message>
    <message>
        <source>a chess rook</source>
        <translation>la torre</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Strikes like</source>
        <translation>Ataca como</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Vence a</translation>
    </message>
    <message>
        <source>The classes</source>
        <translation>Las clases</translation>
    </message>
    <message>
        <source>Siege rules</source>
        <translation>Reglas de asedio</translation>
    </message>
    <message>
        <source>**Rocks** block strikes, and you must walk round them.</source>
        <translation>Las **rocas** bloquean los ataques, y hay que rodearlas para pasar.</translation>
    </message>
    <message>
        <source>From round %1 a **storm** takes one ring of the board every %2 rounds. Ending a turn in it costs %3 health. A dashed line shows its next step a round ahead.</source>
        <translation>Desde la ronda %1, una **tormenta** cubre un anillo del tablero cada %2 rondas. Terminar el turno dentro cuesta %3 de vida. Una línea discontinua anuncia su avance una ronda antes.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>**Attack:** click an enemy, or press its number.</source>
        <translation>**Atacar:** haz clic en un enemigo o pulsa su número.</translation>
    </message>
    <message>
        <source>**End the turn without attacking:** pick your own cell again.</source>
        <translation>**Terminar el turno sin atacar:** vuelve a elegir tu propia casilla.</translation>
    </message>
    <message>
        <source>Warriors, mages and archers: be the last one standing.</source>
        <translation>Guerreros, magos y arqueros: gana el último en pie.</translation>
    </message>
    <message>
        <source>A hero in the way blocks a mage&apos;s or an archer&apos;s strike.</source>
        <translation>Un héroe en medio bloquea el ataque de un mago o de un arquero.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>El daño</translation>
    </message>
    <message>
        <source>Damage is your attack less the victim&apos;s defence: ×1.5 against the class you beat, ×1 against your own, and ×0.5 against the class that beats you. Point at an enemy to see the sum, both ways.</source>
        <translation>El daño es tu ataque menos la defensa de la víctima: ×1.5 contra la clase a la que vences, ×1 contra la tuya y ×0.5 contra la que te vence. Señala a un enemigo para ver la cuenta en los dos sentidos.</translation>
    </message>
    <message>
        <source>A **bush** adds %1 to the defence of whoever stands in it, but attack less defence never counts as less than %2.</source>
        <translation>Un **arbusto** suma %1 a la defensa de quien está en él, pero el ataque menos la defensa nunca baja de %2.</translation>
    </message>
    <message>
        <source>Quick rules</source>
        <translation>Reglas rápidas</translation>
    </message>
    <message>
        <source>A siege that is always over by round %1. Every class has %2 attack and %3 health, and a bush adds %4 to the defence. From round %5 the storm takes a ring every round, and costs %6 health.</source>
        <translation>Un asedio que acaba, como mucho, en la ronda %1. Todas las clases tienen %2 de ataque y %3 de vida, y un arbusto suma %4 a la defensa. Desde la ronda %5, la tormenta ocupa un anillo por ronda y quita %6 de vida.</translation>
    </message>
    <message>
        <source>**Move:** click a lit cell, or use the arrow keys and %1. A star marks a cell from which you can strike.</source>
        <translation>**Moverse:** haz clic en una casilla iluminada, o usa las flechas y la tecla %1. Una estrella marca las casillas desde las que puedes atacar.</translation>
    </message>
    <message>
        <source>**Take the move back:** %1, %2 or a right click.</source>
        <translation>**Rectificar el movimiento:** %1, %2 o clic derecho.</translation>
    </message>
    <message>
        <source>**H** gives a hint. **D** marks the cells that enemies can strike next turn. **P** pauses the bots. **%1** undoes your last turn against them. **%2** saves the match.</source>
        <translation>**H** da una pista. **D** marca las casillas que los enemigos pueden atacar en su próximo turno. **P** pausa a los bots. **%1** deshace tu último turno contra ellos. **%2** guarda la partida.</translation>
    </message>
    <message>
        <source>**After the match,** the replay marks your three costliest turns, each with a better move. **1**, **2** and **3** go to them.</source>
        <translation>**Tras la partida,** la repetición marca los tres turnos que más te costaron, cada uno con una jugada mejor. **1**, **2** y **3** llevan a ellos.</translation>
    </message>
    <message>
        <source>On %1</source>
        <comment>the class that is struck</comment>
        <translation>Contra %1</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Warrior</source>
        <translation>Guerrero</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Arquero</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Asedio</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásicas</translation>
    </message>
    <message numerus="yes">
        <source>Too far: a move is at most %n cell(s), counting across plus up or down.</source>
        <translation>
            <numerusform>Demasiado lejos: puedes moverte %n casilla como máximo, sumando las horizontales y las verticales.</numerusform>
            <numerusform>Demasiado lejos: puedes moverte %n casillas como máximo, sumando las horizontales y las verticales.</numerusform>
        </translation>
    </message>
    <message>
        <source>That move leaves the board.</source>
        <translation>Ese movimiento se sale del tablero.</translation>
    </message>
    <message>
        <source>Another hero is on that cell.</source>
        <translation>Hay otro héroe en esa casilla.</translation>
    </message>
    <message>
        <source>There is a rock on that cell.</source>
        <translation>Hay una roca en esa casilla.</translation>
    </message>
    <message numerus="yes">
        <source>The way round the rocks is longer than %n cell(s).</source>
        <translation>
            <numerusform>Rodear las rocas lleva más de %n casilla.</numerusform>
            <numerusform>Rodear las rocas lleva más de %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>A match takes from %1 to %2 players.</source>
        <translation>Una partida admite de %1 a %2 jugadores.</translation>
    </message>
    <message>
        <source>Player %1 needs a name.</source>
        <translation>El jugador %1 necesita un nombre.</translation>
    </message>
    <message>
        <source>The name of player %1 is longer than %2 characters.</source>
        <translation>El nombre del jugador %1 tiene más de %2 caracteres.</translation>
    </message>
    <message>
        <source>Player %1 is off the board: X and Y run from 0 to %2.</source>
        <translation>El jugador %1 está fuera del tablero: X e Y van de 0 a %2.</translation>
    </message>
    <message>
        <source>Player %1 is on a cell that is already taken.</source>
        <translation>El jugador %1 está en una casilla ya ocupada.</translation>
    </message>
    <message>
        <source>This is not a saved arena match.</source>
        <translation>No es una partida guardada de la arena.</translation>
    </message>
    <message>
        <source>This match was saved by a newer version of Triada.</source>
        <translation>Esta partida se guardó con una versión más reciente de Triada.</translation>
    </message>
    <message>
        <source>A saved match is at most %1 MiB, and this file is larger.</source>
        <translation>Una partida guardada ocupa %1 MiB como máximo, y este archivo es mayor.</translation>
    </message>
    <message>
        <source>The set-up, before turn 1, is damaged or was edited (noticed at line %1).</source>
        <translation>La preparación, antes del turno 1, está dañada o fue editada (se detectó en la línea %1).</translation>
    </message>
    <message>
        <source>Turn %1 (line %2) is damaged, missing or was edited.</source>
        <translation>El turno %1 (línea %2) está dañado, falta o fue editado.</translation>
    </message>
    <message>
        <source>Turn %1 (line %2) breaks the rules: the file is damaged or was edited.</source>
        <translation>El turno %1 (línea %2) incumple las reglas: el archivo está dañado o fue editado.</translation>
    </message>
    <message>
        <source>The file is cut short at turn %1.</source>
        <translation>El archivo se corta en el turno %1.</translation>
    </message>
    <message>
        <source>Flint,Ember,Bramble,Gale,Thistle,Frost,Moss,Spark,Dusk,Pebble</source>
        <comment>ten names for computer players</comment>
        <translation>Sílex,Brasa,Zarza,Cierzo,Cardo,Escarcha,Musgo,Chispa,Ocaso,Guijarro</translation>
    </message>
    <message>
        <source>The storm takes %1 from %2, who has %3 left.</source>
        <translation>La tormenta quita %1 a %2, que queda con %3.</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1 cae.</translation>
    </message>
    <message>
        <source>%1 resigns.</source>
        <translation>%1 se rinde.</translation>
    </message>
    <message>
        <source>%1 stays put.</source>
        <translation>%1 no se mueve.</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 ataca a %2.</translation>
    </message>
    <message>
        <source>Damage dealt: %1 – Health of Player %2: %3</source>
        <translation>Daño infringido: %1 – Vida Jugador %2: %3</translation>
    </message>
    <message>
        <source>Attack impossible</source>
        <translation>Ataque imposible</translation>
    </message>
    <message>
        <source>You won, %1!</source>
        <translation>Ganaste %1!</translation>
    </message>
    <message>
        <source>The storm covers the whole arena.</source>
        <translation>La tormenta cubre toda la arena.</translation>
    </message>
    <message>
        <source>The storm closes in next round!</source>
        <translation>¡La tormenta avanza en la próxima ronda!</translation>
    </message>
    <message numerus="yes">
        <source>The storm closes in %n round(s) from now.</source>
        <translation>
            <numerusform>La tormenta avanza en %n ronda.</numerusform>
            <numerusform>La tormenta avanza en %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Arena of Gielinor</source>
        <translation>Arena de Gielinor</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Bot fácil</translation>
    </message>
    <message>
        <source>Greedy bot</source>
        <translation>Bot voraz</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>Bot difícil</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>Bot prudente</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápidas</translation>
    </message>
    <message>
        <source>attack %1 − defence %2</source>
        <translation>ataque %1 − defensa %2</translation>
    </message>
    <message>
        <source>%1 − bush %2</source>
        <translation>%1 − arbusto %2</translation>
    </message>
    <message>
        <source>%1, never less than %2</source>
        <translation>%1, nunca menos de %2</translation>
    </message>
    <message>
        <source>(%1) × disadvantage 0.5 = %2</source>
        <translation>(%1) × desventaja 0.5 = %2</translation>
    </message>
    <message>
        <source>(%1) × same class 1 = %2</source>
        <translation>(%1) × igualdad 1 = %2</translation>
    </message>
    <message>
        <source>(%1) × advantage 1.5 = %2</source>
        <translation>(%1) × ventaja 1.5 = %2</translation>
    </message>
    <message>
        <source>An open field. The last hero standing wins.</source>
        <translation>Campo abierto. Gana el último héroe en pie.</translation>
    </message>
    <message>
        <source>Rocks block the way, bushes give cover, and a storm closes in.</source>
        <translation>Las rocas cierran el paso, los arbustos protegen y una tormenta avanza.</translation>
    </message>
    <message>
        <source>Little health, good cover and a fast storm: over by round %1.</source>
        <translation>Poca vida, buenos escondites y una tormenta veloz: acaba como mucho en la ronda %1.</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <comment>attacker, victim, sum</comment>
        <translation>%1 contra %2: %3</translation>
    </message>
    <message>
        <source>%1, min. %2</source>
        <translation>%1, mín. %2</translation>
    </message>
    <message>
        <source>%1 tried to attack, but %2.</source>
        <translation>%1 intentó atacar, pero %2.</translation>
    </message>
    <message>
        <source>%1 is out of reach</source>
        <translation>%1 está fuera de alcance</translation>
    </message>
    <message>
        <source>no enemy has the number %1</source>
        <translation>ningún enemigo tiene el número %1</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 se mueve a %2.</translation>
    </message>
    <message>
        <source>%1 moves to %2 and attacks %3.</source>
        <translation>%1 se mueve a %2 y ataca a %3.</translation>
    </message>
</context>
<context>
    <name>triada::arena::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>triada::arena::MatchDisplay</name>
    <message>
        <source>%1 to play</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Rounds: %1 · Damage dealt: %2 · Knockouts: %3</source>
        <translation>Rondas: %1 · Daño hecho: %2 · Derribos: %3</translation>
    </message>
    <message>
        <source>Save the match</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Partida guardada.</translation>
    </message>
</context>
<context>
    <name>triada::arena::MatchLog</name>
    <message>
        <source>What has happened</source>
        <translation>Lo que ha pasado</translation>
    </message>
    <message>
        <source>The story of the match appears here.</source>
        <translation>Aquí aparece la crónica de la partida.</translation>
    </message>
</context>
<context>
    <name>triada::arena::MatchPage</name>
    <message>
        <source>Hint (H)</source>
        <translation>Pista (H)</translation>
    </message>
    <message>
        <source>Pause the bots (P)</source>
        <translation>Pausar a los bots (P)</translation>
    </message>
    <message>
        <source>The bots are paused.</source>
        <translation>Los bots están en pausa.</translation>
    </message>
</context>
<context>
    <name>triada::arena::PlayPage</name>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Save the match</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>¿Te rindes?</translation>
    </message>
    <message>
        <source>%1 will leave the match.</source>
        <translation>%1 dejará la partida.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Nobody here won</source>
        <translation>Nadie de aquí ganó</translation>
    </message>
    <message>
        <source>You lost, %1</source>
        <translation>Perdiste, %1</translation>
    </message>
</context>
<context>
    <name>triada::arena::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Turno anterior</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Turno siguiente</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Turno %1 de %2</translation>
    </message>
    <message>
        <source>Save the match</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>triada::arena::ReviewPanel</name>
    <message>
        <source>Show a better move</source>
        <translation>Ver una jugada mejor</translation>
    </message>
    <message>
        <source>Whose turns to review</source>
        <translation>De quién repasar los turnos</translation>
    </message>
    <message>
        <source>The costliest turns</source>
        <translation>Los turnos que más costaron</translation>
    </message>
    <message>
        <source>Looking for better moves…</source>
        <translation>Buscando jugadas mejores…</translation>
    </message>
    <message>
        <source>No turn was clearly a mistake.</source>
        <translation>Ningún turno fue un error claro.</translation>
    </message>
    <message>
        <source>Pick a round to see a better move.</source>
        <translation>Elige una ronda para ver una jugada mejor.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n turn(s) was clearly a mistake.</source>
        <translation>
            <numerusform>Solo hubo %n error claro.</numerusform>
            <numerusform>Solo hubo %n errores claros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
</context>
<context>
    <name>triada::arena::Roster</name>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
</context>
<context>
    <name>triada::arena::TurnControls</name>
    <message>
        <source>Go back to where this turn began (%1 or right click)</source>
        <translation>Volver a donde empezó este turno (%1 o clic derecho)</translation>
    </message>
    <message>
        <source>Mark the cells that enemies can strike next turn (D)</source>
        <translation>Marcar las casillas que los enemigos pueden atacar en su próximo turno (D)</translation>
    </message>
    <message>
        <source>The computer is playing…</source>
        <translation>Está jugando un bot…</translation>
    </message>
    <message>
        <source>Do not attack</source>
        <translation>No atacar</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Rectificar</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell, %1 moves there, and a number key attacks.</source>
        <translation>Las flechas eligen una casilla, %1 te mueve a ella y una tecla numérica ataca.</translation>
    </message>
    <message>
        <source>Undo your last turn</source>
        <translation>Deshacer tu último turno</translation>
    </message>
    <message>
        <source>Your last turn is undone.</source>
        <translation>Se deshizo tu último turno.</translation>
    </message>
    <message>
        <source>Your turn: %1</source>
        <translation>Tu turno: %1</translation>
    </message>
    <message>
        <source>Hint: stand at %1 and attack %2.</source>
        <translation>Pista: colócate en %1 y ataca a %2.</translation>
    </message>
    <message>
        <source>Hint: stand at %1 and end the turn.</source>
        <translation>Pista: colócate en %1 y termina el turno.</translation>
    </message>
    <message>
        <source>Pick a lit cell to move to. From a cell with a star you can strike an enemy.</source>
        <translation>Elige una casilla iluminada. Desde las que tienen una estrella alcanzas a un enemigo.</translation>
    </message>
    <message>
        <source>You cannot strike player %1 from here. Move to a star first, or insist and spend the turn.</source>
        <translation>Desde aquí no alcanzas al jugador %1. Ve antes a una estrella, o insiste y gasta el turno.</translation>
    </message>
    <message>
        <source>You cannot strike player %1 this turn. Pick it again to try anyway and spend the turn.</source>
        <translation>En este turno no alcanzas al jugador %1. Si vuelves a elegirlo, gastarás el turno en intentarlo.</translation>
    </message>
    <message>
        <source>Nobody is in reach. Pick your cell again to end the turn.</source>
        <translation>No alcanzas a nadie. Vuelve a elegir tu casilla para terminar el turno.</translation>
    </message>
    <message>
        <source>Click a target or press its number.</source>
        <translation>Haz clic en un objetivo o pulsa su número.</translation>
    </message>
    <message>
        <source>You are in the storm!</source>
        <translation>¡Estás en la tormenta!</translation>
    </message>
</context>
</TS>
