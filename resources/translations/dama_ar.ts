<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Access</name>
    <message>
        <source>Move with the &amp;Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ype a Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read Out the Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List of &amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{result}. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Analysing</name>
    <message>
        <source>Ana&amp;lyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Is &amp;Threatened?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is threatened?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Best Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Second Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Third Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow a Line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black has won</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>White wins in %n</source>
        <comment>moves</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black wins in %n</source>
        <comment>moves</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endgame tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth {depth}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth {depth}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>White wins in %n, unless the move limit or a repetition draws first.</source>
        <comment>moves</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black wins in %n, unless the move limit or a repetition draws first.</source>
        <comment>moves</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>White must capture first. Ask about threats after that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black must capture first. Ask about threats after that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a threat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black has no direct threat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has no direct threat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White could capture with {move}, but the line shows no gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black could capture with {move}, but the line shows no gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black threatens {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White threatens {move}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AwayClock</name>
    <message>
        <source>Your time in the online game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Enter a code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend may not have the result yet. Reconnecting… A new code sends it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend may not have the result yet. A new code sends it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconnecting… No move is lost. If your friend has restarted Dama, use a new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This online game is saved. To go on, one of you gets a new code and the other enters it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have offered a rematch.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardCanvas</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardPresenter</name>
    <message>
        <source>More than one capture ends there. Tap each landing square in turn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Arrows move · Enter picks up and lands · Esc leaves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Browsing</name>
    <message>
        <source>&amp;Start of the Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Latest Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Chat</name>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show no messages from your friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You: {message}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {message}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat is muted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to your friend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClockChoice</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3+2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10+5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>45 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds added a move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>&amp;Coach: Warn Me of Blunders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} is a blunder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It draws a game in which you were ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your winning chances fall from {before}% to {after}%.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment before this move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>the process was stopped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>{command} ({key})</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Press Space for a cursor that the arrow keys move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cursor is put away.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>About this puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle rating {rating}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate from the engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine prefers {better} to {played}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right at the first try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed. It comes back tomorrow.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Players and Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day.month.year, such as 23.04.1998</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>This position is impossible: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side needs at least one piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would be over already. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DrawingBoard</name>
    <message>
        <source>Drawing. Enter ends the arrow, or rings this square.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows move · Enter places · 1 to 5 choose a piece · Del removes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked up. Enter puts it down.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>White to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a piece and tap squares. Drag a piece to move it, or off the board to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN, to copy or to paste over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is unchanged: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White: {white}    Black: {black}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Endgames</name>
    <message>
        <source>Endgame Ta&amp;bles…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With endgame tables, Hard and the hint play perfectly once four pieces are left. They take about 60 MB for each of the two rule sets, and a minute or two to build while you play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the endgame tables. You can play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The endgame tables are ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The endgame tables could not be built: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>the side to move has no legal move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a FEN has {limit} characters at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a FEN such as W:Wa2,Kc4:Bd6,e7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the FEN puts two pieces on {square}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” in the FEN is not a square from a1 to h8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a move such as a3-a4 or a3xa5xc5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} could be any of these: {routes}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game is over, as the side to move has no move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no piece on {start}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the piece on {start} belongs to the side that is not to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a capture is compulsory: {routes}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the longest capture is compulsory, and it takes {count} pieces: {routes}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no capture goes that way, and a capture is compulsory: {routes}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the piece on {start} has nothing to capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{end} is occupied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the king on {start} has no open row or column to {end}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the man on {start} cannot reach {end}: a man steps one square forward or sideways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged next to this game, so save the game to a file of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file, so it holds no game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty, so it holds no game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no game was found: there is neither a tag nor a move such as 1. a3-a4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game {game}, line {line}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game {game}, line {line}, move {move}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game has more than {limit} plies, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variations are nested more than {limit} deep, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game has more than {limit} glyphs, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game has more than {limit} moves, comments and signs, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than {limit} MB, the most that can be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is {kind}, not Turkish draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is game type “{type}”, not Turkish draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first move is diagonal, so this is not Turkish draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the squares are numbered, so this is not Turkish draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comment opens with {{ and is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a variation opens with ( and is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game has a variation but no move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is text where the moves should be: “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a }} closes no comment; comments cannot be nested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ) closes no variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new position is set up in the middle of the game, which Dama cannot follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comment opens with {{ and is not closed before the next one, so it hides moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a tag such as [White &quot;Ayşe&quot;]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule set “{name}” is neither tudaf nor casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the moves do not begin at move 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this text holds no move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the man on {square} stands on the far row, where he would be a king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has {count} pieces, and a side has 16 at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black has {count} pieces, and a side has 16 at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the move leaves the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} is not a legal move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square {square} is off the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a square from a1 to h8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has changed since it was opened, and those changes would be lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds other games, or moves that cannot be read, and they would be lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that folder is the library, where Dama keeps the games itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game&apos;s place in the file is no longer known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is open in another Dama window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A code has ten digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is wrong or has been used. Check it with your friend, who may need a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is waiting with this code. It is mistyped or has been used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone tried a wrong code, so this one no longer works. Make a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} is not a valid address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} is not an address of this computer, and only those are allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server {detail} cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused the connection: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend cannot be reached, either directly or through the relay {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game answers at {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port {detail} is in use by another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer does not allow hosting on port {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection could not be restored. A new code continues the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection stopped unexpectedly: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend&apos;s Dama speaks another version of the online protocol. Update both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent a move or an answer that the rules do not allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend&apos;s program repeated a message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent a message that is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent a message that cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent too many messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend&apos;s program reported a time that cannot be right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code continues a game that only one of you has saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two saved games differ, so this game cannot be continued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This saved game was changed or is from a later release, so it cannot be continued online.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your two computers could not save the game, so play has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend&apos;s program refused a message from this one ({detail}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friend has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>international draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Italian draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>American pool checkers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spanish draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Russian draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brazilian draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canadian draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portuguese draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Czech draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thai draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frisian draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spantsiretti draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Othello</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EvaluationBar</name>
    <message>
        <source>Evaluation bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning chances: White {white}%, Black {black}%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExampleView</name>
    <message>
        <source>Take the move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of the example</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Dama stopped unexpectedly last time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama has met an unexpected error and must close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama has met an unexpected error. Your game is saved. If anything goes wrong, restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama has met an unexpected error, and your last moves may not be saved. Try Save As.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log could not be written: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in this file, which has not been sent anywhere:
{path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Moves or FEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Save As to keep the game in another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some moves, a game or a FEN first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} – {folder}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game.pdn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draughts games (*.pdn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game could not be saved in your library: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama tries again with every move. To be safe, use Save As to keep the game somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed this game&apos;s file. Play goes on in a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} – Dama</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>By lot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameCommands</name>
    <message>
        <source>&amp;New Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint the Piece &amp;First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop or start the clocks (P)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Your games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Choose a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player, event or date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import All</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %n games.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamePresenter</name>
    <message>
        <source>This is an earlier position. Go to the latest move (End) to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is paused. Press Resume (P) to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading games… {percent}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause: {cause}. Your games are in {folder}, and File &gt; Open reads them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The games cannot be listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n games</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was not deleted: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be brought back: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message>
        <source>Open the file to choose a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>1 move</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{white} – {black}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games: {shown} of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games: {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try fewer words, or another result or date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game you play is kept here, move by move. You can also import PDN files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Winning chances, move by move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>Guide to dama</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Guide to Dama</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Dama</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama {version}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkish draughts. Built with Qt for Python, which is used under the LGPL.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelperProcess</name>
    <message>
        <source>the process was stopped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Importing games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import was stopped. The games read so far are in your library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games imported: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your library already: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import stopped: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}”: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite a Friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue the Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for your friend… This code works until three wrong ones have been tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As your friend&apos;s Dama shows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonFile</name>
    <message>
        <source>The file {name} could not be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {name} was damaged, and has been set aside as {aside}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {name} could not be saved: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page: {page}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up a piece, or land it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the piece back, or the cursor away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Study: begin an arrow or a ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Set up: pick up a piece to move it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Set up: choose a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Set up: remove a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} or {other}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>The rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a stronger move here. Look again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are safe. Moves still to make: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good move. Now go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you can win in one move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There was a quicker way, but you can still win in {count} moves.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The quickest way! You can win in {count} more moves.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>After that move, your opponent can force a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the win is gone: the best defence holds a draw.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>All lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Exercise {number}, solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercise {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The men</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step, forward or sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play White. Your pieces are called men, and a man steps one square. Tap the man below the ring, then tap the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The man on d3 steps straight up, to d4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man goes straight ahead, never diagonally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a real move, but it misses the ring. Use the man just below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was a step to the left. The ring is straight ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was a step to the right. The ring is straight ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man may also step left or right. Move sideways, into the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The man on d4 stands right beside the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward, left or right: a man goes any way but back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That misses the ring. Use the man beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now he has gone past the ring, and a man can never step back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideways, yes, but the ring is on the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is how a game begins: sixteen men each, and White goes first. Make any move you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the men in your front row have room to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have opened a game of dama. Now it would be Black&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump a piece to take it. If you can, you must.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To capture, jump over an enemy next to you, onto the empty square behind him. Take the black man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap your man on d4, then the empty square d6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The man you jumped is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two black men stand next to yours, but you can take only one. Which?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man captures the way he walks: forward or sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man captures forward or sideways, never backward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try to move your man on b6 and see what happens. Then make the move that the rules ask for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your man on f3 can jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capturing is compulsory. If you can take, you must, and so must your opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you can jump again from where you land, you go on. Take three men in one move, tapping each landing square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From c3, land on c5, then on e5, then on e7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three at once! A capture may turn corners as it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always take as many as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both your men could jump, but you must play the capture that takes the most pieces. Find it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count what each man would take. One of them can jump twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two are more than one, so there was no choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the first jump the road divides. Go the way that takes the most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From d4, the left turn takes one more man. The right turn takes two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole route counts, not just the first jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crowned piece on b4 is a king, and far stronger than a man. May you take it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the number of pieces counts. Look at your man on g3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the count a king is one piece, like any man. You had to take the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When two captures take equally many, you may choose. Pick the better one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each takes one piece. Which piece is the stronger?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between equal captures the choice is yours, and a king is the bigger prize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That capture is allowed, but it leaves the king alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crowning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the far row a man becomes a king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man who ends his move on the far row is crowned. Make a king!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far row is the top one. Your man on c7 is one step from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>He is now a king. In Turkish a king is called dama, like the game itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No crown yet. A man has to reach the very last row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have two captures. Choose the one that also wins a crown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which jump lands on the far row?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capture and a crown in one move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes a man, but it does not reach the far row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a man reaches the far row and can jump again sideways, he goes on, still as a man. Play the whole capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to f8, then left over e8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>He is crowned only where he stops. That is why he could not go on to take d4, as a king would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They slide far, and capture from afar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king slides any distance along a row or column, backward too. Bring your king to the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide it straight down, from d7 to d2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that way in one move. No man could do it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That misses the ring. Your king can get there in one slide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king jumps an enemy at any distance, and may land on any empty square beyond. Take the man and land in the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump over b5 and fly on to b8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing where to land lets a king keep out of danger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A good capture, but you landed short. A king may fly on, all the way to the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king cannot jump two pieces that stand together. Find the man that it can take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look along the king&apos;s row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The men on d5 and d6 keep each other safe. The lone one had no such friend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king too must take as many as it can. Land where it can turn and take a second man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After jumping b5, stop on the row of the man on e7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only b7 led to a second capture, so the king had to land there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king&apos;s journey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces leave at once. No turning back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your king stands between two men. Take one of them. Will it get the other too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump left over b4, or right over f4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one. Between jumps a king may turn left or right, but never straight back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capture may even end where it began. Take four men and come home to the ring, tapping each landing square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land on c6, f6 and f2, and then on c2 again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round the board and home again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four men, well taken! But your last jump could have ended in the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each piece leaves the board the moment it is jumped. Take four men, and finish on the square where the first one stood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land on f4, f7 and c7. By then c4 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The square was free, because the man on it had already gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You took all four, but stopped outside the ring. That square is empty by the last jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take every piece, or leave no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win when your opponent has no pieces left. Finish the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump forward, then to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black has nothing left. You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You also win when your opponent cannot move. Shut in the last black man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>He has only one free square. Can your king get there first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black cannot step and cannot jump. You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black can still move. Look for the one free square next to that man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When nobody wins, in both rule sets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama has two rule sets, which differ only in their draws. The usual one is the federation&apos;s: one piece each is a draw. Make it so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the man in front of you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One piece each, so the game is drawn. Players may also simply agree a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the federation&apos;s rules, the same position for the third time is a draw. It has come twice with your king in the ring. Save the game!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move your king back to b2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same position three times, with the same side to move: a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on. Only the ringed square brings the position back a third time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the federation&apos;s rules, 40 moves each with no capture and no man moved is a draw. This move is the last of them, and you are ahead. Keep the game going!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave your kings where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving a man starts the count again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was another king move, the last one allowed. The game is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the casual rules, a man against a king must play on. Only a lone king against a lone king is a draw. Earn it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crown your man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King against king: a draw by the casual rules too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You still have only a man, so by the casual rules the game goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the casual rules, fifty king moves since the last capture make a draw, counting both sides. There have been 49, and you are behind. Draw the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any move of your king will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the fiftieth. The casual rules have no draw by repetition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was a man&apos;s move. Only king moves count towards the fifty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the longest capture work for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black is about to take two men, and the rules leave him no choice. So for one move your other men are safe. Use it to prepare a bigger capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step right up beside e5. Black may not take that man, for it would be only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black had to take two, and you took three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That misses the trap. While Black must take two, you can step right up to his other men.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The man on h3 threatens to take two. Do not defend: attack!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand in front of f6, and see how far you could jump from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The man on f6 could only watch. The longer capture came first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First find the capture that Black must make. Then find the move that wins a crown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While b5 is busy taking two, a man beside d6 is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three men and a crown, for two. A threat against you can be a chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move in groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men who guard each other are hard to take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black threatens to jump your man on a4. A man cannot be jumped if the square behind him is filled. Guard him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black would land on a3. Get there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now your two men stand together, and Black has nowhere to land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep your men together. Fill the square where Black would land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your men has run ahead and is in danger. Send him a friend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The man on a6 wants to jump to a4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man who leads the way needs a friend right behind him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves your men scattered. A guard behind a5 keeps them together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your men stand close, but there is one gap in the wall. Find it and fill it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which square would the man on g6 land on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before each move, ask where an enemy could land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That does not mend the wall. Fill the gap behind your man on g5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one, take more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gift cannot be refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black must capture whatever you offer. Give one man, so that you can take two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a man beside h5. Where will Black land?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for two. Your gift pulled Black&apos;s man to just where you wanted him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That lets the chance go. Look for a man you can give away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more than one way to give a man here. Find the gift that pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lure a black man to d5, right in front of your man on d4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture the board after Black&apos;s capture, and only then give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one man, take three, and win a crown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your man on f4 needs a black man on f5 to start from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players call such a combination an açmaz. You will find many more in the puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The safest road to a crown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man on the edge cannot be jumped from the side, for there is nowhere to land. Advance the man who can get through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a6, nothing can jump your man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s man on b7 cannot stop him now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That gives Black time to close the road. The edge is open now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s man on b6 is about to block the edge. Do not give him the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step up to a5. If Black then moves to a6, you jump him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now Black cannot step in front of you without being taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too slow: Black gets the time to guard the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two black men stand between you and the far row. Find the way past them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run up the right edge. The man on g6 cannot take you there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You stand right beside Black, and he cannot touch you. The crown is two steps away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines and kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men in a line with gaps all fall at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what a king does to men who line up with gaps between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go along the king&apos;s row, landing in each gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three in one move. The pair on a6 and a7 left no gap, and is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the king is Black&apos;s, and it is eyeing your men on the sixth row. Save them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the gap behind b6. A king cannot jump two together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the gap closed, the king has nothing to jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your men are still easy prey for the king. Close the gap behind b6 instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s men stand together, safe from your king. Give a man to pull them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lure the man on b3 along the row, towards your king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One gap was all that your king needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s men still stand together. A gift would pull one away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your king faces two pairs, and can jump neither. Break one up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the man on c6 leave his friend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lined them up yourself. Never let a king do that to you!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both pairs are still safe from your king. A gift would split one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gayyım</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One piece each is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One piece each is called gayyım, and by the federation&apos;s rules it is a draw. Take a man. But won&apos;t Black&apos;s king take you back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to d5, and fear nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never gets the chance. The draw comes at once, even with a capture waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are a man behind. Swap pieces until there is just one each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one man and take two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gayyım! When you are behind, remember this way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are still a man behind. A gift would bring the draw at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One man against two, but a king can still save you. Hold out for four moves against perfect play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run straight for the crown. Then keep your king where it cannot be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still standing. If your king takes just one piece, it is gayyım.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you are ahead, and Black hopes for a draw. Win, without letting that man become a safe king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard the bottom row with your king, so that a new king there is taken at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You kept both your pieces and caught the last man. No gayyım today.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom row is unguarded, so Black can crown and hold the draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two kings against one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it is nearly always a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two kings rarely beat one. If they give a king as bait, you take it, and one each is a draw. Hold out for five moves against perfect play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never stop in line with a black king that has room to jump you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two kings cannot cover the whole board. With a little care, you always have a safe square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the one real danger: being shut in a corner. Get out, and hold on for three moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king in a corner guards two whole edges. Do not step along the edge that a8 guards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You slipped away before the second corner was taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you have the two kings, and Black has stayed in the corner too long. Close the trap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your king on a8 guards one edge. Guard the other from its corner too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black had to move, and every move lost. Two kings win only when the lone king is caught at the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three kings against one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win it against perfect defence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three kings do beat one, because you can spare a king as bait. Black defends perfectly. Can you win in two moves?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king in a corner guards two edges. Offer bait so that Black must land on one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one king, then take the last. That is the whole secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First set the trap, then lay the bait. It can be done in three moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a king in a corner. Then offer another, next to an edge that the corner guards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king in a corner can never be jumped, and it guards two whole edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black has more room now. Guard the edges before you offer anything. Four moves are enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a second corner. Keep the third king for bait, one square from an edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The more edges you guard, the fewer safe squares are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the whole ending, from the start. Take your time: any win counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring two kings to the corners. Then offer the third, so that Black must land on a guarded edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have beaten a perfect defence. Not every dama player can!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LineButton</name>
    <message>
        <source>No line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LoreText</name>
    <message>
        <source>Set a trap with the longest capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent must take the most pieces, however much it hurts. When one of your men is open to capture, a longer capture elsewhere keeps him safe for a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White steps to b5. Black may not take that man, because f5 must take two. White then takes four.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move in groups that guard each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece can be jumped only if the square behind it is empty. Keep your men close, so that each fills the square behind another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black to move. The man on c4 is safe, guarded by c3. The lone man on g4 is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one piece to take two or three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capture cannot be refused, so a gift drags an enemy piece to the square you choose. Before a quiet move, look at what each gift would bring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White gives one man on f5, takes three and is crowned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advance along the edge to a crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man on the edge cannot be jumped from the side, for there is no square to land on. That makes the edge a good road to the far row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a6 the man stands beside b6 and cannot be taken. Two moves later he is a king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not line up against a king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men in a line with gaps between them all fall to a king in one move. Two that stand together cannot be jumped along their line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The king takes all three men on its row. It could not jump the pair on a6 and a7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five tips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game itself, and also a king: a man who has been crowned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yoz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man: a piece that has not been crowned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taş</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece, whether man or king. The word means a stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hamle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move. A capture is one move, however many pieces it takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Açmaz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A combination: you give pieces that your opponent must take, and win more in return.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gayyım</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One piece each. Under the federation&apos;s rules it is a draw, even for a man against a king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game of coffeehouses and homes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama, known in English as Turkish draughts, is a coffeehouse and family game of Türkiye, the Balkans, the Middle East and North Africa.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The federation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Türkiye its rules are set by the Turkish Draughts Federation, TÜDAF. This app follows them unless you choose the casual rules for a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short history</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Online</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sh&amp;are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MeetingDialog</name>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the same network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two computers connect directly, with no server and no internet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This uses the free public servers of the magic-wormhole project (magic-wormhole.io), which are not Dama&apos;s. They see your internet address, and cannot read the game or the chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This uses the servers that you chose: {mailbox} and {relay}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveBox</name>
    <message>
        <source>Type a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a move, such as e3e4, and press Enter. Esc closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move can be played just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not played: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warn me of blunders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn with one piece each, by a third repetition, or after 40 moves each with no capture and no man moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn when a lone king faces a lone king, or after fifty king moves with no capture.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask to &amp;Take Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who offers a draw?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who resigns?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} offers a draw. {other}, do you accept?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} offers a draw. Do you accept?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} declines the draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} declines the takeback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} declines the rematch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} asks to take a move back. Do you agree?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} offers a rematch. Do you accept?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>&amp;Invite a Friend…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join with a Code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Continue This Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a new code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Servers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave before your friend has the result?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stays in your library. To send the result, open it and get a new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this online game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays in your library, and a new code continues it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Online game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening “{name}”…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is in use elsewhere. Your changes will be kept as a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of “{name}” cannot be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Up to There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot be opened: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Learn dama by playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have finished every lesson. Try the puzzles next!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons finished: {done} of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue: {lesson}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each lesson takes a minute or two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{page} ({key})</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Points in this match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Pieces taken: %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Positions</name>
    <message>
        <source>&amp;Study This Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from &amp;Here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ed&amp;it This Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Player 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>Your own mistakes never change your rating or your streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your online game goes on. These puzzles use no engine, so they stay open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have met this puzzle before, so it counts for neither rating nor streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong move or any help counts as a miss. Puzzle ratings are estimates from the engine.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Rated puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My mistakes ({due})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give pieces away, to win more back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest-capture trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The duty to take the most pieces leads the opponent astray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man gets through to the far row and is crowned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King hunt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy king is lured or trapped, and taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few pieces are left, and each move counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine weighs your move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not that move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was your mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another move keeps better chances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the game White played {move}. Find a better move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the game Black played {move}. Find a better move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the winning line for White.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the winning line for Black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the latest move (End) to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the piece on {square}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the line with the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved in the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best move!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is about as good as the engine&apos;s {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No puzzle has this theme. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine judges your mistakes, so they wait until the online game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off during this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You put {right} of {all} right at the first try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next one comes back on {date}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review a game, and your mistakes in it come back here as puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistakes yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordCard</name>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordTabs</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat ({count})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>It is White&apos;s turn: move a white piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is Black&apos;s turn: move a black piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece on {square} is blocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a piece on {square}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces move along rows and columns, never diagonally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other pieces are in the king&apos;s way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man never moves backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man moves one square, forward or sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must capture, with one of the marked pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with one of the marked pieces.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You must capture, with the king on {square}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with the king on {square}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You must capture, with the man on {square}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with the man on {square}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the next landing square. Escape or a right click puts the piece back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Inaccuracies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} was the only move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} is a blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} is a mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} is an inaccuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} is the engine&apos;s choice too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} costs little or nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning chances: White {white}%, Black {black}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine would play {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s chances fall from {before}% to {after}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s chances fall from {before}% to {after}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move draws the game at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better was {move}: {sentence}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better was {move}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>To try moves of your own from here, turn to Study.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>No moves to review yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a game, or choose one in Games, to see where it was won and lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review is off during this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine helps nobody in an online game. Come back when it is over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show What Follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Better Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the Mistakes Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the Marks into the Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks were not saved: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks and the better lines are now in the game. Study shows them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>The board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama is played on all 64 squares, with a1 at White&apos;s left. Each side has sixteen men, on its second and third rows. White moves first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man steps one square forward or sideways, to an empty square. He never moves backward or diagonally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The man on d4 has three moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man captures by jumping over an enemy piece next to him, forward or sideways, to the empty square behind it. If he can jump again from there, he goes on in the same move. Capturing is compulsory, and you must play the route that takes the most pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White takes three men in one move, turning twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man whose move ends on the far row is crowned: he becomes a king, or dama. A king slides any distance forward, backward or sideways, like a rook in chess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The king on d4 can reach any square of its row or its column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a king captures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king jumps one enemy piece at any distance, and lands on any empty square beyond it. It cannot jump two pieces that stand together. Between jumps it may turn left or right, but never straight back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The king must land on b7, the only square from which it takes a second man. It may then stop on f7, g7 or h7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured pieces leave at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each piece leaves the board as it is jumped. A route may therefore cross or end on a square that it has just cleared, or on its own starting square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The king takes c4 first. Its last jump then ends on that very square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning and drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win when your opponent has no piece left, or no legal move on their turn. Players may also agree a draw.

Under the TÜDAF rules the game is drawn when each side has one piece, when a position occurs for the third time with the same side to move, or when each side has made 40 moves with no capture and no move of a man. The 40-move limit is how online play applies the federation&apos;s rules; over the board an arbiter judges lack of progress.

Under the casual rules it is drawn when a lone king faces a lone king, or when fifty king moves, counting both sides, have been made since the last capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight lines, on every square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In checkers (English draughts) each side has twelve men, which move diagonally on the dark squares. In dama each side has sixteen, which move along rows and columns. The colour of a square means nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men can wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man in checkers can only advance. A man in dama can also step sideways, and step back again on a later move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kings fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king in checkers moves one square at a time. A king in dama crosses the whole board, and captures from a distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest capture is compulsory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both games oblige you to capture. Checkers lets you choose any capture; dama demands the one that takes the most pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dama and checkers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must I take the longest capture?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes. Only the number of pieces counts: a king is worth no more than a man, and has no first right to capture. If several routes take equally many, you choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White may not take the king on b4, because the man on f3 can take two men.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When is a man crowned?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When his move ends on the far row. If he reaches it in the middle of a capture and can jump sideways, he goes on as a man, and is crowned where he stops. He moves as a king from his next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The man jumps on from f8 and is crowned on d8. He cannot take d4 in this move, as a king could.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can a man capture backward?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. A man captures forward or sideways only. A king captures in all four directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The man on d5 cannot take the man behind him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How do I enter a long capture?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap the piece, then each landing square in turn, or drag it from one to the next. A dot marks each square where it can land next. A ring marks the end of a whole route: tap it to play the route at once. To start again, press Esc or tap elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Common questions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchBar</name>
    <message>
        <source>Player, event, date or FEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaches the position on the Play page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ServersDialog</name>
    <message>
        <source>Online Servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always use the relay, and keep my address from my friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mailbox introduces two players, who must both use the same one. The relay carries the game when they cannot reach each other. Leave a field empty for the magic-wormhole project&apos;s public server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mailbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port for hosting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Copy the Position as &amp;FEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Position as a P&amp;icture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the Game as PDN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a Diagram as &amp;PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a Diagram as &amp;SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Game as an Animated &amp;GIF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was not copied: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is too long for a GIF, which holds {limit} plies at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the GIF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{format} pictures (*.{suffix})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>{square}, empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{square}, white man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{square}, white king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{square}, black man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{square}, black king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece on {square} can go to {targets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White moves {start} to {end}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White jumps from {start} to {end}, capturing {victims}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black moves {start} to {end}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black jumps from {start} to {end}, capturing {victims}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position after {start} to {end}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White kings: {squares}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White men: {squares}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black kings: {squares}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black men: {squares}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the squares of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The man is crowned.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StandingCard</name>
    <message>
        <source>Theme of the puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provisional rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question mark means that the rating is still uncertain. It settles as you solve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved in a row (best {best})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your streak: new puzzles solved one after another, with no wrong move and no help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mistake comes back after a longer rest each time you put it right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake {number} of {all}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Hint: {move}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: move the piece on {square}. Ask again for its route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have asked to take your move back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw has been offered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are looking at an earlier position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks are paused. Move, or press Resume, to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks are paused. Press Resume to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks start after the first move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap a piece and then a square, or drag it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>gives {pieces}</source>
        <comment>a deed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>takes {pieces}</source>
        <comment>a deed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draws the game</source>
        <comment>a deed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins the game</source>
        <comment>a deed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White {deeds}.</source>
        <comment>a list of deeds</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black {deeds}.</source>
        <comment>a list of deeds</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{deeds}, {next}</source>
        <comment>the middle of a list of deeds</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{deeds} and {last}</source>
        <comment>the end of a list of deeds</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{men} plus {kings}</source>
        <comment>what is given or taken</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one man</source>
        <comment>what is given or taken</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} men</source>
        <comment>what is given or taken</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>one king</source>
        <comment>what is given or taken</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} kings</source>
        <comment>what is given or taken</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>crowns</source>
        <comment>a deed: makes one man a king</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>crowns {count} men</source>
        <comment>a deed</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>allows a crowning</source>
        <comment>a deed: lets the opponent make one king</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>allows {count} crownings</source>
        <comment>a deed</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>That would go too far: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{white} – {black}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study is off during this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try any move for White.
