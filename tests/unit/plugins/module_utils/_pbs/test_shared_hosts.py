"""Probes on a host that users share, whose directory server is slow, and which configuration management visits."""

import os
import pwd
import socket
import threading
import time

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core import files
from ansible_collections.hpcops.triage.plugins.module_utils._pbs import qmgr_changes, turned_away, user_profiles
from ansible_collections.hpcops.triage.plugins.module_utils._torque import auth_socket, submit_filter, submitting

REFUSED = [(1, "Reject reply code=15023, aux=0, type=1, from no-such-user@login01.example.org")]


def test_no_path_that_a_users_profile_names_is_looked_at(monkeypatch):
    looked_at = []
    monkeypatch.setattr(files, "exists", looked_at.append)
    assert user_profiles.first_exit("[ -d /net/far ] || exit\nif [ -f /net/away ]; then exit; fi\nexit\n") == 3
    assert looked_at == []


def test_a_here_document_without_an_end_is_read_quickly():
    began = time.process_time()
    assert user_profiles.first_exit("exit\ncat <<" + "A" * 200 + "\n" * 4000) == 1
    assert time.process_time() - began < 1


@pytest.mark.parametrize(("uid", "is_socket", "is_named"), [(0, True, True), (1000, True, False), (0, False, False)])
def test_only_roots_own_socket_is_called_closed(monkeypatch, uid, is_socket, is_named):
    mode = (0o140000 if is_socket else 0o100000) | 0o700
    statuses = {"/tmp/trqauthd-unix": os.stat_result((mode, 0, 0, 0, uid, uid, 0, 0, 0, 0))}
    monkeypatch.setattr(auth_socket, "inspect", lambda: dict.fromkeys(statuses, True))
    monkeypatch.setattr(files, "status", statuses.get)
    assert bool(submitting.closed_on_the_way("/var/spool/torque")) == is_named


@pytest.mark.parametrize(("error", "is_named"), [(socket.EAI_NONAME, True), (socket.EAI_AGAIN, False)])
def test_a_name_server_that_is_down_does_not_make_a_default_server_wrong(monkeypatch, error, is_named):
    def fail(*arguments, **options):
        raise socket.gaierror(error, "")

    monkeypatch.setattr(socket, "getaddrinfo", fail)
    monkeypatch.setattr(submitting.login_profile, "variables", lambda *arguments: {"PBS_DEFAULT": "other"})
    assert bool(submitting._default_servers({"servers": ["head"]})) == is_named


@pytest.mark.parametrize(("first", "defect"), [('exec perl -x "$0" "$@"', ""), ("cat", "has a syntax error")])
def test_a_filter_may_hand_its_text_to_another_language(tmp_path, first, defect):
    (tmp_path / "filter").write_text(f"#!/bin/sh\n{first}\n#!perl\nwhile (<STDIN>) {{ print; }}\n")
    assert submit_filter.describe(str(tmp_path / "filter"))["defect"] == defect


def test_a_slow_directory_server_does_not_make_a_user_unknown(monkeypatch):
    assert turned_away.describe(REFUSED)["groups"] == {"no-such-user": None}
    released = threading.Event()
    monkeypatch.setattr(pwd, "getpwnam", lambda name: released.wait(5))
    monkeypatch.setattr(turned_away, "_LOOKUP_SECONDS", 0.01)
    groups = turned_away.describe(REFUSED)["groups"]
    released.set()
    assert groups == {"no-such-user": []}


def test_a_host_at_the_end_of_a_long_hosts_equiv_is_seen(monkeypatch):
    text = "".join(f"node{number}\n" for number in range(3000)) + "login01\n"
    monkeypatch.setattr(files, "read_optional", lambda path: text)
    assert turned_away.describe(REFUSED)["equiv"] == ["login01"]


def setting(at, text):
    return at, f"01/02/2027 10:00:00;0004;PBS_Server;Que;batch;attributes set: {text}"


OTHERS = [setting(900, f"resources_max.r{number} = 1") for number in range(10)]


@pytest.mark.parametrize(
    ("lines", "changed"),
    [
        ([setting(100, "max_running = 1"), setting(900, "max_running = 1")], {"max_running": 100}),
        ([setting(100, "max_running = 1"), setting(900, "max_running = 2"), *OTHERS], {"max_running": 900}),
        ([setting(901, "max_running = 2"), *OTHERS], {}),
    ],
)
def test_settings_that_are_only_applied_again_have_not_changed(lines, changed):
    assert qmgr_changes.newest(lines).get("queue batch", {}) == changed
