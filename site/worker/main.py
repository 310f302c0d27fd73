"""The script that PyScript runs in the worker: it hands the job runner to scheduler.js."""

import js
from jobs import advance, cancel, decode, look, prepare, start

js.serveJobs(prepare, start, advance, cancel, decode, look)
