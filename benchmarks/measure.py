"""Daresay against boardgame.io, on this machine, in one run. docs/performance.md explains each figure."""

import argparse
import json
import resource
import statistics
import sys

from benchmarks.trials import TRIALS, WarmServers

# A number, and the trial that gives it. With two trials, the first one's number over the second's.
MEASURES = {
    "ratio_table": ("us", "peer_tables", "tables"),
    "ratio_memory": ("us", "peer_in_memory", "daresay"),
    "ratio_flatfile": ("us", "peer_on_flatfile", "daresay"),
    "kib_per_socket": ("kib", "crowd"),
    "peer_kib_per_socket": ("kib", "peer_crowd"),
    "p99_ms": ("p99", "crowd"),
    "peer_p99_ms": ("p99", "peer_crowd"),
    "first_load_kib": ("kib", "first_load"),
    "tap_to_paint_ms": ("ms", "tap_to_paint"),
    "pocket_mb": ("mb", "pocket"),
    "pocket_first_card_s": ("seconds", "pocket"),
    "pocket_move_ms": ("ms", "pocket"),
    "kb_per_game": ("kb", "on_disk"),
    "party_ms": ("ms", "party"),
    "party_median_ms": ("median_ms", "party"),
    "table_us_per_move": ("us", "tables"),
    "peer_table_us_per_move": ("us", "peer_tables"),
    "table_pings_per_move": ("pings", "tables"),
    "peer_table_pings_per_move": ("pings", "peer_tables"),
    "us_per_move": ("us", "daresay"),
    "peer_memory_us_per_move": ("us", "peer_in_memory"),
    "peer_flatfile_us_per_move": ("us", "peer_on_flatfile"),
    "us_per_move_tenfold_deck": ("us", "tenfold_deck"),
    "us_per_move_tenfold_history": ("us", "tenfold_history"),
    "us_per_move_tenfold_database": ("us", "tenfold_database"),
    "moves_per_game": ("moves_per_game", "daresay"),
    "moves_per_long_game": ("moves_per_game", "tenfold_history"),
    "peer_moves_per_game": ("moves_per_game", "peer_in_memory"),
    "frame_bytes": ("frame_bytes", "daresay"),
    "peer_frame_bytes": ("frame_bytes", "peer_in_memory"),
    "crowd_moves_per_second": ("rate", "crowd"),
    "peer_crowd_moves_per_second": ("rate", "peer_crowd"),
    "crowd_share_of_a_core": ("busy", "crowd"),
}


def in_turns(trials, turns):
    """Each trial's results. They take turns, so that a busy moment of the machine is shared."""
    results = {trial: [] for trial in trials}
    with WarmServers() as warm:
        for turn in range(1, turns + 1):
            for trial in trials:
                print(f"{trial}, {turn} of {turns}", file=sys.stderr, flush=True)
                results[trial].append(TRIALS[trial](warm))
    return results


def measure(names, turns):
    """The measures named, and any others that the same trials give."""
    needed = {trial for name in names for trial in MEASURES[name][1:]}
    results = in_turns([trial for trial in TRIALS if trial in needed], turns)
    figures = {}
    for name, (number, *trials) in MEASURES.items():
        if needed.issuperset(trials):
            first, *second = (statistics.median(one[number] for one in results[trial]) for trial in trials)
            figures[name] = round(first / second[0] if second else first, 2)
    return figures


def main():
    parser = argparse.ArgumentParser("benchmarks/run", epilog=f"Measures: {', '.join(MEASURES)}.")
    parser.add_argument("names", nargs="*", metavar="MEASURE", help="all of them, if none is named")
    parser.add_argument("--turns", type=int, default=3, metavar="N", help="give the median of N runs (3)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    asked = parser.parse_intermixed_args()
    if unknown := [name for name in asked.names if name not in MEASURES]:
        parser.error(f"there is no measure called {unknown[0]}. There are: {', '.join(MEASURES)}")
    if asked.turns < 1:
        parser.error("--turns must be at least 1")

    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    figures = measure(asked.names or MEASURES, asked.turns)
    print(json.dumps(figures) if asked.json else "\n".join(f"{n:32}{f:10}" for n, f in figures.items()))


if __name__ == "__main__":
    main()