Drag with the right button to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try any move for Black.
Drag with the right button to draw.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Studying</name>
    <message>
        <source>&amp;Promote the Variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make It the &amp;Main Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore Deleted Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rub Out the Dra&amp;wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variation &amp;Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variation &amp;Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and &amp;Event…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{side}, accuracy: {percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{side}, {marks}: {count}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SystemErrors</name>
    <message>
        <source>Permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Takebacks</name>
    <message>
        <source>Taken back: {moves}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>{lesson}: {solved} of {total} solved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TreeView</name>
    <message>
        <source>Moves and variations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>Back to game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes to go through: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistakes so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review has not reached this move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead of {move}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What follows {move}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line starts here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} ({step} of {steps})</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Brilliant move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubtful move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>&amp;Flip the Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute the Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Federation N&amp;otation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Traditional, in One Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Learn the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to dama?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn it move by move, or just start playing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer · {level}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer</source>
        <comment>the subject of a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Federation rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two</source>
        <comment>a count of pieces</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three</source>
        <comment>a count of pieces</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>four</source>
        <comment>a count of pieces</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>five</source>
        <comment>a count of pieces</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>six</source>
        <comment>a count of pieces</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seven</source>
        <comment>a count of pieces</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eight</source>
        <comment>a count of pieces</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nine</source>
        <comment>a count of pieces</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ten</source>
        <comment>a count of pieces</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You agreed a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The players agreed a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has made 40 moves with no capture and no man moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fifty king moves have been made since the last capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the recorded result. No reason is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no pieces left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no pieces left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are blocked and cannot move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is blocked and cannot move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has one piece left. That draws at once, even though one could now take the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lone king faces a lone king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has one piece left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_CodeCard</name>
    <message>
        <source>Your friend presses Join, then enters this code and this address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read this code to your friend, who presses Join and enters it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_GamesModel</name>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_Progress</name>
    <message>
        <source>Moves judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewing… {percent}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at {percent}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
