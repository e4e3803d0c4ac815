"""Every kind of sentence and figure in the report, on made-up samples whose truth is known."""
import csv
import json
import re
from pathlib import Path

import numpy as np
import pytest
from conftest import FORMAT_1, joust, refusal
from reporting import estimates, findings, gains, results, selection
from reporting import summary, tables, units

FAMILIES = ("uniform", "strengths", "teams")


def write_run(times):
    """`times` maps (variant, family, size) to seconds. Every other round is half as slow again."""
    Path("made").mkdir()
    lines = ["problem,variant,family,size,seconds,isa,part,round"] + [
        f"duel,{variant},{family},{size},{seconds * (1 + index % 2 / 2)},made,solve,{index}"
        for (variant, family, size), seconds in times.items()
        for index in range(9)
    ]
    Path("made/samples.csv").write_text("\n".join(lines) + "\n")
    record = json.loads((FORMAT_1 / "run.json").read_text())
    record.update(samples=len(lines) - 1, isa="made", processes=[], stops=[])
    Path("made/run.json").write_text(json.dumps(record))
    return results.load_run(Path("made"))


def said(run):
    return re.split(r"(?<=\.) ", " ".join(findings.findings(run, run.problems[0])))


def at_500(**seconds):
    return {(v, f, 500): time for v in seconds for f, time in zip(FAMILIES, seconds[v]) if time}


@pytest.mark.parametrize("count, low, high", [(6, 1, 6), (10, 2, 9), (21, 6, 16), (100, 40, 61)])
def test_intervals_are_those_of_the_command(count, low, high):
    found = estimates.estimate(np.arange(count, 0, -1.0))
    assert (found.low, found.high) == (low, high)
    assert estimates.estimate(np.array([1.0, 2, 4])).high == pytest.approx(11.1915, 1e-4)


@pytest.mark.parametrize(
    "times, sentences",
    [
        (
            at_500(naive=(2, 8, 30), bitset=(1, 1, 1)),
            [
                "Use bitset.",
                "At size 500, bitset is the fastest on all 3 families.",
                "bitset is typically 8× (2× to 30×) as fast as naive.",
            ],
        ),
        (
            at_500(naive=(1, 1, 1), bitset=(3, 3, 3)),
            ["Use naive.", "At size 500, naive is the fastest on all 3 families."],
        ),
        (
            at_500(naive=(1, 1, 1), bitset=(1.01, 1, 0.99)),
            [
                "At size 500, on all 3 families the lead is too close to call,"
                " among bitset and naive."
            ],
        ),
        (
            at_500(naive=(1, 2, 1), bitset=(2, 1, None)),
            [
                "At size 500, naive is the fastest on uniform; bitset is the fastest on strengths;"
                " only naive was timed on teams."
            ],
        ),
        (
            at_500(bitset=(6, 6, 6), closure=(2, 2, 2)),
            [
                "Use closure.",
                "At size 500, closure is the fastest on all 3 families.",
                "closure is 3× as fast as bitset.",
            ],
        ),
        (
            at_500(bitset=(1, 2, 4)),
            ["Only bitset was timed at size 500, where it takes 1 s to 4 s."],
        ),
    ],
)
def test_the_recommendation(times, sentences):
    assert said(write_run(times)) == sentences


def test_a_size_that_only_one_variant_reached_does_not_hide_the_gain():
    times = {("bitset", "teams", size): 1 for size in (250, 500, 5000)}
    times.update({("naive", "teams", size): 27 for size in (250, 500)})
    assert said(write_run(times))[2:4] == [
        "bitset is 27× as fast as naive.",
        "The lead is the same at every size that was timed.",
    ]


def test_a_lead_that_is_never_clear_is_not_said_to_be_steady():
    times = {(v, "teams", size): 1 for v in ("naive", "bitset") for size in (8, 16)}
    assert not any("the same at" in sentence for sentence in said(write_run(times)))


def test_the_tables_heading_names_the_baseline_of_its_rows():
    run = write_run(at_500(naive=(9, None, None), bitset=(6, 6, 6), closure=(2, 2, 2)))
    table = tables.overviews(run, run.problems[0])[0]
    assert table.columns[-1] == "size 500: time, gain over bitset"
    assert [(row[0], row[-1]) for row in table.rows] == [
        ("naive", "on only 1 of 3 families"),
        ("bitset", "6 s"),
        ("closure", "2 s, 3×"),
    ]


