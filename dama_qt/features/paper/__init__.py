"""Printing and PDF: worksheets, game scores, a blank score sheet and crosstables."""
