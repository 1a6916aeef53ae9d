<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>It is the only move.</source>
        <translation>لا نقلة غيرها.</translation>
    </message>
    <message>
        <source>With best play it wins the ending.</source>
        <translation>هذه النقلة تكسب النهاية مع أفضل لعب.</translation>
    </message>
    <message>
        <source>It holds the draw.</source>
        <translation>هذه النقلة تحافظ على التعادل.</translation>
    </message>
    <message>
        <source>It saves the piece on {square}, which was about to be taken.</source>
        <translation>هذه النقلة تنقذ الحجر الذي كان سيؤكل في {square}.</translation>
    </message>
    <message>
        <source>It is the best defence in a bad position.</source>
        <translation>الوضعية صعبة، وهذا أفضل دفاع.</translation>
    </message>
    <message>
        <source>It gives up material, and the position makes up for it.</source>
        <translation>في هذه النقلة تضحية تعوّضها الوضعية.</translation>
    </message>
    <message>
        <source>It leads to an even exchange.</source>
        <translation>هذه النقلة تؤدي إلى تبادل متكافئ.</translation>
    </message>
    <message>
        <source>A quiet move that gives nothing away.</source>
        <translation>نقلة هادئة لا خسارة فيها.</translation>
    </message>
    <message>
        <source>It stops the threat {move}, by which {sentence}</source>
        <comment>&apos;White takes two men.&apos;</comment>
        <translation>هذه النقلة تصدّ التهديد {move}، ومن دونها: {sentence}</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>White has won</source>
        <translation>فاز الأبيض</translation>
    </message>
    <message>
        <source>Black has won</source>
        <translation>فاز الأسود</translation>
    </message>
    <message numerus="yes">
        <source>White wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>يفوز الأبيض الآن</numerusform>
            <numerusform>يفوز الأبيض في نقلة</numerusform>
            <numerusform>يفوز الأبيض في نقلتين</numerusform>
            <numerusform>يفوز الأبيض في %n نقلات</numerusform>
            <numerusform>يفوز الأبيض في %n نقلة</numerusform>
            <numerusform>يفوز الأبيض في %n نقلة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>يفوز الأسود الآن</numerusform>
            <numerusform>يفوز الأسود في نقلة</numerusform>
            <numerusform>يفوز الأسود في نقلتين</numerusform>
            <numerusform>يفوز الأسود في %n نقلات</numerusform>
            <numerusform>يفوز الأسود في %n نقلة</numerusform>
            <numerusform>يفوز الأسود في %n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>في الانتظار…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>Endgame tables</source>
        <translation>جداول النهايات</translation>
    </message>
    <message>
        <source>Depth {depth}…</source>
        <translation>العمق {depth}…</translation>
    </message>
    <message>
        <source>Depth {depth}</source>
        <translation>العمق {depth}</translation>
    </message>
    <message>
        <source>White must capture first. Ask about threats after that.</source>
        <translation>على الأبيض أن يأكل أولًا. اسأل عن التهديدات بعد ذلك.</translation>
    </message>
    <message>
        <source>Black must capture first. Ask about threats after that.</source>
        <translation>على الأسود أن يأكل أولًا. اسأل عن التهديدات بعد ذلك.</translation>
    </message>
    <message>
        <source>Looking for a threat…</source>
        <translation>جارٍ البحث عن تهديد…</translation>
    </message>
    <message>
        <source>Black has no direct threat.</source>
        <translation>ليس للأسود تهديد مباشر.</translation>
    </message>
    <message>
        <source>White has no direct threat.</source>
        <translation>ليس للأبيض تهديد مباشر.</translation>
    </message>
    <message>
        <source>White could capture with {move}, but the line shows no gain.</source>
        <translation>يستطيع الأبيض الأكل بالنقلة {move}، لكن لا يظهر له مكسب بعدها.</translation>
    </message>
    <message>
        <source>Black could capture with {move}, but the line shows no gain.</source>
        <translation>يستطيع الأسود الأكل بالنقلة {move}، لكن لا يظهر له مكسب بعدها.</translation>
    </message>
    <message>
        <source>Black threatens {move}.</source>
        <translation>يهدد الأسود بالنقلة {move}.</translation>
    </message>
    <message>
        <source>White threatens {move}.</source>
        <translation>يهدد الأبيض بالنقلة {move}.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>التحليل</translation>
    </message>
    <message>
        <source>&amp;Enter a Game</source>
        <translation>إ&amp;دخال مباراة</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back Up Everything</source>
        <translation>نسخ احتياطي لكل شيء</translation>
    </message>
    <message>
        <source>Restore from a Backup</source>
        <translation>استعادة من نسخة احتياطية</translation>
    </message>
    <message>
        <source>Dama backups</source>
        <translation>النسخ الاحتياطية ‎</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>جارٍ النسخ الاحتياطي…</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>لم يُحفظ «{name}»: {cause}.</translation>
    </message>
    <message>
        <source>“{name}” lacks your last moves, which Dama could not save.</source>
        <translation>لا يحتوي «{name}» على نقلاتك الأخيرة، إذ تعذّر حفظها.</translation>
    </message>
    <message>
        <source>All players and games are backed up in “{name}”.</source>
        <translation>حُفظ كل اللاعبين والمباريات في «{name}».</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>جارٍ فحص النسخة الاحتياطية…</translation>
    </message>
    <message>
        <source>“{name}” cannot be restored: {cause}.</source>
        <translation>تعذّرت استعادة «{name}»: {cause}.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>لم يتغيّر شيء.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>جارٍ الاستعادة…</translation>
    </message>
    <message>
        <source>Players: {players}. Games added: {games}.</source>
        <translation>اللاعبون: {players}. المباريات المضافة: {games}.</translation>
    </message>
    <message>
        <source>The progress that was here before is kept as: {names}.</source>
        <translation>بقي التقدّم السابق محفوظًا باسم: {names}.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>تمت استعادة النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>The restore stopped part of the way: {cause}.</source>
        <translation>توقّفت الاستعادة قبل اكتمالها: {cause}.</translation>
    </message>
    <message>
        <source>Nothing is lost. Restore the same file again to finish.</source>
        <translation>لم يضِع شيء. استعِد الملف نفسه مرة أخرى لإكمالها.</translation>
    </message>
</context>
<context>
    <name>BarClock</name>
    <message>
        <source>Your time in the online game</source>
        <translation>وقتك في المباراة عبر الشبكة</translation>
    </message>
</context>
<context>
    <name>BatchReview</name>
    <message>
        <source>Dama is still reviewing games.</source>
        <translation>ما زال البرنامج يراجع المباريات.</translation>
    </message>
    <message>
        <source>Those that are done have their marks. Games left: {count}.</source>
        <translation>حُفظ ما انتهى منها بعلاماته. المباريات المتبقية: {count}.</translation>
    </message>
    <message>
        <source>Go On Reviewing</source>
        <translation>متابعة المراجعة</translation>
    </message>
    <message>
        <source>The marks were not saved: {cause}.</source>
        <translation>لم تُحفظ العلامات: {cause}.</translation>
    </message>
    <message>
        <source>Reviewing game {number} of {count}…</source>
        <translation>جارٍ مراجعة المباراة {number} من {count}…</translation>
    </message>
    <message>
        <source>The review waits until the online game is over.</source>
        <translation>المراجعة تنتظر انتهاء المباراة عبر الشبكة.</translation>
    </message>
    <message>
        <source>Games reviewed and saved with their marks: {count}.</source>
        <translation>مباريات رُوجعت وحُفظت مع علاماتها: {count}.</translation>
    </message>
    <message>
        <source>Blunders: {blunders}, mistakes: {mistakes}, inaccuracies: {inaccuracies}.</source>
        <translation>أخطاء فادحة: {blunders}، أخطاء: {mistakes}، هفوات: {inaccuracies}.</translation>
    </message>
    <message>
        <source>Not reviewed: {count}.</source>
        <translation>لم تُراجَع: {count}.</translation>
    </message>
    <message>
        <source>Left out, since you may still play on: {count}.</source>
        <translation>تُركت لأنك قد تكملها: {count}.</translation>
    </message>
    <message>
        <source>With no moves: {count}.</source>
        <translation>بلا نقلات: {count}.</translation>
    </message>
    <message>
        <source>Damaged, or changed meanwhile: {count}.</source>
        <translation>تالفة أو تغيّرت في الأثناء: {count}.</translation>
    </message>
</context>
<context>
    <name>BoardCanvas</name>
    <message>
        <source>Board</source>
        <translation>الرقعة</translation>
    </message>
</context>
<context>
    <name>BoardPage</name>
    <message>
        <source>&amp;Flip the Board</source>
        <translation>&amp;تدوير الرقعة</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Move with the &amp;Cursor</source>
        <translation>ال&amp;لعب بالمؤشر</translation>
    </message>
    <message>
        <source>T&amp;ype a Move</source>
        <translation>&amp;كتابة نقلة</translation>
    </message>
    <message>
        <source>&amp;Read Out the Position</source>
        <translation>قراءة ال&amp;وضعية بصوت</translation>
    </message>
</context>
<context>
    <name>BoardPresenter</name>
    <message>
        <source>More than one capture ends there. Tap each landing square in turn.</source>
        <translation>أكثر من مسار أكل ينتهي هناك. انقر مربعات الهبوط بالترتيب.</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Arrows move · Enter picks up and lands · Esc leaves</source>
        <translation>الأسهم للتحرك · Enter للرفع والوضع · Esc للخروج</translation>
    </message>
</context>
<context>
    <name>BrowseMode</name>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>BrowserCard</name>
    <message>
        <source>Any theme</source>
        <translation>أي موضوع</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>نقلة واحدة</translation>
    </message>
    <message>
        <source>2 moves</source>
        <translation>نقلتان</translation>
    </message>
    <message>
        <source>3 or 4 moves</source>
        <translation>3 أو 4 نقلات</translation>
    </message>
    <message>
        <source>5 or more</source>
        <translation>5 فأكثر</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Missed ones</source>
        <translation>ما أخطأت فيه</translation>
    </message>
    <message>
        <source>Make a set to send or to print. Hold Ctrl or Shift to choose several.</source>
        <translation>أعدّ مجموعة للإرسال أو الطباعة. اضغط Ctrl أو Shift لاختيار عدة ألغاز.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>لا ألغاز</numerusform>
            <numerusform>لغز واحد</numerusform>
            <numerusform>لغزان</numerusform>
            <numerusform>%n ألغاز</numerusform>
            <numerusform>%n لغزًا</numerusform>
            <numerusform>%n لغز</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to Collection…</source>
        <translation>أضف إلى مجموعة…</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>Saving the games…</source>
        <translation>جارٍ حفظ المباريات…</translation>
    </message>
    <message>
        <source>My games takes {limit} games at most at a time. Keep so many in a collection.</source>
        <translation>تقبل «مبارياتي» {limit} مباراة على الأكثر في المرة الواحدة. احفظ هذا العدد في مجموعة.</translation>
    </message>
    <message>
        <source>The games were not copied: {cause}.</source>
        <translation>لم تُنسخ المباريات: {cause}.</translation>
    </message>
    <message>
        <source>The games were not moved: {cause}.</source>
        <translation>لم تُنقل المباريات: {cause}.</translation>
    </message>
    <message>
        <source>Games moved to “{name}”: {count}.</source>
        <translation>المباريات المنقولة إلى «{name}»: {count}.</translation>
    </message>
    <message>
        <source>The game was not deleted: {cause}.</source>
        <translation>لم تُحذف المباراة: {cause}.</translation>
    </message>
    <message>
        <source>Games deleted: {count}.</source>
        <translation>المباريات المحذوفة: {count}.</translation>
    </message>
    <message>
        <source>That could not be undone: {cause}.</source>
        <translation>تعذّر التراجع: {cause}.</translation>
    </message>
    <message>
        <source>Changed since the move, and so not taken out of their new place: {count}.</source>
        <translation>ما تغيّر بعد النقل فلم يُخرَج من مكانه الجديد: {count}.</translation>
    </message>
    <message>
        <source>The games were not exported: {cause}.</source>
        <translation>لم تُصدَّر المباريات: {cause}.</translation>
    </message>
    <message>
        <source>Games written to “{name}”: {count}.</source>
        <translation>المباريات المحفوظة في «{name}»: {count}.</translation>
    </message>
    <message>
        <source>The collection was not saved: {cause}.</source>
        <translation>لم تُحفظ المجموعة: {cause}.</translation>
    </message>
    <message>
        <source>The collection was not deleted: {cause}.</source>
        <translation>لم تُحذف المجموعة: {cause}.</translation>
    </message>
    <message>
        <source>“{name}” was deleted. “Undo delete” brings it back.</source>
        <translation>حُذفت «{name}». يعيدها زر «تراجع عن الحذف».</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>جارٍ قراءة المباريات…</translation>
    </message>
    <message>
        <source>The games cannot be printed: {cause}.</source>
        <translation>تتعذر طباعة المباريات: {cause}.</translation>
    </message>
    <message>
        <source>The rest of the game cannot be read: {cause}.</source>
        <translation>تتعذّر قراءة بقية المباراة: {cause}.</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>The rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Dama and checkers</source>
        <translation>الدامة والتشيكرز</translation>
    </message>
    <message>
        <source>Common questions</source>
        <translation>أسئلة شائعة</translation>
    </message>
    <message>
        <source>Five tips</source>
        <translation>خمس نصائح</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>النهايات</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>المصطلحات</translation>
    </message>
    <message>
        <source>A short history</source>
        <translation>لمحة تاريخية</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>الرقعة</translation>
    </message>
    <message>
        <source>Dama is played on all 64 squares, with a1 at White&apos;s left. Each side has sixteen men, on its second and third rows. White moves first.</source>
        <translation>تُلعب الدامة على المربعات الأربعة والستين كلها، والمربع a1 على يسار الأبيض. لكل طرف ستة عشر حجرًا في صفَّيه الثاني والثالث. والأبيض يلعب أولًا.</translation>
    </message>
    <message>
        <source>The starting position.</source>
        <translation>وضعية البداية.</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>الأحجار</translation>
    </message>
    <message>
        <source>A man steps one square forward or sideways, to an empty square. He never moves backward or diagonally.</source>
        <translation>يخطو الحجر مربعًا واحدًا إلى الأمام أو إلى الجانب، إلى مربع فارغ. ولا يتحرك إلى الخلف ولا قطريًا.</translation>
    </message>
    <message>
        <source>The man on d4 has three moves.</source>
        <translation>للحجر على d4 ثلاث نقلات.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>الأكل</translation>
    </message>
    <message>
        <source>A man captures by jumping over an enemy piece next to him, forward or sideways, to the empty square behind it. If he can jump again from there, he goes on in the same move. Capturing is compulsory, and you must play the route that takes the most pieces.</source>
        <translation>يأكل الحجر بالقفز فوق قطعة مجاورة للخصم، إلى الأمام أو إلى الجانب، ويهبط في المربع الفارغ خلفها. وإن أمكنه القفز من هناك ثانيةً واصل في النقلة نفسها. الأكل إجباري، وعليك أن تلعب المسار الذي يأكل أكبر عدد من القطع.</translation>
    </message>
    <message>
        <source>White takes three men in one move, turning twice.</source>
        <translation>يأكل الأبيض ثلاثة أحجار في نقلة واحدة، منعطفًا مرتين.</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>الملوك</translation>
    </message>
    <message>
        <source>A man whose move ends on the far row is crowned: he becomes a king, or dama. A king slides any distance forward, backward or sideways, like a rook in chess.</source>
        <translation>الحجر الذي تنتهي نقلته في الصف الأخير يُتوَّج، فيصير ملكًا أو «داما». ينزلق الملك أي مسافة إلى الأمام أو الخلف أو الجانب، كالقلعة في الشطرنج.</translation>
    </message>
    <message>
        <source>The king on d4 can reach any square of its row or its column.</source>
        <translation>يصل الملك على d4 إلى أي مربع في صفه أو عموده.</translation>
    </message>
    <message>
        <source>How a king captures</source>
        <translation>كيف يأكل الملك</translation>
    </message>
    <message>
        <source>A king jumps one enemy piece at any distance, and lands on any empty square beyond it. It cannot jump two pieces that stand together. Between jumps it may turn left or right, but never straight back.</source>
        <translation>يقفز الملك فوق قطعة واحدة للخصم من أي مسافة، ويهبط على أي مربع فارغ بعدها. ولا يقفز فوق قطعتين متلاصقتين. وبين قفزتين له أن ينعطف يسارًا أو يمينًا، لكنه لا يرتد في الاتجاه المعاكس.</translation>
    </message>
    <message>
        <source>The king must land on b7, the only square from which it takes a second man. It may then stop on f7, g7 or h7.</source>
        <translation>على الملك أن يهبط على b7، فهو المربع الوحيد الذي يأكل منه حجرًا ثانيًا. وله بعدها أن يتوقف على f7 أو g7 أو h7.</translation>
    </message>
    <message>
        <source>Captured pieces leave at once</source>
        <translation>القطع المأكولة تخرج فورًا</translation>
    </message>
    <message>
        <source>Each piece leaves the board as it is jumped. A route may therefore cross or end on a square that it has just cleared, or on its own starting square.</source>
        <translation>تخرج كل قطعة من الرقعة لحظة القفز فوقها. لذا يمكن للمسار أن يمر بمربع أخلاه للتو، أو بمربع انطلاقه، أو أن ينتهي فيه.</translation>
    </message>
    <message>
        <source>The king takes c4 first. Its last jump then ends on that very square.</source>
        <translation>يأكل الملك c4 أولًا. ثم تنتهي قفزته الأخيرة في ذلك المربع نفسه.</translation>
    </message>
    <message>
        <source>Winning and drawing</source>
        <translation>الفوز والتعادل</translation>
    </message>
    <message>
        <source>You win when your opponent has no piece left, or no legal move on their turn. Players may also agree a draw.

Under the TÜDAF rules the game is drawn when each side has one piece, when a position occurs for the third time with the same side to move, or when each side has made 40 moves with no capture and no move of a man. The 40-move limit is how online play applies the federation&apos;s rules; over the board an arbiter judges lack of progress.

Under the casual rules it is drawn when a lone king faces a lone king, or when fifty king moves, counting both sides, have been made since the last capture.</source>
        <translation>تفوز حين لا تبقى لخصمك قطعة، أو لا تكون له نقلة قانونية في دوره. ويمكن للاعبَين أيضًا أن يتفقا على التعادل.

في قواعد الاتحاد (TÜDAF) تنتهي المباراة بالتعادل إذا بقيت لكل طرف قطعة واحدة، أو ظهرت الوضعية للمرة الثالثة والدور للطرف نفسه، أو لعب كل طرف 40 نقلة بلا أكل ولا تحريك حجر. وحدّ الأربعين نقلة هو طريقة تطبيق قواعد الاتحاد في اللعب عبر الإنترنت؛ أما وجهًا لوجه فالحَكَم هو من يقرر انعدام التقدم.

وفي القواعد الودية تنتهي بالتعادل إذا واجه ملك وحيد ملكًا وحيدًا، أو لُعبت خمسون نقلة للملوك من الطرفين معًا منذ آخر أكل.</translation>
    </message>
    <message>
        <source>Straight lines, on every square</source>
        <translation>خطوط مستقيمة، على كل المربعات</translation>
    </message>
    <message>
        <source>In checkers (English draughts) each side has twelve men, which move diagonally on the dark squares. In dama each side has sixteen, which move along rows and columns. The colour of a square means nothing.</source>
        <translation>في التشيكرز (الدامة الإنجليزية) لكل طرف اثنا عشر حجرًا تتحرك قطريًا على المربعات الداكنة. وفي الدامة لكل طرف ستة عشر حجرًا تتحرك على الصفوف والأعمدة. ولا معنى للون المربع.</translation>
    </message>
    <message>
        <source>Men can wait</source>
        <translation>الأحجار تستطيع الانتظار</translation>
    </message>
    <message>
        <source>A man in checkers can only advance. A man in dama can also step sideways, and step back again on a later move.</source>
        <translation>الحجر في التشيكرز لا يملك إلا التقدم. أما في الدامة فيمكنه أيضًا أن يخطو جانبًا، ثم يعود إلى مكانه في نقلة لاحقة.</translation>
    </message>
    <message>
        <source>Kings fly</source>
        <translation>الملوك تطير</translation>
    </message>
    <message>
        <source>A king in checkers moves one square at a time. A king in dama crosses the whole board, and captures from a distance.</source>
        <translation>الملك في التشيكرز يتحرك مربعًا واحدًا في كل مرة. أما في الدامة فيعبر الرقعة كلها، ويأكل من بعيد.</translation>
    </message>
    <message>
        <source>The longest capture is compulsory</source>
        <translation>الأكل الأطول إجباري</translation>
    </message>
    <message>
        <source>Both games oblige you to capture. Checkers lets you choose any capture; dama demands the one that takes the most pieces.</source>
        <translation>كلتا اللعبتين تلزمك بالأكل. التشيكرز تترك لك اختيار أي مسار؛ أما الدامة فتفرض المسار الذي يأكل أكبر عدد من القطع.</translation>
    </message>
    <message>
        <source>Must I take the longest capture?</source>
        <translation>هل يجب أن ألعب الأكل الأطول؟</translation>
    </message>
    <message>
        <source>Yes. Only the number of pieces counts: a king is worth no more than a man, and has no first right to capture. If several routes take equally many, you choose.</source>
        <translation>نعم. العبرة بعدد القطع فقط: الملك لا يُحسب أكثر من الحجر، وليست له أولوية في الأكل. وإن تساوت عدة مسارات في العدد فلك أن تختار.</translation>
    </message>
    <message>
        <source>White may not take the king on b4, because the man on f3 can take two men.</source>
        <translation>لا يجوز للأبيض أكل الملك على b4، لأن الحجر على f3 يستطيع أكل حجرين.</translation>
    </message>
    <message>
        <source>When is a man crowned?</source>
        <translation>متى يُتوَّج الحجر؟</translation>
    </message>
    <message>
        <source>When his move ends on the far row. If he reaches it in the middle of a capture and can jump sideways, he goes on as a man, and is crowned where he stops. He moves as a king from his next turn.</source>
        <translation>حين تنتهي نقلته في الصف الأخير. فإن بلغه أثناء الأكل وأمكنه القفز جانبًا، واصل وهو حجر، وتُوِّج حيث يتوقف. ويتحرك ملكًا من دوره التالي.</translation>
    </message>
    <message>
        <source>The man jumps on from f8 and is crowned on d8. He cannot take d4 in this move, as a king could.</source>
        <translation>يواصل الحجر القفز من f8 ويُتوَّج على d8. ولا يستطيع أكل d4 في هذه النقلة كما يفعل الملك.</translation>
    </message>
    <message>
        <source>Can a man capture backward?</source>
        <translation>هل يأكل الحجر إلى الخلف؟</translation>
    </message>
    <message>
        <source>No. A man captures forward or sideways only. A king captures in all four directions.</source>
        <translation>لا. يأكل الحجر إلى الأمام أو إلى الجانب فقط. أما الملك فيأكل في الاتجاهات الأربعة.</translation>
    </message>
    <message>
        <source>The man on d5 cannot take the man behind him.</source>
        <translation>لا يستطيع الحجر على d5 أكل الحجر الذي خلفه.</translation>
    </message>
    <message>
        <source>How do I enter a long capture?</source>
        <translation>كيف أُدخل أكلًا طويلًا؟</translation>
    </message>
    <message>
        <source>Tap the piece, then each landing square in turn, or drag it from one to the next. A dot marks each square where it can land next. A ring marks the end of a whole route: tap it to play the route at once. To start again, press Esc or tap elsewhere.</source>
        <translation>انقر القطعة ثم مربعات الهبوط بالترتيب، أو اسحبها من مربع إلى الذي يليه. تشير النقطة إلى كل مربع يمكنها الهبوط فيه بعد ذلك. وتشير الحلقة إلى نهاية مسار كامل: انقرها لتلعب المسار دفعة واحدة. للبدء من جديد اضغط Esc أو انقر في مكان آخر.</translation>
    </message>
    <message>
        <source>Set a trap with the longest capture</source>
        <translation>انصب فخًا بالأكل الأطول</translation>
    </message>
    <message>
        <source>Your opponent must take the most pieces, however much it hurts. When one of your men is open to capture, a longer capture elsewhere keeps him safe for a move.</source>
        <translation>على خصمك أن يأكل أكبر عدد من القطع، مهما أضرّ به ذلك. فإذا كان أحد أحجارك معرّضًا للأكل، حماه لنقلة واحدة وجود أكل أطول في مكان آخر.</translation>
    </message>
    <message>
        <source>White steps to b5. Black may not take that man, because f5 must take two. White then takes four.</source>
        <translation>يخطو الأبيض إلى b5. لا يجوز للأسود أكل ذلك الحجر، لأن f5 ملزم بأكل اثنين. ثم يأكل الأبيض أربعة.</translation>
    </message>
    <message>
        <source>Move in groups that guard each other</source>
        <translation>تحرّك في مجموعات يحمي بعضها بعضًا</translation>
    </message>
    <message>
        <source>A piece can be jumped only if the square behind it is empty. Keep your men close, so that each fills the square behind another.</source>
        <translation>لا يمكن القفز فوق قطعة إلا إذا كان المربع خلفها فارغًا. أبقِ أحجارك متقاربة، ليشغل كل منها المربع خلف الآخر.</translation>
    </message>
    <message>
        <source>Black to move. The man on c4 is safe, guarded by c3. The lone man on g4 is lost.</source>
        <translation>الدور للأسود. الحجر على c4 آمن، يحميه c3. أما الحجر الوحيد على g4 فضائع.</translation>
    </message>
    <message>
        <source>Give one piece to take two or three</source>
        <translation>أعطِ قطعة لتأكل اثنتين أو ثلاثًا</translation>
    </message>
    <message>
        <source>A capture cannot be refused, so a gift drags an enemy piece to the square you choose. Before a quiet move, look at what each gift would bring.</source>
        <translation>لا يمكن رفض الأكل، لذا تجرّ الهدية قطعة الخصم إلى المربع الذي تختاره. قبل أن تلعب نقلة هادئة، انظر ما قد تجلبه كل هدية.</translation>
    </message>
    <message>
        <source>White gives one man on f5, takes three and is crowned.</source>
        <translation>يعطي الأبيض حجرًا على f5، ثم يأكل ثلاثة ويُتوَّج.</translation>
    </message>
    <message>
        <source>Advance along the edge to a crown</source>
        <translation>تقدّم على الحافة نحو التاج</translation>
    </message>
    <message>
        <source>A man on the edge cannot be jumped from the side, for there is no square to land on. That makes the edge a good road to the far row.</source>
        <translation>لا يمكن القفز من الجانب فوق حجر على الحافة، إذ لا مربع للهبوط. ولهذا فالحافة طريق جيد إلى الصف الأخير.</translation>
    </message>
    <message>
        <source>On a6 the man stands beside b6 and cannot be taken. Two moves later he is a king.</source>
        <translation>على a6 يقف الحجر بجانب b6 ولا يمكن أكله. وبعد نقلتين يصير ملكًا.</translation>
    </message>
    <message>
        <source>Do not line up against a king</source>
        <translation>لا تصفّ أحجارك أمام ملك</translation>
    </message>
    <message>
        <source>Men in a line with gaps between them all fall to a king in one move. Two that stand together cannot be jumped along their line.</source>
        <translation>الأحجار المصطفة وبينها ثغرات يأكلها الملك كلها في نقلة واحدة. أما الحجران المتلاصقان فلا يمكن القفز فوقهما على خطهما.</translation>
    </message>
    <message>
        <source>The king takes all three men on its row. It could not jump the pair on a6 and a7.</source>
        <translation>يأكل الملك الأحجار الثلاثة في صفه. ولم يكن ليقفز فوق الحجرين على a6 وa7.</translation>
    </message>
    <message>
        <source>Which three pieces beat two?</source>
        <translation>أي ثلاث قطع تهزم اثنتين؟</translation>
    </message>
    <message>
        <source>Every ending of five pieces has been solved, by the federation&apos;s rules. With the move, three kings nearly always beat a king and a man, or two men. So do two kings and a man. A king and two men nearly always beat two men, but a king and a man less than half the time. Three men beat two men more often than not.</source>
        <translation>حُلّت كل نهايات القطع الخمس وفق قواعد الاتحاد. إن كان الدور لصاحب القطع الثلاث، فثلاثة ملوك تهزم ملكًا وحجرًا، أو حجرين، في كل الأحوال تقريبًا. وكذلك ملكان وحجر. أما ملك وحجران فيهزمان حجرين في كل الأحوال تقريبًا، ويهزمان ملكًا وحجرًا في أقل من نصف الوضعيات. وثلاثة أحجار تهزم حجرين في أغلب الوضعيات.</translation>
    </message>
    <message>
        <source>Three kings against two</source>
        <translation>ثلاثة ملوك ضد ملكين</translation>
    </message>
    <message>
        <source>With the move, three kings win about six positions in ten, and the rest are drawn. Two kings and a man beat two kings in about two of ten, and a king and two men hardly ever.</source>
        <translation>تفوز ثلاثة ملوك، إن كان الدور لها، في نحو ست وضعيات من عشر، والباقي تعادل. ويهزم ملكان وحجر ملكين في نحو وضعيتين من عشر، أما ملك وحجران فيندر أن تفوز.</translation>
    </message>
    <message>
        <source>Their longest win with Black to move: 15 moves against the best defence.</source>
        <translation>أطول فوز لها والدور للأسود: 15 نقلة أمام أفضل دفاع.</translation>
    </message>
    <message>
        <source>Four against one</source>
        <translation>أربعة ضد واحد</translation>
    </message>
    <message>
        <source>With the move and at least one king, four pieces all but always win. Four men beat a king in about seven positions of ten.</source>
        <translation>تفوز القطع الأربع في كل الأحوال تقريبًا إن كان الدور لها وفيها ملك واحد على الأقل. وتهزم أربعة أحجار ملكًا في نحو سبع وضعيات من عشر.</translation>
    </message>
    <message>
        <source>The longest win with Black to move takes 43 moves. It is a composed position: no game brings a man to d1.</source>
        <translation>أطول فوز والدور للأسود يستغرق 43 نقلة. الوضعية مؤلَّفة، فلا حجر يصل إلى d1 في مباراة.</translation>
    </message>
    <message>
        <source>The longest win of five pieces</source>
        <translation>أطول فوز بخمس قطع</translation>
    </message>
    <message>
        <source>Three men against two. Both sides play perfectly here, and men move often enough that the 40-move limit never ends the game. Hold the arrow down to watch it.</source>
        <translation>ثلاثة أحجار ضد حجرين. يلعب الطرفان هنا بلا خطأ، وتتحرك الأحجار بما يكفي فلا يُنهي حدّ الأربعين نقلة المباراة. اضغط السهم مطوّلًا لتشاهدها.</translation>
    </message>
    <message>
        <source>Black moves first, and White wins in 57 moves. With its man on f1, this too is a composed position.</source>
        <translation>يبدأ الأسود، ويفوز الأبيض في 57 نقلة. وهذه أيضًا وضعية مؤلَّفة، لوجود حجر على f1.</translation>
    </message>
    <message>
        <source>Dama</source>
        <translation>داما (Dama)‏</translation>
    </message>
    <message>
        <source>The game itself, and also a king: a man who has been crowned.</source>
        <translation>اللعبة نفسها، وكذلك الملك: الحجر بعد تتويجه.</translation>
    </message>
    <message>
        <source>Yoz</source>
        <translation>يوز (Yoz)‏</translation>
    </message>
    <message>
        <source>A man: a piece that has not been crowned.</source>
        <translation>الحجر: قطعة لم تُتوَّج.</translation>
    </message>
    <message>
        <source>Taş</source>
        <translation>طاش (Taş)‏</translation>
    </message>
    <message>
        <source>A piece, whether man or king. The word means a stone.</source>
        <translation>القطعة، حجرًا كانت أو ملكًا. ومعنى الكلمة في الأصل «حجر».</translation>
    </message>
    <message>
        <source>Hamle</source>
        <translation>هامله (Hamle)‏</translation>
    </message>
    <message>
        <source>A move. A capture is one move, however many pieces it takes.</source>
        <translation>النقلة. والأكل نقلة واحدة مهما كان عدد القطع المأكولة.</translation>
    </message>
    <message>
        <source>Açmaz</source>
        <translation>أتشماز (Açmaz)‏</translation>
    </message>
    <message>
        <source>A combination: you give pieces that your opponent must take, and win more in return.</source>
        <translation>التركيبة: تعطي قطعًا يضطر خصمك إلى أكلها، فتكسب أكثر منها.</translation>
    </message>
    <message>
        <source>Gayyım</source>
        <translation>غايّم (Gayyım)‏</translation>
    </message>
    <message>
        <source>One piece each. Under the federation&apos;s rules it is a draw, even for a man against a king.</source>
        <translation>قطعة لكل طرف. وهو تعادل في قواعد الاتحاد، حتى بحجر ضد ملك.</translation>
    </message>
    <message>
        <source>A game of coffeehouses and homes</source>
        <translation>لعبة المقاهي والبيوت</translation>
    </message>
    <message>
        <source>Dama, known in English as Turkish draughts, is a coffeehouse and family game of Türkiye, the Balkans, the Middle East and North Africa.</source>
        <translation>الدامة، وتُعرف أيضًا بالدامة التركية، لعبة المقاهي والعائلات في تركيا والبلقان والشرق الأوسط وشمال أفريقيا.</translation>
    </message>
    <message>
        <source>The federation</source>
        <translation>الاتحاد</translation>
    </message>
    <message>
        <source>In Türkiye its rules are set by the Turkish Draughts Federation, TÜDAF. This app follows them unless you choose the casual rules for a new game.</source>
        <translation>يضع قواعدها في تركيا الاتحاد التركي للدامة (TÜDAF). ويتبعها هذا البرنامج ما لم تختر القواعد الودية لمباراة جديدة.</translation>
    </message>
