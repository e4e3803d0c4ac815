"""Splits a statement into its parts, and finds its samples and its time and memory limits."""

import json
import re
import unicodedata
from dataclasses import dataclass, field
from itertools import takewhile

from .grammar import search, without_idle_words
from .pastes import is_doubled, rejoined, undoubled
from .tokens import Tokens, sentences_in, tokens_of

# Patterns for headings. The first pattern that matches a line names the part that begins there.
HEADINGS = {
    "sample input": r"(sample|example) input ?#?\d*|input example ?\d*|```input\d+",
    "sample output": r"(sample|example) output ?#?\d*|output example ?\d*|```output\d+",
    "examples": r"(examples?|samples?)( \d+)?|sample (tests?|interaction)",
    "input": r"inputs?( format| specification)?",
    "output": r"outputs?( format| specification)?",
    "interaction": r"interaction( protocol)?|input and output",
    "constraints": r"constraint?s?|limits",
    "story": r"problem statement|statement|problem|description",
    "notes": r"notes?|explanation(:.*)?|hints?|scoring|partial scores?|source|author",
}
# A time or memory limit counts only at the start of a line or beside the other limit, since the
# story may speak of other limits.
# In "2000/1000 MS (Java/Others)", the second number is the one that counts.
LIMIT = r"(?:^|\s\s|\t|/ |(?<=\ds) |(?<=ms) )\W{0,6}"
LIMIT += r"(?:cpu )?%s limit(?: per test)?[\s:*$]{0,9}(?:\d+/)?(\d*\.?\d+)[ $]{0,3}(%s)"


class NoStatement(Exception):
    pass


@dataclass
class Statement:
    parts: dict[str, Tokens] = field(default_factory=dict)  # the keys are those of HEADINGS
    samples: list[tuple[str, str]] = field(default_factory=list)
    # Command-line options that the statement implies, such as "--time-limit 2".
    options: list[str] = field(default_factory=list)
    is_interactive: bool = False
    has_several_answers: bool = False
    has_latex: bool = False  # if true, copying has not flattened the powers and subscripts

    def part(self, name: str) -> Tokens:
        return self.parts.get(name, [])


def heading_of(line: str) -> str:
    title = line[:99].strip("#*: \t").lower().removesuffix("copy").strip("*: ")
    return next((name for name, form in HEADINGS.items() if re.fullmatch(form, title, re.I)), "")


def split_at_headings(text: str) -> list[tuple[str, list[str]]]:
    """Return the name and the lines of each part. A part's first line is its heading."""
    parts: list[tuple[str, list[str]]] = [("story", [""])]
    is_fenced, seen = False, set[str]()
    for line in text.split("\n"):
        name = "" if is_fenced else heading_of(line)
        if name in ("input", "output") and seen & {name, "examples", "sample input"}:
            name = f"sample {name}"
        if name:
            parts.append((name, [line]))
            seen.add(name)
        else:
            parts[-1][1].append(line)
        is_fenced ^= line.lstrip().startswith("```")
    return parts


def is_prose(paragraph: str) -> bool:
    words = [word for word in paragraph.split() if word.strip(".,:").isalpha()]
    return len(words) > 1 and paragraph.rstrip()[-1] in ".:" or len(words) > 5


def sample_in(lines: list[str]) -> str:
    body = "\n".join(line.rstrip() for line in lines[1:] if line.strip() != "Copy").strip("\n")
    if lines[0].startswith("```"):
        body = body.partition("```")[0]
    elif body.lstrip().startswith("```"):
        body = body.lstrip().partition("\n")[2].partition("```")[0]
    elif "sample output" in lines[0].lower():  # an explanation may follow, with no heading
        first, *others = body.split("\n\n")
        kept = takewhile(lambda each: is_prose(first) or not is_prose(each), others)
        body = "\n\n".join([first, *kept])
    return body.strip("\n") + "\n"


def limits_in(text: str) -> list[str]:
    options = []
    if time := re.search(LIMIT % ("time", "ms|milli|s"), text, re.I | re.M):
        options.append(f"--time-limit {float(time[1]) / (1 if time[2] in 'sS' else 1000):g}")
    if memory := re.search(LIMIT % ("memory", "[kmg]"), text, re.I | re.M):
        megabytes = float(memory[1]) * {"k": 1 / 1024, "m": 1, "g": 1024}[memory[2].lower()]
        options.append(f"--memory-limit {megabytes:.0f}")
    return options


