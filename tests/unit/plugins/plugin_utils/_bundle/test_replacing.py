import ipaddress
import random

import pytest
from ansible_collections.hpcops.triage.plugins.plugin_utils._bundle import addresses, vocabulary
from ansible_collections.hpcops.triage.plugins.plugin_utils._bundle.discovery import Names
from ansible_collections.hpcops.triage.plugins.plugin_utils._bundle.key import Key
from ansible_collections.hpcops.triage.plugins.plugin_utils._bundle.replacing import Replacer


def replaced(text, scheduler="torque", **known):
    names, key = Names(), Key()
    for kind, name in known.items():
        names.add(kind, name)
    names.read_text(text, [scheduler])
    key.learn(names.finished())
    return Replacer(key).text(text)


@pytest.mark.parametrize(
    ("known", "text", "expected"),
    [
        ({"host": "tux07"}, "tux07 tux[01-40,42] TUX08 tux09-ib", "hosta07 hosta[01-40,42] HOSTA08 hosta09-ib"),
        ({"host": "r1c02"}, "r3c04/0+r[1-2]c[01-09]", "hosta3n04/0+hosta[1-2]n[01-09]"),
        ({"host": "ip-10-1-2-3"}, "ip-10-1-2-3", "hosta"),
        (
            {"host": "head.uni.edu"},
            "12.head.uni.edu head[34]: zeus.uni.edu",
            "12.hosta.domaina.edu hosta[34]: hostb.domaina.edu",
        ),
        ({"host": "admin"}, '"admin" is no admin host; admin_user', '"hosta" is no admin host; admin_user'),
        ({"host": "master"}, "master: MASTER, condor_master", "hosta: MASTER, condor_master"),
        ({"host": "server.uni.edu"}, "server server.uni.edu", "server server.domaina.edu"),
        ({"user": "will"}, "Job will never run; /home/will", "Job will never run; /home/usera"),
        ({"user": "józef"}, "/scratch/józef_old józefa", "/scratch/usera_old józefa"),
        (
            {},
            "Job Queued, owner = kim@zeus, job name = test, queue = long",
            "Job Queued, owner = usera@hosta, job name = joba, queue = long",
        ),
        ({}, "Job deleted at request of will@zeus", "Job deleted at request of usera@hosta"),
        ({}, "Job Run at request of Scheduler@zeus", "Job Run at request of Scheduler@hosta"),
        ({}, "jobname=fold7.sh wrote fold7.o12", "jobname=joba wrote joba.o12"),
        ({}, "mail jo.kim@uni.ac.uk", "mail usera.userb@hosta.domaina.uk"),
        (
            {},
            "Server@zeus slot1_2@zeus all.q@zeus run.sh libc.so",
            "Server@hosta slot1_2@hosta all.q@hosta run.sh libc.so",
        ),
    ],
)
def test_names(known, text, expected):
    assert replaced(text, **known) == expected


def test_no_advice_makes_an_ordinary_word_of_an_examples_name():
    assert not vocabulary.ordinary() & {"alice", "bob", "carol", "dave", "physics", "biology", "zeus"}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("scheduler", "line"),
    [
        ("torque", "set queue long acl_users += zeus"),
        ("torque", "$usecp\t*.zeus.lan:/home /home"),
        ("torque", "zeus np=4"),
        ("openpbs", 'set server max_run = "[g:zeus=4]"'),
        ("openpbs", "PBS_SERVER=zeus"),
        ("moab", "USERCFG[zeus] MAXJOB=1"),
        ("moab", "ADMIN1\troot zeus"),
        ("gridengine", "entries root,zeus"),
        ("gridengine", "hostlist  @all zeus"),
        ("gridengine", "limit users {zeus} to slots=1"),
        ("slurm", "SlurmctldHost=zeus(10.1.2.3)"),
        ("slurm", "NodeName=hera,zeus[01-04,07] CPUs=4"),
        ("slurm", "partitionname=a allowgroups=hera,zeus"),
        ("slurm", "ClusterName             = zeus"),
        ("htcondor", "ALLOW_WRITE = condor@*, zeus"),
        ("htcondor", 'START = Owner == "zeus"'),
        ("htcondor", "GROUP_NAMES = hera, zeus\nGROUP_QUOTA_ZEUS = 1"),
    ],
)
def test_a_name_that_only_the_configuration_has(scheduler, line, ending):
    assert "zeus" not in replaced(f"A = 1{ending}{line}{ending}B = 2{ending}", scheduler).lower()


@pytest.mark.parametrize(("kind", "bits"), [(ipaddress.IPv4Address, 32), (ipaddress.IPv6Address, 128)])
def test_two_addresses_share_as_long_a_prefix_as_before(kind, bits):
    chance, key = random.Random(1), Key(secret="fixed")
    for _ in range(30):
        one = 0x20 << (bits - 8) | chance.getrandbits(bits - 8)
        other = one ^ chance.getrandbits(chance.randrange(bits - 8))
        first, second = (int(kind(addresses.replace(str(kind(number)), key))) for number in (one, other))
        assert (first ^ second).bit_length() == (one ^ other).bit_length()
        assert first != one


@pytest.mark.parametrize(
    "text",
    ["<10.1.2.3:9618?addrs=10.1.2.3-9618>", "10.1.*", "10.1.2.*", "[2001-db8--1]-9618", "macaddr=0c:c4:7a:01:02:03"],
)
def test_addresses_as_daemons_and_access_lists_write_them(text):
    assert not any(part in addresses.replace(text, Key()) for part in ("10.1.", "db8-", "c4:7a"))


def test_what_only_looks_like_an_address_of_the_site_stays():
    text = "127.0.1.1 ::1 255.255.0.0 0.0.0.0 pbs_version = 6.1.1.1 at 12:08:02 2026:12:08:02 LOG_ERROR::add 1.2.3.4.5"
    assert addresses.replace(text, Key()) == text
