/* Bagh's C API: the rules, the solved tables and the search. docs/library.md is its manual.
 *
 * A call that fails changes nothing, and `bagh_error` says why. Text is UTF-8. What an engine hands out by pointer is
 * its own, and lasts until it is next asked for the same kind of thing: moves, routes, a position, JSON, notices, a
 * record, a probe or a search. Engines are independent, and each takes one call at a time, from any thread.
 *
 * `bagh_move` and `bagh_state` have fields of a fixed size, which a long chain of jumps or the FEN of a large board
 * can outgrow. The call then fails with BAGH_ERROR_TOO_LONG. Those with `bagh_route` and `bagh_position` never do. */

#ifndef BAGH_H
#define BAGH_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define BAGH_API __attribute__((visibility("default")))
#else
#define BAGH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bagh_engine bagh_engine;
typedef struct bagh_stopper bagh_stopper;

typedef enum bagh_status {
    BAGH_OK = 0,
    BAGH_ERROR_ARGUMENT = 1,  /* a null pointer, a number out of range, or text that cannot be read */
    BAGH_ERROR_MOVE = 2,      /* no such move can be played or taken back */
    BAGH_ERROR_NO_TABLES = 3, /* there are none for these rules */
    BAGH_ERROR_TABLES = 4,    /* their file is damaged or cannot be read */
    BAGH_ERROR_BUSY = 5,      /* the engine is in another call, such as a search */
    BAGH_ERROR_MEMORY = 6,
    BAGH_ERROR_INTERNAL = 7,
    BAGH_ERROR_TOO_LONG = 8 /* the answer does not fit its field; the message names the call that gives it whole */
} bagh_status;

typedef enum bagh_side { BAGH_GOATS, BAGH_TIGERS } bagh_side;
typedef enum bagh_result { BAGH_PLAYING, BAGH_GOATS_WIN, BAGH_TIGERS_WIN, BAGH_DRAWN } bagh_result;
typedef enum bagh_verdict { BAGH_UNKNOWN, BAGH_LOSS, BAGH_DRAW, BAGH_WIN } bagh_verdict;

/* A field that is zero takes its default. */
typedef struct bagh_rules {
    const char* variant;    /* "baghchal" */
    int goats;              /* up to 64, and no fewer than start on the board; the variant's own */
    int captures;           /* up to 64; the variant's own */
    const char* repetition; /* "draw"; or "forbid" or "off" */
    int quiet_limit;        /* the plies with no placement or capture that draw; none */
} bagh_rules;

typedef struct bagh_move {
    char text[16]; /* "c3", "a1a2", "a1a3" or "a1a3c3" */
    char from[8];  /* empty for a placement */
    char to[8];
    char prey[8]; /* the first goat taken; empty unless it captures */
} bagh_move;

/* A whole move, however long. */
typedef struct bagh_route {
    const char* text;
    size_t point_count;        /* 1 for a placement, 2 for a slide or a jump, and more for a chain */
    const char* const* points; /* that the piece stands on, in order; a chain may end where it began */
    size_t taken_count;
    const char* const* taken; /* the points that each lose a goat, in order */
} bagh_route;

typedef struct bagh_state {
    char fen[96];
    bagh_side side; /* to move */
    int hand;       /* the goats still to place */
    int captured;
    int plies; /* the moves that can be taken back */
    bagh_result result;
    char reason[32]; /* "none", "captures", "goats_blocked", "tigers_trapped", "repetition" or "quiet_limit" */
} bagh_state;

typedef struct bagh_point {
    const char* name;
    int tigers; /* 0 or 1 */
    int goats;  /* more than 1 in a stack */
} bagh_point;

/* All of `bagh_state`, with the pieces. */
typedef struct bagh_position {
    const char* fen;
    bagh_side side;
    int goats_in_hand;
    int tigers_in_hand;
    int captured;
    int plies;
    bagh_result result;
    const char* reason;
    size_t count;             /* up to 64 */
    const bagh_point* points; /* all of the board's, in the order of a FEN */
} bagh_position;

/* What perfect play gives the side now to move. */
typedef struct bagh_value {
    bagh_verdict verdict;
    int plies; /* to the end of the game, or -1 where that is not known */
} bagh_value;

typedef struct bagh_valuation {
    bagh_value value;
    size_t count;
    const bagh_move* moves; /* the legal ones */
    const bagh_value* values;
} bagh_valuation;

typedef struct bagh_line {
    const char* moves; /* with spaces between them; empty in a finished game */
    int score;         /* for the side to move; a goat is about 100 */
    int mate;          /* a forced win in so many moves, or if negative a loss; else 0 */
    bagh_value exact;  /* BAGH_UNKNOWN unless the tables settle it */
} bagh_line;

typedef struct bagh_report {
    bagh_move best; /* all empty in a finished game */
    int depth;
    uint64_t nodes;
    int64_t time_ms;
    size_t count; /* at least 1, and at most the option MultiPV */
    const bagh_line* lines;
    const char* warning; /* why the search did without damaged tables, or else NULL */
} bagh_report;

