import time
from dataclasses import dataclass
from statistics import quantiles


@dataclass
class Row:
    measure: str
    value: float
    unit: str
    target: float | None = None

    def __str__(self):
        verdict = ""
        if self.target is not None:
            verdict = f"target {self.target:g}: {'met' if self.value <= self.target else 'MISSED'}"
        return f"{self.measure:<72} {self.value:>8.2f} {self.unit:<3} {verdict}"


def p95(samples):
    return quantiles(samples, n=20)[-1]


def timed(call, *arguments):
    """In milliseconds."""
    began = time.perf_counter()
    call(*arguments)
    return (time.perf_counter() - began) * 1000
