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
    create: ../common/create.yml
    converge: ../common/converge.yml
    destroy: ../common/destroy.yml
    side_effect: ../common/inject.yml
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
    - verify ../common/test_untouched.py
    - converge
    - idempotence
    - verify cured
    - side_effect ../common/rollback.yml
    - verify restored
    - destroy
