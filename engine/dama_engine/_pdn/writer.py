"""Records as strict PDN 3.0."""

from dama_engine._record import Record


def write_game(record: Record) -> str:
    game = record.root.game
    tags = record.tags | {"GameType": "30", "FEN": game.position.fen, "Rules": game.rules.value}
    moves = " ".join(str(node.move) for node in record.root.line())
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves} *\n"