</context>
<context>
    <name>Chat</name>
    <message>
        <source>Chat</source>
        <translation>الدردشة</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>الرسالة</translation>
    </message>
    <message>
        <source>Mute chat</source>
        <translation>كتم الدردشة</translation>
    </message>
    <message>
        <source>Show no messages from your friend</source>
        <translation>إخفاء رسائل صديقك</translation>
    </message>
    <message>
        <source>The chat is muted</source>
        <translation>الدردشة مكتومة</translation>
    </message>
    <message>
        <source>Write to your friend</source>
        <translation>اكتب لصديقك</translation>
    </message>
</context>
<context>
    <name>ChatLog</name>
    <message>
        <source>You: {message}</source>
        <translation>أنت: {message}</translation>
    </message>
    <message>
        <source>{name}: {message}</source>
        <translation>‏{name}: {message}</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>يقول الخادم: {notice}</translation>
    </message>
</context>
<context>
    <name>ClockChoice</name>
    <message>
        <source>None</source>
        <translation>بلا ساعة</translation>
    </message>
    <message>
        <source>3+2</source>
        <translation>3+2</translation>
    </message>
    <message>
        <source>10+5</source>
        <translation>10+5</translation>
    </message>
    <message>
        <source>45 min</source>
        <translation>45 دقيقة</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>مخصص</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>الدقائق لكل لاعب</translation>
    </message>
    <message>
        <source>Seconds added a move</source>
        <translation>الثواني المضافة لكل نقلة</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>Time left</source>
        <translation>الوقت المتبقي</translation>
    </message>
</context>
<context>
    <name>CoachWarning</name>
    <message>
        <source>Keep the draw</source>
        <translation>أبقِ التعادل</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>{move} is a blunder.</source>
        <translation>النقلة {move} خطأ فادح.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>تراجع عنها</translation>
    </message>
    <message>
        <source>It draws a game in which you were ahead.</source>
        <translation>إنها تنهي بالتعادل مباراة كنت متقدمًا فيها.</translation>
    </message>
    <message>
        <source>Your winning chances fall from {before}% to {after}%.</source>
        <translation>تهبط فرص فوزك من ⁦{before}%⁩ إلى ⁦{after}%⁩.</translation>
    </message>
</context>
<context>
    <name>CollectionBar</name>
    <message>
        <source>All games</source>
        <translation>كل المباريات</translation>
    </message>
</context>
<context>
    <name>CollectionCommands</name>
    <message>
        <source>Add to &amp;Collection…</source>
        <translation>إضافة إلى &amp;مجموعة…</translation>
    </message>
    <message>
        <source>Bring Back Deleted Games…</source>
        <translation>إرجاع المباريات المحذوفة…</translation>
    </message>
    <message>
        <source>Add to a Collection</source>
        <translation>إضافة إلى مجموعة</translation>
    </message>
    <message>
        <source>Added to “{name}”.</source>
        <translation>تمت الإضافة إلى «{name}».</translation>
    </message>
    <message>
        <source>The collection was not changed: {cause}.</source>
        <translation>لم تُعدَّل المجموعة: {cause}.</translation>
    </message>
</context>
<context>
    <name>CollectionList</name>
    <message>
        <source>Collections</source>
        <translation>المجموعات</translation>
    </message>
</context>
<context>
    <name>CollectionMenu</name>
    <message>
        <source>New Collection…</source>
        <translation>مجموعة جديدة…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>جديدة…</translation>
    </message>
    <message>
        <source>Rename the Collection…</source>
        <translation>تغيير اسم المجموعة…</translation>
    </message>
    <message>
        <source>Import into the Collection…</source>
        <translation>استيراد إلى المجموعة…</translation>
    </message>
    <message>
        <source>Export the Collection…</source>
        <translation>تصدير المجموعة…</translation>
    </message>
    <message>
        <source>Print the Collection…</source>
        <translation>طباعة المجموعة…</translation>
    </message>
    <message>
        <source>Delete the Collection</source>
        <translation>حذف المجموعة</translation>
    </message>
    <message>
        <source>Enter a game</source>
        <translation>إدخال مباراة</translation>
    </message>
    <message>
        <source>Solve as puzzles</source>
        <translation>حلّها ألغازًا</translation>
    </message>
    <message>
        <source>Solve as Puzzles</source>
        <translation>حلّها كألغاز</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>جدول النتائج</translation>
    </message>
    <message>
        <source>Show the Crosstable</source>
        <translation>عرض جدول النتائج</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>المجموعة</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>تصدير المباريات</translation>
    </message>
    <message>
        <source>Delete the collection “{name}”, with all its games?</source>
        <translation>أتريد حذف المجموعة «{name}» بكل مبارياتها؟</translation>
    </message>
    <message>
        <source>A crosstable is of one event, but here there are several, such as “{one}” and “{other}”.</source>
        <translation>جدول النتائج لبطولة واحدة، وهنا عدة بطولات، مثل «{one}» و«{other}».</translation>
    </message>
    <message>
        <source>Correct the name in that game, or copy one event to a collection of its own.</source>
        <translation>صحّح الاسم في تلك المباراة، أو انسخ بطولة واحدة إلى مجموعة خاصة بها.</translation>
    </message>
</context>
<context>
    <name>CollectionPicker</name>
    <message>
        <source>Collections</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Or a new collection</source>
        <translation>أو مجموعة جديدة</translation>
    </message>
    <message>
        <source>The collection&apos;s name</source>
        <translation>اسم المجموعة</translation>
    </message>
    <message>
        <source>The games played here have this name.</source>
        <translation>هذا اسم المباريات التي لُعبت هنا.</translation>
    </message>
    <message>
        <source>Choose another name: {cause}.</source>
        <translation>اختر اسمًا آخر: {cause}.</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>Rename the Collection</source>
        <translation>إعادة تسمية المجموعة</translation>
    </message>
    <message>
        <source>New Collection</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>مبارياتي</translation>
    </message>
    <message>
        <source>Games added to “{name}”: {count}.</source>
        <translation>المباريات المضافة إلى «{name}»: {count}.</translation>
    </message>
    <message>
        <source>In “{name}” already: {count}.</source>
        <translation>الموجودة في «{name}» من قبل: {count}.</translation>
    </message>
    <message>
        <source>Also kept in My games, for your record or a match: {count}.</source>
        <translation>الباقية في «مبارياتي» أيضًا لأجل سجلك أو لقاء: {count}.</translation>
    </message>
    <message>
        <source>Left out, damaged or no longer there: {count}.</source>
        <translation>المتروكة لأنها تالفة أو لم تعد موجودة: {count}.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>{command} ({key})</source>
        <translation>‏{command} (⁦{key}⁩)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إل&amp;غاء التراجع</translation>
    </message>
    <message>
        <source>Flip the Board</source>
        <translation>تدوير الرقعة</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Players and &amp;Event…</source>
        <translation>اللاعبان والب&amp;طولة…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Ed&amp;it This Position</source>
        <translation>تعديل هذه ال&amp;وضعية</translation>
    </message>
    <message>
        <source>Study from here</source>
        <translation>ادرس من هنا</translation>
    </message>
    <message>
        <source>Drill as White</source>
        <translation>تدرّب عليها بالأبيض</translation>
    </message>
    <message>
        <source>Drill as Black</source>
        <translation>تدرّب عليها بالأسود</translation>
    </message>
    <message>
        <source>Chec&amp;k This Problem</source>
        <translation>افحص هذه المسألة</translation>
    </message>
    <message>
        <source>Check this problem</source>
        <translation>افحص هذه المسألة</translation>
    </message>
    <message>
        <source>Review the game in play</source>
        <translation>مراجعة المباراة الحالية</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>رقعة جديدة</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>إعداد وضعية</translation>
    </message>
    <message>
        <source>Explore the openings</source>
        <translation>استكشف الافتتاحيات</translation>
    </message>
    <message>
        <source>Enter a game</source>
        <translation>إدخال مباراة</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment before this move</source>
        <translation>تعليق قبل هذه النقلة</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>علّق على هذه النقلة</translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation>علّق على المباراة</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Your Dama is too old for odds or a match, so this is one even game. Update it.</source>
        <translation>نسخة البرنامج عندك قديمة ولا تدعم منح الأفضلية ولا المواجهات، فسنلعب مباراة واحدة بلا أفضلية. حدّث البرنامج.</translation>
    </message>
    <message>
        <source>the process was stopped</source>
        <translation>أُوقفت العملية</translation>
    </message>
</context>
<context>
    <name>Crosstable</name>
    <message>
        <source>R{number}</source>
        <comment>a round</comment>
        <translation>ج{number}</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>م</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>BH-1 and BH-2: the opponents’ points (Buchholz), less the worst one or two. SB: Sonneborn-Berger.</source>
        <translation>يجمع BH-1 و BH-2 نقاط الخصوم (بوخهولز) دون أسوأ نتيجة أو أسوأ نتيجتين، و SB هو سونبورن برجر.</translation>
    </message>
    <message>
        <source>Games left out for lack of a name: {count}.</source>
        <translation>مباريات لم تُحتسب لنقص اسم لاعب: {count}.</translation>
    </message>
    <message>
        <source>Repeated games left out: {count}.</source>
        <translation>مباريات مكررة لم تُحتسب: {count}.</translation>
    </message>
    <message>
        <source>{cell}: a win with White against No. 5.</source>
        <translation>تعني {cell} فوزًا بالأبيض على اللاعب رقم 5.</translation>
    </message>
    <message>
        <source>bye</source>
        <comment>in a cell that reads left to right</comment>
        <translation>bye</translation>
    </message>
    <message>
        <source>w</source>
        <comment>with White</comment>
        <translation>w</translation>
    </message>
    <message>
        <source>b</source>
        <comment>with Black</comment>
        <translation>b</translation>
    </message>
</context>
<context>
    <name>CrosstableDialog</name>
    <message>
        <source>Crosstable</source>
        <translation>جدول النتائج</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>طباعة…</translation>
    </message>
    <message>
        <source>Save for a Spreadsheet…</source>
        <translation>حفظ كجدول بيانات…</translation>
    </message>
    <message>
        <source>Win, draw, loss:</source>
        <translation>النقاط:</translation>
    </message>
    <message>
        <source>Save the Crosstable</source>
        <translation>حفظ جدول النتائج</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>جداول البيانات (*.csv)</translation>
    </message>
    <message>
        <source>crosstable.csv</source>
        <translation>جدول-النتائج.csv</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>لم يُحفظ «{name}»: {cause}.</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>حُفظ «{name}».</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Press Space for a cursor that the arrow keys move.</source>
        <translation>اضغط مفتاح المسافة ليظهر مؤشر تحركه بالأسهم.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>تم الإلغاء.</translation>
    </message>
    <message>
        <source>The cursor is put away.</source>
        <translation>أُخفي المؤشر.</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Small</source>
        <translation>صغير</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>كبير</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>محلول</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>لم يُحلّ</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>لم يُجرَّب بعد</translation>
    </message>
</context>
<context>
    <name>DailyMode</name>
    <message>
        <source>Next puzzle</source>
        <translation>اللغز التالي</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>ألغاز مصنّفة</translation>
    </message>
</context>
<context>
    <name>DeletedPicker</name>
    <message>
        <source>Deleted from Collections</source>
        <translation>المحذوف من المجموعات</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>إرجاع</translation>
    </message>
    <message>
        <source>The collection “{name}”</source>
        <translation>المجموعة «{name}»</translation>
    </message>
    <message>
        <source>Games from “{name}”</source>
        <translation>مباريات من «{name}»</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>About this puzzle</source>
        <translation>عن هذا اللغز</translation>
    </message>
    <message>
        <source>Puzzle rating {rating}</source>
        <translation>تصنيف اللغز {rating}</translation>
    </message>
    <message>
        <source>An estimate from the engine.</source>
        <translation>تقدير من المحرك.</translation>
    </message>
    <message>
        <source>The engine prefers {better} to {played}.</source>
        <translation>يفضّل المحرك {better} على {played}.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <translation>لم تنجح هذه المرة.</translation>
    </message>
    <message>
        <source>Right at the first try.</source>
        <translation>أصبت من أول محاولة.</translation>
    </message>
    <message>
        <source>Missed. It comes back tomorrow.</source>
        <translation>لم تنجح هذه المرة. سيعود غدًا.</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Players and Event</source>
        <translation>اللاعبان والبطولة</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المكان</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Day.month.year, such as 23.04.1998</source>
        <translation>اليوم ثم الشهر ثم السنة، مثل ⁦23.04.1998⁩</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>This position is impossible: {cause}.</source>
        <translation>هذه الوضعية مستحيلة: {cause}.</translation>
    </message>
    <message>
        <source>Each side needs at least one piece.</source>
        <translation>يحتاج كل طرف إلى قطعة واحدة على الأقل.</translation>
    </message>
    <message>
        <source>The game would be over already. {reason}</source>
        <translation>المباراة منتهية أصلًا في هذه الوضعية. {reason}</translation>
    </message>
</context>
<context>
    <name>DrawingBoard</name>
    <message>
        <source>Drawing. Enter ends the arrow, or rings this square.</source>
        <translation>وضع الرسم. يُنهي Enter السهم، أو يرسم حلقة على هذا المربع.</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>Arrows move · Enter places · 1 to 5 choose a piece · Del removes</source>
        <translation>الأسهم للتحرك · Enter للوضع · من 1 إلى 5 لاختيار قطعة · Del للإزالة</translation>
    </message>
    <message>
        <source>Picked up. Enter puts it down.</source>
        <translation>رُفعت القطعة. اضغط Enter لوضعها.</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>White to move</source>
        <translation>الدور للأبيض</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>الدور للأسود</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>وضعية البداية</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>رقعة فارغة</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>إعداد وضعية</translation>
    </message>
    <message>
        <source>Choose a piece and tap squares. Drag a piece to move it, or off the board to remove it.</source>
        <translation>اختر قطعة وانقر المربعات. اسحب القطعة لنقلها، أو إلى خارج الرقعة لإزالتها.</translation>
    </message>
    <message>
        <source>FEN, to copy or to paste over</source>
        <translation>نص FEN، لنسخه أو للّصق مكانه</translation>
    </message>
    <message>
        <source>White man</source>
        <translation>حجر أبيض</translation>
    </message>
    <message>
        <source>White king</source>
        <translation>ملك أبيض</translation>
    </message>
    <message>
        <source>Black man</source>
        <translation>حجر أسود</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>ملك أسود</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>The board is unchanged: {cause}.</source>
        <translation>لم تتغير الرقعة: {cause}.</translation>
    </message>
    <message>
        <source>White: {white}    Black: {black}</source>
        <translation>الأبيض: {white}    الأسود: {black}</translation>
    </message>
</context>
<context>
    <name>EndBanner</name>
    <message>
        <source>Next opponent: {name}</source>
        <translation>الخصم التالي: {name}</translation>
    </message>
    <message>
        <source>Show the turning point</source>
        <translation>أرني نقطة التحوّل</translation>
    </message>
</context>
<context>
    <name>EndCommands</name>
    <message>
        <source>Next opponent</source>
        <translation>الخصم التالي</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>نقطة التحوّل</translation>
    </message>
</context>
<context>
    <name>EndPanel</name>
    <message>
        <source>Looking for the turning point…</source>
        <translation>جارٍ البحث عن نقطة التحوّل…</translation>
    </message>
    <message>
        <source>No one move lost it.</source>
        <translation>لم تأتِ الخسارة من نقلة بعينها.</translation>
    </message>
    <message>
        <source>The game turned on {move}.</source>
        <translation>انقلبت المباراة عند {move}.</translation>
    </message>
    <message>
        <source>Better was {move}.</source>
        <translation>كان الأفضل {move}.</translation>
    </message>
</context>
<context>
    <name>EndWords</name>
    <message>
        <source>Your rating: {rating} ({change})</source>
        <translation>تصنيفك: {rating} ({change})</translation>
    </message>
    <message>
        <source>Played with help, so not rated.</source>
        <translation>لُعبت بمساعدة، فلا تُحتسب في التصنيف.</translation>
    </message>
    <message>
        <source>Played at odds, so not rated.</source>
        <translation>لُعبت بأفضلية ممنوحة، فلا تُحتسب في التصنيف.</translation>
    </message>
</context>
<context>
    <name>Endgames</name>
    <message>
        <source>Dama plays every ending of up to four pieces perfectly. It can work out those of five pieces too, for Hard, the review and analysis.</source>
        <translation>يلعب البرنامج كل نهاية فيها أربع قطع أو أقل بلا خطأ. ويمكنه أن يحسب نهايات القطع الخمس أيضًا، للمستوى الصعب والمراجعة والتحليل.</translation>
    </message>
    <message>
        <source>This takes about 15 minutes, once, and {size} MB of the disk. You can play meanwhile.</source>
        <translation>يستغرق ذلك نحو 15 دقيقة، مرة واحدة، ويشغل {size} ميغابايت من القرص. يمكنك اللعب في أثناء ذلك.</translation>
    </message>
    <message>
        <source>Five-piece endings</source>
        <translation>نهايات القطع الخمس</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Work out five-piece endings</source>
        <translation>احسب نهايات القطع الخمس</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Dama knows every five-piece ending.</source>
        <translation>يعرف البرنامج كل نهايات القطع الخمس.</translation>
    </message>
    <message>
        <source>The disk is too full. Make room for {size} MB, and try again.</source>
        <translation>لا توجد مساحة كافية على القرص. أفرغ {size} ميغابايت ثم حاول مرة أخرى.</translation>
    </message>
    <message>
        <source>This needs 1 GB of free memory. Close other programs, and try again.</source>
        <translation>يحتاج ذلك إلى غيغابايت واحد من الذاكرة الحرة. أغلق البرامج الأخرى ثم حاول مرة أخرى.</translation>
    </message>
    <message>
        <source>The endings could not be saved: {cause}</source>
        <translation>تعذّر حفظ النهايات: {cause}</translation>
    </message>
    <message>
        <source>Working… {percent}%</source>
        <translation>جارٍ الحساب… ⁦{percent}%⁩</translation>
    </message>
    <message>
        <source>Stopped at {percent}%. The work done so far is kept.</source>
        <translation>توقف عند ⁦{percent}%⁩. ما حُسب حتى الآن محفوظ.</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>In place of {move}</source>
        <translation>بدلًا من {move}</translation>
    </message>
    <message>
        <source>{number} White&apos;s move</source>
        <translation>{number} نقلة الأبيض</translation>
    </message>
    <message>
        <source>{number} Black&apos;s move</source>
        <translation>{number} نقلة الأسود</translation>
    </message>
    <message>
        <source>Type the right move for the marked one or the next. End goes back to the last.</source>
        <translation>اكتب النقلة الصحيحة بدل المحددة أو التالية. مفتاح End يعيدك إلى آخر نقلة.</translation>
    </message>
    <message>
        <source>The sheet now plays through to its end.</source>
        <translation>صارت النقلات تُلعب حتى النهاية.</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves the game and begins the next.</source>
        <translation>اضغط Ctrl+Enter لحفظ المباراة وبدء التالية.</translation>
    </message>
    <message>
        <source>Type a move such as e3e4, then Space. At the end type the result, such as 1-0.</source>
        <translation>اكتب النقلة مثل e3e4 ثم اضغط المسافة. وفي النهاية اكتب النتيجة، مثل ⁦1-0⁩.</translation>
    </message>
    <message>
        <source>Move {move} is missing.</source>
        <translation>النقلة {move} ناقصة.</translation>
    </message>
    <message>
        <source>Which capture was played? {move} fits more than one.</source>
        <translation>أي أكل لُعب؟ النقلة {move} تطابق أكثر من واحد.</translation>
    </message>
    <message>
        <source>{move} cannot be played: {cause}.</source>
        <translation>لا يمكن لعب {move}: {cause}.</translation>
    </message>
    <message>
        <source>The moves after it are kept: {count}.</source>
        <translation>النقلات المحفوظة بعدها: {count}.</translation>
    </message>
    <message>
        <source>The moves from {move} on would be kept only as a comment.</source>
        <translation>ستُحفظ النقلات من {move} فصاعدًا تعليقًا فقط.</translation>
    </message>
    <message>
        <source>There is no such date.</source>
        <translation>لا يوجد تاريخ كهذا.</translation>
    </message>
    <message>
        <source>The date is not a day.month.year such as 23.04.1998.</source>
        <translation>التاريخ ليس بصيغة يوم.شهر.سنة مثل 23.04.1998.</translation>
    </message>
    <message>
        <source>The game has no result.</source>
        <translation>لم تُدخل نتيجة المباراة.</translation>
    </message>
    <message>
        <source>One player has no name. For a bye, type “bye” there.</source>
        <translation>أحد اللاعبَين بلا اسم. إن لم يكن هناك خصم فاكتب «راحة» مكانه.</translation>
    </message>
    <message>
        <source>Leave out {move}</source>
        <translation>احذف {move}</translation>
    </message>
    <message>
        <source>Add {move}</source>
        <translation>أضف {move}</translation>
    </message>
    <message>
        <source>{move}, not {old}</source>
        <translation>{move} بدل {old}</translation>
    </message>
    <message>
        <source>plays to the end</source>
        <translation>حتى النهاية</translation>
    </message>
    <message>
        <source>as far as move {number}</source>
        <translation>حتى النقلة {number}</translation>
    </message>
</context>
<context>
    <name>EntryPanel</name>
    <message>
        <source>Apply</source>
        <translation>تطبيق</translation>
    </message>
    <message>
        <source>Up and Down choose a move, and Enter takes it.</source>
        <translation>اختر بالسهمين ثم اضغط Enter.</translation>
    </message>