def test_a_narrow_board_is_not_set_beside_square_ones():
    write_run(at_500(naive=(None, None, 0.1), bitset=(6, 6, 1), closure=(2, 2, 1)))
    record = json.loads(Path("made/run.json").read_text())
    record["inputs"] = [
        {"problem": "duel", "family": family, "size": 500, "swept": None, "counts": {"V": squares}}
        for family, squares in zip(FAMILIES, (250000, 250000, 1500))
    ]
    Path("made/run.json").write_text(json.dumps(record))
    run = results.load_run(Path("made"))
    assert "At size 500, closure is the fastest on uniform and strengths." in said(run)
    assert tables.overviews(run, run.problems[0])[0].rows[0][-1] == "not timed"


def test_the_judges_largest_is_told_from_hyperfines_own_times():
    run = selection.narrow(results.load_run(FORMAT_1), "closure", None, None)
    export = json.loads(next(FORMAT_1.glob("process/duel*")).read_text())["results"]
    median = next(each["median"] for each in export if each["command"] == "closure")
    stated = float(re.search(r"closure takes ([\d.]+) ms", " ".join(said(run)))[1])
    assert stated == pytest.approx(median * 1e3, rel=0.25)


def known(*intervals):
    """Each is a median and its interval. The command says which digits those support."""
    return [estimates.typical([estimates.Estimate(*each, 21, 3)]) for each in intervals]


def test_the_typical_gain_has_the_digits_that_it_has_on_the_terminal():
    found = known((2, 1, 3), (160, 130, 190), (640, 520, 760), (9000, 8000, 9900))
    assert gains.describe_gains(found[:3]).startswith("typically 160×")
    assert gains.describe_gains(found).startswith("typically 300×")


@pytest.mark.parametrize(
    "ratio, shown", [((1.42, 1.1, 2.2), "1.4×"), ((1.42, 0.9, 2.2), "1×"), ((26, 15, 27), "26×")]
)
def test_rounding_does_not_take_a_figure_out_of_its_interval(ratio, shown):
    assert units.supported_ratio(*known(ratio)) == shown


def test_rounding_does_not_put_a_range_out_of_order():
    found = known((5.9, 5, 7), (6.6, 6, 7.5), (6.7, 6.5, 6.9))
    assert gains.describe_gains(found) == "typically 7× (6× to 7×)"
    assert gains.describe_gains(found[1:]) == "7×"


def test_the_summary_has_each_median_and_its_paired_gain():
    run = write_run(at_500(naive=(2, 2, 2), bitset=(0.5, 1, 1)))
    row = list(csv.DictReader(summary.render(run).decode().splitlines()))[1]
    wanted = "duel bitset uniform 500 solve 0.5 0.5 0.75 naive 4 4 4"
    assert " ".join(list(row.values())[:12]) == wanted
    assert ",".join(row).startswith(
        "problem,variant,family,size,part,median,low,high,baseline,gain,"
    )


def test_sizes_can_be_chosen_and_each_panel_is_a_slide():
    joust("report", FORMAT_1, "--size", "16,64", "--variant", "naive", "--out", "out")
    rows = csv.DictReader(Path("out/summary.csv").read_text().splitlines())
    assert {row["size"] for row in rows} == {"16", "64"}
    slide = Path("out/plots/slides/duel-growth-strengths.png").read_bytes()
    assert int.from_bytes(slide[16:20], "big") / int.from_bytes(
        slide[20:24], "big"
    ) == pytest.approx(16 / 9, 0.01)
    assert "500" in refusal("report", FORMAT_1, "--size", 7, "--out", "out")


@pytest.mark.full
def test_a_large_font_and_a_small_figure_still_leave_room():
    Path("big.mplstyle").write_text("font.size: 26\nfigure.figsize: 3, 2\n")
    chosen = ("--variant", "naive,bitset,closure", "--style", "big.mplstyle")
    assert joust("report", FORMAT_1, *chosen, "--out", "out").stderr == ""


@pytest.mark.parametrize(
    "damage, cause",
    [
        (lambda text: text[:-9], "cut short"),
        (lambda text: text.replace(",", ";").replace(".", ","), "semicolons and decimal commas"),
        (lambda text: text.replace(",", "\t"), "tabs"),
    ],
)
def test_a_damaged_samples_file_names_the_cause(damage, cause):
    write_run(at_500(naive=(0.5, 0.5, 0.5)))
    path = Path("made/samples.csv")
    path.write_text(damage(path.read_text()))
    assert cause in refusal("report", "made")
