/** The id of every game. The bundler fills it in. */
declare const GAME_IDS: string[];
