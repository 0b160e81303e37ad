<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Table</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>triada::trivia::RoundResult</name>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 de 3 estrellas</translation>
    </message>
    <message>
        <source>Every round teaches something</source>
        <translation>De cada ronda se aprende algo</translation>
    </message>
    <message>
        <source>A good start!</source>
        <translation>¡Buen comienzo!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>¡Genial!</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>%1 right out of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>¡Tu mejor puntuación!</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>%1 days in a row</source>
        <translation>%1 días seguidos</translation>
    </message>
    <message>
        <source>%1 days played</source>
        <translation>%1 días jugados</translation>
    </message>
    <message>
        <source>There is a new round every day.</source>
        <translation>Cada día hay una ronda nueva.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::SeatStrip</name>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message numerus="yes">
        <source>%Ln right answer(s)</source>
        <translation>
            <numerusform>%Ln acierto</numerusform>
            <numerusform>%Ln aciertos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln point(s)</source>
        <translation>
            <numerusform>%1: %Ln punto</numerusform>
            <numerusform>%1: %Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Tecla %1</translation>
    </message>
</context>
<context>
    <name>triada::trivia::TablePage</name>
    <message>
        <source>The phones cannot join</source>
        <translation>Los móviles no pueden entrar</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Una ronda</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>With buzzers</source>
        <translation>Con pulsadores</translation>
    </message>
    <message>
        <source>End the game here?</source>
        <translation>¿Terminar aquí la partida?</translation>
    </message>
    <message>
        <source>The questions that are left will not count.</source>
        <translation>Las preguntas que faltan no contarán.</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Terminarla</translation>
    </message>
    <message>
        <source>That was not it. Anybody else?</source>
        <translation>No era eso. ¿Alguien más?</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Press your key if you know it.</source>
        <translation>Pulsa tu tecla si la sabes.</translation>
    </message>
    <message>
        <source>%1, answer on your phone.</source>
        <translation>%1, responde en tu móvil.</translation>
    </message>
    <message>
        <source>%1, your turn!</source>
        <translation>¡Te toca, %1!</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Right, %1!</source>
        <translation>¡Correcto, %1!</translation>
    </message>
    <message>
        <source>Retry the misses</source>
        <translation>Repetir los fallos</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Well played, everyone!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Daily round</source>
        <translation>Ronda del día</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>triada::trivia::TableSetupPage</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Add a player or team</source>
        <translation>Añadir jugador o equipo</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>Quitar el último</translation>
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
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>Con móvil</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>These questions have no levels.</source>
        <translation>Estas preguntas no tienen niveles.</translation>
    </message>
    <message>
        <source>The automatic level rises and falls with your answers.</source>
        <translation>El nivel automático sube y baja según tus respuestas.</translation>
    </message>
    <message>
        <source>At the easy level a player has twice the time.</source>
        <translation>El nivel fácil tiene el doble de tiempo.</translation>
    </message>
    <message>
        <source>Everyone gets questions of their own level.</source>
        <translation>Cada cual recibe preguntas de su nivel.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Questions each</source>
        <translation>Preguntas por jugador</translation>
    </message>
    <message>
        <source>All of them, in order</source>
        <translation>Todas, en orden</translation>
    </message>
    <message>
        <source>With a timer</source>
        <translation>Con tiempo límite</translation>
    </message>
    <message>
        <source>Give each player a different name.</source>
        <translation>Ponle a cada jugador un nombre distinto.</translation>
    </message>
    <message>
        <source>There are fewer questions than players.</source>
        <translation>Hay menos preguntas que jugadores.</translation>
    </message>
    <message numerus="yes">
        <source>The lowest level gets a head start: each level above it waits %n second(s) longer to buzz.</source>
        <translation>
            <numerusform>El nivel más bajo tiene ventaja: cada nivel por encima espera %n segundo más para pulsar.</numerusform>
            <numerusform>El nivel más bajo tiene ventaja: cada nivel por encima espera %n segundos más para pulsar.</numerusform>
        </translation>
    </message>
</context>
</TS>
