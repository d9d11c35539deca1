"""For each format: a set value reads back, a second set changes nothing, other lines stay, and it can be undone."""

from ansible_collections.hpcops.triage.plugins.module_utils._core import files, lines
from ansible_collections.hpcops.triage.plugins.module_utils._gridengine import config as qconf
from ansible_collections.hpcops.triage.plugins.module_utils._gridengine import settings as qconf_settings
from ansible_collections.hpcops.triage.plugins.module_utils._htcondor import editing as condor
from ansible_collections.hpcops.triage.plugins.module_utils._moab import config as moab
from ansible_collections.hpcops.triage.plugins.module_utils._moab import editing as moab_editing
from ansible_collections.hpcops.triage.plugins.module_utils._pbs import mom_config
from ansible_collections.hpcops.triage.plugins.module_utils._system import hosts_change, hosts_file
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

seeded = settings(
    derandomize=True, database=None, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck)
)
WORD = st.text("abXY019_./:;$()*-", min_size=1, max_size=6)
PHRASE = st.lists(WORD, min_size=1, max_size=3).map(" ".join)
NEUTRAL = ["", " ", "# note", "# caf\udce9 \f", "  # indented"]


@st.composite
def texts(draw, ours, others):
    """A file, and those of its lines that no edit may touch."""
    foreign = [*others, *NEUTRAL]
    chosen = draw(st.lists(st.sampled_from([*ours, *foreign]), max_size=8))
    gap, newline = draw(st.sampled_from([" ", "\t", "   "])), draw(st.sampled_from(["\n", "\r\n"]))
    rows = [(row.replace(" ", gap), one in foreign) for one in chosen for row in one.split("\n")]
    text = "".join(row + newline for row, _ in rows)
    if rows and rows[-1][0] and draw(st.booleans()):
        text = text.removesuffix(newline)
    return text, [row for row, stays in rows if stays and row]


def check(sample, edit, read, wanted):
    old, untouched = sample
    new = edit(old)
    assert read(new) == wanted
    assert edit(new) == new
    rest = iter(row.rstrip("\r\n") for row in files.lines_of(new))
    assert all(row in rest for row in untouched)
    if "\r\n" in old:
        assert new.count("\n") == new.count("\r\n")
    assert lines.take_back(old, new, new) == old
    above = "# another admin's line" + ("\r\n" if "\r\n" in old else "\n")
    restored = lines.take_back(old, new, above + new)
    # Lines that come back at the very top may land on either side of the new one.
    assert restored.replace(above.rstrip(), "").split() == old.split()
    assert above.rstrip() in restored


MOAB = texts(
    [
        "RMCFG[a] TYPE=PBS",
        "RMCFG[a] X=1 # why",
        " RMCFG[ a ] X=\"1 2\" Y='3 4' X=5",
        "RMCFG[a] Y=1 \\\n X=2",
        "LOGLEVEL 3",
        "LOGLEVEL 4 \\\n 5 # why",
    ],
    ["RMCFG[b] X=9", "rmcfg[a] X=9", "#RMCFG[a] X=9", "# LOGLEVEL 9 \\", "ADMIN1 root \\\n LOGLEVEL 9"],
)


def load(text):
    return moab.load("/moab.cfg", {"/moab.cfg": text}.get)


@seeded
@given(MOAB, st.none() | PHRASE)
def test_moab_attribute(sample, value):
    check(
        sample,
        lambda text: moab_editing.with_attribute(load(text), "RMCFG", "a", "X", value).texts["/moab.cfg"],
        lambda text: load(text).attribute("RMCFG", "a", "X"),
        value,
    )


@seeded
@given(MOAB, st.none() | PHRASE)
def test_moab_value(sample, value):
    check(
        sample,
        lambda text: moab_editing.with_value(load(text), "LOGLEVEL", None, value).texts["/moab.cfg"],
        lambda text: [found.value() for found in load(text).select("LOGLEVEL")[-1:]],
        [value] if value else [],
    )


@seeded
@given(
    texts(["$usecp a", " $USECP b # why", "$logevent 1 # why", "$logevent"], ["$usecpx a", "#$usecp a", "usecp a"]),
    st.sampled_from(["$usecp", "$logevent"]),
    st.lists(st.sampled_from("ab") | PHRASE, max_size=3, unique=True),
)
def test_mom_config(sample, key, values):
    wanted = values if key in mom_config.REPEATABLE else values[:1]
    check(
        sample,
        lambda text: mom_config.with_values(text, key, wanted),
        lambda text: mom_config.values_of(text, key),
        wanted,
    )


@seeded
@given(
    texts(
        ["192.0.2.1 HEAD other", "192.0.2.1 other#c", "192.0.2.2 a head.org head # why", "127.0.0.1 localhost head"],
        ["127.0.0.1 localhost", "192.0.2.3 head2 my-head headXorg", "# 192.0.2.1 head", "junk head", "::1 localhost"],
    ),
    st.sampled_from(["192.0.2.1", "192.0.2.7", "127.0.0.1", None]),
    st.permutations(["head.org", "head"]),
)
def test_hosts(sample, address, names):
    def read(text):
        entries = hosts_file.parse(text)
        ours = [[(entry.address, entry.names[0].lower()) for entry in entries if entry.holds(name)] for name in names]
        return ours, {(entry.address, name) for entry in entries for name in entry.names if name.lower() not in names}

    wanted = [[(address, names[0])] if address else []] * 2, read(sample[0])[1]
    check(sample, lambda text: hosts_change.with_names(text, address, names, bool(address)), read, wanted)


@seeded
@given(
    texts(
        ["A = 1", " a=2 # text", "A = 1 \\\n 2", "A @=end\nB = 1\n@end", "A =", "A = $(A) 3"],
        ["AB = 1", "SCHEDD.A = 1", "# A = 1 \\", "B = 1 \\\nA = 9", "B @=x\nA = 9\n@x", "if true\nA = 9\nendif"],
    ),
    st.none() | PHRASE | st.sampled_from(["", "$(A) 4", '"a" # b']),
)
def test_htcondor(sample, value):
    check(sample, lambda text: condor.with_value(text, "A", value), lambda text: condor.value_in(text, "A"), value)


@seeded
@given(
    st.lists(st.sampled_from(["MONITOR=1", "monitor=0", "MONITOR", "MONITOR_TIME=0:0:5", "X_MONITOR=1", "none"])),
    st.sampled_from([",", " ", ";", ", "]),
    st.sampled_from([None, "1", "false"]),
)
def test_qconf_params(entries, separator, value):
    def others(text):
        return [entry for entry in qconf.entries(text) if entry[0].upper() != "MONITOR"]

    old = separator.join(entries) or "none"
    new = qconf_settings.with_entry(old, "MONITOR", value)
    assert qconf.params(qconf.parse(f"params {new}\n")["params"]).get("MONITOR") == value
    assert qconf_settings.with_entry(new, "MONITOR", value) == new
    assert others(new) == others(old)
    before, after = (f"algorithm default\nparams {text}\n" for text in (old, new))
    assert lines.take_back(before, after, f"halftime 1\n{after}") == f"halftime 1\n{before}"
