---
what: The periodic hook health takes every node offline, and leaves no note.
inject:
  head: |
    add_hook health exechost_periodic 'e = pbs.event(); n = pbs.get_local_nodename()
    if n in e.vnode_list: e.vnode_list[n].state = pbs.ND_OFFLINE'
    qmgr -c 'set hook health freq = 3'
    wait_for node_is node01 offline
    wait_for node_is node02 offline
hurts:
  head: |
    a_job_waits
    submit_as bob true
    next_cycle
undo:
  head: |
    qmgr -c 'delete hook health'
    sleep 5
    pbsnodes -r node01 node02
expect: {rule: hook-failure, host: head, says: 'offline.* health'}
