---
what: The access list of workq has alice and lacks bob, so only his jobs are refused.
inject:
  head: |
    qmgr -c 'set queue workq acl_users = alice'
    qmgr -c 'set queue workq acl_user_enable = True'
hurts:
  head: |
    is_refused bob
    job_output true
undo:
  head: |
    qmgr -c 'unset queue workq acl_users'
    qmgr -c 'unset queue workq acl_user_enable'
expect: {rule: submission-refused, host: head, says: 'acl_users = alice .* does not admit bob'}
