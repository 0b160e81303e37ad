// What the browser keeps between visits. Private windows and QR scanners' own views may refuse storage, so the tab's
// history entry holds a copy, which at least survives a reload.

/** @param {string} key @returns {string | undefined} */
export function recall(key) {
  try {
    return localStorage.getItem(`triada.${key}`) ?? history.state?.[key];
  } catch {
    return history.state?.[key];
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`triada.${key}`, value);
  } catch {
    history.replaceState({ ...history.state, [key]: value }, "");
  }
}

/** This browser's secret, by which it gets its seat back. crypto.randomUUID would need https. */
export function token() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = recall("token") ?? Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("token", secret);
  return secret;
}
