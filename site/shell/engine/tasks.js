/** Types alone: which answer a request gets. Each game's `Tasks` is generated from Python's. */

/** @typedef {readonly {request: object, answer: object}[]} AnyTasks */

/**
 * The answer of the first task that has all of the request's keys and takes their values, or
 * `never` if there is no such task.
 * @template Tasks, Request
 * @typedef {Request extends unknown
 *   ? Tasks extends readonly [{request: infer Taken, answer: infer Answer}, ...infer Others]
 *     ? [Request, keyof Request] extends [Taken, keyof Taken] ? Answer : AnswerTo<Others, Request>
 *     : never
 *   : never} AnswerTo
 */

/**
 * The request, if some task takes it. Unlike plain assignment, this refuses an unknown key that
 * comes through a spread or a variable.
 * @template Tasks, Request
 * @typedef {Request & ([Unfit<Tasks, Request>] extends [never] ? unknown : "a request that some task takes")} Fitting
 */

/**
 * @template Tasks, Request
 * @typedef {Request extends unknown ? [AnswerTo<Tasks, Request>] extends [never] ? Request : never : never} Unfit
 */

/**
 * One of several answers, in which a key that only the others have reads as undefined.
 * @template Answer
 * @template [All=Answer]
 * @typedef {Answer extends unknown
 *   ? Answer & {[Key in Exclude<All extends unknown ? keyof All : never, keyof Answer>]?: undefined}
 *   : never} OneOf
 */

/**
 * Some keys of a game's default request, each with a value.
 * @template {AnyTasks} Tasks
 * @template {keyof Tasks[0]["request"]} Keys
 * @typedef {{[Key in Keys]-?: NonNullable<Tasks[0]["request"][Key]>}} Settings
 */

export {};
