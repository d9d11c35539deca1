# Python 3.6's pytest puts empty modules in place of these folders unless they have been imported already.
import tests.unit.plugins.module_utils  # noqa: F401
