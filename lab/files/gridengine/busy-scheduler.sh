#!/bin/bash
# Cycles bound by CPU, on a fast disk: each of 350 reservations is checked against thousands of quota rules.
. /opt/lab/gridengine/lib.sh

quota_sets() {
    for project in {1..300}; do
        printf '{\nname project%s\nenabled TRUE\n' "$project"
        printf "limit users member$project-%s queues big.q hosts * to slots=1\n" {1..20}
        printf 'limit users {*} hosts {*} to slots=1000\n}\n'
    done
}

qconf -sq big.q &>/dev/null && exit

add_queue big.q 1
quota_sets | load -Arqs quotas &>/dev/null
set_scheduler params PROFILE=1 max_reservation 350
submit -q big.q -N reserve -R y -l h_rt=86400 -t 1-1000 /bin/sleep 86400
await_cycles 3 1
