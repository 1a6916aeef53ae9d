"""Regenerate the network from nothing: self-play, training and a match, generation after generation.

    python -m training FOLDER --generations 8
    python -m training FOLDER --start ../resources/engine/network.bin    # or improve a trained one

Stop it at any time and run it again to go on. FOLDER/best.bin is the last network that won its match.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np

from dama_engine import Limit
from dama_engine._weights import read_network
from dama_engine.pdn import write_file
from training import trainer
from training.layout import layers_of, quantised, untrained_weights
from training.match import match
from training.players import Contestant
from training.selfplay import TRAINED_SCALE, load_samples, play_games

FIRST_SCALE = 120.0  # hundredths of a man to a logit, until a network has measured its own


def _begin(folder: Path, start: Path | None) -> None:
    """Generation 0. Raises OSError or ValueError for a start that cannot be used."""
    weights, scale = (start.read_bytes(), TRAINED_SCALE) if start else (untrained_weights(), FIRST_SCALE)
    read_network(weights)
    if (folder / "report.json").exists():
        if start and weights != (folder / "network.bin").read_bytes():
            raise ValueError("this run began with another network: leave out --start to go on with it")
        return
    folder.mkdir(parents=True, exist_ok=True)
    np.save(folder / "layers.npy", layers_of(weights, scale) if start else trainer.fresh_layers(scale))
    write_file(folder / "network.bin", weights)
    write_file(folder / "report.json", json.dumps({"scale": scale}).encode())


def _train(folder: Path, number: int, best: Path, args: argparse.Namespace) -> dict[str, Any]:
    recent = [folder.with_name(str(n)) for n in range(max(1, number - args.window + 1), number + 1)]
    paths = [path for each in (*args.also, *recent) for path in sorted(each.glob("*.samples"))]
    scale = _report(best)["scale"]
    examples = np.concatenate([trainer.examples_of(load_samples([path]), scale) for path in paths])
    held = min(len(examples) // 20, 300_000)  # whole games, which the error is measured on
    # Training goes on from the last generation even if it lost: its match judged it only as a player.
    layers = np.load(folder.with_name(str(number - 1)) / "layers.npy")
    layers = trainer.train(layers, examples[:-held], args.epochs, args.rate)
    error, scale = trainer.error(layers, examples[-held:]), trainer.scale_of(layers, load_samples(paths[-10:]))
    np.save(folder / "layers.npy", layers)
    write_file(folder / "network.bin", quantised(layers, scale))
    return {"samples": len(examples), "error": round(error, 6), "scale": round(scale, 2)}


def _report(folder: Path) -> dict[str, Any]:
    report: dict[str, Any] = json.loads((folder / "report.json").read_text())
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--start", type=Path, help="a weights file to go on from")
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--games", type=int, default=6000, help="of self-play in each generation")
    parser.add_argument("--nodes", type=int, default=2500, help="for each move of self-play")
    parser.add_argument("--window", type=int, default=3, help="generations whose games are learned from")
    parser.add_argument("--also", type=Path, nargs="*", default=[], help="more folders of samples to learn from")
    parser.add_argument("--epochs", type=float, default=6)
    parser.add_argument("--rate", type=float, default=0.003, help="the highest learning rate")
    parser.add_argument("--match-games", type=int, default=300)
    parser.add_argument("--cores", type=int, default=2)
    args = parser.parse_args()

    best = args.folder / "0"
    try:
        _begin(best, args.start)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    for number in range(1, args.generations + 1):
        folder = args.folder / str(number)
        if not (folder / "report.json").exists():
            weights = (best / "network.bin").read_bytes()
            play_games(folder, weights, _report(best)["scale"], args.nodes, args.games, args.cores)
            report = _train(folder, number, best, args)
            rivals = [Contestant(settings={"weights": str(each / "network.bin")}) for each in (folder, best)]
            tally = match(
                rivals,
                Limit(nodes=4000),
                args.match_games,
                cores=args.cores,
                seed=number,
                adjudicate=True,
                uneven=True,
                sprt=(0, 20),
            )
            report |= {"match": str(tally), "won": tally.log_likelihood_ratio(0, 20) > 0}
            write_file(folder / "report.json", json.dumps(report).encode())
        print(number, _report(folder), flush=True)
        if _report(folder)["won"]:
            best = folder
            write_file(args.folder / "best.bin", (best / "network.bin").read_bytes())


if __name__ == "__main__":
    main()
