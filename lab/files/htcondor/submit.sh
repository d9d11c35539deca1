#!/bin/bash
# A submit host.
. /opt/lab/htcondor/lib.sh

join_pool Submit
# A schedd that misses the collector tries again only minutes later.
wait_for condor_status -any
daemon condor_master
wait_for advertised schedd
