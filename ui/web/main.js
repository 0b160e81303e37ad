// The pupils' page. The host sends a view of all that this pupil may know, and the page shows the screen for it.
//
// The page's only state of its own is the last request. That is kept, across reloads too, and sent again on each new
// connection until a view shows that it was met. So a tap is never lost, and the host takes a repeat as harmless.

import { Bar } from "./bar.js";
import { Connection } from "./connection.js";
import { button, byId, dots, present } from "./dom.js";
import { claimingScreen, doorScreen } from "./door.js";
import { recall, remember } from "./memory.js";
import { askedScreen, closedScreen, revealedScreen } from "./question.js";
import { endScreen, message, pausedScreen, waitingScreen } from "./screens.js";
import { shieldLastTap } from "./taps.js";
import { fetchAhead, fitFormulas } from "./text.js";
import { language, setHostLanguage, switchLanguage, words } from "./words.js";

/** @import { FromHost, FromPage, Question, View } from "./protocol.js" */
/** @import { QuestionView } from "./question.js" */
/** @import { Screen } from "./screens.js" */
/** @typedef {{ key: string, screen: Screen }} Shown */

// A connection that is back sooner than this is not worth a pupil's worry.
const quietOutage = 1200;

class Page {
  constructor() {
    /** @type {View | undefined} */
    this.view = undefined;
    this.arrivedAt = 0;
    /** @type {Question | undefined} */
    this.question = undefined;
    /** @type {{ seat: string, message: FromPage } | null} */
    this.request = JSON.parse(recall("request") ?? "null");
    /** @type {"replaced" | "full" | undefined} */
    this.turnedAway = undefined;
    this.outage = 0;
    /** @type {Shown | undefined} */
    this.shown = undefined;
    /** @type {Shown | undefined} What a pupil has begun to fill in outlasts a pause, or a refusal. */
    this.begun = undefined;
    this.bar = new Bar(this);
    this.connection = new Connection(
      (received, first) => this.receive(received, first),
      () => this.lose(),
    );
    this.ask = this.ask.bind(this);
  }

  /** @param {FromHost} received @param {boolean} first On its connection. */
  receive(received, first) {
    if (received.type === "view") {
      this.take(received);
      if (first && this.request && this.isPending()) {
        this.connection.send(this.request.message);
      }
    } else if (received.type === "refused") {
      this.keep(null);
      this.render();
      if (this.shown?.screen.refused) {
        this.shown.screen.refused(received.reason);
      } else {
        byId("notice").textContent = words().refusals[received.reason];
      }
    } else if (received.type === "bye" && received.reason === "other_version") {
      location.reload();
    } else if (received.type === "bye" && (received.reason === "replaced" || received.reason === "full")) {
      this.turnedAway = received.reason;
      if (received.reason === "replaced") {
        this.connection.rest();
      }
      this.render();
    }
  }

  /** @private @param {View} view */
  take(view) {
    clearTimeout(this.outage);
    this.outage = 0;
    byId("notice").textContent = "";
    this.turnedAway = undefined;
    this.view = view;
    this.arrivedAt = performance.now();
    setHostLanguage(view.lang);
    if (view.phase !== "door") {
      this.question = view.question ?? this.question;
    }
    if (this.request?.seat === "" && (view.phase !== "door" || view.claiming)) {
      this.keep(null);
    }
    this.render();
    fetchAhead(view.phase === "door" ? [] : view.ahead);
  }

  /** @private */
  lose() {
    this.outage ||= setTimeout(() => {
      if (!this.view) {
        this.render();
      } else if (this.view.phase !== "ended" && !this.turnedAway) {
        byId("notice").textContent = words().reconnecting;
      }
    }, quietOutage);
  }

  /** @param {FromPage} message */
  ask(message) {
    this.keep(message.type === "withdraw" ? null : { seat: this.pupil()?.seat ?? "", message });
    this.connection.send(message);
    this.render();
  }

