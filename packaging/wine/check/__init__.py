"""`make windows-check`: the tests on Windows' Python, and the Windows packages in use, all under Wine."""
