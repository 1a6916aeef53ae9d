from dama_engine._cli import main

raise SystemExit(main())
