"""From a statement to a problem folder, in this order:

    sections.py, web_page.py   the statement's parts, its samples and its limits
    notation.py                LaTeX, Unicode and pasted text, in one plain notation
    diagrams.py, prose.py      the format, from AtCoder's layout or from sentences (layout.py)
    constraints.py             the rules, by the tables of phrases.py and by formulas.py
    ranges.py, writing.py      the text of input.spec
    draft.py                   the fullest such text that the samples obey
"""
