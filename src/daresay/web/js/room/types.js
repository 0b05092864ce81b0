/**
 * The wire, as docs/api.md describes it, and what a game's `screen.js` provides.
 *
 * @typedef {{value: string, label: string, chosen: boolean}} Choice
 * @typedef {{name: string, question: string, takes: "text" | "one" | "many", choices: Choice[], longest: number | null}} Blank
 *
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} label
 * @property {string} [caption] The label less its stake.
 * @property {string} [stake]
 * @property {string} [tone]
 * @property {string} [warning]
 * @property {string} [group]
 * @property {string} [picture]
 * @property {string} [note]
 * @property {string} [about] The player that it concerns.
 * @property {Blank[]} [blanks]
 *
 * @typedef {{name: string, here: boolean, host: boolean, child: boolean, reads: boolean, elsewhere?: boolean}} Person
 * @typedef {{kind: string, seat: number | null}} Cheer
 * @typedef {{title: string, names: string[], seats: (number | null)[], reason: string}} Award
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} colour
 * @property {string} pawn
 * @property {number} wins
 * @property {boolean} here
 * @property {boolean} left
 * @property {boolean} host
 * @property {boolean} child
 * @property {boolean} reads
 * @property {boolean} [elsewhere]
 * @property {Person[]} [members] Of a team.
 *
 * @typedef {object} Room
 * @property {string} code
 * @property {string} game
 * @property {boolean} discreet
 * @property {boolean} locks
 * @property {boolean} has_pin
 * @property {Record<string, unknown> | null} options
 * @property {string[]} summary
 * @property {Seat[]} seats
 * @property {number[]} mine
 * @property {boolean} speaker
 * @property {Offer[]} tools
 * @property {string} [you] The name of this device's one person.
 * @property {boolean} [tv]
 * @property {boolean} [is_tv]
 * @property {{status: string, link?: string, cards_link?: string, cut_off?: string[]}} [sharing]
 * @property {string} [card_waits] Why nobody can allow a guest's card.
 * @property {Person[]} [audience]
 * @property {number} [ends_at]
 * @property {string} [variant] The way in which the game is played, if that has a name.
 * @property {boolean} [code_hidden]
 * @property {{name: string, points: number, colour: string, pawn: string}[]} [standings] Best first.
 * @property {string[]} [champions] Once the night has ended.
 *
 * @typedef {object} Telling
 * @property {string} prompt
 * @property {number[]} awaited
 * @property {string[]} history
 * @property {string} [aloud] What to say for someone who does not read.
 * @property {boolean} [may_cheer]
 * @property {boolean} [new_table]
 * @property {{name: string, text: string, cheers: number}} [most_cheered]
 * @property {Award[]} [awards] Of the whole night.
 *
 * @typedef {(id: string, answers?: Record<string, unknown>, onceItCounts?: () => void) => void} Act
 */

/**
 * @template [Game=any], [Secret=any], [Event=any]
 * @typedef {object} State
 * @property {number} rev
 * @property {boolean} over
 * @property {Telling & {game: Game, secret: Secret | null}} view
 * @property {Offer[]} actions
 * @property {Offer[]} tools
 * @property {Room} room Null while the device waits to be let in.
 * @property {number} since
 * @property {boolean} own Whether this device's tap made this rev.
 * @property {"pin" | "names"} [lock] At the door: what would let this device in with nobody inside.
 * @property {Event[]} events
 * @property {string[]} news
 */

/**
 * @typedef {object} Screen
 * @property {(state: State) => void} draw Shows a state at once, with `patch`.
 * @property {(event: any, state: State, show: import("../stage/animation.js").Show) => Promise<void>} play
 * @property {(state: State) => {text: string, secret: boolean, language?: string} | null} card The card to read out, if any.
 * @property {(state: State) => Node | null} [secret] What to put above the buttons.
 * @property {(offer: Offer, state: State) => {seat: Seat, about?: Node | false | null} | undefined} [personOn] Whom a button stands for.
 * @property {(name: string) => Node | null} [picture] A picture for a button or a choice.
 *
 * @typedef {object} GameModule
 * @property {(parts: {stage: HTMLElement, side: HTMLElement, backdrop: any, act: Act}) => Screen} mount
 * @property {string} [title] For the lobby.
 * @property {Record<string, string>} [variantTitles]
 * @property {(state: State, isNews: boolean) => Node} [endOfTheNight] For one that ends in the lobby.
 */

export {};
