# Sourced before each step of a Grid Engine fault.
. /opt/lab/gridengine/lib.sh

add_bob() {
    id bob >/dev/null 2>&1 || useradd --create-home --uid 1502 bob
}

set_global() {
    qconf -sconf | load -Mconf global "$@"
}

# set_queue KEY VALUE
set_queue() {
    qconf -rattr queue "$1" "$2" all.q
}

# set_nodes KEY VALUE
set_nodes() {
    qconf -rattr exechost "$1" "$2" node01.example.org node02.example.org
}

# define OPTION LINE...: give qconf an object with these lines.
define() {
    printf '%s\n' "${@:2}" | load "$1" object
}

# quota NAME RULE
quota() {
    define -Arqs '{' "name $1" 'enabled TRUE' "limit $2" '}'
}

# set_complex NAME [DEFINITION]: without a definition, remove it.
set_complex() {
    { qconf -sc | grep -v "^$1 "; (($# == 1)) || echo "$*"; } | load -Mc complex
}

# add_pe NAME SLOTS ALLOCATION_RULE
add_pe() {
    define -Ap "pe_name $1" "slots $2" 'user_lists NONE' 'xuser_lists NONE' 'start_proc_args NONE' \
        'stop_proc_args NONE' "allocation_rule $3" 'control_slaves FALSE' 'job_is_first_task TRUE' \
        'urgency_slots min' 'accounting_summary FALSE' 'qsort_args NONE'
}

# send USER ARGUMENT...: submit a job, and print its id.
send() {
    setpriv --reuid "$1" --regid "$1" --init-groups --reset-env env --chdir "/home/$1" \
        qsub -terse -b y -shell no -o /dev/null -e /dev/null "${@:2}"
}

# jobs_in STATE COUNT: at least that many jobs have a state that matches.
jobs_in() {
    (($(qstat -u '*' | awk -v state="^($1)\$" '$5 ~ state' | wc -l) >= $2))
}

no_jobs() {
    [[ -z $(qstat -u '*') ]]
}

# a_job_waits [OPTION...]: one of each user, through two scheduling cycles.
a_job_waits() {
    # qsub exits 1 when it accepts a job with a warning.
    send alice "$@" /bin/true || true
    send bob "$@" /bin/true || true
    sleep 5
    jobs_in qw 2
}

is_refused() {
    ! send alice "$@" /bin/true
}

# has_state LETTER: some queue instance is in that state.
has_state() {
    qselect -qs "$1"
}

# a_queue_breaks [OPTION...]
a_queue_breaks() {
    send alice "$@" /bin/true
    wait_for has_state E
}

# jobs_die [OPTION...]: two jobs of each user leave the queue, and none ended well.
jobs_die() {
    local ids
    ids=$(for user in alice bob alice bob; do send $user "$@" /bin/true; done)
    for id in $ids; do
        wait_for is_accounted "$id"
        if ended_well "$id"; then return 1; fi
    done
}

is_accounted() {
    cut -d: -f6 $COMMON/accounting | grep -x "$1"
}

ended_well() {
    cut -d: -f6,12,13 $COMMON/accounting | grep -x "$1:0:0"
}

clear_jobs() {
    no_jobs || qdel -u '*' || true
    wait_for no_jobs
    qmod -cq '*'
}

run_a_job_everywhere() {
    local ids
    ids=$(send alice -q all.q@node01 /bin/true && send bob -q all.q@node02 /bin/true)
    for id in $ids; do
        wait_for ended_well "$id"
    done
}

# These two follow a cure, so they clear nothing first.
new_jobs_run() {
    local ids
    ids=$(send alice /bin/true && send bob /bin/true)
    for id in $ids; do
        wait_for ended_well "$id"
    done
}

new_jobs_run_on_each_node() {
    run_a_job_everywhere
}

# crash DAEMON
crash() {
    kill -KILL "$(pidof "$1")"
    wait_for is_gone "$1"
}

is_gone() {
    ! pidof "$1"
}

stop_execd() {
    kill -TERM "$(pidof sge_execd)"
    wait_for is_gone sge_execd
}

# It may fail, as after a fault.
start_execd() {
    daemon timeout 8 /etc/init.d/gridengine-exec start || true
}

all_nodes_report() {
    [[ $(qselect -qs u 2>&1) != *all.q* ]]
}
