"""Short options as getopt(3) reads them, without the cost of importing `getopt`."""

from .host import Exit


def parse(program, arguments, flags, valued="", usage="", status=2):
    """Return ({letter: value}, operands). Repeated values are joined with commas."""
    options, operands, complaints = {}, [], ""
    rest = list(arguments)
    while rest:
        word = rest.pop(0)
        if word == "--":
            operands += rest
            break
        if not word.startswith("-") or word == "-":
            operands.append(word)
            continue
        for index, letter in enumerate(word[1:], 2):
            if letter in valued:
                if word[index:] or rest:
                    value = word[index:] or rest.pop(0)
                    options[letter] = f"{options[letter]},{value}" if letter in options else value
                else:
                    complaints += f"{program}: option requires an argument -- '{letter}'\n"
                break
            if letter in flags:
                options[letter] = True
            else:
                complaints += f"{program}: invalid option -- '{letter}'\n"
    if complaints:
        raise Exit(status, complaints + (usage or f"(the stand-in knows only -{flags}{valued})\n"))
    return options, operands


def pairs(text, separator):
    """`a=1:b=2` as a dict."""
    return dict(part.partition("=")[::2] for part in text.split(separator) if part)
