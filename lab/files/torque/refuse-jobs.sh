#!/bin/bash
# Job starts that end in "End of File", and cores on node01 held by jobs that have gone.
. /opt/lab/lib.sh

standin torque end-of-file
standin moab end-of-file
standin torque leak node01
