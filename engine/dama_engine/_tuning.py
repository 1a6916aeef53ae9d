"""The search's constants. Scores are in hundredths of a man, and reductions in hundredths of a ply.

`python -m training.spsa` proposes values, and each changes only by a match: `training.match --first NAME=VALUE`.
"""

TUNING = {
    "window": 20,  # half the first aspiration window
    "reverse_futility_base": 0,  # a lead this far over beta needs no search,
    "reverse_futility_margin": 38,  # plus this for each ply of depth,
    "reverse_futility_threat": 80,  # plus this under a threat
    "reverse_futility_depth": 6,
    "futility_base": 45,  # a move that gives no piece gains at most this,
    "futility_margin": 27,  # plus this for each ply of depth
    "futility_depth": 5,
    "null_reduction": 4,  # whole plies saved, and a quarter of the depth, in the search after a pass
    "reduction_base": 45,  # a late move's reduction,
    "reduction_slope": 40,  # plus this times log(depth) log(moves tried),
    "reduction_history": 130,  # less this for a move with a full history score,
    "reduction_cut": 15,  # plus this where a cut is expected,
    "reduction_principal": 90,  # less this on the principal line,
    "reduction_sacrifice": 0,  # less this for a move that gives a piece,
    "reduction_chain": 50,  # and less this again if it follows a capture,
    "reduction_sideways": 30,  # plus this for a man's step to the side,
    "reduction_king": 30,  # less this for a king's move
    "narrow_gain": 15,  # a much reduced move that beats the best by less than this is checked a ply short
    "history_bonus": 350,  # for each ply of depth, to the move that cuts
    "history_malus": 70,  # the percentage of that taken from the moves tried before it
    "history_eval": 10,  # for each hundredth by which a move raises the static evaluation
    "history_distance": 600,  # less this for each square between a move and the opponent's last
    "correction": 45,  # the most by which each side's men correct the static evaluation
    "shot_margin": 300,  # at the horizon, a side further than this below alpha tries no shot
    "threat_margin": 100,  # and one that is threatened must move, unless it is this far over beta
}

# The constants that `training.spsa` tunes, each with a change large enough to show in games.
NUDGES = {
    "reverse_futility_base": 15,
    "reverse_futility_margin": 12,
    "reverse_futility_threat": 35,
    "futility_base": 20,
    "futility_margin": 12,
    "reduction_base": 35,
    "reduction_slope": 14,
    "reduction_history": 50,
    "reduction_cut": 35,
    "reduction_principal": 40,
    "reduction_sacrifice": 45,
    "reduction_chain": 50,
    "reduction_sideways": 35,
    "reduction_king": 40,
    "narrow_gain": 10,
    "history_bonus": 120,
    "history_malus": 25,
    "history_eval": 6,
    "history_distance": 350,
    "correction": 22,
    "shot_margin": 100,
    "threat_margin": 45,
}
