<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Content</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Imagen: %1</translation>
    </message>
</context>
<context>
    <name>MatchWording</name>
    <message>
        <source>First answer counts. Right: 1 point. Wrong: 1 point to the rival. Out of time: none.</source>
        <translation>Vale la primera respuesta. Acierto: 1 punto. Fallo: 1 punto para tu rival. Tiempo agotado: ninguno.</translation>
    </message>
    <message>
        <source>Right: 1 point. Wrong or out of time: none.</source>
        <translation>Acierto: 1 punto. Fallo o tiempo agotado: ninguno.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n point(s)</source>
        <translation>
            <numerusform>%1: %n punto</numerusform>
            <numerusform>%1: %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>The answer is “%1”.</source>
        <translation>La respuesta es «%1».</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>%1 answered first: “%2”.</source>
        <translation>%1 respondió primero: «%2».</translation>
    </message>
    <message>
        <source>Before: %1 → %2</source>
        <translation>Anterior: %1 → %2</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Incorrecto.</translation>
    </message>
    <message>
        <source>Right! The point is yours.</source>
        <translation>¡Correcto! El punto es tuyo.</translation>
    </message>
    <message>
        <source>Wrong: the point goes to %1.</source>
        <translation>Incorrecto: el punto es para %1.</translation>
    </message>
    <message>
        <source>Right: the point goes to %1.</source>
        <translation>Correcto: el punto es para %1.</translation>
    </message>
    <message>
        <source>Wrong: the point is yours.</source>
        <translation>Incorrecto: el punto es tuyo.</translation>
    </message>
    <message>
        <source>You answered at the same instant, so lots were drawn.</source>
        <translation>Las dos respuestas llegaron a la vez y se decidió por sorteo.</translation>
    </message>
    <message>
        <source>You were %1 s quicker.</source>
        <translation>Tardaste %1 s menos.</translation>
    </message>
    <message>
        <source>You were %1 s slower.</source>
        <translation>Tardaste %1 s más.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left out: the pictures are too large to send.</source>
        <translation>
            <numerusform>%n pregunta queda fuera: sus imágenes pesan demasiado para enviarlas.</numerusform>
            <numerusform>%n preguntas quedan fuera: sus imágenes pesan demasiado para enviarlas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left out: %1 has an older Triada.</source>
        <translation>
            <numerusform>%n pregunta queda fuera: %1 tiene una versión anterior de Triada.</numerusform>
            <numerusform>%n preguntas quedan fuera: %1 tiene una versión anterior de Triada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Somebody with an older Triada tried to join. It cannot show some or all of these questions.</source>
        <translation>Alguien intentó unirse con una versión anterior de Triada, que no puede mostrar estas preguntas o algunas de ellas.</translation>
    </message>
    <message>
        <source>The point goes to %1.</source>
        <translation>El punto es para %1.</translation>
    </message>
    <message>
        <source>The point is yours.</source>
        <translation>El punto es tuyo.</translation>
    </message>
    <message>
        <source>Partly right (%1%).</source>
        <translation>Correcto en parte (%1 %).</translation>
    </message>
    <message>
        <source>Almost.</source>
        <translation>Casi.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::AnswerButton</name>
    <message>
        <source>Right answer: %1</source>
        <translation>Respuesta correcta: %1</translation>
    </message>
    <message>
        <source>Wrong answer: %1</source>
        <translation>Respuesta incorrecta: %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Right answer, not given: %1</source>
        <translation>Respuesta correcta, no dada: %1</translation>
    </message>
</context>
<context>
    <name>triada::trivia::AnswerPanel</name>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
</context>
<context>
    <name>triada::trivia::BadBankPage</name>
    <message>
        <source>The questions could not be read</source>
        <translation>No se pudieron leer las preguntas</translation>
    </message>
    <message>
        <source>Triada will now close.</source>
        <translation>Triada se cerrará ahora.</translation>
    </message>
    <message>
        <source>Trivia cannot start without them.</source>
        <translation>La trivia no puede empezar sin ellas.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back to the games</source>
        <translation>Volver a los juegos</translation>
    </message>
    <message>
        <source>Pick another bank, or join a duel</source>
        <translation>Elegir otro banco o unirse a un duelo</translation>
    </message>
