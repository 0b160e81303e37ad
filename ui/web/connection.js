// Keeps a WebSocket to the teacher's computer open.
//
// A phone that locks, changes app or loses its Wi-Fi often drops the socket with no close event. So a socket is not
// trusted: it is replaced when the page comes back into view, when the network returns, when the host's pings stop,
// and when a request goes unanswered. The host answers each hello with all that the page must show.

import { token } from "./memory.js";

/** @import { FromHost, FromPage } from "./protocol.js" */

const protocolVersion = 1;
const longestSilence = 9000; // The host pings every 3 seconds.
const longestWaitForReply = 4000;
const longestRetry = 2000;

export class Connection {
  /**
   * @param {(message: FromHost, first: boolean) => void} receive `first` is true of a connection's first view.
   * @param {() => void} lost
   */
  constructor(receive, lost) {
    this.receive = receive;
    this.lost = lost;
    this.token = token();
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    this.timer = 0;
    this.failures = 0;
    this.seated = false;
    this.resting = false;
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("pageshow", (event) => event.persisted && this.open());
    addEventListener("online", () => this.resting || this.open());
  }

  open() {
    this.drop();
    this.resting = false;
    const socket = new WebSocket(`ws://${location.host}/play`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", version: protocolVersion, token: this.token }));
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.expectWithin(longestWaitForReply + this.failures * 1000);
  }

  /** Stays away until open() is called, so that two tabs do not take the seat from each other for ever. */
  rest() {
    this.drop();
    this.resting = true;
  }

  /**
   * Sends nothing while there is no seat: whoever needs a reply asks again after the next view.
   * @param {FromPage} message
   */
  send(message) {
    if (this.seated) {
      this.socket?.send(JSON.stringify(message));
      this.expectWithin(longestWaitForReply);
    }
  }

  /** @private @param {FromHost} message */
  hear(message) {
    this.expectWithin(longestSilence);
    if (message.type === "ping") {
      this.socket?.send(JSON.stringify({ type: "pong", nonce: message.nonce }));
      return;
    }
    const first = !this.seated && message.type === "view";
    if (first) {
      this.seated = true;
      this.failures = 0;
    }
    this.receive(message, first);
  }

  /** @private @param {number} time */
  expectWithin(time) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), time);
  }

  /** @private */
  retry() {
    this.drop();
    this.lost();
    // Spread out, so that a whole class does not come back in the same instant.
    const wait = Math.min(longestRetry, 200 * 2 ** this.failures) * (0.5 + Math.random() / 2);
    this.failures = Math.min(this.failures + 1, 5);
    this.timer = setTimeout(() => this.open(), wait);
  }

  /** @private */
  drop() {
    clearTimeout(this.timer);
    this.seated = false;
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = undefined;
    }
  }
}
