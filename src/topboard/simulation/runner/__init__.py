"""Long runs: numbered jobs on any executor, added up in one tally that can be saved and resumed."""

from topboard.simulation.runner.executors import Pool, cluster, local
from topboard.simulation.runner.running import Progress, run
from topboard.simulation.runner.work import Batch, Tally, Work

__all__ = ["Batch", "Pool", "Progress", "Tally", "Work", "cluster", "local", "run"]
