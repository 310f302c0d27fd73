/** Answers the window that embeds this page, and no other. docs/embedding.md has the messages. */

/** @param {import("./engine/engine.js").Engine} engine */
export function serveHost(engine) {
  if (window.parent === window) return;

  let announced = "loading";
  const announce = () => {
    if (engine.state === announced) return;
    announced = engine.state;
    if (engine.state === "ready") parent.postMessage({ type: "ready" }, "*");
    if (engine.fault) parent.postMessage({ type: "failed", message: engine.fault.message }, "*");
  };
  engine.addEventListener("change", announce);

  let queue = Promise.resolve();
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || data?.type !== "solve") return;
    if (engine.fault?.remedy === "retry") engine.start();
    queue = queue.then(async () => {
      const reply = await answer(engine, data.request);
      // A host that is a file or a sandbox has no origin to name.
      parent.postMessage(
        { ...reply, id: data.id },
        origin === "null" || origin === "file://" ? "*" : origin,
      );
    });
  });

  if (new URLSearchParams(location.search).has("fit")) {
    new ResizeObserver(() => {
      const height = Math.ceil(document.body.getBoundingClientRect().height);
      parent.postMessage({ type: "size", height }, "*");
    }).observe(document.body);
  }
}

/**
 * @param {import("./engine/engine.js").Engine} engine
 * @param {unknown} request
 */
async function answer(engine, request) {
  try {
    return { type: "result", result: await engine.solveUnchecked(request ?? {}) };
  } catch (error) {
    const { message, field } = /** @type {Error & {field?: string}} */ (error);
    return { type: "error", message, ...(field && { field }) };
  }
}
