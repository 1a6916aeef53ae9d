"""The Dama desktop app. Nothing here is public: programs use `dama_engine` and the command line."""