</context>
<context>
    <name>EntryView</name>
    <message>
        <source>&amp;Delete the Move</source>
        <translation>ا&amp;حذف النقلة</translation>
    </message>
    <message>
        <source>Insert a &amp;Missing Row</source>
        <translation>أدرج &amp;سطرًا ناقصًا</translation>
    </message>
    <message>
        <source>Choose the Co&amp;llection…</source>
        <translation>اختر ال&amp;مجموعة…</translation>
    </message>
    <message>
        <source>Save the Game and &amp;Finish</source>
        <translation>احفظ المباراة وأ&amp;نهِ</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Save and Enter the Ne&amp;xt Game</source>
        <translation>احفظ وأدخل المباراة ال&amp;تالية</translation>
    </message>
    <message>
        <source>Save, next game</source>
        <translation>حفظ ثم المباراة التالية</translation>
    </message>
    <message>
        <source>Not played: {cause}.</source>
        <translation>لم تُلعب: {cause}.</translation>
    </message>
    <message>
        <source>Only the moves of one game can be pasted here.</source>
        <translation>لا يمكن أن تلصق هنا إلا نقلات مباراة واحدة.</translation>
    </message>
    <message>
        <source>Where Is the Game to Go?</source>
        <translation>أين تُحفظ المباراة؟</translation>
    </message>
    <message>
        <source>{move} was not played.</source>
        <translation>لم تُلعب {move}.</translation>
    </message>
    <message>
        <source>To save it anyway, press Save once more.</source>
        <translation>لحفظها رغم ذلك اضغط «حفظ» مرة أخرى.</translation>
    </message>
    <message>
        <source>The game is not saved: {cause}.</source>
        <translation>لم تُحفظ المباراة: {cause}.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>the side to move has no legal move</source>
        <translation>ليس لصاحب الدور نقلة قانونية</translation>
    </message>
    <message>
        <source>a FEN has {limit} characters at most</source>
        <translation>الحد الأقصى لعدد أحرف FEN هو {limit}</translation>
    </message>
    <message>
        <source>“{text}” is not a FEN such as W:Wa2,Kc4:Bd6,e7</source>
        <translation>النص «{text}» ليس بصيغة FEN مثل ⁦W:Wa2,Kc4:Bd6,e7⁩</translation>
    </message>
    <message>
        <source>the FEN puts two pieces on {square}</source>
        <translation>نص FEN يضع قطعتين على {square}</translation>
    </message>
    <message>
        <source>“{text}” in the FEN is not a square from a1 to h8</source>
        <translation>النص «{text}» في FEN ليس مربعًا من a1 إلى h8</translation>
    </message>
    <message>
        <source>“{text}” is not a move such as a3-a4 or a3xa5xc5</source>
        <translation>النص «{text}» ليس نقلة مثل ⁦a3-a4⁩ أو ⁦a3xa5xc5⁩</translation>
    </message>
    <message>
        <source>{move} could be any of these: {routes}</source>
        <translation>النقلة {move} تحتمل أيًا من هذه المسارات: {routes}</translation>
    </message>
    <message>
        <source>the game is over, as the side to move has no move</source>
        <translation>انتهت المباراة، إذ لا نقلة لصاحب الدور</translation>
    </message>
    <message>
        <source>there is no piece on {start}</source>
        <translation>لا قطعة على {start}</translation>
    </message>
    <message>
        <source>the piece on {start} belongs to the side that is not to move</source>
        <translation>القطعة على {start} ليست لصاحب الدور</translation>
    </message>
    <message>
        <source>a capture is compulsory: {routes}</source>
        <translation>الأكل إجباري: {routes}</translation>
    </message>
    <message>
        <source>the longest capture is compulsory, and it takes {count} pieces: {routes}</source>
        <translation>الأكل الأطول إجباري، وعدد قطعه {count}: {routes}</translation>
    </message>
    <message>
        <source>no capture goes that way, and a capture is compulsory: {routes}</source>
        <translation>لا أكل في ذلك المسار، والأكل إجباري: {routes}</translation>
    </message>
    <message>
        <source>the piece on {start} has nothing to capture</source>
        <translation>ليس للقطعة على {start} ما تأكله</translation>
    </message>
    <message>
        <source>{end} is occupied</source>
        <translation>المربع {end} مشغول</translation>
    </message>
    <message>
        <source>the king on {start} has no open row or column to {end}</source>
        <translation>ليس للملك على {start} صف أو عمود مفتوح إلى {end}</translation>
    </message>
    <message>
        <source>the man on {start} cannot reach {end}: a man steps one square forward or sideways</source>
        <translation>الحجر على {start} لا يصل إلى {end}: يخطو الحجر مربعًا واحدًا إلى الأمام أو إلى الجانب</translation>
    </message>
    <message>
        <source>the file is damaged next to this game, so save the game to a file of its own</source>
        <translation>الملف تالف بجوار هذه المباراة، فاحفظها في ملف مستقل</translation>
    </message>
    <message>
        <source>this is not a text file, so it holds no game</source>
        <translation>هذا ليس ملفًا نصيًا، فلا مباراة فيه</translation>
    </message>
    <message>
        <source>the file is empty, so it holds no game</source>
        <translation>الملف فارغ، فلا مباراة فيه</translation>
    </message>
    <message>
        <source>no game was found: there is neither a tag nor a move such as 1. a3-a4</source>
        <translation>لم يُعثر على مباراة: لا يوجد وسم ولا نقلة مثل ⁦1. a3-a4⁩</translation>
    </message>
    <message>
        <source>game {game}, line {line}: {cause}</source>
        <translation>المباراة {game}، السطر {line}: {cause}</translation>
    </message>
    <message>
        <source>game {game}, line {line}, move {move}: {cause}</source>
        <translation>المباراة {game}، السطر {line}، النقلة {move}: {cause}</translation>
    </message>
    <message>
        <source>the game has more than {limit} plies, which is the limit</source>
        <translation>عدد نقلات الطرفين في المباراة يتجاوز الحد، وهو {limit}</translation>
    </message>
    <message>
        <source>variations are nested more than {limit} deep, which is the limit</source>
        <translation>عمق تداخل التفريعات يتجاوز الحد، وهو {limit}</translation>
    </message>
    <message>
        <source>the game has more than {limit} glyphs, which is the limit</source>
        <translation>عدد علامات التقييم في المباراة يتجاوز الحد، وهو {limit}</translation>
    </message>
    <message>
        <source>the game has more than {limit} moves, comments and signs, which is the limit</source>
        <translation>عدد النقلات والتعليقات والعلامات في المباراة يتجاوز الحد، وهو {limit}</translation>
    </message>
    <message>
        <source>the file is larger than {limit} MB, the most that can be opened</source>
        <translation>الملف أكبر من {limit} ميغابايت، وهو أقصى ما يمكن فتحه</translation>
    </message>
    <message>
        <source>this is {kind}, not Turkish draughts</source>
        <translation>هذه لعبة {kind}، لا الدامة التركية</translation>
    </message>
    <message>
        <source>this is game type “{type}”, not Turkish draughts</source>
        <translation>هذه لعبة من النوع «{type}»، لا الدامة التركية</translation>
    </message>
    <message>
        <source>the first move is diagonal, so this is not Turkish draughts</source>
        <translation>النقلة الأولى قطرية، فهذه ليست الدامة التركية</translation>
    </message>
    <message>
        <source>the squares are numbered, so this is not Turkish draughts</source>
        <translation>المربعات مرقّمة، فهذه ليست الدامة التركية</translation>
    </message>
    <message>
        <source>a comment opens with {{ and is never closed</source>
        <translation>تعليق يبدأ بالقوس ⁦{{⁩ ولا يُغلق</translation>
    </message>
    <message>
        <source>a variation opens with ( and is never closed</source>
        <translation>تفريع يبدأ بالقوس ⁦(⁩ ولا يُغلق</translation>
    </message>
    <message>
        <source>the game has a variation but no move</source>
        <translation>في المباراة تفريع وليس فيها نقلة</translation>
    </message>
    <message>
        <source>there is text where the moves should be: “{text}”</source>
        <translation>يوجد نص في موضع النقلات: «{text}»</translation>
    </message>
    <message>
        <source>a }} closes no comment; comments cannot be nested</source>
        <translation>القوس ⁦}}⁩ لا يغلق أي تعليق؛ ولا يجوز تداخل التعليقات</translation>
    </message>
    <message>
        <source>a ) closes no variation</source>
        <translation>القوس ⁦)⁩ لا يغلق أي تفريع</translation>
    </message>
    <message>
        <source>a new position is set up in the middle of the game, which Dama cannot follow</source>
        <translation>تبدأ وضعية جديدة في وسط المباراة، وهذا ما لا يستطيع البرنامج تتبّعه</translation>
    </message>
    <message>
        <source>a comment opens with {{ and is not closed before the next one, so it hides moves</source>
        <translation>تعليق يبدأ بالقوس ⁦{{⁩ ولا يُغلق قبل التعليق التالي، فيخفي بعض النقلات</translation>
    </message>
    <message>
        <source>“{text}” is not a tag such as [White &quot;Ayşe&quot;]</source>
        <translation>النص «{text}» ليس وسمًا مثل ⁦[White &quot;Ayşe&quot;]⁩</translation>
    </message>
    <message>
        <source>the rule set “{name}” is neither tudaf nor casual</source>
        <translation>نظام القواعد «{name}» ليس tudaf ولا casual</translation>
    </message>
    <message>
        <source>the moves do not begin at move 1</source>
        <translation>النقلات لا تبدأ من النقلة 1</translation>
    </message>
    <message>
        <source>this text holds no move</source>
        <translation>لا نقلة في هذا النص</translation>
    </message>
    <message>
        <source>the man on {square} stands on the far row, where he would be a king</source>
        <translation>الحجر على {square} يقف في الصف الأخير، حيث يجب أن يكون ملكًا</translation>
    </message>
    <message>
        <source>White has {count} pieces, and a side has 16 at most</source>
        <translation>عدد قطع الأبيض {count}، والحد الأقصى لكل طرف 16</translation>
    </message>
    <message>
        <source>Black has {count} pieces, and a side has 16 at most</source>
        <translation>عدد قطع الأسود {count}، والحد الأقصى لكل طرف 16</translation>
    </message>
    <message>
        <source>the move leaves the board</source>
        <translation>النقلة تخرج عن الرقعة</translation>
    </message>
    <message>
        <source>{move} is not a legal move</source>
        <translation>النقلة {move} غير قانونية</translation>
    </message>
    <message>
        <source>square {square} is off the board</source>
        <translation>المربع {square} خارج الرقعة</translation>
    </message>
    <message>
        <source>“{text}” is not a square from a1 to h8</source>
        <translation>النص «{text}» ليس مربعًا من a1 إلى h8</translation>
    </message>
    <message>
        <source>moves go on after the result</source>
        <translation>النقلات مستمرة بعد النتيجة</translation>
    </message>
    <message>
        <source>the game has two results, {first} and {second}</source>
        <translation>للمباراة نتيجتان: {first} و{second}</translation>
    </message>
    <message>
        <source>move {number} is written twice</source>
        <translation>النقلة {number} مكتوبة مرتين</translation>
    </message>
    <message>
        <source>move {number} has more than one move for each side</source>
        <translation>في النقلة {number} أكثر من نقلة لكل لاعب</translation>
    </message>
    <message>
        <source>one side&apos;s half of move {number} is missing</source>
        <translation>تنقص نقلة أحد اللاعبين في النقلة {number}</translation>
    </message>
    <message>
        <source>move {number} is missing</source>
        <translation>النقلة {number} ناقصة</translation>
    </message>
    <message>
        <source>moves {first} to {last} are missing</source>
        <translation>النقلات من {first} إلى {last} ناقصة</translation>
    </message>
    <message>
        <source>the file has changed since it was opened, and those changes would be lost</source>
        <translation>تغيّر الملف منذ فتحه، وستضيع تلك التغييرات</translation>
    </message>
    <message>
        <source>it holds other games, or moves that cannot be read, and they would be lost</source>
        <translation>فيه مباريات أخرى أو نقلات تتعذر قراءتها، وستضيع</translation>
    </message>
    <message>
        <source>that folder is the library, where Dama keeps the games itself</source>
        <translation>ذلك المجلد هو المكتبة، حيث يحفظ البرنامج المباريات بنفسه</translation>
    </message>
    <message>
        <source>the file is not PDN, so save the game to a file of its own</source>
        <translation>الملف ليس بصيغة PDN، فاحفظ المباراة في ملف مستقل</translation>
    </message>
    <message>
        <source>the game has letters that the file&apos;s encoding cannot hold</source>
        <translation>في المباراة حروف لا يتسع لها ترميز الملف</translation>
    </message>
    <message>
        <source>a side cannot pass its turn</source>
        <translation>لا يجوز لأي طرف أن يتخلى عن دوره</translation>
    </message>
    <message>
        <source>the game&apos;s place in the file is no longer known</source>
        <translation>لم يعد موضع المباراة في الملف معروفًا</translation>
    </message>
    <message>
        <source>it is not a PDN file, and what it holds would be lost</source>
        <translation>ليس ملف PDN، وسيضيع ما فيه</translation>
    </message>
    <message>
        <source>it is open in another Dama window</source>
        <translation>الملف مفتوح في نافذة أخرى للبرنامج</translation>
    </message>
    <message>
        <source>--side is a player&apos;s side, so it needs --player</source>
        <translation>الخيار --side هو لون لاعب، ولذلك يحتاج إلى --player</translation>
    </message>
    <message>
        <source>“{name}” is in use by another program</source>
        <translation>الملف «{name}» قيد الاستخدام في برنامج آخر</translation>
    </message>
    <message>
        <source>a collection needs a name</source>
        <translation>لا بد للمجموعة من اسم</translation>
    </message>
    <message>
        <source>a name has {limit} letters at most</source>
        <translation>أقصى عدد لحروف الاسم {limit}</translation>
    </message>
    <message>
        <source>there is a collection “{name}” already</source>
        <translation>توجد مجموعة باسم «{name}» من قبل</translation>
    </message>
    <message>
        <source>the game has been changed or removed meanwhile</source>
        <translation>عُدّلت المباراة أو أُزيلت في هذه الأثناء</translation>
    </message>
    <message>
        <source>another Dama window is changing the collections</source>
        <translation>نافذة أخرى من البرنامج تعدّل المجموعات</translation>
    </message>
    <message>
        <source>a collection holds {limit} MB at most, so use another one</source>
        <translation>تتسع المجموعة لـ {limit} ميغابايت على الأكثر، فاستخدم مجموعة أخرى</translation>
    </message>
    <message>
        <source>another program is changing this collection</source>
        <translation>برنامج آخر يعدّل هذه المجموعة</translation>
    </message>
    <message>
        <source>a newer Dama keeps these collections</source>
        <translation>هذه المجموعات يحفظها إصدار أحدث من البرنامج</translation>
    </message>
    <message>
        <source>another program wrote this collection, and its games would run together; import it first</source>
        <translation>كتب برنامج آخر هذه المجموعة وستتداخل مبارياتها؛ استوردها أولًا</translation>
    </message>
    <message>
        <source>it would take more than {limit} pages, which is the limit</source>
        <translation>يتجاوز العدد {limit} صفحة، وهو الحد الأقصى</translation>
    </message>
    <message>
        <source>the printer did not take the pages</source>
        <translation>لم تقبل الطابعة الصفحات</translation>
    </message>
    <message>
        <source>it is not a backup made by Dama</source>
        <translation>الملف ليس نسخة احتياطية من هذا البرنامج</translation>
    </message>
    <message>
        <source>it was made by a newer Dama, so update Dama on this computer first</source>
        <translation>أُنشئت النسخة بإصدار أحدث، فحدّث البرنامج على هذا الحاسوب أولًا</translation>
    </message>
    <message>
        <source>a backup holds {limit} MB at most</source>
        <translation>أقصى حجم للنسخة الاحتياطية {limit} ميغابايت</translation>
    </message>
    <message>
        <source>the backup is damaged or was not copied whole</source>
        <translation>النسخة الاحتياطية تالفة أو لم تُنسخ كاملة</translation>
    </message>
    <message>
        <source>A code has ten digits.</source>
        <translation>يتكون الرمز من عشرة أرقام.</translation>
    </message>
    <message>
        <source>The code is wrong or has been used. Check it with your friend, who may need a new one.</source>
        <translation>الرمز خاطئ أو سبق استخدامه. تحقق منه مع صديقك، فقد يحتاج إلى رمز جديد.</translation>
    </message>
    <message>
        <source>Nobody is waiting with this code. It is mistyped or has been used.</source>
        <translation>لا أحد ينتظر بهذا الرمز. إما أنه كُتب خطأً أو سبق استخدامه.</translation>
    </message>
    <message>
        <source>Someone tried a wrong code, so this one no longer works. Make a new one.</source>
        <translation>جرّب أحدهم رمزًا خاطئًا، فلم يعد هذا الرمز صالحًا. اطلب رمزًا جديدًا.</translation>
    </message>
    <message>
        <source>{detail} is not a valid address.</source>
        <translation>العنوان {detail} غير صالح.</translation>
    </message>
    <message>
        <source>{detail} is not an address of this computer, and only those are allowed.</source>
        <translation>العنوان {detail} ليس من عناوين هذا الحاسوب، ولا يُسمح بغيرها.</translation>
    </message>
    <message>
        <source>The server {detail} cannot be reached.</source>
        <translation>يتعذر الوصول إلى الخادم {detail}.</translation>
    </message>
    <message>
        <source>The certificate of {detail} is not trusted, is out of date or is for another name.</source>
        <translation>شهادة {detail} غير موثوقة أو منتهية الصلاحية أو صادرة لاسم آخر.</translation>
    </message>
    <message>
        <source>The server refused the connection: {detail}</source>
        <translation>رفض الخادم الاتصال: {detail}</translation>
    </message>
    <message>
        <source>Your friend cannot be reached, either directly or through the relay {detail}.</source>
        <translation>يتعذر الوصول إلى صديقك، مباشرةً أو عبر المُرحِّل {detail}.</translation>
    </message>
    <message>
        <source>No game answers at {detail}.</source>
        <translation>لا مباراة تستجيب على {detail}.</translation>
    </message>
    <message>
        <source>Port {detail} is in use by another program.</source>
        <translation>المنفذ {detail} يستخدمه برنامج آخر.</translation>
    </message>
    <message>
        <source>This computer does not allow hosting on port {detail}.</source>
        <translation>لا يسمح هذا الحاسوب بالاستضافة على المنفذ {detail}.</translation>
    </message>
    <message>
        <source>The connection could not be restored. A new code continues the game.</source>
        <translation>تعذّرت استعادة الاتصال. يمكن متابعة المباراة برمز جديد.</translation>
    </message>
    <message>
        <source>The connection stopped unexpectedly: {detail}</source>
        <translation>توقف الاتصال فجأة: {detail}</translation>
    </message>
    <message>
        <source>Your friend&apos;s Dama speaks another version of the online protocol. Update both.</source>
        <translation>يستخدم برنامج صديقك إصدارًا آخر من بروتوكول الاتصال. حدّثا البرنامجين.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent a move or an answer that the rules do not allow.</source>
        <translation>أرسل برنامج صديقك نقلة أو ردًا لا تسمح به القواعد.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program repeated a message.</source>
        <translation>كرر برنامج صديقك رسالة.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent a message that is too large.</source>
        <translation>أرسل برنامج صديقك رسالة أكبر من المسموح.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent a message that cannot be read.</source>
        <translation>أرسل برنامج صديقك رسالة تتعذر قراءتها.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent too many messages.</source>
        <translation>أرسل برنامج صديقك رسائل أكثر من المسموح.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program reported a time that cannot be right.</source>
        <translation>أبلغ برنامج صديقك عن وقت لا يمكن أن يكون صحيحًا.</translation>
    </message>
    <message>
        <source>This code continues a game that only one of you has saved.</source>
        <translation>هذا الرمز لمتابعة مباراة محفوظة عند أحدكما فقط.</translation>
    </message>
    <message>
        <source>The two saved games differ, so this game cannot be continued.</source>
        <translation>النسختان المحفوظتان مختلفتان، فلا يمكن متابعة هذه المباراة.</translation>
    </message>
    <message>
        <source>This saved game was changed or is from a later release, so it cannot be continued online.</source>
        <translation>هذه المباراة المحفوظة عُدّلت أو هي من إصدار أحدث، فلا يمكن متابعتها عبر الشبكة.</translation>
    </message>
    <message>
        <source>One of your two computers could not save the game, so play has stopped.</source>
        <translation>تعذّر حفظ المباراة على أحد الحاسوبين، فتوقف اللعب.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program refused a message from this one ({detail}).</source>
        <translation>رفض برنامج صديقك رسالة من هذا البرنامج ({detail}).</translation>
    </message>
    <message>
        <source>Your friend has left.</source>
        <translation>غادر صديقك.</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>الشطرنج</translation>
    </message>
    <message>
        <source>Chinese chess</source>
        <translation>الشطرنج الصيني</translation>
    </message>
    <message>
        <source>international draughts</source>
        <translation>الدامة الدولية</translation>
    </message>
    <message>
        <source>English draughts</source>
        <translation>الدامة الإنجليزية</translation>
    </message>
    <message>
        <source>Italian draughts</source>
        <translation>الدامة الإيطالية</translation>
    </message>
    <message>
        <source>American pool checkers</source>
        <translation>دامة البول الأمريكية</translation>
    </message>
    <message>
        <source>Spanish draughts</source>
        <translation>الدامة الإسبانية</translation>
    </message>
    <message>
        <source>Russian draughts</source>
        <translation>الدامة الروسية</translation>
    </message>
    <message>
        <source>Brazilian draughts</source>
        <translation>الدامة البرازيلية</translation>
    </message>
    <message>
        <source>Canadian draughts</source>
        <translation>الدامة الكندية</translation>
    </message>
    <message>
        <source>Portuguese draughts</source>
        <translation>الدامة البرتغالية</translation>
    </message>
    <message>
        <source>Czech draughts</source>
        <translation>الدامة التشيكية</translation>
    </message>
    <message>
        <source>Thai draughts</source>
        <translation>الدامة التايلاندية</translation>
    </message>
    <message>
        <source>Frisian draughts</source>
        <translation>الدامة الفريزية</translation>
    </message>
    <message>
        <source>Spantsiretti draughts</source>
        <translation>دامة سبانتسيريتي</translation>
    </message>
    <message>
        <source>Othello</source>
        <translation>أوثيلو</translation>
    </message>
</context>
<context>
    <name>EvaluationBar</name>
    <message>
        <source>Evaluation bar</source>
        <translation>شريط التقييم</translation>
    </message>
    <message>
        <source>Winning chances: White {white}%, Black {black}%</source>
        <translation>فرص الفوز: الأبيض ⁦{white}%⁩، الأسود ⁦{black}%⁩</translation>
    </message>
</context>
<context>
    <name>ExampleView</name>
    <message>
        <source>Take the move back</source>
        <translation>تراجع عن النقلة</translation>
    </message>
    <message>
        <source>Play the move</source>
        <translation>العب النقلة</translation>
    </message>
    <message>
        <source>End of the example</source>
        <translation>نهاية المثال</translation>
    </message>
</context>
<context>
    <name>ExercisePage</name>
    <message>
        <source>Analyse</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>Ed&amp;it This Position</source>
        <translation>تعديل هذه ال&amp;وضعية</translation>
    </message>
</context>
<context>
    <name>Explorer</name>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>النقلة</translation>
    </message>
    <message>
        <source>Engine&apos;s score</source>
        <translation>تقييم المحرك</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>تخسر</translation>
    </message>
    <message>
        <source>It looks sound, but it is a trap.</source>
        <translation>تبدو سليمة، لكنها فخ.</translation>
    </message>
    <message>
        <source>Sets a trap</source>
        <translation>تنصب فخًا</translation>
    </message>
    <message>
        <source>A sound move, and a natural reply to it loses.</source>
        <translation>نقلة سليمة، وأحد الردود الطبيعية عليها يخسر.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>أرني السبب</translation>
    </message>
    <message>
        <source>takes {count}</source>
        <translation>تأكل {count}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>White / Draw / Black</source>
        <translation>أبيض / تعادل / أسود</translation>
    </message>
    <message>
        <source>White won {white}, drawn {draws}, Black won {black}</source>
        <translation>فوز الأبيض {white}، تعادل {draws}، فوز الأسود {black}</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>بلا نتيجة</translation>
    </message>
</context>
<context>
    <name>ExplorerPanel</name>
    <message>
        <source>Moves from this position</source>
        <translation>النقلات من هذه الوضعية</translation>
    </message>
    <message>
        <source>Move Above</source>
        <translation>النقلة الأعلى</translation>
    </message>
    <message>
        <source>Move Below</source>
        <translation>النقلة الأسفل</translation>
    </message>
    <message>
        <source>Back to the book</source>
        <translation>العودة إلى الكتاب</translation>
    </message>
    <message>
        <source>Look in Dama&apos;s book</source>
        <translation>ابحث في كتاب داما</translation>
    </message>
    <message>
        <source>Ask the engine</source>
        <translation>اسأل المحرك</translation>
    </message>
    <message>
        <source>Show everyone&apos;s games</source>
        <translation>اعرض مباريات الجميع</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احفظها</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>تراجع عنها</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>تدرّب</translation>
    </message>
    <message>
        <source>Give It a Name…</source>
        <translation>تسمية…</translation>
    </message>
    <message>
        <source>Find games with this position</source>
        <translation>ابحث عن مباريات فيها هذه الوضعية</translation>
    </message>
    <message>
        <source>Find in Games</source>
        <translation>ابحث في المباريات</translation>
    </message>
    <message>
        <source>{move} has joined your repertoire.</source>
        <translation>أُضيفت {move} إلى افتتاحياتك.</translation>
    </message>
    <message>
        <source>You are only browsing: these moves are not in My games.</source>
        <translation>أنت تتصفح فقط: هذه النقلات ليست في مبارياتي.</translation>
    </message>
    <message>
        <source>The book knows no trap near here</source>
        <translation>لا يعرف الكتاب فخًا قريبًا من هنا</translation>
    </message>
    <message>
        <source>Traps: click one to see it</source>
        <translation>الفخاخ: انقر أحدها لتراه</translation>
    </message>
    <message>
        <source>The nearest traps: click one</source>
        <translation>أقرب الفخاخ: انقر أحدها</translation>
    </message>
    <message>
        <source>Games: {shown} of {total}</source>
        <translation>المباريات: {shown} من {total}</translation>
    </message>
    <message>
        <source>Games: {count}</source>
        <translation>المباريات: {count}</translation>
    </message>
    <message>
        <source>Openings are closed during an online game. Come back when it is over.</source>
        <translation>الافتتاحيات مغلقة أثناء المباراة عبر الشبكة. عُد بعد انتهائها.</translation>
    </message>
    <message>
        <source>This position is out of Dama&apos;s book.</source>
        <translation>هذه الوضعية خارج كتاب داما.</translation>
    </message>
    <message>
        <source>No game goes on from here.</source>
        <translation>لا توجد مباراة تستمر من هنا.</translation>
    </message>
    <message>
        <source>No game here fits your choice:
{filter}</source>
        <translation>لا مباراة هنا توافق اختيارك:
{filter}</translation>
    </message>
    <message>
        <source>None of these games reaches this position.</source>
        <translation>لا تصل أي من هذه المباريات إلى هذه الوضعية.</translation>
    </message>
    <message>
        <source>These are the engine&apos;s scores, not results of games.
Plus is good for White.</source>
        <translation>هذه تقييمات المحرك لا نتائج مباريات.
الموجب لصالح الأبيض.</translation>
    </message>
    <message>
        <source>Click a move to play it, or a game to open it.</source>
        <translation>انقر نقلة لتلعبها، أو مباراة لتفتحها.</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Dama stopped unexpectedly last time.</source>
        <translation>توقف البرنامج فجأة في المرة الماضية.</translation>
    </message>
    <message>
        <source>Dama has met an unexpected error and must close.</source>
        <translation>واجه البرنامج خطأً غير متوقع ويجب إغلاقه.</translation>
    </message>
    <message>
        <source>Dama has met an unexpected error. Your game is saved. If anything goes wrong, restart.</source>
        <translation>واجه البرنامج خطأً غير متوقع. مباراتك محفوظة. إن لاحظت خللًا فأعد تشغيله.</translation>
    </message>
    <message>
        <source>Dama has met an unexpected error, and your last moves may not be saved. Try Save As.</source>
        <translation>واجه البرنامج خطأً غير متوقع، وربما لم تُحفظ نقلاتك الأخيرة. جرّب «حفظ باسم».</translation>
    </message>
    <message>
        <source>The log could not be written: {cause}.</source>
        <translation>تعذّرت كتابة السجل: {cause}.</translation>
    </message>
    <message>
        <source>The details are in this file, which has not been sent anywhere:
{path}</source>
        <translation>التفاصيل في هذا الملف، ولم يُرسل إلى أي جهة:
{path}</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>عرض المجلد</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Event</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;فتح…</translation>
    </message>
    <message>
        <source>&amp;Paste Moves or FEN</source>
        <translation>&amp;لصق نقلات أو FEN</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <translation>&amp;استيراد مباريات…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>الملفات الأخي&amp;رة</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some moves, a game or a FEN first.</source>
        <translation>لا شيء للصقه. انسخ أولًا نقلات أو مباراة أو نص FEN.</translation>
    </message>
    <message>
        <source>{name} – {folder}</source>
        <translation>‏{name} – {folder}</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;مسح القائمة</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open a Game</source>
        <translation>فتح مباراة</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>استيراد مباريات</translation>
    </message>
    <message>
        <source>Draughts games (*.pdn)</source>
        <translation>مباريات الدامة ‎(*.pdn)</translation>
    </message>
    <message>
        <source>Games and score sheets</source>
        <translation>المباريات وأوراق التسجيل</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation>دامة</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>بأي لون</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>بالأبيض</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>بالأسود</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>فاز الأبيض</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>فاز الأسود</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>لم تنتهِ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>أي نتيجة</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Past week</source>
        <translation>آخر أسبوع</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>آخر شهر</translation>
    </message>
    <message>
        <source>Past year</source>
        <translation>آخر سنة</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>أي تاريخ</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>بين تاريخين</translation>
    </message>
    <message>
        <source>From: 1.9.2023</source>
        <translation>من: ⁦1.9.2023⁩</translation>
    </message>
    <message>
        <source>Until: 2024</source>
        <translation>إلى: 2024</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>فاز اللاعب</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>فزت</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>خسر اللاعب</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>خسرت</translation>
    </message>
    <message>
        <source>That is not a date, so it is left out. Type a year, or a day such as 19.05.2024.</source>
        <translation>هذا ليس تاريخًا، فلم يدخل في البحث. اكتب سنة، أو يومًا مثل ⁦19.05.2024⁩.</translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>By lot</source>
        <translation>بالقرعة</translation>
    </message>
</context>
<context>
    <name>FriendDialog</name>
    <message>
        <source>Play a Friend</source>
        <translation>العب مع صديق</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>على هذا الحاسوب</translation>
    </message>
    <message>
        <source>You take turns at this board.</source>
        <translation>تلعبان بالتناوب على هذه الرقعة.</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>دعوة صديق</translation>
    </message>
    <message>
        <source>You get a code for a friend at another computer.</source>
        <translation>تحصل على رمز لصديق على حاسوب آخر.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Your friend has given you a code.</source>
        <translation>أعطاك صديقك رمزًا.</translation>
    </message>
</context>
<context>
    <name>GameCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>تلمي&amp;ح</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إل&amp;غاء التراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إلغاء التراجع</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>إي&amp;قاف</translation>
    </message>
    <message>
        <source>Stop or start the clocks (P)</source>
        <translation>إيقاف الساعتين أو تشغيلهما (P)</translation>
    </message>
    <message>
        <source>&amp;Mute the Sounds</source>
        <translation>كتم الأ&amp;صوات</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>استئنا&amp;ف</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>الحل</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Move to…</source>
        <translation>نقل إلى…</translation>
    </message>
    <message>
        <source>Copy to…</source>
        <translation>نسخ إلى…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>طباعة…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>تحديد الكل</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>تراجع عن الحذف</translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>ترتيب حسب</translation>
    </message>
    <message>
        <source>As Stored</source>
        <translation>ترتيب الحفظ</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>حُلَّ</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n games</source>
        <translation>
            <numerusform>حذف المباريات</numerusform>
            <numerusform>حذف مباراة</numerusform>
            <numerusform>حذف مباراتين</numerusform>
            <numerusform>حذف %n مباريات</numerusform>
            <numerusform>حذف %n مباراة</numerusform>
            <numerusform>حذف %n مباراة</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo moving</source>
        <translation>تراجع عن النقل</translation>
    </message>
    <message>
        <source>Move to a Collection</source>
        <translation>نقل إلى مجموعة</translation>
    </message>
    <message>
        <source>Copy to a Collection</source>
        <translation>نسخ إلى مجموعة</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>تصدير المباريات</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
</context>
<context>
    <name>GameOpener</name>
    <message>
        <source>The game could not be opened: {cause}.</source>
        <translation>تعذّر فتح المباراة: {cause}.</translation>
    </message>
    <message>
        <source>This game has the mirror image of the position.</source>
        <translation>في هذه المباراة تظهر الوضعية معكوسة كما في المرآة.</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>No match</source>
        <translation>مباراة واحدة</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>منح أفضلية</translation>
    </message>
    <message>
        <source>First to</source>
        <translation>نقاط الفوز</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>خيارات أقل</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>خيارات أكثر</translation>
    </message>
    <message>
        <source>Clock, odds, match, rules</source>
        <translation>الساعة والأفضلية والمواجهة والقواعد</translation>
    </message>
    <message>
        <source>Drawn with one piece each, by a third repetition, or after 40 moves each with no capture and no man moved.</source>
        <translation>التعادل ببقاء قطعة لكل طرف، أو بتكرار الوضعية ثلاث مرات، أو بعد 40 نقلة لكل طرف بلا أكل ولا تحريك حجر.</translation>
    </message>
    <message>
        <source>Drawn when a lone king faces a lone king, or after fifty king moves with no capture.</source>
        <translation>التعادل حين يواجه ملك وحيد ملكًا وحيدًا، أو بعد خمسين نقلة للملوك بلا أكل.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between two things</comment>
        <translation>، </translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} د</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Choose a Game</source>
        <translation>اختر مباراة</translation>
    </message>
    <message>
        <source>Player, event or date</source>
        <translation>لاعب أو بطولة أو تاريخ</translation>
    </message>
    <message>
        <source>Solve as Puzzles</source>
        <translation>حلّها كألغاز</translation>
    </message>
    <message>
        <source>Import All</source>
        <translation>استيراد الكل</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %n games.</source>
        <translation>
            <numerusform>لا مباريات في «{name}».</numerusform>
            <numerusform>في «{name}» مباراة واحدة.</numerusform>
            <numerusform>في «{name}» مباراتان.</numerusform>
            <numerusform>في «{name}»‏ %n مباريات.</numerusform>
            <numerusform>في «{name}»‏ %n مباراة.</numerusform>
            <numerusform>في «{name}»‏ %n مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions in “{name}”: {count}.</source>
        <translation>الوضعيات في «{name}»: {count}.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
</context>
<context>
    <name>GamePresenter</name>
    <message>
        <source>{result}. {reason}</source>
        <translation>‏{result}. {reason}</translation>
    </message>
    <message>
        <source>The move was not made: {cause}.</source>
        <translation>لم تُلعب النقلة: {cause}.</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the latest move (End) to play.</source>
        <translation>هذه وضعية سابقة. انتقل إلى آخر نقلة (End) لتلعب.</translation>
    </message>
    <message>
        <source>The game is paused. Press Resume (P) to go on.</source>
        <translation>المباراة متوقفة مؤقتًا. اضغط «استئناف» (P) للمتابعة.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>لم يحن دورك بعد.</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Your games</source>
        <translation>مبارياتك</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>لا مباريات</numerusform>
            <numerusform>مباراة واحدة</numerusform>
            <numerusform>مباراتان</numerusform>
            <numerusform>‏%n مباريات</numerusform>
            <numerusform>‏%n مباراة</numerusform>
            <numerusform>‏%n مباراة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameView</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>&amp;مراجعة هذه المباراة</translation>
    </message>
    <message>
        <source>&amp;Study This Game</source>
        <translation>دراسة هذه المباراة</translation>
    </message>
    <message>
        <source>Explore the &amp;Openings</source>
        <translation>استكشاف الا&amp;فتتاحيات</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>دراسة</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>الافتتاحيات</translation>
    </message>
    <message>
        <source>The marks were not saved: {cause}.</source>
        <translation>لم تُحفظ العلامات: {cause}.</translation>
    </message>
    <message>
        <source>The marks and the better lines are now in the game.</source>
        <translation>كُتبت العلامات والتكملات الأفضل في المباراة.</translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message>
        <source>Open the file to choose a game</source>
        <translation>افتح الملف لتختار مباراة</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>لا مباريات</numerusform>
            <numerusform>مباراة واحدة</numerusform>
            <numerusform>مباراتان</numerusform>
            <numerusform>‏%n مباريات</numerusform>
            <numerusform>‏%n مباراة</numerusform>
            <numerusform>‏%n مباراة</numerusform>
        </translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>نقلة واحدة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>a column: how many</comment>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>فاز الأبيض</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>فاز الأسود</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>بلا عنوان</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>لا نقلات</numerusform>
            <numerusform>نقلة واحدة</numerusform>
            <numerusform>نقلتان</numerusform>
            <numerusform>‏%n نقلات</numerusform>
            <numerusform>‏%n نقلة</numerusform>
            <numerusform>‏%n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>المباراة {number}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>الجولة {number}</translation>
    </message>
    <message>
        <source>{white} – {black}</source>
        <translation>‏{white} – ‏{black}</translation>
    </message>
    <message>
        <source>Winner: {name}</source>
        <translation>الفائز: {name}</translation>
    </message>
    <message>
        <source>Match: {first} – {second}</source>
        <translation>مواجهة: {first} – {second}</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>تالفة</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>وضعية</translation>
    </message>
    <message>
        <source>Study</source>
        <comment>a noun, in the place of a result</comment>
        <translation>دراسة</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>بلا نتيجة</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>لم تنتهِ</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>تعادل</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Search the Games</source>
        <translation>البحث في المباريات</translation>
    </message>
    <message>
        <source>Find This Position</source>
        <translation>البحث عن هذه الوضعية</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>استيراد…</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Winning chances, move by move</source>
        <translation>فرص الفوز، نقلة بنقلة</translation>
    </message>
</context>
<context>
    <name>GroupTab</name>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>النجوم: {earned} من {most}</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>&amp;Guide to Dama</source>
        <translation>&amp;دليل الدامة</translation>
    </message>
    <message>
        <source>&amp;About Dama</source>
        <translation>&amp;عن البرنامج</translation>
    </message>
    <message>
        <source>Turkish draughts. Built with Qt for Python, which is used under the LGPL.</source>
        <translation>الدامة التركية. بُني البرنامج باستخدام Qt for Python، بموجب رخصة LGPL.</translation>
    </message>
    <message>
        <source>The licences of its parts are in {folder}</source>
        <translation>رخص مكوّناته موجودة في {folder}</translation>
    </message>
    <message>
        <source>Dama {version}</source>
        <translation>دامة ⁦{version}⁩</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>Guide to dama</source>
        <translation>دليل الدامة</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>الفصول</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>تدرّب على هذا</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Importing games…</source>
        <translation>جارٍ استيراد المباريات…</translation>
    </message>
    <message>
        <source>Games imported: {count}.</source>
        <translation>المباريات المستوردة: {count}.</translation>
    </message>
    <message>
        <source>Of these, with a tag or a variation that was not understood: {count}.</source>
        <translation>منها ما فيه وسم أو تفريع غير مفهوم: {count}.</translation>
    </message>
    <message>
        <source>Left out: {count}.</source>
        <translation>المتروكة: {count}.</translation>
    </message>
    <message>
        <source>Files that could not be read: {count}.</source>
        <translation>الملفات التي تعذرت قراءتها: {count}.</translation>
    </message>
    <message>
        <source>The import stopped: {cause}.</source>
        <translation>توقف الاستيراد: {cause}.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>نص ملصق</translation>
    </message>
    <message>
        <source>Dama is still importing games.</source>
        <translation>ما زال البرنامج يستورد المباريات.</translation>
    </message>
    <message>
        <source>If you quit now, the files that are not finished will not be imported. They stay as they are.</source>
        <translation>إن خرجت الآن فلن تُستورد الملفات التي لم تكتمل. وتبقى الملفات كما هي.</translation>
    </message>
    <message>
        <source>Go On Importing</source>
        <translation>متابعة الاستيراد</translation>
    </message>
    <message>
        <source>Correct the Moves</source>
        <translation>صحّح النقلات</translation>
    </message>
    <message>
        <source>Games imported into “{name}”: {count}.</source>
        <translation>المباريات المستوردة إلى «{name}»: {count}.</translation>
    </message>
    <message>
        <source>Of these, with a move to correct: {count}. Their results count all the same.</source>
        <translation>منها ما فيه نقلة تحتاج إلى تصحيح: {count}. وتُحتسب نتائجها مع ذلك.</translation>
    </message>
    <message>
        <source>Updated from the file: {count}. The earlier forms are among the deleted games.</source>
        <translation>ما حُدِّث من الملف: {count}. تجد النسخ السابقة بين المباريات المحذوفة.</translation>
    </message>
    <message>
        <source>In the collection already: {count}.</source>
        <translation>الموجودة في المجموعة من قبل: {count}.</translation>
    </message>
    <message>
        <source>{players}, in “{name}”: {cause}.</source>
        <translation>{players}، في «{name}»: {cause}.</translation>
    </message>
    <message>
        <source>“{name}”: {cause}.</source>
        <translation>‏«{name}»: {cause}.</translation>
    </message>
    <message>
        <source>The import was stopped.</source>
        <translation>أُوقف الاستيراد.</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite a Friend</source>
        <translation>دعوة صديق</translation>
    </message>
    <message>
        <source>Get a code</source>
        <translation>اطلب رمزًا</translation>
    </message>
    <message>
        <source>Play an even game</source>
        <translation>العب بلا أفضلية</translation>
    </message>
    <message>
        <source>Continue the Game</source>
        <translation>متابعة المباراة</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>صديقك</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>لونك</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
        <source>Your friend is here, but their Dama is too old for odds or a match.</source>
        <translation>وصل صديقك، لكن نسخته من البرنامج قديمة ولا تدعم منح الأفضلية ولا المواجهات.</translation>
    </message>
    <message>
        <source>Waiting for your friend… This code works until three wrong ones have been tried.</source>
        <translation>في انتظار صديقك… يبقى هذا الرمز صالحًا حتى تُجرَّب ثلاثة رموز خاطئة.</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>في انتظار صديقك…</translation>
    </message>
    <message>
        <source>The connection to the server has dropped. Getting a new code…</source>
        <translation>انقطع الاتصال بالخادم. جارٍ الحصول على رمز جديد…</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Friend</source>
        <translation>الانضمام إلى صديق</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>As your friend&apos;s Dama shows it</source>
        <translation>كما يظهر عند صديقك</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
</context>
<context>
    <name>JsonFile</name>
    <message>
        <source>The file {name} could not be read: {cause}.</source>
        <translation>تعذّرت قراءة الملف {name}: {cause}.</translation>
    </message>
    <message>
        <source>The file {name} was damaged, and has been set aside as {aside}.</source>
        <translation>كان الملف {name} تالفًا، فوُضع جانبًا باسم {aside}.</translation>
    </message>
    <message>
        <source>The file {name} could not be saved: {cause}.</source>
        <translation>تعذّر حفظ الملف {name}: {cause}.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>الأمر</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>على الرقعة</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>الصفحات</translation>
    </message>
    <message>
        <source>Page: {page}</source>
        <translation>صفحة: {page}</translation>
    </message>
    <message>
        <source>In Analysis: begin an arrow or a ring</source>
        <translation>في التحليل: ابدأ رسم سهم أو حلقة</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>مفاتيح أخرى</translation>
    </message>
    <message>
        <source>Show the cursor</source>
        <translation>إظهار المؤشر</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>تحريك المؤشر</translation>
    </message>
    <message>
        <source>Pick up a piece, or land it</source>
        <translation>رفع قطعة أو وضعها</translation>
    </message>
    <message>
        <source>Put the piece back, or the cursor away</source>
        <translation>إرجاع القطعة أو إخفاء المؤشر</translation>
    </message>
    <message>
        <source>In Set up: pick up a piece to move it</source>
        <translation>في «إعداد وضعية»: رفع قطعة لنقلها</translation>
    </message>
    <message>
        <source>In Set up: choose a piece</source>
        <translation>في «إعداد وضعية»: اختيار قطعة</translation>
    </message>
    <message>
        <source>In Set up: remove a piece</source>
        <translation>في «إعداد وضعية»: إزالة قطعة</translation>
    </message>
    <message>
        <source>{key} or {other}</source>
        <translation>‏{key} أو {other}</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>The rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>الخطط</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>الافتتاح</translation>
    </message>
    <message>
        <source>Shots and endings</source>
        <translation>ضربات ونهايات</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>النهايات</translation>
    </message>
    <message>
        <source>The engine plays this ending, so it waits until your online game is over.</source>
        <translation>المحرك هو من يلعب هذه النهاية، لذا تُتاح بعد انتهاء مباراتك عبر الشبكة.</translation>
    </message>
    <message>
        <source>Dama is working out this ending, just this once: {percent}% done.</source>
        <translation>يحسب البرنامج هذه النهاية، ولا يفعل ذلك إلا مرة واحدة: اكتمل ⁦{percent}%⁩.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>Choose a move that ends on one of the rings.</source>
        <translation>اختر نقلة تنتهي على إحدى الحلقات.</translation>
    </message>
    <message>
        <source>There is a stronger move here. Look again.</source>
        <translation>هنا نقلة أقوى. انظر مرة أخرى.</translation>
    </message>
    <message>
        <source>You are safe. Moves still to make: {count}.</source>
        <translation>أنت في أمان. النقلات المتبقية: {count}.</translation>
    </message>
    <message>
        <source>Good move. Now go on.</source>
        <translation>نقلة جيدة. واصل.</translation>
    </message>
    <message>
        <source>Now you can win in one move.</source>
        <translation>تستطيع الآن الفوز بنقلة واحدة.</translation>
    </message>
    <message numerus="yes">
        <source>There was a quicker way, but you can still win in {count} more moves.</source>
        <translation>
            <numerusform>كان هناك طريق أسرع، لكنك ما زلت تستطيع الفوز الآن.</numerusform>
            <numerusform>كان هناك طريق أسرع، لكنك ما زلت تستطيع الفوز في نقلة أخرى.</numerusform>
            <numerusform>كان هناك طريق أسرع، لكنك ما زلت تستطيع الفوز في نقلتين أخريين.</numerusform>
            <numerusform>كان هناك طريق أسرع، لكنك ما زلت تستطيع الفوز في {count} نقلات أخرى.</numerusform>
            <numerusform>كان هناك طريق أسرع، لكنك ما زلت تستطيع الفوز في {count} نقلة أخرى.</numerusform>
            <numerusform>كان هناك طريق أسرع، لكنك ما زلت تستطيع الفوز في {count} نقلة أخرى.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The quickest way! You can win in {count} more moves.</source>
        <translation>
            <numerusform>أسرع طريق! تستطيع الفوز الآن.</numerusform>
            <numerusform>أسرع طريق! تستطيع الفوز في نقلة أخرى.</numerusform>
            <numerusform>أسرع طريق! تستطيع الفوز في نقلتين أخريين.</numerusform>
            <numerusform>أسرع طريق! تستطيع الفوز في {count} نقلات أخرى.</numerusform>
            <numerusform>أسرع طريق! تستطيع الفوز في {count} نقلة أخرى.</numerusform>
            <numerusform>أسرع طريق! تستطيع الفوز في {count} نقلة أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>After that move, your opponent can force a win.</source>
        <translation>بعد تلك النقلة يستطيع خصمك أن يفرض الفوز.</translation>
    </message>
    <message>
        <source>Now the win is gone: the best defence holds a draw.</source>
        <translation>ضاع الفوز الآن: أفضل دفاع يضمن التعادل.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>كل الدروس</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>من البداية</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>تابع</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>For three stars, solve each exercise with no hint and no wrong move.</source>
        <translation>لتنال ثلاث نجوم، حُلّ كل تمرين بلا تلميح ولا خطأ.</translation>
    </message>
    <message>
        <source>Exercise {number}, solved with no hint and no wrong move</source>
        <translation>التمرين {number}، محلول بلا تلميح ولا خطأ</translation>
    </message>
    <message>
        <source>Exercise {number}, solved</source>
        <translation>التمرين {number}، محلول</translation>
    </message>
    <message>
        <source>Exercise {number}</source>
        <translation>التمرين {number}</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>ليس تمامًا</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطَّ</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>اكتمل الدرس!</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>الدرس التالي</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>كل الدروس</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The men</source>
        <translation>كيف يتحرك الحجر؟</translation>
    </message>
    <message>
        <source>One step, forward or sideways.</source>
        <translation>خطوة واحدة، إلى الأمام أو إلى الجانب.</translation>
    </message>
    <message>
        <source>You play White. Your pieces are called men, and a man steps one square. Tap the man below the ring, then tap the ring.</source>
        <translation>أنت تلعب بالأبيض. قطعك تسمى أحجارًا، والحجر يخطو مربعًا واحدًا. انقر الحجر الذي تحت الحلقة، ثم انقر الحلقة.</translation>
    </message>
    <message>
        <source>The man on d3 steps straight up, to d4.</source>
        <translation>الحجر على d3 يخطو إلى الأعلى مباشرةً، إلى d4.</translation>
    </message>
    <message>
        <source>A man goes straight ahead, never diagonally.</source>
        <translation>يسير الحجر مستقيمًا، ولا يسير قطريًا أبدًا.</translation>
    </message>
    <message>
        <source>That is a real move, but it misses the ring. Use the man just below it.</source>
        <translation>هذه نقلة جائزة، لكنها لا تصل إلى الحلقة. حرّك الحجر الذي تحتها مباشرةً.</translation>
    </message>
    <message>
        <source>That was a step to the left. The ring is straight ahead.</source>
        <translation>هذه خطوة إلى اليسار. الحلقة أمامك مباشرةً.</translation>
    </message>
    <message>
        <source>That was a step to the right. The ring is straight ahead.</source>
        <translation>هذه خطوة إلى اليمين. الحلقة أمامك مباشرةً.</translation>
    </message>
    <message>
        <source>A man may also step left or right. Move sideways, into the ring.</source>
        <translation>يخطو الحجر أيضًا إلى اليسار أو اليمين. تحرّك جانبًا إلى الحلقة.</translation>
    </message>
    <message>
        <source>The man on d4 stands right beside the ring.</source>
        <translation>الحجر على d4 يقف بجانب الحلقة تمامًا.</translation>
    </message>
    <message>
        <source>Forward, left or right: a man goes any way but back.</source>
        <translation>أمامًا أو يسارًا أو يمينًا: يذهب الحجر في كل اتجاه إلا الخلف.</translation>
    </message>
    <message>
        <source>That misses the ring. Use the man beside it.</source>
        <translation>لم تصل إلى الحلقة. حرّك الحجر الذي بجانبها.</translation>
    </message>
    <message>
        <source>Now he has gone past the ring, and a man can never step back.</source>
        <translation>لقد تجاوز الحلقة، والحجر لا يرجع إلى الخلف أبدًا.</translation>
    </message>
    <message>
        <source>Sideways, yes, but the ring is on the other side.</source>
        <translation>إلى الجانب، نعم، لكن الحلقة في الجهة الأخرى.</translation>
    </message>
    <message>
        <source>This is how a game begins: sixteen men each, and White goes first. Make any move you like.</source>
        <translation>هكذا تبدأ المباراة: ستة عشر حجرًا لكل طرف، والأبيض يلعب أولًا. العب أي نقلة تشاء.</translation>
    </message>
    <message>
        <source>Only the men in your front row have room to move.</source>
        <translation>أحجار صفك الأمامي وحدها لديها مجال للحركة.</translation>
    </message>
    <message>
        <source>You have opened a game of dama. Now it would be Black&apos;s turn.</source>
        <translation>ها قد افتتحت مباراة دامة. والدور بعدها للأسود.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>الأكل</translation>
    </message>
    <message>
        <source>Jump a piece to take it. If you can, you must.</source>
        <translation>اقفز فوق قطعة لتأكلها. وإن أمكن الأكل وجب.</translation>
    </message>
    <message>
        <source>To capture, jump over an enemy next to you, onto the empty square behind him. Take the black man.</source>
        <translation>لتأكل، اقفز فوق قطعة للخصم تجاورك إلى المربع الفارغ خلفها. كُل الحجر الأسود.</translation>
    </message>
    <message>
        <source>Tap your man on d4, then the empty square d6.</source>
        <translation>انقر حجرك على d4، ثم المربع الفارغ d6.</translation>
    </message>
    <message>
        <source>The man you jumped is off the board.</source>
        <translation>الحجر الذي قفزت فوقه خرج من الرقعة.</translation>
    </message>
    <message>
        <source>Two black men stand next to yours, but you can take only one. Which?</source>
        <translation>بجوار حجرك حجران أسودان، لكنك تستطيع أكل واحد فقط. أيهما؟</translation>
    </message>
    <message>
        <source>A man captures the way he walks: forward or sideways.</source>
        <translation>يأكل الحجر كما يمشي: إلى الأمام أو إلى الجانب.</translation>
    </message>
    <message>
        <source>A man captures forward or sideways, never backward.</source>
        <translation>يأكل الحجر إلى الأمام أو إلى الجانب، ولا يأكل إلى الخلف أبدًا.</translation>
    </message>
    <message>
        <source>Try to move your man on b6 and see what happens. Then make the move that the rules ask for.</source>
        <translation>حاول تحريك حجرك على b6 وانظر ما يحدث. ثم العب النقلة التي تفرضها القواعد.</translation>
    </message>
    <message>
        <source>Your man on f3 can jump.</source>
        <translation>حجرك على f3 يستطيع القفز.</translation>
    </message>
    <message>
        <source>Capturing is compulsory. If you can take, you must, and so must your opponent.</source>
        <translation>الأكل إجباري. إن استطعت الأكل وجب عليك، وكذلك خصمك.</translation>
    </message>
    <message>
        <source>If you can jump again from where you land, you go on. Take three men in one move, tapping each landing square.</source>
        <translation>إن أمكنك القفز ثانيةً من حيث هبطت، فواصل. كُل ثلاثة أحجار في نقلة واحدة، بالنقر على كل مربع تهبط فيه.</translation>
    </message>
    <message>
        <source>From c3, land on c5, then on e5, then on e7.</source>
        <translation>من c3 اهبط على c5، ثم على e5، ثم على e7.</translation>
    </message>
    <message>
        <source>Three at once! A capture may turn corners as it goes.</source>
        <translation>ثلاثة دفعة واحدة! يمكن لمسار الأكل أن ينعطف.</translation>
    </message>
    <message>
        <source>The longest capture</source>
        <translation>الأكل الأطول</translation>
    </message>
    <message>
        <source>Always take as many as you can.</source>
        <translation>كُل دائمًا أكبر عدد ممكن.</translation>
    </message>
    <message>
        <source>Both your men could jump, but you must play the capture that takes the most pieces. Find it.</source>
        <translation>كلا حجريك يستطيع القفز، لكن عليك أن تلعب المسار الذي يأكل أكبر عدد من القطع. ابحث عنه.</translation>
    </message>
    <message>
        <source>Count what each man would take. One of them can jump twice.</source>
        <translation>عُدّ ما يأكله كل حجر. أحدهما يستطيع القفز مرتين.</translation>
    </message>
    <message>
        <source>Two are more than one, so there was no choice.</source>
        <translation>اثنان أكثر من واحد، فلم يكن لك خيار.</translation>
    </message>
    <message>
        <source>After the first jump the road divides. Go the way that takes the most.</source>
        <translation>بعد القفزة الأولى يتفرع الطريق. اسلك الطريق الذي تأكل فيه أكثر.</translation>
    </message>
    <message>
        <source>From d4, the left turn takes one more man. The right turn takes two.</source>
        <translation>من d4، الانعطاف يسارًا يأكل حجرًا آخر، والانعطاف يمينًا يأكل حجرين.</translation>
    </message>
    <message>
        <source>The whole route counts, not just the first jump.</source>
        <translation>العبرة بالمسار كله، لا بالقفزة الأولى وحدها.</translation>
    </message>
    <message>
        <source>The crowned piece on b4 is a king, and far stronger than a man. May you take it?</source>
        <translation>القطعة المتوَّجة على b4 ملك، وهو أقوى بكثير من الحجر. هل يجوز لك أكله؟</translation>
    </message>
    <message>
        <source>Only the number of pieces counts. Look at your man on g3.</source>
        <translation>العبرة بعدد القطع فقط. انظر إلى حجرك على g3.</translation>
    </message>
    <message>
        <source>In the count a king is one piece, like any man. You had to take the two.</source>
        <translation>الملك في العدّ قطعة واحدة كأي حجر. كان عليك أكل الحجرين.</translation>
    </message>
    <message>
        <source>When two captures take equally many, you may choose. Pick the better one.</source>
        <translation>إذا تساوى مساران في عدد القطع فلك أن تختار. اختر الأفضل.</translation>
    </message>
    <message>
        <source>Each takes one piece. Which piece is the stronger?</source>
        <translation>كل منهما يأكل قطعة واحدة. أي القطعتين أقوى؟</translation>
    </message>
    <message>
        <source>Between equal captures the choice is yours, and a king is the bigger prize.</source>
        <translation>عند تساوي العدد يكون الخيار لك، والملك هو الغنيمة الأكبر.</translation>
    </message>
    <message>
        <source>That capture is allowed, but it leaves the king alive.</source>
        <translation>هذا الأكل جائز، لكنه يُبقي الملك على الرقعة.</translation>
    </message>
    <message>
        <source>Crowning</source>
        <translation>التتويج</translation>
    </message>
    <message>
        <source>On the far row a man becomes a king.</source>
        <translation>في الصف الأخير يصير الحجر ملكًا.</translation>
    </message>
    <message>
        <source>A man who ends his move on the far row is crowned. Make a king!</source>
        <translation>الحجر الذي ينهي نقلته في الصف الأخير يُتوَّج. اصنع ملكًا!</translation>
    </message>
    <message>
        <source>The far row is the top one. Your man on c7 is one step from it.</source>
        <translation>الصف الأخير هو الأعلى. وحجرك على c7 على بُعد خطوة منه.</translation>
    </message>
    <message>
        <source>He is now a king. In Turkish a king is called dama, like the game itself.</source>
        <translation>صار الآن ملكًا. ويسمى الملك بالتركية «داما»، كاسم اللعبة نفسها.</translation>
    </message>
    <message>
        <source>No crown yet. A man has to reach the very last row.</source>
        <translation>لا تاج بعد. على الحجر أن يبلغ الصف الأخير.</translation>
    </message>
    <message>
        <source>You have two captures. Choose the one that also wins a crown.</source>
        <translation>أمامك مساران للأكل. اختر الذي يكسبك تاجًا أيضًا.</translation>
    </message>
    <message>
        <source>Which jump lands on the far row?</source>
        <translation>أي قفزة تهبط في الصف الأخير؟</translation>
    </message>
    <message>
        <source>A capture and a crown in one move.</source>
        <translation>أكل وتاج في نقلة واحدة.</translation>
    </message>
    <message>
        <source>That takes a man, but it does not reach the far row.</source>
        <translation>أكلت حجرًا، لكنك لم تبلغ الصف الأخير.</translation>
    </message>
    <message>
        <source>If a man reaches the far row and can jump again sideways, he goes on, still as a man. Play the whole capture.</source>
        <translation>إذا بلغ الحجر الصف الأخير وأمكنه القفز جانبًا، واصل الأكل وهو ما زال حجرًا. العب المسار كله.</translation>
    </message>
    <message>
        <source>Jump to f8, then left over e8.</source>
        <translation>اقفز إلى f8، ثم يسارًا فوق e8.</translation>
    </message>
    <message>
        <source>He is crowned only where he stops. That is why he could not go on to take d4, as a king would.</source>
        <translation>لا يُتوَّج إلا حيث يتوقف. لذلك لم يستطع أن يواصل ويأكل d4 كما يفعل الملك.</translation>
    </message>
    <message>
        <source>The kings</source>
        <translation>الملوك</translation>
    </message>
    <message>
        <source>They slide far, and capture from afar.</source>
        <translation>تنزلق بعيدًا، وتأكل من بعيد.</translation>
    </message>
    <message>
        <source>A king slides any distance along a row or column, backward too. Bring your king to the ring.</source>
        <translation>ينزلق الملك أي مسافة على صف أو عمود، وإلى الخلف أيضًا. أوصل ملكك إلى الحلقة.</translation>
    </message>
    <message>
        <source>Slide it straight down, from d7 to d2.</source>
        <translation>حرّكه إلى الأسفل مباشرةً، من d7 إلى d2.</translation>
    </message>
    <message>
        <source>All that way in one move. No man could do it.</source>
        <translation>كل هذه المسافة في نقلة واحدة! لا يقدر على ذلك أي حجر.</translation>
    </message>
    <message>
        <source>That misses the ring. Your king can get there in one slide.</source>
        <translation>لم تصل إلى الحلقة. يستطيع ملكك بلوغها بنقلة واحدة.</translation>
    </message>
    <message>
        <source>A king jumps an enemy at any distance, and may land on any empty square beyond. Take the man and land in the ring.</source>
        <translation>يقفز الملك فوق قطعة الخصم من أي مسافة، ويهبط على أي مربع فارغ بعدها. كُل الحجر واهبط في الحلقة.</translation>
    </message>
    <message>
        <source>Jump over b5 and fly on to b8.</source>
        <translation>اقفز فوق b5 وواصل حتى b8.</translation>
    </message>
    <message>
        <source>Choosing where to land lets a king keep out of danger.</source>
        <translation>باختيار مكان الهبوط يبتعد الملك عن الخطر.</translation>
    </message>
    <message>
        <source>A good capture, but you landed short. A king may fly on, all the way to the ring.</source>
        <translation>أكل جيد، لكنك هبطت مبكرًا. يستطيع الملك أن يواصل حتى الحلقة.</translation>
    </message>
    <message>
        <source>A king cannot jump two pieces that stand together. Find the man that it can take.</source>
        <translation>لا يقفز الملك فوق قطعتين متلاصقتين. ابحث عن الحجر الذي يستطيع أكله.</translation>
    </message>
    <message>
        <source>Look along the king&apos;s row.</source>
        <translation>انظر على امتداد صف الملك.</translation>
    </message>
    <message>
        <source>The men on d5 and d6 keep each other safe. The lone one had no such friend.</source>
        <translation>الحجران على d5 وd6 يحمي أحدهما الآخر. أما الحجر الوحيد فلم يكن له رفيق.</translation>
    </message>
    <message>
        <source>A king too must take as many as it can. Land where it can turn and take a second man.</source>
        <translation>على الملك أيضًا أن يأكل أكبر عدد ممكن. اهبط حيث يستطيع أن ينعطف ويأكل حجرًا ثانيًا.</translation>
    </message>
    <message>
        <source>After jumping b5, stop on the row of the man on e7.</source>
        <translation>بعد القفز فوق b5، توقف في صف الحجر الذي على e7.</translation>
    </message>
    <message>
        <source>Only b7 led to a second capture, so the king had to land there.</source>
        <translation>المربع b7 وحده يقود إلى أكل ثانٍ، فكان على الملك أن يهبط فيه.</translation>
    </message>
    <message>
        <source>A king&apos;s journey</source>
        <translation>رحلة الملك</translation>
    </message>
    <message>
        <source>Pieces leave at once. No turning back.</source>
        <translation>تخرج القطع فورًا. ولا ارتداد إلى الوراء.</translation>
    </message>
    <message>
        <source>Your king stands between two men. Take one of them. Will it get the other too?</source>
        <translation>يقف ملكك بين حجرين. كُل أحدهما. هل سينال الآخر أيضًا؟</translation>
    </message>
    <message>
        <source>Jump left over b4, or right over f4.</source>
        <translation>اقفز يسارًا فوق b4، أو يمينًا فوق f4.</translation>
    </message>
    <message>
        <source>Only one. Between jumps a king may turn left or right, but never straight back.</source>
        <translation>واحد فقط. بين قفزتين ينعطف الملك يسارًا أو يمينًا، لكنه لا يرتد في الاتجاه المعاكس.</translation>
    </message>
    <message>
        <source>A capture may even end where it began. Take four men and come home to the ring, tapping each landing square.</source>
        <translation>قد ينتهي الأكل حيث بدأ. كُل أربعة أحجار وعُد إلى الحلقة، بالنقر على كل مربع تهبط فيه.</translation>
    </message>
    <message>
        <source>Land on c6, f6 and f2, and then on c2 again.</source>
        <translation>اهبط على c6 ثم f6 ثم f2، ثم عُد إلى c2.</translation>
    </message>
    <message>
        <source>Round the board and home again.</source>
        <translation>جولة حول الرقعة ثم عودة إلى البيت.</translation>
    </message>
    <message>
        <source>Four men, well taken! But your last jump could have ended in the ring.</source>
        <translation>أربعة أحجار، أحسنت! لكن كان يمكن لقفزتك الأخيرة أن تنتهي في الحلقة.</translation>
    </message>
    <message>
        <source>Each piece leaves the board the moment it is jumped. Take four men, and finish on the square where the first one stood.</source>
        <translation>تخرج كل قطعة من الرقعة لحظة القفز فوقها. كُل أربعة أحجار، وتوقف في المربع الذي كان فيه أولها.</translation>
    </message>
    <message>
        <source>Land on f4, f7 and c7. By then c4 is empty.</source>
        <translation>اهبط على f4 ثم f7 ثم c7. عندها يكون c4 فارغًا.</translation>
    </message>
    <message>
        <source>The square was free, because the man on it had already gone.</source>
        <translation>كان المربع فارغًا، لأن حجره كان قد خرج.</translation>
    </message>
    <message>
        <source>You took all four, but stopped outside the ring. That square is empty by the last jump.</source>
        <translation>أكلت الأربعة، لكنك توقفت خارج الحلقة. ذلك المربع يكون فارغًا عند القفزة الأخيرة.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>الفوز</translation>
    </message>
    <message>
        <source>Take every piece, or leave no move.</source>
        <translation>كُل جميع قطع خصمك، أو لا تترك له نقلة.</translation>
    </message>
    <message>
        <source>You win when your opponent has no pieces left. Finish the game.</source>
        <translation>تفوز حين لا تبقى لخصمك قطع. أنهِ المباراة.</translation>
    </message>
    <message>
        <source>Jump forward, then to the right.</source>
        <translation>اقفز إلى الأمام، ثم إلى اليمين.</translation>
    </message>
    <message>
        <source>Black has nothing left. You win!</source>
        <translation>لم يبقَ للأسود شيء. لقد فزت!</translation>
    </message>
    <message>
        <source>You also win when your opponent cannot move. Shut in the last black man.</source>
        <translation>وتفوز أيضًا حين يعجز خصمك عن الحركة. حاصر آخر حجر أسود.</translation>
    </message>
    <message>
        <source>He has only one free square. Can your king get there first?</source>
        <translation>ليس له إلا مربع فارغ واحد. هل يسبقه ملكك إليه؟</translation>
    </message>
    <message>
        <source>Black cannot step and cannot jump. You win!</source>
        <translation>لا يستطيع الأسود أن يخطو ولا أن يقفز. لقد فزت!</translation>
    </message>
    <message>
        <source>Black can still move. Look for the one free square next to that man.</source>
        <translation>ما زال الأسود يستطيع الحركة. ابحث عن المربع الفارغ الوحيد بجوار ذلك الحجر.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>التعادل</translation>
    </message>
    <message>
        <source>When nobody wins, in both rule sets.</source>
        <translation>حين لا يفوز أحد، في نظامَي القواعد.</translation>
    </message>
    <message>
        <source>Dama has two rule sets, which differ only in their draws. The usual one is the federation&apos;s: one piece each is a draw. Make it so.</source>
        <translation>للدامة نظامان من القواعد، لا يختلفان إلا في التعادل. المعتاد منهما قواعد الاتحاد: قطعة لكل طرف تعني التعادل. حقّق ذلك.</translation>
    </message>
    <message>
        <source>Take the man in front of you.</source>
        <translation>كُل الحجر الذي أمامك.</translation>
    </message>
    <message>
        <source>One piece each, so the game is drawn. Players may also simply agree a draw.</source>
        <translation>قطعة لكل طرف، فالمباراة تعادل. ويمكن للاعبَين أيضًا أن يتفقا على التعادل.</translation>
    </message>
    <message>
        <source>By the federation&apos;s rules, the same position for the third time is a draw. It has come twice with your king in the ring. Save the game!</source>
        <translation>في قواعد الاتحاد، ظهور الوضعية نفسها للمرة الثالثة تعادل. وقد ظهرت مرتين وملكك في الحلقة. أنقذ المباراة!</translation>
    </message>
    <message>
        <source>Move your king back to b2.</source>
        <translation>أعد ملكك إلى b2.</translation>
    </message>
    <message>
        <source>The same position three times, with the same side to move: a draw.</source>
        <translation>الوضعية نفسها ثلاث مرات، والدور للطرف نفسه: تعادل.</translation>
    </message>
    <message>
        <source>The game goes on. Only the ringed square brings the position back a third time.</source>
        <translation>المباراة مستمرة. مربع الحلقة وحده يعيد الوضعية للمرة الثالثة.</translation>
    </message>
    <message>
        <source>By the federation&apos;s rules, 40 moves each with no capture and no man moved is a draw. This move is the last of them, and you are ahead. Keep the game going!</source>
        <translation>في قواعد الاتحاد، 40 نقلة لكل طرف بلا أكل ولا تحريك حجر تعني التعادل. هذه النقلة آخرها، وأنت متقدم. أبقِ المباراة مستمرة!</translation>
    </message>
    <message>
        <source>Leave your kings where they are.</source>
        <translation>اترك ملوكك في أماكنها.</translation>
    </message>
    <message>
        <source>Moving a man starts the count again.</source>
        <translation>تحريك حجر يعيد العدّ من البداية.</translation>
    </message>
    <message>
        <source>That was another king move, the last one allowed. The game is drawn.</source>
        <translation>هذه نقلة ملك أخرى، وهي آخر المسموح. انتهت المباراة بالتعادل.</translation>
    </message>
    <message>
        <source>By the casual rules, a man against a king must play on. Only a lone king against a lone king is a draw. Earn it.</source>
        <translation>في القواعد الودية، يستمر اللعب بحجر ضد ملك. ولا تعادل إلا بملك وحيد ضد ملك وحيد. انتزع هذا التعادل.</translation>
    </message>
    <message>
        <source>Crown your man.</source>
        <translation>توّج حجرك.</translation>
    </message>
    <message>
        <source>King against king: a draw by the casual rules too.</source>
        <translation>ملك ضد ملك: تعادل في القواعد الودية أيضًا.</translation>
    </message>
    <message>
        <source>You still have only a man, so by the casual rules the game goes on.</source>
        <translation>ما زال لديك حجر فقط، فالمباراة مستمرة في القواعد الودية.</translation>
    </message>
    <message>
        <source>By the casual rules, fifty king moves since the last capture make a draw, counting both sides. There have been 49, and you are behind. Draw the game.</source>
        <translation>في القواعد الودية، خمسون نقلة للملوك من الطرفين معًا منذ آخر أكل تعني التعادل. لُعبت 49 منها، وأنت متأخر. حقّق التعادل.</translation>
    </message>
    <message>
        <source>Any move of your king will do.</source>
        <translation>أي نقلة بملكك تكفي.</translation>
    </message>
    <message>
        <source>That was the fiftieth. The casual rules have no draw by repetition.</source>
        <translation>تلك هي النقلة الخمسون. ولا تعادل بالتكرار في القواعد الودية.</translation>
    </message>
    <message>
        <source>That was a man&apos;s move. Only king moves count towards the fifty.</source>
        <translation>هذه نقلة حجر. نقلات الملوك وحدها تُحسب من الخمسين.</translation>
    </message>
    <message>
        <source>Set a trap</source>
        <translation>انصب فخًا</translation>
    </message>
    <message>
        <source>Make the longest capture work for you.</source>
        <translation>اجعل الأكل الأطول يعمل لصالحك.</translation>
    </message>
    <message>
        <source>Black threatens to take three men, and he must capture if he can. Step away with one of the three. While he takes the other two, you can prepare a bigger capture.</source>
        <translation>يهدد الأسود بأكل ثلاثة أحجار، وعليه أن يأكل إن استطاع. ابتعد بواحد من الثلاثة. وبينما يأكل الاثنين الآخرين تستطيع أن تجهّز أكلًا أكبر.</translation>
    </message>
    <message>
        <source>That misses the trap. While Black is bound to capture, you can step right up to his other men.</source>
        <translation>هكذا يفوتك الفخ. ما دام الأسود ملزمًا بالأكل، تستطيع أن تقترب من أحجاره الأخرى حتى تلاصقها.</translation>
    </message>
    <message>
        <source>That lets the chance go. Look for the gift that wins more back.</source>
        <translation>هكذا تضيع الفرصة. ابحث عن الهدية التي تعود عليك بأكثر منها.</translation>
    </message>
    <message>
        <source>Look for a gift that pulls one black man away from the others.</source>
        <translation>ابحث عن هدية تسحب حجرًا أسود بعيدًا عن البقية.</translation>
    </message>
    <message>
        <source>Look for a gift that splits a pair and lets your king in.</source>
        <translation>ابحث عن هدية تفرّق حجرين متلاصقين وتفتح الطريق لملكك.</translation>
    </message>
    <message>
        <source>Look before you step</source>
        <translation>انظر قبل أن تخطو</translation>
    </message>
    <message>
        <source>Which man can go forward safely?</source>
        <translation>أي حجر يتقدم بأمان؟</translation>
    </message>
    <message>
        <source>Move a man to one of the three rings. Only one of them is safe.</source>
        <translation>حرّك حجرًا إلى إحدى الحلقات الثلاث. واحدة منها فقط آمنة.</translation>
    </message>
    <message>
        <source>A man who steps leaves an empty square behind. Could Black land on it?</source>
        <translation>الحجر الذي يخطو يترك مكانه فارغًا. هل يستطيع الأسود الهبوط فيه؟</translation>
    </message>
    <message>
        <source>Safe. On the other two rings, Black would have jumped you.</source>
        <translation>أنت في أمان. على الحلقتين الأخريين كان الأسود سيأكل حجرك.</translation>
    </message>
    <message>
        <source>That ring is not safe. Try another.</source>
        <translation>تلك الحلقة ليست آمنة. جرّب غيرها.</translation>
    </message>
    <message>
        <source>Now the danger is hidden: a wrong step lets Black give a man and take more. Which ring is safe?</source>
        <translation>الخطر خفيّ هذه المرة: الخطوة الخاطئة تتيح للأسود أن يعطي حجرًا ويأكل أكثر. أي حلقة آمنة؟</translation>
    </message>
    <message>
        <source>Picture your man on each ring. What could Black then make you take?</source>
        <translation>تخيّل حجرك على كل حلقة. ماذا يستطيع الأسود أن يجبرك على أكله عندها؟</translation>
    </message>
    <message>
        <source>Before you step up, look at Black&apos;s gifts as well as the captures.</source>
        <translation>قبل أن تتقدم، انظر ماذا يأكل الأسود وماذا يعطي أيضًا.</translation>
    </message>
    <message>
        <source>Shut the door</source>
        <translation>أغلق الباب</translation>
    </message>
    <message>
        <source>One gap can let a man through to a crown.</source>
        <translation>ثغرة واحدة قد توصل خصمك إلى التاج.</translation>
    </message>
    <message>
        <source>Black threatens to jump through your rows and be crowned. Stop it.</source>
        <translation>يهدد الأسود بالقفز عبر صفوفك حتى التاج. امنعه.</translation>
    </message>
    <message>
        <source>Black&apos;s first jump would land on {square}.</source>
        <translation>قفزة الأسود الأولى تهبط على {square}.</translation>
    </message>
    <message>
        <source>The door is shut. Your first row starts empty, so watch every gap in front of it.</source>
        <translation>أُغلق الباب. صفك الأول فارغ من البداية، فانتبه لكل ثغرة أمامه.</translation>
    </message>
    <message>
        <source>That does not make you safe. Fill the gap, or step out of the way.</source>
        <translation>لم يزُل الخطر. سُدّ الثغرة أو ابتعد عن الطريق.</translation>
    </message>
    <message>
        <source>Black cannot capture yet, but threatens to give men and then jump to a crown. Stop it.</source>
        <translation>لا يستطيع الأسود الأكل بعد، لكنه يهدد بأن يعطي أحجارًا ثم يقفز إلى التاج. امنعه.</translation>
    </message>
    <message>
        <source>If Black gives a man on e5, the capture that follows lands on e3.</source>
        <translation>إن أعطى الأسود حجرًا على e5، فسيهبط بعدها على e3 وهو يأكل.</translation>
    </message>
    <message>
        <source>Which way to take?</source>
        <translation>كيف تأكل؟</translation>
    </message>
    <message>
        <source>Two captures, and only one is good.</source>
        <translation>أكلتان، وواحدة فقط جيدة.</translation>
    </message>
    <message>
        <source>You must capture, and there are two ways. Choose the right one.</source>
        <translation>عليك أن تأكل، وأمامك طريقان. اختر الصحيح.</translation>
    </message>
    <message>
        <source>Play each capture in your head. What can Black take next?</source>
        <translation>العب كل أكلة في ذهنك. ماذا يأكل الأسود بعدها؟</translation>
    </message>
    <message>
        <source>Right. Look at where your man lands, and at the gap that he leaves.</source>
        <translation>صحيح. انظر أين يهبط حجرك، وأي ثغرة يتركها.</translation>
    </message>
    <message>
        <source>Try the other capture.</source>
        <translation>جرّب الأكلة الأخرى.</translation>
    </message>
    <message>
        <source>One of these captures walks into a shot. Choose the other.</source>
        <translation>إحدى الأكلتين توقعك في ضربة. اختر الأخرى.</translation>
    </message>
    <message>
        <source>After your capture, could Black give another man and take more?</source>
        <translation>بعد أن تأكل، هل يستطيع الأسود أن يعطي حجرًا آخر ويأكل أكثر؟</translation>
    </message>
    <message>
        <source>The first shots</source>
        <translation>الضربات الأولى</translation>
    </message>
    <message>
        <source>Punish a careless step.</source>
        <translation>عاقب الخطوة المتهورة.</translation>
    </message>
    <message>
        <source>Black has left gaps between the men. Give, and take more back.</source>
        <translation>ترك الأسود فراغات بين أحجاره. أعطِ، وكُل أكثر مما أعطيت.</translation>
    </message>
    <message>
        <source>Lure a black man to {square}.</source>
        <translation>استدرج حجرًا أسود إلى {square}.</translation>
    </message>
    <message>
        <source>You are ahead, and the game has hardly begun.</source>
        <translation>تقدمتَ والمباراة في أولها.</translation>
    </message>
    <message>
        <source>One gift is not enough here. Give twice, then take.</source>
        <translation>هدية واحدة لا تكفي هنا. أعطِ مرتين، ثم كُل.</translation>
    </message>
    <message>
        <source>An early king</source>
        <translation>ملك مبكر</translation>
    </message>
    <message>
        <source>Jump through the gaps to the far row.</source>
        <translation>اقفز عبر الفراغات إلى الصف الأخير.</translation>
    </message>
    <message>
        <source>Give one man, and jump all the way to a crown.</source>
        <translation>أعطِ حجرًا، واقفز حتى التاج.</translation>
    </message>
    <message>
        <source>Your road to the crown starts on {square}.</source>
        <translation>طريقك إلى التاج يبدأ من {square}.</translation>
    </message>
    <message>
        <source>A king already! Black&apos;s far row was empty, and the gaps led there.</source>
        <translation>ملك بهذه السرعة! كان صف الأسود الأخير فارغًا، والفراغات أوصلتك إليه.</translation>
    </message>
    <message>
        <source>That misses the crown. Look for a road of jumps to the far row.</source>
        <translation>هكذا يفوتك التاج. ابحث عن طريق من القفزات إلى الصف الأخير.</translation>
    </message>
    <message>
        <source>Black is about to take a man, and cannot refuse. Use that move to get ready for a crown.</source>
        <translation>الأسود على وشك أكل حجر، ولا يستطيع الرفض. استغل هذه النقلة لتستعد للتاج.</translation>
    </message>
    <message>
        <source>Now three gifts in a row. See it to the end before you start.</source>
        <translation>والآن ثلاث هدايا متتالية. احسبها إلى آخرها قبل أن تبدأ.</translation>
    </message>
    <message>
        <source>Catch the early king</source>
        <translation>اصطد الملك المبكر</translation>
    </message>
    <message>
        <source>A king must take the bait too.</source>
        <translation>الملك أيضًا مجبر على أكل الطُّعم.</translation>
    </message>
    <message>
        <source>Black has a king behind your men. Offer it bait, and take it.</source>
        <translation>للأسود ملك خلف أحجارك. قدّم له طُعمًا، ثم كُله.</translation>
    </message>
    <message>
        <source>Make the king land on {square}.</source>
        <translation>أجبر الملك على الهبوط في {square}.</translation>
    </message>
    <message>
        <source>The king is gone. On a full board it has few squares to land on.</source>
        <translation>ذهب الملك. في الرقعة المزدحمة تقلّ المربعات التي يهبط فيها.</translation>
    </message>
    <message>
        <source>The king is still free. Which gift leaves it only one square to land on?</source>
        <translation>ما زال الملك طليقًا. أي هدية تترك له مربعًا واحدًا يهبط فيه؟</translation>
    </message>
    <message>
        <source>Get between two</source>
        <translation>ادخل بين اثنين</translation>
    </message>
    <message>
        <source>Attack two men at once.</source>
        <translation>هاجم حجرين معًا.</translation>
    </message>
    <message>
        <source>Step between two black men. Neither can jump you, for the other is in the way.</source>
        <translation>ادخل بين حجرين أسودين. لن يأكلك أي منهما، لأن الآخر يسدّ طريقه.</translation>
    </message>
    <message>
        <source>Look at the gap on {square}.</source>
        <translation>انظر إلى الفراغ على {square}.</translation>
    </message>
    <message>
        <source>You attacked two men, and Black could not save both.</source>
        <translation>هاجمت حجرين، ولم يستطع الأسود إنقاذهما معًا.</translation>
    </message>
    <message>
        <source>That lets the chance go. Look for a square with a black man on each side.</source>
        <translation>هكذا تضيع الفرصة. ابحث عن مربع على جانبيه حجران أسودان.</translation>
    </message>
    <message>
        <source>There is more than one gap here. Only one of them wins.</source>
        <translation>هنا أكثر من فراغ، وواحد فقط يربح.</translation>
    </message>
    <message>
        <source>A king can get between two men from far away. Find the square.</source>
        <translation>يستطيع الملك أن يدخل بين حجرين من بعيد. جد المربع.</translation>
    </message>
    <message>
        <source>Clear the way</source>
        <translation>افتح الطريق</translation>
    </message>
    <message>
        <source>Pull a man off the square that you need.</source>
        <translation>اسحب الحجر عن المربع الذي تحتاجه.</translation>
    </message>
    <message>
        <source>A black man stands where you want to land. Give him something to take.</source>
        <translation>حجر أسود يقف حيث تريد أن تهبط. أعطه شيئًا يأكله.</translation>
    </message>
    <message>
        <source>The man on {square} is in your way.</source>
        <translation>الحجر على {square} يسدّ طريقك.</translation>
    </message>
    <message>
        <source>He had to capture, and left the square that you needed.</source>
        <translation>اضطر إلى الأكل، فترك المربع الذي تحتاجه.</translation>
    </message>
    <message>
        <source>Lead him along</source>
        <translation>استدرجه خطوة خطوة</translation>
    </message>
    <message>
        <source>Gift after gift, to where you want him.</source>
        <translation>هدية بعد هدية، إلى حيث تريده.</translation>
    </message>
    <message>
        <source>Feed the same black man twice, until he stands where your capture begins.</source>
        <translation>أطعم الحجر الأسود نفسه مرتين، حتى يقف حيث يبدأ أكلك.</translation>
    </message>
    <message>
        <source>Every move of Black&apos;s was forced. Find the last capture first, then the gifts that lead to it.</source>
        <translation>كل نقلات الأسود كانت إجبارية. جد الأكلة الأخيرة أولًا، ثم الهدايا التي تقود إليها.</translation>
    </message>
    <message>
        <source>The king&apos;s sweep</source>
        <translation>الملك يكنس الرقعة</translation>
    </message>
    <message>
        <source>One gift, and the king takes them all.</source>
        <translation>هدية واحدة، ويحصد الملك الأحجار.</translation>
    </message>
    <message>
        <source>Offer a man, and open a long road for your king.</source>
        <translation>قدّم حجرًا، وافتح لملكك طريقًا طويلًا.</translation>
    </message>
    <message>
        <source>Make the man on {square} jump, then follow your king&apos;s road.</source>
        <translation>أجبر الحجر على {square} على القفز، ثم تتبّع طريق ملكك.</translation>
    </message>
    <message>
        <source>Swept up! Men who stand apart are a king&apos;s prey.</source>
        <translation>كنستها! الأحجار المتفرقة فريسة للملك.</translation>
    </message>
    <message>
        <source>Black is about to take your man. Put your king where that helps you.</source>
        <translation>الأسود على وشك أكل حجرك. ضع ملكك حيث يفيدك ذلك.</translation>
    </message>
    <message>
        <source>Stop the last man</source>
        <translation>أوقف الحجر الأخير</translation>
    </message>
    <message>
        <source>Two against one, without a swap.</source>
        <translation>اثنان ضد واحد، دون أن تخسر قطعة.</translation>
    </message>
    <message>
        <source>Two men against one. Catch him, and lose neither: one each is a draw.</source>
        <translation>حجران ضد حجر. أمسك به ولا تخسر أيًّا منهما، فبقاء قطعة لكل طرف يعني التعادل.</translation>
    </message>
    <message>
        <source>Close in from the side, so that you can jump him when he steps down.</source>
        <translation>اقترب منه من الجانب، لتأكله حين ينزل.</translation>
    </message>
    <message>
        <source>Caught! He ran out of safe squares.</source>
        <translation>أمسكت به! لم يبقَ له مربع آمن.</translation>
    </message>
    <message>
        <source>You have a king, but Black is one step from a crown. Win.</source>
        <translation>لديك ملك، لكن الأسود على بعد خطوة من التاج. فُز.</translation>
    </message>
    <message>
        <source>Get your king to the bottom row first.</source>
        <translation>اسبقه بملكك إلى الصف السفلي.</translation>
    </message>
    <message>
        <source>Your men cannot stop him alone. You need a king.</source>
        <translation>أحجارك وحدها لن توقفه. تحتاج إلى ملك.</translation>
    </message>
    <message>
        <source>Run for the crown. Then guard a row that he has to step on.</source>
        <translation>اركض إلى التاج. ثم احرس صفًا لا بد أن يدخله.</translation>
    </message>
    <message>
        <source>Save the draw</source>
        <translation>أنقذ التعادل</translation>
    </message>
    <message>
        <source>When you are behind, play for one piece each.</source>
        <translation>حين تقلّ قطعك عن خصمك، العب لتبقى قطعة لكل طرف.</translation>
    </message>
    <message>
        <source>Black is winning, unless you find the way out. Hold the draw against perfect play.</source>
        <translation>سيفوز الأسود إن لم تجد المخرج. حافظ على التعادل أمام لعب لا يخطئ.</translation>
    </message>
    <message>
        <source>Get between them. One capture is all that you need.</source>
        <translation>ادخل بينهما. تكفيك أكلة واحدة.</translation>
    </message>
    <message>
        <source>Saved! Never give up while one piece each is still possible.</source>
        <translation>نجوت! لا تستسلم ما دام «غايّم» ممكنًا.</translation>
    </message>
    <message>
        <source>Offer the king a man, and take it where it lands.</source>
        <translation>قدّم للملك حجرًا، وكُله حيث يهبط.</translation>
    </message>
    <message>
        <source>Crown your man, then chase the man on the edge.</source>
        <translation>توّج حجرك، ثم طارد الحجر الذي على الحافة.</translation>
    </message>
    <message>
        <source>Attack the men with your king, and look for two in one move.</source>
        <translation>هاجم الأحجار بملكك، وابحث عن اثنين في نقلة واحدة.</translation>
    </message>
    <message>
        <source>Crown your man. If Black then takes the other, be ready to take back.</source>
        <translation>توّج حجرك. وإن أكل الأسود الحجر الآخر فكن مستعدًا لتأكله.</translation>
    </message>
    <message>
        <source>You are still behind. The right gift would bring the draw at once.</source>
        <translation>ما زلت متأخرًا. الهدية الصحيحة تأتي بالتعادل فورًا.</translation>
    </message>
    <message>
        <source>Black threatens to guard both your row and your column. Get out of the corner, and hold on for three moves.</source>
        <translation>يهدد الأسود بحراسة صفك وعمودك معًا. اخرج من الزاوية، واصمد ثلاث نقلات.</translation>
    </message>
    <message>
        <source>Black had to move, and every move lost. Two kings win only by guarding both the lone king&apos;s row and its column.</source>
        <translation>كان على الأسود أن يلعب، وكل نقلاته خاسرة. لا يفوز الملكان إلا بحراسة صف الملك الوحيد وعموده معًا.</translation>
    </message>
    <message>
        <source>Three against two</source>
        <translation>ثلاثة ضد اثنين</translation>
    </message>
    <message>
        <source>What wins, and how.</source>
        <translation>أي القطع تفوز، وكيف.</translation>
    </message>
    <message>
        <source>Three kings make short work of two men. Win in two moves.</source>
        <translation>ثلاثة ملوك تهزم حجرين بسهولة. فُز في نقلتين.</translation>
    </message>
    <message>
        <source>Give one piece, so that a king can take both of Black&apos;s in one move.</source>
        <translation>أعطِ قطعة ليأكل ملكك قطعتَي الأسود في نقلة واحدة.</translation>
    </message>
    <message>
        <source>Both at once! A plain swap would leave two against one, which is often a draw.</source>
        <translation>الاثنتان معًا! التبادل العادي يترك اثنتين ضد واحدة، وكثيرًا ما يكون ذلك تعادلًا.</translation>
    </message>
    <message>
        <source>That does not win in so few moves.</source>
        <translation>هذه النقلة لا تفوز بالسرعة المطلوبة.</translation>
    </message>
    <message>
        <source>Three kings almost always beat a king and a man. Win in two moves.</source>
        <translation>ثلاثة ملوك تهزم ملكًا وحجرًا في كل الأحوال تقريبًا. فُز في نقلتين.</translation>
    </message>
    <message>
        <source>Three kings beat two only from a good position. This is one. Win in two moves.</source>
        <translation>لا تهزم ثلاثة ملوك ملكين إلا من وضعية جيدة كهذه. فُز في نقلتين.</translation>
    </message>
    <message>
        <source>Two kings and a man mostly draw against two kings, but not here. Win in two moves.</source>
        <translation>ملكان وحجر يتعادلان غالبًا مع ملكين، لكن ليس هنا. فُز في نقلتين.</translation>
    </message>
    <message>
        <source>Three kings almost always beat a king and a man. Win in three moves.</source>
        <translation>ثلاثة ملوك تهزم ملكًا وحجرًا في كل الأحوال تقريبًا. فُز في ثلاث نقلات.</translation>
    </message>
    <message>
        <source>Place a king first, so that the bait cannot fail.</source>
        <translation>ضع ملكًا في مكانه أولًا حتى لا يضيع الطُّعم.</translation>
    </message>
    <message>
        <source>Three kings beat two only from a good position. This is one. Win in three moves.</source>
        <translation>لا تهزم ثلاثة ملوك ملكين إلا من وضعية جيدة كهذه. فُز في ثلاث نقلات.</translation>
    </message>
    <message>
        <source>Give two kings, one after the other. The third takes both of Black&apos;s.</source>
        <translation>أعطِ ملكين واحدًا بعد الآخر، والثالث يأكل ملكَي الأسود.</translation>
    </message>
    <message>
        <source>Three kings beat two only from a good position. This is one. Win in four moves.</source>
        <translation>لا تهزم ثلاثة ملوك ملكين إلا من وضعية جيدة كهذه. فُز في أربع نقلات.</translation>
    </message>
    <message>
        <source>Step right up beside e5. Black may not take that man, for it would be only one.</source>
        <translation>تقدّم إلى جانب e5 مباشرةً. لا يجوز للأسود أكل ذلك الحجر، لأنه واحد فقط.</translation>
    </message>
    <message>
        <source>Black had to take two, and you took three.</source>
        <translation>اضطر الأسود إلى أكل اثنين، وأكلت أنت ثلاثة.</translation>
    </message>
    <message>
        <source>The man on h3 threatens to take two. Do not defend: attack!</source>
        <translation>الحجر على h3 يهدد بأكل اثنين. لا تدافع، بل هاجم!</translation>
    </message>
    <message>
        <source>Stand in front of f6, and see how far you could jump from there.</source>
        <translation>قف أمام f6، وانظر إلى أين يمكنك القفز من هناك.</translation>
    </message>
    <message>
        <source>The man on f6 could only watch. The longer capture came first.</source>
        <translation>لم يملك الحجر على f6 إلا أن يتفرج. فالأولوية للأكل الأطول.</translation>
    </message>
    <message>
        <source>First find the capture that Black must make. Then find the move that wins a crown.</source>
        <translation>ابحث أولًا عن الأكل المفروض على الأسود. ثم ابحث عن النقلة التي تكسبك تاجًا.</translation>
    </message>
    <message>
        <source>While b5 is busy taking two, a man beside d6 is safe.</source>
        <translation>ما دام b5 مشغولًا بأكل اثنين، فالحجر بجانب d6 في أمان.</translation>
    </message>
    <message>
        <source>Three men and a crown, for two. A threat against you can be a chance.</source>
        <translation>ثلاثة أحجار وتاج مقابل حجرين. قد يكون تهديد خصمك فرصة لك.</translation>
    </message>
    <message>
        <source>Move in groups</source>
        <translation>تحرّك في مجموعات</translation>
    </message>
    <message>
        <source>Men who guard each other are hard to take.</source>
        <translation>الأحجار التي يحمي بعضها بعضًا يصعب أكلها.</translation>
    </message>
    <message>
        <source>Black threatens to jump your man on a4. A man cannot be jumped if the square behind him is filled. Guard him.</source>
        <translation>يهدد الأسود بالقفز فوق حجرك على a4. لا يمكن القفز فوق حجر إذا كان المربع خلفه مشغولًا. احمِه.</translation>
    </message>
    <message>
        <source>Black would land on a3. Get there first.</source>
        <translation>سيهبط الأسود على a3. اسبقه إليه.</translation>
    </message>
    <message>
        <source>Now your two men stand together, and Black has nowhere to land.</source>
        <translation>حجراك الآن متلاصقان، ولا مكان يهبط فيه الأسود.</translation>
    </message>
    <message>
        <source>Keep your men together. Fill the square where Black would land.</source>
        <translation>أبقِ أحجارك معًا. املأ المربع الذي سيهبط فيه الأسود.</translation>
    </message>
    <message>
        <source>One of your men has run ahead and is in danger. Send him a friend.</source>
        <translation>سبق أحد أحجارك رفاقه وصار في خطر. أرسل إليه رفيقًا.</translation>
    </message>
    <message>
        <source>The man on a6 wants to jump to a4.</source>
        <translation>الحجر على a6 يريد القفز إلى a4.</translation>
    </message>
    <message>
        <source>A man who leads the way needs a friend right behind him.</source>
        <translation>الحجر الذي يتقدم الصفوف يحتاج إلى رفيق خلفه مباشرةً.</translation>
    </message>
    <message>
        <source>That leaves your men scattered. A guard behind a5 keeps them together.</source>
        <translation>هكذا تبقى أحجارك متفرقة. حارس خلف a5 يجمع شملها.</translation>
    </message>
    <message>
        <source>Your men stand close, but there is one gap in the wall. Find it and fill it.</source>
        <translation>أحجارك متقاربة، لكن في الجدار ثغرة واحدة. ابحث عنها وسُدّها.</translation>
    </message>
    <message>
        <source>Which square would the man on g6 land on?</source>
        <translation>على أي مربع سيهبط الحجر الذي على g6؟</translation>
    </message>
    <message>
        <source>Before each move, ask where an enemy could land.</source>
        <translation>قبل كل نقلة، اسأل نفسك: أين يمكن أن يهبط الخصم؟</translation>
    </message>
    <message>
        <source>That does not mend the wall. Fill the gap behind your man on g5.</source>
        <translation>هذا لا يصلح الجدار. سُدّ الثغرة خلف حجرك على g5.</translation>
    </message>
    <message>
        <source>Give one, take more</source>
        <translation>أعطِ واحدًا وخذ أكثر</translation>
    </message>
    <message>
        <source>A gift cannot be refused.</source>
        <translation>الهدية لا تُرد.</translation>
    </message>
    <message>
        <source>Black must capture whatever you offer. Give one man, so that you can take two.</source>
        <translation>على الأسود أن يأكل كل ما تقدمه له. أعطِه حجرًا لتأكل اثنين.</translation>
    </message>
    <message>
        <source>Put a man beside h5. Where will Black land?</source>
        <translation>ضع حجرًا بجانب h5. أين سيهبط الأسود؟</translation>
    </message>
    <message>
        <source>One for two. Your gift pulled Black&apos;s man to just where you wanted him.</source>
        <translation>واحد مقابل اثنين. جرّت هديتك حجر الأسود إلى حيث تريده تمامًا.</translation>
    </message>
    <message>
        <source>There is more than one way to give a man here. Find the gift that pays.</source>
        <translation>هنا أكثر من طريقة لإعطاء حجر. ابحث عن الهدية الرابحة.</translation>
    </message>
    <message>
        <source>Lure a black man to d5, right in front of your man on d4.</source>
        <translation>استدرج حجرًا أسود إلى d5، أمام حجرك على d4 مباشرةً.</translation>
    </message>
    <message>
        <source>Picture the board after Black&apos;s capture, and only then give.</source>
        <translation>تخيّل الرقعة بعد أن يأكل الأسود، ثم أعطِ.</translation>
    </message>
    <message>
        <source>Give one man, take three, and win a crown.</source>
        <translation>أعطِ حجرًا، وكُل ثلاثة، واكسب تاجًا.</translation>
    </message>
    <message>
        <source>Your man on f4 needs a black man on f5 to start from.</source>
        <translation>يحتاج حجرك على f4 إلى حجر أسود على f5 ليبدأ منه.</translation>
    </message>
    <message>
        <source>Players call such a combination an açmaz. You will find many more in the puzzles.</source>
        <translation>يسمي اللاعبون هذه التركيبة «أتشماز» (açmaz). وستجد كثيرًا مثلها في الألغاز.</translation>
    </message>
    <message>
        <source>Along the edge</source>
        <translation>على الحافة</translation>
    </message>
    <message>
        <source>The safest road to a crown.</source>
        <translation>أسلم طريق إلى التاج.</translation>
    </message>
    <message>
        <source>A man on the edge cannot be jumped from the side, for there is nowhere to land. Advance the man who can get through.</source>
        <translation>لا يمكن القفز من الجانب فوق حجر على الحافة، إذ لا مكان للهبوط. قدّم الحجر الذي يستطيع العبور.</translation>
    </message>
    <message>
        <source>On a6, nothing can jump your man.</source>
        <translation>على a6 لا شيء يستطيع القفز فوق حجرك.</translation>
    </message>
    <message>
        <source>Black&apos;s man on b7 cannot stop him now.</source>
        <translation>لم يعد حجر الأسود على b7 قادرًا على إيقافه.</translation>
    </message>
    <message>
        <source>That gives Black time to close the road. The edge is open now.</source>
        <translation>هذا يمنح الأسود وقتًا لإغلاق الطريق. الحافة مفتوحة الآن.</translation>
    </message>
    <message>
        <source>Black&apos;s man on b6 is about to block the edge. Do not give him the time.</source>
        <translation>يوشك حجر الأسود على b6 أن يسد الحافة. لا تمهله.</translation>
    </message>
    <message>
        <source>Step up to a5. If Black then moves to a6, you jump him.</source>
        <translation>تقدّم إلى a5. فإن انتقل الأسود إلى a6 قفزت فوقه.</translation>
    </message>
    <message>
        <source>Now Black cannot step in front of you without being taken.</source>
        <translation>الآن لا يستطيع الأسود الوقوف أمامك دون أن يؤكل.</translation>
    </message>
    <message>
        <source>Too slow: Black gets the time to guard the edge.</source>
        <translation>تأخرت: صار لدى الأسود وقت لحراسة الحافة.</translation>
    </message>
    <message>
        <source>Two black men stand between you and the far row. Find the way past them.</source>
        <translation>حجران أسودان يقفان بينك وبين الصف الأخير. ابحث عن طريق لتجاوزهما.</translation>
    </message>
    <message>
        <source>Run up the right edge. The man on g6 cannot take you there.</source>
        <translation>انطلق على الحافة اليمنى. الحجر على g6 لا يستطيع أكلك هناك.</translation>
    </message>
    <message>
        <source>You stand right beside Black, and he cannot touch you. The crown is two steps away.</source>
        <translation>تقف بجانب الأسود تمامًا ولا يستطيع أن يمسّك. والتاج على بُعد خطوتين.</translation>
    </message>
    <message>
        <source>Lines and kings</source>
        <translation>الأحجار المصطفّة والملك</translation>
    </message>
    <message>
        <source>Men in a line with gaps all fall at once.</source>
        <translation>أحجار على خط واحد بينها ثغرات تسقط كلها معًا.</translation>
    </message>
    <message>
        <source>See what a king does to men who line up with gaps between them.</source>
        <translation>انظر ما يفعله الملك بأحجار تصطف وبينها ثغرات.</translation>
    </message>
    <message>
        <source>Go along the king&apos;s row, landing in each gap.</source>
        <translation>سِر على صف الملك، واهبط في كل ثغرة.</translation>
    </message>
    <message>
        <source>Three in one move. The pair on a6 and a7 left no gap, and is safe.</source>
        <translation>ثلاثة في نقلة واحدة. أما الحجران على a6 وa7 فلم يتركا ثغرة، وهما في أمان.</translation>
    </message>
    <message>
        <source>Now the king is Black&apos;s, and it is eyeing your men on the sixth row. Save them.</source>
        <translation>الملك الآن للأسود، وعينه على أحجارك في الصف السادس. أنقذها.</translation>
    </message>
    <message>
        <source>Fill the gap behind b6. A king cannot jump two together.</source>
        <translation>سُدّ الثغرة خلف b6. الملك لا يقفز فوق حجرين متلاصقين.</translation>
    </message>
    <message>
        <source>With the gap closed, the king has nothing to jump.</source>
        <translation>بعد سد الثغرة لم يبقَ للملك ما يقفز فوقه.</translation>
    </message>
    <message>
        <source>Your men are still easy prey for the king. Close the gap behind b6 instead.</source>
        <translation>ما زالت أحجارك فريسة سهلة للملك. الأفضل أن تسد الثغرة خلف b6.</translation>
    </message>
    <message>
        <source>Black&apos;s men stand together, safe from your king. Give a man to pull them apart.</source>
        <translation>أحجار الأسود متلاصقة، في مأمن من ملكك. أعطِ حجرًا لتفرّقها.</translation>
    </message>
    <message>
        <source>Lure the man on b3 along the row, towards your king.</source>
        <translation>استدرج الحجر الذي على b3 على امتداد الصف، نحو ملكك.</translation>
    </message>
    <message>
        <source>One gap was all that your king needed.</source>
        <translation>ثغرة واحدة كانت كل ما يحتاج إليه ملكك.</translation>
    </message>
    <message>
        <source>Your king faces two pairs, and can jump neither. Break one up.</source>
        <translation>أمام ملكك زوجان من الأحجار، ولا يستطيع القفز فوق أي منهما. فرّق أحدهما.</translation>
    </message>
    <message>
        <source>Make the man on c6 leave his friend.</source>
        <translation>أجبر الحجر الذي على c6 على ترك رفيقه.</translation>
    </message>
    <message>
        <source>You lined them up yourself. Never let a king do that to you!</source>
        <translation>لقد صففتها بنفسك. لا تدع ملكًا يفعل بك ذلك أبدًا!</translation>
    </message>
    <message>
        <source>Gayyım</source>
        <translation>غايّم (Gayyım)‏</translation>
    </message>
    <message>
        <source>One piece each is a draw.</source>
        <translation>قطعة لكل طرف تعني التعادل.</translation>
    </message>
    <message>
        <source>One piece each is called gayyım, and by the federation&apos;s rules it is a draw. Take a man. But won&apos;t Black&apos;s king take you back?</source>
        <translation>بقاء قطعة لكل طرف يسمى «غايّم»، وهو تعادل في قواعد الاتحاد. كُل حجرًا. ولكن، ألن يأكلك ملك الأسود بعدها؟</translation>
    </message>
    <message>
        <source>Jump to d5, and fear nothing.</source>
        <translation>اقفز إلى d5 ولا تخف.</translation>
    </message>
    <message>
        <source>It never gets the chance. The draw comes at once, even with a capture waiting.</source>
        <translation>لن تتاح له الفرصة. يقع التعادل فورًا، حتى لو كان الأكل ممكنًا.</translation>
    </message>
    <message>
        <source>You are a man behind. Swap pieces until there is just one each.</source>
        <translation>أنت متأخر بحجر. بادل القطع حتى تبقى واحدة لكل طرف.</translation>
    </message>
    <message>
        <source>Give one man and take two.</source>
        <translation>أعطِ حجرًا وكُل اثنين.</translation>
    </message>
    <message>
        <source>Gayyım! When you are behind, remember this way out.</source>
        <translation>غايّم! تذكّر هذا المخرج حين تكون متأخرًا.</translation>
    </message>
    <message>
        <source>One man against two, but a king can still save you. Hold out for four moves against perfect play.</source>
        <translation>حجر ضد حجرين، لكن الملك قد ينقذك. اصمد أربع نقلات أمام لعب لا يخطئ.</translation>
    </message>
    <message>
        <source>Run straight for the crown. Then keep your king where it cannot be taken.</source>
        <translation>انطلق إلى التاج مباشرةً. ثم أبقِ ملكك حيث لا يمكن أكله.</translation>
    </message>
    <message>
        <source>Still standing. If your king takes just one piece, it is gayyım.</source>
        <translation>ما زلت صامدًا. إن أكل ملكك قطعة واحدة فقط فهو «غايّم».</translation>
    </message>
    <message>
        <source>Now you are ahead, and Black hopes for a draw. Win, without letting that man become a safe king.</source>
        <translation>أنت الآن متقدم، والأسود يأمل في التعادل. فُز، ولا تدع ذلك الحجر يصير ملكًا آمنًا.</translation>
    </message>
    <message>
        <source>Guard the bottom row with your king, so that a new king there is taken at once.</source>
        <translation>احرس الصف السفلي بملكك، لتأكل فورًا أي ملك جديد فيه.</translation>
    </message>
    <message>
        <source>You kept both your pieces and caught the last man. No gayyım today.</source>
        <translation>حافظت على قطعتيك وأمسكت بآخر حجر. لا «غايّم» اليوم.</translation>
    </message>
    <message>
        <source>The bottom row is unguarded, so Black can crown and hold the draw.</source>
        <translation>الصف السفلي بلا حراسة، فيستطيع الأسود أن يتوّج حجره ويضمن التعادل.</translation>
    </message>
    <message>
        <source>Two kings against one</source>
        <translation>ملكان ضد ملك</translation>
    </message>
    <message>
        <source>Why it is nearly always a draw.</source>
        <translation>لماذا تنتهي بالتعادل في أغلب الأحيان.</translation>
    </message>
    <message>
        <source>Two kings rarely beat one. If they give a king as bait, you take it, and one each is a draw. Hold out for five moves against perfect play.</source>
        <translation>نادرًا ما يهزم ملكان ملكًا. فإن قدّم خصمك ملكًا طُعمًا أكلته، وبقاء قطعة لكل طرف يعني التعادل. اصمد خمس نقلات أمام لعب لا يخطئ.</translation>
    </message>
    <message>
        <source>Never stop in line with a black king that has room to jump you.</source>
        <translation>لا تقف أبدًا على خط ملك أسود لديه مجال للقفز فوقك.</translation>
    </message>
    <message>
        <source>Two kings cannot cover the whole board. With a little care, you always have a safe square.</source>
        <translation>لا يستطيع ملكان تغطية الرقعة كلها. بقليل من الحذر تجد دائمًا مربعًا آمنًا.</translation>
    </message>
    <message>
        <source>A king in a corner guards two whole edges. Do not step along the edge that a8 guards.</source>
        <translation>الملك في الزاوية يحرس حافتين كاملتين. لا تسر على الحافة التي يحرسها a8.</translation>
    </message>
    <message>
        <source>You slipped away before the second corner was taken.</source>
        <translation>أفلتّ قبل أن تُحتل الزاوية الثانية.</translation>
    </message>
    <message>
        <source>Now you have the two kings, and Black has stayed in the corner too long. Close the trap.</source>
        <translation>الملكان الآن لك، وقد أطال الأسود البقاء في الزاوية. أغلق الفخ.</translation>
    </message>
    <message>
        <source>Your king on a8 guards one edge. Guard the other from its corner too.</source>
        <translation>ملكك على a8 يحرس حافة. احرس الأخرى من زاويتها أيضًا.</translation>
    </message>
    <message>
        <source>Three kings against one</source>
        <translation>ثلاثة ملوك ضد ملك</translation>
    </message>
    <message>
        <source>Win it against perfect defence.</source>
        <translation>فُز أمام دفاع لا يخطئ.</translation>
    </message>
    <message>
        <source>Three kings do beat one, because you can spare a king as bait. Black defends perfectly. Can you win in two moves?</source>
        <translation>ثلاثة ملوك تهزم ملكًا، لأنك تستطيع الاستغناء عن أحدها طُعمًا. الأسود يدافع بلا خطأ. هل تفوز في نقلتين؟</translation>
    </message>
    <message>
        <source>A king in a corner guards two edges. Offer bait so that Black must land on one of them.</source>
        <translation>الملك في الزاوية يحرس حافتين. قدّم طُعمًا يجبر الأسود على الهبوط على إحداهما.</translation>
    </message>
    <message>
        <source>Give one king, then take the last. That is the whole secret.</source>
        <translation>أعطِ ملكًا، ثم كُل الملك الأخير. هذا هو السر كله.</translation>
    </message>
    <message>
        <source>First set the trap, then lay the bait. It can be done in three moves.</source>
        <translation>انصب الفخ أولًا، ثم ضع الطُّعم. يمكن ذلك في ثلاث نقلات.</translation>
    </message>
    <message>
        <source>Put a king in a corner. Then offer another, next to an edge that the corner guards.</source>
        <translation>ضع ملكًا في زاوية. ثم قدّم ملكًا آخر بجوار حافة تحرسها تلك الزاوية.</translation>
    </message>
    <message>
        <source>A king in a corner can never be jumped, and it guards two whole edges.</source>
        <translation>الملك في الزاوية لا يمكن القفز فوقه أبدًا، وهو يحرس حافتين كاملتين.</translation>
    </message>
    <message>
        <source>Black has more room now. Guard the edges before you offer anything. Four moves are enough.</source>
        <translation>لدى الأسود الآن مجال أوسع. احرس الحواف قبل أن تقدّم أي طُعم. تكفيك أربع نقلات.</translation>
    </message>
    <message>
        <source>Take a second corner. Keep the third king for bait, one square from an edge.</source>
        <translation>احتل زاوية ثانية. واترك الملك الثالث طُعمًا، على بُعد مربع من إحدى الحواف.</translation>
    </message>
    <message>
        <source>The more edges you guard, the fewer safe squares are left.</source>
        <translation>كلما حرست حوافّ أكثر قلّت المربعات الآمنة.</translation>
    </message>
    <message>
        <source>Now the whole ending, from the start. Take your time: any win counts.</source>
        <translation>والآن النهاية كاملة من أولها. خذ وقتك: أي فوز يكفي.</translation>
    </message>
    <message>
        <source>Bring two kings to the corners. Then offer the third, so that Black must land on a guarded edge.</source>
        <translation>ضع ملكين في زاويتين. ثم قدّم الثالث ليضطر الأسود إلى الهبوط على حافة محروسة.</translation>
    </message>
    <message>
        <source>You have beaten a perfect defence. Not every dama player can!</source>
        <translation>هزمت دفاعًا لا يخطئ. وهذا ما لا يقدر عليه كل لاعب دامة!</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
</context>
<context>
    <name>LineButton</name>
    <message>
        <source>No line</source>
        <translation>لا تكملة</translation>
    </message>
</context>
<context>
    <name>LinesCard</name>
    <message>
        <source>Lines</source>
        <translation>التفريعات</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>النقلة السابقة</translation>
    </message>
    <message>
        <source>Show on the board</source>
        <translation>اعرض على الرقعة</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>النقلة التالية</translation>
    </message>
</context>
<context>
    <name>LinkBanner</name>
    <message>
        <source>Get a new code</source>
        <translation>اطلب رمزًا جديدًا</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>أدخل رمزًا</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>انقطع الاتصال. جارٍ إعادة الاتصال…</translation>
    </message>
    <message>
        <source>Your friend may not have the result yet. Reconnecting… A new code sends it too.</source>
        <translation>ربما لم تصل النتيجة إلى صديقك بعد. جارٍ إعادة الاتصال… ويمكن إرسالها برمز جديد أيضًا.</translation>
    </message>
    <message>
        <source>Your friend may not have the result yet. A new code sends it.</source>
        <translation>ربما لم تصل النتيجة إلى صديقك بعد. يمكن إرسالها برمز جديد.</translation>
    </message>
    <message>
        <source>Reconnecting… No move is lost. If your friend has restarted Dama, use a new code.</source>
        <translation>جارٍ إعادة الاتصال… لن تضيع أي نقلة. إن أعاد صديقك تشغيل البرنامج فاستخدم رمزًا جديدًا.</translation>
    </message>
    <message>
        <source>This online game is saved. To go on, one of you gets a new code and the other enters it.</source>
        <translation>هذه المباراة محفوظة. لمتابعتها يطلب أحدكما رمزًا جديدًا ويُدخله الآخر.</translation>
    </message>
</context>
<context>
    <name>Lookup</name>
    <message>
        <source>Reading the games… {percent}%</source>
        <translation>جارٍ قراءة المباريات… ⁦{percent}%⁩</translation>
    </message>
    <message>
        <source>The games could not be read: {cause}.</source>
        <translation>تعذّرت قراءة المباريات: {cause}.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation>دامة</translation>
    </message>
    <message>
        <source>{name} – Dama</source>
        <translation>‏{name} – دامة</translation>
    </message>
</context>
<context>
    <name>MatchWording</name>
    <message>
        <source>1 man off</source>
        <translation>ناقص حجر</translation>
    </message>
    <message numerus="yes">
        <source>%n men off</source>
        <translation>
            <numerusform>لا نقص</numerusform>
            <numerusform>ناقص حجر</numerusform>
            <numerusform>ناقص حجرين</numerusform>
            <numerusform>ناقص %n أحجار</numerusform>
            <numerusform>ناقص %n حجرًا</numerusform>
            <numerusform>ناقص %n حجر</numerusform>
        </translation>
    </message>
    <message>
        <source>First to {points}</source>
        <translation>مواجهة حتى النقطة {points}</translation>
    </message>
    <message>
        <source>Points: {points} of {target}</source>
        <translation>النقاط: {points} من {target}</translation>
    </message>
    <message>
        <source>Points: {points}</source>
        <translation>النقاط: {points}</translation>
    </message>
    <message>
        <source>The match is level at {more}–{less}.</source>
        <translation>المواجهة متعادلة: {more}&#xa0;مقابل&#xa0;{less}.</translation>
    </message>
    <message>
        <source>You lead the match {more}–{less}.</source>
        <translation>الصدارة لك: {more}&#xa0;مقابل&#xa0;{less}.</translation>
    </message>
    <message>
        <source>{name} leads the match {more}–{less}.</source>
        <translation>‏{name} في الصدارة: {more}&#xa0;مقابل&#xa0;{less}.</translation>
    </message>
    <message>
        <source>You win the match {more}–{less}!</source>
        <translation>فزت بالمواجهة: {more}&#xa0;مقابل&#xa0;{less}!</translation>
    </message>
    <message>
        <source>{name} wins the match {more}–{less}!</source>
        <translation>فوز {name} بالمواجهة: {more}&#xa0;مقابل&#xa0;{less}!</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>المباراة التالية</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>مواجهة جديدة</translation>
    </message>
</context>
<context>
    <name>MeetingDialog</name>
    <message>
        <source>Optional</source>
        <translation>اختياري</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>عبر الإنترنت</translation>
    </message>
    <message>
        <source>On the same network</source>
        <translation>على الشبكة نفسها</translation>
    </message>
    <message>
        <source>Servers…</source>
        <translation>الخوادم…</translation>
    </message>
    <message>
        <source>Play on the same network, with no server</source>
        <translation>العب على الشبكة نفسها بلا خادم</translation>
    </message>
    <message>
        <source>Or both of you enter another mailbox server, and try again:</source>
        <translation>أو أدخلا كلاكما خادم صندوق بريد آخر ثم أعيدا المحاولة:</translation>
    </message>
    <message>
        <source>Meet</source>
        <translation>الاتصال</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
        <source>The two computers connect directly, with no server and no internet.</source>
        <translation>يتصل الحاسوبان مباشرةً، بلا خادم ولا إنترنت.</translation>
    </message>
    <message>
        <source>This uses the free public servers of the magic-wormhole project (magic-wormhole.io), which are not Dama&apos;s. They see your internet address, and cannot read the game or the chat.</source>
        <translation>يمر الاتصال بالخوادم العامة المجانية لمشروع magic-wormhole‏ (⁦magic-wormhole.io⁩)، وهي لا تتبع هذا البرنامج. ترى هذه الخوادم عنوانك على الإنترنت، ولا تستطيع قراءة المباراة أو الدردشة.</translation>
    </message>
    <message>
        <source>This uses the servers that you chose: {mailbox} and {relay}.</source>
        <translation>يمر الاتصال بالخادمين اللذين اخترتهما: {mailbox} و{relay}.</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>يقول الخادم: {notice}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>مبا&amp;راة</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
</context>
<context>
    <name>MistakesCard</name>
    <message>
        <source>A mistake comes back after a longer rest each time you put it right.</source>
        <translation>كلما صححت خطأً طالت المدة قبل أن يعود إليك.</translation>
    </message>
    <message>
        <source>Due today</source>
        <translation>موعدها اليوم</translation>
    </message>
    <message>
        <source>Mistakes kept</source>
        <translation>الأخطاء المحفوظة</translation>
    </message>
    <message>
        <source>Mistake {number} of {all}</source>
        <translation>الخطأ {number} من {all}</translation>
    </message>
</context>
<context>
    <name>MistakesMode</name>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>ألغاز مصنّفة</translation>
    </message>
</context>
<context>
    <name>MoveBox</name>
    <message>
        <source>Type a move</source>
        <translation>اكتب نقلة</translation>
    </message>
    <message>
        <source>Type a move, such as e3e4, and press Enter. Esc closes.</source>
        <translation>اكتب نقلة مثل e3e4 واضغط Enter. للإغلاق اضغط Esc.</translation>
    </message>
    <message>
        <source>No move can be played just now.</source>
        <translation>لا يمكن لعب أي نقلة الآن.</translation>
    </message>
    <message>
        <source>Not played: {cause}.</source>
        <translation>لم تُلعب: {cause}.</translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation>لا يمكن لعب تلك النقلة هنا.</translation>
    </message>
</context>
<context>
    <name>MoveField</name>
    <message>
        <source>Type a move</source>
        <translation>اكتب نقلة</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>لا نقلات بعد</translation>
    </message>
    <message>
        <source>Moves and variations</source>
        <translation>النقلات والتفريعات</translation>
    </message>
</context>
<context>
    <name>MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Chat ({count})</source>
        <translation>الدردشة ({count})</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>الدردشة</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Rename the Player</source>
        <translation>تغيير اسم اللاعب</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>إضافة لاعب</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>A removed player has this name. Bring them back in Players.</source>
        <translation>هذا اسم لاعب أُزيل. يمكنك إرجاعه من نافذة «اللاعبون».</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>يوجد لاعب آخر بهذا الاسم.</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>The computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>لاعبان</translation>
    </message>
    <message>
        <source>Warn me of blunders</source>
        <translation>نبّهني للأخطاء الفادحة</translation>
    </message>
    <message>
        <source>Show the piece first, then its route</source>
        <translation>أظهر القطعة أولًا ثم مسارها</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>لونك</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>المدرب</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
</context>
<context>
    <name>OddsChoice</name>
    <message>
        <source>Men off</source>
        <translation>أحجار ناقصة</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>الدقائق</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation>عر&amp;ض التعادل</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>عرض تعادل</translation>
    </message>
    <message>
        <source>Re&amp;sign</source>
        <translation>ا&amp;ستسلام</translation>
    </message>
    <message>
        <source>Ask to &amp;Take Back</source>
        <translation>&amp;طلب التراجع</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>مباراة أ&amp;خرى</translation>
    </message>
    <message>
        <source>Who offers a draw?</source>
        <translation>من يعرض التعادل؟</translation>
    </message>
    <message>
        <source>Who resigns?</source>
        <translation>من يستسلم؟</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>هل تستسلم في هذه المباراة؟</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>{name} offers a draw. {other}, do you accept?</source>
        <translation>عرض تعادل من {name}. {other}، ما ردّك؟</translation>
    </message>
    <message>
        <source>{name} offers a draw. Do you accept?</source>
        <translation>عرض تعادل من {name}. ما ردّك؟</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>قبول</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>{name} declines the draw.</source>
        <translation>جواب {name}: لا للتعادل.</translation>
    </message>
    <message>
        <source>{name} declines the takeback.</source>
        <translation>جواب {name}: لا للتراجع.</translation>
    </message>
    <message>
        <source>{name} declines the rematch.</source>
        <translation>جواب {name}: لا لمباراة أخرى.</translation>
    </message>
    <message>
        <source>{name} asks to take a move back. Do you agree?</source>
        <translation>طلب تراجع عن نقلة من {name}. ما ردّك؟</translation>
    </message>
    <message>
        <source>{name} offers a rematch. Do you accept?</source>
        <translation>دعوة إلى مباراة أخرى من {name}. ما ردّك؟</translation>
    </message>
    <message>
        <source>Moves that may have been played</source>
        <translation>نقلات ربما لُعبت</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>&amp;Invite a Friend…</source>
        <translation>&amp;دعوة صديق…</translation>
    </message>
    <message>
        <source>&amp;Join with a Code…</source>
        <translation>ا&amp;نضمام برمز…</translation>
    </message>
    <message>
        <source>&amp;Continue This Game…</source>
        <translation>&amp;متابعة هذه المباراة…</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>&amp;قطع الاتصال</translation>
    </message>
    <message>
        <source>Online game</source>
        <translation>مباراة عبر الشبكة</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Pasted text</source>
        <translation>نص ملصق</translation>
    </message>
    <message>
        <source>Opening “{name}”…</source>
        <translation>جارٍ فتح «{name}»…</translation>
    </message>
    <message>
        <source>This game is in use elsewhere. Your changes will be kept as a copy.</source>
        <translation>هذه المباراة مفتوحة في مكان آخر. ستُحفظ تغييراتك في نسخة منها.</translation>
    </message>
    <message>
        <source>The game is open. Something beside its moves was not understood ({cause}).</source>
        <translation>فُتحت المباراة. تعذّر فهم شيء خارج نقلاتها ({cause}).</translation>
    </message>
    <message>
        <source>Other such places: {count}.</source>
        <translation>مواضع أخرى مثله: {count}.</translation>
    </message>
    <message>
        <source>Part of “{name}” cannot be read: {cause}.</source>
        <translation>تتعذر قراءة جزء من «{name}»: {cause}.</translation>
    </message>
    <message>
        <source>Open Up to There</source>
        <translation>افتح حتى ذلك الموضع</translation>
    </message>
    <message>
        <source>Correct the Moves</source>
        <translation>صحّح النقلات</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened: {cause}.</source>
        <translation>يتعذر فتح «{name}»: {cause}.</translation>
    </message>
</context>
<context>
    <name>OpponentPicker</name>
    <message>
        <source>An even game</source>
        <translation>خصم في مستواي</translation>
    </message>
    <message>
        <source>Pick the opponent nearest to your rating</source>
        <translation>يختار أقرب خصم إلى تصنيفك</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>تصنيفه: {rating}</translation>
    </message>
    <message>
        <source>Yours: {rating}</source>
        <translation>تصنيفك: {rating}</translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message>
        <source>Çaylak</source>
        <comment>the novice</comment>
        <translation>الكتكوت</translation>
    </message>
    <message>
        <source>Çırak</source>
        <comment>the apprentice</comment>
        <translation>المتدرّب</translation>
    </message>
    <message>
        <source>Tüccar</source>
        <comment>the merchant</comment>
        <translation>التاجر</translation>
    </message>
    <message>
        <source>Akıncı</source>
        <comment>the raider on horseback</comment>
        <translation>الفارس</translation>
    </message>
    <message>
        <source>Kalfa</source>
        <comment>the builder</comment>
        <translation>البنّاء</translation>
    </message>
    <message>
        <source>Bekçi</source>
        <comment>the night watchman</comment>
        <translation>الحارس</translation>
    </message>
    <message>
        <source>Tilki</source>
        <comment>the fox</comment>
        <translation>الثعلب</translation>
    </message>
    <message>
        <source>Kaptan</source>
        <comment>the sea captain</comment>
        <translation>القبطان</translation>
    </message>
    <message>
        <source>Usta</source>
        <comment>the master</comment>
        <translation>المعلّم</translation>
    </message>
    <message>
        <source>Sultan</source>
        <comment>the strongest opponent</comment>
        <translation>السلطان</translation>
    </message>
    <message>
        <source>The novice charges straight ahead, and leaves men hanging.</source>
        <translation>يندفع إلى الأمام دائمًا، ويترك أحجاره بلا حماية.</translation>
    </message>
    <message>
        <source>The apprentice copies your moves, and overlooks combinations.</source>
        <translation>يقلّد نقلاتك، وتفوته الضربات المركّبة.</translation>
    </message>
    <message>
        <source>The merchant trades men early, one for one.</source>
        <translation>يبادل الأحجار مبكرًا، حجرًا بحجر.</translation>
    </message>
    <message>
        <source>The raider races one man ahead for a king.</source>
        <translation>يسابق بحجر واحد ليصير ملكًا.</translation>
    </message>
    <message>
        <source>The builder keeps his men shoulder to shoulder.</source>
        <translation>يرصّ أحجاره كتفًا إلى كتف.</translation>
    </message>
    <message>
        <source>The watchman keeps his back row at home.</source>
        <translation>يُبقي صفّه الخلفي في مكانه.</translation>
    </message>
    <message>
        <source>The fox sets traps. Look twice at his quiet moves.</source>
        <translation>ينصب الفخاخ. تأمّل نقلاته الهادئة مرتين.</translation>
    </message>
    <message>
        <source>The captain sails along the edges, where men are hard to take.</source>
        <translation>يبحر على الأطراف، حيث يصعب أكل أحجاره.</translation>
    </message>
    <message>
        <source>The master is slow to trade, and waits for your mistake.</source>
        <translation>لا يتعجّل المبادلة، وينتظر خطأك.</translation>
    </message>
    <message>
        <source>The engine at full strength. It forgives nothing.</source>
        <translation>يلعب بكامل قوته، ولا يغفر أي خطأ.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Learn dama by playing</source>
        <translation>تعلّم الدامة باللعب</translation>
    </message>
    <message>
        <source>You have finished every lesson. Try the puzzles next!</source>
        <translation>أنهيت الدروس كلها. جرّب الألغاز الآن!</translation>
    </message>
    <message>
        <source>Lessons finished: {done} of {total}</source>
        <translation>الدروس المكتملة: {done} من {total}</translation>
    </message>
    <message>
        <source>Continue: {lesson}</source>
        <translation>تابع: {lesson}</translation>
    </message>
    <message>
        <source>Each lesson takes a few minutes, and earns up to three stars.</source>
        <translation>يستغرق كل درس بضع دقائق، وتنال فيه حتى ثلاث نجوم.</translation>
    </message>
    <message>
        <source>Start: {lesson}</source>
        <translation>ابدأ: {lesson}</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>ابدأ الدرس الأول</translation>
    </message>
    <message>
        <source>Review a game of yours to see this.</source>
        <translation>راجِع إحدى مبارياتك ليظهر هذا.</translation>
    </message>
    <message>
        <source>Playing rating</source>
        <translation>تصنيف اللعب</translation>
    </message>
    <message>
        <source>Finish a game against the computer, with no hint or take-back.</source>
        <translation>أكمِل مباراة ضد الحاسوب دون تلميح أو تراجع.</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>تصنيف الألغاز</translation>
    </message>
    <message>
        <source>The line begins with your next puzzle.</source>
        <translation>يبدأ الرسم مع لغزك التالي.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Blunders a game</source>
        <translation>الأخطاء الفادحة في المباراة</translation>
    </message>
    <message>
        <source>Weak themes</source>
        <translation>نقاط الضعف</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>تدرّب</translation>
    </message>
    <message>
        <source>Train: {theme}</source>
        <translation>تدرّب: {theme}</translation>
    </message>
    <message>
        <source>{solved} of {tried} solved</source>
        <translation>حللت {solved} من {tried}</translation>
    </message>
    <message>
        <source>None so far. The kinds of puzzle that you often miss will be listed here.</source>
        <translation>لا شيء حتى الآن. ستظهر هنا أنواع الألغاز التي تخطئ فيها كثيرًا.</translation>
    </message>
</context>
<context>
    <name>OwnCard</name>
    <message>
        <source>My sets and repertoires</source>
        <translation>مجموعاتي وافتتاحياتي</translation>
    </message>
    <message>
        <source>Stop drilling it?</source>
        <translation>هل تتوقف عن التدرّب عليها؟</translation>
    </message>
    <message>
        <source>The study stays. When its lines are due is forgotten.</source>
        <translation>تبقى الدراسة، وتُمحى مواعيد مراجعة تفريعاتها.</translation>
    </message>
    <message>
        <source>Take it off this list?</source>
        <translation>هل تزيلها من هذه القائمة؟</translation>
    </message>
    <message>
        <source>The collection and your results stay.</source>
        <translation>تبقى المجموعة ونتائجك.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) due</source>
        <translation>
            <numerusform>لا تفريعات للمراجعة</numerusform>
            <numerusform>تفريع واحد للمراجعة</numerusform>
            <numerusform>تفريعان للمراجعة</numerusform>
            <numerusform>‏%n تفريعات للمراجعة</numerusform>
            <numerusform>‏%n تفريعًا للمراجعة</numerusform>
            <numerusform>‏%n تفريع للمراجعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>لا شيء حان موعده</translation>
    </message>
    <message>
        <source>Solved: {solved} of {all}</source>
        <translation>المحلول: {solved} من {all}</translation>
    </message>
</context>
<context>
    <name>OwnMode</name>
    <message>
        <source>Drill</source>
        <translation>تدرّب</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>حُلّ</translation>
    </message>
</context>
<context>
    <name>PageBar</name>
    <message>
        <source>Pages</source>
        <translation>الصفحات</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;طباعة…</translation>
    </message>
    <message>
        <source>Print a &amp;Blank Score Sheet…</source>
        <translation>طباعة ورقة تسجيل &amp;فارغة…</translation>
    </message>
    <message>
        <source>Up to {limit} games can be printed at once. Select fewer.</source>
        <translation>يمكن طباعة {limit} مباراة على الأكثر في المرة الواحدة. اختر عددًا أقل.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>الجولة {number}</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>الدور للأبيض</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>الدور للأسود</translation>
    </message>
    <message>
        <source>After {move}</source>
        <translation>بعد {move}</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>النادي</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>where the game is played</comment>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Time control</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>White&apos;s signature</source>
        <translation>توقيع الأبيض</translation>
    </message>
    <message>
        <source>Black&apos;s signature</source>
        <translation>توقيع الأسود</translation>
    </message>
    <message>
        <source>Arbiter&apos;s signature</source>
        <translation>توقيع الحكم</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>فوز الأبيض</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>فوز الأسود</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>White to move and win</source>
        <translation>الأبيض يلعب ويفوز</translation>
    </message>
    <message>
        <source>Black to move and win</source>
        <translation>الأسود يلعب ويفوز</translation>
    </message>
    <message>
        <source>White to move and hold</source>
        <translation>الأبيض يلعب وينجو</translation>
    </message>
    <message>
        <source>Black to move and hold</source>
        <translation>الأسود يلعب وينجو</translation>
    </message>
    <message>
        <source>Name: {blank}</source>
        <translation>الاسم: {blank}</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>الحلول</translation>
    </message>
    <message>
        <source>No solution is given.</source>
        <translation>لم يُذكر حل.</translation>
    </message>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation>دامة</translation>
    </message>
    <message>
        <source>Games left out, with no move marked as good (!): {count}.</source>
        <translation>مباريات استُبعدت لخلوّها من نقلة معلَّمة بأنها جيدة (!): {count}.</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>جدول النتائج</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>ورقة تسجيل</translation>
    </message>
    <message>
        <source>A second page, to move {number}</source>
        <translation>صفحة ثانية، حتى النقلة {number}</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>ورقة تمارين</translation>
    </message>
    <message>
        <source>Solutions, on a page apart</source>
        <translation>الحلول في صفحة منفصلة</translation>
    </message>
    <message>
        <source>Game score</source>
        <translation>سجل المباراة</translation>
    </message>
    <message>
        <source>Game scores</source>
        <translation>سجلات المباريات</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>رسوم الرقعة</translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;طباعة…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;حفظ بصيغة PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>ال&amp;عنوان</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>جارٍ إعداد الصفحات…</translation>
    </message>
    <message numerus="yes">
        <source>%n pages</source>
        <translation>
            <numerusform>لا صفحات</numerusform>
            <numerusform>صفحة واحدة</numerusform>
            <numerusform>صفحتان</numerusform>
            <numerusform>%n صفحات</numerusform>
            <numerusform>%n صفحة</numerusform>
            <numerusform>%n صفحة</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be printed: {cause}.</source>
        <translation>تتعذّر الطباعة: {cause}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>You can save the pages as a PDF, and print that on another computer.</source>
        <translation>يمكنك حفظ الصفحات بصيغة PDF وطباعتها على حاسوب آخر.</translation>
    </message>
    <message>
        <source>No printer is installed.</source>
        <translation>لا توجد طابعة مثبّتة.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>جارٍ الطباعة…</translation>
    </message>
    <message>
        <source>The pages have gone to the printer.</source>
        <translation>أُرسلت الصفحات إلى الطابعة.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>ملفات PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Making the PDF…</source>
        <translation>جارٍ إنشاء ملف PDF…</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>حُفظ «{name}».</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>لم يُحفظ «{name}»: {cause}.</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Play</source>
        <translation>اللعب</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;مباراة جديدة…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>اللعب من هنا</translation>
    </message>
    <message>
        <source>Resign and start</source>
        <translation>استسلم وابدأ</translation>
    </message>
</context>
<context>
    <name>PlayFromHere</name>
    <message>
        <source>Play from &amp;Here…</source>
        <translation>ال&amp;لعب من هنا…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>العب من هنا</translation>
    </message>
</context>
<context>
    <name>PlayerButton</name>
    <message>
        <source>Playing now: {name}</source>
        <translation>اللاعب الحالي: {name}</translation>
    </message>
    <message>
        <source>Progress…</source>
        <translation>التقدّم…</translation>
    </message>
    <message>
        <source>Add a Player…</source>
        <translation>إضافة لاعب…</translation>
    </message>
    <message>
        <source>Players and Backup…</source>
        <translation>اللاعبون والنسخ الاحتياطي…</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Plays White</source>
        <translation>بالأحجار البيضاء</translation>
    </message>
    <message>
        <source>Plays Black</source>
        <translation>بالأحجار السوداء</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>حان الدور</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>توقف مؤقت</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>في الانتظار…</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message numerus="yes">
        <source>Pieces taken: %n</source>
        <translation>
            <numerusform>القطع المأكولة: %n</numerusform>
            <numerusform>القطع المأكولة: %n</numerusform>
            <numerusform>القطع المأكولة: %n</numerusform>
            <numerusform>القطع المأكولة: %n</numerusform>
            <numerusform>القطع المأكولة: %n</numerusform>
            <numerusform>القطع المأكولة: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerFile</name>
    <message>
        <source>The file {name} could not be saved: {cause}.</source>
        <translation>تعذّر حفظ الملف {name}: {cause}.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>&amp;Players…</source>
        <translation>ال&amp;لاعبون…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>&amp;نسخ احتياطي لكل شيء…</translation>
    </message>
    <message>
        <source>Restore &amp;from a Backup…</source>
        <translation>استعا&amp;دة من نسخة احتياطية…</translation>
    </message>
    <message>
        <source>{name} began this game, and is the player now.</source>
        <translation>هذه مباراة {name}، فصار اللعب بهذا الاسم.</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>اللاعب 1</translation>
    </message>
    <message>
        <source>{name} (before restore)</source>
        <translation>{name} (قبل الاستعادة)</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>بلا اسم</translation>
    </message>
    <message>
        <source>{name} (from the backup)</source>
        <translation>{name} (من النسخة الاحتياطية)</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>إضافة…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>إرجاع</translation>
    </message>
    <message>
        <source>A removed player keeps everything, and can be brought back.</source>
        <translation>لا يُحذف شيء عند إزالة لاعب، ويمكنك إرجاعه.</translation>
    </message>
    <message>
        <source>All players and games in one file, to keep safe or to move to another computer.</source>
        <translation>كل اللاعبين والمباريات في ملف واحد، لحفظها أو لنقلها إلى حاسوب آخر.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>نسخ احتياطي…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>استعادة…</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>النسخ الاحتياطي</translation>
    </message>
    <message>
        <source>{name} (playing now)</source>
        <translation>{name} (اللاعب الحالي)</translation>
    </message>
    <message>
        <source>{name} (removed)</source>
        <translation>{name} (تمت الإزالة)</translation>
    </message>
</context>
<context>
    <name>PlayersTable</name>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Playing
rating</source>
        <translation>تصنيف
اللعب</translation>
    </message>
    <message>
        <source>Opponents
beaten</source>
        <translation>الخصوم
المهزومون</translation>
    </message>
    <message>
        <source>Puzzle
rating</source>
        <translation>تصنيف
الألغاز</translation>
    </message>
    <message>
        <source>Puzzles
tried</source>
        <translation>الألغاز
المجرَّبة</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>Days in
a row</source>
        <translation>أيام
متتالية</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>آخر نشاط</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>كل اللاعبين</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
</context>
<context>
    <name>PositionCard</name>
    <message>
        <source>Stop Looking for This Position</source>
        <translation>إنهاء البحث عن هذه الوضعية</translation>
    </message>
    <message>
        <source>Games that reach this position, or its mirror image</source>
        <translation>المباريات التي تصل إلى هذه الوضعية أو إلى صورتها في المرآة</translation>
    </message>
    <message>
        <source>Games that reach this position</source>
        <translation>المباريات التي تبلغ هذه الوضعية</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>الدور للأبيض</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>الدور للأسود</translation>
    </message>
</context>
<context>
    <name>PositionCommand</name>
    <message>
        <source>Find This Position in Games</source>
        <translation>البحث عن هذه الوضعية في المباريات</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Player 1</source>
        <translation>اللاعب 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>اللاعب 2</translation>
    </message>
</context>
<context>
    <name>Premoves</name>
    <message>
        <source>Your move will be played after your opponent&apos;s.</source>
        <translation>ستُلعب نقلتك بعد نقلة الخصم.</translation>
    </message>
    <message>
        <source>Your move was not played: you must capture.</source>
        <translation>لم تُلعب نقلتك: الأكل إجباري.</translation>
    </message>
    <message>
        <source>Your move was not played: it is no longer possible.</source>
        <translation>لم تُلعب نقلتك: لم تعد ممكنة.</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Move</source>
        <translation>النقلة</translation>
    </message>
    <message>
        <source>Print preview</source>
        <translation>معاينة الطباعة</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>White to move and hold</source>
        <translation>الأبيض يلعب وينجو</translation>
    </message>
    <message>
        <source>Black to move and hold</source>
        <translation>الأسود يلعب وينجو</translation>
    </message>
    <message>
        <source>White to play and win</source>
        <translation>الأبيض يلعب ويفوز</translation>
    </message>
    <message>
        <source>Black to play and win</source>
        <translation>الأسود يلعب ويفوز</translation>
    </message>
    <message>
        <source>Dama looks for the moves that hold the game.</source>
        <translation>يجري البحث عن النقلات التي تنقذ المباراة.</translation>
    </message>
    <message>
        <source>Dama looks for a win, and for a second way at every move.</source>
        <translation>يبحث المحرك عن الفوز، وعن طريق ثانٍ عند كل نقلة.</translation>
    </message>
    <message>
        <source>The game is already over</source>
        <translation>المباراة منتهية أصلًا</translation>
    </message>
    <message>
        <source>The written line fails at {move}</source>
        <translation>الحل المكتوب يفشل عند {move}</translation>
    </message>
    <message>
        <source>{move} wins there.</source>
        <translation>النقلة الفائزة هناك هي {move}.</translation>
    </message>
    <message>
        <source>{move} holds there.</source>
        <translation>هناك تنقذ {move} المباراة.</translation>
    </message>
    <message>
        <source>The written line wins.</source>
        <translation>الحل المكتوب يفوز.</translation>
    </message>
    <message>
        <source>The written line holds.</source>
        <translation>الحل المكتوب ينقذ المباراة.</translation>
    </message>
    <message>
        <source>Against this defence Dama finds no win.</source>
        <translation>لا يجد المحرك فوزًا أمام هذا الدفاع.</translation>
    </message>
    <message>
        <source>Against this reply Dama finds no defence.</source>
        <translation>لم يُعثر على دفاع ضد هذا الرد.</translation>
    </message>
    <message>
        <source>Why {move} fails</source>
        <translation>لماذا تفشل {move}</translation>
    </message>
    <message>
        <source>Solution: {move}</source>
        <translation>الحل: {move}</translation>
    </message>
    <message>
        <source>Also holds: {move}</source>
        <translation>تنقذ أيضًا: {move}</translation>
    </message>
    <message>
        <source>Also wins: {move}</source>
        <translation>تفوز أيضًا: {move}</translation>
    </message>
    <message>
        <source>It keeps the better game, but Dama finds no win.</source>
        <translation>تحافظ على الأفضلية، لكن المحرك لا يجد فوزًا.</translation>
    </message>
    <message>
        <source>Comes close: {move}</source>
        <translation>قريبة من الفوز: {move}</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>حل واحد</translation>
    </message>
    <message>
        <source>At each turn Dama finds one saving move.</source>
        <translation>في كل دور نقلة منقذة واحدة فقط.</translation>
    </message>
    <message>
        <source>No defence found</source>
        <translation>لم يُعثر على دفاع</translation>
    </message>
    <message>
        <source>Dama finds no move that holds the game.</source>
        <translation>لم يُعثر على نقلة تنقذ المباراة.</translation>
    </message>
    <message>
        <source>At each turn Dama finds one winning move.</source>
        <translation>يجد المحرك نقلة فائزة واحدة في كل دور.</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>لا جواب بعد</translation>
    </message>
    <message>
        <source>There was no time to test every move.</source>
        <translation>لم يكفِ الوقت لاختبار كل النقلات.</translation>
    </message>
    <message>
        <source>No win</source>
        <translation>لا فوز</translation>
    </message>
    <message>
        <source>Against the best defence no move wins.</source>
        <translation>لا تفوز أي نقلة أمام أفضل دفاع.</translation>
    </message>
    <message>
        <source>Dama finds no forced win and no decisive lead. A very deep one may take longer.</source>
        <translation>لا يجد المحرك فوزًا إجباريًا ولا تفوقًا حاسمًا. وقد يحتاج الحل العميق جدًا وقتًا أطول.</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>لم يُعثر على فوز</translation>
    </message>
    <message>
        <source>The last capture can end on more than one square.</source>
        <translation>يمكن أن ينتهي الأكل الأخير على أكثر من مربع.</translation>
    </message>
    <message>
        <source>One solution, but for the last square</source>
        <translation>حل واحد، عدا المربع الأخير</translation>
    </message>
    <message>
        <source>Besides {move}, {other} wins too.</source>
        <translation>إلى جانب {move}، تفوز {other} أيضًا.</translation>
    </message>
    <message>
        <source>Besides {move}, {other} holds too.</source>
        <translation>إلى جانب {move} تنقذ {other} أيضًا.</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>أكثر من حل</translation>
    </message>
    <message>
        <source>The win is proven to the end of the game.</source>
        <translation>الفوز مُثبَت حتى نهاية المباراة.</translation>
    </message>
    <message>
        <source>The win is by a decisive lead, and is not proven to the end.</source>
        <translation>الفوز قائم على تفوق حاسم، ولم يُثبَت حتى النهاية.</translation>
    </message>
    <message>
        <source>The same capture ends on another square.</source>
        <translation>الأكل نفسه ينتهي على مربع آخر.</translation>
    </message>
    <message>
        <source>It joins the solution later on.</source>
        <translation>تلتقي بالحل لاحقًا.</translation>
    </message>
    <message>
        <source>It takes longer.</source>
        <translation>طريقها أطول.</translation>
    </message>
</context>
<context>
    <name>ProblemPanel</name>
    <message>
        <source>Checking…</source>
        <translation>جارٍ التحقق…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Look longer</source>
        <translation>ابحث مدة أطول</translation>
    </message>
    <message>
        <source>Check from the position on the board</source>
        <translation>افحص من الوضعية التي على الرقعة</translation>
    </message>
    <message>
        <source>Write the solution</source>
        <translation>اكتب الحل</translation>
    </message>
    <message>
        <source>Open as a problem of its own</source>
        <translation>افتحها مسألةً مستقلة</translation>
    </message>
    <message>
        <source>Change the position</source>
        <translation>تعديل الوضعية</translation>
    </message>
    <message>
        <source>Add to collection…</source>
        <translation>إضافة إلى مجموعة…</translation>
    </message>
    <message>
        <source>The solution is written</source>
        <translation>كُتب الحل</translation>
    </message>
    <message>
        <source>Look for a defence</source>
        <translation>ابحث عن دفاع</translation>
    </message>
    <message>
        <source>Look for a win</source>
        <translation>ابحث عن فوز</translation>
    </message>
    <message>
        <source>The engine helps nobody in an online game. Come back when it is over.</source>
        <translation>لا يساعد المحرك أحدًا في مباراة عبر الشبكة. عُد بعد انتهائها.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>لم تُفحص</translation>
    </message>
    <message>
        <source>That would go too far: {cause}.</source>
        <translation>هذا يتجاوز المسموح: {cause}.</translation>
    </message>
</context>
<context>
    <name>ProblemsMode</name>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Try the rest</source>
        <translation>جرّب الباقي</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>من البداية</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>التقدّم</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>كل اللاعبين</translation>
    </message>
    <message>
        <source>The file {name} could not be read: {cause}.</source>
        <translation>تعذّرت قراءة الملف {name}: {cause}.</translation>
    </message>
</context>
<context>
    <name>ProgressFeature</name>
    <message>
        <source>&amp;Progress…</source>
        <translation>الت&amp;قدّم…</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Rated puzzles</source>
        <translation>ألغاز مصنّفة</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>مصنّفة</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>لغز اليوم</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>يومي</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>أخطائي</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>أخطائي</translation>
    </message>
    <message>
        <source>Three-minute rush</source>
        <translation>سباق الدقائق الثلاث</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>سباق</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>كل الألغاز</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>My sets and repertoires</source>
        <translation>مجموعاتي وافتتاحياتي</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>تماريني</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>أسهل</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>أصعب</translation>
    </message>
    <message>
        <source>Any theme</source>
        <translation>أي موضوع</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>الحل</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>أرني السبب</translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation>تدرّب الآن</translation>
    </message>
    <message>
        <source>Train this theme</source>
        <translation>تدرّب على هذا الموضوع</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>تدرّب</translation>
    </message>
    <message>
        <source>Missed ones</source>
        <translation>ما أخطأت فيه</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>العودة إلى القائمة</translation>
    </message>
    <message>
        <source>List</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Open the study</source>
        <translation>افتح الدراسة</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>العودة إلى المراجعة</translation>
    </message>
    <message>
        <source>Mistakes ({due})</source>
        <translation>أخطائي ({due})</translation>
    </message>
    <message>
        <source>Mine ({due})</source>
        <translation>تماريني ({due})</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>مرة أخرى</translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>Your online game goes on. These puzzles use no engine, so they stay open.</source>
        <translation>مباراتك عبر الشبكة مستمرة. هذه الألغاز لا تستخدم المحرك، لذا تبقى متاحة.</translation>
    </message>
    <message>
        <source>You have met this puzzle before, so it counts for neither rating nor streak.</source>
        <translation>مرّ بك هذا اللغز من قبل، فلا يُحتسب في التصنيف ولا في السلسلة.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>تضحية</translation>
    </message>
    <message>
        <source>Give pieces away, for something worth more.</source>
        <translation>ضحِّ بأحجار مقابل ما هو أثمن.</translation>
    </message>
    <message>
        <source>Longest-capture trap</source>
        <translation>فخ الأكل الأطول</translation>
    </message>
    <message>
        <source>The duty to take the most pieces leads the opponent astray.</source>
        <translation>وجوب أكل أكبر عدد من الأحجار يجرّ الخصم إلى الفخ.</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>اختراق</translation>
    </message>
    <message>
        <source>A man gets through to the far row and is crowned.</source>
        <translation>ينفذ حجر إلى الصف الأخير فيُتوَّج.</translation>
    </message>
    <message>
        <source>King hunt</source>
        <translation>صيد الملك</translation>
    </message>
    <message>
        <source>An enemy king is lured or trapped, and taken.</source>
        <translation>يُستدرج ملك الخصم أو يُحاصر، ثم يؤكل.</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>نهاية المباراة</translation>
    </message>
    <message>
        <source>Few pieces are left, and each move counts.</source>
        <translation>بقيت قطع قليلة، ولكل نقلة وزنها.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>جارٍ التحقق…</translation>
    </message>
    <message>
        <source>The engine weighs your move.</source>
        <translation>يقيّم المحرك نقلتك.</translation>
    </message>
    <message>
        <source>Not that move</source>
        <translation>ليست هذه النقلة</translation>
    </message>
    <message>
        <source>Try something else.</source>
        <translation>جرّب غيرها.</translation>
    </message>
    <message>
        <source>That was your mistake</source>
        <translation>هذا كان خطأك</translation>
    </message>
    <message>
        <source>Choose the capture</source>
        <translation>اختر الأكلة الصحيحة</translation>
    </message>
    <message>
        <source>Double attack</source>
        <translation>هجوم مزدوج</translation>
    </message>
    <message>
        <source>Give one, take two</source>
        <translation>أعطِ واحدًا وكُل اثنين</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>نقلة هادئة</translation>
    </message>
    <message>
        <source>Free move</source>
        <translation>نقلة مجانية</translation>
    </message>
    <message>
        <source>Big capture</source>
        <translation>ضربة كبيرة</translation>
    </message>
    <message>
        <source>Crown and strike</source>
        <translation>توِّج ثم كُل</translation>
    </message>
    <message>
        <source>Long combination</source>
        <translation>تركيبة طويلة</translation>
    </message>
    <message>
        <source>Stop the threat</source>
        <translation>أوقف التهديد</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>أنقذ التعادل</translation>
    </message>
    <message>
        <source>There is more than one way to take, and only one is right.</source>
        <translation>للأكل أكثر من طريق، وواحد فقط هو الصحيح.</translation>
    </message>
    <message>
        <source>One move attacks two pieces, and only one can get away.</source>
        <translation>نقلة واحدة تهدد حجرين، ولا ينجو إلا أحدهما.</translation>
    </message>
    <message>
        <source>Give one piece, and take two with the next move.</source>
        <translation>أعطِ حجرًا، ثم كُل حجرين في النقلة التالية.</translation>
    </message>
    <message>
        <source>The first move gives nothing and takes nothing.</source>
        <translation>النقلة الأولى لا تعطي حجرًا ولا تأكل حجرًا.</translation>
    </message>
    <message>
        <source>The opponent has to take anyway, which leaves you a move to spend.</source>
        <translation>الخصم مجبر على الأكل أصلًا، فتكسب نقلة.</translation>
    </message>
    <message>
        <source>One move takes four pieces or more.</source>
        <translation>نقلة واحدة تأكل أربعة أحجار أو أكثر.</translation>
    </message>
    <message>
        <source>A man is crowned, and the new king goes on to capture.</source>
        <translation>يُتوَّج حجر، ثم يأكل بعد تتويجه.</translation>
    </message>
    <message>
        <source>It takes five moves or more, and each must be right.</source>
        <translation>خمس نقلات أو أكثر، ولا بد أن تصح كلها.</translation>
    </message>
    <message>
        <source>The opponent threatens to win, and one move alone stops it.</source>
        <translation>الخصم يهدد بالفوز، ونقلة واحدة فقط توقفه.</translation>
    </message>
    <message>
        <source>The ending looks lost, but one way leads to a draw.</source>
        <translation>تبدو النهاية خاسرة، لكن هناك طريقًا واحدًا إلى التعادل.</translation>
    </message>
    <message>
        <source>Another move keeps better chances.</source>
        <translation>هناك نقلة أخرى تُبقي لك فرصًا أفضل.</translation>
    </message>
    <message>
        <source>The best reply is {move}.</source>
        <translation>أفضل رد هو {move}.</translation>
    </message>
    <message>
        <source>Save White</source>
        <translation>أنقذ الأبيض</translation>
    </message>
    <message>
        <source>Save Black</source>
        <translation>أنقذ الأسود</translation>
    </message>
    <message>
        <source>Choose the one capture that does not lose.</source>
        <translation>اختر الأكلة الوحيدة التي تنجيك.</translation>
    </message>
    <message>
        <source>Find the one move that does not lose.</source>
        <translation>ابحث عن النقلة الوحيدة التي تنجيك.</translation>
    </message>
    <message>
        <source>Win with White</source>
        <translation>اربح بالأبيض</translation>
    </message>
    <message>
        <source>Win with Black</source>
        <translation>اربح بالأسود</translation>
    </message>
    <message>
        <source>Choose the capture that wins.</source>
        <translation>اختر الأكلة الرابحة.</translation>
    </message>
    <message>
        <source>Find the move that wins.</source>
        <translation>ابحث عن النقلة الرابحة.</translation>
    </message>
    <message>
        <source>Find the moves that win.</source>
        <translation>ابحث عن النقلات الرابحة.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>In the game White played {move}. Find a better move.</source>
        <translation>لعب الأبيض في المباراة {move}. ابحث عن نقلة أفضل.</translation>
    </message>
    <message>
        <source>In the game Black played {move}. Find a better move.</source>
        <translation>لعب الأسود في المباراة {move}. ابحث عن نقلة أفضل.</translation>
    </message>
    <message>
        <source>Right move</source>
        <translation>نقلة صحيحة</translation>
    </message>
    <message>
        <source>This could help you in your online game, so it waits until that is over.</source>
        <translation>قد يساعدك هذا في مباراتك عبر الإنترنت، لذا ينتظر حتى تنتهي.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>واصل.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>هكذا تُنقَذ المباراة.</translation>
    </message>
    <message>
        <source>From here the game is won.</source>
        <translation>من هنا صار الفوز مضمونًا.</translation>
    </message>
    <message>
        <source>Solve as many as you can in three minutes. Three misses end the run.</source>
        <translation>حلّ أكبر عدد تستطيعه في ثلاث دقائق. ثلاثة أخطاء تنهي السباق.</translation>
    </message>
    <message>
        <source>Beat the clock</source>
        <translation>سابق الوقت</translation>
    </message>
    <message numerus="yes">
        <source>You solved %n puzzle(s).</source>
        <translation>
            <numerusform>لم تحلّ أي لغز.</numerusform>
            <numerusform>حللت لغزًا واحدًا.</numerusform>
            <numerusform>حللت لغزين.</numerusform>
            <numerusform>حللت %n ألغاز.</numerusform>
            <numerusform>حللت %n لغزًا.</numerusform>
            <numerusform>حللت %n لغز.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>رقم قياسي جديد!</translation>
    </message>
    <message>
        <source>Three misses</source>
        <translation>ثلاثة أخطاء</translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>انتهى السباق</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>No puzzle fits. Try a wider choice.</source>
        <translation>لا لغز يطابق اختيارك. جرّب اختيارًا أوسع.</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the latest move (End) to play.</source>
        <translation>هذه وضعية سابقة. انتقل إلى آخر نقلة (End) لتلعب.</translation>
    </message>
    <message>
        <source>Move the piece on {square}.</source>
        <translation>حرّك القطعة التي على {square}.</translation>
    </message>
    <message>
        <source>Play {move}.</source>
        <translation>العب {move}.</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>الحل</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>وجدت الحل!</translation>
    </message>
    <message>
        <source>Solved in the end</source>
        <translation>وجدت الحل أخيرًا</translation>
    </message>
    <message>
        <source>Best move!</source>
        <translation>أفضل نقلة!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>نقلة جيدة!</translation>
    </message>
    <message>
        <source>It is about as good as the engine&apos;s {move}.</source>
        <translation>تكاد تعادل في قوتها نقلة المحرك {move}.</translation>
    </message>
    <message>
        <source>No puzzles</source>
        <translation>لا ألغاز</translation>
    </message>
    <message>
        <source>The engine judges your mistakes, so they wait until the online game is over.</source>
        <translation>المحرك هو الذي يقيّم أخطاءك، لذا تُتاح بعد انتهاء المباراة عبر الشبكة.</translation>
    </message>
    <message>
        <source>Off during this game</source>
        <translation>غير متاحة أثناء هذه المباراة</translation>
    </message>
    <message>
        <source>Right at the first try: {right} of {all}.</source>
        <translation>أصبت من أول محاولة في {right} من {all}.</translation>
    </message>
    <message>
        <source>That was hard. Here is what the engine would have played.</source>
        <translation>كان هذا صعبًا. إليك ما كان المحرك سيلعبه.</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>أنهيت الكل</translation>
    </message>
    <message>
        <source>The next one comes back on {date}.</source>
        <translation>يعود الخطأ التالي في {date}.</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>لا شيء حان موعده</translation>
    </message>
    <message>
        <source>Review a game, and your mistakes in it come back here as puzzles.</source>
        <translation>راجع مباراة، لتعود إليك أخطاؤك فيها هنا ألغازًا.</translation>
    </message>
    <message>
        <source>No mistakes yet</source>
        <translation>لا أخطاء بعد</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>ألغاز</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>مجلد</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ملف</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>الب&amp;حث في:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;نوع الملفات:</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>End</source>
        <translation>End</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>Quit Anyway</source>
        <translation>الخروج على أي حال</translation>
    </message>
</context>
<context>
    <name>RatedMode</name>
    <message>
        <source>Next puzzle</source>
        <translation>اللغز التالي</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>A wrong move or any help counts as a miss. A question mark means that the rating is uncertain.</source>
        <translation>النقلة الخاطئة أو أي مساعدة تُحتسب إخفاقًا. وعلامة الاستفهام تعني أن التصنيف لم يستقر بعد.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>على التوالي</translation>
    </message>
    <message>
        <source>Best: {best}</source>
        <translation>الأفضل: {best}</translation>
    </message>
</context>
<context>
    <name>RecordCard</name>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>ضد الحاسوب</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>It is White&apos;s turn: move a white piece.</source>
        <translation>الدور للأبيض: حرّك قطعة بيضاء.</translation>
    </message>
    <message>
        <source>It is Black&apos;s turn: move a black piece.</source>
        <translation>الدور للأسود: حرّك قطعة سوداء.</translation>
    </message>
    <message>
        <source>The piece on {square} is blocked.</source>
        <translation>القطعة على {square} محاصرة.</translation>
    </message>
    <message>
        <source>There is already a piece on {square}.</source>
        <translation>توجد قطعة على {square}.</translation>
    </message>
    <message>
        <source>Pieces move along rows and columns, never diagonally.</source>
        <translation>تتحرك القطع على الصفوف والأعمدة، ولا تتحرك قطريًا أبدًا.</translation>
    </message>
    <message>
        <source>Other pieces are in the king&apos;s way.</source>
        <translation>قطع أخرى تسد طريق الملك.</translation>
    </message>
    <message>
        <source>A man never moves backwards.</source>
        <translation>الحجر لا يرجع إلى الخلف أبدًا.</translation>
    </message>
    <message>
        <source>A man moves one square, forward or sideways.</source>
        <translation>يتحرك الحجر مربعًا واحدًا، إلى الأمام أو إلى الجانب.</translation>
    </message>
    <message>
        <source>You must capture, with one of the marked pieces.</source>
        <translation>يجب أن تأكل بإحدى القطع المحدَّدة.</translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with one of the marked pieces.</source>
        <translation>
            <numerusform>يجب أن تأكل بإحدى القطع المحدَّدة.</numerusform>
            <numerusform>يجب أن تأكل قطعة واحدة بإحدى القطع المحدَّدة.</numerusform>
            <numerusform>يجب أن تأكل قطعتين بإحدى القطع المحدَّدة.</numerusform>
            <numerusform>يجب أن تأكل {number} قطع بإحدى القطع المحدَّدة.</numerusform>
            <numerusform>يجب أن تأكل {number} قطعة بإحدى القطع المحدَّدة.</numerusform>
            <numerusform>يجب أن تأكل {number} قطعة بإحدى القطع المحدَّدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>You must capture, with the king on {square}.</source>
        <translation>يجب أن تأكل بالملك الذي على {square}.</translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with the king on {square}.</source>
        <translation>
            <numerusform>يجب أن تأكل بالملك الذي على {square}.</numerusform>
            <numerusform>يجب أن تأكل قطعة واحدة بالملك الذي على {square}.</numerusform>
            <numerusform>يجب أن تأكل قطعتين بالملك الذي على {square}.</numerusform>
            <numerusform>يجب أن تأكل {number} قطع بالملك الذي على {square}.</numerusform>
            <numerusform>يجب أن تأكل {number} قطعة بالملك الذي على {square}.</numerusform>
            <numerusform>يجب أن تأكل {number} قطعة بالملك الذي على {square}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You must capture, with the man on {square}.</source>
        <translation>يجب أن تأكل بالحجر الذي على {square}.</translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with the man on {square}.</source>
        <translation>
            <numerusform>يجب أن تأكل بالحجر الذي على {square}.</numerusform>
            <numerusform>يجب أن تأكل قطعة واحدة بالحجر الذي على {square}.</numerusform>
            <numerusform>يجب أن تأكل قطعتين بالحجر الذي على {square}.</numerusform>
            <numerusform>يجب أن تأكل {number} قطع بالحجر الذي على {square}.</numerusform>
            <numerusform>يجب أن تأكل {number} قطعة بالحجر الذي على {square}.</numerusform>
            <numerusform>يجب أن تأكل {number} قطعة بالحجر الذي على {square}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the next landing square. Escape or a right click puts the piece back.</source>
        <translation>انقر مربع الهبوط التالي. لإرجاع القطعة اضغط Esc أو انقر بالزر الأيمن.</translation>
    </message>
    <message>
        <source>A man never captures backward.</source>
        <translation>الحجر لا يأكل إلى الخلف أبدًا.</translation>
    </message>
    <message>
        <source>Between two jumps a king never turns straight back.</source>
        <translation>لا يعود الملك من حيث أتى بين قفزتين.</translation>
    </message>
    <message>
        <source>A king cannot jump two pieces that stand together.</source>
        <translation>لا يقفز الملك فوق قطعتين متلاصقتين.</translation>
    </message>
</context>
<context>
    <name>RemotePlayer</name>
    <message>
        <source>Leave this online game?</source>
        <translation>هل تغادر هذه المباراة عبر الشبكة؟</translation>
    </message>
    <message>
        <source>It stays in your library, and a new code continues it.</source>
        <translation>ستبقى في مكتبتك، ويمكن متابعتها برمز جديد.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Leave before your friend has the result?</source>
        <translation>هل تغادر قبل أن تصل النتيجة إلى صديقك؟</translation>
    </message>
    <message>
        <source>The game stays in your library. To send the result, open it and get a new code.</source>
        <translation>تبقى المباراة في مكتبتك. لإرسال النتيجة افتحها واطلب رمزًا جديدًا.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>ابقَ</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>غادر المباراة</translation>
    </message>
</context>
<context>
    <name>Repertoire</name>
    <message>
        <source>As White</source>
        <translation>بالأبيض</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>بالأسود</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>افتتاحياتي</translation>
    </message>
    <message>
        <source>You know this line</source>
        <translation>تعرف هذا التفريع</translation>
    </message>
    <message>
        <source>It comes back tomorrow.</source>
        <translation>سيعود غدًا.</translation>
    </message>
    <message>
        <source>It comes once more in this round, and again tomorrow.</source>
        <translation>سيعود مرة أخرى في هذه الجولة، ثم غدًا.</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>نهاية التفريع</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>Play your study&apos;s move.</source>
        <translation>العب النقلة التي في دراستك.</translation>
    </message>
    <message>
        <source>Your study has another move here as well. Play that one now.</source>
        <translation>في دراستك نقلة أخرى هنا أيضًا. العبها الآن.</translation>
    </message>
    <message>
        <source>Also right</source>
        <translation>صحيحة أيضًا</translation>
    </message>
    <message>
        <source>Your study plays {move}.</source>
        <translation>النقلة في دراستك هي {move}.</translation>
    </message>
    <message>
        <source>The study has grown too large, so its latest changes are not drilled.</source>
        <translation>كبرت الدراسة كثيرًا، فلا يشمل التدريب آخر تعديلاتها.</translation>
    </message>
    <message>
        <source>There is no room for this study. Shorten it, or stop drilling another.</source>
        <translation>لا متّسع لهذه الدراسة. اختصرها أو توقف عن التدرّب على غيرها.</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>كبيرة جدًا</translation>
    </message>
    <message>
        <source>The study has no moves for that side. Play some in Analysis first.</source>
        <translation>ليس في الدراسة نقلات لهذا الطرف. العب بعضها في التحليل أولًا.</translation>
    </message>
    <message>
        <source>Nothing to drill</source>
        <translation>لا شيء للتدرّب عليه</translation>
    </message>
    <message>
        <source>Right at the first try: {right} of {all}.</source>
        <translation>أصبت من أول محاولة في {right} من {all}.</translation>
    </message>
    <message>
        <source>The next line comes back on {date}.</source>
        <translation>يعود التفريع التالي يوم {date}.</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>لا شيء حان موعده</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>أنهيت الكل</translation>
    </message>
</context>
<context>
    <name>RepertoireCard</name>
    <message numerus="yes">
        <source>%n line(s) to go</source>
        <translation>
            <numerusform>لا تفريعات حتى النهاية</numerusform>
            <numerusform>تفريع واحد حتى النهاية</numerusform>
            <numerusform>تفريعان حتى النهاية</numerusform>
            <numerusform>‏%n تفريعات حتى النهاية</numerusform>
            <numerusform>‏%n تفريعًا حتى النهاية</numerusform>
            <numerusform>‏%n تفريع حتى النهاية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>لا تفريعات</numerusform>
            <numerusform>تفريع واحد</numerusform>
            <numerusform>تفريعان</numerusform>
            <numerusform>‏%n تفريعات</numerusform>
            <numerusform>‏%n تفريعًا</numerusform>
            <numerusform>‏%n تفريع</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RepertoireMode</name>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Repertoire {number}</source>
        <translation>افتتاحياتي {number}</translation>
    </message>
</context>
<context>
    <name>RequestCommands</name>
    <message>
        <source>Play a friend</source>
        <translation>العب مع صديق</translation>
    </message>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>&amp;مراجعة هذه المباراة</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>&amp;Analyse This Game</source>
        <translation>&amp;حلّل هذه المباراة</translation>
    </message>
    <message>
        <source>Ed&amp;it This Position</source>
        <translation>تعديل هذه ال&amp;وضعية</translation>
    </message>
</context>
<context>
    <name>ResultBox</name>
    <message>
        <source>By the rules the result is {result}. {reason}</source>
        <translation>النتيجة بحسب القواعد {result}. {reason}</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>بلا نتيجة</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>فاز الأبيض</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>فاز الأسود</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>خسارة الطرفين</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Show all games</source>
        <translation>عرض كل المباريات</translation>
    </message>
    <message>
        <source>Reading games… {percent}%</source>
        <translation>جارٍ قراءة المباريات… ⁦{percent}%⁩</translation>
    </message>
    <message>
        <source>The cause: {cause}. Your games are in {folder}, and File &gt; Open reads them.</source>
        <translation>السبب: {cause}. مبارياتك في {folder}، ويمكنك فتحها من «ملف» ثم «فتح».</translation>
    </message>
    <message>
        <source>The games cannot be listed</source>
        <translation>يتعذر عرض المباريات</translation>
    </message>
    <message>
        <source>Games: {shown} of {total}</source>
        <translation>المباريات: {shown} من {total}</translation>
    </message>
    <message>
        <source>Games: {total}</source>
        <translation>المباريات: {total}</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>لا مباراة تطابق البحث</translation>
    </message>
    <message>
        <source>Enter a game, import a file, or drag games onto this collection&apos;s name.</source>
        <translation>أدخل مباراة، أو استورد ملفًا، أو اسحب مباريات إلى اسم هذه المجموعة.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>لا مباريات بعد</translation>
    </message>
    <message>
        <source>Every game you play is kept here, move by move. You can also import PDN files.</source>
        <translation>تُحفظ هنا كل مباراة تلعبها، نقلة بنقلة. ويمكنك أيضًا استيراد ملفات PDN.</translation>
    </message>
    <message>
        <source>{player}: won {won}, drawn {drawn}, lost {lost}</source>
        <translation>{player}: فوز {won}، تعادل {drawn}، خسارة {lost}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>White won {white}, drawn {draws}, Black won {black}</source>
        <translation>فوز الأبيض {white}، تعادل {draws}، فوز الأسود {black}</translation>
    </message>
    <message>
        <source>Choose one of the names that are offered as you type, or try fewer filters.</source>
        <translation>اختر اسمًا من الأسماء المقترحة أثناء الكتابة، أو قلّل شروط التصفية.</translation>
    </message>
    <message>
        <source>Try an earlier position, or another collection.</source>
        <translation>جرّب وضعية أسبق، أو مجموعة أخرى.</translation>
    </message>
    <message>
        <source>Try fewer words, or another result or date.</source>
        <translation>جرّب كلمات أقل، أو نتيجة أخرى أو تاريخًا آخر.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Inaccuracies</source>
        <translation>هفوات</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>أخطاء</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>أخطاء فادحة</translation>
    </message>
    <message>
        <source>{move} was the only move</source>
        <translation>‏{move} كانت النقلة الوحيدة</translation>
    </message>
    <message>
        <source>{move} is a blunder</source>
        <translation>‏{move} خطأ فادح</translation>
    </message>
    <message>
        <source>{move} is a mistake</source>
        <translation>‏{move} خطأ</translation>
    </message>
    <message>
        <source>{move} is an inaccuracy</source>
        <translation>‏{move} هفوة</translation>
    </message>
    <message>
        <source>{move} is the engine&apos;s choice too</source>
        <translation>‏{move} هي اختيار المحرك أيضًا</translation>
    </message>
    <message>
        <source>{move} costs little or nothing</source>
        <translation>النقلة {move} لا بأس بها</translation>
    </message>
    <message>
        <source>Winning chances: White {white}%, Black {black}%.</source>
        <translation>فرص الفوز: الأبيض ⁦{white}%⁩، الأسود ⁦{black}%⁩.</translation>
    </message>
    <message>
        <source>The engine would play {move}.</source>
        <translation>كان المحرك سيلعب {move}.</translation>
    </message>
    <message>
        <source>White&apos;s chances fall from {before}% to {after}%.</source>
        <translation>تهبط فرص الأبيض من ⁦{before}%⁩ إلى ⁦{after}%⁩.</translation>
    </message>
    <message>
        <source>Black&apos;s chances fall from {before}% to {after}%.</source>
        <translation>تهبط فرص الأسود من ⁦{before}%⁩ إلى ⁦{after}%⁩.</translation>
    </message>
    <message>
        <source>The move draws the game at once.</source>
        <translation>تنهي هذه النقلة المباراة بالتعادل فورًا.</translation>
    </message>
    <message>
        <source>With best play the ending is now a draw.</source>
        <translation>صارت هذه النهاية تعادلًا مع أفضل لعب.</translation>
    </message>
    <message>
        <source>With best play White now wins the ending.</source>
        <translation>صار الأبيض يكسب هذه النهاية مع أفضل لعب.</translation>
    </message>
    <message>
        <source>With best play Black now wins the ending.</source>
        <translation>صار الأسود يكسب هذه النهاية مع أفضل لعب.</translation>
    </message>
    <message>
        <source>Better was {move}.</source>
        <translation>كان الأفضل {move}.</translation>
    </message>
    <message>
        <source>Better was {move}, which stops the threat {threat}.</source>
        <translation>كان الأفضل {move}، فهي تصدّ التهديد {threat}.</translation>
    </message>
    <message>
        <source>Better was {move}, which loses less.</source>
        <translation>كان الأفضل {move}، فخسارتها أقل.</translation>
    </message>
    <message>
        <source>Better was {move}, which loses nothing.</source>
        <translation>كان الأفضل {move}، فلا خسارة فيها.</translation>
    </message>
</context>
<context>
    <name>ReviewCommands</name>
    <message>
        <source>Previous Mistake</source>
        <translation>الخطأ السابق</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>الخطأ التالي</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>الخطأ التالي</translation>
    </message>
    <message>
        <source>Show What Follows</source>
        <translation>عرض ما يتبع النقلة</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>أرني السبب</translation>
    </message>
    <message>
        <source>Show the Better Line</source>
        <translation>عرض التكملة الأفضل</translation>
    </message>
    <message>
        <source>Show better</source>
        <translation>أرني الأفضل</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>العودة إلى المباراة</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>عودة للمباراة</translation>
    </message>
    <message>
        <source>Try the Mistakes Again</source>
        <translation>محاولة تصحيح الأخطاء</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Write the Marks into the Game</source>
        <translation>كتابة العلامات في المباراة</translation>
    </message>
    <message>
        <source>Save marks</source>
        <translation>حفظ العلامات</translation>
    </message>
    <message>
        <source>White&apos;s mistakes</source>
        <translation>أخطاء الأبيض</translation>
    </message>
    <message>
        <source>Black&apos;s mistakes</source>
        <translation>أخطاء الأسود</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>No moves to review yet</source>
        <translation>لا نقلات للمراجعة بعد</translation>
    </message>
    <message>
        <source>Play a game, or choose one in Games, to see where it was won and lost.</source>
        <translation>العب مباراة، أو اختر واحدة من «المباريات»، لترى أين حُسمت.</translation>
    </message>
    <message>
        <source>Review is off during this game</source>
        <translation>المراجعة غير متاحة أثناء هذه المباراة</translation>
    </message>
    <message>
        <source>The engine helps nobody in an online game. Come back when it is over.</source>
        <translation>لا يساعد المحرك أحدًا في مباراة عبر الشبكة. عُد بعد انتهائها.</translation>
    </message>
</context>
<context>
    <name>RoutePicker</name>
    <message>
        <source>Choose a Capture</source>
        <translation>اختر الأكلة</translation>
    </message>
    <message>
        <source>Move {number} is written so that it fits more than one capture. Which was played?</source>
        <translation>النقلة {number} كما كُتبت تحتمل أكثر من أكلة. أيها لُعبت؟</translation>
    </message>
    <message>
        <source>This One</source>
        <translation>هذه</translation>
    </message>
    <message>
        <source>Takes {squares}</source>
        <translation>يأكل {squares}</translation>
    </message>
</context>
<context>
    <name>RushCard</name>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>أفضل نتيجة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
</context>
<context>
    <name>SaveWarnings</name>
    <message>
        <source>Not saved: Dama cannot write your last moves to your library.</source>
        <translation>لم يتم الحفظ: تعذّرت كتابة نقلاتك الأخيرة في مكتبتك.</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>احفظ في مكان آخر…</translation>
    </message>
    <message>
        <source>Your last moves are not saved, and will be lost if you quit now.</source>
        <translation>نقلاتك الأخيرة غير محفوظة، وستضيع إن خرجت الآن.</translation>
    </message>
    <message>
        <source>Save them in another place, such as a USB stick.</source>
        <translation>احفظها في مكان آخر، مثل ذاكرة USB.</translation>
    </message>
    <message>
        <source>Quit Without Saving</source>
        <translation>اخرج دون حفظ</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>حفظ المباراة</translation>
    </message>
    <message>
        <source>Draughts games (*.pdn)</source>
        <translation>مباريات الدامة ‎(*.pdn)</translation>
    </message>
    <message>
        <source>game.pdn</source>
        <translation>مباراة.pdn</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>لم يُحفظ «{name}»: {cause}.</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>تم الحفظ باسم «{name}».</translation>
    </message>
    <message>
        <source>This game could not be saved in your library: {cause}.</source>
        <translation>تعذّر حفظ هذه المباراة في مكتبتك: {cause}.</translation>
    </message>
    <message>
        <source>Dama keeps trying. To be safe, use Save As to keep the game somewhere else.</source>
        <translation>سيواصل البرنامج المحاولة. وللاحتياط، استخدم «حفظ باسم» لتحفظ المباراة في مكان آخر.</translation>
    </message>
    <message>
        <source>Another program has changed this game&apos;s file. Play goes on in a copy.</source>
        <translation>غيّر برنامج آخر ملف هذه المباراة. يستمر اللعب في نسخة منها.</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;حفظ</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>حفظ با&amp;سم…</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>حفظ المباراة</translation>
    </message>
    <message>
        <source>game.pdn</source>
        <translation>مباراة.pdn</translation>
    </message>
    <message>
        <source>Save the Game in a New File: “{name}” Is Not PDN</source>
        <translation>احفظ المباراة في ملف جديد: «{name}» ليس ملف PDN</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>حُفظ «{name}».</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>لم يُحفظ «{name}»: {cause}.</translation>
    </message>
    <message>
        <source>Use Save As to keep the game in another file.</source>
        <translation>استخدم «حفظ باسم» لحفظ المباراة في ملف آخر.</translation>
    </message>
    <message>
        <source>“{name}” is in an older encoding that lacks some letters of this game.</source>
        <translation>«{name}» مكتوب بترميز قديم تنقصه بعض حروف هذه المباراة.</translation>
    </message>
    <message>
        <source>Dama can save the whole file as UTF-8, which has every letter. The other games stay the same.</source>
        <translation>يمكن حفظ الملف كله بترميز UTF-8 الذي يضم كل الحروف. تبقى المباريات الأخرى كما هي.</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>احفظ بترميز UTF-8</translation>
    </message>
</context>
<context>
    <name>SearchBar</name>
    <message>
        <source>Player, event, comment or FEN</source>
        <translation>لاعب أو بطولة أو تعليق أو FEN</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Filters ({count})</source>
        <translation>تصفية ({count})</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>تصفية</translation>
    </message>
</context>
<context>
    <name>SelectionCard</name>
    <message>
        <source>Selected games: {count}</source>
        <translation>المباريات المحددة: {count}</translation>
    </message>
</context>
<context>
    <name>Servers</name>
    <message>
        <source>Always use the relay, and keep my address from my friend</source>
        <translation>استخدم المُرحِّل دائمًا، وأخفِ عنواني عن صديقي</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>أي منفذ</translation>
    </message>
    <message>
        <source>The mailbox introduces two players, who must both use the same one. The relay carries the game when they cannot reach each other. Leave a field empty for the magic-wormhole project&apos;s public server.</source>
        <translation>يجمع صندوق البريد بين اللاعبَين، وعليهما استخدام الصندوق نفسه. وينقل المُرحِّل المباراة حين يتعذر اتصالهما مباشرةً. اترك الحقل فارغًا لاستخدام الخادم العام لمشروع magic-wormhole.</translation>
    </message>
    <message>
        <source>Mailbox</source>
        <translation>صندوق البريد</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>المُرحِّل</translation>
    </message>
    <message>
        <source>Port for hosting</source>
        <translation>منفذ الاستضافة</translation>
    </message>
</context>
<context>
    <name>SetCard</name>
    <message>
        <source>Choose a puzzle</source>
        <translation>اختر لغزًا</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <translation>المحلول: {count}</translation>
    </message>
    <message>
        <source>{number} of {all}</source>
        <translation>{number} من {all}</translation>
    </message>
</context>
<context>
    <name>Sets</name>
    <message>
        <source>Dama puzzle {number}</source>
        <translation>لغز الدامة {number}</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>هكذا تُنقَذ المباراة.</translation>
    </message>
    <message>
        <source>The author looks at this move too, but it is not the solution. It costs you nothing.</source>
        <translation>نظر المؤلف في هذه النقلة أيضًا، لكنها ليست الحل. لا تُحسب عليك.</translation>
    </message>
    <message>
        <source>A fair try</source>
        <translation>محاولة معقولة</translation>
    </message>
    <message>
        <source>The author marks this move as a mistake.</source>
        <translation>يعدّ المؤلف هذه النقلة خطأً.</translation>
    </message>
    <message>
        <source>The intended solution</source>
        <translation>الحل المقصود</translation>
    </message>
    <message>
        <source>The author gives no moves here, so the solution is the engine&apos;s.</source>
        <translation>لم يذكر المؤلف نقلات هنا، فالحل من المحرك.</translation>
    </message>
    <message>
        <source>Only the first {count} positions are set.</source>
        <translation>تُعرض أول {count} وضعية فقط.</translation>
    </message>
    <message>
        <source>Left out, as whole games or as damaged: {count}.</source>
        <translation>المستبعد لأنه مباراة كاملة أو تالف: {count}.</translation>
    </message>
    <message>
        <source>It is not the solution, though. Look again: it costs you nothing.</source>
        <translation>لكنها ليست الحل. انظر من جديد، فلن تُحسب عليك.</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>نقلة جيدة</translation>
    </message>
    <message>
        <source>Find a way not to lose.</source>
        <translation>ابحث عن طريقة لتفادي الخسارة.</translation>
    </message>
    <message>
        <source>Find the way to win.</source>
        <translation>ابحث عن طريق الفوز.</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>اللغز {number}</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>الدور للأبيض</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>الدور للأسود</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>ابحث عن أفضل نقلة.</translation>
    </message>
    <message>
        <source>The author gives no moves here, so the engine is looking for a solution.</source>
        <translation>لم يذكر المؤلف نقلات هنا، والمحرك يبحث عن حل.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>لحظة…</translation>
    </message>
    <message>
        <source>The author gives no moves here, and the engine finds no clear solution.</source>
        <translation>لم يذكر المؤلف نقلات هنا، ولم يجد المحرك حلًا واضحًا.</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>تم التخطي</translation>
    </message>
    <message>
        <source>The collection cannot be read: {cause}.</source>
        <translation>تتعذر قراءة المجموعة: {cause}.</translation>
    </message>
    <message>
        <source>No puzzles</source>
        <translation>لا ألغاز</translation>
    </message>
    <message>
        <source>This collection has no set-up positions. Add some from Puzzles or Analysis.</source>
        <translation>ليس في هذه المجموعة وضعيات مُعدّة. أضف بعضها من الألغاز أو التحليل.</translation>
    </message>
    <message>
        <source>Solved without a miss: {solved} of {all}.</source>
        <translation>المحلول دون خطأ: {solved} من {all}.</translation>
    </message>
    <message>
        <source>End of the set</source>
        <translation>نهاية المجموعة</translation>
    </message>
    <message>
        <source>All solved!</source>
        <translation>حُلّت كلها!</translation>
    </message>
    <message>
        <source>That wins too.</source>
        <translation>هذه تفوز أيضًا.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>General</source>
        <translation>عام</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>الخوادم</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>النهايات</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>خشبية</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>تقليدية</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيء</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>الرقعة</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>حركة الأحجار</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>On</source>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>التدوين</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>قياسي</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>تدوين الاتحاد</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>المدرب</translation>
    </message>
    <message>
        <source>Warn me of blunders</source>
        <translation>نبّهني للأخطاء الفادحة</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Show the piece first, then its route</source>
        <translation>أظهر القطعة أولًا ثم مسارها</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>الأكل</translation>
    </message>
    <message>
        <source>Play my only capture for me</source>
        <translation>كُل تلقائيًا إذا لم يكن لي خيار آخر</translation>
    </message>
</context>
<context>
    <name>SettingsFeature</name>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>الإ&amp;عدادات…</translation>
    </message>
</context>
<context>
    <name>ShareMenu</name>
    <message>
        <source>S&amp;hare</source>
        <translation>&amp;مشاركة</translation>
    </message>
    <message>
        <source>Copy the Position as &amp;FEN</source>
        <translation>&amp;نسخ الوضعية بصيغة FEN</translation>
    </message>
    <message>
        <source>Copy the Position as a P&amp;icture</source>
        <translation>نسخ الوضعية &amp;صورةً</translation>
    </message>
    <message>
        <source>&amp;Copy the Game as PDN</source>
        <translation>نسخ ال&amp;مباراة بصيغة PDN</translation>
    </message>
    <message>
        <source>The FEN is copied.</source>
        <translation>نُسخت الوضعية بصيغة FEN.</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>نُسخت الصورة.</translation>
    </message>
    <message>
        <source>The game was not copied: {cause}.</source>
        <translation>لم تُنسخ المباراة: {cause}.</translation>
    </message>
    <message>
        <source>The game is copied.</source>
        <translation>نُسخت المباراة.</translation>
    </message>
    <message>
        <source>This game is too long for a GIF, which holds {limit} plies at most.</source>
        <translation>هذه المباراة أطول من أن تسعها صورة GIF، فالحد الأقصى لنقلات الطرفين {limit}.</translation>
    </message>
    <message>
        <source>game</source>
        <translation>مباراة</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>رسم</translation>
    </message>
    <message>
        <source>Making the GIF…</source>
        <translation>جارٍ إنشاء صورة GIF…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation>دامة</translation>
    </message>
    <message>
        <source>{format} pictures (*.{suffix})</source>
        <translation>صور {format} (*.{suffix})</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>لم يُحفظ «{name}»: {cause}.</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>حُفظ «{name}».</translation>
    </message>
    <message>
        <source>Export a Diagram as &amp;PNG…</source>
        <translation>&amp;تصدير رسم بصيغة PNG…</translation>
    </message>
    <message>
        <source>Export a Diagram as &amp;SVG…</source>
        <translation>تصدير &amp;رسم بصيغة SVG…</translation>
    </message>
    <message>
        <source>Export the Game as an Animated &amp;GIF…</source>
        <translation>تصدير المباراة صورة GIF مت&amp;حركة…</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>The moves as written</source>
        <translation>النقلات كما كُتبت</translation>
    </message>
</context>
<context>
    <name>SourceBar</name>
    <message>
        <source>Where to look</source>
        <translation>مكان البحث</translation>
    </message>
    <message>
        <source>The player&apos;s colour</source>
        <translation>لون اللاعب</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>بأي لون</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>بالأبيض</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>بالأسود</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Merge mirror images</source>
        <translation>دمج الوضعيات المتناظرة</translation>
    </message>
    <message>
        <source>Count a position and its mirror image, left for right, as one</source>
        <translation>عُدّ الوضعية ومعكوسها يمينًا ويسارًا وضعية واحدة</translation>
    </message>
    <message>
        <source>Dama&apos;s book</source>
        <translation>كتاب داما</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>كل المباريات</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>مبارياتي</translation>
    </message>
    <message>
        <source>You, or a name</source>
        <translation>أنت، أو اسم لاعب</translation>
    </message>
    <message>
        <source>Any player</source>
        <translation>أي لاعب</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>{square}, empty.</source>
        <translation>‏{square}، فارغ.</translation>
    </message>
    <message>
        <source>{square}, white man.</source>
        <translation>‏{square}، حجر أبيض.</translation>
    </message>
    <message>
        <source>{square}, white king.</source>
        <translation>‏{square}، ملك أبيض.</translation>
    </message>
    <message>
        <source>{square}, black man.</source>
        <translation>‏{square}، حجر أسود.</translation>
    </message>
    <message>
        <source>{square}, black king.</source>
        <translation>‏{square}، ملك أسود.</translation>
    </message>
    <message>
        <source>The piece on {square} can go to {targets}.</source>
        <translation>يمكن للقطعة على {square} الذهاب إلى {targets}.</translation>
    </message>
    <message>
        <source>White moves {start} to {end}.</source>
        <translation>ينقل الأبيض من {start} إلى {end}.</translation>
    </message>
    <message>
        <source>White jumps from {start} to {end}, capturing {victims}.</source>
        <translation>يقفز الأبيض من {start} إلى {end}، ويأكل {victims}.</translation>
    </message>
    <message>
        <source>Black moves {start} to {end}.</source>
        <translation>ينقل الأسود من {start} إلى {end}.</translation>
    </message>
    <message>
        <source>Black jumps from {start} to {end}, capturing {victims}.</source>
        <translation>يقفز الأسود من {start} إلى {end}، ويأكل {victims}.</translation>
    </message>
    <message>
        <source>The position after {start} to {end}.</source>
        <translation>الوضعية بعد النقلة من {start} إلى {end}.</translation>
    </message>
    <message>
        <source>White kings: {squares}.</source>
        <translation>ملوك الأبيض: {squares}.</translation>
    </message>
    <message>
        <source>White men: {squares}.</source>
        <translation>أحجار الأبيض: {squares}.</translation>
    </message>
    <message>
        <source>Black kings: {squares}.</source>
        <translation>ملوك الأسود: {squares}.</translation>
    </message>
    <message>
        <source>Black men: {squares}.</source>
        <translation>أحجار الأسود: {squares}.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>الرقعة فارغة.</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>الدور للأبيض.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>الدور للأسود.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the squares of a list</comment>
        <translation>، </translation>
    </message>
    <message>
        <source>The man is crowned.</source>
        <translation>تُوِّج الحجر.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>النجوم: {earned} من {most}</translation>
    </message>
</context>
<context>
    <name>StartView</name>
    <message>
        <source>What would you like to look at?</source>
        <translation>ماذا تريد أن تحلّل؟</translation>
    </message>
    <message>
        <source>Your saved games open here from Games.</source>
        <translation>وتُفتح هنا أيضًا المباريات التي تختارها من «المباريات».</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>You have offered a rematch.</source>
        <translation>عرضت مباراة أخرى.</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>تلميح: {move}</translation>
    </message>
    <message>
        <source>Hint: move the piece on {square}. Ask again for its route.</source>
        <translation>تلميح: حرّك القطعة التي على {square}. اطلب تلميحًا آخر لترى مسارها.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>جارٍ البحث عن تلميح…</translation>
    </message>
    <message>
        <source>You have asked to take your move back.</source>
        <translation>طلبت التراجع عن نقلتك.</translation>
    </message>
    <message>
        <source>A draw has been offered.</source>
        <translation>عُرض التعادل.</translation>
    </message>
    <message>
        <source>You are looking at an earlier position.</source>
        <translation>أنت تشاهد وضعية سابقة.</translation>
    </message>
    <message>
        <source>The clocks are paused. Move, or press Resume, to go on.</source>
        <translation>الساعتان متوقفتان. العب نقلة أو اضغط «استئناف» للمتابعة.</translation>
    </message>
    <message>
        <source>The clocks are paused. Press Resume to go on.</source>
        <translation>الساعتان متوقفتان. اضغط «استئناف» للمتابعة.</translation>
    </message>
    <message>
        <source>The clocks start after the first move.</source>
        <translation>تبدأ الساعتان بعد النقلة الأولى.</translation>
    </message>
    <message>
        <source>Tap a piece and then a square, or drag it.</source>
        <translation>انقر قطعة ثم مربعًا، أو اسحبها.</translation>
    </message>
    <message>
        <source>Or press Space to use the keys.</source>
        <translation>أو اضغط المسافة لتلعب بالمفاتيح.</translation>
    </message>
</context>
<context>
    <name>StepCommands</name>
    <message>
        <source>&amp;Start of the Game</source>
        <translation>بداية ال&amp;مباراة</translation>
    </message>
    <message>
        <source>&amp;Previous Move</source>
        <translation>النقلة ال&amp;سابقة</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>النقلة ال&amp;تالية</translation>
    </message>
    <message>
        <source>&amp;Latest Move</source>
        <translation>آ&amp;خر نقلة</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>White {deeds}.</source>
        <comment>a list of deeds</comment>
        <translation>الأبيض {deeds}.</translation>
    </message>
    <message>
        <source>In return, White {deeds}.</source>
        <comment>a list of deeds</comment>
        <translation>وفي المقابل، الأبيض {deeds}.</translation>
    </message>
    <message>
        <source>Black {deeds}.</source>
        <comment>a list of deeds</comment>
        <translation>الأسود {deeds}.</translation>
    </message>
    <message>
        <source>In return, Black {deeds}.</source>
        <comment>a list of deeds</comment>
        <translation>وفي المقابل، الأسود {deeds}.</translation>
    </message>
    <message>
        <source>A white man gets through and is crowned.</source>
        <translation>ينفذ حجر أبيض إلى الصف الأخير ويُتوَّج.</translation>
    </message>
    <message>
        <source>A black man gets through and is crowned.</source>
        <translation>ينفذ حجر أسود إلى الصف الأخير ويُتوَّج.</translation>
    </message>
    <message>
        <source>gives {pieces}</source>
        <comment>a deed</comment>
        <translation>يعطي {pieces}</translation>
    </message>
    <message>
        <source>allows a crowning</source>
        <comment>a deed: lets the opponent make one king</comment>
        <translation>يسمح بتتويج حجر</translation>
    </message>
    <message numerus="yes">
        <source>allows {count} crownings</source>
        <comment>a deed</comment>
        <translation>
            <numerusform>لا يسمح بأي تتويج</numerusform>
            <numerusform>يسمح بتتويج حجر</numerusform>
            <numerusform>يسمح بتتويج حجرين</numerusform>
            <numerusform>يسمح بتتويج {count} أحجار</numerusform>
            <numerusform>يسمح بتتويج {count} حجرًا</numerusform>
            <numerusform>يسمح بتتويج {count} حجر</numerusform>
        </translation>
    </message>
    <message>
        <source>takes {pieces}</source>
        <comment>a deed</comment>
        <translation>يأكل {pieces}</translation>
    </message>
    <message>
        <source>trades many pieces</source>
        <comment>a deed</comment>
        <translation>يبادل قطعًا كثيرة</translation>
    </message>
    <message>
        <source>wins {pieces}</source>
        <comment>a deed: comes out so much ahead</comment>
        <translation>يربح {pieces}</translation>
    </message>
    <message>
        <source>crowns</source>
        <comment>a deed: makes one man a king</comment>
        <translation>يتوّج حجرًا</translation>
    </message>
    <message numerus="yes">
        <source>crowns {count} men</source>
        <comment>a deed</comment>
        <translation>
            <numerusform>لا يتوّج أي حجر</numerusform>
            <numerusform>يتوّج حجرًا</numerusform>
            <numerusform>يتوّج حجرين</numerusform>
            <numerusform>يتوّج {count} أحجار</numerusform>
            <numerusform>يتوّج {count} حجرًا</numerusform>
            <numerusform>يتوّج {count} حجر</numerusform>
        </translation>
    </message>
    <message>
        <source>draws the game</source>
        <comment>a deed</comment>
        <translation>يتعادل</translation>
    </message>
    <message>
        <source>wins the game</source>
        <comment>a deed</comment>
        <translation>يفوز بالمباراة</translation>
    </message>
    <message>
        <source>reaches a drawn ending</source>
        <comment>a deed</comment>
        <translation>يصل إلى نهاية متعادلة</translation>
    </message>
    <message>
        <source>reaches a won ending</source>
        <comment>a deed</comment>
        <translation>يصل إلى نهاية رابحة</translation>
    </message>
    <message>
        <source>{deeds}, {next}</source>
        <comment>the middle of a list of deeds</comment>
        <translation>‏{deeds}، و{next}</translation>
    </message>
    <message>
        <source>{deeds}, and {last}</source>
        <comment>the end of a list of deeds that has an &apos;and&apos; already</comment>
        <translation>‏{deeds}، و{last}</translation>
    </message>
    <message>
        <source>{deeds} and {last}</source>
        <comment>the end of a list of deeds</comment>
        <translation>‏{deeds}، و{last}</translation>
    </message>
    <message>
        <source>{men} and {kings}</source>
        <comment>what is given or taken</comment>
        <translation>‏{men} و{kings}</translation>
    </message>
    <message>
        <source>one man</source>
        <comment>what is given or taken</comment>
        <translation>حجرًا واحدًا</translation>
    </message>
    <message numerus="yes">
        <source>{count} men</source>
        <comment>what is given or taken</comment>
        <translation>
            <numerusform>‏{count} من الأحجار</numerusform>
            <numerusform>حجرًا واحدًا</numerusform>
            <numerusform>حجرين</numerusform>
            <numerusform>‏{count} أحجار</numerusform>
            <numerusform>‏{count} حجرًا</numerusform>
            <numerusform>‏{count} حجر</numerusform>
        </translation>
    </message>
    <message>
        <source>one king</source>
        <comment>what is given or taken</comment>
        <translation>ملكًا واحدًا</translation>
    </message>
    <message numerus="yes">
        <source>{count} kings</source>
        <comment>what is given or taken</comment>
        <translation>
            <numerusform>‏{count} من الملوك</numerusform>
            <numerusform>ملكًا واحدًا</numerusform>
            <numerusform>ملكين</numerusform>
            <numerusform>‏{count} ملوك</numerusform>
            <numerusform>‏{count} ملكًا</numerusform>
            <numerusform>‏{count} ملك</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyCommands</name>
    <message>
        <source>&amp;Promote the Variation</source>
        <translation>تر&amp;قية التفريع</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>ترقية</translation>
    </message>
    <message>
        <source>Make It the &amp;Main Line</source>
        <translation>جعله التفريع الر&amp;ئيسي</translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation>&amp;حذف من هنا</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Rub Out the Dra&amp;wings</source>
        <translation>مسح ال&amp;رسوم</translation>
    </message>
    <message>
        <source>Variation &amp;Above</source>
        <translation>التفريع الأ&amp;على</translation>
    </message>
    <message>
        <source>Variation &amp;Below</source>
        <translation>التفريع الأس&amp;فل</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>المحرك</translation>
    </message>
    <message>
        <source>What Is &amp;Threatened?</source>
        <translation>ما الت&amp;هديد؟</translation>
    </message>
    <message>
        <source>What is threatened?</source>
        <translation>ما التهديد؟</translation>
    </message>
    <message>
        <source>The &amp;Best Line</source>
        <translation>التكملة الأ&amp;فضل</translation>
    </message>
    <message>
        <source>The &amp;Second Line</source>
        <translation>التكملة الثا&amp;نية</translation>
    </message>
    <message>
        <source>The &amp;Third Line</source>
        <translation>التكملة ال&amp;ثالثة</translation>
    </message>
    <message>
        <source>That would go too far: {cause}.</source>
        <translation>هذا يتجاوز المسموح: {cause}.</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>The engine helps nobody in an online game. Come back when it is over.</source>
        <translation>لا يساعد المحرك أحدًا في مباراة عبر الشبكة. عُد بعد انتهائها.</translation>
    </message>
    <message>
        <source>Try any move for White.
Drag with the right button to draw.</source>
        <translation>جرّب أي نقلة للأبيض.
اسحب بالزر الأيمن لترسم.</translation>
    </message>
    <message>
        <source>Try any move for Black.
Drag with the right button to draw.</source>
        <translation>جرّب أي نقلة للأسود.
اسحب بالزر الأيمن لترسم.</translation>
    </message>
</context>
<context>
    <name>Subprocess</name>
    <message>
        <source>the process was stopped</source>
        <translation>أُوقفت العملية</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Accuracy</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>{side}, accuracy: {percent}</source>
        <translation>‏{side}، الدقة: {percent}</translation>
    </message>
    <message>
        <source>{side}, {marks}: {count}</source>
        <translation>‏{side}، {marks}: {count}</translation>
    </message>
</context>
<context>
    <name>SystemErrors</name>
    <message>
        <source>Permission denied</source>
        <translation>الإذن مرفوض</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>لا يوجد ملف أو مجلد بهذا الاسم</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>لا مساحة متبقية على القرص</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>تم تجاوز الحصة المخصصة على القرص</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>نظام الملفات للقراءة فقط</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>الملف موجود من قبل</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>هذا مجلد وليس ملفًا</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>هذا ليس مجلدًا</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>اسم الملف طويل جدًا</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>الملف كبير جدًا</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>خطأ في الإدخال أو الإخراج</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>الجهاز أو المورد مشغول</translation>
    </message>
    <message>
        <source>No such device</source>
        <translation>الجهاز غير موجود</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>قيمة غير صالحة</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>مستويات الروابط الرمزية كثيرة جدًا</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>الملفات المفتوحة كثيرة جدًا</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>الذاكرة غير كافية</translation>
    </message>
</context>
<context>
    <name>TabStrip</name>
    <message>
        <source>Open games</source>
        <translation>المباريات المفتوحة</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>تبويب جديد</translation>
    </message>
    <message>
        <source>&amp;Close the Tab</source>
        <translation>إغلاق التبويب</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>التبويب التالي</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>التبويب السابق</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>إغلاق التبويب</translation>
    </message>
    <message>
        <source>This game is not saved in a collection yet.</source>
        <translation>لم تُحفظ هذه المباراة في مجموعة بعد.</translation>
    </message>
    <message>
        <source>Your changes to {file} are not saved.</source>
        <translation>لم تُحفظ تغييراتك في {file}.</translation>
    </message>
    <message>
        <source>To keep them, choose File &gt; Save As.</source>
        <translation>للاحتفاظ بها اختر «حفظ باسم» من قائمة «ملف».</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>إغلاق دون حفظ</translation>
    </message>
</context>
<context>
    <name>Takebacks</name>
    <message>
        <source>Taken back: {moves}</source>
        <translation>تم التراجع عن: {moves}</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>{lesson}: {solved} of {total} solved</source>
        <translation>‏{lesson}: حللت {solved} من {total}</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>Set up</source>
        <translation>إعداد وضعية</translation>
    </message>
    <message>
        <source>Enter a game</source>
        <translation>إدخال مباراة</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>رقعة</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>وضعية</translation>
    </message>
    <message>
        <source>Unnamed study</source>
        <translation>دراسة بلا اسم</translation>
    </message>
    <message>
        <source>{white} – {black}</source>
        <translation>‏{white} – ‏{black}</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>‏%n يوم على التوالي</numerusform>
            <numerusform>يوم واحد</numerusform>
            <numerusform>يومان متتاليان</numerusform>
            <numerusform>‏%n أيام متتالية</numerusform>
            <numerusform>‏%n يومًا على التوالي</numerusform>
            <numerusform>‏%n يوم على التوالي</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>الدرس: {title}</translation>
    </message>
    <message>
        <source>Puzzle of the day: solved</source>
        <translation>لغز اليوم: محلول</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>لغز اليوم</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>لا أخطاء تنتظر التصحيح</numerusform>
            <numerusform>خطأ واحد ينتظر التصحيح</numerusform>
            <numerusform>خطآن ينتظران التصحيح</numerusform>
            <numerusform>‏%n أخطاء تنتظر التصحيح</numerusform>
            <numerusform>‏%n خطأً ينتظر التصحيح</numerusform>
            <numerusform>‏%n خطأ ينتظر التصحيح</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to drill</source>
        <translation>
            <numerusform>لا تفريعات للمراجعة</numerusform>
            <numerusform>تفريع واحد للمراجعة</numerusform>
            <numerusform>تفريعان للمراجعة</numerusform>
            <numerusform>‏%n تفريعات للمراجعة</numerusform>
            <numerusform>‏%n تفريعًا للمراجعة</numerusform>
            <numerusform>‏%n تفريع للمراجعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress…</source>
        <translation>التقدّم…</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>الخطأ {number} من {count}</translation>
    </message>
    <message>
        <source>Your mistake {number} of {count}</source>
        <translation>خطؤك {number} من {count}</translation>
    </message>
    <message>
        <source>Opponent&apos;s mistake {number} of {count}</source>
        <translation>خطأ الخصم {number} من {count}</translation>
    </message>
    <message>
        <source>Your mistakes: {count}</source>
        <translation>أخطاؤك: {count}</translation>
    </message>
    <message>
        <source>Mistakes to go through: {count}</source>
        <translation>أخطاء للمراجعة: {count}</translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation>لم يُعثر على أخطاء</translation>
    </message>
    <message>
        <source>No mistakes so far</source>
        <translation>لا أخطاء حتى الآن</translation>
    </message>
    <message>
        <source>You are trying other moves</source>
        <translation>أنت تجرّب نقلات أخرى</translation>
    </message>
    <message>
        <source>Move for either side. The game stays as played.</source>
        <translation>حرّك لأي من الطرفين. تبقى المباراة كما لُعبت.</translation>
    </message>
    <message>
        <source>The review has not reached this move.</source>
        <translation>لم تصل المراجعة إلى هذه النقلة.</translation>
    </message>
    <message>
        <source>Getting ready to review</source>
        <translation>جارٍ التحضير للمراجعة</translation>
    </message>
    <message>
        <source>Dama works out the endgames, this once.</source>
        <translation>يحسب البرنامج النهايات الآن، ولا يفعل ذلك إلا مرة واحدة.</translation>
    </message>
    <message>
        <source>The engine is going through the game</source>
        <translation>المحرك يراجع المباراة</translation>
    </message>
    <message>
        <source>Mistakes appear as it finds them.</source>
        <translation>تظهر الأخطاء كلما وجدها.</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>بداية المباراة</translation>
    </message>
    <message>
        <source>Instead of {move}</source>
        <translation>بدلًا من {move}</translation>
    </message>
    <message>
        <source>Ask the engine</source>
        <translation>اسأل المحرك</translation>
    </message>
    <message>
        <source>Go to the first mistake</source>
        <translation>إلى الخطأ الأول</translation>
    </message>
    <message>
        <source>Go to your first mistake</source>
        <translation>إلى خطئك الأول</translation>
    </message>
    <message>
        <source>What follows {move}</source>
        <translation>ما بعد {move}</translation>
    </message>
    <message>
        <source>The review is complete</source>
        <translation>اكتملت المراجعة</translation>
    </message>
    <message>
        <source>Neither side gave much away.</source>
        <translation>لم يرتكب أي طرف خطأ يُذكر.</translation>
    </message>
    <message>
        <source>The costliest move was {move}.</source>
        <translation>أكثر النقلات كلفة كانت {move}.</translation>
    </message>
    <message>
        <source>Your costliest move was {move}.</source>
        <translation>أغلى نقلاتك ثمنًا كانت {move}.</translation>
    </message>
    <message>
        <source>The line starts here.</source>
        <translation>تبدأ التكملة من هنا.</translation>
    </message>
    <message>
        <source>{move} ({step} of {steps})</source>
        <translation>‏{move} ({step} من {steps})</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Brilliant move</source>
        <translation>نقلة رائعة</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>نقلة جيدة</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>نقلة لافتة</translation>
    </message>
    <message>
        <source>Doubtful move</source>
        <translation>نقلة مشكوك فيها</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>خطأ فادح</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>New to dama</source>
        <translation>ما زلت أتعلّم</translation>
    </message>
    <message>
        <source>I play</source>
        <translation>أعرف اللعب</translation>
    </message>
    <message>
        <source>I am strong</source>
        <translation>ألعب جيدًا</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>the question</comment>
        <translation>تخطَّ</translation>
    </message>
    <message>
        <source>How well do you play?</source>
        <translation>ما مستواك في الدامة؟</translation>
    </message>
    <message>
        <source>Learn the rules</source>
        <translation>تعلّم القواعد</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Learn it move by move, or just start playing.</source>
        <translation>تعلّمها نقلة بنقلة، أو ابدأ اللعب مباشرةً.</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;Mute the Sounds</source>
        <translation>كتم الأ&amp;صوات</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>ملء ال&amp;شاشة</translation>
    </message>
    <message>
        <source>List of &amp;Keys</source>
        <translation>قائمة الم&amp;فاتيح</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;انتقال إلى</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>White</source>
        <translation>الأبيض</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>الأسود</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>المستوى {number}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Federation rules</source>
        <translation>قواعد الاتحاد</translation>
    </message>
    <message>
        <source>Casual rules</source>
        <translation>القواعد الودية</translation>
    </message>
    <message>
        <source>two</source>
        <comment>a count of pieces</comment>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <comment>a count of pieces</comment>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <comment>a count of pieces</comment>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <comment>a count of pieces</comment>
        <translation>5</translation>
    </message>
    <message>
        <source>six</source>
        <comment>a count of pieces</comment>
        <translation>6</translation>
    </message>
    <message>
        <source>seven</source>
        <comment>a count of pieces</comment>
        <translation>7</translation>
    </message>
    <message>
        <source>eight</source>
        <comment>a count of pieces</comment>
        <translation>8</translation>
    </message>
    <message>
        <source>nine</source>
        <comment>a count of pieces</comment>
        <translation>9</translation>
    </message>
    <message>
        <source>ten</source>
        <comment>a count of pieces</comment>
        <translation>10</translation>
    </message>
    <message>
        <source>The notation does not say where the king stops: {square} is the nearest square that fits.</source>
        <translation>لا يبيّن التدوين أين يقف الملك: أقرب مربع مناسب هو {square}.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>لقد فزت</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>فوز {name}</translation>
    </message>
    <message>
        <source>You agreed a draw.</source>
        <translation>اتفقتما على التعادل.</translation>
    </message>
    <message>
        <source>The players agreed a draw.</source>
        <translation>اتفق اللاعبان على التعادل.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>تكررت الوضعية نفسها ثلاث مرات.</translation>
    </message>
    <message>
        <source>Each side has made 40 moves with no capture and no man moved.</source>
        <translation>لعب كل طرف 40 نقلة بلا أكل ولا تحريك حجر.</translation>
    </message>
    <message>
        <source>Fifty king moves have been made since the last capture.</source>
        <translation>لُعبت خمسون نقلة للملوك منذ آخر أكل.</translation>
    </message>
    <message>
        <source>This is the recorded result. No reason is given.</source>
        <translation>هذه هي النتيجة المسجلة، ولم يُذكر سببها.</translation>
    </message>
    <message>
        <source>You have no pieces left.</source>
        <translation>لم تبقَ لك قطع.</translation>
    </message>
    <message>
        <source>{name} has no pieces left.</source>
        <translation>نفدت قطع {name}.</translation>
    </message>
    <message>
        <source>You are blocked and cannot move.</source>
        <translation>قطعك محاصرة ولا تستطيع التحرك.</translation>
    </message>
    <message>
        <source>{name} is blocked and cannot move.</source>
        <translation>قطع {name} محاصرة ولا تستطيع التحرك.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>لقد استسلمت.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>انتهت باستسلام {name}.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>نفد وقتك.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>نفد وقت {name}.</translation>
    </message>
    <message>
        <source>Each side has one piece left. That draws at once, even though one could now take the other.</source>
        <translation>بقيت لكل طرف قطعة واحدة. وهذا تعادل فوري، مع أن إحداهما تستطيع الآن أكل الأخرى.</translation>
    </message>
    <message>
        <source>A lone king faces a lone king.</source>
        <translation>ملك وحيد يواجه ملكًا وحيدًا.</translation>
    </message>
    <message>
        <source>Each side has one piece left.</source>
        <translation>بقيت لكل طرف قطعة واحدة.</translation>
    </message>
</context>
<context>
    <name>WorkDialog</name>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation>دامة</translation>
    </message>
</context>
<context>
    <name>_CodeCard</name>
    <message>
        <source>The old code has stopped working. Give your friend this new one.</source>
        <translation>لم يعد الرمز القديم يعمل. أعطِ صديقك هذا الرمز الجديد.</translation>
    </message>
    <message>
        <source>Your friend presses Join, then enters this code and this address.</source>
        <translation>يضغط صديقك «انضمام»، ثم يُدخل هذا الرمز وهذا العنوان.</translation>
    </message>
    <message>
        <source>Read this code to your friend, who presses Join and enters it.</source>
        <translation>اقرأ هذا الرمز لصديقك، ليضغط «انضمام» ويُدخله.</translation>
    </message>
    <message>
        <source>If that address does not answer: {addresses}</source>
        <translation>إن لم يستجب هذا العنوان: {addresses}</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>نسخ الرمز</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>تم النسخ</translation>
    </message>
</context>
<context>
    <name>_Field</name>
    <message>
        <source>(Esc for a new name)</source>
        <translation>(لاسم جديد اضغط Esc)</translation>
    </message>
</context>
<context>
    <name>_GamesModel</name>
    <message>
        <source>White</source>
        <translation>الأبيض</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>الأسود</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>الدور</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>تالفة</translation>
    </message>
</context>
<context>
    <name>_List</name>
    <message>
        <source>Puzzles</source>
        <translation>ألغاز</translation>
    </message>
</context>
<context>
    <name>_Progress</name>
    <message>
        <source>Moves judged</source>
        <translation>النقلات المقيَّمة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Preparing endgames… {percent}%</source>
        <translation>تحضير النهايات… ⁦{percent}%⁩</translation>
    </message>
    <message>
        <source>Reviewing… {percent}%</source>
        <translation>جارٍ المراجعة… ⁦{percent}%⁩</translation>
    </message>
    <message>
        <source>Stopped at {percent}%</source>
        <translation>توقفت عند ⁦{percent}%⁩</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
</context>
<context>
    <name>_Rows</name>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>لا قطع</numerusform>
            <numerusform>قطعة واحدة</numerusform>
            <numerusform>قطعتان</numerusform>
            <numerusform>‏%n قطع</numerusform>
            <numerusform>‏%n قطعة</numerusform>
            <numerusform>‏%n قطعة</numerusform>
        </translation>
    </message>
    <message>
        <source>No. {number}</source>
        <translation>رقم {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>لا نقلات</numerusform>
            <numerusform>نقلة واحدة</numerusform>
            <numerusform>نقلتان</numerusform>
            <numerusform>‏%n نقلات</numerusform>
            <numerusform>‏%n نقلة</numerusform>
            <numerusform>‏%n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>محلول</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>لم يُحلّ</translation>
    </message>
</context>
<context>
    <name>_Tile</name>
    <message>
        <source>Beaten with help</source>
        <translation>هزمته بمساعدة</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>هزمته</translation>
    </message>
</context>
</TS>