/* A search ends at the first limit that it meets. A field that is zero sets none. */
typedef struct bagh_limits {
    int depth;
    uint64_t nodes;
    int64_t movetime_ms;
    int64_t clock_ms; /* what the side to move has left; the next two need it */
    int64_t increment_ms;
    int moves_to_go;
    bagh_stopper* stopper;

    /* Called on the searching thread after each depth, with a report that lasts until it returns. Anything but 0 stops
     * the search. */
    int (*on_report)(const bagh_report* report, void* context);
    void* context;
} bagh_limits;

/* Such as "1.0.0". */
BAGH_API const char* bagh_version(void);

/* Why this thread's last failed call failed, in one line. Never NULL. */
BAGH_API const char* bagh_error(void);

/* A new engine stands at the start of Bagh Chal. */
BAGH_API bagh_status bagh_create(bagh_engine** engine);

/* Does nothing with NULL. The engine must be in no other call. */
BAGH_API void bagh_destroy(bagh_engine* engine);

/* Makes the variants in the text of a variants file available, in place of those of an earlier call. */
BAGH_API bagh_status bagh_load_variants(bagh_engine* engine, const char* text);

/* A line of text for each built-in game whose name those variants have taken over; empty if there is none. */
BAGH_API bagh_status bagh_variant_notices(bagh_engine* engine, const char** text);

/* Starts a new game, and forgets what was searched. */
BAGH_API bagh_status bagh_set_rules(bagh_engine* engine, const bagh_rules* rules);

/* An option of the search, named as in the protocol: "Level", "Threads", "Hash", "TablePath" and so on. */
BAGH_API bagh_status bagh_set_option(bagh_engine* engine, const char* name, const char* value);

/* "startpos" or a FEN, then optionally "moves" and some moves. */
BAGH_API bagh_status bagh_set_position(bagh_engine* engine, const char* position);

/* Opens the one game of a record, with its rules, tags, comments, marks and side lines, at its last move. */
BAGH_API bagh_status bagh_set_record(bagh_engine* engine, const char* text);

/* The game as a record, with all that `bagh_set_record` brought. A move that is taken back takes its notes with it. */
BAGH_API bagh_status bagh_get_record(bagh_engine* engine, const char** text);

/* There are none once the game is over. */
BAGH_API bagh_status bagh_legal_moves(bagh_engine* engine, const bagh_move** moves, size_t* count);
BAGH_API bagh_status bagh_legal_routes(bagh_engine* engine, const bagh_route** routes, size_t* count);
BAGH_API bagh_status bagh_play(bagh_engine* engine, const char* move);
BAGH_API bagh_status bagh_undo(bagh_engine* engine);
BAGH_API bagh_status bagh_get_state(bagh_engine* engine, bagh_state* state);
BAGH_API bagh_status bagh_get_position(bagh_engine* engine, bagh_position* position);

/* The JSON of the protocol's `state`, which also has the pieces, the trapped tigers and the hanging goats. */
BAGH_API bagh_status bagh_state_json(bagh_engine* engine, const char** json);

/* The rules in play, with their board's points, coordinates and lines, as `bagh variants --json` writes them. */
BAGH_API bagh_status bagh_rules_json(bagh_engine* engine, const char** json);

/* An array of the same for every variant. */
BAGH_API bagh_status bagh_variants_json(bagh_engine* engine, const char** json);

/* Looks the position and its moves up in the tables. Values assume no history and no quiet limit. */
BAGH_API bagh_status bagh_probe(bagh_engine* engine, bagh_valuation* valuation);

/* The same, with a route for each of the valuation's moves. In those, a `text` that does not fit is empty. */
BAGH_API bagh_status bagh_probe_routes(bagh_engine* engine, bagh_valuation* valuation, const bagh_route** routes);

/* Blocks until a limit is met or it is stopped; even then, an unfinished game gets a legal move. It refuses limits
 * that give it no way to end. */
BAGH_API bagh_status bagh_search(bagh_engine* engine, const bagh_limits* limits, bagh_report* report);

/* The same, with the best move's route, which has no points in a finished game. In a report, a `best.text` that does
 * not fit is empty; the first of its lines starts with the whole move. */
BAGH_API bagh_status bagh_search_route(bagh_engine* engine, const bagh_limits* limits, bagh_report* report,
                                       bagh_route* best);

/* A stopper ends the searches whose limits name it, from any thread, whether or not they have begun. It stays
 * stopped, so each search that may be stopped alone needs its own. It must outlive those searches. */
BAGH_API bagh_status bagh_stopper_create(bagh_stopper** stopper);
BAGH_API bagh_status bagh_stop(bagh_stopper* stopper);
BAGH_API void bagh_stopper_destroy(bagh_stopper* stopper);

#ifdef __cplusplus
}
#endif

#endif
