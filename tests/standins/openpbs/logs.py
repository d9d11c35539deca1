"""OpenPBS's logs, and the lines that deleting a running job leaves in them."""

HOME = "var/spool/pbs"
DEFAULT_POLLING = (10, 120)


def server(host, *lines, when=None):
    """Each line is `EVENT;CLASS;OBJECT;TEXT`."""
    write(host, "server_logs", f"Server@{host.name}", lines, when)


def mom(host, *lines, when=None):
    write(host, "mom_logs", "pbs_mom", lines, when)


def write(host, folder, source, lines, when=None):
    host.daily_log(f"{HOME}/{folder}", [line.replace(";", f";{source};", 1) for line in lines], when)


def delete_seconds(polling):
    """One poll interval plus 3 s: fitted to the 18 s recorded with the defaults and the 4 s with 1 and 20."""
    shortest, longest = polling
    return shortest + max(0, longest - shortest) // 20 + 3


def delete_request(host, job_id, caller, running, when=None):
    sockets = ((0, 18), (95, 19), (21, 18), (100, 18))
    lines = [f"0100;Req;;Type {kind} request received from {caller}, sock={sock}" for kind, sock in sockets]
    lines.append(f"0080;Job;{job_id};delete job request received")
    if running:
        lines.append(f"0008;Job;{job_id};Job sent signal TermJob on delete")
    server(host, *lines, f"0008;Job;{job_id};Job to be deleted at request of {caller}", when=when)


def deletion(host, job_id, node, caller, start, seconds):
    """Write the half, or both halves, that this host would have."""
    if host.has("server"):
        delete_request(host, job_id, caller, True, start)
        server(
            host,
            f"0080;Job;{job_id};Obit received momhop:1 serverhop:1 state:R substate:42",
            f"0010;Job;{job_id};Exit_status=271 resources_used.cpupercent=0 resources_used.cput=00:00:00 "
            "resources_used.mem=9008kb resources_used.ncpus=1 resources_used.vmem=14580kb "
            "resources_used.walltime=00:01:25",
            f"0100;Job;{job_id};dequeuing from workq, state E",
            when=start + seconds,
        )
    if host.has("node"):
        _mom_half(host, f"Job;{job_id}", node, start, seconds)


def _mom_half(host, job, node, start, seconds):
    def request(kind):
        return f"0100;Req;;Type {kind} request received from root@192.0.2.10:15001, sock=0"

    kill = f"0008;{job};kill_job"
    signalled = [request(18), f"0080;{job};signal job request received", f"0004;{job};signal job with TermJob", kill]
    mom(host, *signalled, f"0080;{job};task 00000001 terminated", when=start)
    # A poll that comes after kill_delay, 10 s, forces the task out even if it has gone.
    if seconds > 10:
        noticed = [kill, f"0080;{job};task 00000001 force exited"]
    else:
        noticed = [f"0008;{job};no active process for task 00000001"]
    noticed += [f"0008;{job};Terminated", f"0100;{job};task 00000001 cput=00:00:00", kill]
    noticed += [f"0100;{job};{node} cput=00:00:00 mem=9008kb", f"0100;{job};Obit sent"]
    mom(host, *noticed, when=start + seconds - 1)
    tidied = [request(54), f"0080;{job};copy file request received", f"0100;{job};Staged 2/2 items out over 0:00:00"]
    tidied += [f"0008;{job};no active tasks", request(6), f"0080;{job};delete job request received", kill]
    mom(host, *tidied, when=start + seconds)
