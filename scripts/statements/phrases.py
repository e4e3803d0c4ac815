"""The wording of statements, as regular expressions over the notation of notation.py.

To teach joust a new sentence, add a row to SENTENCES or to PREDICATES, and a line to
tests/cli/test_statements.py. A word in braces stands for one of the PIECES. The second column has
facts, with " & " between them and {X} for what the group X matched. A fact is a formula, or one of:

    distinct: X    no two of its values are equal; with several names, no two rounds
    each distinct: X      rising: X: < or <=      falling: X: < or <=
    different: X   these names have different values
    string: X      chars: X: CHARACTERS      one of: X: VALUES      once: X: CHARACTERS
    decimals: X: N      graph: WORDS, from among tree, simple, connected, acyclic and distinct
"""

import re
from functools import cache

NUMBERS = {
    word: value
    for value, word in enumerate("zero one two three four five six seven eight nine ten".split())
}
ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5"}

# Later ones may use earlier ones.
PIECES = {
    "name": r"(?:[A-Za-z]{1,2}'?\[[^\] ]+\]|[A-Za-z]'?(?![A-Za-z]))",
    "and": r"(?:,? (?:and|or) |, ?)",
    "one": r"(?:\({name}(?:, ?(?:{name}|\.\.\.))+\)|\|{name}\||{name}|\.\.\.)",
    "names": r"{one}(?:{and}{one})*",
    "value": r"-?(?:[\d(|]|[A-Za-z]{1,2}(?![a-z])|min|max)(?:[\w^*/+\-()\[\]{}|']|[.,](?=\w))*",
    "count": rf"(?:{'|'.join(NUMBERS)}|{{value}})",
    "noun": r"(?:integers?|numbers?|values?|elements?)",
    "kind": (
        r"(?:(?:distinct|different|pairwise|positive|non-?negative|space[- ]separated|single"
        r"|real) )*"
    ),
    "literal": (
        r"""(?:`[^`]+`|"[^" ]+"|'[^' ]'|-?\d+\b|(?<![^\s,(-])[^\s,](?![^\s,.-])(?! """
        r"""(?:characters|bits|letters|lower|upper)))(?:'?s\b)?"""
    ),
    "letters": (
        r"(?:(?:English|Latin) )?(?:(?:(?:lower|upper)[- ]?case|small|capital)"
        r"(?: and | or | ))+(?:(?:English|Latin) )?(?:letters?|alphabets?|characters?)"
        r"(?: of the \w+ alphabet)?"
    ),
    "range": (
        r"(?:(?:digits|letters) )?(?:from |between )?{literal}(?: ?- ?| through | to "
        r"|, \.\.\., (?:and |or )?){literal}"
    ),
    "char": (
        r"(?:(?:an?|the|either|only|characters?|symbols?|letters(?! from)) )*(?:{letters}"
        r"|{range}|digits?|{literal})(?: \([^()]*\))?"
    ),
    "chars": r"{char}(?:(?:{and}| and){char})*",
    "graph": (
        r"(?:the )?(?:given |resulting )?(?:graph(?: G)?|edges)(?: given)?(?: in (?:the )?input)?"
    ),
    "differ": (
        r"(?:\(?[ijk]'?(?:, ?[ijk]'?)?\)?!=\(?[ijk]'?(?:, ?[ijk]'?)?\)?"
        r"|[01]<=[ijk]<[ijk]<=?{value})"
    ),
    "at most": (
        r"(?:is )?(?:at most|(?:does|do|will) ?n[o']t exceed|not exceeding"
        r"|not? (?:greater|more) than|less than or equal to)"
    ),
}


@cache
def pattern(text: str) -> str:
    for name in reversed(PIECES):
        text = text.replace("{" + name + "}", f"(?:{PIECES[name]})")
    return re.sub(r"<([A-Z]) ", r"(?P<\1>", text).replace(" >", ")")


# ---- The whole statement

