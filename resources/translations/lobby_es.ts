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
    <name>triada::AddressPlate</name>
    <message>
        <source>Port %1.</source>
        <translation>Puerto %1.</translation>
    </message>
    <message>
        <source>Port %1. Other addresses: %2</source>
        <translation>Puerto %1. Otras direcciones: %2</translation>
    </message>
    <message>
        <source>This computer does not seem to be on a local network. To play with another one, connect both to the same Wi-Fi or router.</source>
        <translation>Parece que este equipo no está en una red local. Para jugar con otro, conecta los dos a la misma wifi o al mismo router.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copiar la dirección</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiada.</translation>
    </message>
</context>
<context>
    <name>triada::HostingForm</name>
    <message>
        <source>None: anyone may join</source>
        <translation>Ninguno: puede unirse cualquiera</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Abrir la partida</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Código de acceso</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>A port is a number up to 65535. Leave it empty to have one picked.</source>
        <translation>Un puerto es un número hasta 65535. Déjalo vacío para que se elija solo.</translation>
    </message>
</context>
<context>
    <name>triada::JoiningPage</name>
    <message>
        <source>Looking for games…</source>
        <translation>Buscando partidas…</translation>
    </message>
    <message>
        <source>Games on your network</source>
        <translation>Partidas en tu red</translation>
    </message>
    <message>
        <source>For example, 192.168.1.20:%1</source>
        <translation>Por ejemplo, 192.168.1.20:%1</translation>
    </message>
    <message>
        <source>If it has one</source>
        <translation>Si lo tiene</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Or type the host&apos;s address and port</source>
        <translation>O escribe la dirección y el puerto del anfitrión</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Código de acceso</translation>
    </message>
    <message>
        <source>Another version of Triada</source>
        <translation>Otra versión de Triada</translation>
    </message>
    <message>
        <source>Needs a code</source>
        <translation>Pide un código</translation>
    </message>
    <message>
        <source>%1 is hosting a game.</source>
        <translation>%1 ha abierto una partida.</translation>
    </message>
    <message>
        <source>Ask %1 for the join code, type it below and press %2.</source>
        <translation>Pide a %1 el código de acceso, escríbelo abajo y pulsa %2.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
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
        <source>Open a saved match</source>
        <translation>Abrir una partida guardada</translation>
    </message>
</context>
</TS>
