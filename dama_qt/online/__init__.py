"""Playing a friend over a network. The protocol is `dama_engine._online`, and the network is in a helper process."""