</context>
<context>
    <name>triada::trivia::CategoryPicker</name>
    <message>
        <source>Categories</source>
        <translation>Categorías</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>Sin categoría</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln pregunta</numerusform>
            <numerusform>%Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>This bank is not divided into categories.</source>
        <translation>Este banco no está dividido en categorías.</translation>
    </message>
    <message>
        <source>Pick one or more to play only those.</source>
        <translation>Elige una o varias para jugar solo con ellas.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The % is your mastery. It grows as you review.</source>
        <translation>El % es tu dominio. Crece al repasar.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::ChoicePanel</name>
    <message>
        <source>Ticked: %1</source>
        <translation>Marcada: %1</translation>
    </message>
    <message>
        <source>Not ticked: %1</source>
        <translation>Sin marcar: %1</translation>
    </message>
    <message>
        <source>Tick at least one first.</source>
        <translation>Marca al menos una.</translation>
    </message>
    <message>
        <source>Tick all the right ones and press %1.</source>
        <translation>Marca todas las correctas y pulsa %1.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::GapsPanel</name>
    <message>
        <source>Gap %1</source>
        <translation>Hueco %1</translation>
    </message>
    <message>
        <source>%1, a number</source>
        <translation>%1, un número</translation>
    </message>
    <message>
        <source>This gap takes a number. Use digits, as in 42 or 3.5.</source>
        <translation>En este hueco va un número. Usa cifras, como 42 o 3,5.</translation>
    </message>
    <message>
        <source>That answer is too long.</source>
        <translation>Esa respuesta es demasiado larga.</translation>
    </message>
    <message>
        <source>Pick what goes in each gap, and press %1.</source>
        <translation>Elige lo que va en cada hueco y pulsa %1.</translation>
    </message>
    <message>
        <source>Fill in the gaps and press %1. Capitals and accents count here.</source>
        <translation>Completa los huecos y pulsa %1. Cuentan mayúsculas y tildes.</translation>
    </message>
    <message>
        <source>Fill in the gaps and press %1.</source>
        <translation>Completa los huecos y pulsa %1.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::HostPage</name>
    <message>
        <source>Host a duel</source>
        <translation>Crear un duelo</translation>
    </message>
    <message>
        <source>Your game will appear to the players on your network, and the first to join is your rival. They need no copy of the questions.</source>
        <translation>Tu partida aparecerá a quienes estén en tu red, y la primera persona que se una será tu rival. No necesita una copia de las preguntas.</translation>
    </message>
    <message>
        <source>Waiting for a rival…</source>
        <translation>Esperando a tu rival…</translation>
    </message>
    <message>
        <source>On the other computer, choose “Join a duel” and pick %1. If the game is not listed, type this address:</source>
        <translation>En el otro equipo, elige «Unirse a un duelo» y luego a %1. Si la partida no aparece en la lista, escribe esta dirección:</translation>
    </message>
    <message>
        <source>Join code: %1</source>
        <translation>Código de acceso: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Number of questions</source>
        <translation>Número de preguntas</translation>
    </message>
</context>
<context>
    <name>triada::trivia::Intermission</name>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>El reloj está detenido.</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Se perdió la conexión</translation>
    </message>
    <message>
        <source>The match is paused while %1 reconnects. The scores are kept.</source>
        <translation>La partida queda en pausa mientras %1 vuelve a conectarse. Los puntos se conservan.</translation>
    </message>
    <message>
        <source>The match is paused. Reconnecting to %1… The scores are kept.</source>
        <translation>La partida queda en pausa. Reconectando con %1… Los puntos se conservan.</translation>
    </message>
    <message>
        <source>Waiting for a rival…</source>
        <translation>Esperando a tu rival…</translation>
    </message>
    <message>
        <source>The other player left before the start. The game is still open on port %1.</source>
        <translation>La otra persona se fue antes de empezar. La partida sigue abierta en el puerto %1.</translation>
    </message>
    <message>
        <source>Connected again</source>
        <translation>Conexión recuperada</translation>
    </message>
    <message>
        <source>Get ready: the match goes on with a new question.</source>
        <translation>Prepárate: la partida sigue con una pregunta nueva.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Get ready: the first answer closes each question.</source>
        <translation>Prepárate: la primera respuesta cierra cada pregunta.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::JoinPage</name>
    <message>
        <source>Join a duel</source>
        <translation>Unirse a un duelo</translation>
    </message>
    <message>
        <source>A game appears here as soon as someone on your network chooses “Host a duel”.</source>
        <translation>Una partida aparece aquí en cuanto alguien de tu red elige «Crear un duelo».</translation>
    </message>