  /** @private @param {Page["request"]} request */
  keep(request) {
    this.request = request;
    // A name is not kept: tomorrow this may be another pupil's tablet.
    remember("request", JSON.stringify(request?.seat ? request : null));
  }

  /** @private */
  pupil() {
    return this.view?.phase === "door" || this.turnedAway ? undefined : this.view;
  }

  /** @private */
  isPending() {
    const view = this.pupil();
    if (!this.request || this.request.seat !== (view?.seat ?? "")) {
      return false;
    }
    const { message } = this.request;
    if (!view || !("round" in message)) {
      return !view;
    }
    return message.round === view.round && (message.type === "next") !== (view.phase === "asked");
  }

  /** @private @param {QuestionView} view @returns {[key: unknown[], build: () => Screen]} */
  planQuestion(view) {
    const message = this.request?.message;
    if (view.phase === "revealed") {
      return [[view.round, view.judgement, view.void], () => revealedScreen(view, this.ask)];
    }
    if (view.phase === "closed") {
      return [[view.round, view.unsaved], () => closedScreen(view, false, this.ask)];
    }
    if (message?.type === "answer" && this.isPending()) {
      return [[view.round, "sending"], () => closedScreen({ ...view, reply: message.reply }, true, this.ask)];
    }
    return view.paused ? [["paused"], () => pausedScreen(view)] : [[view.round], () => askedScreen(view, this.ask)];
  }

  /**
   * The screen to show, and a key that changes when it must be built anew.
   * @private @returns {[key: unknown[], build: () => Screen]}
   */
  plan() {
    const { view, question } = this;
    if (this.turnedAway === "replaced") {
      const playHere = button("button primary", () => this.connection.open(), words().playHere);
      return [["replaced"], () => message(words().elsewhere, "", playHere)];
    }
    if (this.turnedAway || !view) {
      const [heading, detail] = this.turnedAway
        ? [words().refusals.full, ""]
        : [words().connecting, words().stayOnWifi];
      return [[heading], () => message(heading, detail, dots())];
    }
    if (view.phase === "door") {
      const { claiming } = view;
      return claiming
        ? [[claiming], () => claimingScreen(claiming, this.ask)]
        : [[view.title, view.names], () => doorScreen(view, this.ask)];
    }
    if (view.round !== undefined && question) {
      return this.planQuestion({ ...view, round: view.round, question });
    }
    if (view.phase === "removed") {
      return [[], () => message(words().refusals.removed, words().mayReturn)];
    }
    return view.phase === "waiting"
      ? [[view.name, view.team], () => waitingScreen(view)]
      : [[view.mark, view.points, view.rank, view.mistakes?.length], () => endScreen(view)];
  }

  render() {
    const [details, build] = this.plan();
    const key = JSON.stringify([language(), this.view?.phase, this.pupil()?.seat, details]);
    document.documentElement.lang = language();
    document.title = this.view?.title ? `${this.view.title} · Triada` : "Triada";
    if (key !== this.shown?.key) {
      this.shown = key === this.begun?.key ? this.begun : { key, screen: build() };
      this.begun = this.shown.screen.refused ? this.shown : this.begun;
      this.show(this.shown.screen);
    }
    if (this.view) {
      this.shown.screen.update?.(this.view);
    }
    this.bar.show(this.pupil(), this.arrivedAt);
  }

  /** @private @param {Screen} screen */
  show({ nodes, focus, announcement }) {
    const main = byId("screen");
    main.replaceChildren(...present(nodes));
    fitFormulas(main);
    scrollTo(0, 0);
    shieldLastTap();
    const heading = main.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    (focus ?? heading)?.focus({ preventScroll: true });
    this.say(announcement ?? "");
  }

  /** @param {string} text */
  say(text) {
    byId("spoken").textContent = text;
  }

  lastCall() {
    this.shown?.screen.lastCall?.();
  }

  switchLanguage() {
    switchLanguage();
    this.render();
  }
}

const page = new Page();
page.connection.open();
