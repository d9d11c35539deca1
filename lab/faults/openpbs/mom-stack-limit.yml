---
what: The start-up limits file lib/init.d/limits.pbs_mom on node02 sets a stack limit of 16384, meant as megabytes
  but read as kilobytes, in place of unlimited. Jobs inherit it from the MoM, so programs that need a large stack crash
  on that node alone.
inject:
  head: |
    run_a_job_everywhere; sleep 2
  node01: |
    stop_daemon pbs_mom
    daemon /etc/init.d/pbs start
  node02: |
    limits=$OPENPBS_PREFIX/lib/init.d/limits.pbs_mom
    sed 's/^ulimit -s unlimited/ulimit -s 16384/' $limits >/root/limits.pbs_mom
    # The installation is shared with other labs, so a copy is bound over the file on this host alone.
    python3 -c 'import ctypes, sys
    sys.exit(ctypes.CDLL(None).mount(b"/root/limits.pbs_mom", sys.argv[1].encode(), None, 4096, None))' $limits
    stop_daemon pbs_mom
    daemon /etc/init.d/pbs start
  head again: |
    sleep 3
    wait_for nodes_are_free
hurts:
  head: |
    mark=result.$RANDOM
    for user in alice bob; do
        printf '%s\n' 'import json, sys' 'sys.setrecursionlimit(10**7)' 'json.loads("[" * 600000 + "]" * 600000)' \
            >/home/$user/mesh.py
        chown $user: /home/$user/mesh.py
        for node in node01 node02 node02; do
            submit_as $user "python3 mesh.py && touch $mark.$node" -l "$(on_node $node)"
        done
    done
    wait_for has_no_jobs
    for user in alice bob; do
        rm /home/$user/$mark.node01
        test ! -e /home/$user/$mark.node02
    done
    grep -l 'Segmentation fault' /home/bob/STDIN.e*
undo:
  node02: |
    uncover $OPENPBS_PREFIX/lib/init.d/limits.pbs_mom
    rm /root/limits.pbs_mom
    stop_daemon pbs_mom
    daemon /etc/init.d/pbs start
  head: rm -f /home/{alice,bob}/mesh.py
expect: {rule: jobs-fail-on-arrival, host: head, says: '16M on stack size'}
