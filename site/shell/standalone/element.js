/** `<puzzle-solver game="…">`: a solver in a frame that grows to fit. */

const home = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** @typedef {{request: unknown, resolve: (result: unknown) => void, reject: (error: Error) => void}} Call */

class PuzzleSolver extends HTMLElement {
  static observedAttributes = ["game", "position"];

  #frame = document.createElement("iframe");
  /** @type {Map<number, Call>} */
  #calls = new Map();
  #lastId = 0;
  #listening = false;

  constructor() {
    super();
    this.#frame.style.cssText = "display:block;width:100%;height:760px;border:0";
    this.#frame.allow = "clipboard-write";
    this.#frame.addEventListener("load", () => {
      this.#listening = true;
      for (const id of this.#calls.keys()) this.#send(id);
    });
    this.attachShadow({ mode: "open" });
  }

  connectedCallback() {
    addEventListener("message", this.#hear);
    this.#show();
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
    this.#listening = false;
  }

  attributeChangedCallback() {
    if (this.isConnected) this.#show();
  }

  /**
   * The solver's final answer to a request.
   * @param {object} request
   * @returns {Promise<unknown>}
   */
  solve(request) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#calls.set(id, { request, resolve, reject });
      if (this.#listening) this.#send(id);
    });
  }

  #show() {
    const game = this.getAttribute("game") ?? "";
    if (!Object.hasOwn(TITLES, game)) {
      this.#listening = false;
      this.shadowRoot?.replaceChildren(
        `puzzle-solver: “game” must be one of ${Object.keys(TITLES).join(", ")}.`,
      );
      return;
    }
    const url = new URL(`${game}/?embed&fit`, home);
    if (!this.#frame.src.startsWith(url.href)) this.#listening = false;
    url.hash = this.getAttribute("position") || "v=1";
    this.#frame.title = `${TITLES[game]} solver`;
    if (this.#frame.src !== url.href) this.#frame.src = url.href;
    if (!this.#frame.parentNode) this.shadowRoot?.replaceChildren(this.#frame);
  }

  /** @param {number} id */
  #send(id) {
    const message = { type: "solve", id, request: this.#calls.get(id)?.request };
    this.#frame.contentWindow?.postMessage(message, new URL(home).origin);
  }

  /** @param {MessageEvent} event */
  #hear = ({ source, data }) => {
    if (source !== this.#frame.contentWindow) return;
    if (data.type === "size") this.#frame.style.height = `${data.height}px`;
    if (data.type === "ready") this.dispatchEvent(new Event("ready"));
    const call = this.#calls.get(data.id);
    this.#calls.delete(data.id);
    if (data.type === "result") call?.resolve(data.result);
    else call?.reject(Object.assign(new Error(data.message), { field: data.field }));
  };
}

if (!customElements.get("puzzle-solver")) customElements.define("puzzle-solver", PuzzleSolver);

export {};
