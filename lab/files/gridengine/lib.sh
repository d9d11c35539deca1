# Sourced by the Grid Engine scripts.
. /opt/lab/lib.sh

export SGE_ROOT=/var/lib/gridengine SGE_SINGLE_LINE=1
COMMON=$SGE_ROOT/default/common
MESSAGES=/var/spool/gridengine/qmaster/messages

name_qmaster() {
    echo head.example.org >$COMMON/act_qmaster
    chown sgeadmin: $COMMON/act_qmaster
}

# load OPTION NAME [KEY VALUE]...: give qconf the object on standard input, with these settings changed.
load() {
    local option=$1 file
    # qconf reads only a real file, and takes a configuration's name from the file's.
    file=$(mktemp -d)/$2
    shift 2
    cat >"$file"
    while (($#)); do
        sed -i "s|^$1 .*|$1 $2|" "$file"
        shift 2
    done
    qconf "$option" "$file"
    rm -r "${file%/*}"
}

set_scheduler() {
    qconf -ssconf | load -Msconf scheduler "$@"
}

# add_queue NAME SLOTS
add_queue() {
    # Containers report the whole machine's load, which would close the queue.
    qconf -sq | load -Aq queue qname "$1" slots "$2" hostlist node01.example.org load_thresholds NONE \
        pe_list NONE shell /bin/sh
}

submit() {
    as_alice qsub -b y -shell no -o /dev/null -e /dev/null "$@"
}

# cycles SECONDS: how many logged scheduling cycles took at least that long.
cycles() {
    awk -v least="$1" '/PROF: scheduled in/ { sub(/.*scheduled in /, ""); n += ($1 >= least) } END { print n + 0 }' $MESSAGES
}

# await_cycles COUNT SECONDS: trigger the scheduler until it has logged that many more cycles of that length.
await_cycles() {
    local logged
    for _ in $(seq "$1"); do
        logged=$(cycles "$2")
        qconf -tsm
        wait_for more_cycles_than "$logged" "$2"
    done
}

more_cycles_than() {
    (($(cycles "$2") > $1))
}

# next_cycles COUNT: print the PROF lines of that many new cycles. A job triggers each, since `qconf -tsm` would also
# write its own log into common/.
next_cycles() {
    local logged
    for _ in $(seq "$1"); do
        logged=$(cycles 0)
        submit -q all.q /bin/true >/dev/null
        wait_for more_cycles_than "$logged" 0
    done
    grep 'PROF: scheduled in' $MESSAGES | tail -n "$1"
}
