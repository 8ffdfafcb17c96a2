"""Measures the built game beside stock PyScript. Exits with 1 if a target is missed."""

import argparse
import os
import platform
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from tools.benchmark.backups import use_backups
from tools.benchmark.decks import import_short_and_long, import_workbook, use_decks
from tools.benchmark.learn import deal_lessons
from tools.benchmark.play import play, taps_of_a_first_visit, taps_on_the_largest_table
from tools.benchmark.start import visit, visit_slowly, write_baseline
from tools.build.output import write_site
from tools.build.site import build_site
from tools.chromium import launch_options
from tools.static_host import StaticHost

FRAME_MS = 1000 / 60
TAP_MS = 12


class Row(NamedTuple):
    measure: str
    result: str
    target: str
    met: bool


class Bench(NamedTuple):
    playwright: Playwright
    game: StaticHost
    stock: StaticHost
    earlier: StaticHost | None
    runs: int


def start_rows(bench: Bench) -> Iterator[Row]:
    stock, game = [], []
    for _ in range(bench.runs):
        stock.append(visit(bench.playwright, bench.stock, keeps_offline=False))
        game.append(visit(bench.playwright, bench.game, keeps_offline=True))
    yield _ratio(
        "Cold start on loopback", [v.cold_ms for v in game], [v.cold_ms for v in stock], 0.40
    )
    yield _ratio("Reload", [v.reload_ms for v in game], [v.reload_ms for v in stock], 0.29)

    until_ready = ([v.bytes_until_ready for v in side] for side in (game, stock))
    yield _size("Downloaded until the game is ready", 1.7, *until_ready)
    whole_visit = ([v.downloaded_bytes for v in side] for side in (game, stock))
    yield _size("The whole first visit, offline copy included", 3.3, *whole_visit)
    yield _size("The single file", 4.5, [(bench.game.folder / "picnic-pairs.html").stat().st_size])
    twice = sorted({name for v in game for name in v.fetched_twice})
    yield Row("Fetched twice", ", ".join(twice) or "nothing", "nothing", not twice)
    frame = max(v.first_frame_bytes for v in game) / 1e3
    yield Row("First frame, font included", f"{frame:.1f} KB", "≤ 75 KB", frame <= 75)
    shift = max(v.layout_shift for v in game)
    yield Row("Layout shift", f"{shift:g}", "0", shift == 0)


def slow_link_rows(bench: Bench) -> Iterator[Row]:
    stock, game = [], []
    for _ in range(bench.runs):
        stock.append(visit_slowly(bench.playwright, bench.stock))
        game.append(visit_slowly(bench.playwright, bench.game))
    yield _ratio("Cold start at 9 Mbit/s", [ms for ms, _ in game], [ms for ms, _ in stock], 0.32)
    shift = max(shift for _, shift in game)
    yield Row("Layout shift at 9 Mbit/s", f"{shift:g}", "0", shift == 0)


def play_rows(bench: Bench) -> Iterator[Row]:
    plays = [play(bench.playwright, bench.game.url) for _ in range(bench.runs)]
    tap = _percentile_95([t.until_it_turns_ms for t in p.taps] for p in plays)
    measure = "Tap to card turning, 95th percentile, CPU slowed 4 ×"
    yield Row(measure, f"{tap:.1f} ms", f"≤ {TAP_MS} ms", tap <= TAP_MS)
    runs = (taps_on_the_largest_table(bench.playwright, bench.game.url) for _ in range(bench.runs))
    tap = _percentile_95([t.until_it_turns_ms for t in taps] for taps in runs)
    yield Row("The same on 36 cards", f"{tap:.1f} ms", f"≤ {TAP_MS} ms", tap <= TAP_MS)
    rest = _percentile_95([t.afterwards_ms for t in p.taps] for p in plays)
    measure = "Its write, its sound and the rest of the drawing, likewise"
    yield Row(measure, f"{rest:.1f} ms", f"≤ {FRAME_MS:.1f} ms", 0 < rest <= FRAME_MS)
    frame = median(fmean(p.frame_ms) for p in plays)
    result = f"{frame:.2f} ms, {frame / FRAME_MS:.1%}"
    yield Row("Script per frame, timer running", result, "≤ 3%", frame <= 0.03 * FRAME_MS)
    writes, seconds = sum(p.writes for p in plays), sum(p.seconds_shown for p in plays)
    result = f"{writes} in {seconds} s"
    yield Row("DOM writes, timer running", result, "one a second", writes == seconds)
    callbacks = sum(p.callbacks_at_rest for p in plays)
    yield Row("Frame callbacks and timers at rest", str(callbacks), "0", callbacks == 0)


def earlier_rows(bench: Bench) -> Iterator[Row]:
    """The two take turns, so that the machine's moods fall on both."""
    if bench.earlier:
        hosts = (bench.game, bench.earlier)
        runs = [
            [taps_of_a_first_visit(bench.playwright, h.url) for h in hosts]
            for _ in range(bench.runs)
        ]
        now, then = (median(t.until_it_turns_ms for run in runs for t in run[n]) for n in (0, 1))
        result = f"{now:.1f} ms, {now / then:.2f} × the earlier build's ({then:.1f} ms)"
        yield Row("The median tap", result, "≤ 0.75 ×", now <= 0.75 * then)


