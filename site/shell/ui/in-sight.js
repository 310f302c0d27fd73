/**
 * Tells the styles which band of the window the player can see, as `--sight-top` and
 * `--sight-height`. A phone's keyboard hides part of it, and a frame may be taller than its host.
 */

const LOOK_AGAIN_MS = 100;

/**
 * @param {number} top
 * @param {number} height
 */
function note(top, height) {
  const { style } = document.documentElement;
  style.setProperty("--sight-top", `${Math.round(top)}px`);
  style.setProperty("--sight-height", `${Math.round(height)}px`);
}

/** @param {VisualViewport} viewport */
function followViewport(viewport) {
  for (const type of ["resize", "scroll"]) {
    viewport.addEventListener(type, () => note(viewport.offsetTop, viewport.height));
  }
}

/** A frame hears nothing of its host's scrolling, so it looks again whenever it is being drawn. */
function followHost() {
  const observer = new IntersectionObserver(([{ isIntersecting, intersectionRect }]) => {
    observer.disconnect();
    if (isIntersecting) note(intersectionRect.top, intersectionRect.height);
    setTimeout(look, LOOK_AGAIN_MS);
  });
  const look = () => requestAnimationFrame(() => observer.observe(document.documentElement));
  look();
}

if (window.parent !== window) followHost();
else if (window.visualViewport) followViewport(window.visualViewport);

export {};
