"""A file of distinct seeded random games, with tags and comments as a federation's archive would have them."""

import random
from pathlib import Path

from dama_engine import Position, square_name
from dama_engine._core import rules  # `Position.after` would take minutes over 8 million plies

PLIES = 80
FIRST_NAMES = "Ali Ayşe Çağrı Işık İpek Ömer Şule Ümit Mehmet Zeynep أحمد محمد فاطمة علي".split()  # noqa: SIM905
SYLLABLES = "ak ba çe de ğu ıl ka ya öz şa tür yıl".split()  # noqa: SIM905
COMMENTS = ("{Güzel bir açmaz.}", "{Burada taş vermek daha iyiydi.}", "{نقلة قوية}", "{The only move.}")
PLAYERS = 3000
GAMES_OF_AN_EVENT = 40
_SQUARES = [square_name(square) for square in range(64)]


def random_moves(rng: random.Random) -> list[str]:
    while True:
        board, moves = Position.start()._board, []
        for _ in range(PLIES):
            if routes := rules.capture_routes(*board, True):
                route, captured = rng.choice(routes)
            elif steps := rules.step_codes(*board, board[board[3]]):
                route, captured = divmod(rng.choice(steps), 64), ()
            else:
                break
            moves.append(("x" if captured else "-").join([_SQUARES[square] for square in route]))
            board = rules.board_after(*board, route[0], route[-1], captured)
        else:
            return moves


def write_games(path: Path, count: int) -> None:
    rng = random.Random(1)
    names = [f"{rng.choice(FIRST_NAMES)} {''.join(rng.choices(SYLLABLES, k=3)).title()}" for _ in range(PLAYERS)]
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for number in range(count):
            white, black = rng.sample(names, 2)
            tags = {
                "Event": f"{rng.randrange(count // GAMES_OF_AN_EVENT + 1) + 1}. Türkiye Kupası",
                "Site": rng.choice(["İzmir", "Bursa", "الكويت"]),
                "Date": f"{rng.randint(1995, 2025)}.{rng.randint(1, 12):02}.{rng.randint(1, 28):02}",
                "Round": rng.randint(1, 11),
                "White": "Işık Öztürk" if number % 2 else white,  # so that one player's filter has much to do
                "Black": black,
                "Result": rng.choice(["1-0", "0-1", "1/2-1/2"]),
                "GameType": 30,
            }
            moves = random_moves(rng)
            if number % 10 == 0:
                moves[rng.randrange(1, PLIES, 2)] += f" {rng.choice(COMMENTS)}"
            pairs = [f"{ply // 2 + 1}. {moves[ply]} {moves[ply + 1]}" for ply in range(0, PLIES, 2)]
            file.writelines(f'[{name} "{value}"]\n' for name, value in tags.items())
            file.writelines(f"\n{' '.join(pairs[at : at + 4])}" for at in range(0, len(pairs), 4))
            file.write(f" {tags['Result']}\n\n")
