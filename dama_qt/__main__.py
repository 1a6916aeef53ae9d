import sys

from dama_qt.main import main

sys.exit(main())