TIME_LIMIT = r"time limit(?: per test)?\W*([\d.]*\d) ?(m?)s"
MEMORY_LIMIT = r"memory limit(?: per test)?\W*([\d.]*\d) ?([kmg])"
TOLERANCE = (
    r"(?:absolute|relative)[^.]*?(?:error|difference)[^.]*?"
    r"(?:(?:10\^?\(?|1e)- ?(?P<digits>\d+)|(?P<plain>0\.\d+))"
)
ANY_CASE = r"in any case|case[- ]insensitive|each letter in (?:any|either)"
INTERACTIVE = r"is an interactive (?:problem|task)|(?:problem|task) is interactive"
SEVERAL_ANSWERS = (
    r"(?:print|output|find) (?:any|such an?|one such)\b|\bany (?:one )?of them"
    r"|\bconstruct (?:one|an?)\b|any (?:\w+ )?(?:solution|answer|order)s? "
    r"(?:is|will|would)|(?:several|multiple|more than one) (?:\w+ )?"
    r"(?:solutions?|answers?)|in any order\W*$|(?:print|output)[^.]* in any order"
    r"|any (?:output|answer) (?:that|satisfying)|(?:is|are|be) also (?:accepted|considered correct)"
    r"|also be (?:accepted|considered correct)"
    r"|\bfind (?:an?|one) (?:pair|triple|sequence|permutation|string|way|set)\b[^.]*? "
    r"(?:that satisf|satisfying|such that)"
)

# ---- The format

PLACEHOLDERS = r"quer(?:y|ies)|cases?|test(?:case)?s?|events?|operations?|op"
QUERY_FORM = r"^[`\"]?((?:`[^` ]+`|[\d!?+-])(?: [A-Za-z](?:\[i\])?)*)[`\"]? ?[:—]"
QUOTED_FORM = r"[\"`]((?:\d+|[!?+-])(?: [A-Za-z](?:\[i\])?)+)[\"`]"
SEVERAL_FORMS = r"\b(?:two|three) \w+ of the form"
CASES = (
    r"number of (?:test|case)|test cases? (?:follow|are described)|multiple test cases"
    r"|tests described"
)
COUNTED_LINES = r"\b(?!a |the |of )(?P<count>{count}) (?:more |following |subsequent )?lines\b"
EACH_LINE = (
    r"\beach (?:such |of these |of the )?(?:line|of them)|\bth (?:such )?line|-?th of them"
    r"|\dth such|ith (?:such )?line"
)
ONE_LINE = (
    r"\bline\b.*?\b(?:has|have|contains?|consists|is|are)\b"
    r"|^(?:then|next|finally|after)\b.* there (?:is|are)"
    r"|the input (?:has|contains|consists|is)"
)
FOLLOWED_BY = r",? (?:followed by|and then|and (?=an? (?:integer|string)))"
BRACKETED_RULE = (
    r" ?\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*?(?:<|>|!=)(?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)"
)
STRING_LENGTH = (
    r" (?:of length (?P<count>{value})|(?:consisting"
    r"|that consists) of (?P<characters>{value}) (?:bits|characters))"
)

# What a line holds, and the method of prose.py that takes it.
CONTENTS = [
    (
        "array",
        r"(?:(?P<count>{count}) )?(?P<kind>{kind})(?P<noun>{noun}|characters|letters"
        r"|strings):? (?P<name>[A-Za-z])\[(?P<first>[\w,]*\d)\][^:]*?\.\.\.,?"
        r" ?(?P=name)\[(?P<last>[^\]]+)\]",
    ),
    ("values", r"\b(?P<kind>{kind}){noun},? (?P<names>{name}(?:{and}{name})*)"),
    (
        "string",
        r"(?:(?P<kind>bit|binary|non-?empty) )?\b(?:strings?|pattern"
        r"|word)\b(?: (?P<names>{name}(?:{and}{name})*))?",
    ),
    (
        "array",
        r"\b(?P<count>{count}) (?P<kind>{kind})(?P<noun>{noun}|characters|letters"
        r"|symbols)(?P<name>)(?P<first>)(?P<last>)",
    ),
    ("values", r"(?P<kind>)\bthe (?:number|length|size) of [a-z ]+? (?P<names>{name})\W*$"),
    ("values", r"(?P<kind>)\b(?:contains|has) (?P<names>(?!a [a-z]{2}){name}(?:{and}{name})*)"),
]

# ---- The rules. <X ... > is a group called X.

# Taken out of a sentence before it is read.
NOISE = [
    r"^(?:here|also|additionally),? ",
    r"^(?:it is|it's) (?:guaranteed|assumed),? that |^you (?:may|can) assume that "
    r"|^the constraints guarantee that ",
    r",? \(?inclusive\)?| \((?:fixed|added|i\.e\.)[^()]*(?:\([^()]*\))?\)|[.;]$",
    r" ?\((?:,? ?(?:and )?[012]<=[ijk](?:, ?[ijk])?<=?{value}?)+\)"
    r"| ?\([ijk]=[012], ?(?:2, ?)?\.\.\., ?{value}?\)",
    r"^(?:for|in) (?:each|every|all) (?:query|queries|[ijk](?:=[^ ]+(?: \S+,)*)?"
    r"|\([ijk], ?[ijk]\)|test case|input file),? ",
    r",? (?:for|in) (?:each|every|all) (?:query|queries|events|test case|[ijk])$",
    r",? where \|.*lengths? of .*| \(\|.*length of .*\)",
]
OF_QUERIES = (
    r"^(?:for|in) (?:an? |the |each |every )?(?=[^,]*(?:quer|operation"
    r"|event))(?=[^,]*(?:type|kind|format|\d))([^,]*), "
)

