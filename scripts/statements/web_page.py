"""Converts a saved web page to Markdown, with its formulas in LaTeX."""

from bs4 import BeautifulSoup, Tag

# CSS selectors for the elements that are dropped, such as menus and rendered formulas.
UNREAD = (
    "head, style, nav, button, s, del, .btn, .input-output-copier, .lang-ja, .sidebar, #sidebar,"
    " .MathJax, .MathJax_Preview, .MathJax_CHTML, .MathJax_Display, .input-file, .output-file"
)
# What goes before and after the content of an element.
MARKS = {
    "h1, h2, h3, h4, h5, .section-title, .title": ("\n\n", "\n\n"),
    "p, div, section, ul, tr": ("\n", "\n"),
    "li": ("\n- ", "\n"),
    "br": ("\n", ""),
    "var, .math": ("$", "$"),
    "sup": ("^{", "}"),
    "sub": ("_{", "}"),
    "code, tt, .tex-font-style-tt": ("`", "`"),
}


def preformatted(block: Tag) -> str:
    for line in block.select("br, div"):
        line.insert_after("\n")
    for name in block.select("var"):
        name.replace_with(f"${name.get_text()}$")
    return "\n```\n" + str(block.get_text()).strip("\n") + "\n```\n"


def as_markdown(html: str) -> str:
    page = BeautifulSoup(html, "html.parser")
    for formula in page.select(".katex"):
        if source := formula.select_one("annotation"):
            formula.replace_with(source.get_text())
    for script in page.select("script"):
        script.replace_with(f"${script.string}$" if "math/tex" in str(script.get("type")) else "")
    for element in page.select(UNREAD):
        element.extract()
    for block in page.select("pre"):
        block.replace_with(preformatted(block))
    for selector, (before, after) in MARKS.items():
        for element in page.select(selector):
            element.insert_before(before)
            element.insert_after(after)
    return str(page.get_text())
