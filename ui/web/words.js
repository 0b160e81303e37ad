// Every text of the page, in Spanish and English.

import { recall, remember } from "./memory.js";

const es = {
  otherLanguage: "English",
  reconnecting: "Sin conexión. Reintentando…",
  connecting: "Conectando con el juego…",
  stayOnWifi: "Comprueba que sigues en la misma red wifi que el juego, aunque no tenga internet.",
  elsewhere: "Estás jugando en otra pestaña o en otro aparato",
  playHere: "Jugar aquí",

  yourName: "¿Cómo te llamas?",
  pickName: "Elige tu nombre",
  notListed: "¿No estás en la lista? Escribe tu nombre",
  inUse: "ya está dentro",
  enter: "Entrar",
  claim: "Soy yo: recuperar mi sitio",
  claiming: "Avisa a tu profe",
  /** @param {string} name */
  claimingAs: (name) => `Tiene que confirmar que eres ${name}. Después sigues donde lo dejaste.`,
  cancel: "Cancelar",
  refusals: {
    no_name: "Escribe tu nombre.",
    taken: "Ya hay alguien con ese nombre. Añade tu apellido o una inicial.",
    locked: "La entrada está cerrada. Pide a tu profe que la abra.",
    ended: "Esta partida ya ha terminado.",
    full: "No quedan sitios.",
    removed: "Tu profe te ha sacado de la clase.",
    denied: "Tu profe no lo ha confirmado.",
    unreadable: "Eso no es un número. Prueba otra vez.",
    late: "Tu respuesta no llegó a tiempo.",
  },
  mayReturn: "Si te deja volver, esta página seguirá sola.",

  /** @param {string} name */
  welcome: (name) => `¡Ya estás dentro, ${name}!`,
  waitForQuestion: "La pregunta aparecerá aquí.",
  /** @param {number} number */
  team: (number) => `Equipo ${number}`,
  paused: "En pausa",
  clockStopped: "El reloj está parado.",

  /** @param {number} number @param {number} total */
  numberOf: (number, total) => `${number} de ${total}`,
  /** @param {number} number */
  question: (number) => `Pregunta ${number}`,
  passage: "Texto de la pregunta",
  picture: "Imagen de la pregunta",
  /** @param {number} seconds */
  secondsLeft: (seconds) => (seconds === 1 ? "Queda 1 segundo" : `Quedan ${seconds} segundos`),
  pickAll: "Marca todas las correctas",
  typeNumber: "Escribe un número",
  typeAnswer: "Escribe tu respuesta",
  exactText: "Cuentan las mayúsculas y las tildes",
  exactNumber: "Cuenta cómo lo escribes",
  pressInOrder: "Toca en orden, empezando por el primero",
  matchEach: "Elige la pareja de cada uno",
  fillGaps: "Completa los huecos",
  choose: "Elige",
  /** @param {number} number */
  option: (number) => `Opción ${number}`,
  /** @param {number} number */
  pair: (number) => `Pareja ${number}`,
  /** @param {number} number */
  gap: (number) => `Hueco ${number}`,
  /** @param {number} number */
  place: (number) => `, en el lugar ${number}`,
  send: "Enviar",
  skip: "Saltar",
  next: "Siguiente",
  answerFirst: "Todavía no has respondido.",
  unfinished: "Te falta algo. Pulsa otra vez para enviarlo así.",
  sending: "Enviando…",
  stored: "Respuesta guardada",
  received: "Respuesta recibida",

  right: "¡Correcto!",
  partly: "En parte",
  nearly: "¡Casi!",
  wrong: "Incorrecto",
  unanswered: "Sin respuesta",
  void: "Esta pregunta no cuenta",
  marks: { right: "Correcto", wrong: "Incorrecto" },
  yourAnswer: "Tu respuesta",
  rightAnswer: "Respuesta correcta",
  missed: "Te faltó esta",
  rightOrder: "El orden correcto",
  /** @param {number} number */
  youPlacedIt: (number) => `Lo pusiste en el lugar ${number}`,
  leftOpen: "En blanco",
  explanation: "Explicación",
  /** @param {string} count */
  points: (count) => `${count} puntos`,
  /** @param {number} count */
  streak: (count) => `¡${count}\u00a0seguidas!`,
  /** @param {number} rank */
  rank: (rank) => `Vas en el puesto ${rank}`,

  finished: "¡Has terminado!",
  resultsLater: "Verás tus resultados cuando tu profe cierre el examen.",
  figures: { mark: "Nota", right: "Aciertos", points: "Puntos", rank: "Puesto" },
  flawless: "¡Ni un solo fallo!",
  review: "Para repasar",
};

