"""The search's constants. Scores are in hundredths of a man, and reductions in hundredths of a ply.

Each began as a guess, and changes only by a match: `python -m training.match --first NAME=VALUE`.
"""

TUNING = {
    "window": 20,  # half the first aspiration window
    "reverse_futility_margin": 60,  # for each ply of depth: a lead this far over beta needs no search
    "reverse_futility_depth": 6,
    "futility_base": 40,  # a quiet move gains at most this, plus the margin for each ply
    "futility_margin": 50,
    "futility_depth": 5,
    "null_reduction": 4,  # whole plies saved, and a quarter of the depth, in the search after a pass
    "reduction_base": 30,  # a late move's reduction
    "reduction_slope": 40,  # plus this times log(depth) log(moves tried)
    "reduction_history": 100,  # less this for a move with a full history score
    "reduction_cut": 50,  # plus this where a cut is expected
}

# The constants that `training.spsa` tunes, each with a change large enough to show in games.
NUDGES = {
    "window": 8,
    "reverse_futility_margin": 15,
    "futility_base": 20,
    "futility_margin": 15,
    "reduction_base": 30,
    "reduction_slope": 12,
    "reduction_history": 35,
    "reduction_cut": 35,
}
