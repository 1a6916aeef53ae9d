"""Paths, settings, files, jobs and subprocesses. No widgets."""
