"""Score sheets: games that were typed, kept in a spreadsheet or pasted from a chat.

    sheet    = { heading | blank }  row  { row | heading | blank }  ...the same for each game
    row      = [ title ]  ply  { ply }
    ply      = [ number ]  move  { sign | clock | note }  [ score ]
    heading  = any other line: labels (`Beyaz: Ali`), a title, a date, a result or prose

`rows` cuts the text into lines, `chat` takes off a message's time and sender, and `tables`, `typed` or `worded` finds
the plies. `games` gathers the rows of each game, `boundary` shares out the `headings` between two, and `numbering`
checks them.
"""

from dama_engine.pdn.sheet.games import read_sheets

__all__ = ["read_sheets"]
