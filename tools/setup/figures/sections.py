"""What is measured. To add a table, write a function that returns it, and list that under a section at the end.

Each caption gives the sizes and limits that were used, so that the page cannot fall out of step with them.
"""

import gzip
import os
import shutil
import statistics
from bisect import bisect_left
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from lab import ROOT, Lab, Failure, Json, Run, cores
from long_game import as_records, wander
from page import number, paragraph, peak, percent, size, table
from research import coverage, learning, random_play, rating_speed

Part = Callable[[Lab], str]
Row = tuple[str, str]

NAMES = {"baghchal": "Bagh Chal", "aaduhuli": "Aadu Huli", "aadupuli": "Aadu Puli Aattam"}
MAIN_GAMES = ("baghchal", "aaduhuli")
ONE_SIDED_GAMES = ("hatdiviyan", "kaooa", "liebre")  # solved, and won for the goats
LATER_GAMES = (*ONE_SIDED_GAMES, *"demala diviyankeliya baghguti sherbakar baghbandi adugo foxandgeese".split())

# A position of Bagh Chal's sliding phase.
SLIDING = "GGGGG/GGTGG/GT1GG/G1TGG/T1GGG g 0 2"

NODES = 20_000
NO_TABLES = "option.UseTables=false"
HAND_MADE = "option.UseNetwork=false"


def median_of(runs: int, measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(runs))


def level(lab: Lab, which: int) -> list[str]:
    """A weak level, with a limit that it never meets."""
    return lab.engine(f"option.Level={which}", "depth=20")


def fair_match(lab: Lab, first: list[str], second: list[str], games: int, *flags: object) -> Json:
    summary = lab.match(first, second, games, *flags)
    if summary["forfeits"]:
        raise Failure(f"a match with no clock had {summary['forfeits']} forfeits")
    return summary


def solving(lab: Lab) -> str:
    def row(variant: str, threads: int) -> list[object]:
        run = lab.solve(lab.game(variant), "--force", "--threads", threads)
        times = [f"{number(seconds)} s" for seconds in (run.seconds, run.cpu_seconds)]
        return [NAMES[variant], threads, *times, peak(run), size(run.summary()["bytes"])]

    runs = [("baghchal", 2), ("aaduhuli", 2), ("aaduhuli", 1), ("aadupuli", 2)]
    heads = ["Game", "Threads", "Time", "CPU time", "Peak memory", "File"]
    return table("One run each of `bagh solve`.", heads, (row(*run) for run in runs))


def probes(lab: Lab) -> str:
    positions = lab.size(2000)

    def row(variant: str) -> list[object]:
        game = lab.game(variant)
        fens = [found["fen"] for found in lab.sample(game, "uniform", positions).objects()]

        def probe(count: int) -> Run:
            return lab.talk((f"position fen {fen}\nprobe" for fen in fens[:count]), *lab.with_tables(game))

        with lab.table_file(game).open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        cold, warm = probe(len(fens)), probe(len(fens))
        times = [median_of(5, lambda: probe(1).seconds), warm.seconds / len(fens), cold.seconds / len(fens)]
        return [NAMES[variant], *(f"{number(1000 * seconds)} ms" for seconds in times), peak(warm)]

    heads = ["Game", "A run with one probe", "Mean", "Mean, with the file not in the system's cache", "Peak memory"]
    caption = f"`probe` on {positions:,} uniformly random positions, through the protocol. Times include start-up."
    return table(caption, heads, map(row, MAIN_GAMES))


def bulk_analysis(lab: Lab) -> str:
    game, positions = lab.game("baghchal"), lab.size(10_000)
    sample = lab.sample(game, "uniform", positions)

    def analyse(times: int) -> Run:
        lines = lab.write(found["fen"] for found in sample.objects() for _ in range(times))
        return lab.bagh("analyse", lines, "--depth", 1, "--threads", 2, *lab.with_tables(game))

    once, often = analyse(1), analyse(10)
    return paragraph(
        f"On two threads, `bagh analyse --depth 1` answers {positions:,} such positions of Bagh Chal in "
        f"{number(once.seconds)} s and {peak(once)}. With each line ten times over, it takes {peak(often)}."
    )


