<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message numerus="yes">
        <source>White wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>White wins in %n</numerusform>
            <numerusform>White wins in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>Black wins in %n</numerusform>
            <numerusform>Black wins in %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrowserCard</name>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCommands</name>
    <message numerus="yes">
        <source>Delete %n games</source>
        <translation>
            <numerusform>Delete %n game</numerusform>
            <numerusform>Delete %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message numerus="yes">
        <source>“{name}” holds %n games.</source>
        <translation>
            <numerusform>“{name}” holds %n game.</numerusform>
            <numerusform>“{name}” holds %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message numerus="yes">
        <source>There was a quicker way, but you can still win in {count} more moves.</source>
        <translation>
            <numerusform>There was a quicker way, but you can still win in {count} more move.</numerusform>
            <numerusform>There was a quicker way, but you can still win in {count} more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The quickest way! You can win in {count} more moves.</source>
        <translation>
            <numerusform>The quickest way! You can win in one more move.</numerusform>
            <numerusform>The quickest way! You can win in {count} more moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchWording</name>
    <message numerus="yes">
        <source>%n men off</source>
        <translation>
            <numerusform>%n man off</numerusform>
            <numerusform>%n men off</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnCard</name>
    <message numerus="yes">
        <source>%n line(s) due</source>
        <translation>
            <numerusform>%n line due</numerusform>
            <numerusform>%n lines due</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message numerus="yes">
        <source>%n pages</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message numerus="yes">
        <source>Pieces taken: %n</source>
        <translation>
            <numerusform>Pieces taken: %n</numerusform>
            <numerusform>Pieces taken: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message numerus="yes">
        <source>You solved %n puzzle(s).</source>
        <translation>
            <numerusform>You solved %n puzzle.</numerusform>
            <numerusform>You solved %n puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message numerus="yes">
        <source>You must take {number} pieces, with one of the marked pieces.</source>
        <translation>
            <numerusform>You must take one piece, with one of the marked pieces.</numerusform>
            <numerusform>You must take {number} pieces, with one of the marked pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with the king on {square}.</source>
        <translation>
            <numerusform>You must take one piece, with the king on {square}.</numerusform>
            <numerusform>You must take {number} pieces, with the king on {square}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with the man on {square}.</source>
        <translation>
            <numerusform>You must take one piece, with the man on {square}.</numerusform>
            <numerusform>You must take {number} pieces, with the man on {square}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RepertoireCard</name>
    <message numerus="yes">
        <source>%n line(s) to go</source>
        <translation>
            <numerusform>%n line to go</numerusform>
            <numerusform>%n lines to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message numerus="yes">
        <source>allows {count} crownings</source>
        <comment>a deed</comment>
        <translation>
            <numerusform>allows one crowning</numerusform>
            <numerusform>allows {count} crownings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crowns {count} men</source>
        <comment>a deed</comment>
        <translation>
            <numerusform>crowns one man</numerusform>
            <numerusform>crowns {count} men</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} men</source>
        <comment>what is given or taken</comment>
        <translation>
            <numerusform>one man</numerusform>
            <numerusform>{count} men</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} kings</source>
        <comment>what is given or taken</comment>
        <translation>
            <numerusform>one king</numerusform>
            <numerusform>{count} kings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n mistake to try again</numerusform>
            <numerusform>%n mistakes to try again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to drill</source>
        <translation>
            <numerusform>%n line to drill</numerusform>
            <numerusform>%n lines to drill</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_Rows</name>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
</TS>