def read_output_section(statement: Statement) -> None:
    """Find how outputs are judged: with what tolerance, whether upper and lower case count as
    equal, and whether several answers are right."""
    tolerances, places, cues = [], [], set[object]()
    story = sentences_in(statement.part("story"))
    of_error = [own for own in story if {"answer", "error"} <= set(own)]
    for sentence in sentences_in(statement.part("output")) + of_error:
        events = search("comparing", without_idle_words(sentence))
        for before, event in zip(events, events[1:]):
            places += [f"1e-{before[1][0]}"] if event == "places" else []
            if event == "exponent" or event == "amount" and 0 < float(before[1][0]) < 1:
                tolerance = "1e-" * (event == "exponent") + before[1][0]
                tolerances += [tolerance] * ("inexact" in events)
        cues |= {event for event in events if isinstance(event, str)}
        has_literal = any(token.kind == "literal" for token in sentence)
        is_of_spelling = "ignore case" in (cues if has_literal else events)
        is_of_precision = tolerances and ("inexact" in events or "judging" in events)
        if "choice" in events and not (is_of_spelling or is_of_precision):
            cues.add("several")
    statement.options += [f"--tolerance {each}" for each in (tolerances + places)[:1]]
    statement.options += ["--ignore-case"] * ("ignore case" in cues)
    is_free = "free" in cues and not cues & {"settled", "inexact"}
    is_free |= "witness" in cues and "order" not in cues
    is_free |= any(search("several_in_story", own) for own in story if "any" in own)
    statement.has_several_answers = is_free or "several" in cues


def plain(text: object) -> str:
    """Replace no-break spaces and mathematical letters with ordinary spaces and letters."""
    special = "[\xa0\u2007\u202fℎℓ\U0001d400-\U0001d7ff]"
    return re.sub(special, lambda each: unicodedata.normalize("NFKC", each[0]), str(text))


def from_companion(text: str) -> Statement:
    """Read the JSON that the browser extension Competitive Companion writes."""
    try:
        given = json.loads(text)
        samples = [(plain(test["input"]), plain(test["output"])) for test in given["tests"]]
        limits = (
            f"time limit {given.get('timeLimit')} ms\nmemory limit {given.get('memoryLimit')} MB"
        )
    except (ValueError, KeyError, TypeError, RecursionError):
        raise NoStatement("it is JSON, but not Competitive Companion's") from None
    return Statement({}, samples, limits_in(limits), bool(given.get("interactive")))


def is_web_page(text: str) -> bool:
    return len(re.findall(r"</(?:p|div|pre|h\d|section|li|html)>", text, re.I)) >= 3


def read_statement(text: str) -> Statement:
    if re.match(r'\s*\{\s*"', text):
        return from_companion(text)
    if is_web_page(text):
        from .web_page import as_markdown  # here, so that only a web page needs Beautiful Soup

        text = as_markdown(text)
    text = "\n".join(text.splitlines())
    text = re.sub(r"(?im)^(in|out)put\s?(standard (in|out)put|std(in|out)) *$", "", plain(text))
    statement = Statement(options=limits_in(text), has_latex="\\le" in text or "_{" in text)
    inputs, answers, has_doubles = list[str](), list[str](), is_doubled(text)
    for name, lines in split_at_headings(text):
        if name == "sample input" or name == "sample output" and len(answers) < len(inputs):
            (inputs if name == "sample input" else answers).append(sample_in(lines))
        else:
            own = "\n".join([*lines[1:], ""])
            own = rejoined(undoubled(own) if has_doubles else own)
            statement.parts.setdefault(name, []).extend(tokens_of(own))
    statement.samples = list(zip(inputs, answers))
    if not statement.samples and not {"input", "interaction"} & statement.parts.keys():
        raise NoStatement("it has no part called Input, and no sample")
    read_output_section(statement)
    statement.is_interactive = "interaction" in statement.parts or any(
        "interactive" in tokens and search("interactive", tokens)
        for tokens in statement.parts.values()
    )
    return statement
