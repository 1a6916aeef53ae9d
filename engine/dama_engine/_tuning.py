"""The search's constants. Scores are in hundredths of a man, and reductions in hundredths of a ply."""

TUNING = {
    "window": 20,  # half the first aspiration window
    "standing_margin": 60,  # for each ply of depth: a lead this far over beta needs no search
    "standing_depth": 6,
    "futility_base": 40,  # a quiet move gains at most this, plus the margin for each ply
    "futility_margin": 50,
    "futility_depth": 5,
    "late_moves": 9,  # quiet moves tried near the horizon: this times (2 + depth squared) / 4
    "late_sacrifices": 40,
    "null_reduction": 4,
    "probe_margin": 10,
    "probe_depth": 99,
    "reduction_base": 120,
    "reduction_slope": 60,  # times log(depth) log(moves tried)
    "reduction_history": 100,
    "reduction_sacrifice": 0,
    "reduction_cut": 50,
    "reduction_threat": 0,
    "singular_margin": 0,
    "unknown_depth": 4,  # from this depth, a node with no hash move loses a ply
    "horizon_threats": 0,
    "horizon_sacrifices": 0,
    "sacrifice_margin": 300,
    "capture_cost": 0,
}