</context>
<context>
    <name>triada::trivia::MatchPage</name>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Resultado final</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>triada::trivia::MatchingPanel</name>
    <message>
        <source>Pick the match for each one, and press %1.</source>
        <translation>Elige la pareja de cada elemento y pulsa %1.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::MissedList</name>
    <message numerus="yes">
        <source>%n question(s) to learn from</source>
        <translation>
            <numerusform>%n pregunta para aprender</numerusform>
            <numerusform>%n preguntas para aprender</numerusform>
        </translation>
    </message>
    <message>
        <source>The last %1 questions you missed</source>
        <translation>Las últimas %1 preguntas que no acertaste</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Respuesta correcta: %1</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Tu respuesta: %1</translation>
    </message>
    <message>
        <source>Your rival answered first: %1</source>
        <translation>Tu rival respondió primero: %1</translation>
    </message>
    <message>
        <source>It was not answered.</source>
        <translation>Quedó sin responder.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::OrderingPanel</name>
    <message>
        <source>Drag them into order, or pick one and then its place.</source>
        <translation>Arrástralos, o elige uno y luego su lugar.</translation>
    </message>
    <message>
        <source>Lifted: %1</source>
        <translation>Levantado: %1</translation>
    </message>
    <message>
        <source>Nothing has moved. Answer again to send this order.</source>
        <translation>No has movido nada. Pulsa otra vez para enviarlo así.</translation>
    </message>
    <message>
        <source>%1 lifts it, the arrows move it, and %1 puts it down.</source>
        <translation>%1 lo levanta, las flechas lo mueven y %1 lo suelta.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::OutcomeStrip</name>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Trivia&apos;s start screen lists each one and its cause.</source>
        <translation>La pantalla de inicio de la trivia muestra cada caso y su causa.</translation>
    </message>
    <message>
        <source>Pick a choice with a click or its number key. Send a typed answer with %1.</source>
        <translation>Elige una opción con un clic o con la tecla de su número. Envía lo que escribas con %1.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::PictureButton</name>
    <message>
        <source>Enlarge or shrink the picture</source>
        <translation>Ampliar o reducir la imagen</translation>
    </message>
</context>
<context>
    <name>triada::trivia::ResultPanel</name>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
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
        <source>Waiting for %1 to accept…</source>
        <translation>Esperando a que %1 acepte…</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 quiere la revancha.</translation>
    </message>
    <message>
        <source>%1 is no longer connected.</source>
        <translation>%1 se ha desconectado.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Review complete</source>
        <translation>Repaso terminado</translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>¡Tu mejor puntuación!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Right answers: %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>Longest streak: %1</source>
        <translation>Mejor racha: %1</translation>
    </message>
    <message>
        <source>Best score before this game: %1</source>
        <translation>Récord antes de esta partida: %1</translation>
    </message>
    <message>
        <source>%1 left the match.</source>
        <translation>%1 dejó la partida.</translation>
    </message>
    <message>
        <source>The connection was lost and did not come back.</source>
        <translation>La conexión se perdió y no se recuperó.</translation>
    </message>
    <message>
        <source>The two programs stopped understanding each other, so the match ended.</source>
        <translation>Los dos programas dejaron de entenderse y la partida terminó.</translation>
    </message>
    <message>
        <source>You left the match.</source>
        <translation>Dejaste la partida.</translation>
    </message>
    <message>
        <source>Whoever leaves a duel of fixed length loses it.</source>
        <translation>Quien abandona un duelo de duración fija lo pierde.</translation>
    </message>
    <message>
        <source>Nobody wins an unfinished duel of fewer than %1 questions.</source>
        <translation>Nadie gana un duelo sin terminar de menos de %1 preguntas.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) played.</source>
        <translation>
            <numerusform>%n pregunta jugada.</numerusform>
            <numerusform>%n preguntas jugadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::Scoreboard</name>
    <message>
        <source>%1 in a row</source>
        <translation>%1 seguidas</translation>
    </message>
