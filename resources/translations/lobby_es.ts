<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Opening</name>
    <message>
        <source>The match cannot be opened</source>
        <translation>No se puede abrir la partida</translation>
    </message>
    <message>
        <source>This match is not over</source>
        <translation>Esta partida no ha terminado</translation>
    </message>
    <message>
        <source>It was saved in round %1.</source>
        <translation>Se guardó en la ronda %1.</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>It was saved in round %1. If you play on, it takes the place of your match in progress.</source>
        <translation>Se guardó en la ronda %1. Si sigues jugando, reemplazará la partida que tienes a medias.</translation>
    </message>
</context>
<context>
    <name>triada::arena::ClassCard</name>
    <message>
        <source>Strikes the cells around</source>
        <translation>Ataca a su alrededor</translation>
    </message>
    <message>
        <source>Strikes along diagonals</source>
        <translation>Ataca en diagonal</translation>
    </message>
    <message>
        <source>Strikes in straight lines</source>
        <translation>Ataca en línea recta</translation>
    </message>
    <message>
        <source>Strong against Archers</source>
        <translation>Fuerte contra arqueros</translation>
    </message>
    <message>
        <source>Strong against Warriors</source>
        <translation>Fuerte contra guerreros</translation>
    </message>
    <message>
        <source>Strong against Mages</source>
        <translation>Fuerte contra magos</translation>
    </message>
    <message>
        <source>Attack %1 · Defence %2</source>
        <translation>Ataque %1 · Defensa %2</translation>
    </message>
</context>
<context>
    <name>triada::arena::PlayerRow</name>
    <message>
        <source>Name of player %1</source>
        <translation>Nombre del jugador %1</translation>
    </message>
    <message>
        <source>Class of player %1</source>
        <translation>Clase del jugador %1</translation>
    </message>
    <message>
        <source>Who plays as player %1</source>
        <translation>Quién controla al jugador %1</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>triada::arena::SecretChoicePage</name>
    <message>
        <source>%1, choose your class</source>
        <translation>%1, elige tu clase</translation>
    </message>
    <message>
        <source>Everyone else, look away! Click a class, or press G, M or A.</source>
        <translation>¡Que nadie más mire! Haz clic en una clase o pulsa G, M o A.</translation>
    </message>
</context>
<context>
    <name>triada::arena::SetupPage</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Keep the classes hidden until everyone has chosen</source>
        <translation>Ocultar las clases hasta que todos hayan elegido</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>¿Cuántos juegan?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Open a saved match…</source>
        <translation>Abrir una partida guardada…</translation>
    </message>
    <message>
        <source>Watch the bots</source>
        <translation>Ver jugar a los bots</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>You have a match in progress. A new one takes its place.</source>
        <translation>Tienes una partida a medias. Si empiezas otra, la reemplazará.</translation>
    </message>
    <message>
        <source>Rocks block the way, bushes give cover, and a storm closes in.</source>
        <translation>Las rocas cierran el paso, los arbustos protegen y una tormenta avanza.</translation>
    </message>
    <message>
        <source>An open field. The last hero standing wins.</source>
        <translation>Campo abierto. Gana el último héroe en pie.</translation>
    </message>
    <message>
        <source>Open a saved match</source>
        <translation>Abrir una partida guardada</translation>
    </message>
</context>
</TS>