SENTENCES = [
    (
        r"(?:all|every|each) (?:the |of the )?(?:given |input |numeric\w* )*"
        r"(?:values?|numbers?|inputs?)(?: given)?(?: in (?:the )?input)?"
        r"(?: except(?: for)? {names})? (?:are|is an) integers?",
        "",
    ),
    (
        r"(?:all|every) (?:input )?values?(?: in (?:the )?input)? are integers between "
        r"<A {value} > and <B {value} >",
        "{A}<=*<={B}",
    ),
    (
        r"(?:the|all) [\w ]+? (?:are|is) (?:numbered|indexed) [^a-z]*(?:[a-z]|from 1 to \w)"
        r"(?:,? and (?:the \w+ are numbered .*|\w+ 1 is the (?:root|general \w+)))?"
        r"(?: in the input order)?",
        "",
    ),
    (r"(?:all|each|every) \w+ (?:are|is a) (?:one-way|two-way|bidirectional)(?: \w+)?", ""),
    (r"\w+ 1 is \w+,? and \w+ [a-z] is \w+", ""),
    (r"(?:the )?descriptions? of .* follows?|in other words.*|that is,.*", ""),
    (
        r"(?:the )?(?:sum|total) of (?:all |the )?(?:values of )?"
        r"<X {names} >(?: (?:over|across|in|for|among) [\w ]+?)? {at most} <B {value} >",
        "sum {X}<={B}",
    ),
    (
        r"the (?:sum of (?:the )?lengths|total length) of (?:<X {names} >|[\w ]+?)"
        r"(?: (?:over|across) [\w ]+?)? {at most} <B {value} >",
        "sum |{X}|<={B}",
    ),
    (
        r"the lengths? of (?:the string |each )?<X {names} > (?:is|are) between "
        r"<A {value} > and <B {value} >",
        "string: {X} & {A}<=|{X}|<={B}",
    ),
    (
        r"the lengths? of (?:the string |each )?<X {names} > (?:is|are) <A {value} >",
        "string: {X} & |{X}|={A}",
    ),
    (
        r"the lengths of <X {name} > and <Y {name} > are (?:equal|the same)"
        r"|<X {name} > and <Y {name} > have (?:equal|the same) lengths?",
        "|{X}|=|{Y}|",
    ),
    (
        r"(?:each|every|all) (?:character|letter)s? (?:of|in) (?:the string )?<X {names} > "
        r"(?:is|are) (?:one of )?<C {chars} >",
        "chars: {X}: {C}",
    ),
    (
        r"(?:the|all|each|both) (?:strings?|patterns?|words?)(?: and the \w+)? "
        r"(?:consists?|contains?)(?: only)?(?: of)? <C {chars} >",
        "chars: : {C}",
    ),
    (r"the length of {name}, \|{name}\|, satisfies <F \S+ >", "{F}"),
    (r"(?:each (?:character|square|cell) is|the characters are) <C {chars} >", "chars: : {C}"),
    (r"(?:each|every) (?:character|square|cell) is [^`]*<C `.`[^`]*`.`.* >", "chars: : {C}"),
    (r"no characters except <C {chars} > occur in <X {name} >", "chars: {X}: {C}"),
    (r"<F \S+[*+-]\S+ > {at most} <B {value} >", "{F}<={B}"),
    (
        r"\(<A {name} >, ?<B {name} >\)!=\(<C {value} >, ?<D {value} >\)",
        "max(|{A}-{C}|,|{B}-{D}|)>0",
    ),
    (
        r"there is a unique (?:route|path) between (?:any|every|each) (?:two|pair of) \w+",
        "graph: tree",
    ),
    (r"all (?:the )?characters (?:of|in) <X {name} > are distinct", "letters differ: {X}"),
    (
        r"<X {name} > contains exactly one <C {literal} >|(?:the character |each of )?"
        r"<C {chars} > (?:occurs|exists|appears) exactly once (?:in|among) <X {names} >",
        "once: {X}: {C}",
    ),
    (r"there is exactly one \(i, ?j\) such that <X {name} >=<C {literal} >", "once: {X}: {C}"),
    (r"<X {names} > in \{<C [^{}]* >\}|<X {name} >=<C \d+(?:, ?\d+)+ >", "one of: {X}: {C}"),
    (r"<X {name} >=<C {literal} > or {name}=<D {literal} >", "one of: {X}: {C}, {D}"),
    (
        r"(?:if {differ},? (?:then )?|{differ} implies )<X {one} >!={one}"
        r"|<X {one} >!={one},? ?(?:\({differ}\)|(?:if|for(?: all)?) {differ})",
        "distinct: {X}",
    ),
    (
        r"(?:if {differ},? (?:then |either )?|{differ} implies )<X {name} >!={name} or "
        r"<Y {name} >!={name}|<X {name} >!={name} or <Y {name} >!={name},? "
        r"(?:if {differ}|\({differ}\))",
        "distinct: ({X}, {Y})",
    ),
    (r"<X {name} >!=<Y {name} >,? ?\({differ}\)", "distinct: {X}"),
    (
        r"{graph} (?:is|forms?|are)(?: an?)? <G "
        r"(?:(?:tree|simple|connected|acyclic|(?:un)?directed|graph|and"
        r"|a),? ?)+ >(?: and each edge appears at most once in the graph)?",
        "graph: {G}",
    ),
    (
        r"{graph} (?:has|contains|does not (?:have|contain))(?: no)? "
        r"(?:multi\S*(?: edges)?|self-loops|loops) (?:or|and|nor)(?: no)? "
        r"(?:multi\S*(?: edges)?|self-loops|loops)|there are no (?:self-)?loops "
        r"(?:or|and) multi\S*(?: edges)?",
        "graph: simple",
    ),
    (
        r"(?:one can|it is possible to) (?:travel|get|go) "
        r"(?:between (?:any|every) (?:two|pair of) \w+|from (?:any|every) \w+ to "
        r"(?:any|every) other(?: \w+)?)(?: (?:by|using|via|along) [\w ]+)?",
        "graph: connected",
    ),
    (
        r"there is at most one \w+ between (?:any )?two \w+(?:, and every \w+ "
        r"(?:connects|is between) two (?:distinct|different) \w+)?",
        "graph: simple",
    ),
    (
        r"(?:every|each) \w+ (?:connects|(?:is|will be)(?: \w+)? between) two "
        r"(?:distinct|different) \w+",
        "graph: distinct",
    ),
]