</context>
<context>
    <name>triada::trivia::SlotPanel</name>
    <message>
        <source>Fill at least one first.</source>
        <translation>Completa al menos uno.</translation>
    </message>
    <message numerus="yes">
        <source>%n still empty. Answer again to send it like this.</source>
        <translation>
            <numerusform>Falta %n. Pulsa otra vez para enviarlo así.</numerusform>
            <numerusform>Faltan %n. Pulsa otra vez para enviarlo así.</numerusform>
        </translation>
    </message>
    <message>
        <source>A number key fills it, %1 goes to the choices, and %2 empties it.</source>
        <translation>Una tecla numérica lo llena, %1 va a las opciones y %2 lo vacía.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::StartPage</name>
    <message>
        <source>Your nickname</source>
        <translation>Tu apodo</translation>
    </message>
    <message>
        <source>Host a duel</source>
        <translation>Crear un duelo</translation>
    </message>
    <message>
        <source>Join a duel</source>
        <translation>Unirse a un duelo</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Type a nickname first.</source>
        <translation>Escribe primero un apodo.</translation>
    </message>
    <message>
        <source>Open a question bank first.</source>
        <translation>Abre primero un banco de preguntas.</translation>
    </message>
    <message>
        <source>There is nothing to review today among these questions.</source>
        <translation>Hoy no hay nada que repasar entre estas preguntas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed question(s) to review today.</source>
        <translation>
            <numerusform>Hoy tienes %Ln pregunta por repasar.</numerusform>
            <numerusform>Hoy tienes %Ln preguntas por repasar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The questions you miss come back here.</source>
        <translation>Las preguntas que falles volverán aquí.</translation>
    </message>
    <message numerus="yes">
        <source>All done. The next review is in %Ln day(s).</source>
        <translation>
            <numerusform>Estás al día. Próximo repaso: en %Ln día.</numerusform>
            <numerusform>Estás al día. Próximo repaso: en %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Yo</translation>
    </message>
    <message>
        <source>Someone on the network</source>
        <translation>Alguien en la red</translation>
    </message>
    <message>
        <source>A duel</source>
        <translation>Un duelo</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Mi clase</translation>
    </message>
    <message>
        <source>From their phones, with no internet</source>
        <translation>Desde sus móviles, sin internet</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Informes</translation>
    </message>
    <message>
        <source>You against the clock</source>
        <translation>Tú contra el reloj</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Una ronda</translation>
    </message>
    <message>
        <source>The round&apos;s length, level and timer</source>
        <translation>Preguntas, nivel y tiempo de la ronda</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Nosotros</translation>
    </message>
    <message>
        <source>2 to 6 at this screen</source>
        <translation>De 2 a 6 en esta pantalla</translation>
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
        <source>Daily round</source>
        <translation>Ronda del día</translation>
    </message>
    <message>
        <source>%1 days in a row</source>
        <translation>%1 días seguidos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) played</source>
        <translation>
            <numerusform>%Ln día jugado</numerusform>
            <numerusform>%Ln días jugados</numerusform>
        </translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>La misma para todos</translation>
    </message>
    <message>
        <source>Played today. Playing it again is practice.</source>
        <translation>Ya la has jugado hoy. Si la repites, es para practicar.</translation>
    </message>
    <message>
        <source>Today&apos;s questions from this bank, the same on every computer.</source>
        <translation>Las preguntas de hoy de este banco, las mismas en todos los equipos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to reinforce.</source>
        <translation>
            <numerusform>%Ln pregunta para afianzar.</numerusform>
            <numerusform>%Ln preguntas para afianzar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triada::trivia::TextCard</name>
    <message>
        <source>Passage</source>
        <translation>Lectura</translation>
    </message>
