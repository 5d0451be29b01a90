"""What a long run reports, and what can go wrong in one."""

from topboard.model.message import Wording

NOT_A_CHECKPOINT = Wording(
    "not-a-checkpoint", "{path} is not a checkpoint, or is damaged. It was left as it is."
)
OTHER_SETTINGS = Wording(
    "checkpoint-other-settings",
    "{path} belongs to a run with other settings ({names}). Repeat those, or name another file.",
)
ALREADY_FURTHER = Wording(
    "checkpoint-further",
    "{path} already holds {done} tournaments. Ask for at least that many, or name another file.",
)
WORKER_LOST = Wording("worker-lost", "A worker or the scheduler ended unexpectedly.")
NEEDS_CLUSTER = Wording(
    "needs-cluster", 'A scheduler needs Dask. In Topboard\'s folder, run: pip install ".[cluster]"'
)
NO_SCHEDULER = Wording("no-scheduler", "The scheduler at {address} cannot be reached: {reason}")
NO_WORKERS = Wording("no-workers", "The scheduler at {address} has no workers.")
NO_FOLDER = Wording("no-output-folder", "{path} is not a file in a folder that exists.")
WORKERS_OR_SCHEDULER = Wording(
    "workers-or-scheduler", "A scheduler has its own workers. Give --workers or --scheduler."
)
OUTPUT_IS_CHECKPOINT = Wording(
    "output-is-checkpoint", "{path} cannot be both the output and the checkpoint."
)

PROGRESS = Wording("progress", "{done} of {total} tournaments")
PROGRESS_AND_TIME = Wording("progress-and-time", "{done} of {total} tournaments, {left} left")
STOPPED = Wording("run-stopped", "Interrupted after {done} of {total} tournaments.")
CAN_RESUME = Wording("run-can-resume", "The same command goes on from there.")
CANNOT_RESUME = Wording("run-cannot-resume", "With --checkpoint FILE, a run can be resumed.")
