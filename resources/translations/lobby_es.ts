<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>LanWording</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>The connection is lost. Calling the host again…</source>
        <translation>Se cortó la conexión. Reconectando con el anfitrión…</translation>
    </message>
    <message>
        <source>The host has closed the game.</source>
        <translation>El anfitrión cerró la partida.</translation>
    </message>
    <message>
        <source>The host has removed you from the game.</source>
        <translation>El anfitrión te sacó de la partida.</translation>
    </message>
    <message>
        <source>The host no longer answers.</source>
        <translation>El anfitrión ya no responde.</translation>
    </message>
    <message>
        <source>Watching: %1.</source>
        <translation>Mirando: %1.</translation>
    </message>
    <message>
        <source>Away, and played by a bot: %1.</source>
        <translation>Sin conexión, con un bot en su lugar: %1.</translation>
    </message>
    <message>
        <source>Time ran out, and a bot played your last turn.</source>
        <translation>Se acabó el tiempo y un bot jugó tu último turno.</translation>
    </message>
    <message>
        <source>%1 seconds a turn</source>
        <translation>%1 segundos por turno</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sin límite de tiempo</translation>
    </message>
</context>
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
    <message>
        <source>Nobody gets in?</source>
        <translation>¿Nadie entra?</translation>
    </message>
    <message>
        <source>Every computer must be on the same Wi-Fi or router. It needs no internet.</source>
        <translation>Todos los equipos deben estar en la misma wifi o en el mismo router. No hace falta internet.</translation>
    </message>
    <message>
        <source>Let Triada accept connections in this computer&apos;s firewall.</source>
        <translation>Permite que Triada acepte conexiones en el cortafuegos de este equipo.</translation>
    </message>
    <message>
        <source>When Windows asks, allow Triada on private and public networks. If you missed that, search Start for “Allow an app through Windows Firewall”. It may take an administrator.</source>
        <translation>Cuando Windows pregunte, permite Triada en redes privadas y públicas. Si no lo hiciste, busca en Inicio «Permitir una aplicación a través del Firewall de Windows». Puede hacer falta un administrador.</translation>
    </message>
    <message>
        <source>School and guest networks often keep computers apart. A phone&apos;s hotspot does not, and needs no data.</source>
        <translation>Las redes escolares y de invitados suelen aislar los equipos. El punto de acceso de un móvil no lo hace, y no necesita datos.</translation>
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
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Under way: you can watch</source>
        <translation>En juego: puedes mirar</translation>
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
    <name>triada::arena::HostPage</name>
    <message>
        <source>Host a game</source>
        <translation>Crear en red</translation>
    </message>
    <message>
        <source>Up to ten heroes can play: people at this computer, people at others on your network, and bots. Whoever comes late can watch.</source>
        <translation>Pueden jugar hasta diez héroes: personas en este equipo, personas en otros de tu red y bots. Quien llegue tarde puede mirar.</translation>
    </message>
    <message>
        <source>Your nickname</source>
        <translation>Tu apodo</translation>
    </message>
</context>
<context>
    <name>triada::arena::JoinPage</name>
    <message>
        <source>Join a game</source>
        <translation>Unirse en red</translation>
    </message>
    <message>
        <source>A game appears here as soon as someone on your network opens the arena and chooses “Host a game”.</source>
        <translation>Una partida aparece aquí en cuanto alguien de tu red abre la arena y elige «Crear en red».</translation>
    </message>
    <message>
        <source>Your nickname</source>
        <translation>Tu apodo</translation>
    </message>
