"""Playing a friend over a network. The protocol is `dama_engine.online`, and the network is in a process of its own."""
