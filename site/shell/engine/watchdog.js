/** Calls back after a silence. It counts ticks, so time that a phone spends asleep is not silence. */
export class Watchdog {
  #ticks = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  #seconds;
  #onSilence;

  /**
   * @param {number} seconds
   * @param {() => void} onSilence
   */
  constructor(seconds, onSilence) {
    this.#seconds = seconds;
    this.#onSilence = onSilence;
  }

  /** Begin counting, unless it has begun. */
  watch() {
    this.#timer ??= setInterval(() => {
      if (++this.#ticks < this.#seconds) return;
      this.rest();
      this.#onSilence();
    }, 1000);
  }

  hear() {
    this.#ticks = 0;
  }

  rest() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#ticks = 0;
  }
}
