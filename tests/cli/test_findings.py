"""Every kind of sentence and figure in the report, on made-up samples whose truth is known."""
import csv
import json
import re
from pathlib import Path

import numpy as np
import pytest
from conftest import FORMAT_1, joust, refusal
from reporting import estimates, findings, overviews, results, selection, spreadsheets, units
from reporting.names import unmarked

FAMILIES = ("uniform", "strengths", "teams")


def write_run(times, **headline):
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
    record["problems"][0]["headline"].update(headline)
    Path("made/run.json").write_text(json.dumps(record))
    return results.load_run(Path("made"))


def said(run):
    return re.split(r"(?<=\.) ", unmarked(" ".join(findings.findings(run, run.problems[0]))))


def table_at_main_size(run):
    table = overviews.overviews(run, run.problems[0])[-1]
    return [list(map(unmarked, row)) for row in [table.columns, *table.rows]]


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
            at_500(naive=(2, 8, 30), unions=(1, 1, 1)),
            [
                "For speed, use unions.",
                "At size 500, unions is the fastest on all 3 families.",
                "On strengths, unions is 8× as fast as naive.",
                "That gain ranges from 2× on uniform to 30× on teams.",
            ],
        ),
        (
            at_500(naive=(1, 1, 1), unions=(3, 3, 3)),
            ["For speed, use naive.", "At size 500, naive is the fastest on all 3 families."],
        ),
        (
            at_500(naive=(1, 1, 1), unions=(1.01, 1, 0.99)),
            [
                "At size 500, on all 3 families the lead is too close to call,"
                " among naive and unions."
            ],
        ),
        (
            at_500(naive=(1, 2, 1), unions=(2, 1, None)),
            [
                "At size 500, naive is the fastest on uniform; unions is the fastest on strengths;"
                " only naive was timed on teams."
            ],
        ),
        (
            at_500(bitset=(6, 6, 6), closure=(2, 2, 2)),
            [
                "For speed, use closure.",
                "At size 500, closure is the fastest on all 3 families.",
                "On strengths, closure is 3× as fast as bitset.",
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


@pytest.mark.parametrize(
    "tuned, better, ending",
    [
        (10, 2, "The better algorithm still wins: unions is 5× as fast as bitset."),
        (2, 10, "On this input tuning wins: unions has 0.2× the speed of bitset."),
        (2, 2, "This run cannot tell which of unions and bitset is faster."),
    ],
)
def test_the_lesson_is_the_one_that_the_times_teach(tuned, better, ending):
    times = at_500(naive=(1, 120, 1), bitset=(1, tuned, 1), unions=(1, better, 1))
    first, by_algorithm, by_tuning, last = said(write_run(times, fast="unions", tuned="bitset"))[:4]
    assert re.fullmatch(r"At size 500, on the family strengths.*, naive takes 120 s\.", first)
    assert by_algorithm == f"unions, which is a better algorithm, is {120 // better}× as fast."
    assert by_tuning.startswith("bitset") and by_tuning.endswith(f" is {120 // tuned}× as fast.")
    assert last == ending


def test_a_size_that_only_one_variant_reached_does_not_hide_the_gain():
    times = {("unions", "teams", size): 1 for size in (250, 500, 5000)}
    times.update({("naive", "teams", 250): 1.2, ("naive", "teams", 500): 47})
    assert said(write_run(times))[2:] == [
        "On teams, unions is 47× as fast as naive.",
        "On teams, unions is the fastest at every size at which it had a rival.",
        "Its gain over naive is 1.2× at size 250, and 47× at size 500.",
    ]


def test_a_lead_that_is_never_clear_is_not_said_to_be_steady():
    times = {(v, "teams", size): 1 for v in ("naive", "bitset") for size in (8, 16)}
    assert not any("at every size" in sentence for sentence in said(write_run(times)))


def test_a_row_is_about_one_named_input_and_has_the_range_beside_it():
    run = write_run(at_500(naive=(9, None, None), bitset=(6, 8, 30), closure=(3, 2, 1)))
    columns, *rows = table_at_main_size(run)
    assert columns[1:3] == ["Time per case on uniform", "Gain over bitset there"]
    assert rows == [
        ["naive", "9 s", "0.67×", "9 s (on only 1 of them)", "0.67×"],
        ["bitset", "6 s", "", "6 s to 30 s", ""],
        ["closure", "3 s", "2×", "1 s to 3 s", "2× to 30×"],
    ]


def test_a_range_whose_ends_may_be_equal_is_called_noise():
    run = write_run(at_500(naive=(1, 1.3, 1), bitset=(1, 3, 1)))
    note = unmarked(overviews.overviews(run, run.problems[0])[-1].note)
    assert note.startswith("For naive, the range of times may be only noise") and "gains" in note


def test_the_terminal_and_the_page_give_the_same_figures():
    chosen = ("--variant", "naive,unions", "--family", "uniform,teams", "--size", 60)
    terminal = joust("bench", "duel", *chosen, "--quick", "--brief", "--out", "out").stdout
    family = re.search(r"family (\w+):", terminal)[1]
    line = re.search(r"^  unions +(.*)", terminal, re.MULTILINE)[1].replace("over 2 families", "")
    columns, _, row = table_at_main_size(results.load_run(Path("out")))
    on_the_page = re.findall(r"[\d.]+", " ".join(row[1:]).replace(",", ""))
    assert columns[1].endswith(family) and len(on_the_page) >= 4
    assert list(map(float, re.findall(r"[\d.]+", line))) == list(map(float, on_the_page))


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
    assert [row[0] for row in table_at_main_size(run)[1:]] == ["bitset", "closure"]


def test_the_judges_largest_is_told_from_hyperfines_own_times():
    run = selection.narrow(results.load_run(FORMAT_1), "closure", None, None)
    export = json.loads(next(FORMAT_1.glob("process/duel*")).read_text())["results"]
    median = next(each["median"] for each in export if each["command"] == "closure")
    stated = float(re.search(r"closure takes ([\d.]+) ms", " ".join(said(run)))[1])
    assert stated == pytest.approx(median * 1e3, rel=0.25)


@pytest.mark.parametrize(
    "ratio, shown", [((1.1, 1.42, 2.2), "1.4×"), ((0.9, 1.42, 2.2), "1×"), ((15, 26, 27), "26×")]
)
def test_rounding_does_not_take_a_figure_out_of_its_interval(ratio, shown):
    low, median, high = ratio
    assert units.supported_ratio(estimates.estimate(np.array([low, *[median] * 4, high]))) == shown


def test_a_lower_bound_is_rounded_down():
    assert [units.bound_of_time(0.5199), units.bound_of_time(0.3)] == ["510 ms", "300 ms"]
    assert units.bound_of_ratio(166.7) == "160×"


def test_the_summary_has_each_median_and_its_paired_gain():
    run = write_run(at_500(naive=(2, 2, 2), bitset=(0.5, 1, 1)))
    row = list(csv.DictReader(spreadsheets.render(run)["summary.csv"].decode().splitlines()))[3]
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
