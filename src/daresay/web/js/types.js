/**
 * The wire, as docs/api.md describes it, and what a game's `screen.js` provides.
 *
 * @typedef {{value: string, label: string, chosen: boolean}} Choice
 * @typedef {{name: string, question: string, takes: "text" | "one" | "many", choices: Choice[]}} Blank
 *
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} label
 * @property {string} [stake]
 * @property {string} [tone]
 * @property {string} [warning]
 * @property {string} [group]
 * @property {string} [about] The player that it concerns.
 * @property {Blank[]} [blanks]
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} colour
 * @property {string} pawn
 * @property {number} wins
 * @property {boolean} here
 * @property {boolean} left
 * @property {boolean} host
 *
 * @typedef {object} Room
 * @property {string} code
 * @property {string} game
 * @property {boolean} private
 * @property {Record<string, unknown> | null} options
 * @property {string[]} summary
 * @property {Seat[]} seats
 * @property {number[]} mine
 * @property {boolean} speaker
 * @property {Offer[]} tools
 *
 * @typedef {(id: string, answers?: Record<string, unknown>) => void} Act
 */

/**
 * @template [Game=any], [Secret=any], [Event=any]
 * @typedef {object} State
 * @property {number} rev
 * @property {boolean} over
 * @property {{game: Game, secret: Secret | null, prompt: string, awaited: number[], history: string[]}} view
 * @property {Offer[]} actions
 * @property {Offer[]} tools
 * @property {Room} room Null while the device waits to be let in.
 * @property {number} since
 * @property {boolean} own Whether this device's tap made this rev.
 * @property {Event[]} events
 * @property {string[]} news
 */

/**
 * @typedef {object} Screen
 * @property {(state: State) => void} draw Shows a state at once.
 * @property {(event: any, state: State, show: import("./show.js").Show) => Promise<void>} play
 * @property {(state: State) => {text: string, secret: boolean} | null} card The card to read out, if any.
 * @property {(state: State) => Node | null} [secret] What to put above the buttons.
 * @property {(id: string) => Node | null} [picture] A picture for a button or a choice.
 *
 * @typedef {object} GameModule
 * @property {(parts: {stage: HTMLElement, side: HTMLElement, backdrop: any, act: Act}) => Screen} mount
 * @property {{label: string, options: Record<string, unknown>}[]} [presets] Choices for the lobby.
 */

export {};
