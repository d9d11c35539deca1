---
argument_specs:
  main:
    short_description: Undo one remediation
    description:
      - Undoes one run in reverse order, from each host's journal. A setting that someone has changed since is left.
      - Needs root on the hosts, and the linear strategy.
    author: The hpcops.triage maintainers
    options:
      scheduler_rollback_run:
        description: The run's id. By default, the newest that changed any of the hosts, even if it is undone already.
        type: str
