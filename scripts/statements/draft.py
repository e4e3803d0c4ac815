"""Makes a draft from a statement's parts. If copying has flattened the statement's powers, both
ways of reading them may be tried."""

from itertools import groupby
from pathlib import Path

from .diagrams import drawn_layout, is_drawn
from .facts import Rule
from .grammar import VOCABULARY
from .layout import Unreadable
from .names import with_names
from .pastes import OF_BITS, with_powers, with_subscripts
from .prose import Prose
from .sections import Statement
from .sentences import Sentences
from .tokens import Token, Tokens, closed, sentences_in, text_of
from .trials import Draft, Trial, fitted


def rules_of(told: Tokens, constraints: Tokens, statement: Statement, prose: Prose) -> list[Rule]:
    """Read the format into `prose`, and return the rules. `told` is the Input section."""
    lines = [list(line) for is_end, line in groupby(told, lambda each: each == "\n") if not is_end]
    sentences, of_story = Sentences(prose), sentences_in(statement.part("story"))
    if any(map(is_drawn, lines[:3])) and "line" not in lines[0]:
        prose.blocks, lines = drawn_layout(lines, of_story)
    own = [sentence for line in lines for sentence in sentences_in(closed(line))]
    sentences.read_input(own, constraints)
    for sentence in sentences_in(constraints):
        sentences.read(sentence, "hedged")
    sentences.read_story([sentence for sentence in of_story if sentence not in own])
    afterwards = sentences_in(statement.part("output")) + sentences_in(statement.part("notes"))
    for sentence in afterwards:
        if text_of(sentence).lower().startswith("note that"):
            sentences.hint_at_plain_rule(sentence)
    sentences.list_promises(of_story + own + sentences_in(constraints) + afterwards)
    return sentences.rules


def draft_with(statement: Statement, trial: Trial, of_two: bool) -> Draft:
    """Make one draft. If `of_two` is true, 230 and 2n in pasted text are read as 2^30 and 2^n."""
    end = Token("\f")
    tokens = [*statement.part("input"), end, *statement.part("constraints")]
    is_flat, notes = "^" not in tokens and not statement.has_latex, dict[str, None]()
    if is_flat:
        tokens = with_powers(with_subscripts(tokens, VOCABULARY), of_two, notes)
    tokens, prose = with_names(tokens), Prose()
    told, constraints = tokens[: tokens.index(end)], tokens[tokens.index(end) + 1 :]
    try:
        if statement.is_interactive:
            raise Unreadable("the problem is interactive, so its statement gives no input file")
        if not sentences_in(told):
            raise Unreadable("the statement does not give the format")
        rules = rules_of(told, constraints, statement, prose)
        assumed = prose.finish()
        draft = fitted(prose.blocks, rules, trial)
        draft.assumed += assumed
    except Unreadable as reason:
        draft = Draft([], [*map(text_of, sentences_in(constraints))], trouble=str(reason))
    if notes:
        draft.assumed.append(f"the copy has lost its superscripts, so it reads {', '.join(notes)}")
    return draft


def draft_of(statement: Statement, work: Path) -> Draft:
    trial = Trial(statement, work)
    of_bits = any(token.word in OF_BITS for part in statement.parts.values() for token in part)
    draft = draft_with(statement, trial, of_bits)
    if any(draft.faults) and draft.assumed:
        other = draft_with(statement, trial, not of_bits)  # the samples may show which is right
        return min(draft, other, key=lambda each: each.faults)
    return draft
