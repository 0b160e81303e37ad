<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ClassManual</name>
    <message>
        <source>Are the phones on this computer&apos;s Wi-Fi?</source>
        <translation>¿Están los móviles en la wifi de este equipo?</translation>
    </message>
    <message>
        <source>A phone may leave a Wi-Fi that has no internet. Tell it to stay connected, or turn its mobile data off.</source>
        <translation>Un móvil puede dejar una wifi que no tiene internet. Indícale que siga conectado, o apaga sus datos móviles.</translation>
    </message>
    <message>
        <source>Is a firewall in the way?</source>
        <translation>¿Lo impide un cortafuegos?</translation>
    </message>
    <message>
        <source>Does the Wi-Fi keep devices apart?</source>
        <translation>¿La wifi aísla los dispositivos?</translation>
    </message>
    <message>
        <source>School and guest networks often do, so that no phone can reach this computer. Ask for “client isolation” to be turned off.</source>
        <translation>Es habitual en redes escolares y de invitados, y entonces ningún móvil llega a este equipo. Pide que desactiven el «aislamiento de clientes».</translation>
    </message>
    <message>
        <source>If nothing works, use a hotspot</source>
        <translation>Si nada funciona, usa un punto de acceso</translation>
    </message>
    <message>
        <source>Turn one on, on this computer or on a phone, and connect everyone to it, this computer too. It needs no data. The address here changes by itself.</source>
        <translation>Activa uno en este equipo o en un móvil y conecta a todos a él, también este equipo. No necesita datos. La dirección de aquí cambia sola.</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Pupils on this computer&apos;s network scan the code or type the address. They need no app, account or internet, and may join late. **Pupils** renames, removes or readmits one, or gives one more time.</source>
        <translation>Los estudiantes que están en la red de este equipo escanean el código o escriben la dirección. No necesitan aplicación, cuenta ni internet, y pueden entrar tarde. En **Estudiantes** puedes cambiar un nombre, sacar o readmitir a alguien, o darle más tiempo.</translation>
    </message>
    <message>
        <source>Leading the game</source>
        <translation>Dirigir el juego</translation>
    </message>
    <message>
        <source>A question that you skip or void counts for nobody. After a typed question, **Accept answers** lists what the pupils wrote.</source>
        <translation>Una pregunta saltada o anulada no cuenta para nadie. Tras una pregunta de escribir, **Aceptar respuestas** muestra lo que escribieron los estudiantes.</translation>
    </message>
    <message>
        <source>Points and marks</source>
        <translation>Puntos y notas</translation>
    </message>
    <message>
        <source>A right answer earns 1,000 points, and a partly right one its share. With the speed bonus, that falls to half as the time runs out. A team has its members&apos; mean. Speed never changes a mark.</source>
        <translation>Un acierto vale 1000 puntos, y uno parcial, su parte. Con el premio a la rapidez, baja hasta la mitad según se acaba el tiempo. Un equipo tiene la media de sus miembros. La rapidez nunca cambia una nota.</translation>
    </message>
    <message>
        <source>**%1** or a presenter&apos;s clicker goes on. **%2** pauses, **+** adds time, **↑** and **↓** scroll a long question, and **%3** fills the screen. **%4** ends the class, or keeps it for another day.</source>
        <translation>**%1** o un mando de presentaciones avanza. **%2** pausa, **+** añade tiempo, **↑** y **↓** desplazan una pregunta larga y **%3** llena la pantalla. **%4** termina la clase o la guarda para otro día.</translation>
    </message>
    <message>
        <source>When Windows asks, allow Triada on private and public networks. If you missed that, search Start for “Allow an app through Windows Firewall”. It may take an administrator.</source>
        <translation>Cuando Windows pregunte, permite Triada en redes privadas y públicas. Si no lo hiciste, busca en Inicio «Permitir una aplicación a través del Firewall de Windows». Puede hacer falta un administrador.</translation>
    </message>
