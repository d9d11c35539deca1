---
# Described in meta/argument_specs.yml.
scheduler_remediate_only: []
scheduler_remediate_skip: []
scheduler_remediate_allow: []
scheduler_remediate_max_hosts: 50