def explorer(lab: Lab) -> str:
    positions = lab.size(1000)

    def row(variant: str) -> list[object]:
        game = lab.game(variant)
        flags = lab.with_tables(game)
        samples = [lab.sample(game, kind, positions // 2) for kind in ("uniform", "play")]
        fens = [found["fen"] for sample in samples for found in sample.objects()]
        talk = lab.talk((f"position fen {fen}\nprobe" for fen in fens), *flags)
        probed = (set(line.split()[1:]) for line in talk.lines() if line.startswith("probe "))

        def value(found: Json) -> str:
            return str(found["value"]) + ("" if found["plies"] is None else f":{found['plies']}")

        explored = (
            {value(found), *(f"{move['move']}={value(move)}" for move in found["moves"])}
            for found in lab.bagh("explore", lab.write(fens), "--json", "--threads", 1, *flags).objects()
        )
        agreed = sum(ours == theirs for ours, theirs in zip(explored, probed, strict=True))
        start = median_of(5, lambda: lab.bagh("explore", *flags).seconds)
        return [NAMES[variant], f"{agreed:,} of {len(fens):,}", f"{number(1000 * start)} ms"]

    caption = "`bagh explore` against `probe`, on positions that are half uniformly random and half from play."
    return table(caption, ["Game", "All values and distances agree", "A run on the start"], map(row, MAIN_GAMES))


def exact_lines(lab: Lab) -> str:
    game, positions, lines, depth = lab.game("baghchal"), lab.size(1000), 3, 8
    fens = lab.write(found["fen"] for found in lab.sample(game, "critical", positions).objects())
    flags = ["--depth", depth, "--multipv", lines, "--exact", "--json", *lab.with_tables(game)]
    steps = [
        (f"position fen {found['fen']} moves {' '.join(line['pv'][:ply])}", move)
        for found in lab.bagh("analyse", fens, *flags).objects()
        for rank, line in enumerate(found["moves"])
        for ply, move in enumerate(line["pv"])
        if ply > 0 or rank == 0  # a later line starts with a worse move, and says so
    ]
    talk = lab.talk((f"{position}\nprobe" for position, _ in steps), *lab.with_tables(game))
    answers = (line.split()[1:] for line in talk.lines() if line.startswith("probe "))

    def keeps(move: str, value: str, *others: str) -> bool:
        after = dict(other.split("=") for other in others)[move]
        return value in (after, after.partition(":")[0])

    wrong = sum(not keeps(move, *answer) for (_, move), answer in zip(steps, answers, strict=True))
    return paragraph(
        f"In the {lines} best lines of {positions:,} [critical](#strength-without-tables) positions of Bagh Chal, from "
        f"`bagh analyse --depth {depth}` with the tables, {wrong:,} of {len(steps):,} moves change the value or its "
        "distance."
    )


def wrong_moves(lab: Lab) -> str:
    times = (1, 10, 100)

    def row(variant: str, evaluation: str, positions: int, *settings: str) -> list[object]:
        sample = lab.sample(lab.game(variant), "critical", lab.size(1000))
        exam = ["exam", sample.output, *lab.engine(NO_TABLES, *settings), "--count", lab.size(positions), "--json"]
        marks = [lab.bagh(*exam, "--concurrency", min(cores(), 2), "--movetime", time).summary() for time in times]
        shares = (percent(mark["wrong"] / mark["positions"]) for mark in marks)
        return [NAMES[variant], evaluation, f"{marks[0]['positions']:,}", *shares]

    rows = [
        row("baghchal", "network", 1000),
        row("baghchal", "hand-made", 500, HAND_MADE),
        row("aaduhuli", "network", 500),
        row("aadupuli", "network", 500),
    ]
    heads = ["Game", "Evaluation", "Positions", *(f"{time} ms" for time in times)]
    return table("Wrong moves in critical positions, by the time for a move, on one thread.", heads, rows)


def against_perfect_play(lab: Lab) -> str:
    games, plies = lab.size(24), 120
    flags = ["--nodes", NODES, "--max-plies", plies, *lab.with_tables(lab.game("baghchal"))]
    result = fair_match(lab, lab.engine(NO_TABLES), lab.engine(), games, *flags)
    return paragraph(
        f"Against its own perfect play with traps, at {NODES:,} nodes each, Bagh with no tables drew {result['draws']} "
        f"and lost {result['losses']} of {games} games of Bagh Chal from drawn openings, of up to {plies} plies. "
        f"Moves that gave value away: {round(result['errors_per_game'] * games)}."
    )


def calibration(lab: Lab) -> str:
    game = lab.game("baghchal")
    cases = [(found["fen"], found["value"]) for found in lab.sample(game, "play", lab.size(2000)).objects()]
    commands = (f"ucinewgame\nposition fen {fen}\ngo nodes {NODES}" for fen, _ in cases)
    answers: list[list[str]] = []
    chances: list[str] = []
    for line in lab.talk(commands, "--variant", game, "--no-tables", "--option", "UCI_ShowWDL=true").lines():
        if " wdl " in line:
            chances = line.partition(" wdl ")[2].split()
        elif line.startswith("bestmove"):
            answers.append(chances)

    tops = (10, 100, 500, 900, 990)  # in thousandths
    bins: list[list[tuple[int, bool]]] = [[] for _ in range(len(tops) + 1)]
    for (_, value), (win, _, loss, *_) in zip(cases, answers, strict=True):
        for chance, came_true in (int(win), value == "win"), (int(loss), value == "loss"):
            bins[bisect_left(tops, chance)].append((chance, came_true))

    def mean(values: list[float]) -> str:
        return percent(statistics.fmean(values)) if values else ""

    rows = [
        ["Cases", *(f"{len(held):,}" for held in bins)],
        ["Their mean", *(mean([chance / 1000 for chance, _ in held]) for held in bins)],
        ["Came true", *(mean([came_true for _, came_true in held]) for held in bins)],
    ]
    caption = (
        f"`UCI_ShowWDL`'s chances of a win or a loss, beside how often they came true, in {len(cases):,} positions of "
        f"Bagh Chal from play, searched with the network for {NODES:,} nodes."
    )
    return table(caption, ["Chance given", *(f"Up to {top // 10}%" for top in tops), "More"], rows)


def level_match(lab: Lab, variant: str, first: list[str], second: list[str], games: int) -> Json:
    return fair_match(lab, first, second, games, "--variant", variant, "--no-tables", "--quiet-limit", 100)


def ladder(lab: Lab) -> str:
    games, top_games = lab.size(200), lab.size(50)

    def row(variant: str) -> list[object]:
        results = [level_match(lab, variant, level(lab, n), level(lab, n - 1), games) for n in (2, 3, 4)]
        results.append(level_match(lab, variant, lab.engine(f"nodes={NODES}"), level(lab, 4), top_games))
        return [NAMES[variant], *(percent(result["score"], 0) for result in results)]

    caption = (
        f"Each level's score against the one below, in {games} games with a quiet limit of 100. Level 5 played "
        f"{top_games} games, with no tables and {NODES:,} nodes a move."
    )
    return table(caption, ["Game", *(f"Level {n}" for n in (2, 3, 4, 5))], map(row, MAIN_GAMES))


def family_ladder(lab: Lab) -> str:
    games = lab.size(20)
    players = [*(level(lab, n) for n in (1, 2, 3, 4)), lab.engine(f"nodes={NODES}")]

    def row(variant: str) -> list[object]:
        results = (level_match(lab, variant, upper, lower, games) for lower, upper in zip(players, players[1:]))
        return [f"`{variant}`", *(percent(result["score"], 0) for result in results)]

    caption = f"The same in the later games, from {games} games each."
    return table(caption, ["Game", *(f"Level {n}" for n in (2, 3, 4, 5))], map(row, LATER_GAMES))


def family_strength(lab: Lab) -> str:
    games, positions = lab.size(20), lab.size(100)

    def row(variant: str) -> list[object]:
        flags = ["--variant", variant, "--no-tables", "--movetime", 100, "--time-margin", 2000]
        result = lab.match(lab.engine(), ["--engine", "cmd=greedy"], games, *flags)
        cells = [f"`{variant}`", percent(result["score"], 0), result["losses"]]
        if variant not in ONE_SIDED_GAMES:
            return [*cells, "not measured"]
        sample = lab.sample(variant, "critical", positions)
        marks = lab.bagh("exam", sample.output, *lab.engine(NO_TABLES), "--movetime", 100, "--json").summary()
        return [*cells, f"{marks['wrong']} of {marks['positions']}"]

    caption = f"Level 5 at 100 ms with no tables: {games} games against `greedy`, over both sides and up to 400 plies."
    return table(caption, ["Game", "Score", "Losses", "Wrong moves in critical positions"], map(row, LATER_GAMES))


def beginners(lab: Lab) -> str:
    games = lab.size(200)

    def row(variant: str) -> list[object]:
        players = (["--engine", f"cmd={name}"] for name in ("random", "greedy"))
        random, greedy = (level_match(lab, variant, level(lab, 1), player, games) for player in players)
        beaten = (f"{greedy[side]['losses']} of {greedy[side]['games']}" for side in ("tigers", "goats"))
        return [NAMES[variant], percent(random["score"], 0), percent(greedy["score"], 0), *beaten]

    heads = ["Game", "`random`", "`greedy`", "`greedy`'s wins as goats", "As tigers"]
    caption = f"Level 1's score in {games} such games against the players that are built into `bagh match`."
    return table(caption, heads, map(row, MAIN_GAMES))


def traps(lab: Lab) -> str:
    plies = 200
    flags = ["--max-plies", plies, "--time-margin", 2000, *lab.with_tables(lab.game("baghchal"))]
    opponents = {
        "The hand-made evaluation at 10 ms": lab.engine(NO_TABLES, HAND_MADE, "movetime=10"),
        "Level 4": level(lab, 4),
    }

    def row(opponent: str, setting: str, games: int) -> list[object]:
        player = lab.engine(f"option.Traps={setting}", "movetime=100")
        result = fair_match(lab, player, opponents[opponent], lab.size(games), *flags)
        wins = (f"{result[side]['wins']} of {result[side]['games']}" for side in ("goats", "tigers"))
        return [opponent, f"`{setting}`", *wins, result["losses"]]

    search, weak = opponents
    rows = [row(search, "true", 400), row(search, "false", 60), row(weak, "true", 40), row(weak, "false", 40)]
    caption = f"Bagh Chal with the tables and 100 ms a move, from drawn openings and for up to {plies} plies."
    return table(caption, ["Opponent", "`Traps`", "Wins as goats", "As tigers", "Losses"], rows)


def under_ban(lab: Lab) -> str:
    games, nodes = lab.size(100), 5000
    game = lab.game("baghchal")
    flags = ["--repetition", "forbid", "--max-plies", 2000]
    search = lab.engine(NO_TABLES, f"nodes={nodes}")
    players = [*(level(lab, n) for n in (1, 2, 3, 4)), search]
    steps = (
        percent(fair_match(lab, upper, lower, games, "--variant", game, "--no-tables", *flags)["score"], 0)
        for lower, upper in zip(players, players[1:])
    )
    helped = fair_match(lab, lab.engine(f"nodes={nodes}"), search, 2 * games, *lab.with_tables(game), *flags)
    return paragraph(
        f"In Bagh Chal, levels 2 to 5 score {', '.join(steps)} against the one below, in {games} games each. Level 5 "
        f"had {nodes:,} nodes a move. With the tables it scores {percent(helped['score'], 0)} against itself without "
        f"them, in {2 * games} games."
    )


def bench_rate(lab: Lab, *flags: object) -> float:
    return float(lab.bagh("bench", "--json", *flags).summary()["nps"])


def speed(lab: Lab) -> str:
    runs = 1 if lab.trial else 3

    def perft(variant: str, position: str, depth: int) -> float:
        commands = [f"position {position}", f"go perft {depth // 2 if lab.trial else depth}"]
        run = lab.talk(commands, "--variant", variant)
        return int(run.find(r"Nodes searched: (\d+)")[1]) / run.seconds

    rates: dict[str, Callable[[], float]] = {
        "Nodes of `bagh bench`": lambda: bench_rate(lab),
        "Nodes of `bagh bench --no-network`": lambda: bench_rate(lab, "--no-network"),
        "Leaves of `go perft 8` in Bagh Chal": lambda: perft("baghchal", "startpos", 8),
        f"Leaves of `go perft 10` from `{SLIDING}`": lambda: perft("baghchal", f"fen {SLIDING}", 10),
        "Leaves of `go perft 8` in Aadu Huli": lambda: perft("aaduhuli", "startpos", 8),
    }
    rows = [[label, number(median_of(runs, rate) / 1e6)] for label, rate in rates.items()]
    return table(f"On one thread: medians of {runs} runs.", ["", "Millions a second"], rows)


def two_threads(lab: Lab) -> str:
    runs, time = 5, lab.size(100)
    flags = ["--movetime", time, "--threads"]
    gains = sorted(bench_rate(lab, *flags, 2) / bench_rate(lab, *flags, 1) for _ in range(runs))
    return paragraph(
        f"Two threads search {statistics.median(gains):.2f} times as many nodes a second as one, in `bagh bench` at "
        f"{time} ms a position; the {runs} runs gave {gains[0]:.2f} to {gains[-1]:.2f}."
    )


def start_up(lab: Lab) -> Row:
    seconds = median_of(11, lambda: lab.talk(["uci"]).seconds)
    return "From start to `uciok` and exit, the median of 11 runs", f"{number(1000 * seconds)} ms"


def memory(lab: Lab) -> Row:
    mebibytes = 64
    run = lab.talk(["ucinewgame", f"go nodes {lab.size(1_000_000)}"], "--no-tables", "--hash", mebibytes)
    return "Peak memory of a search with no tables, beyond `Hash`", peak(run, less=mebibytes << 20)


def long_review(lab: Lab) -> Row:
    plies, short = wander(lab, SLIDING, lab.size(32_000)), 100

    def cost(length: int) -> float:
        review = ["review", lab.write(as_records(plies, length)), "--no-tables", "--depth", 1, "--threads", 1]
        return median_of(3, lambda: lab.bagh(*review).cpu_seconds)

    label = f"CPU time of `review --depth 1` for a game of {len(plies):,} plies, against its moves in games of {short}"
    return f"{label}: medians of 3 runs", f"{number(cost(len(plies)) / cost(short))} times"


def short_clocks(lab: Lab) -> Row:
    games, flags = lab.size(100), "--tc 0.2+0.002 --time-margin 0"
    result = lab.match(lab.engine(), lab.engine(), games, "--no-tables", *flags.split())
    lowest = min(engine["least_time_ms"] for engine in result["engines"])
    label = f"Forfeits in {games} games of self-play, `{flags}`"
    return label, f"{result['forfeits']}; the lowest clock was {lowest} ms"


def costs(lab: Lab) -> str:
    return table("", ["", ""], (row(lab) for row in (start_up, memory, long_review, short_clocks)))


def run_node(lab: Lab, script: str, *arguments: object) -> Run:
    tests = ROOT / "tests"
    if not (tests / "node_modules").exists():
        lab.run("npm", "--prefix", tests, "ci", "--ignore-scripts", "--no-audit", "--no-fund")
    return lab.run("node", tests / script, *arguments)


def server(lab: Lab) -> str:
    run = run_node(lab, "tools/play/page/benchmark.mjs", lab.size(200), lab.size(30))
    moves, rooms, median, slow = run.find(r"(\d+) moves in (\d+) rooms: median (\S+) ms, 99% (\S+) ms").groups()
    return paragraph(
        f"With {rooms} clocked rooms of five spectators at a move a second, beside a level-5 search and with some "
        f"spectators who read nothing, the server answers half of {int(moves):,} moves within {median} ms, and 99% "
        f"within {slow} ms."
    )


def exact_site(lab: Lab) -> str:
    folder, flags = lab.new_path(), lab.with_tables("baghchal")
    files = (lab.bagh("solve", "--json", *lab.with_tables(game)).summary()["file"] for game in MAIN_GAMES)
    lab.run(ROOT / "tools" / "site", folder, "--tables", *files)
    sizes = [file.stat().st_size for file in folder.rglob("*") if file.is_file()]
    found = run_node(lab, "tools/embed/wasm/tables_benchmark.mjs", folder, lab.size(1000), *flags).summary()
    goats, tigers = map(size, found["games"])
    return paragraph(
        f"With the tables of both main games it has {len(sizes):,} files of up to {size(max(sizes))}, and takes "
        f"{size(sum(sizes))}. On a line of 10 Mbit/s and 100 ms, with no tables or network kept, the explorer's first "
        f"exact answer in Bagh Chal takes {found['explorer']} s, and the first hint {found['hint']} s. A game of up to "
        f"40 moves against level 5, with a hint for each, fetches {goats} of tables as the goats and {tigers} as the "
        f"tigers. Of {found['positions']:,} positions from play, {found['equal']:,} get the program's value."
    )


def site(lab: Lab) -> str:
    folder = lab.new_path()
    lab.run(ROOT / "tools" / "site", folder)
    files = (file for file in folder.rglob("[!.]*") if file.is_file())
    sizes = {file: len(gzip.compress(file.read_bytes(), 6)) for file in files}
    networks = [count for file, count in sizes.items() if file.parent.name == "networks"]

    positions = islice(lab.sample("baghchal", "critical", lab.size(1000)).objects(), lab.size(50))
    lines = lab.write(f"{found['fen']} ; {found['value']} ; {' '.join(found['best'])}" for found in positions)
    wrong, asked = run_node(lab, "tools/embed/wasm/benchmark.mjs", folder, lines).find(r"(\d+) wrong of (\d+)").groups()
    return paragraph(
        f"The static site is {size(sum(sizes.values()) - sum(networks))} compressed, beside {len(networks)} networks "
        f"of up to {size(max(networks))} each, which it fetches as games need them. In Chromium, at a second a move, "
        f"it gets {wrong} of {asked} critical positions of Bagh Chal wrong."
    )


def downloads(lab: Lab) -> str:
    runs, unknown = 1 if lab.trial else 5, "not measured"
    folder = Path(os.environ.get("BAGH_DOWNLOADS") or lab.new_path()).resolve()
    if not folder.exists():
        lab.run(ROOT / "tools" / "release", folder, "linux", "arm64", "windows")

    def rate(program: list[object], *flags: str) -> float:
        run = lab.run(*program, "bench", "--json", *flags)
        return int(run.summary()["nodes"]) / (run.cpu_seconds - lab.run(*program, "--version").cpu_seconds)

    def share(program: list[object], *flags: str) -> str:
        return percent(median_of(runs, lambda: rate(program, *flags) / rate([lab.program], *flags)), 0)

    def row(name: str, pattern: str, file: str = "", *runner: str) -> list[object]:
        if not (archive := max(folder.glob(pattern), default=None)):
            return [name, unknown, unknown, unknown]
        if not file:
            return [name, size(archive.stat().st_size), unknown, unknown]
        shutil.unpack_archive(archive, unpacked := lab.new_path())
        program: list[object] = [*runner, next(unpacked.glob(f"*/{file}"))]
        return [name, size(archive.stat().st_size), share(program), share(program, "--no-network")]

    wine = ["env", f"WINEPREFIX={lab.new_path()}", "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml=", "DISPLAY="]
    rows = [
        row("Linux, x86-64", "*-linux-x86_64.tar.gz", "bin/bagh"),
        row("Linux, ARM64", "*-linux-aarch64.tar.gz"),
        row("Windows, under Wine", "*-windows-x64.zip", "bagh.exe", *wine, "wine"),
    ]
    lab.run(*wine, "sh", "-c", 'test ! -d "$WINEPREFIX" || wineserver --wait')
    caption = f"Nodes a second of CPU time, less start-up, against the ordinary build: medians of {runs} pairs of runs."
    return table(caption, ["Download", "Size", "`bagh bench`", "With `--no-network`"], rows)


TIMED: dict[str, list[Part]] = {
    "solving": [solving],
    "family": [family_strength],
    "probing": [probes, bulk_analysis],
    "explorer": [explorer],
    "strength": [wrong_moves],
    "traps": [traps],
    "speed": [speed, two_threads],
    "costs": [costs],
    "server": [server],
    "site": [site],
    "exact": [exact_site],
    "downloads": [downloads],
    "python": [random_play],
    "learning": [learning],
    "ratings": [coverage, rating_speed],
}
UNTIMED: dict[str, list[Part]] = {
    "lines": [exact_lines],
    "defence": [against_perfect_play],
    "calibration": [calibration],
    "levels": [ladder, beginners],
    "ladders": [family_ladder],
    "ban": [under_ban],
}
SECTIONS = TIMED | UNTIMED
