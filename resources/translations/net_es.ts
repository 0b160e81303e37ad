<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Endpoint</name>
    <message>
        <source>Type the address that shows on the host&apos;s screen.</source>
        <translation>Escribe la dirección que aparece en la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>“%1” is not an address. It should look like 192.168.1.7, 192.168.1.7:27183, [fd00::7]:27183 or a computer&apos;s name.</source>
        <translation>«%1» no es una dirección. Debe parecerse a 192.168.1.7, 192.168.1.7:27183, [fd00::7]:27183 o al nombre de un equipo.</translation>
    </message>
    <message>
        <source>“%1” is not a port. It should be a number from 1 to 65535.</source>
        <translation>«%1» no es un puerto. Debe ser un número del 1 al 65535.</translation>
    </message>
</context>
<context>
    <name>JoinFailures</name>
    <message>
        <source>No computer was found at %1. Check the spelling, or type the numbers shown on the host&apos;s screen, and check that you are both on the same network.</source>
        <translation>No se encontró ningún equipo en %1. Revisa cómo está escrito o usa los números que aparecen en la pantalla del anfitrión, y comprueba que ambos equipos estén en la misma red.</translation>
    </message>
    <message>
        <source>No game is open at %1. Check that the host is waiting for you, that the address and the port match its screen, that you are both on the same network, and that its firewall allows Triada.</source>
        <translation>No hay ninguna partida abierta en %1. Comprueba que el anfitrión te esté esperando, que la dirección y el puerto sean los de su pantalla, que ambos equipos estén en la misma red y que su cortafuegos permita usar Triada.</translation>
    </message>
    <message>
        <source>There is no answer from %1. Check that you are both on the same network, that the address and the port match the host&apos;s screen, and that its firewall allows Triada.</source>
        <translation>No hay respuesta de %1. Comprueba que ambos equipos estén en la misma red, que la dirección y el puerto sean los de la pantalla del anfitrión y que su cortafuegos permita usar Triada.</translation>
    </message>
    <message>
        <source>Something answered at %1, but it is not a Triada game. Check the address and the port.</source>
        <translation>Algo respondió en %1, pero no es una partida de Triada. Revisa la dirección y el puerto.</translation>
    </message>
    <message>
        <source>The host has another version of Triada. Install the same version on both computers.</source>
        <translation>El anfitrión tiene otra versión de Triada. Instala la misma versión en ambos equipos.</translation>
    </message>
    <message>
        <source>That game already has two players.</source>
        <translation>Esa partida ya tiene dos jugadores.</translation>
    </message>
    <message>
        <source>That game needs a join code. Ask the host for it.</source>
        <translation>Esa partida necesita un código de acceso. Pídeselo al anfitrión.</translation>
    </message>
    <message>
        <source>That is not the join code. Ask the host for it.</source>
        <translation>Ese no es el código de acceso. Pídeselo al anfitrión.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait half a minute and try again.</source>
        <translation>Demasiados códigos incorrectos. Espera medio minuto y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The connection to %1 closed before the game began. Check that the host is still waiting and that the port is right, and try again.</source>
        <translation>La conexión con %1 se cerró antes de empezar la partida. Comprueba que el anfitrión siga esperando y que el puerto sea el correcto, y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The game at %1 is an arena, not a trivia duel. Join it from the arena.</source>
        <translation>La partida en %1 es de la arena, no un duelo de trivia. Únete a ella desde la arena.</translation>
    </message>
    <message>
        <source>The game at %1 is a trivia duel, not an arena. Join it from Trivia.</source>
        <translation>La partida en %1 es un duelo de trivia, no de la arena. Únete a ella desde Trivia.</translation>
    </message>
    <message>
        <source>That arena has no room left, even to watch.</source>
        <translation>En esa arena ya no cabe nadie, ni siquiera para mirar.</translation>
    </message>
</context>
<context>
    <name>NetworkLobby</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>TcpListener</name>
    <message>
        <source>Port %1 is already in use, perhaps by another copy of Triada. Choose another port.</source>
        <translation>El puerto %1 ya está en uso, quizá por otra copia de Triada. Elige otro puerto.</translation>
    </message>
    <message>
        <source>The system does not let Triada use port %1. Choose one from 1024 to 65535.</source>
        <translation>El sistema no permite que Triada use el puerto %1. Elige uno del 1024 al 65535.</translation>
    </message>
    <message>
        <source>Port %1 could not be opened: %2</source>
        <translation>No se pudo abrir el puerto %1: %2</translation>
    </message>
</context>
</TS>
