/** The title of every game and variant, by its folder. The bundler fills it in. */
declare const TITLES: Record<string, string>;
