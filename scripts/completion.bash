# Bash completion for joust. Every name comes from the command itself.
# shellcheck shell=bash

# The names under one heading of `joust list`.
_joust_listed() {
    "$1" list ${3:+"$3"} 2>/dev/null |
        awk -v heading="  $2:" '/^  [a-z]/ { on = $0 == heading } on && /^    / { print $1 }'
}

_joust() {
    local joust=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} problems problem='' each names=''
    problems=$("$joust" list 2>/dev/null | sed -n 's/^\([a-z0-9_-]*\): .*/\1/p')
    for each in "${COMP_WORDS[@]:2:COMP_CWORD-2}"; do
        [[ -z $problem && -d $each ]] || grep -qxF -- "$each" <<<"$problems" && problem=$each
    done

    if ((COMP_CWORD == 1)); then
        names="$("$joust" --help | awk '/^  [a-z]/ { print $1 }') --help --version"
    elif [[ $word == -* ]]; then
        names="$("$joust" "$command" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p') --help"
    else
        case $previous in
        --variant | --baseline) names=$(_joust_listed "$joust" variants "$problem") ;;
        --family) names=$(_joust_listed "$joust" families "$problem") ;;
        --format) names=$(_joust_listed "$joust" formats "$problem") ;;
        --set) names=$(_joust_listed "$joust" settings "$problem" | sed -e '/^size$/d' -e 's/$/=/') ;;
        --isa) names=$("$joust" list | sed -n 's/^instruction sets.*: //p' | tr -d ,) ;;
        --example) names=$("$joust" new --example '?' . 2>&1 | sed 's/.*from: //') ;;
        "$command") [[ $command =~ ^(report|compare|new)$ ]] || names=$problems ;;
        esac
    fi
    COMPREPLY=()
    while IFS= read -r each; do
        COMPREPLY+=("$each")
    done < <(compgen -W "$names" -- "$word")
}

complete -o default -F _joust joust
