"""The site's Prometheus metrics."""

from collections.abc import Iterator
from functools import cache

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from crumble.services.health import Vitals
from crumble.settings import shared_metrics_folder

_REQUESTS = Counter("crumble_requests", "Requests answered.", ["method", "route", "status"])
_SECONDS = Histogram(
    "crumble_request_seconds",
    "Time taken to answer.",
    ["method", "route"],
    buckets=(0.005, 0.025, 0.05, 0.15, 0.5, 2, 10),
)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(method, route, status), _SECONDS.labels(method, route)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    count, timing = _series(method, route, status)
    count.inc()
    timing.observe(seconds)


class _SiteGauges(Collector):
    def __init__(self, vitals: Vitals | None) -> None:
        self._vitals = vitals

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("crumble_database_up", "Whether the database answered.", bool(self._vitals))
        if self._vitals:
            days, players, finishers = self._vitals
            yield GaugeMetricFamily("crumble_days_of_boards_left", "Days that the calendar covers.", days)
            yield GaugeMetricFamily("crumble_players_today", "Players of today's board.", players)
            yield GaugeMetricFamily("crumble_finishers_today", "Those who have finished it.", finishers)


def exposition(vitals: Vitals | None) -> bytes:
    """Every metric, as text. `vitals` is None when the database is down."""
    folder = shared_metrics_folder()
    counted = MultiProcessCollector(CollectorRegistry(), folder) if folder else REGISTRY  # type: ignore[no-untyped-call]
    return generate_latest(counted) + generate_latest(_SiteGauges(vitals))