</context>
<context>
    <name>triada::arena::LanMatchPage</name>
    <message>
        <source>Arena · You are watching</source>
        <translation>Arena · Estás mirando</translation>
    </message>
    <message>
        <source>Arena · You are %1</source>
        <translation>Arena · Eres %1</translation>
    </message>
    <message>
        <source>Save the match</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Watch bots finish it</source>
        <translation>Ver cómo acaban los bots</translation>
    </message>
    <message>
        <source>Play on against bots</source>
        <translation>Seguir contra bots</translation>
    </message>
    <message>
        <source>resigns</source>
        <translation>se rinde</translation>
    </message>
    <message>
        <source>away, played by a bot</source>
        <translation>sin conexión, juega un bot</translation>
    </message>
    <message>
        <source>at this computer</source>
        <translation>en este equipo</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>The computer is playing…</source>
        <translation>Está jugando un bot…</translation>
    </message>
    <message>
        <source>A bot is playing for %1…</source>
        <translation>Un bot juega por %1…</translation>
    </message>
    <message>
        <source>Sending your turn…</source>
        <translation>Enviando tu turno…</translation>
    </message>
    <message>
        <source>You are out, and can stay to watch.</source>
        <translation>Ya no juegas, pero puedes quedarte a mirar.</translation>
    </message>
    <message>
        <source>The host has opened the lobby for another match.</source>
        <translation>El anfitrión abrió la sala para otra partida.</translation>
    </message>
    <message>
        <source>Stay, and you can play again when the host does.</source>
        <translation>Quédate y podrás jugar otra vez cuando el anfitrión abra la sala.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Sacar a %1?</translation>
    </message>
    <message>
        <source>Their hero resigns, and they leave the game.</source>
        <translation>Su héroe se rinde y sale de la partida.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Play on against bots?</source>
        <translation>¿Seguir contra bots?</translation>
    </message>
    <message>
        <source>This match takes the place of the one that you have in progress.</source>
        <translation>Esta partida sustituye a la que tienes a medias.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>You are the host. The others can only save the match, or play on against bots.</source>
        <translation>La partida está en tu equipo. Los demás solo podrán guardarla o seguir contra bots.</translation>
    </message>
    <message>
        <source>Your hero will resign.</source>
        <translation>Tu héroe se rendirá.</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation>¿Salir de la partida?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Remove the player whose turn it is</source>
        <translation>Sacar de la partida a quien tiene el turno</translation>
    </message>
    <message>
        <source>Your turn, %1!</source>
        <translation>¡Te toca, %1!</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>The host may still come back, and this computer would stop calling it.</source>
        <translation>El anfitrión aún puede volver, y este equipo dejaría de llamarlo.</translation>
    </message>
</context>
<context>
    <name>triada::arena::LobbyPage</name>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>%1&apos;s arena</source>
        <translation>La arena de %1</translation>
    </message>
    <message>
        <source>Join code: %1</source>
        <translation>Código de acceso: %1</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Añadir un bot</translation>
    </message>
    <message>
        <source>Someone else at this computer</source>
        <translation>Otra persona en este equipo</translation>
    </message>
    <message>
        <source>Give this person a seat</source>
        <translation>Dar un puesto a esta persona</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 se unió.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Puesto libre</translation>
    </message>
    <message>
        <source>Hidden class</source>
        <translation>Clase oculta</translation>
    </message>
    <message>
        <source>Choosing…</source>
        <translation>Eligiendo…</translation>
    </message>
    <message>
        <source>At the host</source>
        <translation>Equipo anfitrión</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Every seat is taken. You will watch, unless one comes free.</source>
        <translation>No quedan puestos. Verás la partida, salvo que se libere uno.</translation>
    </message>
    <message>
        <source>On the other computers, choose “Join a game” in the arena. If yours is not listed, type its address.</source>
        <translation>En los otros equipos, abre la arena y elige «Unirse en red». Si tu partida no sale, escribe su dirección.</translation>
    </message>
    <message>
        <source>Still to choose a class: %1.</source>
        <translation>Sin elegir clase: %1.</translation>
    </message>
    <message>
        <source>Everyone is ready.</source>
        <translation>Todo listo para empezar.</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>Esperando a que el anfitrión empiece.</translation>
    </message>
    <message>
        <source>Close the game?</source>
        <translation>¿Cerrar la partida?</translation>
    </message>
    <message>
        <source>Those who have joined will have to leave too.</source>
        <translation>Quienes se unieron tendrán que salir también.</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>Cerrar la partida</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>En red</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
</context>
<context>
    <name>triada::arena::OptionsCard</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Tiempo por turno</translation>
    </message>
    <message>
        <source>When the time runs out, a bot plays that turn.</source>
        <translation>Si se acaba el tiempo, un bot juega ese turno.</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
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
    <name>triada::arena::SeatEditor</name>
    <message>
        <source>Hide it until the start</source>
        <translation>Ocultarla hasta empezar</translation>
    </message>
    <message>
        <source>The bot&apos;s level</source>
        <translation>Nivel del bot</translation>
    </message>
    <message>
        <source>%1, choose your class</source>
        <translation>%1, elige tu clase</translation>
    </message>
    <message>
        <source>Remove from the game</source>
        <translation>Sacar de la partida</translation>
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
    <message>
        <source>Host a game</source>
        <translation>Crear en red</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Unirse en red</translation>
    </message>
    <message>
        <source>Play with others on your network</source>
        <translation>Juega con otras personas de tu red</translation>
    </message>
    <message>
        <source>First challenge</source>
        <translation>Primer reto</translation>
    </message>
    <message>
        <source>New to the arena? Learn to move and strike in a minute.</source>
        <translation>¿Primera vez en la arena? Aprende a moverte y atacar en un minuto.</translation>
    </message>
</context>
</TS>
