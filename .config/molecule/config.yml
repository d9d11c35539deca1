---
# Settings for every scenario. A scenario's name is also its name in `python -m lab`, which owns the containers.
prerun: false
dependency:
  enabled: false
driver:
  name: default
platforms: []
ansible:
  env:
    ANSIBLE_COLLECTIONS_PATH: ${MOLECULE_PROJECT_DIRECTORY}/playbooks/collections:${MOLECULE_PROJECT_DIRECTORY}/.cache/collections
    ANSIBLE_HOME: ${MOLECULE_PROJECT_DIRECTORY}/.cache/ansible
    CONTAINERS_CONF: ${MOLECULE_PROJECT_DIRECTORY}/lab/containers.conf
  playbooks:
    create: ../shared/create.yml
    converge: ../shared/converge.yml
    destroy: ../shared/destroy.yml
    side_effect: ../shared/inject.yml
verifier:
  name: testinfra
scenario:
  create_sequence: [create]
  destroy_sequence: [destroy]
  # `create` removes leftovers itself.
  test_sequence:
    - create
    - verify healthy
    - side_effect
    - verify sick
    - check
    - verify ../shared/test_untouched.py
    - converge
    - idempotence
    - verify cured
    - side_effect ../shared/rollback.yml
    - verify restored
    - destroy