</context>
<context>
    <name>ClassOpener</name>
    <message>
        <source>New class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>The class cannot go on</source>
        <translation>La clase no puede continuar</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Continuarla</translation>
    </message>
    <message>
        <source>A class was interrupted</source>
        <translation>Una clase se interrumpió</translation>
    </message>
    <message numerus="yes">
        <source>“%1”, with %Ln pupil(s). Every answer is kept, and the phones come back by themselves.</source>
        <translation>
            <numerusform>«%1», con %Ln estudiante. Todas las respuestas están guardadas, y los móviles vuelven solos.</numerusform>
            <numerusform>«%1», con %Ln estudiantes. Todas las respuestas están guardadas, y los móviles vuelven solos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The class cannot be opened</source>
        <translation>No se puede abrir la clase</translation>
    </message>
    <message>
        <source>Use another port</source>
        <translation>Usar otro puerto</translation>
    </message>
</context>
<context>
    <name>Placing</name>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message numerus="yes">
        <source>Place %1: %2, %Ln point(s)</source>
        <translation>
            <numerusform>Puesto %1: %2, %Ln punto</numerusform>
            <numerusform>Puesto %1: %2, %Ln puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Answer with a number, in %1</source>
        <translation>Responde con un número, en %1</translation>
    </message>
    <message>
        <source>Answer with a number</source>
        <translation>Responde con un número</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>Otras respuestas</translation>
    </message>
    <message>
        <source>How many had each one right</source>
        <translation>Aciertos en cada parte</translation>
    </message>
    <message>
        <source>Pick all the right ones</source>
        <translation>Elige todas las correctas</translation>
    </message>
    <message>
        <source>Write the answer. Capitals and accents count</source>
        <translation>Escribe la respuesta. Cuentan mayúsculas y tildes</translation>
    </message>
    <message>
        <source>Write the answer</source>
        <translation>Escribe la respuesta</translation>
    </message>
    <message>
        <source>Put them in order</source>
        <translation>Ponlos en orden</translation>
    </message>
    <message>
        <source>Match the pairs</source>
        <translation>Une las parejas</translation>
    </message>
    <message>
        <source>Fill in the gaps</source>
        <translation>Rellena los huecos</translation>
    </message>
    <message>
        <source>This question does not count</source>
        <translation>Esta pregunta no cuenta</translation>
    </message>
    <message>
        <source>Spell the answer, with its capitals and accents</source>
        <translation>Deletrea la respuesta, con sus mayúsculas y tildes</translation>
    </message>
    <message>
        <source>Say the answer</source>
        <translation>Di la respuesta</translation>
    </message>
</context>
<context>
    <name>triada::trivia::AnswerTiles</name>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Correcta: %1</translation>
    </message>
    <message>
        <source>Nearly: %1</source>
        <translation>Casi: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::ClassListPage</name>
    <message>
        <source>Class list</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>Year 5 B</source>
        <translation>5.º B</translation>
    </message>
    <message>
        <source>The names that pupils will pick from</source>
        <translation>Los nombres entre los que elegirán los estudiantes</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Paste the names, one on each line</source>
        <translation>Pega los nombres, uno por línea</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nombre del grupo</translation>
    </message>
    <message numerus="yes">
        <source>Pupils will pick from %Ln name(s)</source>
        <translation>
            <numerusform>Los estudiantes verán %Ln nombre</numerusform>
            <numerusform>Los estudiantes elegirán entre %Ln nombres</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the class a name first.</source>
        <translation>Ponle primero un nombre al grupo.</translation>
    </message>
    <message>
        <source>Paste the pupils&apos; names first.</source>
        <translation>Pega primero los nombres de los estudiantes.</translation>
    </message>
    <message>
        <source>Another class list has that name.</source>
        <translation>Otra lista ya tiene ese nombre.</translation>
    </message>
    <message>
        <source>The list could not be saved.</source>
        <translation>No se pudo guardar la lista.</translation>
    </message>
    <message>
        <source>Delete the list “%1”?</source>
        <translation>¿Borrar la lista «%1»?</translation>
    </message>
    <message>
        <source>The reports of past classes are kept.</source>
        <translation>Los informes de las clases pasadas se conservan.</translation>
    </message>
    <message>
        <source>Save the list?</source>
        <translation>¿Guardar la lista?</translation>
    </message>
    <message>
        <source>Otherwise your changes will be lost.</source>
        <translation>Si no, se perderán los cambios.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>The list could not be wiped from the database, which is in use elsewhere or on a full disk.</source>
        <translation>No se pudo borrar del todo la lista: la base de datos está en uso en otro sitio, o el disco está lleno.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::ClassPage</name>
    <message>
        <source>Show the QR code again</source>
        <translation>Mostrar otra vez el código QR</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>The answers cannot be saved just now. Free some space on the disk, and do not close Triada until this message goes.</source>
        <translation>Ahora no se pueden guardar las respuestas. Libera espacio en el disco y no cierres Triada hasta que desaparezca este aviso.</translation>
    </message>
    <message>
        <source>The class was interrupted, and no answer was lost. The phones come back by themselves: %1 of %2 are here.</source>
        <translation>La clase se interrumpió y no se perdió ninguna respuesta. Los móviles vuelven solos: hay %1 de %2.</translation>
    </message>
    <message>
        <source>Someone asks to go on as %1 from another browser, but %1 is still connected.</source>
        <translation>Alguien pide seguir como %1 desde otro navegador, pero %1 aún tiene conexión.</translation>
    </message>
    <message>
        <source>%1 asks to go on from another browser.</source>
        <translation>%1 pide seguir desde otro navegador.</translation>
    </message>
    <message>
        <source>Nobody has joined yet. To play with no devices, go back and choose a show of hands.</source>
        <translation>Todavía no ha entrado nadie. Para jugar sin dispositivos, vuelve atrás y elige «A mano alzada».</translation>
    </message>
    <message>
        <source>End the class?</source>
        <translation>¿Terminar la clase?</translation>
    </message>
    <message>
        <source>The pupils who have joined will be disconnected.</source>
        <translation>Los estudiantes que han entrado se desconectarán.</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Terminarla</translation>
    </message>
    <message>
        <source>The questions that are left will not count.</source>
        <translation>Las preguntas que faltan no contarán.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s) still working. What they have not answered earns nothing.</source>
        <translation>
            <numerusform>%Ln estudiante no ha terminado. Lo que no haya respondido no puntúa.</numerusform>
            <numerusform>%Ln estudiantes no han terminado. Lo que no hayan respondido no puntúa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on another day</source>
        <translation>Seguir otro día</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
