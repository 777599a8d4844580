// The shapes of what the engine sends. docs/messages.md describes them.

/**
 * @typedef {"goats" | "tigers"} Side
 * @typedef {"win" | "draw" | "loss"} Verdict
 * @typedef {Record<string, string | number>} Values
 * @typedef {{key: string, values?: Values}} Phrase
 * @typedef {{variant: string, built_in?: boolean}} Named a user's own game may have a built-in one's name
 * @typedef {{tigers: string[], goats: string[], stacks?: Record<string, number>, trapped?: string[]}} Figures
 * @typedef {Move & {verdict: Verdict, plies: number | null, exact: boolean, sound?: boolean}} Opinion
 * @typedef {{variant: string, goats: number, captures: number, repetition: string, quiet_limit: number}} RuleChoice
 * @typedef {Partial<RuleChoice> | {tags: string[]} | {code: string, token: string}} RulesRequest the last is a game's
 * @typedef {{record: string} | {bytes: string}} Upload
 * @typedef {{rules: {tags: string[]}, fen: string, tags: string[], result: string, tree: string[]}} Study
 * @typedef {{exact: boolean, moves: Branch[], note?: Phrase}} Exploration
 * @typedef {{exact: boolean, moves: Opinion[], hint: Phrase[]}} Advice
 * @typedef {{side: Side, played: Move, best: Move, motive: Phrase, before: Verdict, grade: string, exact: boolean}} GradedMove
 * @typedef {{exact: boolean, moves: GradedMove[], leads: number[], decisive: number | null, summary: Phrase | null}} Review
 * @typedef {{token: string, rules: Rules, game: Game, note?: Phrase}} Seating
 * @typedef {{rules: Rules, side: Side, names: Record<Side, string>, clock: TimeControl | null}} Preview
 * @typedef {{base: number, increment: number}} TimeControl in seconds
 * @typedef {TimeControl & Record<Side, number> & {running: Side | null}} Clock with each side's milliseconds
 * @typedef {{variant: string, fen: string, side: Side, goal: Verdict, steps: number}} Exercise
 * @typedef {Exercise & {theme: string, grade: string}} Puzzle
 * @typedef {{positions: number, following: number, ignoring: number}} Habit
 * @typedef {Exercise & {name: string, state: State, mistake?: Move, habit?: Habit}} Tip
 */

/**
 * @typedef {object} Move
 * @property {string} move
 * @property {string | null} from
 * @property {string} to
 * @property {string | null} prey the first of those taken
 * @property {string[]} route every point that the piece stands on
 * @property {string[]} taken
 * @property {string[]} [exposes]
 */

/**
 * @typedef {object} Prospects the first three come from the tables, or else the last two from a search
 * @property {number} [replies]
 * @property {number} [sound_replies]
 * @property {string | null} [mirror_of]
 * @property {number | null} [score] in hundredths of a goat
 * @property {string[]} [line]
 *
 * @typedef {Opinion & Prospects} Branch
 */

/**
 * @typedef {object} Drawing
 * @property {string[]} points
 * @property {string[][]} lines
 * @property {string[]} tigers where they start
 * @property {number} tigers_in_hand
 * @property {Record<string, number>} herd how many goats start on each point
 * @property {Side} first
 * @property {"single" | "chain"} jumps
 * @property {boolean} built_in
 * @property {[number, number]} size
 * @property {Record<string, [number, number]>} spots
 * @property {Record<string, number>} connections
 *
 * @typedef {RuleChoice & Drawing} Rules
 */

/**
 * @typedef {object} State
 * @property {string} fen
 * @property {Side} side
 * @property {number} hand
 * @property {number} tigers_in_hand
 * @property {number} captures
 * @property {number} ply
 * @property {string[]} tigers
 * @property {string[]} goats
 * @property {Record<string, number>} stacks the heights above 1
 * @property {string[]} trapped
 * @property {string[]} hanging
 * @property {Move[]} moves
 * @property {Move | null} last
 * @property {string} result
 * @property {Phrase | null} ending
 */

/**
 * @typedef {object} Game
 * @property {string} code
 * @property {"computer" | "screen" | "distant"} company
 * @property {number} level
 * @property {Side} side
 * @property {Side} first
 * @property {Record<Side, string>} names
 * @property {boolean} waiting
 * @property {boolean} opponent_here
 * @property {boolean} coach
 * @property {string[]} proposals those that the player may make now
 * @property {string | null} previous the code of the game that this is the rematch of
 * @property {string[]} history
 * @property {State} state
 * @property {string} result
 * @property {Phrase | null} ending
 * @property {{proposal: string, by: Side, yours: boolean, plies?: number} | null} offer
 * @property {Phrase | null} declined
 * @property {Clock | null} clock
 * @property {string | null} watch the code for spectators
 * @property {string | null} event
 *
 * @typedef {Pick<Game, "code" | "names" | "waiting" | "first" | "history" | "state" | "result" | "ending" | "clock">} Watched
 */

/**
 * @typedef {{player: number, name: string, left: boolean, rank: number, points: number, tie_break: number, games: number}} Placing
 * @typedef {{goats: number, tigers: number, result: string, ruling: string, watch?: string}} EventGame
 * @typedef {{number: number, games: EventGame[], byes: number[]}} EventRound
 *
 * @typedef {object} EventView
 * @property {string} code
 * @property {string} title
 * @property {string} system
 * @property {TimeControl | null} clock
 * @property {boolean} is_host
 * @property {boolean} finished
 * @property {boolean} in_play
 * @property {number} round
 * @property {Phrase | null} objection why no round can start now
 * @property {Placing[]} standings
 * @property {EventRound[]} rounds
 * @property {number | null} you
 * @property {boolean} is_playing
 * @property {string | null} your_game
 * @property {Watched[]} boards each pair's latest game, for a client that has asked for them
 */

/**
 * @typedef {object} Listed a game in which a token holds a seat
 * @property {string} code
 * @property {string} token
 * @property {string} variant
 * @property {boolean} built_in
 * @property {Game["company"]} company
 * @property {number} level
 * @property {Side | null} side null at one screen
 * @property {Record<Side, string>} names
 * @property {number} plies
 * @property {string} result
 * @property {boolean} waiting
 * @property {number} touched in seconds since 1970
 */

/**
 * @typedef {object} Hello
 * @property {Rules[]} variants
 * @property {Rules} rules the server's default
 * @property {string} artwork
 * @property {boolean} distant
 * @property {number} levels
 * @property {number} level the server's default
 * @property {number} max_goats
 * @property {number} max_message
 * @property {number} max_file
 * @property {number} max_nesting
 * @property {number} max_annotations
 */

/**
 * @typedef {object} Line what a transport gives
 * @property {(text: string) => void} send
 * @property {() => void} restart gives up on a line that has gone dead
 * @property {Promise<Hello>} [hello] where it is known without the engine
 */

/**
 * @typedef {(type: string, fields: object) => unknown} Act changes the game on show
 * @typedef {Omit<Figures, "trapped"> & {captured: number, side: string}} Pieces
 * @typedef {{pieces: Pieces, fen?: string}} Setup one that was played or typed has a FEN, which may be of a finished game
 * @typedef {{query: string, setups: Setup[]}} Analysis
 */

/**
 * @typedef {object} Visit what a screen is given
 * @property {Hello} hello
 * @property {string[]} path the parts of the address after the screen's name
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal fires when the screen is left
 */

export {};