# A sentence that begins with a subject may go on with any number of PREDICATES and FILLERS.
SUBJECT = (
    r"(?:(?:each|all|both|the|of|values|elements|numbers|pairs|strings?|points|coordinates"
    r"|sequences?|arrays?|[A-Z](?= [a-z])(?! (?:is|are|and|has|co)))(?: |$))*?"
    r"<X {names} >,? (?=is\b|are\b|consists?|contains?|has\b|have\b)"
)
PREDICATES = [
    (
        r"(?:of|with(?: a)?|whose|has a|have) lengths? (?:is )?(?:between|from)? ?"
        r"<A {value} > (?:and|to) <B {value} >",
        "string: {X} & {A}<=|{X}|<={B}",
    ),
    (r"(?:of|with) length {at most} <B {value} >", "string: {X} & 1<=|{X}|<={B}"),
    (r"(?:of|with) length at least <A {value} >", "string: {X} & {A}<=|{X}|"),
    (
        r"(?:of length |length-)<A {value} >|(?:consisting|consists) of <A {value} > "
        r"(?:characters|bits)",
        "string: {X} & |{X}|={A}",
    ),
    (
        r"(?:consist(?:s|ing)?|composed|strings?|made up)(?: only)? of <C {chars} >"
        r"|contain(?:s|ing)? only <C {chars} >",
        "chars: {X}: {C}",
    ),
    (r"(?:bit|binary) strings?", "chars: {X}: 0, 1"),
    (r"non-?empty", "1<=|{X}|"),
    (r"strings?", "string: {X}"),
    (
        r"(?:a permutation|permutations) of (?:the integers )?[({]?(?:from )?"
        r"<A [01] >(?:, ?\d)*(?:, ?\.\.\., ?| to | through )\{?<B [\w+-]+ >\}?\)?",
        "each distinct: {X} & {A}<={X}<={B}",
    ),
    (
        r"contains? (?:each of )?<A [01] >(?:, ?\d)*, ?\.\.\., ?<B [\w+-]+ > exactly once",
        "each distinct: {X} & {A}<={X}<={B}",
    ),
    (r"strictly increasing", "rising: {X}: <"),
    (r"strictly decreasing", "falling: {X}: <"),
    (r"non-?decreasing", "rising: {X}: <="),
    (r"non-?increasing", "falling: {X}: <="),
    (
        r"between <A {value} > and <B {value} >|from <A {value} > (?:to|through) <B {value} >",
        "{A}<={X}<={B}",
    ),
    (r"(?:satisfying|such that) <F \S+ >$", "{F}"),
    (r"{at most} <B {value} >", "{X}<={B}"),
    (r"(?:at least|greater than or equal to|not less than) <A {value} >", "{A}<={X}"),
    (
        r"(?:with|has|have|given with) (?:at most|exactly|up to) <N {count} > "
        r"(?:digits after the decimal point|decimal (?:places|digits))",
        "decimals: {X}: {N}",
    ),
    (r"distinct|different|unique", "different: {X}"),
    (r"positive", "1<={X}"),
    (r"non-?negative", "0<={X}"),
    (r"\bodd\b", "{X}%2=1"),
    (r"\beven\b", "{X}%2=0"),
    (r"neither a multiple of <A \d+ > nor (?:a multiple of )?<B \d+ >", "{X}%{A}!=0 & {X}%{B}!=0"),
    (r"not (?:a multiple of|divisible by) <A {value} >", "{X}%{A}!=0"),
    (r"(?:multiples? of|divisible by) <A {value} >", "{X}%{A}=0"),
    (r"^(?:is|are) (?:one of )?<C {chars} >$", "one of: {X}: {C}"),
]
FILLERS = (
    r"\b(?:is|are|an?|all|each|both|and|that|which|integers?|numbers?|pairwise|mutually"
    r"|space[- ]separated|single|real|only)\b|[, ]"
)