</context>
<context>
    <name>triada::trivia::ClassSetupPage</name>
    <message>
        <source>A class: %1</source>
        <translation>Clase: %1</translation>
    </message>
    <message>
        <source>Speed bonus</source>
        <translation>Premiar la rapidez</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>How many questions</source>
        <translation>Cuántas preguntas</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>En orden</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Examen</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>A mano alzada</translation>
    </message>
    <message>
        <source>Kind of class</source>
        <translation>Tipo de clase</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Twice as long</source>
        <translation>El doble</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sin equipos</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n equipo</numerusform>
            <numerusform>%n equipos</numerusform>
        </translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Tiempo límite</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>Paste a new class list</source>
        <translation>Pegar una nueva lista de clase</translation>
    </message>
    <message>
        <source>Pupils type a name</source>
        <translation>Escriben su nombre</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>de %L1</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todas</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarcar todas</translation>
    </message>
    <message>
        <source>Open the class</source>
        <translation>Abrir la clase</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Each pupil gets an order of their own, and sees no answer until you end the test.</source>
        <translation>Cada estudiante recibe su propio orden, y no ve ninguna solución hasta que termines el examen.</translation>
    </message>
    <message>
        <source>No phones: the class reads the projector and answers aloud or by hand.</source>
        <translation>Sin móviles: la clase lee el proyector y responde en voz alta o con la mano.</translation>
    </message>
    <message>
        <source>Each pupil goes at their own pace, and the projector shows how far they are.</source>
        <translation>Cada estudiante va a su ritmo, y el proyector muestra por dónde va.</translation>
    </message>
    <message>
        <source>Everyone answers from a phone at once, and you decide when to go on.</source>
        <translation>Todos responden a la vez desde el móvil, y tú decides cuándo avanzar.</translation>
    </message>
    <message>
        <source>Everyone answers from a phone at once, and the game goes on by itself.</source>
        <translation>Todos responden a la vez desde el móvil, y el juego avanza solo.</translation>
    </message>
    <message>
        <source>Edit this class list</source>
        <translation>Editar esta lista de clase</translation>
    </message>
    <message>
        <source>Teacher-led</source>
        <translation>Avanzo yo</translation>
    </message>
    <message>
        <source>Self-paced</source>
        <translation>Cada cual</translation>
    </message>
