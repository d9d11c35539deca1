"""Keeping secrets out of the text that snapshots and reports quote."""

import re
from typing import Any

HIDDEN = "..."
_SECRET_WORD = r"(?:PASSW|PASSPHRASE|TOKEN|SECRET|KEY|CREDENTIAL)"
_SECRET_NAME = re.compile(_SECRET_WORD, re.IGNORECASE)
_VALUE = r"""(?:"[^"]*"?|'[^']*'?|\S+)"""
# In each, the first group stays and the rest goes.
_SECRETS = (
    # A job's environment, as qstat -f, qstat -j and condor_q -long print it.
    re.compile(r"(\b(?:Variable_List ?=|env_list:|Environment =|Env =) *)\S.*"),
    # One variable of an environment, as strace prints it.
    re.compile(r'((?:\[|, |^)"[A-Za-z_][\w%()]{0,99}=)(?:[^"\\]|\\.)*'),
    # A setting such as DB_PASSWORD, whose value is the rest of the line, with or without its =.
    re.compile(
        r"(_(?:PASSWORD|PASSWD|PASSPHRASE|TOKEN|SECRET|KEY|CREDENTIAL)(?:[ \t]{0,9}(?:[@+]?=|:)|[ \t])[ \t]*)\S.*"
    ),
    re.compile(rf"({_SECRET_WORD}\w{{0,40}}[ \t]{{0,9}}=[ \t]*){_VALUE}", re.IGNORECASE),
    re.compile(rf"((?<!\S)--?[\w-]{{0,40}}{_SECRET_WORD}\w{{0,40}} +){_VALUE}", re.IGNORECASE),
    # Slurm's StoragePass, and the like.
    re.compile(rf"(\w(?:pass|pwd)[ \t]{{0,9}}=[ \t]*){_VALUE}", re.IGNORECASE),
    re.compile(r"(\bAuthorization: *(?:Bearer|Basic) +)\S+", re.IGNORECASE),
    # A password in an address may hold a / or an @ itself.
    re.compile(r"(://[^\s/:@]{1,99}:)\S{1,200}(?=@)"),
    # HTCondor's claim id ends in a session's key.
    re.compile(r"(>#\d+#\d+#)(?:\[[^\]\n]*\]?\w*|\w+)"),
    # HTCondor's parser quotes the values of malformed lines, and the arguments of a command that failed.
    re.compile(r"(for parameter assignment at \S+ : ).*?(?= Config\w* (?:source|Error)|$)", re.MULTILINE),
    re.compile(r"(while scanning for '@)[^']*"),
    re.compile(r"((?:Error \"|config source )\S+ )[^|\n]+(?= \|)"),
)
# Most texts are single words, such as the names of ten thousand nodes.
_COULD_HOLD_ONE = re.compile(r"[\s=@]")
_VARIABLE = re.compile(rf"((?<![\w.])[A-Z_][A-Z0-9_]{{0,99}}=){_VALUE}")


def names_a_secret(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


def message(text: str) -> str:
    """
    >>> message("cannot log in with password = hunter2 at https://carol:hunter2@db")
    'cannot log in with password = ... at https://carol:...@db'
    """
    for pattern in _SECRETS:
        text = pattern.sub(rf"\1{HIDDEN}", text)
    return text


def everywhere(data: Any) -> Any:
    """A copy of JSON data, with every text in it treated as a message."""
    if isinstance(data, dict):
        return {key: everywhere(value) for key, value in data.items()}
    if isinstance(data, (list, tuple)):
        return [everywhere(item) for item in data]
    return message(data) if isinstance(data, str) and _COULD_HOLD_ONE.search(data) else data


def command(text: str) -> str:
    """A command line also loses the value of every variable that it sets.

    >>> command("env A='b c' qsub -l nodes=1 -v B=d")
    'env A=... qsub -l nodes=1 -v B=...'
    """
    return message(_VARIABLE.sub(rf"\1{HIDDEN}", text))


def malformed_line(line: str) -> str:
    """Nothing tells name from value in such a line, so only a first word that looks like a setting's name is shown.

    >>> malformed_line("DB_PASSWORD hunter2"), malformed_line("hunter2")
    ('DB_PASSWORD ...', '...')
    """
    name = re.match(r"\ufeff?([A-Z]{2,20}(?:_[A-Z]{1,20}[0-9]?){1,8})(?!\w)", line)
    return f"{name.group(1)} {HIDDEN}" if name else HIDDEN
