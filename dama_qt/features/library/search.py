"""What the player is looking for, and in which order."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from dama_engine import DamaError, Position, Side
from dama_engine.pdn import standard_date
from dama_qt.database.query import Query, Result, Sort
from dama_qt.game.setup import LEVELS, Seat
from dama_qt.game.wording import seat_name

BETWEEN_DATES = -1  # in the place of a number of days


class Order(NamedTuple):
    sort: Sort = Sort.DATE
    descending: bool = True

    def after_click(self, sort: Sort) -> "Order":
        """A second click turns the order round."""
        return Order(sort, not self.descending if sort == self.sort else sort in (Sort.DATE, Sort.LENGTH))


class Search(NamedTuple):
    """What the fields hold."""

    text: str = ""
    player: str = ""
    side: Side | None = None
    result: Result = Result.ANY
    days: int = 0  # back from today; 0 for any date
    since: str = ""  # as typed
    until: str = ""
    position: Position | None = None
    mirrored: bool = True  # whether its mirror image counts

    @property
    def filters(self) -> int:
        """How many of the fields that fold away are in use."""
        has_dates = bool(self.since or self.until) if self.days == BETWEEN_DATES else bool(self.days)
        return bool(self.player.strip()) + (self.side is not None) + (self.result != Result.ANY) + has_dates

    def query(self, collection: str | None, order: Order, owner: str) -> Query:
        text, position, since, until = self.text, self.position, "", ""
        with suppress(DamaError):
            text, position = "", Position.from_fen(text)
        if self.days == BETWEEN_DATES:
            since, until = iso_date(self.since), iso_date(self.until)
            if since and until and since[: len(until)] > until:
                since, until = until, since
            until += "0000-12-31"[len(until) :] if until else ""  # a year or a month counts to its end
        elif self.days:
            since = (date.today() - timedelta(self.days - 1)).isoformat()
        return Query(
            collection=collection,
            text=text,
            player=self.player.strip(),
            side=self.side if self.player.strip() or not collection else None,  # its field is disabled there
            result=self.result,
            since=since,
            until=until,
            position=position,
            mirrored=self.mirrored,
            level_names={level: seat_name((Seat(level=level), Seat()), Side.WHITE) for level in LEVELS},
            owner=owner,
            sort=order.sort,
            descending=order.descending,
        )


def iso_date(text: str) -> str:
    """2024-05-19, 2024-05 or 2024, however it is spelled. Nothing if it is no date, or has no year."""
    return (standard_date(text) or "").partition("?")[0].strip(".").replace(".", "-")