</context>
<context>
    <name>triada::trivia::TriviaPage</name>
    <message>
        <source>Trivia</source>
        <translation>Trivia</translation>
    </message>
    <message>
        <source>Play alone, as a family, in a duel or with a whole class.</source>
        <translation>Juega a solas, en familia, en duelo o con toda la clase.</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>Cómo responder</translation>
    </message>
    <message>
        <source>In a number, a point and a comma are the same. In a text, capitals and accents do not matter, unless the question is marked as exact.</source>
        <translation>En un número dan igual el punto y la coma. En un texto no importan las mayúsculas ni las tildes, salvo que la pregunta esté marcada como exacta.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duelos</translation>
    </message>
    <message>
        <source>One player hosts and the other joins, on the same network. You both see the same question, and the quicker answer closes it: a right one scores, and a wrong one gives the point to the rival.</source>
        <translation>Una persona crea el duelo y la otra se une, en la misma red. Las dos ven la misma pregunta, y la respuesta más rápida la cierra: si es correcta suma un punto, y si no, se lo da a su rival.</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Para aprender</translation>
    </message>
    <message>
        <source>Whoever leaves a duel of fixed length loses it. An endless duel has a winner only after 10 questions.</source>
        <translation>Quien abandona un duelo de duración fija lo pierde. Un duelo sin fin solo tiene ganador después de 10 preguntas.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>A round has a set number of questions, first those that you have not seen. It ends with a mark, and a star for each of 3, 6 and 9 out of 10.</source>
        <translation>Una ronda tiene un número fijo de preguntas, y primero van las que no has visto. Termina con una nota, y con una estrella al llegar a 3, a 6 y a 9 sobre 10.</translation>
    </message>
    <message>
        <source>At one screen, 2 to 6 players take turns, or race to press the key beside their name. A right answer earns 1,000 points. After a wrong one, the others may still buzz.</source>
        <translation>En una pantalla, de 2 a 6 jugadores van por turnos, o compiten por pulsar la tecla que hay junto a su nombre. Un acierto vale 1000 puntos. Tras un fallo, los demás aún pueden pulsar.</translation>
    </message>
    <message>
        <source>A category&apos;s percentage is your mastery. A question is mastered with three right answers: one now, one a day later, and one six days after that. With no misses left, **Review** asks those that are ready.</source>
        <translation>El porcentaje de cada categoría es tu dominio. Una pregunta se domina con tres aciertos: uno ahora, otro un día después y otro seis días más tarde. Si no quedan fallos, **Repaso** te hace las preguntas que toca repasar.</translation>
    </message>
    <message>
        <source>The **daily round** has 10 questions from the whole bank, the same for everyone that day.</source>
        <translation>La **ronda del día** tiene 10 preguntas de todo el banco, las mismas para todos ese día.</translation>
    </message>
    <message>
        <source>Answer before the ring runs out. Pick a choice with a click or with its key, **1** to **9** and **0**. Type a number or a text, and press **%1**.</source>
        <translation>Responde antes de que se vacíe el anillo. Elige una opción con un clic o con su tecla, del **1** al **9** y el **0**. Escribe un número o un texto y pulsa **%1**.</translation>
    </message>
    <message>
        <source>Where there are several choices to tick, items to order, pairs or gaps, the same keys work, and **%1** sends the answer. It scores only if all of it is right.</source>
        <translation>Cuando hay varias opciones que marcar, elementos que ordenar, parejas o huecos, sirven las mismas teclas, y la respuesta se envía con **%1**. Solo puntúa si está toda bien.</translation>
    </message>
    <message>
        <source>**%1** and **%2** scroll a long question. Click a picture to enlarge it.</source>
        <translation>**%1** y **%2** desplazan una pregunta larga. Haz clic en una imagen para ampliarla.</translation>
    </message>
    <message>
        <source>A right answer scores 1 point. Running out of time scores nothing. The game goes on until you leave with **%1**, and then shows the score and the questions you missed.</source>
        <translation>Un acierto vale 1 punto. Si se acaba el tiempo, nadie suma. La partida sigue hasta que sales con **%1**, y entonces muestra el resultado y las preguntas que no acertaste.</translation>
    </message>
    <message>
        <source>**%1** pauses a solo game, and the settings can give you more time. **Review** asks the questions you missed: at once, then after a day, after six days, and ever more rarely while you get them right.</source>
        <translation>**%1** pausa una partida a solas, y en los ajustes puedes darte más tiempo. El **Repaso** te pregunta lo que fallaste: enseguida, luego al día siguiente, a los seis días y cada vez más tarde mientras aciertes.</translation>
    </message>
</context>
<context>
    <name>triada::trivia::TypingPanel</name>
    <message>
        <source>Your answer, a number</source>
        <translation>Tu respuesta, un número</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>Escribe primero tu respuesta.</translation>
    </message>
    <message>
        <source>That is not a number. Use digits, as in 42 or 3.5.</source>
        <translation>Eso no es un número. Usa cifras, como en 42 o 3,5.</translation>
    </message>
    <message>
        <source>Type a number or a fraction, as in 3/4, and press %1.</source>
        <translation>Escribe un número o una fracción, como 3/4, y pulsa %1.</translation>
    </message>
    <message>
        <source>Type a number and press %1.</source>
        <translation>Escribe un número y pulsa %1.</translation>
    </message>
    <message>
        <source>Type your answer and press %1. Capitals and accents count here.</source>
        <translation>Escribe tu respuesta y pulsa %1. Aquí cuentan las mayúsculas y las tildes.</translation>
    </message>
    <message>
        <source>Type your answer and press %1.</source>
        <translation>Escribe tu respuesta y pulsa %1.</translation>
    </message>
</context>
</TS>
