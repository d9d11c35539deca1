---
what: The map from users to accounting groups on submit01 was moved to /etc/condor/maps, while the configuration still
  names the old path. No job is given a group, so the site's rule that each must have one refuses every submission.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
    printf '* %s\n' 'alice physics' 'bob biology' >/etc/condor/groups.map
    configure 'use feature : AssignAccountingGroup(/etc/condor/groups.map)' \
        'SUBMIT_REQUIREMENT_NAMES = Group' 'SUBMIT_REQUIREMENT_Group = AcctGroup =!= undefined' \
        'SUBMIT_REQUIREMENT_Group_REASON = "You are not a member of any project."'
    sleep 2
    submit alice 1
    submit bob 1
    eventually queue_is_empty
    eventually no_user_is_advertised_as_waiting
    mkdir /etc/condor/maps
    mv /etc/condor/groups.map /etc/condor/maps/
    restart condor_schedd
    eventually condor_q -allusers -totals
hurts:
  submit01: |
    for user in alice bob; do
        if answer=$(submit $user 1 2>&1); then exit 1; fi
        [[ $answer == *'any project'* ]]
    done
undo:
  submit01: |
    unconfigure
    rm -r /etc/condor/maps
    sleep 2
  cm: |
    for name in physics.alice biology.bob; do condor_userprio -delete $name@example.org || true; done
expect: {rule: config-invalid, host: submit01, says: 'groups.map'}