# Looked for anywhere in the story, and in what a sentence of the format says its values mean.
STORY = [
    (
        r"\b(?:given|is|have|consider|forms?) an? (?:[\w-]+ ){0,3}tree\b"
        r"|unique (?:route|path) between",
        "graph: tree",
    ),
    (
        r"each (?:number|integer) (?:between|from) 1 ?(?:\.\.\.|to|and) ?<B \w > exactly once",
        "distinct: x[i] & 1<=x[i]<={B}",
    ),
    (r"<G (?:(?:simple|connected|acyclic|(?:un)?directed|weighted|and),? )+ >graph", "graph: {G}"),
    (
        r"strings?(?: <X {names} >)?[^.]*? (?:consist(?:s|ing)(?: only)?|made up) of <C {chars} >",
        "chars: {X}: {C}",
    ),
    (
        r"permutation <X [A-Za-z] >(?:=\S+(?: \S+,)*(?: \S+\))?)? of [({]?1, ?"
        r"(?:2, ?)?\.\.\., ?<B \w >",
        "distinct: {X}[i] & 1<={X}[i]<={B}",
    ),
]
# A sentence there with one of these may be a rule, so it is listed unless it was read.
PROMISE = r"guarantee|(?:may|can) assume|not (?:be )?given|it is (?:known|assumed) that"
ABOUT_THE_ANSWER = r"expected value|fraction|modulo|pmod|can be (?:proved|shown)"
INTRODUCTION = (
    r"^(?!if|find|determine|print|choose|note|thus|for each).*?\b(?:given|there (?:is|are)"
    r"|we have|you have|consider an?|has|consists)\b"
)
TASK = r",? (?:and )?(?:your task|find|count|determine|print|how many)\b.*"
# Each with the word of a description that would state it.
RESTRICTIONS = {
    r"(?<!of )(?<!many )distinct|permutation|no two": "distinct|unique|simple|tree",
    r"\btree\b|unique (?:route|path)": "tree|index",
    r"connected(?! (?:by|to|with|comp))": "connected|tree",
    r"simple (?:\w+ )?graph": "simple|tree",
    r"acyclic": "acyclic|tree",
    r"sorted|(?:in|de|a)[sc]+(?:reas|end)ing order": "sorted|rising",
    r"exactly on(?:c?e)": "with|distinct",
    r"convex|simple polygon|at most one|\bprime\b|palindrome|regular bracket": "(?!)",
}
# These only explain a drawing of the format.
EXPLANATION = (
    r"format|standard input|(?:denote|represent|refer)s?\b.*\b(?:query|case|event"
    r"|operation)|^(?:here|where)\b.*-th"
)
