"""Reads a problem statement and writes a draft of its input.spec. The steps, in order:

    sections.py, web_page.py   find the statement's parts, samples and limits
    tokens.py, pastes.py       turn LaTeX, Unicode and pasted text into tokens
    names.py                   decides which tokens are names of variables
    sentences.py, grammar.py   parse each sentence with english.grammar
    diagrams.py, prose.py      build the format (layout.py) from a diagram or from sentences
    phrases.py, states.py      define the phrases that prose.py reads, and its state
    subjects.py                finds which items of the format a sentence is about
    fitting.py                 looks for similar formats, if the samples do not fit
    facts.py, formulas.py      turn the parsed sentences into facts, such as 1 <= n
    ranges.py, values.py       work out each item's range and values from the facts
    conditions.py              turns the remaining facts into conditions
    writing.py                 writes the text of input.spec
    guesses.py, trials.py      find the fullest description that the samples obey
    draft.py                   runs these steps
"""