/** @type {typeof es} */
const en = {
  otherLanguage: "Español",
  reconnecting: "No connection. Trying again…",
  connecting: "Connecting to the game…",
  stayOnWifi: "Check that you are still on the same Wi-Fi as the game, even if it has no internet.",
  elsewhere: "You are playing in another tab or on another device",
  playHere: "Play here",

  yourName: "What is your name?",
  pickName: "Pick your name",
  notListed: "Not on the list? Type your name",
  inUse: "already in",
  enter: "Join",
  claim: "That is me: get my seat back",
  claiming: "Tell your teacher",
  claimingAs: (name) => `They must confirm that you are ${name}. Then you go on where you left off.`,
  cancel: "Cancel",
  refusals: {
    no_name: "Type your name.",
    taken: "Someone already has that name. Add your surname or an initial.",
    locked: "The door is locked. Ask your teacher to open it.",
    ended: "This game has ended.",
    full: "There are no seats left.",
    removed: "Your teacher has taken you out of the class.",
    denied: "Your teacher did not confirm it.",
    unreadable: "That is not a number. Try again.",
    late: "Your answer did not arrive in time.",
  },
  mayReturn: "If they let you back in, this page will go on by itself.",

  welcome: (name) => `You are in, ${name}!`,
  waitForQuestion: "The question will appear here.",
  team: (number) => `Team ${number}`,
  paused: "Paused",
  clockStopped: "The clock has stopped.",

  numberOf: (number, total) => `${number} of ${total}`,
  question: (number) => `Question ${number}`,
  passage: "The question’s passage",
  picture: "The question’s picture",
  secondsLeft: (seconds) => (seconds === 1 ? "1 second left" : `${seconds} seconds left`),
  pickAll: "Pick all the right ones",
  typeNumber: "Type a number",
  typeAnswer: "Type your answer",
  exactText: "Capitals and accents count",
  exactNumber: "The way you write it counts",
  pressInOrder: "Tap them in order, from the first",
  matchEach: "Pick the match for each",
  fillGaps: "Fill in the gaps",
  choose: "Pick",
  option: (number) => `Option ${number}`,
  pair: (number) => `Pair ${number}`,
  gap: (number) => `Gap ${number}`,
  place: (number) => `, in place ${number}`,
  send: "Send",
  skip: "Skip",
  next: "Next",
  answerFirst: "You have not answered yet.",
  unfinished: "Something is missing. Press again to send it as it is.",
  sending: "Sending…",
  stored: "Answer saved",
  received: "Answer received",

  right: "Right!",
  partly: "Partly right",
  nearly: "Nearly!",
  wrong: "Wrong",
  unanswered: "No answer",
  void: "This question does not count",
  marks: { right: "Right", wrong: "Wrong" },
  yourAnswer: "Your answer",
  rightAnswer: "Right answer",
  missed: "You missed this one",
  rightOrder: "The right order",
  youPlacedIt: (number) => `You put it in place ${number}`,
  leftOpen: "Left open",
  explanation: "Explanation",
  points: (count) => `${count} points`,
  streak: (count) => `${count}\u00a0in\u00a0a\u00a0row!`,
  rank: (rank) => `You are number ${rank}`,

  finished: "You have finished!",
  resultsLater: "You will see your results when your teacher ends the test.",
  figures: { mark: "Mark", right: "Right", points: "Points", rank: "Place" },
  flawless: "Not one mistake!",
  review: "To go over",
};

let hostLanguage = "es";
let chosen = recall("language");

/** The pupil's own choice, or else the browser's first language that the page speaks, or else the teacher's. */
export function language() {
  const wanted = [chosen, ...navigator.languages, hostLanguage].map((tag) => tag?.split("-")[0]);
  return wanted.find((code) => code === "es" || code === "en") ?? "es";
}

export function otherLanguage() {
  return language() === "es" ? "en" : "es";
}

export function switchLanguage() {
  chosen = otherLanguage();
  remember("language", chosen);
}

/** @param {string} code */
export function setHostLanguage(code) {
  hostLanguage = code;
}

export function words() {
  return language() === "es" ? es : en;
}

/** @param {number} number */
export function formatted(number) {
  return number.toLocaleString(language(), { maximumFractionDigits: 2 });
}
