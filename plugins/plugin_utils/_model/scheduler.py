"""The descriptor: all that shared code may know of one scheduler."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from ...module_utils._core.logs import Reader
from ...module_utils._core.signatures import Matcher
from . import known_messages
from .job_terms import JobTerms
from .known_messages import KnownMessage
from .remedies import Remedies

if TYPE_CHECKING:
    from .._judge.causes import Edge
    from .._judge.rule import Addition, Cure, Rule
    from .section import Section

# The host under the schedulers. Its messages can come through any scheduler's log or client.
SYSTEM = "system"


class Document(NamedTuple):
    """A listing or a configuration file in pasted text, as the probes that an audit would have got."""

    format: str
    probes: dict[str, Any]
    version: str | None = None
    # A configuration file may quote any message, in a comment or as a value.
    is_configuration: bool = False
    # The ids of messages in it that leave open what its figures decide.
    settles: Sequence[str] = ()


class SlowCommand(NamedTuple):
    """What a scheduler adds to the finding that one of its commands sleeps."""

    check: str
    remark: str = ""
    candidates: Sequence[dict[str, str]] = ()


@dataclass(frozen=True, kw_only=True)
class Texts:
    """How explain recognises and reads a scheduler's text. Each string is a regular expression."""

    # By the name of each format. A vague one is named only where no format of the same family is recognised.
    formats: Mapping[str, str] = field(default_factory=dict)
    vague_formats: Sequence[str] = ()
    # Words that show that a text is about this scheduler.
    words: str = ""
    # Its commands, as typed after root's prompt.
    commands: str = ""
    # A prompt of its own.
    prompt: str = ""
    # Lines that tell of trouble without a word such as "error", and lines that have such a word and are routine.
    trouble: str = ""
    routine: str = ""
    # A job's id in a line, as the first group.
    job_id: str = ""
    # Each is given the name of the input and its text.
    documents: Sequence[Callable[[str, str], Iterable[Document]]] = ()
    # Each is given the command above a text, which may name what an excerpt lacks, and the text.
    outputs: Sequence[Callable[[str, str], Iterable[Document]]] = ()
    log_readers: Sequence[Callable[[], Reader]] = ()
    slow_command: Callable[[str], SlowCommand | None] | None = None
    # What its clients wait for in a poll with that timeout, in milliseconds.
    poll_timeouts: Mapping[str, str] = field(default_factory=dict)
    # For a bundle. By `host`, `domain`, `user` or `group`: where its own syntax has such names, as a list in a group.
    names: Mapping[str, str] = field(default_factory=dict)
    # The accounts and folders that it has at every site, which a bundle does not rename. These are plain words.
    own_names: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Scheduler:
    name: str
    product: str
    adapter: "type[Section]"
    # Schedulers of one family work together or share an ancestor, so a fault of one can explain a finding of another.
    family: str = ""
    # The folder of further messages that it prints.
    inherits: str = ""
    # For a family's own descriptor: the members between which pasted text may not decide.
    stands_for: Sequence[str] = ()
    # The member of its family for which it nearly always schedules.
    drives: str = ""
    # A family that has commands of the same names.
    mistaken_for: str = ""
    texts: Texts = Texts()
    jobs: JobTerms | None = None
    rules: "Sequence[Rule]" = ()
    additions: "Sequence[Addition]" = ()
    causes: "Sequence[Edge]" = ()
    cures: "Sequence[Cure]" = ()
    remedies: Remedies = field(default_factory=Remedies)

    @property
    def own_messages(self) -> tuple[KnownMessage, ...]:
        return known_messages.of_folder(self.name)

    @functools.cached_property
    def messages(self) -> dict[str, KnownMessage]:
        """All that its logs and commands can show, by id."""
        folders = filter(None, (self.name, self.inherits, SYSTEM))
        return {message.id: message for folder in folders for message in known_messages.of_folder(folder)}

    @functools.cached_property
    def matcher(self) -> Matcher:
        return Matcher(known.signature for known in self.messages.values())

    @functools.cached_property
    def logged_rules(self) -> set[str]:
        """The rules for which its logs are searched."""
        logged = [message for message in self.messages.values() if message.in_logs]
        by_inner_error = {fields["rule"] for one in logged for fields in one.inner.values() if "rule" in fields}
        return {message.rule for message in logged} | by_inner_error

    def is_related_to(self, other: "Scheduler") -> bool:
        return (self.family or self.name) == (other.family or other.name)
