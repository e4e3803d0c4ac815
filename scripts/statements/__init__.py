"""From a statement to a problem folder, in this order:

    sections.py, web_page.py   the statement's parts, its samples and its limits
    tokens.py, pastes.py       LaTeX, Unicode and pasted text, as one kind of token
    names.py                   which of those are names
    sentences.py, grammar.py   each sentence, by english.grammar
    diagrams.py, prose.py      the format, from AtCoder's layout or from sentences (layout.py)
    phrases.py, states.py      what prose.py reads, and what it remembers
    subjects.py                which of its items a sentence is about
    fitting.py                 other formats, if the samples refuse that one
    facts.py, formulas.py      the rules
    ranges.py, values.py       what they say of one item, and conditions.py what else
    writing.py                 the text of input.spec
    guesses.py, trials.py      the fullest such text that the samples obey
    draft.py                   calls these
"""