</context>
<context>
    <name>triada::trivia::Leaderboard</name>
    <message>
        <source>In the lead</source>
        <translation>En cabeza</translation>
    </message>
    <message>
        <source>No points yet. Anyone can win!</source>
        <translation>Aún no hay puntos. ¡Cualquiera puede ganar!</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 seguidas</translation>
    </message>
</context>
<context>
    <name>triada::trivia::LobbyScene</name>
    <message>
        <source>Can&apos;t connect?</source>
        <translation>¿No conectan?</translation>
    </message>
    <message>
        <source>The network that the pupils are on</source>
        <translation>La red en la que están los estudiantes</translation>
    </message>
    <message>
        <source>The door is locked: nobody new can join</source>
        <translation>La puerta está cerrada: no puede entrar nadie más</translation>
    </message>
    <message>
        <source>Scan the code, or type this address in a browser</source>
        <translation>Escanea el código o escribe esta dirección en el navegador</translation>
    </message>
    <message>
        <source>This computer is on no network that phones can join</source>
        <translation>Este equipo no está en ninguna red a la que lleguen los móviles</translation>
    </message>
    <message>
        <source>Waiting for pupils…</source>
        <translation>Esperando estudiantes…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln pupil(s)</source>
        <translation>
            <numerusform>%1 de %Ln estudiante</numerusform>
            <numerusform>%1 de %Ln estudiantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has connected yet. The screen lists what to check.</source>
        <translation>Todavía no se ha conectado nadie. La pantalla indica qué comprobar.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando a %1</translation>
    </message>
</context>
<context>
    <name>triada::trivia::Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::ProgressScene</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Finished: %1 of %2</source>
        <translation>Han terminado: %1 de %2</translation>
    </message>
</context>
<context>
    <name>triada::trivia::Projector</name>
    <message>
        <source>The test is over</source>
        <translation>El examen ha terminado</translation>
    </message>
    <message>
        <source>Well played, everyone!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Respuesta correcta: %1</translation>
    </message>
</context>
<context>
    <name>triada::trivia::PupilBoard</name>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>sin conexión</translation>
    </message>
</context>
<context>
    <name>triada::trivia::PupilsPanel</name>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Remove from the class</source>
        <translation>Sacar de la clase</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>This pupil&apos;s time</source>
        <translation>Tiempo de este estudiante</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Tiempo normal</translation>
    </message>
    <message>
        <source>Time × %1</source>
        <translation>Tiempo × %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>Let back in</source>
        <translation>Readmitir</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe primero un nombre.</translation>
    </message>
    <message>
        <source>Another pupil has that name.</source>
        <translation>Otro estudiante ya tiene ese nombre.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::QrCode</name>
    <message>
        <source>QR code for %1</source>
        <translation>Código QR de %1</translation>
    </message>
</context>
<context>
    <name>triada::trivia::QuestionScene</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>Hands up!</source>
        <translation>¡Levanta la mano!</translation>
    </message>
    <message>
        <source>Answers: %1 of %2</source>
        <translation>Respuestas: %1 de %2</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
</context>
<context>
    <name>triada::trivia::TeacherBar</name>
    <message numerus="yes">
        <source>Add %n second(s)</source>
        <translation>
            <numerusform>Añadir %n segundo</numerusform>
            <numerusform>Añadir %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Goes to the next question. This one will not count.</source>
        <translation>Pasa a la siguiente pregunta. Esta no contará.</translation>
    </message>
    <message>
        <source>This question will count for nobody.</source>
        <translation>Esta pregunta no contará para nadie.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>Ver el informe</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>End the test</source>
        <translation>Terminar el examen</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminar el juego</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Lock the door</source>
        <translation>Cerrar la puerta</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 s</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Accept answers</source>
        <translation>Aceptar respuestas</translation>
    </message>
    <message>
        <source>%1, or a presenter&apos;s clicker</source>
        <translation>%1, o un mando de presentaciones</translation>
    </message>
</context>
<context>
    <name>triada::trivia::TypedPanel</name>
    <message>
        <source>Typed answers</source>
        <translation>Respuestas escritas</translation>
    </message>
    <message>
        <source>Tick an answer to accept it for all who gave it.</source>
        <translation>Marca una respuesta para aceptarla a todos los que la dieron.</translation>
    </message>
</context>
</TS>
