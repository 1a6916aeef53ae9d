"""The bundle's entry point."""

from dama_qt.main import main

raise SystemExit(main())
