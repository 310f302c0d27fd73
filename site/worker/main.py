"""The script that PyScript runs in the worker: it hands the job runner to scheduler.js."""

import random

import js
from jobs import advance, cancel, decode, prepare, start

# Every worker restores the same snapshot, and with it the same generator state.
random.seed()
js.serveJobs(prepare, start, advance, cancel, decode)
