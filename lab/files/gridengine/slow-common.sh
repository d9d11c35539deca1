#!/bin/bash
# MONITOR=1 with common/ on a slow file server: the scheduler reopens common/schedule for every line.
. /opt/lab/gridengine/lib.sh

# 102 lines a cycle, each with an open, a write and a close of 10 ms.
RUNNING=34

all_running() {
    (($(qstat -u alice -s r -q long.q | grep -c ' r ') == RUNNING))
}

mountpoint -q $COMMON && exit

# A running task costs a line for each limit that it counts against. Three limits need a third of the processes.
qconf -aattr exechost complex_values slots=100 node01.example.org
qconf -aattr exechost complex_values slots=100 global
# A queue of its own, so that all.q stays free for new jobs.
add_queue long.q $RUNNING
submit -q long.q -N sweep -t 1-500 /bin/sleep 86400
qconf -tsm
wait_for all_running

mkdir -p /srv/filer
cp -a $COMMON /srv/filer/
daemon python3 /opt/lab/slowfs.py /srv/filer/common $COMMON
# Running tasks are written only while reservation is on.
set_scheduler params MONITOR=1,PROFILE=1 max_reservation 1
await_cycles 3 3