def deck_rows(bench: Bench) -> Iterator[Row]:
    """One run, as it holds medians of its own and takes a minute."""
    decks = use_decks(bench.playwright, bench.game.url)
    yield Row("Importing 5,000 rows", f"{decks.list_ms:.0f} ms", "< 1000 ms", decks.list_ms < 1000)
    scroll = quantiles(decks.scroll_ms, n=20)[-1]
    measure = "Script per frame while scrolling them, 95th percentile"
    yield Row(measure, f"{scroll:.1f} ms", f"≤ {FRAME_MS / 2:.1f} ms", 0 < scroll <= FRAME_MS / 2)
    bar = "behind a progress bar" if decks.saw_progress else "with no progress bar"
    result = f"{decks.photos_ms / 1000:.1f} s, {decks.photos_at_once} in memory at a time, {bar}"
    met = decks.saw_progress and decks.photos_at_once == 1
    yield Row("Importing 24 photos of 12 megapixels", result, "one at a time, with a bar", met)
    size = decks.largest_photo_bytes / 1e3
    yield Row("The largest of them, as stored", f"{size:.0f} KB", "< 100 KB", 0 < size < 100)
    longest = max(decks.keystroke_ms)
    measure = "A keystroke and its save at 10,000 of the longest pairs, worst of ten"
    yield Row(measure, f"{longest:.0f} ms", "< 50 ms", longest < 50)
    many, none = decks.reload_with_many_ms, decks.reload_with_none_ms
    result = f"{many:.0f} ms, {many / none:.2f} × with none ({none:.0f} ms)"
    yield Row("Reload with twenty such lists kept", result, "≤ 1.15 ×", many <= 1.15 * none)


def import_rows(bench: Bench) -> Iterator[Row]:
    ms = median(import_workbook(bench.playwright, bench.game.url) for _ in range(bench.runs))
    yield Row("Importing a workbook of 5,000 rows", f"{ms:.0f} ms", "< 2000 ms", ms < 2000)
    short, long = import_short_and_long(bench.playwright, bench.game.url)
    result = f"{long:.0f} ms, {long / short:.1f} × 1,000 rows ({short:.0f} ms)"
    yield Row("Importing 10,000 rows", result, "≤ 12 ×", long <= 12 * short)


def learn_rows(bench: Bench) -> Iterator[Row]:
    first, later = deal_lessons(bench.playwright, bench.game.url)
    measure = "Dealing a lesson from 10,000 pairs, worst of ten"
    yield Row(measure, f"{max(later):.0f} ms", "< 300 ms", max(later) < 300)
    measure = "The first of a visit, which loads Learn and what is known of them"
    yield Row(measure, f"{first:.0f} ms", "< 300 ms", first < 300)


def backup_rows(bench: Bench) -> Iterator[Row]:
    size, *rises = use_backups(bench.playwright, bench.game.url)
    for doing, rise in zip(("restoring", "writing"), rises, strict=True):
        measure = f"Rise of the heap in {doing} a backup of {size / 1e6:.0f} MB"
        yield Row(measure, f"{rise / 1e6:.0f} MB, {rise / size:.1f} ×", "≤ 2 ×", rise <= 2 * size)


def _percentile_95(runs: Iterable[list[float]]) -> float:
    return median(quantiles(run, n=20, method="inclusive")[-1] for run in runs)


def _ratio(measure: str, game: list[float], stock: list[float], limit: float) -> Row:
    ratio = median(game) / median(stock)
    result = f"{median(game):.0f} ms, {ratio:.2f} × stock ({median(stock):.0f} ms)"
    return Row(measure, result, f"≤ {limit:.2f} ×", ratio <= limit)


def _size(measure: str, limit_mb: float, game: list[int], stock: list[int] | None = None) -> Row:
    size = max(game) / 1e6
    beside = f" (stock {max(stock) / 1e6:.2f} MB)" if stock else ""
    return Row(measure, f"{size:.2f} MB{beside}", f"≤ {limit_mb} MB", size <= limit_mb)


PARTS = {
    "start": start_rows,
    "slow-link": slow_link_rows,
    "play": play_rows,
    "earlier": earlier_rows,
    "decks": deck_rows,
    "imports": import_rows,
    "learn": learn_rows,
    "backups": backup_rows,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="measure one part")
    parser.add_argument("--runs", type=int, default=5, help="runs behind each median (default 5)")
    parser.add_argument("--earlier", type=Path, help="a built site of release 2.0, to compare taps")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        game_folder, stock_folder = Path(scratch, "game"), Path(scratch, "stock")
        write_site(build_site(), game_folder)
        write_baseline(stock_folder)
        with playwright.chromium.launch(**launch_options()) as browser:
            machine = f"{platform.system()}, {os.cpu_count()} {platform.machine()} cores"
            print(f"Chromium {browser.version} on {machine}; medians of {options.runs}\n")

        print("| Measure | Result | Target |\n|---|---|---|", flush=True)
        missed = False
        with (
            StaticHost(game_folder) as game,
            StaticHost(stock_folder) as stock,
            ExitStack() as more,
        ):
            earlier = options.earlier and more.enter_context(StaticHost(options.earlier))
            for part in [options.only] if options.only else PARTS:
                for row in PARTS[part](Bench(playwright, game, stock, earlier, options.runs)):
                    verdict = "" if row.met else " **missed**"
                    print(f"| {row.measure} | {row.result} | {row.target}{verdict} |", flush=True)
                    missed |= not row.met
    sys.exit(missed)


if __name__ == "__main__":
    main()
