"""Measuring two things against each other in one run."""

import gc
import time
import tracemalloc
from statistics import median, quantiles

import psutil


def race(*jobs, rounds=31):
    """The median milliseconds of each job. They take turns, so a busy machine slows all alike."""
    times = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            gc.collect()
            began = time.perf_counter()
            job()
            taken.append(1000 * (time.perf_counter() - began))
    return [median(taken) for taken in times]


def peak_megabytes(job):
    gc.collect()
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def megabytes(pid):
    """Of a process and its children, with the pages that they share counted once."""
    family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    return sum(process.memory_full_info().pss for process in family) / 1e6


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]
