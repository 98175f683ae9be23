"""The exercises, and the checker that explains what went wrong."""

from . import backtrackers, basics, further  # noqa: F401 (they fill attempt.EXERCISES)
