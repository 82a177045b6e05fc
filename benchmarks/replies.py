"""Prints the seconds of the reply to a wrong answer, at a percentile of all asked steps.

Each calculation is drawn once, and each of its asked steps gets an answer that is off.
"""

import gc
import sys
import time

from dmtutor.bank.exercise import Paper
from dmtutor.bank.packs import load_bank


def replies(seed: int) -> list[tuple[float, str]]:
    timed = []
    for exercise in load_bank().values():
        paper = Paper(exercise, seed)
        for label in paper.labels if exercise.kind == "calculation" else ():
            task = paper.task(label)
            for step in task.steps():
                for text in list(step.kind.spoiled(step))[:1]:
                    started = time.perf_counter()
                    task.marker.mark(step.key, text)
                    timed.append((time.perf_counter() - started, f"{paper.reference} {step.name}"))
    return sorted(timed)


if __name__ == "__main__":
    gc.set_threshold(100_000)  # as the command line does
    seed, percentile = map(int, sys.argv[1:])
    timed = replies(seed)
    print(timed[(len(timed) - 1) * percentile // 100][0])
