<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>It is the only move.</source>
        <translation>Başka hamle yok.</translation>
    </message>
    <message>
        <source>With best play it wins the ending.</source>
        <translation>Bu hamle doğru oyunla oyun sonunu kazandırır.</translation>
    </message>
    <message>
        <source>It holds the draw.</source>
        <translation>Bu hamle beraberliği korur.</translation>
    </message>
    <message>
        <source>It saves the piece on {square}, which was about to be taken.</source>
        <translation>Bu hamle {square} karesinde yenmek üzere olan taşı kurtarır.</translation>
    </message>
    <message>
        <source>It is the best defence in a bad position.</source>
        <translation>Konum kötü; en iyi savunma bu.</translation>
    </message>
    <message>
        <source>It gives up material, and the position makes up for it.</source>
        <translation>Bu hamle taş verir, ama karşılığında daha iyi bir konum sağlar.</translation>
    </message>
    <message>
        <source>It leads to an even exchange.</source>
        <translation>Bu hamleyle iki taraf da eşit sayıda taş yer.</translation>
    </message>
    <message>
        <source>A quiet move that gives nothing away.</source>
        <translation>Taş kaybettirmeyen, sessiz bir hamle.</translation>
    </message>
    <message>
        <source>It stops the threat {move}, by which {sentence}</source>
        <comment>&apos;White takes two men.&apos;</comment>
        <translation>Bu hamle {move} tehdidini önler; yoksa {sentence}</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Draw</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>White has won</source>
        <translation>Beyaz kazandı</translation>
    </message>
    <message>
        <source>Black has won</source>
        <translation>Siyah kazandı</translation>
    </message>
    <message numerus="yes">
        <source>White wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>Beyaz %n hamlede kazanır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>Siyah %n hamlede kazanır</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>Bekliyor…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>Endgame tables</source>
        <translation>Oyun sonu tabloları</translation>
    </message>
    <message>
        <source>Depth {depth}…</source>
        <translation>Derinlik {depth}…</translation>
    </message>
    <message>
        <source>Depth {depth}</source>
        <translation>Derinlik {depth}</translation>
    </message>
    <message>
        <source>White must capture first. Ask about threats after that.</source>
        <translation>Beyaz önce taş yemek zorunda. Tehdidi ondan sonra sorun.</translation>
    </message>
    <message>
        <source>Black must capture first. Ask about threats after that.</source>
        <translation>Siyah önce taş yemek zorunda. Tehdidi ondan sonra sorun.</translation>
    </message>
    <message>
        <source>Looking for a threat…</source>
        <translation>Tehdit aranıyor…</translation>
    </message>
    <message>
        <source>Black has no direct threat.</source>
        <translation>Siyahın doğrudan bir tehdidi yok.</translation>
    </message>
    <message>
        <source>White has no direct threat.</source>
        <translation>Beyazın doğrudan bir tehdidi yok.</translation>
    </message>
    <message>
        <source>White could capture with {move}, but the line shows no gain.</source>
        <translation>Beyaz {move} ile taş yiyebilir, ama devamında bir kazancı görünmüyor.</translation>
    </message>
    <message>
        <source>Black could capture with {move}, but the line shows no gain.</source>
        <translation>Siyah {move} ile taş yiyebilir, ama devamında bir kazancı görünmüyor.</translation>
    </message>
    <message>
        <source>Black threatens {move}.</source>
        <translation>Siyahın tehdidi: {move}.</translation>
    </message>
    <message>
        <source>White threatens {move}.</source>
        <translation>Beyazın tehdidi: {move}.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>&amp;Enter a Game</source>
        <translation>Oyun &amp;Gir</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back Up Everything</source>
        <translation>Her Şeyi Yedekle</translation>
    </message>
    <message>
        <source>Restore from a Backup</source>
        <translation>Yedekten Geri Yükle</translation>
    </message>
    <message>
        <source>Dama backups</source>
        <translation>Dama yedekleri</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Yedekleniyor…</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>“{name}” kaydedilemedi: {cause}.</translation>
    </message>
    <message>
        <source>“{name}” lacks your last moves, which Dama could not save.</source>
        <translation>Dama son hamlelerinizi kaydedemediği için bunlar “{name}” içinde yok.</translation>
    </message>
    <message>
        <source>All players and games are backed up in “{name}”.</source>
        <translation>Bütün oyuncular ve oyunlar “{name}” dosyasına yedeklendi.</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Yedek kontrol ediliyor…</translation>
    </message>
    <message>
        <source>“{name}” cannot be restored: {cause}.</source>
        <translation>“{name}” geri yüklenemiyor: {cause}.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Hiçbir şey değişmedi.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Geri yükleniyor…</translation>
    </message>
    <message>
        <source>Players: {players}. Games added: {games}.</source>
        <translation>Oyuncu: {players}. Eklenen oyun: {games}.</translation>
    </message>
    <message>
        <source>The progress that was here before is kept as: {names}.</source>
        <translation>Bu bilgisayardaki eski kayıtlar şu adla saklandı: {names}.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Yedek geri yüklendi.</translation>
    </message>
    <message>
        <source>The restore stopped part of the way: {cause}.</source>
        <translation>Geri yükleme yarıda kaldı: {cause}.</translation>
    </message>
    <message>
        <source>Nothing is lost. Restore the same file again to finish.</source>
        <translation>Hiçbir şey kaybolmadı. Tamamlamak için aynı dosyayı yeniden geri yükleyin.</translation>
    </message>
</context>
<context>
    <name>BarClock</name>
    <message>
        <source>Your time in the online game</source>
        <translation>Çevrimiçi oyundaki süreniz</translation>
    </message>
</context>
<context>
    <name>BatchReview</name>
    <message>
        <source>Dama is still reviewing games.</source>
        <translation>Dama oyunları hâlâ inceliyor.</translation>
    </message>
    <message>
        <source>Those that are done have their marks. Games left: {count}.</source>
        <translation>Bitenler işaretleriyle kaydedildi. Kalan oyun: {count}.</translation>
    </message>
    <message>
        <source>Go On Reviewing</source>
        <translation>İncelemeyi Sürdür</translation>
    </message>
    <message>
        <source>The marks were not saved: {cause}.</source>
        <translation>İşaretler kaydedilemedi: {cause}.</translation>
    </message>
    <message>
        <source>Reviewing game {number} of {count}…</source>
        <translation>Oyunlar inceleniyor: {number} / {count}…</translation>
    </message>
    <message>
        <source>The review waits until the online game is over.</source>
        <translation>İnceleme, çevrimiçi oyunun bitmesini bekliyor.</translation>
    </message>
    <message>
        <source>Games reviewed and saved with their marks: {count}.</source>
        <translation>İncelenip işaretleriyle kaydedilen oyun: {count}.</translation>
    </message>
    <message>
        <source>Blunders: {blunders}, mistakes: {mistakes}, inaccuracies: {inaccuracies}.</source>
        <translation>Büyük hata: {blunders}, hata: {mistakes}, küçük hata: {inaccuracies}.</translation>
    </message>
    <message>
        <source>Not reviewed: {count}.</source>
        <translation>İncelenmeyen: {count}.</translation>
    </message>
    <message>
        <source>Left out, since you may still play on: {count}.</source>
        <translation>Henüz bitirmediğiniz için atlanan: {count}.</translation>
    </message>
    <message>
        <source>With no moves: {count}.</source>
        <translation>Hamlesi olmayan: {count}.</translation>
    </message>
    <message>
        <source>Damaged, or changed meanwhile: {count}.</source>
        <translation>Bozuk olan ya da bu arada değişen: {count}.</translation>
    </message>
</context>
<context>
    <name>BoardCanvas</name>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
</context>
<context>
    <name>BoardPage</name>
    <message>
        <source>&amp;Flip the Board</source>
        <translation>Tahtayı Çe&amp;vir</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Çevir</translation>
    </message>
    <message>
        <source>Move with the &amp;Cursor</source>
        <translation>İ&amp;mleçle Oyna</translation>
    </message>
    <message>
        <source>T&amp;ype a Move</source>
        <translation>Hamle &amp;Yaz</translation>
    </message>
    <message>
        <source>&amp;Read Out the Position</source>
        <translation>Konumu Sesli &amp;Oku</translation>
    </message>
</context>
<context>
    <name>BoardPresenter</name>
    <message>
        <source>More than one capture ends there. Tap each landing square in turn.</source>
        <translation>O kareye birden çok yoldan yiyerek varılıyor. Taşın ineceği karelere sırayla tıklayın.</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Arrows move · Enter picks up and lands · Esc leaves</source>
        <translation>Oklar: gezin · Enter: tut ve bırak · Esc: çık</translation>
    </message>
</context>
<context>
    <name>BrowseMode</name>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
</context>
<context>
    <name>BrowserCard</name>
    <message>
        <source>Any theme</source>
        <translation>Tüm konular</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 hamle</translation>
    </message>
    <message>
        <source>2 moves</source>
        <translation>2 hamle</translation>
    </message>
    <message>
        <source>3 or 4 moves</source>
        <translation>3-4 hamle</translation>
    </message>
    <message>
        <source>5 or more</source>
        <translation>5 ve üstü</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Uzunluk</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Missed ones</source>
        <translation>Çözemediklerim</translation>
    </message>
    <message>
        <source>Make a set to send or to print. Hold Ctrl or Shift to choose several.</source>
        <translation>Göndermek ya da yazdırmak için bir set hazırlayın. Birkaçını seçmek için Ctrl ya da Shift&apos;i basılı tutun.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n açmaz</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to Collection…</source>
        <translation>Koleksiyona Ekle…</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>Saving the games…</source>
        <translation>Oyunlar kaydediliyor…</translation>
    </message>
    <message>
        <source>My games takes {limit} games at most at a time. Keep so many in a collection.</source>
        <translation>Oyunlarım bir seferde en çok {limit} oyun alır. Bu kadar oyunu bir koleksiyonda tutun.</translation>
    </message>
    <message>
        <source>The games were not copied: {cause}.</source>
        <translation>Oyunlar kopyalanamadı: {cause}.</translation>
    </message>
    <message>
        <source>The games were not moved: {cause}.</source>
        <translation>Oyunlar taşınamadı: {cause}.</translation>
    </message>
    <message>
        <source>Games moved to “{name}”: {count}.</source>
        <translation>{count} oyun “{name}” içine taşındı.</translation>
    </message>
    <message>
        <source>The game was not deleted: {cause}.</source>
        <translation>Oyun silinemedi: {cause}.</translation>
    </message>
    <message>
        <source>Games deleted: {count}.</source>
        <translation>{count} oyun silindi.</translation>
    </message>
    <message>
        <source>That could not be undone: {cause}.</source>
        <translation>Geri alınamadı: {cause}.</translation>
    </message>
    <message>
        <source>Changed since the move, and so not taken out of their new place: {count}.</source>
        <translation>Taşındıktan sonra değiştiği için yeni yerinden çıkarılmayan: {count}.</translation>
    </message>
    <message>
        <source>The games were not exported: {cause}.</source>
        <translation>Oyunlar dışa aktarılamadı: {cause}.</translation>
    </message>
    <message>
        <source>Games written to “{name}”: {count}.</source>
        <translation>“{name}” dosyasına {count} oyun yazıldı.</translation>
    </message>
    <message>
        <source>The collection was not saved: {cause}.</source>
        <translation>Koleksiyon kaydedilemedi: {cause}.</translation>
    </message>
    <message>
        <source>The collection was not deleted: {cause}.</source>
        <translation>Koleksiyon silinemedi: {cause}.</translation>
    </message>
    <message>
        <source>“{name}” was deleted. “Undo delete” brings it back.</source>
        <translation>“{name}” silindi. Vazgeçerseniz “Geri getir” düğmesine basın.</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Oyunlar okunuyor…</translation>
    </message>
    <message>
        <source>The games cannot be printed: {cause}.</source>
        <translation>Oyunlar yazdırılamıyor: {cause}.</translation>
    </message>
    <message>
        <source>The rest of the game cannot be read: {cause}.</source>
        <translation>Oyunun geri kalanı okunamıyor: {cause}.</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>The rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Dama and checkers</source>
        <translation>Türk ve İngiliz daması</translation>
    </message>
    <message>
        <source>Common questions</source>
        <translation>Sık sorulanlar</translation>
    </message>
    <message>
        <source>Five tips</source>
        <translation>Beş öğüt</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Oyun sonları</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Sözlük</translation>
    </message>
    <message>
        <source>A short history</source>
        <translation>Kısa tarihçe</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Dama is played on all 64 squares, with a1 at White&apos;s left. Each side has sixteen men, on its second and third rows. White moves first.</source>
        <translation>Dama 64 karenin hepsinde oynanır; a1 Beyazın solunda kalır. Her tarafın, kendi ikinci ve üçüncü sırasına dizili on altı taşı vardır. Oyuna Beyaz başlar.</translation>
    </message>
    <message>
        <source>The starting position.</source>
        <translation>İlk diziliş.</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Taşlar</translation>
    </message>
    <message>
        <source>A man steps one square forward or sideways, to an empty square. He never moves backward or diagonally.</source>
        <translation>Dama olmamış taş, önündeki ya da yanındaki boş kareye bir adım gider. Geri ya da çapraz gidemez.</translation>
    </message>
    <message>
        <source>The man on d4 has three moves.</source>
        <translation>d4&apos;teki taşın üç hamlesi var.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Taş yemek</translation>
    </message>
    <message>
        <source>A man captures by jumping over an enemy piece next to him, forward or sideways, to the empty square behind it. If he can jump again from there, he goes on in the same move. Capturing is compulsory, and you must play the route that takes the most pieces.</source>
        <translation>Taş, önündeki ya da yanındaki rakip taşın üstünden atlayıp arkasındaki boş kareye inerek o taşı yer. Oradan yine atlayabiliyorsa aynı hamlede devam eder. Taş yemek zorunludur; en çok taş yiyen yolu oynamanız gerekir.</translation>
    </message>
    <message>
        <source>White takes three men in one move, turning twice.</source>
        <translation>Beyaz iki kez dönerek tek hamlede üç taş yer.</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Damalar</translation>
    </message>
    <message>
        <source>A man whose move ends on the far row is crowned: he becomes a king, or dama. A king slides any distance forward, backward or sideways, like a rook in chess.</source>
        <translation>Hamlesi son sırada biten taş damaya çıkar, yani dama olur. Dama, satrançtaki kale gibi ileri, geri ve yana dilediği kadar gider.</translation>
    </message>
    <message>
        <source>The king on d4 can reach any square of its row or its column.</source>
        <translation>d4&apos;teki dama, sırasındaki ve sütunundaki her kareye gidebilir.</translation>
    </message>
    <message>
        <source>How a king captures</source>
        <translation>Dama nasıl yer?</translation>
    </message>
    <message>
        <source>A king jumps one enemy piece at any distance, and lands on any empty square beyond it. It cannot jump two pieces that stand together. Between jumps it may turn left or right, but never straight back.</source>
        <translation>Dama, tek bir rakip taşın üstünden her uzaklıktan atlar ve ardındaki boş karelerden dilediğine iner. Bitişik duran iki taşı atlayamaz. İki atlayış arasında sağa ya da sola dönebilir, ama geldiği yöne dönemez.</translation>
    </message>
    <message>
        <source>The king must land on b7, the only square from which it takes a second man. It may then stop on f7, g7 or h7.</source>
        <translation>Dama b7&apos;ye inmek zorundadır, çünkü ikinci taşı yalnızca oradan yiyebilir. Sonra f7, g7 ya da h7&apos;de durabilir.</translation>
    </message>
    <message>
        <source>Captured pieces leave at once</source>
        <translation>Yenen taş hemen kalkar</translation>
    </message>
    <message>
        <source>Each piece leaves the board as it is jumped. A route may therefore cross or end on a square that it has just cleared, or on its own starting square.</source>
        <translation>Her taş, üstünden atlandığı anda tahtadan kalkar. Bu yüzden yiyen taş, az önce boşalttığı bir kareden ya da yola çıktığı kareden geçebilir, orada durabilir de.</translation>
    </message>
    <message>
        <source>The king takes c4 first. Its last jump then ends on that very square.</source>
        <translation>Dama önce c4&apos;ü yer. Son atlayışı da tam o karede biter.</translation>
    </message>
    <message>
        <source>Winning and drawing</source>
        <translation>Kazanmak ve berabere kalmak</translation>
    </message>
    <message>
        <source>You win when your opponent has no piece left, or no legal move on their turn. Players may also agree a draw.

Under the TÜDAF rules the game is drawn when each side has one piece, when a position occurs for the third time with the same side to move, or when each side has made 40 moves with no capture and no move of a man. The 40-move limit is how online play applies the federation&apos;s rules; over the board an arbiter judges lack of progress.

Under the casual rules it is drawn when a lone king faces a lone king, or when fifty king moves, counting both sides, have been made since the last capture.</source>
        <translation>Rakibinizin taşı kalmazsa ya da sırası geldiğinde oynayacak hamlesi yoksa kazanırsınız. Oyuncular anlaşarak da berabere kalabilir.

TÜDAF kurallarında iki tarafın da birer taşı kalınca, sıra aynı taraftayken aynı konum üçüncü kez oluşunca ya da iki taraf da taş yemeden, yalnızca damalarla 40&apos;ar hamle yapınca oyun berabere biter. 40 hamle sınırı, federasyon kurallarının çevrimiçi oyundaki uygulanışıdır; masa başında oyunun ilerlemediğine hakem karar verir.

Dostluk kurallarında ise tek damaya karşı tek dama kalınca ya da son taş yendikten sonra iki taraf toplam elli dama hamlesi yapınca oyun berabere biter.</translation>
    </message>
    <message>
        <source>Straight lines, on every square</source>
        <translation>Her karede, düz çizgide</translation>
    </message>
    <message>
        <source>In checkers (English draughts) each side has twelve men, which move diagonally on the dark squares. In dama each side has sixteen, which move along rows and columns. The colour of a square means nothing.</source>
        <translation>İngiliz damasında (checkers) her tarafın, koyu karelerde çapraz giden on iki taşı vardır. Türk damasında ise sıra ve sütun boyunca giden on altı taşı vardır. Karenin rengi önemli değildir.</translation>
    </message>
    <message>
        <source>Men can wait</source>
        <translation>Taşlar bekleyebilir</translation>
    </message>
    <message>
        <source>A man in checkers can only advance. A man in dama can also step sideways, and step back again on a later move.</source>
        <translation>İngiliz damasında taş yalnızca ilerler. Türk damasında yana da gidebilir, sonraki bir hamlede eski karesine de dönebilir.</translation>
    </message>
    <message>
        <source>Kings fly</source>
        <translation>Damalar uçar</translation>
    </message>
    <message>
        <source>A king in checkers moves one square at a time. A king in dama crosses the whole board, and captures from a distance.</source>
        <translation>İngiliz damasında dama olan taş birer kare gider. Türk damasında ise tahtayı boydan boya geçer ve uzaktan taş yer.</translation>
    </message>
    <message>
        <source>The longest capture is compulsory</source>
        <translation>Çoğu yemek zorunludur</translation>
    </message>
    <message>
        <source>Both games oblige you to capture. Checkers lets you choose any capture; dama demands the one that takes the most pieces.</source>
        <translation>İki oyunda da taş yemek zorunludur. İngiliz damasında hangisini yiyeceğinizi siz seçersiniz; Türk damasında en çok taş yiyeni oynamanız gerekir.</translation>
    </message>
    <message>
        <source>Must I take the longest capture?</source>
        <translation>En çok taşı yemek zorunda mıyım?</translation>
    </message>
    <message>
        <source>Yes. Only the number of pieces counts: a king is worth no more than a man, and has no first right to capture. If several routes take equally many, you choose.</source>
        <translation>Evet. Yalnızca taş sayısına bakılır: dama düz taştan fazla sayılmaz, taş yemede önceliği de yoktur. Birkaç yol aynı sayıda taş yiyorsa seçim sizindir.</translation>
    </message>
    <message>
        <source>White may not take the king on b4, because the man on f3 can take two men.</source>
        <translation>Beyaz b4&apos;teki damayı yiyemez, çünkü f3&apos;teki taş iki taş yiyebiliyor.</translation>
    </message>
    <message>
        <source>When is a man crowned?</source>
        <translation>Taş ne zaman dama olur?</translation>
    </message>
    <message>
        <source>When his move ends on the far row. If he reaches it in the middle of a capture and can jump sideways, he goes on as a man, and is crowned where he stops. He moves as a king from his next turn.</source>
        <translation>Hamlesi son sırada bitince. Oraya taş yerken varır ve yana atlayabiliyorsa dama olmadan devam eder, durduğu yerde dama olur. Dama gibi oynamaya sonraki hamlesinde başlar.</translation>
    </message>
    <message>
        <source>The man jumps on from f8 and is crowned on d8. He cannot take d4 in this move, as a king could.</source>
        <translation>Taş f8&apos;den atlamayı sürdürür ve d8&apos;de dama olur. Bu hamlede bir dama gibi d4&apos;ü yiyemez.</translation>
    </message>
    <message>
        <source>Can a man capture backward?</source>
        <translation>Taş geriye doğru yiyebilir mi?</translation>
    </message>
    <message>
        <source>No. A man captures forward or sideways only. A king captures in all four directions.</source>
        <translation>Hayır. Düz taş yalnızca ileri ve yana doğru yer. Dama ise dört yönde de yer.</translation>
    </message>
    <message>
        <source>The man on d5 cannot take the man behind him.</source>
        <translation>d5&apos;teki taş, arkasındaki taşı yiyemez.</translation>
    </message>
    <message>
        <source>How do I enter a long capture?</source>
        <translation>Art arda birkaç taşı nasıl yerim?</translation>
    </message>
    <message>
        <source>Tap the piece, then each landing square in turn, or drag it from one to the next. A dot marks each square where it can land next. A ring marks the end of a whole route: tap it to play the route at once. To start again, press Esc or tap elsewhere.</source>
        <translation>Önce taşa, sonra ineceği karelere sırayla tıklayın ya da taşı kareden kareye sürükleyin. Noktalar taşın inebileceği sonraki kareleri gösterir. Halka ise bütün bir yolun sonudur: ona tıklarsanız yolun tamamı bir kerede oynanır. Baştan başlamak için Esc&apos;ye basın ya da başka bir yere tıklayın.</translation>
    </message>
    <message>
        <source>Set a trap with the longest capture</source>
        <translation>Çoğu yeme kuralıyla tuzak kurun</translation>
    </message>
    <message>
        <source>Your opponent must take the most pieces, however much it hurts. When one of your men is open to capture, a longer capture elsewhere keeps him safe for a move.</source>
        <translation>Rakibiniz, zararına da olsa en çok taşı yemek zorundadır. Bir taşınız yenecek durumdayken başka yerde daha çok taş yenebiliyorsa o taş bir hamleliğine güvendedir.</translation>
    </message>
    <message>
        <source>White steps to b5. Black may not take that man, because f5 must take two. White then takes four.</source>
        <translation>Beyaz b5&apos;e oynar. Siyah o taşı yiyemez, çünkü f5 iki taş yemek zorundadır. Ardından Beyaz dört taş yer.</translation>
    </message>
    <message>
        <source>Move in groups that guard each other</source>
        <translation>Birbirini koruyan taşlarla ilerleyin</translation>
    </message>
    <message>
        <source>A piece can be jumped only if the square behind it is empty. Keep your men close, so that each fills the square behind another.</source>
        <translation>Bir taş ancak arkasındaki kare boşsa yenebilir. Taşlarınızı yakın tutun ki her biri bir başkasının arkasını doldursun.</translation>
    </message>
    <message>
        <source>Black to move. The man on c4 is safe, guarded by c3. The lone man on g4 is lost.</source>
        <translation>Sıra Siyahta. c4&apos;teki taşı c3 koruyor. g4&apos;teki yalnız taş ise gidiyor.</translation>
    </message>
    <message>
        <source>Give one piece to take two or three</source>
        <translation>Bir taş verip iki üç taş yiyin</translation>
    </message>
    <message>
        <source>A capture cannot be refused, so a gift drags an enemy piece to the square you choose. Before a quiet move, look at what each gift would bring.</source>
        <translation>Taş yemek zorunlu olduğundan, verdiğiniz taş rakibin taşını istediğiniz kareye çeker. Sessiz bir hamle yapmadan önce, verebileceğiniz her taşın ne getireceğine bakın.</translation>
    </message>
    <message>
        <source>White gives one man on f5, takes three and is crowned.</source>
        <translation>Beyaz f5&apos;te bir taş verir, üç taş yer ve damaya çıkar.</translation>
    </message>
    <message>
        <source>Advance along the edge to a crown</source>
        <translation>Kenardan ilerleyip damaya çıkın</translation>
    </message>
    <message>
        <source>A man on the edge cannot be jumped from the side, for there is no square to land on. That makes the edge a good road to the far row.</source>
        <translation>Kenardaki taş yandan yenemez, çünkü inecek kare yoktur. Bu yüzden kenar, son sıraya giden iyi bir yoldur.</translation>
    </message>
    <message>
        <source>On a6 the man stands beside b6 and cannot be taken. Two moves later he is a king.</source>
        <translation>Taş a6&apos;da, b6&apos;nın yanında durur ama yenemez. İki hamle sonra dama olur.</translation>
    </message>
    <message>
        <source>Do not line up against a king</source>
        <translation>Damanın karşısında aralıklı dizilmeyin</translation>
    </message>
    <message>
        <source>Men in a line with gaps between them all fall to a king in one move. Two that stand together cannot be jumped along their line.</source>
        <translation>Aralıklı dizilen taşların hepsini dama tek hamlede yer. Bitişik duran iki taş ise dizildikleri doğrultuda yenemez.</translation>
    </message>
    <message>
        <source>The king takes all three men on its row. It could not jump the pair on a6 and a7.</source>
        <translation>Dama, sırasındaki üç taşı da yer. a6 ile a7&apos;deki ikilinin üstünden ise atlayamazdı.</translation>
    </message>
    <message>
        <source>Which three pieces beat two?</source>
        <translation>Hangi üç taş iki taşı yener?</translation>
    </message>
    <message>
        <source>Every ending of five pieces has been solved, by the federation&apos;s rules. With the move, three kings nearly always beat a king and a man, or two men. So do two kings and a man. A king and two men nearly always beat two men, but a king and a man less than half the time. Three men beat two men more often than not.</source>
        <translation>Beş taşlı bütün oyun sonları federasyon kurallarına göre çözüldü. Sıra üç taşı olan taraftaysa sonuç şöyle: Üç dama, rakipte bir dama ve bir düz taş ya da iki düz taş varsa hemen her zaman kazanır. İki dama ve bir düz taş da öyle. Bir dama ve iki düz taş, iki düz taşa karşı hemen her zaman kazanır; bir dama ve bir düz taşa karşı ise konumların yarısından azında. Üç düz taş, iki düz taşa karşı çoğunlukla kazanır.</translation>
    </message>
    <message>
        <source>Three kings against two</source>
        <translation>İkiye karşı üç dama</translation>
    </message>
    <message>
        <source>With the move, three kings win about six positions in ten, and the rest are drawn. Two kings and a man beat two kings in about two of ten, and a king and two men hardly ever.</source>
        <translation>Sıra üç damadaysa on konumdan yaklaşık altısını kazanır; gerisi berabere biter. İki dama ve bir düz taş, iki damaya karşı on konumun ancak ikisinde kazanır; bir dama ve iki düz taş ise neredeyse hiç kazanamaz.</translation>
    </message>
    <message>
        <source>Their longest win with Black to move: 15 moves against the best defence.</source>
        <translation>Sıra Siyahtayken en uzun kazanç: en iyi savunmaya karşı 15 hamle.</translation>
    </message>
    <message>
        <source>Four against one</source>
        <translation>Bire karşı dört</translation>
    </message>
    <message>
        <source>With the move and at least one king, four pieces all but always win. Four men beat a king in about seven positions of ten.</source>
        <translation>Sıra kendisindeyse ve en az bir daması varsa dört taş hemen her zaman kazanır. Dört düz taş ise bir damayı on konumdan yaklaşık yedisinde yener.</translation>
    </message>
    <message>
        <source>The longest win with Black to move takes 43 moves. It is a composed position: no game brings a man to d1.</source>
        <translation>Sıra Siyahtayken en uzun kazanç 43 hamle sürer. Bu kurgu bir konumdur: oyunda d1&apos;e düz taş gelemez.</translation>
    </message>
    <message>
        <source>The longest win of five pieces</source>
        <translation>Beş taşla en uzun kazanç</translation>
    </message>
    <message>
        <source>Three men against two. Both sides play perfectly here, and men move often enough that the 40-move limit never ends the game. Hold the arrow down to watch it.</source>
        <translation>İki taşa karşı üç taş. İki taraf da kusursuz oynuyor; düz taşlar yeterince sık oynandığı için 40 hamle sınırı oyunu bitirmiyor. İzlemek için oku basılı tutun.</translation>
    </message>
    <message>
        <source>Black moves first, and White wins in 57 moves. With its man on f1, this too is a composed position.</source>
        <translation>Önce Siyah oynar, Beyaz 57 hamlede kazanır. f1&apos;deki taş yüzünden bu da kurgu bir konumdur.</translation>
    </message>
    <message>
        <source>Dama</source>
        <translation>Dama</translation>
    </message>
    <message>
        <source>The game itself, and also a king: a man who has been crowned.</source>
        <translation>Hem oyunun adı hem de son sıraya varıp güçlenen taşın adı.</translation>
    </message>
    <message>
        <source>Yoz</source>
        <translation>Yoz</translation>
    </message>
    <message>
        <source>A man: a piece that has not been crowned.</source>
        <translation>Düz taş: henüz dama olmamış taş.</translation>
    </message>
    <message>
        <source>Taş</source>
        <translation>Taş</translation>
    </message>
    <message>
        <source>A piece, whether man or king. The word means a stone.</source>
        <translation>Düz taş olsun dama olsun, tahtadaki pulların her biri.</translation>
    </message>
    <message>
        <source>Hamle</source>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>A move. A capture is one move, however many pieces it takes.</source>
        <translation>Sırası gelenin bir kez oynaması. Kaç taş yenirse yensin, hepsi tek hamledir.</translation>
    </message>
    <message>
        <source>Açmaz</source>
        <translation>Açmaz</translation>
    </message>
    <message>
        <source>A combination: you give pieces that your opponent must take, and win more in return.</source>
        <translation>Kombinasyon: rakibinize yemek zorunda olduğu taşlar verir, karşılığında daha fazlasını yersiniz.</translation>
    </message>
    <message>
        <source>Gayyım</source>
        <translation>Gayyım</translation>
    </message>
    <message>
        <source>One piece each. Under the federation&apos;s rules it is a draw, even for a man against a king.</source>
        <translation>İki tarafın da birer taşı kalması. Federasyon kurallarında, damaya karşı düz taş kalsa bile beraberliktir.</translation>
    </message>
    <message>
        <source>A game of coffeehouses and homes</source>
        <translation>Kahvehanelerin ve evlerin oyunu</translation>
    </message>
    <message>
        <source>Dama, known in English as Turkish draughts, is a coffeehouse and family game of Türkiye, the Balkans, the Middle East and North Africa.</source>
        <translation>Dünyada Türk daması diye bilinen dama; Türkiye&apos;de, Balkanlar&apos;da, Orta Doğu&apos;da ve Kuzey Afrika&apos;da kahvehanelerde ve aile içinde oynanır.</translation>
    </message>
    <message>
        <source>The federation</source>
        <translation>Federasyon</translation>
    </message>
    <message>
        <source>In Türkiye its rules are set by the Turkish Draughts Federation, TÜDAF. This app follows them unless you choose the casual rules for a new game.</source>
        <translation>Türkiye&apos;de oyunun kurallarını Türk Daması Federasyonu (TÜDAF) belirler. Yeni oyunda dostluk kurallarını seçmediğiniz sürece uygulama bu kurallara uyar.</translation>
    </message>
</context>
<context>
    <name>Chat</name>
    <message>
        <source>Chat</source>
        <translation>Sohbet</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mesaj</translation>
    </message>
    <message>
        <source>Mute chat</source>
        <translation>Sohbeti sustur</translation>
    </message>
    <message>
        <source>Show no messages from your friend</source>
        <translation>Arkadaşınızın mesajları gösterilmez</translation>
    </message>
    <message>
        <source>The chat is muted</source>
        <translation>Sohbet susturuldu</translation>
    </message>
    <message>
        <source>Write to your friend</source>
        <translation>Arkadaşınıza yazın</translation>
    </message>
</context>
<context>
    <name>ChatLog</name>
    <message>
        <source>You: {message}</source>
        <translation>Siz: {message}</translation>
    </message>
    <message>
        <source>{name}: {message}</source>
        <translation>{name}: {message}</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>Sunucunun mesajı: {notice}</translation>
    </message>
</context>
<context>
    <name>ClockChoice</name>
    <message>
        <source>None</source>
        <translation>Yok</translation>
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
        <translation>45 dk</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Özel</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Kişi başı dakika</translation>
    </message>
    <message>
        <source>Seconds added a move</source>
        <translation>Hamle başı ek saniye</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>Time left</source>
        <translation>Kalan süre</translation>
    </message>
</context>
<context>
    <name>CoachWarning</name>
    <message>
        <source>Keep the draw</source>
        <translation>Berabere kalsın</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>{move} is a blunder.</source>
        <translation>{move} büyük bir hata.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>It draws a game in which you were ahead.</source>
        <translation>Önde olduğunuz oyunu berabere bitiriyor.</translation>
    </message>
    <message>
        <source>Your winning chances fall from {before}% to {after}%.</source>
        <translation>Kazanma şansınız %{before} iken %{after} oluyor.</translation>
    </message>
</context>
<context>
    <name>CollectionBar</name>
    <message>
        <source>All games</source>
        <translation>Tüm oyunlar</translation>
    </message>
</context>
<context>
    <name>CollectionCommands</name>
    <message>
        <source>Add to &amp;Collection…</source>
        <translation>Ko&amp;leksiyona Ekle…</translation>
    </message>
    <message>
        <source>Bring Back Deleted Games…</source>
        <translation>Silinen Oyunları Geri Getir…</translation>
    </message>
    <message>
        <source>Add to a Collection</source>
        <translation>Koleksiyona Ekle</translation>
    </message>
    <message>
        <source>Added to “{name}”.</source>
        <translation>“{name}” koleksiyonuna eklendi.</translation>
    </message>
    <message>
        <source>The collection was not changed: {cause}.</source>
        <translation>Koleksiyon değiştirilmedi: {cause}.</translation>
    </message>
</context>
<context>
    <name>CollectionList</name>
    <message>
        <source>Collections</source>
        <translation>Koleksiyonlar</translation>
    </message>
</context>
<context>
    <name>CollectionMenu</name>
    <message>
        <source>New Collection…</source>
        <translation>Yeni Koleksiyon…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Yeni…</translation>
    </message>
    <message>
        <source>Rename the Collection…</source>
        <translation>Koleksiyonun Adını Değiştir…</translation>
    </message>
    <message>
        <source>Import into the Collection…</source>
        <translation>Dosyadan Oyun Ekle…</translation>
    </message>
    <message>
        <source>Export the Collection…</source>
        <translation>Koleksiyonu Dışa Aktar…</translation>
    </message>
    <message>
        <source>Print the Collection…</source>
        <translation>Koleksiyonu Yazdır…</translation>
    </message>
    <message>
        <source>Delete the Collection</source>
        <translation>Koleksiyonu Sil</translation>
    </message>
    <message>
        <source>Enter a game</source>
        <translation>Oyun gir</translation>
    </message>
    <message>
        <source>Solve as puzzles</source>
        <translation>Açmaz olarak çöz</translation>
    </message>
    <message>
        <source>Solve as Puzzles</source>
        <translation>Açmaz Olarak Çöz</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Çapraz tablo</translation>
    </message>
    <message>
        <source>Show the Crosstable</source>
        <translation>Çapraz Tabloyu Göster</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Koleksiyon</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>Oyunları Dışa Aktar</translation>
    </message>
    <message>
        <source>Delete the collection “{name}”, with all its games?</source>
        <translation>“{name}” koleksiyonu, içindeki bütün oyunlarla birlikte silinsin mi?</translation>
    </message>
    <message>
        <source>A crosstable is of one event, but here there are several, such as “{one}” and “{other}”.</source>
        <translation>Çapraz tablo tek bir turnuva içindir. Burada ise birden çok turnuva var: örneğin “{one}” ve “{other}”.</translation>
    </message>
    <message>
        <source>Correct the name in that game, or copy one event to a collection of its own.</source>
        <translation>O oyundaki turnuva adını düzeltin ya da bir turnuvayı ayrı bir koleksiyona kopyalayın.</translation>
    </message>
</context>
<context>
    <name>CollectionPicker</name>
    <message>
        <source>Collections</source>
        <translation>Koleksiyonlar</translation>
    </message>
    <message>
        <source>Or a new collection</source>
        <translation>Ya da yeni bir koleksiyon</translation>
    </message>
    <message>
        <source>The collection&apos;s name</source>
        <translation>Koleksiyonun adı</translation>
    </message>
    <message>
        <source>The games played here have this name.</source>
        <translation>Bu ad, burada oynanan oyunlara ait.</translation>
    </message>
    <message>
        <source>Choose another name: {cause}.</source>
        <translation>Başka bir ad seçin: {cause}.</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>Rename the Collection</source>
        <translation>Koleksiyonu Yeniden Adlandır</translation>
    </message>
    <message>
        <source>New Collection</source>
        <translation>Yeni Koleksiyon</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Oyunlarım</translation>
    </message>
    <message>
        <source>Games added to “{name}”: {count}.</source>
        <translation>“{name}” içine eklenen: {count}.</translation>
    </message>
    <message>
        <source>In “{name}” already: {count}.</source>
        <translation>“{name}” içinde zaten olan: {count}.</translation>
    </message>
    <message>
        <source>Also kept in My games, for your record or a match: {count}.</source>
        <translation>Sonuçlarınız ya da bir maç için Oyunlarım&apos;da da kalan: {count}.</translation>
    </message>
    <message>
        <source>Left out, damaged or no longer there: {count}.</source>
        <translation>Bozuk ya da artık yerinde olmadığı için atlanan: {count}.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>{command} ({key})</source>
        <translation>{command} ({key})</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri Al</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>İ&amp;leri Al</translation>
    </message>
    <message>
        <source>Flip the Board</source>
        <translation>Tahtayı Çevir</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Çevir</translation>
    </message>
    <message>
        <source>Players and &amp;Event…</source>
        <translation>&amp;Oyuncular ve Turnuva…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Oyuna Devam Et</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Ed&amp;it This Position</source>
        <translation>Bu Konumu &amp;Düzenle</translation>
    </message>
    <message>
        <source>Study from here</source>
        <translation>Analiz et</translation>
    </message>
    <message>
        <source>Drill as White</source>
        <translation>Beyazla Ezberle</translation>
    </message>
    <message>
        <source>Drill as Black</source>
        <translation>Siyahla Ezberle</translation>
    </message>
    <message>
        <source>Chec&amp;k This Problem</source>
        <translation>Bu Açmazı &amp;Denetle</translation>
    </message>
    <message>
        <source>Check this problem</source>
        <translation>Bu açmazı denetle</translation>
    </message>
    <message>
        <source>Review the game in play</source>
        <translation>Süren oyunu incele</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Yeni tahta</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Taşları diz</translation>
    </message>
    <message>
        <source>Explore the openings</source>
        <translation>Açılışları keşfet</translation>
    </message>
    <message>
        <source>Enter a game</source>
        <translation>Oyun gir</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment before this move</source>
        <translation>Bu hamleden önceki yorum</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Yorum</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Bu hamleye yorum yazın</translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation>Oyuna yorum yazın</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Your Dama is too old for odds or a match, so this is one even game. Update it.</source>
        <translation>Sizdeki Dama eski olduğu için avans ve maç yok; bu oyunu avanssız oynuyoruz. Dama&apos;yı güncelleyin.</translation>
    </message>
    <message>
        <source>the process was stopped</source>
        <translation>işlem durduruldu</translation>
    </message>
</context>
<context>
    <name>Crosstable</name>
    <message>
        <source>R{number}</source>
        <comment>a round</comment>
        <translation>{number}. tur</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>BH-1 and BH-2: the opponents’ points (Buchholz), less the worst one or two. SB: Sonneborn-Berger.</source>
        <translation>BH-1 ve BH-2: en kötü bir ya da iki sonuç dışında rakiplerin puanları (Buchholz). SB: Sonneborn-Berger.</translation>
    </message>
    <message>
        <source>Games left out for lack of a name: {count}.</source>
        <translation>Oyuncu adı eksik olduğu için sayılmayan oyun: {count}.</translation>
    </message>
    <message>
        <source>Repeated games left out: {count}.</source>
        <translation>Tekrar olduğu için sayılmayan oyun: {count}.</translation>
    </message>
    <message>
        <source>{cell}: a win with White against No. 5.</source>
        <translation>{cell}: 5. sıradaki oyuncuya karşı beyazla galibiyet.</translation>
    </message>
    <message>
        <source>bye</source>
        <comment>in a cell that reads left to right</comment>
        <translation>bay</translation>
    </message>
    <message>
        <source>w</source>
        <comment>with White</comment>
        <translation>b</translation>
    </message>
    <message>
        <source>b</source>
        <comment>with Black</comment>
        <translation>s</translation>
    </message>
</context>
<context>
    <name>CrosstableDialog</name>
    <message>
        <source>Crosstable</source>
        <translation>Çapraz tablo</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Yazdır…</translation>
    </message>
    <message>
        <source>Save for a Spreadsheet…</source>
        <translation>Hesap Tablosu Olarak Kaydet…</translation>
    </message>
    <message>
        <source>Win, draw, loss:</source>
        <translation>Galibiyet, beraberlik, yenilgi:</translation>
    </message>
    <message>
        <source>Save the Crosstable</source>
        <translation>Çapraz Tabloyu Kaydet</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hesap tabloları (*.csv)</translation>
    </message>
    <message>
        <source>crosstable.csv</source>
        <translation>çapraz-tablo.csv</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>“{name}” kaydedilemedi: {cause}.</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>“{name}” kaydedildi.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Press Space for a cursor that the arrow keys move.</source>
        <translation>Ok tuşlarıyla gezen imleç için boşluk tuşuna basın.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>İptal edildi.</translation>
    </message>
    <message>
        <source>The cursor is put away.</source>
        <translation>İmleç gizlendi.</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Small</source>
        <translation>Küçük</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Büyük</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Çözüldü</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Olmadı</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Henüz denenmedi</translation>
    </message>
</context>
<context>
    <name>DailyMode</name>
    <message>
        <source>Next puzzle</source>
        <translation>Sonraki açmaz</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>Puanlı açmazlar</translation>
    </message>
</context>
<context>
    <name>DeletedPicker</name>
    <message>
        <source>Deleted from Collections</source>
        <translation>Koleksiyonlardan Silinenler</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Geri Getir</translation>
    </message>
    <message>
        <source>The collection “{name}”</source>
        <translation>“{name}” koleksiyonu</translation>
    </message>
    <message>
        <source>Games from “{name}”</source>
        <translation>“{name}” koleksiyonundan oyunlar</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>About this puzzle</source>
        <translation>Bu açmaz hakkında</translation>
    </message>
    <message>
        <source>Puzzle rating {rating}</source>
        <translation>Açmazın puanı: {rating}</translation>
    </message>
    <message>
        <source>An estimate from the engine.</source>
        <translation>Motorun tahminidir.</translation>
    </message>
    <message>
        <source>The engine prefers {better} to {played}.</source>
        <translation>Motor {played} yerine {better} oynardı.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <translation>Olmadı.</translation>
    </message>
    <message>
        <source>Right at the first try.</source>
        <translation>İlk denemede doğru.</translation>
    </message>
    <message>
        <source>Missed. It comes back tomorrow.</source>
        <translation>Olmadı. Yarın yine sorulacak.</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Players and Event</source>
        <translation>Oyuncular ve Turnuva</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnuva</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Yer</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Day.month.year, such as 23.04.1998</source>
        <translation>Gün.ay.yıl, örneğin 23.04.1998</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>This position is impossible: {cause}.</source>
        <translation>Böyle bir konum olamaz: {cause}.</translation>
    </message>
    <message>
        <source>Each side needs at least one piece.</source>
        <translation>Her iki tarafın da en az bir taşı olmalı.</translation>
    </message>
    <message>
        <source>The game would be over already. {reason}</source>
        <translation>Oyun başlamadan bitmiş olurdu. {reason}</translation>
    </message>
</context>
<context>
    <name>DrawingBoard</name>
    <message>
        <source>Drawing. Enter ends the arrow, or rings this square.</source>
        <translation>Çizim. Enter oku bitirir ya da bu kareye halka çizer.</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>Arrows move · Enter places · 1 to 5 choose a piece · Del removes</source>
        <translation>Oklar: gezin · Enter: koy · 1–5: taş seç · Del: kaldır</translation>
    </message>
    <message>
        <source>Picked up. Enter puts it down.</source>
        <translation>Taşı tuttunuz. Enter ile bırakın.</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>White to move</source>
        <translation>Sıra Beyazda</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Sıra Siyahta</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>İlk diziliş</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Boş tahta</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Taşları dizin</translation>
    </message>
    <message>
        <source>Choose a piece and tap squares. Drag a piece to move it, or off the board to remove it.</source>
        <translation>Bir taş seçip karelere tıklayın. Taşı sürükleyerek taşıyın; kaldırmak için tahtanın dışına bırakın.</translation>
    </message>
    <message>
        <source>FEN, to copy or to paste over</source>
        <translation>FEN: kopyalayın ya da üzerine yapıştırın</translation>
    </message>
    <message>
        <source>White man</source>
        <translation>Beyaz taş</translation>
    </message>
    <message>
        <source>White king</source>
        <translation>Beyaz dama</translation>
    </message>
    <message>
        <source>Black man</source>
        <translation>Siyah taş</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>Siyah dama</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>The board is unchanged: {cause}.</source>
        <translation>Tahta değişmedi: {cause}.</translation>
    </message>
    <message>
        <source>White: {white}    Black: {black}</source>
        <translation>Beyaz: {white}    Siyah: {black}</translation>
    </message>
</context>
<context>
    <name>EndBanner</name>
    <message>
        <source>Next opponent: {name}</source>
        <translation>Sıradaki rakip: {name}</translation>
    </message>
    <message>
        <source>Show the turning point</source>
        <translation>Dönüm noktasını göster</translation>
    </message>
</context>
<context>
    <name>EndCommands</name>
    <message>
        <source>Next opponent</source>
        <translation>Sıradaki rakip</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Dönüm noktası</translation>
    </message>
</context>
<context>
    <name>EndPanel</name>
    <message>
        <source>Looking for the turning point…</source>
        <translation>Dönüm noktası aranıyor…</translation>
    </message>
    <message>
        <source>No one move lost it.</source>
        <translation>Oyun tek bir hamleyle kaybedilmedi.</translation>
    </message>
    <message>
        <source>The game turned on {move}.</source>
        <translation>Dönüm noktası: {move}.</translation>
    </message>
    <message>
        <source>Better was {move}.</source>
        <translation>{move} daha iyiydi.</translation>
    </message>
</context>
<context>
    <name>EndWords</name>
    <message>
        <source>Your rating: {rating} ({change})</source>
        <translation>Oyun puanınız: {rating} ({change})</translation>
    </message>
    <message>
        <source>Played with help, so not rated.</source>
        <translation>Yardım aldığınız için puana sayılmadı.</translation>
    </message>
    <message>
        <source>Played at odds, so not rated.</source>
        <translation>Avanslı oyun puana sayılmaz.</translation>
    </message>
</context>
<context>
    <name>Endgames</name>
    <message>
        <source>Dama plays every ending of up to four pieces perfectly. It can work out those of five pieces too, for Hard, the review and analysis.</source>
        <translation>Dama, en çok dört taşlı bütün oyun sonlarını kusursuz oynar. Zor seviye, inceleme ve analiz için beş taşlı olanları da hesaplayabilir.</translation>
    </message>
    <message>
        <source>This takes about 15 minutes, once, and {size} MB of the disk. You can play meanwhile.</source>
        <translation>Bir kez yapılır, yaklaşık 15 dakika sürer ve diskte {size} MB yer tutar. Bu sırada oynayabilirsiniz.</translation>
    </message>
    <message>
        <source>Five-piece endings</source>
        <translation>Beş taşlı oyun sonları</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Work out five-piece endings</source>
        <translation>Beş taşlı oyun sonlarını hesapla</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Durdur</translation>
    </message>
    <message>
        <source>Dama knows every five-piece ending.</source>
        <translation>Dama beş taşlı bütün oyun sonlarını biliyor.</translation>
    </message>
    <message>
        <source>The disk is too full. Make room for {size} MB, and try again.</source>
        <translation>Diskte yeterli yer yok. {size} MB yer açıp yeniden deneyin.</translation>
    </message>
    <message>
        <source>This needs 1 GB of free memory. Close other programs, and try again.</source>
        <translation>Bunun için 1 GB boş bellek gerekir. Diğer programları kapatıp yeniden deneyin.</translation>
    </message>
    <message>
        <source>The endings could not be saved: {cause}</source>
        <translation>Oyun sonları kaydedilemedi: {cause}</translation>
    </message>
    <message>
        <source>Working… {percent}%</source>
        <translation>Hesaplanıyor… %{percent}</translation>
    </message>
    <message>
        <source>Stopped at {percent}%. The work done so far is kept.</source>
        <translation>Durduruldu: %{percent}. Buraya kadar hesaplananlar saklandı.</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>In place of {move}</source>
        <translation>{move} yerine</translation>
    </message>
    <message>
        <source>{number} White&apos;s move</source>
        <translation>{number} Beyazın hamlesi</translation>
    </message>
    <message>
        <source>{number} Black&apos;s move</source>
        <translation>{number} Siyahın hamlesi</translation>
    </message>
    <message>
        <source>Type the right move for the marked one or the next. End goes back to the last.</source>
        <translation>İşaretli ya da sonraki hamlenin doğrusunu yazın. End tuşu son hamleye götürür.</translation>
    </message>
    <message>
        <source>The sheet now plays through to its end.</source>
        <translation>Hamleler artık sonuna kadar oynanıyor.</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves the game and begins the next.</source>
        <translation>Ctrl+Enter oyunu kaydeder ve sıradakine geçer.</translation>
    </message>
    <message>
        <source>Type a move such as e3e4, then Space. At the end type the result, such as 1-0.</source>
        <translation>Hamleyi e3e4 gibi yazıp boşluk tuşuna basın. En sonda sonucu yazın: 1-0 gibi.</translation>
    </message>
    <message>
        <source>Move {move} is missing.</source>
        <translation>{move} hamle eksik.</translation>
    </message>
    <message>
        <source>Which capture was played? {move} fits more than one.</source>
        <translation>Hangi alış oynandı? {move} birden fazlasına uyuyor.</translation>
    </message>
    <message>
        <source>{move} cannot be played: {cause}.</source>
        <translation>{move} oynanamıyor: {cause}.</translation>
    </message>
    <message>
        <source>The moves after it are kept: {count}.</source>
        <translation>Sonraki {count} hamle bekliyor.</translation>
    </message>
    <message>
        <source>The moves from {move} on would be kept only as a comment.</source>
        <translation>{move} ve sonrası yalnızca yorum olarak kalacak.</translation>
    </message>
    <message>
        <source>There is no such date.</source>
        <translation>Böyle bir tarih yok.</translation>
    </message>
    <message>
        <source>The date is not a day.month.year such as 23.04.1998.</source>
        <translation>Tarih, 23.04.1998 gibi gün.ay.yıl biçiminde değil.</translation>
    </message>
    <message>
        <source>The game has no result.</source>
        <translation>Oyunun sonucu girilmedi.</translation>
    </message>
    <message>
        <source>One player has no name. For a bye, type “bye” there.</source>
        <translation>Bir oyuncunun adı yok. Tur atlayanın rakibine “bay” yazın.</translation>
    </message>
    <message>
        <source>Leave out {move}</source>
        <translation>Çıkar: {move}</translation>
    </message>
    <message>
        <source>Add {move}</source>
        <translation>Ekle: {move}</translation>
    </message>
    <message>
        <source>{move}, not {old}</source>
        <translation>{move} ({old} yerine)</translation>
    </message>
    <message>
        <source>plays to the end</source>
        <translation>sonuna kadar</translation>
    </message>
    <message>
        <source>as far as move {number}</source>
        <translation>{number}. hamleye kadar</translation>
    </message>
</context>
<context>
    <name>EntryPanel</name>
    <message>
        <source>Apply</source>
        <translation>Uygula</translation>
    </message>
    <message>
        <source>Up and Down choose a move, and Enter takes it.</source>
        <translation>Yukarı ve aşağı oklarla seçin, Enter ile onaylayın.</translation>
    </message>
</context>
<context>
    <name>EntryView</name>
    <message>
        <source>&amp;Delete the Move</source>
        <translation>Hamleyi &amp;Sil</translation>
    </message>
    <message>
        <source>Insert a &amp;Missing Row</source>
        <translation>&amp;Eksik Satır Ekle</translation>
    </message>
    <message>
        <source>Choose the Co&amp;llection…</source>
        <translation>&amp;Koleksiyonu Seç…</translation>
    </message>
    <message>
        <source>Save the Game and &amp;Finish</source>
        <translation>Oyunu Kaydet ve &amp;Bitir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Save and Enter the Ne&amp;xt Game</source>
        <translation>Kaydet ve Sıra&amp;daki Oyunu Gir</translation>
    </message>
    <message>
        <source>Save, next game</source>
        <translation>Kaydet, sıradaki oyun</translation>
    </message>
    <message>
        <source>Not played: {cause}.</source>
        <translation>Oynanmadı: {cause}.</translation>
    </message>
    <message>
        <source>Only the moves of one game can be pasted here.</source>
        <translation>Buraya yalnızca tek bir oyunun hamleleri yapıştırılabilir.</translation>
    </message>
    <message>
        <source>Where Is the Game to Go?</source>
        <translation>Oyun Nereye Kaydedilsin?</translation>
    </message>
    <message>
        <source>{move} was not played.</source>
        <translation>{move} oynanmadı.</translation>
    </message>
    <message>
        <source>To save it anyway, press Save once more.</source>
        <translation>Yine de kaydetmek için Kaydet&apos;e bir daha basın.</translation>
    </message>
    <message>
        <source>The game is not saved: {cause}.</source>
        <translation>Oyun kaydedilemedi: {cause}.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>the side to move has no legal move</source>
        <translation>sırası gelen tarafın oynayabileceği hamle yok</translation>
    </message>
    <message>
        <source>a FEN has {limit} characters at most</source>
        <translation>bir FEN en çok {limit} karakter olabilir</translation>
    </message>
    <message>
        <source>“{text}” is not a FEN such as W:Wa2,Kc4:Bd6,e7</source>
        <translation>“{text}” bir FEN değil (örnek: W:Wa2,Kc4:Bd6,e7)</translation>
    </message>
    <message>
        <source>the FEN puts two pieces on {square}</source>
        <translation>FEN, {square} karesine iki taş koyuyor</translation>
    </message>
    <message>
        <source>“{text}” in the FEN is not a square from a1 to h8</source>
        <translation>FEN içindeki “{text}”, a1 ile h8 arasında bir kare değil</translation>
    </message>
    <message>
        <source>“{text}” is not a move such as a3-a4 or a3xa5xc5</source>
        <translation>“{text}”, a3-a4 ya da a3xa5xc5 gibi bir hamle değil</translation>
    </message>
    <message>
        <source>{move} could be any of these: {routes}</source>
        <translation>{move} şunlardan herhangi biri olabilir: {routes}</translation>
    </message>
    <message>
        <source>the game is over, as the side to move has no move</source>
        <translation>sırası gelen tarafın hamlesi kalmadığı için oyun bitti</translation>
    </message>
    <message>
        <source>there is no piece on {start}</source>
        <translation>{start} karesinde taş yok</translation>
    </message>
    <message>
        <source>the piece on {start} belongs to the side that is not to move</source>
        <translation>{start} karesindeki taş, sırası gelen tarafın değil</translation>
    </message>
    <message>
        <source>a capture is compulsory: {routes}</source>
        <translation>taş yemek zorunlu: {routes}</translation>
    </message>
    <message>
        <source>the longest capture is compulsory, and it takes {count} pieces: {routes}</source>
        <translation>en çok taşı yemek zorunlu, burada {count} taş yeniyor: {routes}</translation>
    </message>
    <message>
        <source>no capture goes that way, and a capture is compulsory: {routes}</source>
        <translation>o yoldan taş yenmiyor, oysa taş yemek zorunlu: {routes}</translation>
    </message>
    <message>
        <source>the piece on {start} has nothing to capture</source>
        <translation>{start} karesindeki taşın yiyebileceği taş yok</translation>
    </message>
    <message>
        <source>{end} is occupied</source>
        <translation>{end} karesi dolu</translation>
    </message>
    <message>
        <source>the king on {start} has no open row or column to {end}</source>
        <translation>{start} karesindeki damadan {end} karesine açık bir sıra ya da sütun yok</translation>
    </message>
    <message>
        <source>the man on {start} cannot reach {end}: a man steps one square forward or sideways</source>
        <translation>{start} karesindeki taş {end} karesine gidemez: düz taş ileri ya da yana bir kare gider</translation>
    </message>
    <message>
        <source>the file is damaged next to this game, so save the game to a file of its own</source>
        <translation>dosya bu oyunun hemen yanında bozulmuş; oyunu ayrı bir dosyaya kaydedin</translation>
    </message>
    <message>
        <source>this is not a text file, so it holds no game</source>
        <translation>bu bir metin dosyası değil, içinde oyun yok</translation>
    </message>
    <message>
        <source>the file is empty, so it holds no game</source>
        <translation>dosya boş, içinde oyun yok</translation>
    </message>
    <message>
        <source>no game was found: there is neither a tag nor a move such as 1. a3-a4</source>
        <translation>oyun bulunamadı: ne bir etiket var ne de 1. a3-a4 gibi bir hamle</translation>
    </message>
    <message>
        <source>game {game}, line {line}: {cause}</source>
        <translation>oyun {game}, satır {line}: {cause}</translation>
    </message>
    <message>
        <source>game {game}, line {line}, move {move}: {cause}</source>
        <translation>oyun {game}, satır {line}, hamle {move}: {cause}</translation>
    </message>
    <message>
        <source>the game has more than {limit} plies, which is the limit</source>
        <translation>oyun, {limit} yarım hamlelik sınırı aşıyor</translation>
    </message>
    <message>
        <source>variations are nested more than {limit} deep, which is the limit</source>
        <translation>iç içe varyantlar {limit} katlık sınırı aşıyor</translation>
    </message>
    <message>
        <source>the game has more than {limit} glyphs, which is the limit</source>
        <translation>oyundaki değerlendirme işaretlerinin sayısı {limit} sınırını aşıyor</translation>
    </message>
    <message>
        <source>the game has more than {limit} moves, comments and signs, which is the limit</source>
        <translation>oyundaki hamle, yorum ve işaretlerin sayısı {limit} sınırını aşıyor</translation>
    </message>
    <message>
        <source>the file is larger than {limit} MB, the most that can be opened</source>
        <translation>dosya çok büyük; en çok {limit} MB açılabilir</translation>
    </message>
    <message>
        <source>this is {kind}, not Turkish draughts</source>
        <translation>bu oyun Türk daması değil, {kind}</translation>
    </message>
    <message>
        <source>this is game type “{type}”, not Turkish draughts</source>
        <translation>bu oyun Türk daması değil, türü “{type}”</translation>
    </message>
    <message>
        <source>the first move is diagonal, so this is not Turkish draughts</source>
        <translation>ilk hamle çapraz, yani bu oyun Türk daması değil</translation>
    </message>
    <message>
        <source>the squares are numbered, so this is not Turkish draughts</source>
        <translation>kareler numaralı, yani bu oyun Türk daması değil</translation>
    </message>
    <message>
        <source>a comment opens with {{ and is never closed</source>
        <translation>{{ ile açılan bir yorum kapatılmamış</translation>
    </message>
    <message>
        <source>a variation opens with ( and is never closed</source>
        <translation>( ile açılan bir varyant kapatılmamış</translation>
    </message>
    <message>
        <source>the game has a variation but no move</source>
        <translation>oyunda varyant var ama hamle yok</translation>
    </message>
    <message>
        <source>there is text where the moves should be: “{text}”</source>
        <translation>hamlelerin olması gereken yerde metin var: “{text}”</translation>
    </message>
    <message>
        <source>a }} closes no comment; comments cannot be nested</source>
        <translation>bir }} işareti hiçbir yorumu kapatmıyor; yorumlar iç içe olamaz</translation>
    </message>
    <message>
        <source>a ) closes no variation</source>
        <translation>bir ) işareti hiçbir varyantı kapatmıyor</translation>
    </message>
    <message>
        <source>a new position is set up in the middle of the game, which Dama cannot follow</source>
        <translation>oyunun ortasında yeni bir konum diziliyor; Dama bunu izleyemez</translation>
    </message>
    <message>
        <source>a comment opens with {{ and is not closed before the next one, so it hides moves</source>
        <translation>{{ ile açılan bir yorum, sonraki yorumdan önce kapatılmadığı için hamleleri gizliyor</translation>
    </message>
    <message>
        <source>“{text}” is not a tag such as [White &quot;Ayşe&quot;]</source>
        <translation>“{text}”, [White &quot;Ayşe&quot;] gibi bir etiket değil</translation>
    </message>
    <message>
        <source>the rule set “{name}” is neither tudaf nor casual</source>
        <translation>“{name}” kural seti ne tudaf ne de casual</translation>
    </message>
    <message>
        <source>the moves do not begin at move 1</source>
        <translation>hamleler 1. hamleden başlamıyor</translation>
    </message>
    <message>
        <source>this text holds no move</source>
        <translation>bu metinde hamle yok</translation>
    </message>
    <message>
        <source>the man on {square} stands on the far row, where he would be a king</source>
        <translation>{square} karesindeki taş son sırada duruyor; orada dama olması gerekirdi</translation>
    </message>
    <message>
        <source>White has {count} pieces, and a side has 16 at most</source>
        <translation>Beyazın {count} taşı var, oysa bir tarafın en çok 16 taşı olur</translation>
    </message>
    <message>
        <source>Black has {count} pieces, and a side has 16 at most</source>
        <translation>Siyahın {count} taşı var, oysa bir tarafın en çok 16 taşı olur</translation>
    </message>
    <message>
        <source>the move leaves the board</source>
        <translation>hamle tahtanın dışına çıkıyor</translation>
    </message>
    <message>
        <source>{move} is not a legal move</source>
        <translation>{move} kurallara uygun bir hamle değil</translation>
    </message>
    <message>
        <source>square {square} is off the board</source>
        <translation>{square} karesi tahtanın dışında</translation>
    </message>
    <message>
        <source>“{text}” is not a square from a1 to h8</source>
        <translation>“{text}”, a1 ile h8 arasında bir kare değil</translation>
    </message>
    <message>
        <source>moves go on after the result</source>
        <translation>sonuçtan sonra hamleler devam ediyor</translation>
    </message>
    <message>
        <source>the game has two results, {first} and {second}</source>
        <translation>oyunun iki sonucu var: {first} ve {second}</translation>
    </message>
    <message>
        <source>move {number} is written twice</source>
        <translation>{number}. hamle iki kez yazılmış</translation>
    </message>
    <message>
        <source>move {number} has more than one move for each side</source>
        <translation>{number}. hamlede taraf başına birden fazla hamle var</translation>
    </message>
    <message>
        <source>one side&apos;s half of move {number} is missing</source>
        <translation>{number}. hamlede bir tarafın hamlesi eksik</translation>
    </message>
    <message>
        <source>move {number} is missing</source>
        <translation>{number}. hamle eksik</translation>
    </message>
    <message>
        <source>moves {first} to {last} are missing</source>
        <translation>{first}–{last}. hamleler eksik</translation>
    </message>
    <message>
        <source>the file has changed since it was opened, and those changes would be lost</source>
        <translation>dosya açıldıktan sonra değişmiş; o değişiklikler kaybolurdu</translation>
    </message>
    <message>
        <source>it holds other games, or moves that cannot be read, and they would be lost</source>
        <translation>dosyada başka oyunlar ya da okunamayan hamleler var; bunlar kaybolurdu</translation>
    </message>
    <message>
        <source>that folder is the library, where Dama keeps the games itself</source>
        <translation>o klasör, Dama&apos;nın oyunları kendi sakladığı arşivdir</translation>
    </message>
    <message>
        <source>the file is not PDN, so save the game to a file of its own</source>
        <translation>dosya PDN değil; oyunu ayrı bir dosyaya kaydedin</translation>
    </message>
    <message>
        <source>the game has letters that the file&apos;s encoding cannot hold</source>
        <translation>oyunda, dosyanın kodlamasına sığmayan harfler var</translation>
    </message>
    <message>
        <source>a side cannot pass its turn</source>
        <translation>bir taraf sırasını pas geçemez</translation>
    </message>
    <message>
        <source>the game&apos;s place in the file is no longer known</source>
        <translation>oyunun dosyadaki yeri artık bilinmiyor</translation>
    </message>
    <message>
        <source>it is not a PDN file, and what it holds would be lost</source>
        <translation>bu bir PDN dosyası değil, içindekiler kaybolurdu</translation>
    </message>
    <message>
        <source>it is open in another Dama window</source>
        <translation>başka bir Dama penceresinde açık</translation>
    </message>
    <message>
        <source>--side is a player&apos;s side, so it needs --player</source>
        <translation>--side bir oyuncunun rengidir, bu yüzden --player da gerekir</translation>
    </message>
    <message>
        <source>“{name}” is in use by another program</source>
        <translation>“{name}” başka bir program tarafından kullanılıyor</translation>
    </message>
    <message>
        <source>a collection needs a name</source>
        <translation>koleksiyonun bir adı olmalı</translation>
    </message>
    <message>
        <source>a name has {limit} letters at most</source>
        <translation>bir ad en çok {limit} harf olabilir</translation>
    </message>
    <message>
        <source>there is a collection “{name}” already</source>
        <translation>“{name}” adlı bir koleksiyon zaten var</translation>
    </message>
    <message>
        <source>the game has been changed or removed meanwhile</source>
        <translation>oyun bu arada değiştirilmiş ya da kaldırılmış</translation>
    </message>
    <message>
        <source>another Dama window is changing the collections</source>
        <translation>başka bir Dama penceresi koleksiyonları değiştiriyor</translation>
    </message>
    <message>
        <source>a collection holds {limit} MB at most, so use another one</source>
        <translation>bir koleksiyon en çok {limit} MB alır; başka bir koleksiyon kullanın</translation>
    </message>
    <message>
        <source>another program is changing this collection</source>
        <translation>başka bir program bu koleksiyonu değiştiriyor</translation>
    </message>
    <message>
        <source>a newer Dama keeps these collections</source>
        <translation>bu koleksiyonları Dama&apos;nın daha yeni bir sürümü tutuyor</translation>
    </message>
    <message>
        <source>another program wrote this collection, and its games would run together; import it first</source>
        <translation>bu koleksiyonu başka bir program yazmış ve oyunları birbirine karışır; önce içe aktarın</translation>
    </message>
    <message>
        <source>it would take more than {limit} pages, which is the limit</source>
        <translation>{limit} sayfalık sınırı aşıyor</translation>
    </message>
    <message>
        <source>the printer did not take the pages</source>
        <translation>yazıcı sayfaları kabul etmedi</translation>
    </message>
    <message>
        <source>it is not a backup made by Dama</source>
        <translation>bu dosya bir Dama yedeği değil</translation>
    </message>
    <message>
        <source>it was made by a newer Dama, so update Dama on this computer first</source>
        <translation>bu yedek daha yeni bir Dama ile alınmış; önce bu bilgisayardaki Dama&apos;yı güncelleyin</translation>
    </message>
    <message>
        <source>a backup holds {limit} MB at most</source>
        <translation>bir yedek en çok {limit} MB olabilir</translation>
    </message>
    <message>
        <source>the backup is damaged or was not copied whole</source>
        <translation>yedek bozuk ya da eksik kopyalanmış</translation>
    </message>
    <message>
        <source>A code has ten digits.</source>
        <translation>Kod on rakamdan oluşur.</translation>
    </message>
    <message>
        <source>The code is wrong or has been used. Check it with your friend, who may need a new one.</source>
        <translation>Kod yanlış ya da kullanılmış. Arkadaşınıza sorun; yeni bir kod alması gerekebilir.</translation>
    </message>
    <message>
        <source>Nobody is waiting with this code. It is mistyped or has been used.</source>
        <translation>Bu kodla bekleyen kimse yok. Kod yanlış yazılmış ya da kullanılmış.</translation>
    </message>
    <message>
        <source>Someone tried a wrong code, so this one no longer works. Make a new one.</source>
        <translation>Biri yanlış kod denediği için bu kod artık geçersiz. Yeni bir kod alın.</translation>
    </message>
    <message>
        <source>{detail} is not a valid address.</source>
        <translation>{detail} geçerli bir adres değil.</translation>
    </message>
    <message>
        <source>{detail} is not an address of this computer, and only those are allowed.</source>
        <translation>{detail} bu bilgisayarın adresi değil; yalnızca bu bilgisayarın adreslerine izin var.</translation>
    </message>
    <message>
        <source>The server {detail} cannot be reached.</source>
        <translation>{detail} sunucusuna ulaşılamıyor.</translation>
    </message>
    <message>
        <source>The certificate of {detail} is not trusted, is out of date or is for another name.</source>
        <translation>{detail} sunucusunun sertifikası güvenilir değil, süresi dolmuş ya da başka bir ada ait.</translation>
    </message>
    <message>
        <source>The server refused the connection: {detail}</source>
        <translation>Sunucu bağlantıyı reddetti: {detail}</translation>
    </message>
    <message>
        <source>Your friend cannot be reached, either directly or through the relay {detail}.</source>
        <translation>Arkadaşınıza ne doğrudan ne de {detail} aktarıcısı üzerinden ulaşılabiliyor.</translation>
    </message>
    <message>
        <source>No game answers at {detail}.</source>
        <translation>{detail} adresinde yanıt veren bir oyun yok.</translation>
    </message>
    <message>
        <source>Port {detail} is in use by another program.</source>
        <translation>{detail} numaralı portu başka bir program kullanıyor.</translation>
    </message>
    <message>
        <source>This computer does not allow hosting on port {detail}.</source>
        <translation>Bu bilgisayar {detail} numaralı portta oyun kurmaya izin vermiyor.</translation>
    </message>
    <message>
        <source>The connection could not be restored. A new code continues the game.</source>
        <translation>Bağlantı yeniden kurulamadı. Oyunu yeni bir kodla sürdürebilirsiniz.</translation>
    </message>
    <message>
        <source>The connection stopped unexpectedly: {detail}</source>
        <translation>Bağlantı beklenmedik biçimde kesildi: {detail}</translation>
    </message>
    <message>
        <source>Your friend&apos;s Dama speaks another version of the online protocol. Update both.</source>
        <translation>Arkadaşınızdaki Dama, çevrimiçi protokolün başka bir sürümünü kullanıyor. İkiniz de güncelleyin.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent a move or an answer that the rules do not allow.</source>
        <translation>Arkadaşınızın programı kurallara aykırı bir hamle ya da yanıt gönderdi.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program repeated a message.</source>
        <translation>Arkadaşınızın programı aynı mesajı yeniden gönderdi.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent a message that is too large.</source>
        <translation>Arkadaşınızın programı çok büyük bir mesaj gönderdi.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent a message that cannot be read.</source>
        <translation>Arkadaşınızın programı okunamayan bir mesaj gönderdi.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program sent too many messages.</source>
        <translation>Arkadaşınızın programı çok fazla mesaj gönderdi.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program reported a time that cannot be right.</source>
        <translation>Arkadaşınızın programı doğru olamayacak bir süre bildirdi.</translation>
    </message>
    <message>
        <source>This code continues a game that only one of you has saved.</source>
        <translation>Bu kod, yalnızca birinizde kayıtlı olan bir oyunu sürdürüyor.</translation>
    </message>
    <message>
        <source>The two saved games differ, so this game cannot be continued.</source>
        <translation>İkinizdeki kayıtlar farklı olduğu için bu oyun sürdürülemez.</translation>
    </message>
    <message>
        <source>This saved game was changed or is from a later release, so it cannot be continued online.</source>
        <translation>Bu kayıtlı oyun değiştirilmiş ya da daha yeni bir sürümden geliyor; çevrimiçi sürdürülemez.</translation>
    </message>
    <message>
        <source>One of your two computers could not save the game, so play has stopped.</source>
        <translation>Bilgisayarlarınızdan biri oyunu kaydedemediği için oyun durdu.</translation>
    </message>
    <message>
        <source>Your friend&apos;s program refused a message from this one ({detail}).</source>
        <translation>Arkadaşınızın programı buradan giden bir mesajı reddetti ({detail}).</translation>
    </message>
    <message>
        <source>Your friend has left.</source>
        <translation>Arkadaşınız ayrıldı.</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>satranç</translation>
    </message>
    <message>
        <source>Chinese chess</source>
        <translation>Çin satrancı</translation>
    </message>
    <message>
        <source>international draughts</source>
        <translation>uluslararası dama</translation>
    </message>
    <message>
        <source>English draughts</source>
        <translation>İngiliz daması</translation>
    </message>
    <message>
        <source>Italian draughts</source>
        <translation>İtalyan daması</translation>
    </message>
    <message>
        <source>American pool checkers</source>
        <translation>Amerikan pool daması</translation>
    </message>
    <message>
        <source>Spanish draughts</source>
        <translation>İspanyol daması</translation>
    </message>
    <message>
        <source>Russian draughts</source>
        <translation>Rus daması</translation>
    </message>
    <message>
        <source>Brazilian draughts</source>
        <translation>Brezilya daması</translation>
    </message>
    <message>
        <source>Canadian draughts</source>
        <translation>Kanada daması</translation>
    </message>
    <message>
        <source>Portuguese draughts</source>
        <translation>Portekiz daması</translation>
    </message>
    <message>
        <source>Czech draughts</source>
        <translation>Çek daması</translation>
    </message>
    <message>
        <source>Thai draughts</source>
        <translation>Tayland daması</translation>
    </message>
    <message>
        <source>Frisian draughts</source>
        <translation>Friz daması</translation>
    </message>
    <message>
        <source>Spantsiretti draughts</source>
        <translation>Spantsiretti daması</translation>
    </message>
    <message>
        <source>Othello</source>
        <translation>Othello</translation>
    </message>
</context>
<context>
    <name>EvaluationBar</name>
    <message>
        <source>Evaluation bar</source>
        <translation>Değerlendirme çubuğu</translation>
    </message>
    <message>
        <source>Winning chances: White {white}%, Black {black}%</source>
        <translation>Kazanma şansı: Beyaz %{white}, Siyah %{black}</translation>
    </message>
</context>
<context>
    <name>ExampleView</name>
    <message>
        <source>Take the move back</source>
        <translation>Hamleyi geri al</translation>
    </message>
    <message>
        <source>Play the move</source>
        <translation>Hamleyi oyna</translation>
    </message>
    <message>
        <source>End of the example</source>
        <translation>Örneğin sonu</translation>
    </message>
</context>
<context>
    <name>ExercisePage</name>
    <message>
        <source>Analyse</source>
        <translation>Analiz et</translation>
    </message>
    <message>
        <source>Ed&amp;it This Position</source>
        <translation>Bu Konumu &amp;Düzenle</translation>
    </message>
</context>
<context>
    <name>Explorer</name>
    <message>
        <source>{percent}%</source>
        <translation>%{percent}</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Engine&apos;s score</source>
        <translation>Motorun puanı</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Kaybeder</translation>
    </message>
    <message>
        <source>It looks sound, but it is a trap.</source>
        <translation>Sağlam görünüyor ama tuzak.</translation>
    </message>
    <message>
        <source>Sets a trap</source>
        <translation>Tuzak kurar</translation>
    </message>
    <message>
        <source>A sound move, and a natural reply to it loses.</source>
        <translation>Sağlam bir hamle; akla yatkın bir karşılığı kaybettirir.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>takes {count}</source>
        <translation>{count} taş yer</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>White / Draw / Black</source>
        <translation>Beyaz / Berabere / Siyah</translation>
    </message>
    <message>
        <source>White won {white}, drawn {draws}, Black won {black}</source>
        <translation>Kazanan: beyaz {white}, siyah {black} · Berabere: {draws}</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sonuç yok</translation>
    </message>
</context>
<context>
    <name>ExplorerPanel</name>
    <message>
        <source>Moves from this position</source>
        <translation>Bu konumdaki hamleler</translation>
    </message>
    <message>
        <source>Move Above</source>
        <translation>Üstteki Hamle</translation>
    </message>
    <message>
        <source>Move Below</source>
        <translation>Alttaki Hamle</translation>
    </message>
    <message>
        <source>Back to the book</source>
        <translation>Kitaba dön</translation>
    </message>
    <message>
        <source>Look in Dama&apos;s book</source>
        <translation>Dama&apos;nın kitabına bak</translation>
    </message>
    <message>
        <source>Ask the engine</source>
        <translation>Motora sor</translation>
    </message>
    <message>
        <source>Show everyone&apos;s games</source>
        <translation>Herkesin oyunlarını göster</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Sakla</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ezberle</translation>
    </message>
    <message>
        <source>Give It a Name…</source>
        <translation>Ad Ver…</translation>
    </message>
    <message>
        <source>Find games with this position</source>
        <translation>Bu konumun geçtiği oyunları bul</translation>
    </message>
    <message>
        <source>Find in Games</source>
        <translation>Oyunlar&apos;da bul</translation>
    </message>
    <message>
        <source>{move} has joined your repertoire.</source>
        <translation>{move} repertuvarınıza eklendi.</translation>
    </message>
    <message>
        <source>You are only browsing: these moves are not in My games.</source>
        <translation>Yalnızca göz atıyorsunuz: bu hamleler Oyunlarım&apos;da yok.</translation>
    </message>
    <message>
        <source>The book knows no trap near here</source>
        <translation>Kitapta yakınlarda tuzak yok</translation>
    </message>
    <message>
        <source>Traps: click one to see it</source>
        <translation>Tuzaklar: görmek için tıklayın</translation>
    </message>
    <message>
        <source>The nearest traps: click one</source>
        <translation>En yakın tuzaklar: birine tıklayın</translation>
    </message>
    <message>
        <source>Games: {shown} of {total}</source>
        <translation>{shown} / {total} oyun</translation>
    </message>
    <message>
        <source>Games: {count}</source>
        <translation>{count} oyun</translation>
    </message>
    <message>
        <source>Openings are closed during an online game. Come back when it is over.</source>
        <translation>Çevrimiçi oyun sürerken açılışlar kapalıdır. Oyun bitince yine gelin.</translation>
    </message>
    <message>
        <source>This position is out of Dama&apos;s book.</source>
        <translation>Bu konum Dama&apos;nın kitabında yok.</translation>
    </message>
    <message>
        <source>No game goes on from here.</source>
        <translation>Buradan devam eden oyun yok.</translation>
    </message>
    <message>
        <source>No game here fits your choice:
{filter}</source>
        <translation>Burada seçiminize uyan oyun yok:
{filter}</translation>
    </message>
    <message>
        <source>None of these games reaches this position.</source>
        <translation>Bu oyunların hiçbirinde bu konum geçmiyor.</translation>
    </message>
    <message>
        <source>These are the engine&apos;s scores, not results of games.
Plus is good for White.</source>
        <translation>Bunlar oyun sonucu değil, motorun puanları.
Artı puan Beyaz&apos;ın lehinedir.</translation>
    </message>
    <message>
        <source>Click a move to play it, or a game to open it.</source>
        <translation>Oynamak için bir hamleye, açmak için bir oyuna tıklayın.</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Dama stopped unexpectedly last time.</source>
        <translation>Dama geçen sefer beklenmedik biçimde kapandı.</translation>
    </message>
    <message>
        <source>Dama has met an unexpected error and must close.</source>
        <translation>Dama beklenmedik bir hatayla karşılaştı ve kapanacak.</translation>
    </message>
    <message>
        <source>Dama has met an unexpected error. Your game is saved. If anything goes wrong, restart.</source>
        <translation>Dama beklenmedik bir hatayla karşılaştı. Oyununuz kayıtlı. Bir terslik olursa yeniden başlatın.</translation>
    </message>
    <message>
        <source>Dama has met an unexpected error, and your last moves may not be saved. Try Save As.</source>
        <translation>Dama beklenmedik bir hatayla karşılaştı; son hamleleriniz kaydedilmemiş olabilir. Farklı Kaydet&apos;i deneyin.</translation>
    </message>
    <message>
        <source>The log could not be written: {cause}.</source>
        <translation>Hata günlüğü yazılamadı: {cause}.</translation>
    </message>
    <message>
        <source>The details are in this file, which has not been sent anywhere:
{path}</source>
        <translation>Ayrıntılar şu dosyada; dosya hiçbir yere gönderilmedi:
{path}</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>Klasörü Göster</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Event</source>
        <translation>Turnuva</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>&amp;Paste Moves or FEN</source>
        <translation>Hamle veya FEN Ya&amp;pıştır</translation>
    </message>
    <message>
        <source>&amp;Import Games…</source>
        <translation>&amp;Oyunları İçe Aktar…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Son Açılanlar</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some moves, a game or a FEN first.</source>
        <translation>Yapıştırılacak bir şey yok. Önce hamleleri, bir oyunu ya da bir FEN kopyalayın.</translation>
    </message>
    <message>
        <source>{name} – {folder}</source>
        <translation>{name} – {folder}</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Listeyi &amp;Temizle</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open a Game</source>
        <translation>Oyun Aç</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Oyunları İçe Aktar</translation>
    </message>
    <message>
        <source>Draughts games (*.pdn)</source>
        <translation>Dama oyunları (*.pdn)</translation>
    </message>
    <message>
        <source>Games and score sheets</source>
        <translation>Oyunlar ve notasyon kâğıtları</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation>Dama</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>İki renkle de</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Beyazla</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Siyahla</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>Beyaz kazandı</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>Siyah kazandı</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Bitmedi</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tüm sonuçlar</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>Past week</source>
        <translation>Son bir hafta</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>Son bir ay</translation>
    </message>
    <message>
        <source>Past year</source>
        <translation>Son bir yıl</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Tüm tarihler</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>İki tarih arası</translation>
    </message>
    <message>
        <source>From: 1.9.2023</source>
        <translation>İlk: 1.9.2023</translation>
    </message>
    <message>
        <source>Until: 2024</source>
        <translation>Son: 2024</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Oyuncu kazandı</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Kazandınız</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Oyuncu kaybetti</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Kaybettiniz</translation>
    </message>
    <message>
        <source>That is not a date, so it is left out. Type a year, or a day such as 19.05.2024.</source>
        <translation>Bu bir tarih değil, aramaya katılmadı. Bir yıl ya da 19.05.2024 gibi bir gün yazın.</translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>By lot</source>
        <translation>Kura</translation>
    </message>
</context>
<context>
    <name>FriendDialog</name>
    <message>
        <source>Play a Friend</source>
        <translation>Arkadaşla Oyna</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>Bu bilgisayarda</translation>
    </message>
    <message>
        <source>You take turns at this board.</source>
        <translation>Aynı tahtada sırayla oynarsınız.</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>Davet et</translation>
    </message>
    <message>
        <source>You get a code for a friend at another computer.</source>
        <translation>Başka bilgisayardaki arkadaşınız için bir kod alırsınız.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Katıl</translation>
    </message>
    <message>
        <source>Your friend has given you a code.</source>
        <translation>Arkadaşınız size bir kod verdi.</translation>
    </message>
</context>
<context>
    <name>GameCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>İ&amp;pucu</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri Al</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>İ&amp;leri Al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>İleri al</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Duraklat</translation>
    </message>
    <message>
        <source>Stop or start the clocks (P)</source>
        <translation>Saatleri durdur ya da başlat (P)</translation>
    </message>
    <message>
        <source>&amp;Mute the Sounds</source>
        <translation>Sesleri &amp;Kapat</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>&amp;Sürdür</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Çözüm</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>İncele</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Move to…</source>
        <translation>Taşı…</translation>
    </message>
    <message>
        <source>Copy to…</source>
        <translation>Kopyala…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa Aktar…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Yazdır…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Tümünü Seç</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Geri getir</translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>Sırala</translation>
    </message>
    <message>
        <source>As Stored</source>
        <translation>Kayıt Sırası</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Çöz</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n games</source>
        <translation>
            <numerusform>%n oyunu sil</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo moving</source>
        <translation>Geri taşı</translation>
    </message>
    <message>
        <source>Move to a Collection</source>
        <translation>Koleksiyona Taşı</translation>
    </message>
    <message>
        <source>Copy to a Collection</source>
        <translation>Koleksiyona Kopyala</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>Oyunları Dışa Aktar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
</context>
<context>
    <name>GameOpener</name>
    <message>
        <source>The game could not be opened: {cause}.</source>
        <translation>Oyun açılamadı: {cause}.</translation>
    </message>
    <message>
        <source>This game has the mirror image of the position.</source>
        <translation>Bu oyunda konumun ayna görüntüsü var.</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>No match</source>
        <translation>Tek oyun</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Avans</translation>
    </message>
    <message>
        <source>First to</source>
        <translation>Kaçta biter</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>Seçenekleri gizle</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Diğer seçenekler</translation>
    </message>
    <message>
        <source>Clock, odds, match, rules</source>
        <translation>Süre, avans, maç, kurallar</translation>
    </message>
    <message>
        <source>Drawn with one piece each, by a third repetition, or after 40 moves each with no capture and no man moved.</source>
        <translation>Birer taş kalınca, aynı konum üç kez oluşunca ya da taş yenmeden, yalnız damalarla 40&apos;ar hamle oynanınca berabere.</translation>
    </message>
    <message>
        <source>Drawn when a lone king faces a lone king, or after fifty king moves with no capture.</source>
        <translation>Tek damaya karşı tek dama kalınca ya da taş yenmeden elli dama hamlesi geçince berabere.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between two things</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} dk</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Choose a Game</source>
        <translation>Oyun Seçin</translation>
    </message>
    <message>
        <source>Player, event or date</source>
        <translation>Oyuncu, turnuva veya tarih</translation>
    </message>
    <message>
        <source>Solve as Puzzles</source>
        <translation>Açmaz Olarak Çöz</translation>
    </message>
    <message>
        <source>Import All</source>
        <translation>Tümünü İçe Aktar</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %n games.</source>
        <translation>
            <numerusform>“{name}” içinde %n oyun var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions in “{name}”: {count}.</source>
        <translation>“{name}” içinde {count} konum var.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Başlık</translation>
    </message>
</context>
<context>
    <name>GamePresenter</name>
    <message>
        <source>{result}. {reason}</source>
        <translation>{result}. {reason}</translation>
    </message>
    <message>
        <source>The move was not made: {cause}.</source>
        <translation>Hamle yapılamadı: {cause}.</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the latest move (End) to play.</source>
        <translation>Bu önceki bir konum. Oynamak için son hamleye gidin (End).</translation>
    </message>
    <message>
        <source>The game is paused. Press Resume (P) to go on.</source>
        <translation>Oyun duraklatıldı. Devam etmek için Sürdür&apos;e (P) basın.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Sıra henüz sizde değil.</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Your games</source>
        <translation>Oyunlarınız</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n oyun</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameView</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>Bu Oyunu İ&amp;ncele</translation>
    </message>
    <message>
        <source>&amp;Study This Game</source>
        <translation>Bu Oyunu &amp;Çalış</translation>
    </message>
    <message>
        <source>Explore the &amp;Openings</source>
        <translation>Açılışları &amp;Keşfet</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>İncele</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Çalış</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Açılışlar</translation>
    </message>
    <message>
        <source>The marks were not saved: {cause}.</source>
        <translation>İşaretler kaydedilemedi: {cause}.</translation>
    </message>
    <message>
        <source>The marks and the better lines are now in the game.</source>
        <translation>İşaretler ve daha iyi varyantlar oyuna yazıldı.</translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message>
        <source>Open the file to choose a game</source>
        <translation>Oyun seçmek için dosyayı açın</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n oyun</numerusform>
        </translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 hamle</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnuva</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>a column: how many</comment>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>Beyaz kazandı</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>Siyah kazandı</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Adsız</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n hamle</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>{number}. oyun</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>{number}. tur</translation>
    </message>
    <message>
        <source>{white} – {black}</source>
        <translation>{white} – {black}</translation>
    </message>
    <message>
        <source>Winner: {name}</source>
        <translation>Kazanan: {name}</translation>
    </message>
    <message>
        <source>Match: {first} – {second}</source>
        <translation>Maç: {first} – {second}</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Bozuk</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Konum</translation>
    </message>
    <message>
        <source>Study</source>
        <comment>a noun, in the place of a result</comment>
        <translation>Çalışma</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sonuç yok</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Bitmedi</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Berabere</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Search the Games</source>
        <translation>Oyunlarda Ara</translation>
    </message>
    <message>
        <source>Find This Position</source>
        <translation>Bu Konumu Ara</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Diğer</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>İçe aktar…</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Winning chances, move by move</source>
        <translation>Hamle hamle kazanma şansı</translation>
    </message>
</context>
<context>
    <name>GroupTab</name>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>Yıldız: {earned} / {most}</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>&amp;Guide to Dama</source>
        <translation>Dama &amp;Rehberi</translation>
    </message>
    <message>
        <source>&amp;About Dama</source>
        <translation>Dama &amp;Hakkında</translation>
    </message>
    <message>
        <source>Turkish draughts. Built with Qt for Python, which is used under the LGPL.</source>
        <translation>Türk daması. LGPL kapsamında kullanılan Qt for Python ile yapılmıştır.</translation>
    </message>
    <message>
        <source>The licences of its parts are in {folder}</source>
        <translation>Bileşenlerinin lisansları şu klasörde: {folder}</translation>
    </message>
    <message>
        <source>Dama {version}</source>
        <translation>Dama {version}</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>Guide to dama</source>
        <translation>Dama rehberi</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Bölümler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Alıştırma yap</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Importing games…</source>
        <translation>Oyunlar içe aktarılıyor…</translation>
    </message>
    <message>
        <source>Games imported: {count}.</source>
        <translation>İçe aktarılan oyun: {count}.</translation>
    </message>
    <message>
        <source>Of these, with a tag or a variation that was not understood: {count}.</source>
        <translation>Bunlardan, bir etiketi ya da varyantı anlaşılamayan: {count}.</translation>
    </message>
    <message>
        <source>Left out: {count}.</source>
        <translation>Atlanan: {count}.</translation>
    </message>
    <message>
        <source>Files that could not be read: {count}.</source>
        <translation>Okunamayan dosya: {count}.</translation>
    </message>
    <message>
        <source>The import stopped: {cause}.</source>
        <translation>İçe aktarma durdu: {cause}.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Yapıştırılan metin</translation>
    </message>
    <message>
        <source>Dama is still importing games.</source>
        <translation>Dama oyunları hâlâ içe aktarıyor.</translation>
    </message>
    <message>
        <source>If you quit now, the files that are not finished will not be imported. They stay as they are.</source>
        <translation>Şimdi çıkarsanız bitmemiş dosyalar içe aktarılmaz. Dosyalar olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>Go On Importing</source>
        <translation>İçe Aktarmayı Sürdür</translation>
    </message>
    <message>
        <source>Correct the Moves</source>
        <translation>Hamleleri Düzelt</translation>
    </message>
    <message>
        <source>Games imported into “{name}”: {count}.</source>
        <translation>“{name}” içine aktarılan oyun: {count}.</translation>
    </message>
    <message>
        <source>Of these, with a move to correct: {count}. Their results count all the same.</source>
        <translation>Bunlardan hamlesi düzeltilecek olan: {count}. Sonuçları yine de sayılır.</translation>
    </message>
    <message>
        <source>Updated from the file: {count}. The earlier forms are among the deleted games.</source>
        <translation>{count} oyun güncellendi. Eskileri için: Dosya &gt; Silinen Oyunları Geri Getir.</translation>
    </message>
    <message>
        <source>In the collection already: {count}.</source>
        <translation>Koleksiyonda zaten olan: {count}.</translation>
    </message>
    <message>
        <source>{players}, in “{name}”: {cause}.</source>
        <translation>{players} (“{name}”): {cause}.</translation>
    </message>
    <message>
        <source>“{name}”: {cause}.</source>
        <translation>“{name}”: {cause}.</translation>
    </message>
    <message>
        <source>The import was stopped.</source>
        <translation>İçe aktarma durduruldu.</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite a Friend</source>
        <translation>Arkadaş Davet Et</translation>
    </message>
    <message>
        <source>Get a code</source>
        <translation>Kod al</translation>
    </message>
    <message>
        <source>Play an even game</source>
        <translation>Avanssız oyna</translation>
    </message>
    <message>
        <source>Continue the Game</source>
        <translation>Oyunu Sürdür</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Siz</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Arkadaşınız</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Adınız</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Renginiz</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Bağlanılıyor…</translation>
    </message>
    <message>
        <source>Your friend is here, but their Dama is too old for odds or a match.</source>
        <translation>Arkadaşınız bağlandı, ama ondaki Dama eski: avans ve maç oynanamıyor.</translation>
    </message>
    <message>
        <source>Waiting for your friend… This code works until three wrong ones have been tried.</source>
        <translation>Arkadaşınız bekleniyor… Bu kod, üç kez yanlış kod denenene kadar geçerlidir.</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Arkadaşınız bekleniyor…</translation>
    </message>
    <message>
        <source>The connection to the server has dropped. Getting a new code…</source>
        <translation>Sunucuyla bağlantı koptu. Yeni bir kod alınıyor…</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Friend</source>
        <translation>Arkadaşa Katıl</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Katıl</translation>
    </message>
    <message>
        <source>As your friend&apos;s Dama shows it</source>
        <translation>Arkadaşınızın ekranında yazdığı gibi</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Adınız</translation>
    </message>
</context>
<context>
    <name>JsonFile</name>
    <message>
        <source>The file {name} could not be read: {cause}.</source>
        <translation>{name} dosyası okunamadı: {cause}.</translation>
    </message>
    <message>
        <source>The file {name} was damaged, and has been set aside as {aside}.</source>
        <translation>{name} dosyası bozuktu; {aside} adıyla bir kenara ayrıldı.</translation>
    </message>
    <message>
        <source>The file {name} could not be saved: {cause}.</source>
        <translation>{name} dosyası kaydedilemedi: {cause}.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Komut</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Tahtada</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Sayfalar</translation>
    </message>
    <message>
        <source>Page: {page}</source>
        <translation>Sayfa: {page}</translation>
    </message>
    <message>
        <source>In Analysis: begin an arrow or a ring</source>
        <translation>Analiz&apos;de: ok ya da halka çizmeye başla</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>Diğer tuşlar</translation>
    </message>
    <message>
        <source>Show the cursor</source>
        <translation>İmleci göster</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>İmleci gezdir</translation>
    </message>
    <message>
        <source>Pick up a piece, or land it</source>
        <translation>Taşı tut ya da bırak</translation>
    </message>
    <message>
        <source>Put the piece back, or the cursor away</source>
        <translation>Taşı yerine koy ya da imleci gizle</translation>
    </message>
    <message>
        <source>In Set up: pick up a piece to move it</source>
        <translation>Dizilişte: taşımak için taşı tut</translation>
    </message>
    <message>
        <source>In Set up: choose a piece</source>
        <translation>Dizilişte: taş seç</translation>
    </message>
    <message>
        <source>In Set up: remove a piece</source>
        <translation>Dizilişte: taşı kaldır</translation>
    </message>
    <message>
        <source>{key} or {other}</source>
        <translation>{key} veya {other}</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>The rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strateji</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Açılış</translation>
    </message>
    <message>
        <source>Shots and endings</source>
        <translation>Vuruş ve bitiriş</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>Oyun sonları</translation>
    </message>
    <message>
        <source>The engine plays this ending, so it waits until your online game is over.</source>
        <translation>Bu oyun sonunu motor oynar; o yüzden çevrimiçi oyununuz bitince açılır.</translation>
    </message>
    <message>
        <source>Dama is working out this ending, just this once: {percent}% done.</source>
        <translation>Dama bu oyun sonunu hesaplıyor: %{percent}. Bu yalnızca bir kez yapılır.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>Choose a move that ends on one of the rings.</source>
        <translation>Halkalardan birinde biten bir hamle seçin.</translation>
    </message>
    <message>
        <source>There is a stronger move here. Look again.</source>
        <translation>Burada daha güçlü bir hamle var. Bir daha bakın.</translation>
    </message>
    <message>
        <source>You are safe. Moves still to make: {count}.</source>
        <translation>Güvendesiniz. Kalan hamle: {count}.</translation>
    </message>
    <message>
        <source>Good move. Now go on.</source>
        <translation>Güzel hamle. Devam edin.</translation>
    </message>
    <message>
        <source>Now you can win in one move.</source>
        <translation>Şimdi tek hamlede kazanabilirsiniz.</translation>
    </message>
    <message numerus="yes">
        <source>There was a quicker way, but you can still win in {count} more moves.</source>
        <translation>
            <numerusform>Daha kısa bir yol vardı ama yine de {count} hamlede kazanabilirsiniz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The quickest way! You can win in {count} more moves.</source>
        <translation>
            <numerusform>En kısa yol bu! {count} hamlede kazanabilirsiniz.</numerusform>
        </translation>
    </message>
    <message>
        <source>After that move, your opponent can force a win.</source>
        <translation>Bu hamleden sonra rakibiniz doğru oynarsa kazanır.</translation>
    </message>
    <message>
        <source>Now the win is gone: the best defence holds a draw.</source>
        <translation>Kazanç kaçtı: en iyi savunmayla oyun berabere biter.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Tüm dersler</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Baştan al</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Devam</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>For three stars, solve each exercise with no hint and no wrong move.</source>
        <translation>Üç yıldız için her alıştırmayı ipucu almadan, hatasız çözün.</translation>
    </message>
    <message>
        <source>Exercise {number}, solved with no hint and no wrong move</source>
        <translation>Alıştırma {number}, ipucu almadan, hatasız çözüldü</translation>
    </message>
    <message>
        <source>Exercise {number}, solved</source>
        <translation>Alıştırma {number}, çözüldü</translation>
    </message>
    <message>
        <source>Exercise {number}</source>
        <translation>Alıştırma {number}</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Olmadı</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yine dene</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Tebrikler!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>Ders bitti!</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Sonraki ders</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Tüm dersler</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The men</source>
        <translation>Taş nasıl gider?</translation>
    </message>
    <message>
        <source>One step, forward or sideways.</source>
        <translation>İleri ya da yana, tek adım.</translation>
    </message>
    <message>
        <source>You play White. Your pieces are called men, and a man steps one square. Tap the man below the ring, then tap the ring.</source>
        <translation>Beyazlar sizin. Her taş bir kare gider. Önce halkanın altındaki taşa, sonra halkaya tıklayın.</translation>
    </message>
    <message>
        <source>The man on d3 steps straight up, to d4.</source>
        <translation>d3&apos;teki taş dosdoğru yukarı, d4&apos;e gider.</translation>
    </message>
    <message>
        <source>A man goes straight ahead, never diagonally.</source>
        <translation>Taş düz gider, hiçbir zaman çapraz gitmez.</translation>
    </message>
    <message>
        <source>That is a real move, but it misses the ring. Use the man just below it.</source>
        <translation>Bu da bir hamle, ama halkaya varmıyor. Halkanın hemen altındaki taşı oynayın.</translation>
    </message>
    <message>
        <source>That was a step to the left. The ring is straight ahead.</source>
        <translation>Sola gittiniz. Halka tam önünüzde.</translation>
    </message>
    <message>
        <source>That was a step to the right. The ring is straight ahead.</source>
        <translation>Sağa gittiniz. Halka tam önünüzde.</translation>
    </message>
    <message>
        <source>A man may also step left or right. Move sideways, into the ring.</source>
        <translation>Taş sağa ve sola da gidebilir. Yana oynayıp halkaya girin.</translation>
    </message>
    <message>
        <source>The man on d4 stands right beside the ring.</source>
        <translation>d4&apos;teki taş halkanın hemen yanında.</translation>
    </message>
    <message>
        <source>Forward, left or right: a man goes any way but back.</source>
        <translation>İleri, sağa ya da sola: taş yalnızca geri gidemez.</translation>
    </message>
    <message>
        <source>That misses the ring. Use the man beside it.</source>
        <translation>Halkaya varamadınız. Halkanın yanındaki taşı oynayın.</translation>
    </message>
    <message>
        <source>Now he has gone past the ring, and a man can never step back.</source>
        <translation>Taşınız halkayı geçti; geri de dönemez.</translation>
    </message>
    <message>
        <source>Sideways, yes, but the ring is on the other side.</source>
        <translation>Evet, yana; ama halka öbür tarafta.</translation>
    </message>
    <message>
        <source>This is how a game begins: sixteen men each, and White goes first. Make any move you like.</source>
        <translation>Oyun böyle başlar: iki tarafın da on altı taşı vardır, ilk hamle Beyazındır. Dilediğiniz hamleyi yapın.</translation>
    </message>
    <message>
        <source>Only the men in your front row have room to move.</source>
        <translation>Yalnızca ön sıradaki taşlarınızın gidecek yeri var.</translation>
    </message>
    <message>
        <source>You have opened a game of dama. Now it would be Black&apos;s turn.</source>
        <translation>Bir dama oyunu açtınız. Şimdi sıra Siyaha geçerdi.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Taş yemek</translation>
    </message>
    <message>
        <source>Jump a piece to take it. If you can, you must.</source>
        <translation>Üstünden atlayıp yiyin. Yemek zorunludur.</translation>
    </message>
    <message>
        <source>To capture, jump over an enemy next to you, onto the empty square behind him. Take the black man.</source>
        <translation>Taş yemek için bitişiğinizdeki rakip taşın üstünden atlayıp arkasındaki boş kareye inin. Siyah taşı yiyin.</translation>
    </message>
    <message>
        <source>Tap your man on d4, then the empty square d6.</source>
        <translation>Önce d4&apos;teki taşınıza, sonra boş olan d6&apos;ya tıklayın.</translation>
    </message>
    <message>
        <source>The man you jumped is off the board.</source>
        <translation>Üstünden atladığınız taş tahtadan kalktı.</translation>
    </message>
    <message>
        <source>Two black men stand next to yours, but you can take only one. Which?</source>
        <translation>Taşınızın bitişiğinde iki siyah taş var, ama yalnızca birini yiyebilirsiniz. Hangisini?</translation>
    </message>
    <message>
        <source>A man captures the way he walks: forward or sideways.</source>
        <translation>Taş nasıl gidiyorsa öyle yer: ileri ya da yana.</translation>
    </message>
    <message>
        <source>A man captures forward or sideways, never backward.</source>
        <translation>Taş ileri ya da yana doğru yer, geriye doğru yiyemez.</translation>
    </message>
    <message>
        <source>Try to move your man on b6 and see what happens. Then make the move that the rules ask for.</source>
        <translation>b6&apos;daki taşınızı oynamayı deneyin, bakalım ne olacak. Sonra kuralların istediği hamleyi yapın.</translation>
    </message>
    <message>
        <source>Your man on f3 can jump.</source>
        <translation>f3&apos;teki taşınız atlayabilir.</translation>
    </message>
    <message>
        <source>Capturing is compulsory. If you can take, you must, and so must your opponent.</source>
        <translation>Taş yemek zorunludur. Yiyebiliyorsanız yemelisiniz; rakibiniz de öyle.</translation>
    </message>
    <message>
        <source>If you can jump again from where you land, you go on. Take three men in one move, tapping each landing square.</source>
        <translation>İndiğiniz yerden yine atlayabiliyorsanız devam edersiniz. İneceğiniz karelere tek tek tıklayıp bir hamlede üç taş yiyin.</translation>
    </message>
    <message>
        <source>From c3, land on c5, then on e5, then on e7.</source>
        <translation>c3&apos;ten önce c5&apos;e, sonra e5&apos;e, sonra da e7&apos;ye inin.</translation>
    </message>
    <message>
        <source>Three at once! A capture may turn corners as it goes.</source>
        <translation>Üçü birden! Taş yerken yön değiştirebilirsiniz.</translation>
    </message>
    <message>
        <source>The longest capture</source>
        <translation>En çok taşı yemek</translation>
    </message>
    <message>
        <source>Always take as many as you can.</source>
        <translation>Her zaman yiyebildiğiniz kadar çok yiyin.</translation>
    </message>
    <message>
        <source>Both your men could jump, but you must play the capture that takes the most pieces. Find it.</source>
        <translation>İki taşınız da atlayabilir, ama en çok taş yiyen hamleyi oynamak zorundasınız. O hamleyi bulun.</translation>
    </message>
    <message>
        <source>Count what each man would take. One of them can jump twice.</source>
        <translation>Hangisinin kaç taş yiyeceğini sayın. Biri iki kez atlayabiliyor.</translation>
    </message>
    <message>
        <source>Two are more than one, so there was no choice.</source>
        <translation>Biri iki, öbürü bir taş yiyordu; seçme hakkınız yoktu.</translation>
    </message>
    <message>
        <source>After the first jump the road divides. Go the way that takes the most.</source>
        <translation>İlk atlayıştan sonra yol ikiye ayrılıyor. En çok taş yiyen yoldan gidin.</translation>
    </message>
    <message>
        <source>From d4, the left turn takes one more man. The right turn takes two.</source>
        <translation>d4&apos;ten sola dönerseniz bir, sağa dönerseniz iki taş daha yersiniz.</translation>
    </message>
    <message>
        <source>The whole route counts, not just the first jump.</source>
        <translation>Yalnızca ilk atlayış değil, yolun tamamı sayılır.</translation>
    </message>
    <message>
        <source>The crowned piece on b4 is a king, and far stronger than a man. May you take it?</source>
        <translation>b4&apos;teki taçlı taş bir dama ve düz taştan çok daha güçlü. Onu yiyebilir misiniz?</translation>
    </message>
    <message>
        <source>Only the number of pieces counts. Look at your man on g3.</source>
        <translation>Yalnızca taş sayısı önemlidir. g3&apos;teki taşınıza bakın.</translation>
    </message>
    <message>
        <source>In the count a king is one piece, like any man. You had to take the two.</source>
        <translation>Sayarken dama da tek taş sayılır. İki taşı yemek zorundaydınız.</translation>
    </message>
    <message>
        <source>When two captures take equally many, you may choose. Pick the better one.</source>
        <translation>İki hamle aynı sayıda taş yiyorsa seçim sizindir. İyi olanı seçin.</translation>
    </message>
    <message>
        <source>Each takes one piece. Which piece is the stronger?</source>
        <translation>İkisi de bir taş yiyor. Hangi taş daha güçlü?</translation>
    </message>
    <message>
        <source>Between equal captures the choice is yours, and a king is the bigger prize.</source>
        <translation>Sayı eşitse seçim sizindir; dama da daha büyük bir avdır.</translation>
    </message>
    <message>
        <source>That capture is allowed, but it leaves the king alive.</source>
        <translation>Böyle de yiyebilirsiniz, ama dama tahtada kalıyor.</translation>
    </message>
    <message>
        <source>Crowning</source>
        <translation>Damaya çıkmak</translation>
    </message>
    <message>
        <source>On the far row a man becomes a king.</source>
        <translation>Son sıraya varan taş dama olur.</translation>
    </message>
    <message>
        <source>A man who ends his move on the far row is crowned. Make a king!</source>
        <translation>Hamlesini son sırada bitiren taş dama olur. Haydi, damaya çıkın!</translation>
    </message>
    <message>
        <source>The far row is the top one. Your man on c7 is one step from it.</source>
        <translation>Son sıra en üstteki sıradır. c7&apos;deki taşınızın bir adımı kaldı.</translation>
    </message>
    <message>
        <source>He is now a king. In Turkish a king is called dama, like the game itself.</source>
        <translation>Taşınız artık dama. Evet, oyunla aynı adı taşıyor!</translation>
    </message>
    <message>
        <source>No crown yet. A man has to reach the very last row.</source>
        <translation>Henüz dama olmadı. Taşın en son sıraya varması gerekir.</translation>
    </message>
    <message>
        <source>You have two captures. Choose the one that also wins a crown.</source>
        <translation>İki türlü taş yiyebilirsiniz. Sizi damaya da çıkaranı seçin.</translation>
    </message>
    <message>
        <source>Which jump lands on the far row?</source>
        <translation>Hangi atlayış son sırada bitiyor?</translation>
    </message>
    <message>
        <source>A capture and a crown in one move.</source>
        <translation>Tek hamlede hem taş yediniz hem damaya çıktınız.</translation>
    </message>
    <message>
        <source>That takes a man, but it does not reach the far row.</source>
        <translation>Bir taş yediniz, ama son sıraya varamadınız.</translation>
    </message>
    <message>
        <source>If a man reaches the far row and can jump again sideways, he goes on, still as a man. Play the whole capture.</source>
        <translation>Son sıraya varan taş yana doğru yine atlayabiliyorsa dama olmadan devam eder. Hamleyi sonuna kadar oynayın.</translation>
    </message>
    <message>
        <source>Jump to f8, then left over e8.</source>
        <translation>f8&apos;e atlayın, sonra e8&apos;in üstünden sola geçin.</translation>
    </message>
    <message>
        <source>He is crowned only where he stops. That is why he could not go on to take d4, as a king would.</source>
        <translation>Taş ancak durduğu yerde dama olur. Bu yüzden bir dama gibi devam edip d4&apos;ü yiyemedi.</translation>
    </message>
    <message>
        <source>The kings</source>
        <translation>Damalar</translation>
    </message>
    <message>
        <source>They slide far, and capture from afar.</source>
        <translation>Uzağa gider, uzaktan yer.</translation>
    </message>
    <message>
        <source>A king slides any distance along a row or column, backward too. Bring your king to the ring.</source>
        <translation>Dama, sıra ya da sütun boyunca dilediği kadar gider; geriye de gidebilir. Damanızı halkaya getirin.</translation>
    </message>
    <message>
        <source>Slide it straight down, from d7 to d2.</source>
        <translation>Dosdoğru aşağı, d7&apos;den d2&apos;ye indirin.</translation>
    </message>
    <message>
        <source>All that way in one move. No man could do it.</source>
        <translation>Onca yol tek hamlede! Düz taş bunu yapamaz.</translation>
    </message>
    <message>
        <source>That misses the ring. Your king can get there in one slide.</source>
        <translation>Halkaya varamadınız. Damanız oraya tek hamlede gidebilir.</translation>
    </message>
    <message>
        <source>A king jumps an enemy at any distance, and may land on any empty square beyond. Take the man and land in the ring.</source>
        <translation>Dama, rakip taşın üstünden her uzaklıktan atlar ve ardındaki boş karelerden dilediğine iner. Taşı yiyip halkaya inin.</translation>
    </message>
    <message>
        <source>Jump over b5 and fly on to b8.</source>
        <translation>b5&apos;in üstünden atlayıp b8&apos;e kadar uçun.</translation>
    </message>
    <message>
        <source>Choosing where to land lets a king keep out of danger.</source>
        <translation>Dama, ineceği yeri seçerek tehlikeden uzak durur.</translation>
    </message>
    <message>
        <source>A good capture, but you landed short. A king may fly on, all the way to the ring.</source>
        <translation>Güzel yediniz, ama erken indiniz. Dama halkaya kadar uçabilir.</translation>
    </message>
    <message>
        <source>A king cannot jump two pieces that stand together. Find the man that it can take.</source>
        <translation>Dama, bitişik duran iki taşın üstünden atlayamaz. Yiyebileceği taşı bulun.</translation>
    </message>
    <message>
        <source>Look along the king&apos;s row.</source>
        <translation>Damanın durduğu sıraya bakın.</translation>
    </message>
    <message>
        <source>The men on d5 and d6 keep each other safe. The lone one had no such friend.</source>
        <translation>d5 ile d6&apos;daki taşlar birbirini koruyor. Yalnız taşın böyle bir dostu yoktu.</translation>
    </message>
    <message>
        <source>A king too must take as many as it can. Land where it can turn and take a second man.</source>
        <translation>Dama da yiyebildiği kadar çok taş yemek zorundadır. Dönüp ikinci bir taş yiyebileceği kareye inin.</translation>
    </message>
    <message>
        <source>After jumping b5, stop on the row of the man on e7.</source>
        <translation>b5&apos;in üstünden atlayınca e7&apos;deki taşın sırasında durun.</translation>
    </message>
    <message>
        <source>Only b7 led to a second capture, so the king had to land there.</source>
        <translation>İkinci taş yalnızca b7&apos;den yenebiliyordu; dama oraya inmek zorundaydı.</translation>
    </message>
    <message>
        <source>A king&apos;s journey</source>
        <translation>Damanın yolculuğu</translation>
    </message>
    <message>
        <source>Pieces leave at once. No turning back.</source>
        <translation>Yenen taş hemen kalkar. Geri dönüş yok.</translation>
    </message>
    <message>
        <source>Your king stands between two men. Take one of them. Will it get the other too?</source>
        <translation>Damanız iki taşın arasında. Birini yiyin. Öbürünü de yiyebilecek mi?</translation>
    </message>
    <message>
        <source>Jump left over b4, or right over f4.</source>
        <translation>b4&apos;ün üstünden sola ya da f4&apos;ün üstünden sağa atlayın.</translation>
    </message>
    <message>
        <source>Only one. Between jumps a king may turn left or right, but never straight back.</source>
        <translation>Yalnızca biri. Dama iki atlayış arasında sağa ya da sola dönebilir, ama geldiği yöne dönemez.</translation>
    </message>
    <message>
        <source>A capture may even end where it began. Take four men and come home to the ring, tapping each landing square.</source>
        <translation>Hamle başladığı karede bile bitebilir. İneceğiniz karelere tek tek tıklayıp dört taş yiyin ve halkaya dönün.</translation>
    </message>
    <message>
        <source>Land on c6, f6 and f2, and then on c2 again.</source>
        <translation>c6, f6 ve f2&apos;ye, sonra yine c2&apos;ye inin.</translation>
    </message>
    <message>
        <source>Round the board and home again.</source>
        <translation>Tahtayı dolaşıp evinize döndünüz.</translation>
    </message>
    <message>
        <source>Four men, well taken! But your last jump could have ended in the ring.</source>
        <translation>Dört taşı güzel yediniz! Ama son atlayışınız halkada bitebilirdi.</translation>
    </message>
    <message>
        <source>Each piece leaves the board the moment it is jumped. Take four men, and finish on the square where the first one stood.</source>
        <translation>Her taş, üstünden atlandığı anda tahtadan kalkar. Dört taş yiyin ve hamleyi ilk yediğiniz taşın karesinde bitirin.</translation>
    </message>
    <message>
        <source>Land on f4, f7 and c7. By then c4 is empty.</source>
        <translation>f4, f7 ve c7&apos;ye inin. O sırada c4 boşalmış olur.</translation>
    </message>
    <message>
        <source>The square was free, because the man on it had already gone.</source>
        <translation>Kare boştu, çünkü üstündeki taş çoktan kalkmıştı.</translation>
    </message>
    <message>
        <source>You took all four, but stopped outside the ring. That square is empty by the last jump.</source>
        <translation>Dördünü de yediniz, ama halkanın dışında durdunuz. Son atlayışta o kare artık boştur.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Kazanmak</translation>
    </message>
    <message>
        <source>Take every piece, or leave no move.</source>
        <translation>Bütün taşları yiyin ya da hamle bırakmayın.</translation>
    </message>
    <message>
        <source>You win when your opponent has no pieces left. Finish the game.</source>
        <translation>Rakibinizin taşı kalmayınca kazanırsınız. Oyunu bitirin.</translation>
    </message>
    <message>
        <source>Jump forward, then to the right.</source>
        <translation>Önce ileri, sonra sağa atlayın.</translation>
    </message>
    <message>
        <source>Black has nothing left. You win!</source>
        <translation>Siyahın taşı kalmadı. Kazandınız!</translation>
    </message>
    <message>
        <source>You also win when your opponent cannot move. Shut in the last black man.</source>
        <translation>Rakibiniz hamle yapamazsa da kazanırsınız. Son siyah taşı sıkıştırın.</translation>
    </message>
    <message>
        <source>He has only one free square. Can your king get there first?</source>
        <translation>Gidebileceği tek bir kare var. Damanız oraya ondan önce varabilir mi?</translation>
    </message>
    <message>
        <source>Black cannot step and cannot jump. You win!</source>
        <translation>Siyah ne yürüyebiliyor ne atlayabiliyor. Kazandınız!</translation>
    </message>
    <message>
        <source>Black can still move. Look for the one free square next to that man.</source>
        <translation>Siyah hâlâ oynayabiliyor. O taşın yanındaki tek boş kareyi bulun.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>When nobody wins, in both rule sets.</source>
        <translation>Oyun ne zaman berabere biter?</translation>
    </message>
    <message>
        <source>Dama has two rule sets, which differ only in their draws. The usual one is the federation&apos;s: one piece each is a draw. Make it so.</source>
        <translation>Damada iki tür kural var; yalnızca beraberlikte ayrılırlar. Çoğunlukla federasyon kuralları oynanır: birer taş kalınca oyun berabere biter. Haydi, deneyin.</translation>
    </message>
    <message>
        <source>Take the man in front of you.</source>
        <translation>Önünüzdeki taşı yiyin.</translation>
    </message>
    <message>
        <source>One piece each, so the game is drawn. Players may also simply agree a draw.</source>
        <translation>Birer taş kaldı, oyun berabere. Oyuncular anlaşarak da berabere kalabilir.</translation>
    </message>
    <message>
        <source>By the federation&apos;s rules, the same position for the third time is a draw. It has come twice with your king in the ring. Save the game!</source>
        <translation>Federasyon kurallarında aynı konum üçüncü kez oluşursa oyun berabere biter. Damanız halkadayken bu konum iki kez oluştu. Oyunu kurtarın!</translation>
    </message>
    <message>
        <source>Move your king back to b2.</source>
        <translation>Damanızı b2&apos;ye geri getirin.</translation>
    </message>
    <message>
        <source>The same position three times, with the same side to move: a draw.</source>
        <translation>Sıra aynı taraftayken aynı konum üç kez oluştu: berabere.</translation>
    </message>
    <message>
        <source>The game goes on. Only the ringed square brings the position back a third time.</source>
        <translation>Oyun sürüyor. Konumu üçüncü kez yalnızca halkalı kare oluşturur.</translation>
    </message>
    <message>
        <source>By the federation&apos;s rules, 40 moves each with no capture and no man moved is a draw. This move is the last of them, and you are ahead. Keep the game going!</source>
        <translation>Federasyon kurallarında iki taraf da taş yemeden, yalnızca damalarla 40&apos;ar hamle yaparsa oyun berabere biter. Bu son hamle ve siz öndesiniz. Oyun berabere bitmesin!</translation>
    </message>
    <message>
        <source>Leave your kings where they are.</source>
        <translation>Damalarınıza dokunmayın.</translation>
    </message>
    <message>
        <source>Moving a man starts the count again.</source>
        <translation>Düz taş oynayınca sayım baştan başlar.</translation>
    </message>
    <message>
        <source>That was another king move, the last one allowed. The game is drawn.</source>
        <translation>Yine dama oynadınız; bu son hakkınızdı. Oyun berabere bitti.</translation>
    </message>
    <message>
        <source>By the casual rules, a man against a king must play on. Only a lone king against a lone king is a draw. Earn it.</source>
        <translation>Dostluk kurallarında damaya karşı tek düz taş kalsa da oyun sürer. Yalnızca tek damaya karşı tek dama beraberedir. Beraberliği hak edin.</translation>
    </message>
    <message>
        <source>Crown your man.</source>
        <translation>Taşınızı damaya çıkarın.</translation>
    </message>
    <message>
        <source>King against king: a draw by the casual rules too.</source>
        <translation>Damaya karşı dama: dostluk kurallarında da berabere.</translation>
    </message>
    <message>
        <source>You still have only a man, so by the casual rules the game goes on.</source>
        <translation>Taşınız hâlâ dama değil; bu yüzden dostluk kurallarında oyun sürüyor.</translation>
    </message>
    <message>
        <source>By the casual rules, fifty king moves since the last capture make a draw, counting both sides. There have been 49, and you are behind. Draw the game.</source>
        <translation>Dostluk kurallarında, son taş yendikten sonra iki taraf toplam elli dama hamlesi yaparsa oyun berabere biter. 49 hamle oldu ve siz geridesiniz. Berabere bitirin.</translation>
    </message>
    <message>
        <source>Any move of your king will do.</source>
        <translation>Damanızla yapacağınız her hamle olur.</translation>
    </message>
    <message>
        <source>That was the fiftieth. The casual rules have no draw by repetition.</source>
        <translation>Bu ellinciydi. Dostluk kurallarında konum tekrarıyla beraberlik yoktur.</translation>
    </message>
    <message>
        <source>That was a man&apos;s move. Only king moves count towards the fifty.</source>
        <translation>Düz taş oynadınız. Elli hamleye yalnızca dama hamleleri sayılır.</translation>
    </message>
    <message>
        <source>Set a trap</source>
        <translation>Tuzak kurun</translation>
    </message>
    <message>
        <source>Make the longest capture work for you.</source>
        <translation>Çoğu yeme kuralından yararlanın.</translation>
    </message>
    <message>
        <source>Black threatens to take three men, and he must capture if he can. Step away with one of the three. While he takes the other two, you can prepare a bigger capture.</source>
        <translation>Siyah üç taşınızı yemek üzere ve yiyebiliyorsa yemek zorunda. Üç taştan birini kenara çekin. O öbür ikisini yerken siz daha büyük bir vuruş hazırlayabilirsiniz.</translation>
    </message>
    <message>
        <source>That misses the trap. While Black is bound to capture, you can step right up to his other men.</source>
        <translation>Tuzak kaçtı. Siyah taş yemek zorundayken öbür taşlarının hemen yanına sokulabilirsiniz.</translation>
    </message>
    <message>
        <source>That lets the chance go. Look for the gift that wins more back.</source>
        <translation>Fırsat kaçtı. Size daha fazlasını kazandıracak ikramı arayın.</translation>
    </message>
    <message>
        <source>Look for a gift that pulls one black man away from the others.</source>
        <translation>Siyah taşlardan birini ötekilerden ayıracak bir ikram arayın.</translation>
    </message>
    <message>
        <source>Look for a gift that splits a pair and lets your king in.</source>
        <translation>Yan yana duran iki taşı ayırıp damanıza yol açacak bir ikram arayın.</translation>
    </message>
    <message>
        <source>Look before you step</source>
        <translation>Bakmadan ilerlemeyin</translation>
    </message>
    <message>
        <source>Which man can go forward safely?</source>
        <translation>Hangi taş güvenle ilerler?</translation>
    </message>
    <message>
        <source>Move a man to one of the three rings. Only one of them is safe.</source>
        <translation>Üç halkadan birine taş sürün. Yalnızca biri güvenli.</translation>
    </message>
    <message>
        <source>A man who steps leaves an empty square behind. Could Black land on it?</source>
        <translation>Giden taş, yerini boş bırakır. Siyah oraya inebilir mi?</translation>
    </message>
    <message>
        <source>Safe. On the other two rings, Black would have jumped you.</source>
        <translation>Güvendesiniz. Öbür iki halkada Siyah taşınızı yerdi.</translation>
    </message>
    <message>
        <source>That ring is not safe. Try another.</source>
        <translation>O halka güvenli değil. Başkasını deneyin.</translation>
    </message>
    <message>
        <source>Now the danger is hidden: a wrong step lets Black give a man and take more. Which ring is safe?</source>
        <translation>Bu kez tehlike gizli: yanlış adımda Siyah bir taş verip fazlasını yer. Hangi halka güvenli?</translation>
    </message>
    <message>
        <source>Picture your man on each ring. What could Black then make you take?</source>
        <translation>Taşınızı her halkada tek tek düşünün. Siyah o zaman size neyi yedirebilir?</translation>
    </message>
    <message>
        <source>Before you step up, look at Black&apos;s gifts as well as the captures.</source>
        <translation>İlerlemeden önce Siyahın ne yiyebileceğine de, ne verebileceğine de bakın.</translation>
    </message>
    <message>
        <source>Shut the door</source>
        <translation>Kapıyı kapatın</translation>
    </message>
    <message>
        <source>One gap can let a man through to a crown.</source>
        <translation>Tek bir gedik rakibi damaya çıkarır.</translation>
    </message>
    <message>
        <source>Black threatens to jump through your rows and be crowned. Stop it.</source>
        <translation>Siyah yiye yiye damaya çıkmak üzere. Önleyin.</translation>
    </message>
    <message>
        <source>Black&apos;s first jump would land on {square}.</source>
        <translation>Siyah ilk atlayışta {square} karesine inecek.</translation>
    </message>
    <message>
        <source>The door is shut. Your first row starts empty, so watch every gap in front of it.</source>
        <translation>Kapı kapandı. İlk sıranız baştan boştur; önündeki her gediğe dikkat edin.</translation>
    </message>
    <message>
        <source>That does not make you safe. Fill the gap, or step out of the way.</source>
        <translation>Tehlike geçmedi. Gediği kapatın ya da taşınızı çekin.</translation>
    </message>
    <message>
        <source>Black cannot capture yet, but threatens to give men and then jump to a crown. Stop it.</source>
        <translation>Siyah henüz yiyemiyor, ama taş verip ardından damaya çıkmak üzere. Önleyin.</translation>
    </message>
    <message>
        <source>If Black gives a man on e5, the capture that follows lands on e3.</source>
        <translation>Siyah e5&apos;te taş verirse, ardından yerken e3&apos;e inecek.</translation>
    </message>
    <message>
        <source>Which way to take?</source>
        <translation>Hangisiyle yemeli?</translation>
    </message>
    <message>
        <source>Two captures, and only one is good.</source>
        <translation>İki türlü yenir, biri doğrudur.</translation>
    </message>
    <message>
        <source>You must capture, and there are two ways. Choose the right one.</source>
        <translation>Yemek zorundasınız ve iki yolu var. Doğrusunu seçin.</translation>
    </message>
    <message>
        <source>Play each capture in your head. What can Black take next?</source>
        <translation>İkisini de kafanızda oynayın. Ardından Siyah neyi yiyebilir?</translation>
    </message>
    <message>
        <source>Right. Look at where your man lands, and at the gap that he leaves.</source>
        <translation>Doğru. Taşınızın indiği yere de, bıraktığı boşluğa da bakın.</translation>
    </message>
    <message>
        <source>Try the other capture.</source>
        <translation>Öbür türlü yiyin.</translation>
    </message>
    <message>
        <source>One of these captures walks into a shot. Choose the other.</source>
        <translation>İki yoldan biri sizi açmaza düşürür. Öbüründen yiyin.</translation>
    </message>
    <message>
        <source>After your capture, could Black give another man and take more?</source>
        <translation>Siz yedikten sonra Siyah bir taş daha verip fazlasını yiyebilir mi?</translation>
    </message>
    <message>
        <source>The first shots</source>
        <translation>İlk vuruşlar</translation>
    </message>
    <message>
        <source>Punish a careless step.</source>
        <translation>Dikkatsiz adımı affetmeyin.</translation>
    </message>
    <message>
        <source>Black has left gaps between the men. Give, and take more back.</source>
        <translation>Siyahın taşları arasında boşluk kaldı. Taş verip fazlasını yiyin.</translation>
    </message>
    <message>
        <source>Lure a black man to {square}.</source>
        <translation>Siyah bir taşı {square} karesine çekin.</translation>
    </message>
    <message>
        <source>You are ahead, and the game has hardly begun.</source>
        <translation>Oyun daha yeni başladı, siz şimdiden öndesiniz.</translation>
    </message>
    <message>
        <source>One gift is not enough here. Give twice, then take.</source>
        <translation>Burada bir kez vermek yetmez. İki kez verin, sonra yiyin.</translation>
    </message>
    <message>
        <source>An early king</source>
        <translation>Erken dama</translation>
    </message>
    <message>
        <source>Jump through the gaps to the far row.</source>
        <translation>Boşluklardan atlayıp damaya çıkın.</translation>
    </message>
    <message>
        <source>Give one man, and jump all the way to a crown.</source>
        <translation>Bir taş verin, yiye yiye damaya çıkın.</translation>
    </message>
    <message>
        <source>Your road to the crown starts on {square}.</source>
        <translation>Damaya giden yolunuz {square} karesinden başlıyor.</translation>
    </message>
    <message>
        <source>A king already! Black&apos;s far row was empty, and the gaps led there.</source>
        <translation>Şimdiden dama! Siyahın son sırası boştu, boşluklar da sizi oraya götürdü.</translation>
    </message>
    <message>
        <source>That misses the crown. Look for a road of jumps to the far row.</source>
        <translation>Dama kaçtı. Atlaya atlaya son sıraya varan yolu arayın.</translation>
    </message>
    <message>
        <source>Black is about to take a man, and cannot refuse. Use that move to get ready for a crown.</source>
        <translation>Siyah bir taşınızı yemek üzere ve buna mecbur. O yerken siz damaya çıkmaya hazırlanın.</translation>
    </message>
    <message>
        <source>Now three gifts in a row. See it to the end before you start.</source>
        <translation>Şimdi art arda üç kez verin. Başlamadan önce sonunu görün.</translation>
    </message>
    <message>
        <source>Catch the early king</source>
        <translation>Erken damayı yakalayın</translation>
    </message>
    <message>
        <source>A king must take the bait too.</source>
        <translation>Dama da yemi yemek zorundadır.</translation>
    </message>
    <message>
        <source>Black has a king behind your men. Offer it bait, and take it.</source>
        <translation>Siyahın daması taşlarınızın arkasında. Yem verip damayı yiyin.</translation>
    </message>
    <message>
        <source>Make the king land on {square}.</source>
        <translation>Damayı {square} karesine indirin.</translation>
    </message>
    <message>
        <source>The king is gone. On a full board it has few squares to land on.</source>
        <translation>Dama gitti. Tahta doluyken damanın inecek yeri azdır.</translation>
    </message>
    <message>
        <source>The king is still free. Which gift leaves it only one square to land on?</source>
        <translation>Dama hâlâ serbest. Hangi taşı verirseniz inecek tek yeri kalır?</translation>
    </message>
    <message>
        <source>Get between two</source>
        <translation>Araya girin</translation>
    </message>
    <message>
        <source>Attack two men at once.</source>
        <translation>İki taşa birden saldırın.</translation>
    </message>
    <message>
        <source>Step between two black men. Neither can jump you, for the other is in the way.</source>
        <translation>İki siyah taşın arasına girin. Hiçbiri sizi yiyemez, çünkü ineceği karede öbürü duruyor.</translation>
    </message>
    <message>
        <source>Look at the gap on {square}.</source>
        <translation>{square} karesindeki aralığa bakın.</translation>
    </message>
    <message>
        <source>You attacked two men, and Black could not save both.</source>
        <translation>İki taşa birden saldırdınız; Siyah ikisini birden kurtaramadı.</translation>
    </message>
    <message>
        <source>That lets the chance go. Look for a square with a black man on each side.</source>
        <translation>Fırsat kaçtı. İki yanında da siyah taş olan kareyi arayın.</translation>
    </message>
    <message>
        <source>There is more than one gap here. Only one of them wins.</source>
        <translation>Burada birden çok aralık var. Yalnızca biri kazandırır.</translation>
    </message>
    <message>
        <source>A king can get between two men from far away. Find the square.</source>
        <translation>Dama, iki taşın arasına uzaktan da girer. Kareyi bulun.</translation>
    </message>
    <message>
        <source>Clear the way</source>
        <translation>Yolu açın</translation>
    </message>
    <message>
        <source>Pull a man off the square that you need.</source>
        <translation>İneceğiniz karedeki taşı yerinden oynatın.</translation>
    </message>
    <message>
        <source>A black man stands where you want to land. Give him something to take.</source>
        <translation>İnmek istediğiniz karede siyah bir taş duruyor. Ona bir taş yedirin.</translation>
    </message>
    <message>
        <source>The man on {square} is in your way.</source>
        <translation>{square} karesindeki taş yolunuzu kesiyor.</translation>
    </message>
    <message>
        <source>He had to capture, and left the square that you needed.</source>
        <translation>Yemek zorunda kaldı, size gereken kareyi de boşalttı.</translation>
    </message>
    <message>
        <source>Lead him along</source>
        <translation>Yedire yedire getirin</translation>
    </message>
    <message>
        <source>Gift after gift, to where you want him.</source>
        <translation>Taş vere vere istediğiniz yere çekin.</translation>
    </message>
    <message>
        <source>Feed the same black man twice, until he stands where your capture begins.</source>
        <translation>Aynı siyah taşa iki kez taş yedirin; onu yemeye başlayacağınız kareye getirin.</translation>
    </message>
    <message>
        <source>Every move of Black&apos;s was forced. Find the last capture first, then the gifts that lead to it.</source>
        <translation>Siyahın her hamlesi zorunluydu. Önce son vuruşu bulun, sonra bunun için hangi taşları vereceğinizi.</translation>
    </message>
    <message>
        <source>The king&apos;s sweep</source>
        <translation>Dama süpürür</translation>
    </message>
    <message>
        <source>One gift, and the king takes them all.</source>
        <translation>Bir taş verin, dama toplasın.</translation>
    </message>
    <message>
        <source>Offer a man, and open a long road for your king.</source>
        <translation>Taş verin, damanıza uzun bir yol açın.</translation>
    </message>
    <message>
        <source>Make the man on {square} jump, then follow your king&apos;s road.</source>
        <translation>{square} karesindeki taşa bir taş yedirin, sonra damanızın yolunu izleyin.</translation>
    </message>
    <message>
        <source>Swept up! Men who stand apart are a king&apos;s prey.</source>
        <translation>Silip süpürdünüz! Ayrı duran taşlar damaya yem olur.</translation>
    </message>
    <message>
        <source>Black is about to take your man. Put your king where that helps you.</source>
        <translation>Siyah taşınızı yemek üzere. Damanızı bunun işinize yarayacağı yere koyun.</translation>
    </message>
    <message>
        <source>Stop the last man</source>
        <translation>Son taşı durdurun</translation>
    </message>
    <message>
        <source>Two against one, without a swap.</source>
        <translation>Bire karşı iki: taş vermeden kazanın.</translation>
    </message>
    <message>
        <source>Two men against one. Catch him, and lose neither: one each is a draw.</source>
        <translation>Bire karşı iki taş. Taş kaptırmadan onu yakalayın; birer taş kalırsa berabere.</translation>
    </message>
    <message>
        <source>Close in from the side, so that you can jump him when he steps down.</source>
        <translation>Yandan yaklaşın ki aşağı indiği anda yiyebilesiniz.</translation>
    </message>
    <message>
        <source>Caught! He ran out of safe squares.</source>
        <translation>Yakaladınız! Gidecek güvenli yeri kalmadı.</translation>
    </message>
    <message>
        <source>You have a king, but Black is one step from a crown. Win.</source>
        <translation>Damanız var, ama Siyahın damaya bir adımı kaldı. Kazanın.</translation>
    </message>
    <message>
        <source>Get your king to the bottom row first.</source>
        <translation>Damanızı ondan önce en alt sıraya indirin.</translation>
    </message>
    <message>
        <source>Your men cannot stop him alone. You need a king.</source>
        <translation>Taşlarınız onu durduramaz. Size dama gerek.</translation>
    </message>
    <message>
        <source>Run for the crown. Then guard a row that he has to step on.</source>
        <translation>Damaya koşun. Sonra onun basmak zorunda olduğu bir sırayı tutun.</translation>
    </message>
    <message>
        <source>Save the draw</source>
        <translation>Beraberliği kurtarın</translation>
    </message>
    <message>
        <source>When you are behind, play for one piece each.</source>
        <translation>Gerideyken gayyıma oynayın.</translation>
    </message>
    <message>
        <source>Black is winning, unless you find the way out. Hold the draw against perfect play.</source>
        <translation>Çıkış yolunu bulamazsanız Siyah kazanır. Kusursuz oynayan rakibe karşı beraberliği kurtarın.</translation>
    </message>
    <message>
        <source>Get between them. One capture is all that you need.</source>
        <translation>Aralarına girin. Bir taş yemeniz yeter.</translation>
    </message>
    <message>
        <source>Saved! Never give up while one piece each is still possible.</source>
        <translation>Kurtardınız! Gayyım ihtimali varken oyunu bırakmayın.</translation>
    </message>
    <message>
        <source>Offer the king a man, and take it where it lands.</source>
        <translation>Damaya bir taş verin, indiği yerde yiyin.</translation>
    </message>
    <message>
        <source>Crown your man, then chase the man on the edge.</source>
        <translation>Damaya çıkın, sonra kenardaki taşı kovalayın.</translation>
    </message>
    <message>
        <source>Attack the men with your king, and look for two in one move.</source>
        <translation>Damanızla taşlara saldırın; tek hamlede iki taş yemenin yolunu arayın.</translation>
    </message>
    <message>
        <source>Crown your man. If Black then takes the other, be ready to take back.</source>
        <translation>Damaya çıkın. Siyah öbür taşınızı yerse siz de onu yemeye hazır olun.</translation>
    </message>
    <message>
        <source>You are still behind. The right gift would bring the draw at once.</source>
        <translation>Hâlâ geridesiniz. Doğru ikram beraberliği hemen getirirdi.</translation>
    </message>
    <message>
        <source>Black threatens to guard both your row and your column. Get out of the corner, and hold on for three moves.</source>
        <translation>Siyah hem sıranızı hem sütununuzu tutmak üzere. Köşeden çıkın ve üç hamle dayanın.</translation>
    </message>
    <message>
        <source>Black had to move, and every move lost. Two kings win only by guarding both the lone king&apos;s row and its column.</source>
        <translation>Siyah oynamak zorundaydı ve her hamlesi kaybediyordu. İki dama, ancak tek damanın hem sırasını hem sütununu tutarak kazanır.</translation>
    </message>
    <message>
        <source>Three against two</source>
        <translation>İkiye karşı üç</translation>
    </message>
    <message>
        <source>What wins, and how.</source>
        <translation>Hangi taşlar kazanır, nasıl kazanır?</translation>
    </message>
    <message>
        <source>Three kings make short work of two men. Win in two moves.</source>
        <translation>Üç dama, iki düz taşı kolayca yener. İki hamlede kazanın.</translation>
    </message>
    <message>
        <source>Give one piece, so that a king can take both of Black&apos;s in one move.</source>
        <translation>Bir taş verin ki damanız Siyahın iki taşını tek hamlede yesin.</translation>
    </message>
    <message>
        <source>Both at once! A plain swap would leave two against one, which is often a draw.</source>
        <translation>İkisi birden! Birer taş değişseydiniz bire karşı iki kalırdı; o da çoğu kez berabere biter.</translation>
    </message>
    <message>
        <source>That does not win in so few moves.</source>
        <translation>Böyle o kadar çabuk kazanamazsınız.</translation>
    </message>
    <message>
        <source>Three kings almost always beat a king and a man. Win in two moves.</source>
        <translation>Üç dama, bir dama ve bir düz taşa karşı hemen her zaman kazanır. İki hamlede kazanın.</translation>
    </message>
    <message>
        <source>Three kings beat two only from a good position. This is one. Win in two moves.</source>
        <translation>Üç dama iki damayı ancak iyi bir konumda yener. Bu da öyle bir konum. İki hamlede kazanın.</translation>
    </message>
    <message>
        <source>Two kings and a man mostly draw against two kings, but not here. Win in two moves.</source>
        <translation>İki dama ve bir düz taş, iki damayla çoğunlukla berabere kalır; ama burada değil. İki hamlede kazanın.</translation>
    </message>
    <message>
        <source>Three kings almost always beat a king and a man. Win in three moves.</source>
        <translation>Üç dama, bir dama ve bir düz taşa karşı hemen her zaman kazanır. Üç hamlede kazanın.</translation>
    </message>
    <message>
        <source>Place a king first, so that the bait cannot fail.</source>
        <translation>Önce bir damayı yerine koyun ki yem boşa gitmesin.</translation>
    </message>
    <message>
        <source>Three kings beat two only from a good position. This is one. Win in three moves.</source>
        <translation>Üç dama iki damayı ancak iyi bir konumda yener. Bu da öyle bir konum. Üç hamlede kazanın.</translation>
    </message>
    <message>
        <source>Give two kings, one after the other. The third takes both of Black&apos;s.</source>
        <translation>İki damayı art arda verin. Üçüncüsü Siyahın ikisini de yer.</translation>
    </message>
    <message>
        <source>Three kings beat two only from a good position. This is one. Win in four moves.</source>
        <translation>Üç dama iki damayı ancak iyi bir konumda yener. Bu da öyle bir konum. Dört hamlede kazanın.</translation>
    </message>
    <message>
        <source>Step right up beside e5. Black may not take that man, for it would be only one.</source>
        <translation>e5&apos;in hemen yanına sokulun. Siyah o taşı yiyemez, çünkü oradan yalnızca bir taş yemiş olur.</translation>
    </message>
    <message>
        <source>Black had to take two, and you took three.</source>
        <translation>Siyah iki taş yemek zorunda kaldı, siz üç yediniz.</translation>
    </message>
    <message>
        <source>The man on h3 threatens to take two. Do not defend: attack!</source>
        <translation>h3&apos;teki taş iki taşınızı yemek üzere. Savunmayın, saldırın!</translation>
    </message>
    <message>
        <source>Stand in front of f6, and see how far you could jump from there.</source>
        <translation>f6&apos;nın önüne geçin ve oradan nereye kadar atlayabileceğinize bakın.</translation>
    </message>
    <message>
        <source>The man on f6 could only watch. The longer capture came first.</source>
        <translation>f6&apos;daki taş bakakaldı. Öncelik çok taş yiyen hamledeydi.</translation>
    </message>
    <message>
        <source>First find the capture that Black must make. Then find the move that wins a crown.</source>
        <translation>Önce Siyahın neyi yemek zorunda olduğunu bulun. Sonra sizi damaya çıkaracak hamleyi bulun.</translation>
    </message>
    <message>
        <source>While b5 is busy taking two, a man beside d6 is safe.</source>
        <translation>b5 iki taş yemekle meşgulken d6&apos;nın yanındaki taş güvendedir.</translation>
    </message>
    <message>
        <source>Three men and a crown, for two. A threat against you can be a chance.</source>
        <translation>İki taşa karşılık üç taş ve bir dama. Rakibin tehdidi sizin fırsatınız olabilir.</translation>
    </message>
    <message>
        <source>Move in groups</source>
        <translation>Birlikte ilerleyin</translation>
    </message>
    <message>
        <source>Men who guard each other are hard to take.</source>
        <translation>Birbirini koruyan taşları yemek zordur.</translation>
    </message>
    <message>
        <source>Black threatens to jump your man on a4. A man cannot be jumped if the square behind him is filled. Guard him.</source>
        <translation>Siyah a4&apos;teki taşınızı yemek üzere. Arkasındaki kare dolu olan taşın üstünden atlanamaz. Taşınızı koruyun.</translation>
    </message>
    <message>
        <source>Black would land on a3. Get there first.</source>
        <translation>Siyah a3&apos;e inecek. Oraya önce siz varın.</translation>
    </message>
    <message>
        <source>Now your two men stand together, and Black has nowhere to land.</source>
        <translation>Artık iki taşınız bitişik; Siyahın inecek yeri yok.</translation>
    </message>
    <message>
        <source>Keep your men together. Fill the square where Black would land.</source>
        <translation>Taşlarınızı bir arada tutun. Siyahın ineceği kareyi doldurun.</translation>
    </message>
    <message>
        <source>One of your men has run ahead and is in danger. Send him a friend.</source>
        <translation>Taşlarınızdan biri öne fırlamış, tehlikede. Ona bir dost gönderin.</translation>
    </message>
    <message>
        <source>The man on a6 wants to jump to a4.</source>
        <translation>a6&apos;daki taş a4&apos;e atlamak istiyor.</translation>
    </message>
    <message>
        <source>A man who leads the way needs a friend right behind him.</source>
        <translation>Önden giden taşın hemen arkasında bir dostu olmalı.</translation>
    </message>
    <message>
        <source>That leaves your men scattered. A guard behind a5 keeps them together.</source>
        <translation>Böyle taşlarınız dağınık kalıyor. a5&apos;in arkasına gelen bir taş onları bir arada tutar.</translation>
    </message>
    <message>
        <source>Your men stand close, but there is one gap in the wall. Find it and fill it.</source>
        <translation>Taşlarınız birbirine yakın, ama duvarda bir gedik var. Bulup kapatın.</translation>
    </message>
    <message>
        <source>Which square would the man on g6 land on?</source>
        <translation>g6&apos;daki taş hangi kareye inerdi?</translation>
    </message>
    <message>
        <source>Before each move, ask where an enemy could land.</source>
        <translation>Her hamleden önce rakibin nereye inebileceğini düşünün.</translation>
    </message>
    <message>
        <source>That does not mend the wall. Fill the gap behind your man on g5.</source>
        <translation>Gedik böyle kapanmıyor. g5&apos;teki taşınızın arkasını doldurun.</translation>
    </message>
    <message>
        <source>Give one, take more</source>
        <translation>Bir verin, çok yiyin</translation>
    </message>
    <message>
        <source>A gift cannot be refused.</source>
        <translation>İkram geri çevrilemez.</translation>
    </message>
    <message>
        <source>Black must capture whatever you offer. Give one man, so that you can take two.</source>
        <translation>Ne verirseniz Siyah yemek zorunda. Bir taş verin ki iki taş yiyebilesiniz.</translation>
    </message>
    <message>
        <source>Put a man beside h5. Where will Black land?</source>
        <translation>h5&apos;in yanına bir taş sürün. Siyah nereye inecek?</translation>
    </message>
    <message>
        <source>One for two. Your gift pulled Black&apos;s man to just where you wanted him.</source>
        <translation>Bire karşı iki. Verdiğiniz taş, Siyahı tam istediğiniz yere çekti.</translation>
    </message>
    <message>
        <source>There is more than one way to give a man here. Find the gift that pays.</source>
        <translation>Burada taş vermenin birden çok yolu var. Kazandıranı bulun.</translation>
    </message>
    <message>
        <source>Lure a black man to d5, right in front of your man on d4.</source>
        <translation>Siyah bir taşı d5&apos;e, d4&apos;teki taşınızın tam önüne çekin.</translation>
    </message>
    <message>
        <source>Picture the board after Black&apos;s capture, and only then give.</source>
        <translation>Önce Siyah yedikten sonraki tahtayı gözünüzde canlandırın, taşı ondan sonra verin.</translation>
    </message>
    <message>
        <source>Give one man, take three, and win a crown.</source>
        <translation>Bir taş verin, üç taş yiyin ve damaya çıkın.</translation>
    </message>
    <message>
        <source>Your man on f4 needs a black man on f5 to start from.</source>
        <translation>f4&apos;teki taşınızın yola çıkması için f5&apos;te siyah bir taş gerek.</translation>
    </message>
    <message>
        <source>Players call such a combination an açmaz. You will find many more in the puzzles.</source>
        <translation>Damacılar böyle bir kombinasyona açmaz der. Açmazlar sayfasında daha nicesini bulacaksınız.</translation>
    </message>
    <message>
        <source>Along the edge</source>
        <translation>Kenar boyunca</translation>
    </message>
    <message>
        <source>The safest road to a crown.</source>
        <translation>Damaya giden en güvenli yol.</translation>
    </message>
    <message>
        <source>A man on the edge cannot be jumped from the side, for there is nowhere to land. Advance the man who can get through.</source>
        <translation>Kenardaki taş yandan yenemez, çünkü inecek kare yoktur. Geçebilecek olan taşı ilerletin.</translation>
    </message>
    <message>
        <source>On a6, nothing can jump your man.</source>
        <translation>a6&apos;da taşınızı kimse yiyemez.</translation>
    </message>
    <message>
        <source>Black&apos;s man on b7 cannot stop him now.</source>
        <translation>Siyahın b7&apos;deki taşı artık onu durduramaz.</translation>
    </message>
    <message>
        <source>That gives Black time to close the road. The edge is open now.</source>
        <translation>Siyaha yolu kapatacak zamanı verdiniz. Kenar şu an açık.</translation>
    </message>
    <message>
        <source>Black&apos;s man on b6 is about to block the edge. Do not give him the time.</source>
        <translation>Siyahın b6&apos;daki taşı kenarı kapatmak üzere. Ona zaman tanımayın.</translation>
    </message>
    <message>
        <source>Step up to a5. If Black then moves to a6, you jump him.</source>
        <translation>a5&apos;e çıkın. Siyah a6&apos;ya gelirse onu yersiniz.</translation>
    </message>
    <message>
        <source>Now Black cannot step in front of you without being taken.</source>
        <translation>Artık Siyah önünüze geçerse taşını kaptırır.</translation>
    </message>
    <message>
        <source>Too slow: Black gets the time to guard the edge.</source>
        <translation>Geç kaldınız: Siyah kenarı tutacak zamanı buluyor.</translation>
    </message>
    <message>
        <source>Two black men stand between you and the far row. Find the way past them.</source>
        <translation>Son sırayla aranızda iki siyah taş var. Onları geçmenin yolunu bulun.</translation>
    </message>
    <message>
        <source>Run up the right edge. The man on g6 cannot take you there.</source>
        <translation>Sağ kenardan ilerleyin. g6&apos;daki taş sizi orada yiyemez.</translation>
    </message>
    <message>
        <source>You stand right beside Black, and he cannot touch you. The crown is two steps away.</source>
        <translation>Siyahın tam yanındasınız, ama size dokunamıyor. Damaya iki adım kaldı.</translation>
    </message>
    <message>
        <source>Lines and kings</source>
        <translation>Aralıklı taşlar ve dama</translation>
    </message>
    <message>
        <source>Men in a line with gaps all fall at once.</source>
        <translation>Aralıklı dizilen taşlar hep birden gider.</translation>
    </message>
    <message>
        <source>See what a king does to men who line up with gaps between them.</source>
        <translation>Aralıklı dizilen taşlara damanın ne yaptığını görün.</translation>
    </message>
    <message>
        <source>Go along the king&apos;s row, landing in each gap.</source>
        <translation>Her boşluğa inerek damanın sırası boyunca ilerleyin.</translation>
    </message>
    <message>
        <source>Three in one move. The pair on a6 and a7 left no gap, and is safe.</source>
        <translation>Tek hamlede üç taş. a6 ile a7&apos;deki ikili boşluk bırakmadığı için güvende.</translation>
    </message>
    <message>
        <source>Now the king is Black&apos;s, and it is eyeing your men on the sixth row. Save them.</source>
        <translation>Bu kez dama Siyahın ve gözü altıncı sıradaki taşlarınızda. Onları kurtarın.</translation>
    </message>
    <message>
        <source>Fill the gap behind b6. A king cannot jump two together.</source>
        <translation>b6&apos;nın arkasındaki boşluğu doldurun. Dama bitişik iki taşı atlayamaz.</translation>
    </message>
    <message>
        <source>With the gap closed, the king has nothing to jump.</source>
        <translation>Boşluk kapanınca damaya yiyecek taş kalmadı.</translation>
    </message>
    <message>
        <source>Your men are still easy prey for the king. Close the gap behind b6 instead.</source>
        <translation>Taşlarınız hâlâ dama için kolay lokma. Bunun yerine b6&apos;nın arkasını kapatın.</translation>
    </message>
    <message>
        <source>Black&apos;s men stand together, safe from your king. Give a man to pull them apart.</source>
        <translation>Siyahın taşları bitişik; damanız onları yiyemiyor. Bir taş verip ayırın.</translation>
    </message>
    <message>
        <source>Lure the man on b3 along the row, towards your king.</source>
        <translation>b3&apos;teki taşı sıra boyunca damanıza doğru çekin.</translation>
    </message>
    <message>
        <source>One gap was all that your king needed.</source>
        <translation>Damanıza tek bir boşluk yetti.</translation>
    </message>
    <message>
        <source>Your king faces two pairs, and can jump neither. Break one up.</source>
        <translation>Damanızın karşısında iki ikili var; hiçbirini atlayamıyor. Birini bozun.</translation>
    </message>
    <message>
        <source>Make the man on c6 leave his friend.</source>
        <translation>c6&apos;daki taşı dostundan ayırın.</translation>
    </message>
    <message>
        <source>You lined them up yourself. Never let a king do that to you!</source>
        <translation>Onları kendi elinizle dizdiniz. Aynısını bir damanın size yapmasına sakın izin vermeyin!</translation>
    </message>
    <message>
        <source>Gayyım</source>
        <translation>Gayyım</translation>
    </message>
    <message>
        <source>One piece each is a draw.</source>
        <translation>Birer taş kalınca oyun berabere biter.</translation>
    </message>
    <message>
        <source>One piece each is called gayyım, and by the federation&apos;s rules it is a draw. Take a man. But won&apos;t Black&apos;s king take you back?</source>
        <translation>Birer taş kalmasına gayyım denir; federasyon kurallarında bu beraberliktir. Bir taş yiyin. Peki Siyahın daması da taşınızı yemez mi?</translation>
    </message>
    <message>
        <source>Jump to d5, and fear nothing.</source>
        <translation>d5&apos;e atlayın, hiç korkmayın.</translation>
    </message>
    <message>
        <source>It never gets the chance. The draw comes at once, even with a capture waiting.</source>
        <translation>Buna fırsat bulamaz. Yenecek taş olsa bile oyun o anda berabere biter.</translation>
    </message>
    <message>
        <source>You are a man behind. Swap pieces until there is just one each.</source>
        <translation>Bir taş geridesiniz. Birer taş kalana kadar taş değişin.</translation>
    </message>
    <message>
        <source>Give one man and take two.</source>
        <translation>Bir taş verip iki taş yiyin.</translation>
    </message>
    <message>
        <source>Gayyım! When you are behind, remember this way out.</source>
        <translation>Gayyım! Geriye düştüğünüzde bu çıkış yolunu hatırlayın.</translation>
    </message>
    <message>
        <source>One man against two, but a king can still save you. Hold out for four moves against perfect play.</source>
        <translation>İki taşa karşı tek taşınız var, ama bir dama sizi kurtarabilir. Kusursuz oynayan rakibe dört hamle dayanın.</translation>
    </message>
    <message>
        <source>Run straight for the crown. Then keep your king where it cannot be taken.</source>
        <translation>Dosdoğru damaya koşun. Sonra damanızı yenemeyeceği karelerde tutun.</translation>
    </message>
    <message>
        <source>Still standing. If your king takes just one piece, it is gayyım.</source>
        <translation>Hâlâ ayaktasınız. Damanız tek bir taş yese gayyım olur.</translation>
    </message>
    <message>
        <source>Now you are ahead, and Black hopes for a draw. Win, without letting that man become a safe king.</source>
        <translation>Bu kez siz öndesiniz, Siyah ise beraberlik peşinde. O taşın sağ salim dama olmasına izin vermeden kazanın.</translation>
    </message>
    <message>
        <source>Guard the bottom row with your king, so that a new king there is taken at once.</source>
        <translation>Damanızla en alt sırayı tutun ki orada dama olan taşı hemen yiyebilesiniz.</translation>
    </message>
    <message>
        <source>You kept both your pieces and caught the last man. No gayyım today.</source>
        <translation>İki taşınızı da koruyup son taşı yakaladınız. Bugün gayyım yok.</translation>
    </message>
    <message>
        <source>The bottom row is unguarded, so Black can crown and hold the draw.</source>
        <translation>En alt sıra boş kaldı; Siyah damaya çıkıp beraberliği koruyabilir.</translation>
    </message>
    <message>
        <source>Two kings against one</source>
        <translation>Bire karşı iki dama</translation>
    </message>
    <message>
        <source>Why it is nearly always a draw.</source>
        <translation>Neden hemen hep berabere biter?</translation>
    </message>
    <message>
        <source>Two kings rarely beat one. If they give a king as bait, you take it, and one each is a draw. Hold out for five moves against perfect play.</source>
        <translation>İki dama tek damayı nadiren yener. Rakip bir damasını yem verirse yersiniz; birer taş kalır, oyun berabere biter. Kusursuz oynayan rakibe beş hamle dayanın.</translation>
    </message>
    <message>
        <source>Never stop in line with a black king that has room to jump you.</source>
        <translation>Üstünüzden atlayacak yeri olan siyah bir damanın hizasında sakın durmayın.</translation>
    </message>
    <message>
        <source>Two kings cannot cover the whole board. With a little care, you always have a safe square.</source>
        <translation>İki dama bütün tahtayı tutamaz. Biraz dikkatle her zaman güvenli bir kare bulursunuz.</translation>
    </message>
    <message>
        <source>A king in a corner guards two whole edges. Do not step along the edge that a8 guards.</source>
        <translation>Köşedeki dama iki kenarı boydan boya tutar. a8&apos;in tuttuğu kenardan gitmeyin.</translation>
    </message>
    <message>
        <source>You slipped away before the second corner was taken.</source>
        <translation>İkinci köşe tutulmadan sıyrıldınız.</translation>
    </message>
    <message>
        <source>Now you have the two kings, and Black has stayed in the corner too long. Close the trap.</source>
        <translation>Bu kez iki dama sizde ve Siyah köşede fazla oyalandı. Kapanı kapatın.</translation>
    </message>
    <message>
        <source>Your king on a8 guards one edge. Guard the other from its corner too.</source>
        <translation>a8&apos;deki damanız bir kenarı tutuyor. Öbür kenarı da köşesinden tutun.</translation>
    </message>
    <message>
        <source>Three kings against one</source>
        <translation>Bire karşı üç dama</translation>
    </message>
    <message>
        <source>Win it against perfect defence.</source>
        <translation>Kusursuz savunmaya karşı kazanın.</translation>
    </message>
    <message>
        <source>Three kings do beat one, because you can spare a king as bait. Black defends perfectly. Can you win in two moves?</source>
        <translation>Üç dama tek damayı yener, çünkü birini yem olarak verebilirsiniz. Siyah kusursuz savunuyor. İki hamlede kazanabilir misiniz?</translation>
    </message>
    <message>
        <source>A king in a corner guards two edges. Offer bait so that Black must land on one of them.</source>
        <translation>Köşedeki dama iki kenarı tutar. Yemi öyle verin ki Siyah bu kenarlardan birine inmek zorunda kalsın.</translation>
    </message>
    <message>
        <source>Give one king, then take the last. That is the whole secret.</source>
        <translation>Bir dama verin, sonra son damayı yiyin. Bütün sır bu.</translation>
    </message>
    <message>
        <source>First set the trap, then lay the bait. It can be done in three moves.</source>
        <translation>Önce tuzağı kurun, sonra yemi koyun. Üç hamle yeter.</translation>
    </message>
    <message>
        <source>Put a king in a corner. Then offer another, next to an edge that the corner guards.</source>
        <translation>Bir damayı köşeye koyun. Sonra bir başkasını, o köşenin tuttuğu kenarın yanında verin.</translation>
    </message>
    <message>
        <source>A king in a corner can never be jumped, and it guards two whole edges.</source>
        <translation>Köşedeki dama hiçbir zaman yenemez ve iki kenarı boydan boya tutar.</translation>
    </message>
    <message>
        <source>Black has more room now. Guard the edges before you offer anything. Four moves are enough.</source>
        <translation>Siyahın yeri bu kez daha geniş. Taş vermeden önce kenarları tutun. Dört hamle yeter.</translation>
    </message>
    <message>
        <source>Take a second corner. Keep the third king for bait, one square from an edge.</source>
        <translation>İkinci bir köşeyi tutun. Üçüncü damayı kenardan bir kare içeride yem olarak saklayın.</translation>
    </message>
    <message>
        <source>The more edges you guard, the fewer safe squares are left.</source>
        <translation>Ne kadar çok kenar tutarsanız o kadar az güvenli kare kalır.</translation>
    </message>
    <message>
        <source>Now the whole ending, from the start. Take your time: any win counts.</source>
        <translation>Şimdi bu oyun sonunu baştan sona oynayın. Acele etmeyin; kazanmanız yeter.</translation>
    </message>
    <message>
        <source>Bring two kings to the corners. Then offer the third, so that Black must land on a guarded edge.</source>
        <translation>İki damayı köşelere getirin. Sonra üçüncüyü öyle verin ki Siyah tuttuğunuz bir kenara inmek zorunda kalsın.</translation>
    </message>
    <message>
        <source>You have beaten a perfect defence. Not every dama player can!</source>
        <translation>Kusursuz bir savunmayı yendiniz. Bu, her damacının harcı değil!</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
</context>
<context>
    <name>LineButton</name>
    <message>
        <source>No line</source>
        <translation>Varyant yok</translation>
    </message>
</context>
<context>
    <name>LinesCard</name>
    <message>
        <source>Lines</source>
        <translation>Varyantlar</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Önceki hamle</translation>
    </message>
    <message>
        <source>Show on the board</source>
        <translation>Tahtada göster</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Sonraki hamle</translation>
    </message>
</context>
<context>
    <name>LinkBanner</name>
    <message>
        <source>Get a new code</source>
        <translation>Yeni kod al</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Kod gir</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Bağlantı koptu. Yeniden bağlanılıyor…</translation>
    </message>
    <message>
        <source>Your friend may not have the result yet. Reconnecting… A new code sends it too.</source>
        <translation>Sonuç arkadaşınıza henüz ulaşmamış olabilir. Yeniden bağlanılıyor… Yeni bir kodla da gönderebilirsiniz.</translation>
    </message>
    <message>
        <source>Your friend may not have the result yet. A new code sends it.</source>
        <translation>Sonuç arkadaşınıza henüz ulaşmamış olabilir. Yeni bir kodla gönderebilirsiniz.</translation>
    </message>
    <message>
        <source>Reconnecting… No move is lost. If your friend has restarted Dama, use a new code.</source>
        <translation>Yeniden bağlanılıyor… Hiçbir hamle kaybolmaz. Arkadaşınız Dama&apos;yı yeniden başlattıysa yeni bir kod kullanın.</translation>
    </message>
    <message>
        <source>This online game is saved. To go on, one of you gets a new code and the other enters it.</source>
        <translation>Bu çevrimiçi oyun kayıtlı. Sürdürmek için biriniz yeni bir kod alsın, diğeriniz o kodu girsin.</translation>
    </message>
</context>
<context>
    <name>Lookup</name>
    <message>
        <source>Reading the games… {percent}%</source>
        <translation>Oyunlar okunuyor… %{percent}</translation>
    </message>
    <message>
        <source>The games could not be read: {cause}.</source>
        <translation>Oyunlar okunamadı: {cause}.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation>Dama</translation>
    </message>
    <message>
        <source>{name} – Dama</source>
        <translation>{name} – Dama</translation>
    </message>
</context>
<context>
    <name>MatchWording</name>
    <message>
        <source>1 man off</source>
        <translation>1 taş eksik</translation>
    </message>
    <message numerus="yes">
        <source>%n men off</source>
        <translation>
            <numerusform>%n taş eksik</numerusform>
        </translation>
    </message>
    <message>
        <source>First to {points}</source>
        <translation>Maç {points} sayıda biter</translation>
    </message>
    <message>
        <source>Points: {points} of {target}</source>
        <translation>Sayı: {points} (hedef {target})</translation>
    </message>
    <message>
        <source>Points: {points}</source>
        <translation>Sayı: {points}</translation>
    </message>
    <message>
        <source>The match is level at {more}–{less}.</source>
        <translation>Maçta durum {more}–{less}.</translation>
    </message>
    <message>
        <source>You lead the match {more}–{less}.</source>
        <translation>Maçta {more}–{less} öndesiniz.</translation>
    </message>
    <message>
        <source>{name} leads the match {more}–{less}.</source>
        <translation>{name} maçta {more}–{less} önde.</translation>
    </message>
    <message>
        <source>You win the match {more}–{less}!</source>
        <translation>Maçı {more}–{less} kazandınız!</translation>
    </message>
    <message>
        <source>{name} wins the match {more}–{less}!</source>
        <translation>{name} maçı {more}–{less} kazandı!</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Sıradaki oyun</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Yeni maç</translation>
    </message>
</context>
<context>
    <name>MeetingDialog</name>
    <message>
        <source>Optional</source>
        <translation>İsteğe bağlı</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>İnternetten</translation>
    </message>
    <message>
        <source>On the same network</source>
        <translation>Aynı ağda</translation>
    </message>
    <message>
        <source>Servers…</source>
        <translation>Sunucular…</translation>
    </message>
    <message>
        <source>Play on the same network, with no server</source>
        <translation>Sunucusuz, aynı ağda oyna</translation>
    </message>
    <message>
        <source>Or both of you enter another mailbox server, and try again:</source>
        <translation>Ya da ikiniz de başka bir posta kutusu sunucusu girip yeniden deneyin:</translation>
    </message>
    <message>
        <source>Meet</source>
        <translation>Bağlantı</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Bağlanılıyor…</translation>
    </message>
    <message>
        <source>The two computers connect directly, with no server and no internet.</source>
        <translation>İki bilgisayar, sunucu ve internet olmadan doğrudan bağlanır.</translation>
    </message>
    <message>
        <source>This uses the free public servers of the magic-wormhole project (magic-wormhole.io), which are not Dama&apos;s. They see your internet address, and cannot read the game or the chat.</source>
        <translation>magic-wormhole projesinin (magic-wormhole.io) ücretsiz, herkese açık sunucuları kullanılır; bunlar Dama&apos;ya ait değildir. İnternet adresinizi görürler, ama oyunu ve sohbeti okuyamazlar.</translation>
    </message>
    <message>
        <source>This uses the servers that you chose: {mailbox} and {relay}.</source>
        <translation>Seçtiğiniz sunucular kullanılır: {mailbox} ve {relay}.</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>Sunucunun mesajı: {notice}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
</context>
<context>
    <name>MistakesCard</name>
    <message>
        <source>A mistake comes back after a longer rest each time you put it right.</source>
        <translation>Doğrusunu her bulduğunuzda o hata daha uzun bir aradan sonra sorulur.</translation>
    </message>
    <message>
        <source>Due today</source>
        <translation>Bugünkü tekrar</translation>
    </message>
    <message>
        <source>Mistakes kept</source>
        <translation>Kayıtlı hata</translation>
    </message>
    <message>
        <source>Mistake {number} of {all}</source>
        <translation>Hata {number} / {all}</translation>
    </message>
</context>
<context>
    <name>MistakesMode</name>
    <message>
        <source>Continue</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>Puanlı açmazlar</translation>
    </message>
</context>
<context>
    <name>MoveBox</name>
    <message>
        <source>Type a move</source>
        <translation>Hamle yazın</translation>
    </message>
    <message>
        <source>Type a move, such as e3e4, and press Enter. Esc closes.</source>
        <translation>Hamleyi yazıp (ör. e3e4) Enter&apos;a basın. Esc kapatır.</translation>
    </message>
    <message>
        <source>No move can be played just now.</source>
        <translation>Şu anda hamle yapılamaz.</translation>
    </message>
    <message>
        <source>Not played: {cause}.</source>
        <translation>Oynanmadı: {cause}.</translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation>Bu hamle burada oynanamaz.</translation>
    </message>
</context>
<context>
    <name>MoveField</name>
    <message>
        <source>Type a move</source>
        <translation>Hamle yazın</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Hamleler</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Henüz hamle yok</translation>
    </message>
    <message>
        <source>Moves and variations</source>
        <translation>Hamleler ve varyantlar</translation>
    </message>
</context>
<context>
    <name>MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>Hamleler</translation>
    </message>
    <message>
        <source>Chat ({count})</source>
        <translation>Sohbet ({count})</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Sohbet</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Rename the Player</source>
        <translation>Oyuncunun Adını Değiştir</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>Oyuncu Ekle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Adını değiştir</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>A removed player has this name. Bring them back in Players.</source>
        <translation>Kaldırılmış bir oyuncunun adı bu. Onu Oyuncular&apos;dan geri getirebilirsiniz.</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>Bu adda bir oyuncu zaten var.</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>The computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>İki oyuncu</translation>
    </message>
    <message>
        <source>Warn me of blunders</source>
        <translation>Büyük hatada uyar</translation>
    </message>
    <message>
        <source>Show the piece first, then its route</source>
        <translation>Önce taşı, sonra yolunu göster</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Renginiz</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Koç</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Siz</translation>
    </message>
</context>
<context>
    <name>OddsChoice</name>
    <message>
        <source>Men off</source>
        <translation>Eksik taş</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Dakika</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation>&amp;Beraberlik Öner</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Beraberlik öner</translation>
    </message>
    <message>
        <source>Re&amp;sign</source>
        <translation>P&amp;es Et</translation>
    </message>
    <message>
        <source>Ask to &amp;Take Back</source>
        <translation>Geri Al&amp;mayı İste</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Rövanş</translation>
    </message>
    <message>
        <source>Who offers a draw?</source>
        <translation>Beraberliği kim öneriyor?</translation>
    </message>
    <message>
        <source>Who resigns?</source>
        <translation>Kim pes ediyor?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Pes et</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Pes ediyor musunuz?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>{name} offers a draw. {other}, do you accept?</source>
        <translation>{name} beraberlik öneriyor. {other}, kabul ediyor musunuz?</translation>
    </message>
    <message>
        <source>{name} offers a draw. Do you accept?</source>
        <translation>{name} beraberlik öneriyor. Kabul ediyor musunuz?</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Kabul et</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Reddet</translation>
    </message>
    <message>
        <source>{name} declines the draw.</source>
        <translation>{name} beraberliği reddetti.</translation>
    </message>
    <message>
        <source>{name} declines the takeback.</source>
        <translation>{name} geri alma isteğini reddetti.</translation>
    </message>
    <message>
        <source>{name} declines the rematch.</source>
        <translation>{name} rövanşı reddetti.</translation>
    </message>
    <message>
        <source>{name} asks to take a move back. Do you agree?</source>
        <translation>{name} hamlesini geri almak istiyor. Kabul ediyor musunuz?</translation>
    </message>
    <message>
        <source>{name} offers a rematch. Do you accept?</source>
        <translation>{name} rövanş öneriyor. Kabul ediyor musunuz?</translation>
    </message>
    <message>
        <source>Moves that may have been played</source>
        <translation>Oynanmış olabilecek hamleler</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>&amp;Invite a Friend…</source>
        <translation>Arkadaş &amp;Davet Et…</translation>
    </message>
    <message>
        <source>&amp;Join with a Code…</source>
        <translation>&amp;Kodla Katıl…</translation>
    </message>
    <message>
        <source>&amp;Continue This Game…</source>
        <translation>Bu &amp;Oyunu Sürdür…</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>&amp;Bağlantıyı Kes</translation>
    </message>
    <message>
        <source>Online game</source>
        <translation>Çevrimiçi oyun</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Pasted text</source>
        <translation>Yapıştırılan metin</translation>
    </message>
    <message>
        <source>Opening “{name}”…</source>
        <translation>“{name}” açılıyor…</translation>
    </message>
    <message>
        <source>This game is in use elsewhere. Your changes will be kept as a copy.</source>
        <translation>Bu oyun başka bir yerde açık. Değişiklikleriniz bir kopyada saklanacak.</translation>
    </message>
    <message>
        <source>The game is open. Something beside its moves was not understood ({cause}).</source>
        <translation>Oyun açıldı. Oynanan hamlelerin dışında bir yer anlaşılamadı ({cause}).</translation>
    </message>
    <message>
        <source>Other such places: {count}.</source>
        <translation>Bunun gibi başka yer: {count}.</translation>
    </message>
    <message>
        <source>Part of “{name}” cannot be read: {cause}.</source>
        <translation>“{name}” kısmen okunamıyor: {cause}.</translation>
    </message>
    <message>
        <source>Open Up to There</source>
        <translation>Oraya Kadar Aç</translation>
    </message>
    <message>
        <source>Correct the Moves</source>
        <translation>Hamleleri Düzelt</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened: {cause}.</source>
        <translation>“{name}” açılamıyor: {cause}.</translation>
    </message>
</context>
<context>
    <name>OpponentPicker</name>
    <message>
        <source>An even game</source>
        <translation>Bana denk rakip</translation>
    </message>
    <message>
        <source>Pick the opponent nearest to your rating</source>
        <translation>Puanınıza en yakın rakibi seçer</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Puanı: {rating}</translation>
    </message>
    <message>
        <source>Yours: {rating}</source>
        <translation>Sizinki: {rating}</translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message>
        <source>Çaylak</source>
        <comment>the novice</comment>
        <translation>Çaylak</translation>
    </message>
    <message>
        <source>Çırak</source>
        <comment>the apprentice</comment>
        <translation>Çırak</translation>
    </message>
    <message>
        <source>Tüccar</source>
        <comment>the merchant</comment>
        <translation>Tüccar</translation>
    </message>
    <message>
        <source>Akıncı</source>
        <comment>the raider on horseback</comment>
        <translation>Akıncı</translation>
    </message>
    <message>
        <source>Kalfa</source>
        <comment>the builder</comment>
        <translation>Kalfa</translation>
    </message>
    <message>
        <source>Bekçi</source>
        <comment>the night watchman</comment>
        <translation>Bekçi</translation>
    </message>
    <message>
        <source>Tilki</source>
        <comment>the fox</comment>
        <translation>Tilki</translation>
    </message>
    <message>
        <source>Kaptan</source>
        <comment>the sea captain</comment>
        <translation>Kaptan</translation>
    </message>
    <message>
        <source>Usta</source>
        <comment>the master</comment>
        <translation>Usta</translation>
    </message>
    <message>
        <source>Sultan</source>
        <comment>the strongest opponent</comment>
        <translation>Sultan</translation>
    </message>
    <message>
        <source>The novice charges straight ahead, and leaves men hanging.</source>
        <translation>Hep ileri atılır, sık sık taş kaptırır.</translation>
    </message>
    <message>
        <source>The apprentice copies your moves, and overlooks combinations.</source>
        <translation>Hamlelerinizi taklit eder, açmazları göremez.</translation>
    </message>
    <message>
        <source>The merchant trades men early, one for one.</source>
        <translation>Erkenden taş değişir: bir verir, bir yer.</translation>
    </message>
    <message>
        <source>The raider races one man ahead for a king.</source>
        <translation>Bir taşını öne sürer, damaya koşar.</translation>
    </message>
    <message>
        <source>The builder keeps his men shoulder to shoulder.</source>
        <translation>Taşlarını omuz omuza, duvar gibi dizer.</translation>
    </message>
    <message>
        <source>The watchman keeps his back row at home.</source>
        <translation>Arka sırasını yerinden oynatmaz.</translation>
    </message>
    <message>
        <source>The fox sets traps. Look twice at his quiet moves.</source>
        <translation>Tuzak kurar. Sessiz hamlelerine iki kere bakın.</translation>
    </message>
    <message>
        <source>The captain sails along the edges, where men are hard to take.</source>
        <translation>Kıyıdan gider: kenardaki taşı yemek zordur.</translation>
    </message>
    <message>
        <source>The master is slow to trade, and waits for your mistake.</source>
        <translation>Kolay kolay taş değişmez, hatanızı bekler.</translation>
    </message>
    <message>
        <source>The engine at full strength. It forgives nothing.</source>
        <translation>Bütün gücüyle oynar, hiçbir hatayı affetmez.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Learn dama by playing</source>
        <translation>Damayı oynayarak öğrenin</translation>
    </message>
    <message>
        <source>You have finished every lesson. Try the puzzles next!</source>
        <translation>Bütün dersleri bitirdiniz. Sırada açmazlar var!</translation>
    </message>
    <message>
        <source>Lessons finished: {done} of {total}</source>
        <translation>Biten ders: {done} / {total}</translation>
    </message>
    <message>
        <source>Continue: {lesson}</source>
        <translation>Devam: {lesson}</translation>
    </message>
    <message>
        <source>Each lesson takes a few minutes, and earns up to three stars.</source>
        <translation>Her ders birkaç dakika sürer ve en çok üç yıldız kazandırır.</translation>
    </message>
    <message>
        <source>Start: {lesson}</source>
        <translation>Başla: {lesson}</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>İlk derse başla</translation>
    </message>
    <message>
        <source>Review a game of yours to see this.</source>
        <translation>Bunu görmek için bir oyununuzu inceleyin.</translation>
    </message>
    <message>
        <source>Playing rating</source>
        <translation>Oyun puanı</translation>
    </message>
    <message>
        <source>Finish a game against the computer, with no hint or take-back.</source>
        <translation>Bilgisayara karşı, ipucu ve geri alma olmadan bir oyun bitirin.</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Açmaz puanı</translation>
    </message>
    <message>
        <source>The line begins with your next puzzle.</source>
        <translation>Grafik, çözeceğiniz ilk açmazla başlar.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>İsabet</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>%{percent}</translation>
    </message>
    <message>
        <source>Blunders a game</source>
        <translation>Oyun başına büyük hata</translation>
    </message>
    <message>
        <source>Weak themes</source>
        <translation>Zayıf konular</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Çalış</translation>
    </message>
    <message>
        <source>Train: {theme}</source>
        <translation>Çalış: {theme}</translation>
    </message>
    <message>
        <source>{solved} of {tried} solved</source>
        <translation>{tried} açmazda {solved} doğru</translation>
    </message>
    <message>
        <source>None so far. The kinds of puzzle that you often miss will be listed here.</source>
        <translation>Şimdilik yok. Sık çözemediğiniz açmaz konuları burada görünecek.</translation>
    </message>
</context>
<context>
    <name>OwnCard</name>
    <message>
        <source>My sets and repertoires</source>
        <translation>Setlerim ve repertuvarlarım</translation>
    </message>
    <message>
        <source>Stop drilling it?</source>
        <translation>Ezberlemeyi bırakıyor musunuz?</translation>
    </message>
    <message>
        <source>The study stays. When its lines are due is forgotten.</source>
        <translation>Çalışmanız kalır. Varyantların tekrar günleri silinir.</translation>
    </message>
    <message>
        <source>Take it off this list?</source>
        <translation>Bu listeden çıkarılsın mı?</translation>
    </message>
    <message>
        <source>The collection and your results stay.</source>
        <translation>Koleksiyon ve sonuçlarınız kalır.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) due</source>
        <translation>
            <numerusform>%n varyant bekliyor</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>Bekleyen tekrar yok</translation>
    </message>
    <message>
        <source>Solved: {solved} of {all}</source>
        <translation>Çözülen: {solved} / {all}</translation>
    </message>
</context>
<context>
    <name>OwnMode</name>
    <message>
        <source>Drill</source>
        <translation>Çalış</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Çöz</translation>
    </message>
</context>
<context>
    <name>PageBar</name>
    <message>
        <source>Pages</source>
        <translation>Sayfalar</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Yazdır…</translation>
    </message>
    <message>
        <source>Print a &amp;Blank Score Sheet…</source>
        <translation>&amp;Boş Notasyon Kâğıdı Yazdır…</translation>
    </message>
    <message>
        <source>Up to {limit} games can be printed at once. Select fewer.</source>
        <translation>Bir seferde en çok {limit} oyun yazdırılabilir. Daha az oyun seçin.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>{number}. tur</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Sıra Beyazda</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Sıra Siyahta</translation>
    </message>
    <message>
        <source>After {move}</source>
        <translation>{move} hamlesinden sonra</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Kulübü</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puanı</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnuva</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>where the game is played</comment>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Time control</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>White&apos;s signature</source>
        <translation>Beyazın imzası</translation>
    </message>
    <message>
        <source>Black&apos;s signature</source>
        <translation>Siyahın imzası</translation>
    </message>
    <message>
        <source>Arbiter&apos;s signature</source>
        <translation>Hakemin imzası</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>Beyaz kazandı</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Siyah kazandı</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>White to move and win</source>
        <translation>Beyaz oynar, kazanır</translation>
    </message>
    <message>
        <source>Black to move and win</source>
        <translation>Siyah oynar, kazanır</translation>
    </message>
    <message>
        <source>White to move and hold</source>
        <translation>Beyaz oynar, kurtarır</translation>
    </message>
    <message>
        <source>Black to move and hold</source>
        <translation>Siyah oynar, kurtarır</translation>
    </message>
    <message>
        <source>Name: {blank}</source>
        <translation>Adı: {blank}</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Çözümler</translation>
    </message>
    <message>
        <source>No solution is given.</source>
        <translation>Çözüm verilmemiş.</translation>
    </message>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation>Dama</translation>
    </message>
    <message>
        <source>Games left out, with no move marked as good (!): {count}.</source>
        <translation>İyi hamle (!) işareti olmayan {count} oyun alınmadı.</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Çapraz tablo</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Notasyon kâğıdı</translation>
    </message>
    <message>
        <source>A second page, to move {number}</source>
        <translation>İkinci sayfa: {number}. hamleye kadar</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Çalışma kâğıdı</translation>
    </message>
    <message>
        <source>Solutions, on a page apart</source>
        <translation>Çözümler, ayrı bir sayfada</translation>
    </message>
    <message>
        <source>Game score</source>
        <translation>Oyun kaydı</translation>
    </message>
    <message>
        <source>Game scores</source>
        <translation>Oyun kayıtları</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>Diyagramlar</translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message>
        <source>Print</source>
        <translation>Yazdır</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Yazdır…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;PDF olarak kaydet…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Başlık</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Sayfalar hazırlanıyor…</translation>
    </message>
    <message numerus="yes">
        <source>%n pages</source>
        <translation>
            <numerusform>%n sayfa</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be printed: {cause}.</source>
        <translation>Yazdırılamıyor: {cause}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>You can save the pages as a PDF, and print that on another computer.</source>
        <translation>Sayfaları PDF olarak kaydedip başka bir bilgisayarda yazdırabilirsiniz.</translation>
    </message>
    <message>
        <source>No printer is installed.</source>
        <translation>Kurulu bir yazıcı yok.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Yazdırılıyor…</translation>
    </message>
    <message>
        <source>The pages have gone to the printer.</source>
        <translation>Sayfalar yazıcıya gönderildi.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF Olarak Kaydet</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF dosyaları (*.pdf)</translation>
    </message>
    <message>
        <source>Making the PDF…</source>
        <translation>PDF hazırlanıyor…</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>“{name}” kaydedildi.</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>“{name}” kaydedilemedi: {cause}.</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Yeni Oyun…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Yeni Oyun</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Buradan Oyna</translation>
    </message>
    <message>
        <source>Resign and start</source>
        <translation>Pes et ve başla</translation>
    </message>
</context>
<context>
    <name>PlayFromHere</name>
    <message>
        <source>Play from &amp;Here…</source>
        <translation>&amp;Buradan Oyna…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Buradan oyna</translation>
    </message>
</context>
<context>
    <name>PlayerButton</name>
    <message>
        <source>Playing now: {name}</source>
        <translation>Şu an oynayan: {name}</translation>
    </message>
    <message>
        <source>Progress…</source>
        <translation>Gelişim…</translation>
    </message>
    <message>
        <source>Add a Player…</source>
        <translation>Oyuncu Ekle…</translation>
    </message>
    <message>
        <source>Players and Backup…</source>
        <translation>Oyuncular ve Yedekleme…</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Plays White</source>
        <translation>Beyaz taşlar</translation>
    </message>
    <message>
        <source>Plays Black</source>
        <translation>Siyah taşlar</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Hamle sırası</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>Bekliyor…</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sıra sizde</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message numerus="yes">
        <source>Pieces taken: %n</source>
        <translation>
            <numerusform>Yediği taş: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerFile</name>
    <message>
        <source>The file {name} could not be saved: {cause}.</source>
        <translation>{name} dosyası kaydedilemedi: {cause}.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Oyuncular…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>Her Şeyi &amp;Yedekle…</translation>
    </message>
    <message>
        <source>Restore &amp;from a Backup…</source>
        <translation>Yedekten &amp;Geri Yükle…</translation>
    </message>
    <message>
        <source>{name} began this game, and is the player now.</source>
        <translation>Bu oyuna {name} başladığı için o oyuncuya geçildi.</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>1. oyuncu</translation>
    </message>
    <message>
        <source>{name} (before restore)</source>
        <translation>{name} (yüklemeden önce)</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Adsız</translation>
    </message>
    <message>
        <source>{name} (from the backup)</source>
        <translation>{name} (yedekten)</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ekle…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Adını değiştir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Geri getir</translation>
    </message>
    <message>
        <source>A removed player keeps everything, and can be brought back.</source>
        <translation>Kaldırılan oyuncunun hiçbir şeyi silinmez; geri getirebilirsiniz.</translation>
    </message>
    <message>
        <source>All players and games in one file, to keep safe or to move to another computer.</source>
        <translation>Bütün oyuncular ve oyunlar tek dosyada: saklamak ya da başka bilgisayara taşımak için.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Yedekle…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Geri yükle…</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Yedekleme</translation>
    </message>
    <message>
        <source>{name} (playing now)</source>
        <translation>{name} (şu an oynuyor)</translation>
    </message>
    <message>
        <source>{name} (removed)</source>
        <translation>{name} (kaldırıldı)</translation>
    </message>
</context>
<context>
    <name>PlayersTable</name>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Playing
rating</source>
        <translation>Oyun
puanı</translation>
    </message>
    <message>
        <source>Opponents
beaten</source>
        <translation>Yendiği
rakip</translation>
    </message>
    <message>
        <source>Puzzle
rating</source>
        <translation>Açmaz
puanı</translation>
    </message>
    <message>
        <source>Puzzles
tried</source>
        <translation>Denediği
açmaz</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>İsabet</translation>
    </message>
    <message>
        <source>Days in
a row</source>
        <translation>Üst üste
gün</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Son oynama</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Tüm oyuncular</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>%{percent}</translation>
    </message>
</context>
<context>
    <name>PositionCard</name>
    <message>
        <source>Stop Looking for This Position</source>
        <translation>Bu Konumu Aramayı Bırak</translation>
    </message>
    <message>
        <source>Games that reach this position, or its mirror image</source>
        <translation>Bu konuma ya da ayna görüntüsüne ulaşan oyunlar</translation>
    </message>
    <message>
        <source>Games that reach this position</source>
        <translation>Bu konuma ulaşan oyunlar</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Sıra beyazda</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Sıra siyahta</translation>
    </message>
</context>
<context>
    <name>PositionCommand</name>
    <message>
        <source>Find This Position in Games</source>
        <translation>Bu Konumu Oyunlarda Ara</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Player 1</source>
        <translation>1. oyuncu</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>2. oyuncu</translation>
    </message>
</context>
<context>
    <name>Premoves</name>
    <message>
        <source>Your move will be played after your opponent&apos;s.</source>
        <translation>Hamleniz, rakip oynar oynamaz yapılacak.</translation>
    </message>
    <message>
        <source>Your move was not played: you must capture.</source>
        <translation>Hamleniz oynanmadı: taş yemek zorundasınız.</translation>
    </message>
    <message>
        <source>Your move was not played: it is no longer possible.</source>
        <translation>Hamleniz oynanmadı: artık mümkün değil.</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Move</source>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Print preview</source>
        <translation>Baskı önizlemesi</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>White to move and hold</source>
        <translation>Beyaz oynar, kurtarır</translation>
    </message>
    <message>
        <source>Black to move and hold</source>
        <translation>Siyah oynar, kurtarır</translation>
    </message>
    <message>
        <source>White to play and win</source>
        <translation>Beyaz oynar ve kazanır</translation>
    </message>
    <message>
        <source>Black to play and win</source>
        <translation>Siyah oynar ve kazanır</translation>
    </message>
    <message>
        <source>Dama looks for the moves that hold the game.</source>
        <translation>Oyunu kurtaran hamleler aranıyor.</translation>
    </message>
    <message>
        <source>Dama looks for a win, and for a second way at every move.</source>
        <translation>Kazanç ve yan çözümler aranıyor.</translation>
    </message>
    <message>
        <source>The game is already over</source>
        <translation>Oyun zaten bitmiş</translation>
    </message>
    <message>
        <source>The written line fails at {move}</source>
        <translation>Yazılı çözüm {move} hamlesinde bozuluyor</translation>
    </message>
    <message>
        <source>{move} wins there.</source>
        <translation>Orada {move} kazanır.</translation>
    </message>
    <message>
        <source>{move} holds there.</source>
        <translation>Orada {move} oyunu kurtarıyor.</translation>
    </message>
    <message>
        <source>The written line wins.</source>
        <translation>Yazılı çözüm kazanıyor.</translation>
    </message>
    <message>
        <source>The written line holds.</source>
        <translation>Yazılı çözüm oyunu kurtarıyor.</translation>
    </message>
    <message>
        <source>Against this defence Dama finds no win.</source>
        <translation>Bu savunmaya karşı kazanç bulunamadı.</translation>
    </message>
    <message>
        <source>Against this reply Dama finds no defence.</source>
        <translation>Bu cevaba karşı savunma bulunamadı.</translation>
    </message>
    <message>
        <source>Why {move} fails</source>
        <translation>{move} neden kazanmıyor</translation>
    </message>
    <message>
        <source>Solution: {move}</source>
        <translation>Çözüm: {move}</translation>
    </message>
    <message>
        <source>Also holds: {move}</source>
        <translation>Bu da kurtarır: {move}</translation>
    </message>
    <message>
        <source>Also wins: {move}</source>
        <translation>Bu da kazanır: {move}</translation>
    </message>
    <message>
        <source>It keeps the better game, but Dama finds no win.</source>
        <translation>Üstünlüğü koruyor, ama kazanç bulunamadı.</translation>
    </message>
    <message>
        <source>Comes close: {move}</source>
        <translation>Kazanca yakın: {move}</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Tek çözüm</translation>
    </message>
    <message>
        <source>At each turn Dama finds one saving move.</source>
        <translation>Her adımda yalnız bir hamle kurtarıyor.</translation>
    </message>
    <message>
        <source>No defence found</source>
        <translation>Savunma bulunamadı</translation>
    </message>
    <message>
        <source>Dama finds no move that holds the game.</source>
        <translation>Oyunu kurtaran bir hamle bulunamadı.</translation>
    </message>
    <message>
        <source>At each turn Dama finds one winning move.</source>
        <translation>Her adımda yalnız bir hamle kazanıyor.</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Henüz yanıt yok</translation>
    </message>
    <message>
        <source>There was no time to test every move.</source>
        <translation>Bütün hamleleri denemeye süre yetmedi.</translation>
    </message>
    <message>
        <source>No win</source>
        <translation>Kazanç yok</translation>
    </message>
    <message>
        <source>Against the best defence no move wins.</source>
        <translation>En iyi savunmaya karşı hiçbir hamle kazanmıyor.</translation>
    </message>
    <message>
        <source>Dama finds no forced win and no decisive lead. A very deep one may take longer.</source>
        <translation>Ne zorunlu bir kazanç ne de açık bir üstünlük bulundu. Çok derin bir açmaz daha uzun sürebilir.</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>Kazanç bulunamadı</translation>
    </message>
    <message>
        <source>The last capture can end on more than one square.</source>
        <translation>Son yeme hamlesi birden fazla karede bitebiliyor.</translation>
    </message>
    <message>
        <source>One solution, but for the last square</source>
        <translation>Son kare dışında tek çözüm</translation>
    </message>
    <message>
        <source>Besides {move}, {other} wins too.</source>
        <translation>{move} yerine {other} hamlesi de kazanır.</translation>
    </message>
    <message>
        <source>Besides {move}, {other} holds too.</source>
        <translation>{move} dışında {other} de kurtarıyor.</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>Birden fazla çözüm</translation>
    </message>
    <message>
        <source>The win is proven to the end of the game.</source>
        <translation>Kazanç oyunun sonuna kadar kanıtlandı.</translation>
    </message>
    <message>
        <source>The win is by a decisive lead, and is not proven to the end.</source>
        <translation>Kazanç açık üstünlüğe dayanıyor; sonuna kadar kanıtlanmadı.</translation>
    </message>
    <message>
        <source>The same capture ends on another square.</source>
        <translation>Aynı taşları yiyor, ama başka bir karede duruyor.</translation>
    </message>
    <message>
        <source>It joins the solution later on.</source>
        <translation>Sonradan çözümle birleşiyor.</translation>
    </message>
    <message>
        <source>It takes longer.</source>
        <translation>Daha uzun sürüyor.</translation>
    </message>
</context>
<context>
    <name>ProblemPanel</name>
    <message>
        <source>Checking…</source>
        <translation>Bakılıyor…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Look longer</source>
        <translation>Daha uzun ara</translation>
    </message>
    <message>
        <source>Check from the position on the board</source>
        <translation>Tahtadaki konumdan denetle</translation>
    </message>
    <message>
        <source>Write the solution</source>
        <translation>Çözümü kaydet</translation>
    </message>
    <message>
        <source>Open as a problem of its own</source>
        <translation>Ayrı bir açmaz olarak aç</translation>
    </message>
    <message>
        <source>Change the position</source>
        <translation>Konumu değiştir</translation>
    </message>
    <message>
        <source>Add to collection…</source>
        <translation>Koleksiyona ekle…</translation>
    </message>
    <message>
        <source>The solution is written</source>
        <translation>Çözüm kaydedildi</translation>
    </message>
    <message>
        <source>Look for a defence</source>
        <translation>Savunma ara</translation>
    </message>
    <message>
        <source>Look for a win</source>
        <translation>Kazanç ara</translation>
    </message>
    <message>
        <source>The engine helps nobody in an online game. Come back when it is over.</source>
        <translation>Çevrimiçi oyunda motor kimseye yardım etmez. Oyun bitince yine gelin.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Denetlenmedi</translation>
    </message>
    <message>
        <source>That would go too far: {cause}.</source>
        <translation>Bu, sınırı aşar: {cause}.</translation>
    </message>
</context>
<context>
    <name>ProblemsMode</name>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Try the rest</source>
        <translation>Kalanları dene</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Baştan al</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Gelişim</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Tüm oyuncular</translation>
    </message>
    <message>
        <source>The file {name} could not be read: {cause}.</source>
        <translation>{name} dosyası okunamadı: {cause}.</translation>
    </message>
</context>
<context>
    <name>ProgressFeature</name>
    <message>
        <source>&amp;Progress…</source>
        <translation>G&amp;elişim…</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Rated puzzles</source>
        <translation>Puanlı açmazlar</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Puanlı</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Günün açmazı</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Günlük</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Hatalarım</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Hatalarım</translation>
    </message>
    <message>
        <source>Three-minute rush</source>
        <translation>Üç dakikalık yarış</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Yarış</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Tüm açmazlar</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Tümü</translation>
    </message>
    <message>
        <source>My sets and repertoires</source>
        <translation>Setlerim ve repertuvarlarım</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Setlerim</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Daha kolay</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Daha zor</translation>
    </message>
    <message>
        <source>Any theme</source>
        <translation>Tüm konular</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Çözüm</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation>Şimdi çalış</translation>
    </message>
    <message>
        <source>Train this theme</source>
        <translation>Bu konuyu çalış</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Çalış</translation>
    </message>
    <message>
        <source>Missed ones</source>
        <translation>Çözemediklerim</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>Listeye dön</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Open the study</source>
        <translation>Çalışmayı Analiz&apos;de aç</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yine dene</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>İncelemeye dön</translation>
    </message>
    <message>
        <source>Mistakes ({due})</source>
        <translation>Hatalarım ({due})</translation>
    </message>
    <message>
        <source>Mine ({due})</source>
        <translation>Setlerim ({due})</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Bir daha</translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>Your online game goes on. These puzzles use no engine, so they stay open.</source>
        <translation>Çevrimiçi oyununuz sürüyor. Bu açmazlar motor kullanmadığı için açık.</translation>
    </message>
    <message>
        <source>You have met this puzzle before, so it counts for neither rating nor streak.</source>
        <translation>Bu açmazı daha önce gördünüz; puanınıza da serinize de sayılmaz.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>Feda</translation>
    </message>
    <message>
        <source>Give pieces away, for something worth more.</source>
        <translation>Daha değerli bir şey için taş verilir.</translation>
    </message>
    <message>
        <source>Longest-capture trap</source>
        <translation>Çoğu yeme tuzağı</translation>
    </message>
    <message>
        <source>The duty to take the most pieces leads the opponent astray.</source>
        <translation>Rakip çoğu yemek zorundadır, bu da onu tuzağa düşürür.</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Damaya çıkış</translation>
    </message>
    <message>
        <source>A man gets through to the far row and is crowned.</source>
        <translation>Bir taş savunmayı yarıp damaya çıkar.</translation>
    </message>
    <message>
        <source>King hunt</source>
        <translation>Dama avı</translation>
    </message>
    <message>
        <source>An enemy king is lured or trapped, and taken.</source>
        <translation>Rakibin daması tuzağa düşürülüp yenir.</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Oyun sonu</translation>
    </message>
    <message>
        <source>Few pieces are left, and each move counts.</source>
        <translation>Az taş kalmıştır; her hamle önemlidir.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Bakılıyor…</translation>
    </message>
    <message>
        <source>The engine weighs your move.</source>
        <translation>Motor hamlenizi tartıyor.</translation>
    </message>
    <message>
        <source>Not that move</source>
        <translation>Bu hamle değil</translation>
    </message>
    <message>
        <source>Try something else.</source>
        <translation>Başka bir hamle deneyin.</translation>
    </message>
    <message>
        <source>That was your mistake</source>
        <translation>Hatanız işte buydu</translation>
    </message>
    <message>
        <source>Choose the capture</source>
        <translation>Doğru taşı ye</translation>
    </message>
    <message>
        <source>Double attack</source>
        <translation>Çifte tehdit</translation>
    </message>
    <message>
        <source>Give one, take two</source>
        <translation>Bir ver, iki ye</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>Sessiz hamle</translation>
    </message>
    <message>
        <source>Free move</source>
        <translation>Bedava hamle</translation>
    </message>
    <message>
        <source>Big capture</source>
        <translation>Büyük vuruş</translation>
    </message>
    <message>
        <source>Crown and strike</source>
        <translation>Damaya çık ve ye</translation>
    </message>
    <message>
        <source>Long combination</source>
        <translation>Uzun açmaz</translation>
    </message>
    <message>
        <source>Stop the threat</source>
        <translation>Tehdidi önle</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Beraberliği kurtar</translation>
    </message>
    <message>
        <source>There is more than one way to take, and only one is right.</source>
        <translation>Yemenin birkaç yolu var, yalnız biri doğru.</translation>
    </message>
    <message>
        <source>One move attacks two pieces, and only one can get away.</source>
        <translation>Tek hamle iki taşı birden tehdit eder; yalnız biri kaçabilir.</translation>
    </message>
    <message>
        <source>Give one piece, and take two with the next move.</source>
        <translation>Bir taş verilir, hemen ardından iki taş yenir.</translation>
    </message>
    <message>
        <source>The first move gives nothing and takes nothing.</source>
        <translation>İlk hamlede ne taş verilir ne taş yenir.</translation>
    </message>
    <message>
        <source>The opponent has to take anyway, which leaves you a move to spend.</source>
        <translation>Rakip zaten yemek zorunda, bu da size bir hamle kazandırır.</translation>
    </message>
    <message>
        <source>One move takes four pieces or more.</source>
        <translation>Tek hamlede dört ya da daha çok taş yenir.</translation>
    </message>
    <message>
        <source>A man is crowned, and the new king goes on to capture.</source>
        <translation>Bir taş damaya çıkar, yeni dama da taş yer.</translation>
    </message>
    <message>
        <source>It takes five moves or more, and each must be right.</source>
        <translation>Beş ya da daha çok hamle sürer, hepsi doğru olmalı.</translation>
    </message>
    <message>
        <source>The opponent threatens to win, and one move alone stops it.</source>
        <translation>Rakip kazanmak üzere, bunu tek bir hamle önler.</translation>
    </message>
    <message>
        <source>The ending looks lost, but one way leads to a draw.</source>
        <translation>Oyun kaybedilmiş görünüyor, ama beraberliğe giden bir yol var.</translation>
    </message>
    <message>
        <source>Another move keeps better chances.</source>
        <translation>Başka bir hamleyle şansınız daha yüksek.</translation>
    </message>
    <message>
        <source>The best reply is {move}.</source>
        <translation>En iyi yanıt: {move}.</translation>
    </message>
    <message>
        <source>Save White</source>
        <translation>Beyazı kurtarın</translation>
    </message>
    <message>
        <source>Save Black</source>
        <translation>Siyahı kurtarın</translation>
    </message>
    <message>
        <source>Choose the one capture that does not lose.</source>
        <translation>Doğru taşı yiyip kurtulun.</translation>
    </message>
    <message>
        <source>Find the one move that does not lose.</source>
        <translation>Kaybettirmeyen tek hamleyi bulun.</translation>
    </message>
    <message>
        <source>Win with White</source>
        <translation>Beyazla kazanın</translation>
    </message>
    <message>
        <source>Win with Black</source>
        <translation>Siyahla kazanın</translation>
    </message>
    <message>
        <source>Choose the capture that wins.</source>
        <translation>Doğru taşı yiyip kazanın.</translation>
    </message>
    <message>
        <source>Find the move that wins.</source>
        <translation>Kazandıran hamleyi bulun.</translation>
    </message>
    <message>
        <source>Find the moves that win.</source>
        <translation>Kazandıran hamleleri bulun.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sıra sizde</translation>
    </message>
    <message>
        <source>In the game White played {move}. Find a better move.</source>
        <translation>Oyunda Beyaz {move} oynadı. Daha iyi bir hamle bulun.</translation>
    </message>
    <message>
        <source>In the game Black played {move}. Find a better move.</source>
        <translation>Oyunda Siyah {move} oynadı. Daha iyi bir hamle bulun.</translation>
    </message>
    <message>
        <source>Right move</source>
        <translation>Doğru hamle</translation>
    </message>
    <message>
        <source>This could help you in your online game, so it waits until that is over.</source>
        <translation>Bu, çevrim içi oyununuzda size yardım edebilir; o yüzden oyunun bitmesini bekler.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Devam edin.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Oyun böyle kurtulur.</translation>
    </message>
    <message>
        <source>From here the game is won.</source>
        <translation>Buradan sonra oyun kazanılır.</translation>
    </message>
    <message>
        <source>Solve as many as you can in three minutes. Three misses end the run.</source>
        <translation>Üç dakikada çözebildiğiniz kadar çözün. Üç yanlışta yarış biter.</translation>
    </message>
    <message>
        <source>Beat the clock</source>
        <translation>Zamana karşı</translation>
    </message>
    <message numerus="yes">
        <source>You solved %n puzzle(s).</source>
        <translation>
            <numerusform>%n açmaz çözdünüz.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Yeni rekor!</translation>
    </message>
    <message>
        <source>Three misses</source>
        <translation>Üç yanlış oldu</translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>Yarış bitti</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>No puzzle fits. Try a wider choice.</source>
        <translation>Buna uyan açmaz yok. Seçimi genişletin.</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the latest move (End) to play.</source>
        <translation>Bu önceki bir konum. Oynamak için son hamleye gidin (End).</translation>
    </message>
    <message>
        <source>Move the piece on {square}.</source>
        <translation>{square} karesindeki taşı oynayın.</translation>
    </message>
    <message>
        <source>Play {move}.</source>
        <translation>{move} oynayın.</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Çözüm</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Çözdünüz!</translation>
    </message>
    <message>
        <source>Solved in the end</source>
        <translation>Sonunda çözdünüz</translation>
    </message>
    <message>
        <source>Best move!</source>
        <translation>En iyi hamle!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>İyi hamle!</translation>
    </message>
    <message>
        <source>It is about as good as the engine&apos;s {move}.</source>
        <translation>Aşağı yukarı motorun {move} hamlesi kadar iyi.</translation>
    </message>
    <message>
        <source>No puzzles</source>
        <translation>Açmaz yok</translation>
    </message>
    <message>
        <source>The engine judges your mistakes, so they wait until the online game is over.</source>
        <translation>Hatalarınızı motor değerlendirir; o yüzden bu bölüm çevrimiçi oyun bitince açılır.</translation>
    </message>
    <message>
        <source>Off during this game</source>
        <translation>Bu oyun sürerken kapalı</translation>
    </message>
    <message>
        <source>Right at the first try: {right} of {all}.</source>
        <translation>İlk denemede doğru: {right} / {all}.</translation>
    </message>
    <message>
        <source>That was hard. Here is what the engine would have played.</source>
        <translation>Bu zordu. Motor şöyle oynardı.</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Hepsi bitti</translation>
    </message>
    <message>
        <source>The next one comes back on {date}.</source>
        <translation>Sıradaki hatanın tekrar günü: {date}.</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>Bekleyen tekrar yok</translation>
    </message>
    <message>
        <source>Review a game, and your mistakes in it come back here as puzzles.</source>
        <translation>Bir oyununuzu inceleyin; o oyundaki hatalarınız burada açmaz olarak karşınıza çıksın.</translation>
    </message>
    <message>
        <source>No mistakes yet</source>
        <translation>Henüz hata yok</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Açmazlar</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Klasör</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Dosya</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>Ko&amp;num:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Dosya &amp;türü:</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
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
        <translation>Yine de Çık</translation>
    </message>
</context>
<context>
    <name>RatedMode</name>
    <message>
        <source>Next puzzle</source>
        <translation>Sonraki açmaz</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>A wrong move or any help counts as a miss. A question mark means that the rating is uncertain.</source>
        <translation>Yanlış oynar ya da yardım alırsanız çözülmemiş sayılır. Soru işareti, puanın henüz oturmadığını gösterir.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>Üst üste</translation>
    </message>
    <message>
        <source>Best: {best}</source>
        <translation>Rekor: {best}</translation>
    </message>
</context>
<context>
    <name>RecordCard</name>
    <message>
        <source>Won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Bilgisayara karşı</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>It is White&apos;s turn: move a white piece.</source>
        <translation>Sıra Beyazda: beyaz bir taş oynayın.</translation>
    </message>
    <message>
        <source>It is Black&apos;s turn: move a black piece.</source>
        <translation>Sıra Siyahta: siyah bir taş oynayın.</translation>
    </message>
    <message>
        <source>The piece on {square} is blocked.</source>
        <translation>{square} karesindeki taşın yolu kapalı.</translation>
    </message>
    <message>
        <source>There is already a piece on {square}.</source>
        <translation>{square} karesinde zaten bir taş var.</translation>
    </message>
    <message>
        <source>Pieces move along rows and columns, never diagonally.</source>
        <translation>Taşlar sıra ve sütun boyunca gider, çapraz gitmez.</translation>
    </message>
    <message>
        <source>Other pieces are in the king&apos;s way.</source>
        <translation>Damanın yolunda başka taşlar var.</translation>
    </message>
    <message>
        <source>A man never moves backwards.</source>
        <translation>Düz taş geri gidemez.</translation>
    </message>
    <message>
        <source>A man moves one square, forward or sideways.</source>
        <translation>Düz taş ileri ya da yana bir kare gider.</translation>
    </message>
    <message>
        <source>You must capture, with one of the marked pieces.</source>
        <translation>İşaretli taşlardan biriyle yemek zorundasınız.</translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with one of the marked pieces.</source>
        <translation>
            <numerusform>İşaretli taşlardan biriyle {number} taş yemek zorundasınız.</numerusform>
        </translation>
    </message>
    <message>
        <source>You must capture, with the king on {square}.</source>
        <translation>{square} karesindeki damayla yemek zorundasınız.</translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with the king on {square}.</source>
        <translation>
            <numerusform>{square} karesindeki damayla {number} taş yemek zorundasınız.</numerusform>
        </translation>
    </message>
    <message>
        <source>You must capture, with the man on {square}.</source>
        <translation>{square} karesindeki taşla yemek zorundasınız.</translation>
    </message>
    <message numerus="yes">
        <source>You must take {number} pieces, with the man on {square}.</source>
        <translation>
            <numerusform>{square} karesindeki taşla {number} taş yemek zorundasınız.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the next landing square. Escape or a right click puts the piece back.</source>
        <translation>Taşın ineceği sonraki kareye tıklayın. Esc ya da sağ tık taşı yerine koyar.</translation>
    </message>
    <message>
        <source>A man never captures backward.</source>
        <translation>Düz taş geriye doğru yiyemez.</translation>
    </message>
    <message>
        <source>Between two jumps a king never turns straight back.</source>
        <translation>Dama, iki atlayış arasında geldiği yöne dönemez.</translation>
    </message>
    <message>
        <source>A king cannot jump two pieces that stand together.</source>
        <translation>Dama, bitişik duran iki taşın üstünden atlayamaz.</translation>
    </message>
</context>
<context>
    <name>RemotePlayer</name>
    <message>
        <source>Leave this online game?</source>
        <translation>Bu çevrimiçi oyundan ayrılmak istiyor musunuz?</translation>
    </message>
    <message>
        <source>It stays in your library, and a new code continues it.</source>
        <translation>Oyun arşivinizde kalır; yeni bir kodla sürdürebilirsiniz.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Leave before your friend has the result?</source>
        <translation>Sonuç arkadaşınıza ulaşmadan ayrılmak istiyor musunuz?</translation>
    </message>
    <message>
        <source>The game stays in your library. To send the result, open it and get a new code.</source>
        <translation>Oyun arşivinizde kalır. Sonucu göndermek için oyunu açıp yeni bir kod alın.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Kal</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Oyundan ayrıl</translation>
    </message>
</context>
<context>
    <name>Repertoire</name>
    <message>
        <source>As White</source>
        <translation>Beyazla</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Siyahla</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>Repertuvar</translation>
    </message>
    <message>
        <source>You know this line</source>
        <translation>Bu varyantı biliyorsunuz</translation>
    </message>
    <message>
        <source>It comes back tomorrow.</source>
        <translation>Yarın yeniden gelecek.</translation>
    </message>
    <message>
        <source>It comes once more in this round, and again tomorrow.</source>
        <translation>Bu turda bir kez daha, sonra yarın yeniden gelecek.</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Varyantın sonu</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sıra sizde</translation>
    </message>
    <message>
        <source>Play your study&apos;s move.</source>
        <translation>Çalışmanızdaki hamleyi oynayın.</translation>
    </message>
    <message>
        <source>Your study has another move here as well. Play that one now.</source>
        <translation>Çalışmanızda burada bir hamle daha var. Şimdi onu oynayın.</translation>
    </message>
    <message>
        <source>Also right</source>
        <translation>Bu da doğru</translation>
    </message>
    <message>
        <source>Your study plays {move}.</source>
        <translation>Çalışmanızdaki hamle: {move}.</translation>
    </message>
    <message>
        <source>The study has grown too large, so its latest changes are not drilled.</source>
        <translation>Çalışma çok büyüdüğü için son değişiklikler sorulmuyor.</translation>
    </message>
    <message>
        <source>There is no room for this study. Shorten it, or stop drilling another.</source>
        <translation>Bu çalışmaya yer yok. Kısaltın ya da başka bir repertuvarı kaldırın.</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Çok büyük</translation>
    </message>
    <message>
        <source>The study has no moves for that side. Play some in Analysis first.</source>
        <translation>Çalışmada bu tarafın hamlesi yok. Önce Analiz&apos;de birkaç hamle oynayın.</translation>
    </message>
    <message>
        <source>Nothing to drill</source>
        <translation>Ezberlenecek hamle yok</translation>
    </message>
    <message>
        <source>Right at the first try: {right} of {all}.</source>
        <translation>İlk denemede doğru: {right} / {all}.</translation>
    </message>
    <message>
        <source>The next line comes back on {date}.</source>
        <translation>Sonraki tekrar: {date}.</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>Bekleyen tekrar yok</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Hepsi bitti</translation>
    </message>
</context>
<context>
    <name>RepertoireCard</name>
    <message numerus="yes">
        <source>%n line(s) to go</source>
        <translation>
            <numerusform>%n varyant kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n varyant</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RepertoireMode</name>
    <message>
        <source>Continue</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Repertoire {number}</source>
        <translation>Repertuvar {number}</translation>
    </message>
</context>
<context>
    <name>RequestCommands</name>
    <message>
        <source>Play a friend</source>
        <translation>Arkadaşla oyna</translation>
    </message>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>Oyunu İ&amp;ncele, Hataları Bul</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>İncele</translation>
    </message>
    <message>
        <source>&amp;Analyse This Game</source>
        <translation>Bu Oyunu Anali&amp;z Et</translation>
    </message>
    <message>
        <source>Ed&amp;it This Position</source>
        <translation>Bu Konumu &amp;Düzenle</translation>
    </message>
</context>
<context>
    <name>ResultBox</name>
    <message>
        <source>By the rules the result is {result}. {reason}</source>
        <translation>Kurallara göre sonuç {result}. {reason}</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sonuç yok</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>Beyaz kazandı</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>Siyah kazandı</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>İkisi de yenik</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Show all games</source>
        <translation>Tüm oyunları göster</translation>
    </message>
    <message>
        <source>Reading games… {percent}%</source>
        <translation>Oyunlar okunuyor… %{percent}</translation>
    </message>
    <message>
        <source>The cause: {cause}. Your games are in {folder}, and File &gt; Open reads them.</source>
        <translation>Nedeni: {cause}. Oyunlarınız {folder} klasöründe; Dosya &gt; Aç ile açabilirsiniz.</translation>
    </message>
    <message>
        <source>The games cannot be listed</source>
        <translation>Oyunlar listelenemiyor</translation>
    </message>
    <message>
        <source>Games: {shown} of {total}</source>
        <translation>{shown} / {total} oyun</translation>
    </message>
    <message>
        <source>Games: {total}</source>
        <translation>{total} oyun</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>Uyan oyun yok</translation>
    </message>
    <message>
        <source>Enter a game, import a file, or drag games onto this collection&apos;s name.</source>
        <translation>Bir oyun girin, bir dosyayı içe aktarın ya da oyunları bu koleksiyonun adının üstüne sürükleyin.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Henüz oyun yok</translation>
    </message>
    <message>
        <source>Every game you play is kept here, move by move. You can also import PDN files.</source>
        <translation>Oynadığınız her oyun hamle hamle burada saklanır. PDN dosyalarını da içe aktarabilirsiniz.</translation>
    </message>
    <message>
        <source>{player}: won {won}, drawn {drawn}, lost {lost}</source>
        <translation>{player}: {won} galibiyet, {drawn} beraberlik, {lost} yenilgi</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Siz</translation>
    </message>
    <message>
        <source>White won {white}, drawn {draws}, Black won {black}</source>
        <translation>Kazanan: beyaz {white}, siyah {black} · Berabere: {draws}</translation>
    </message>
    <message>
        <source>Choose one of the names that are offered as you type, or try fewer filters.</source>
        <translation>Yazarken önerilen adlardan birini seçin ya da daha az filtreyle deneyin.</translation>
    </message>
    <message>
        <source>Try an earlier position, or another collection.</source>
        <translation>Daha önceki bir konumu ya da başka bir koleksiyonu deneyin.</translation>
    </message>
    <message>
        <source>Try fewer words, or another result or date.</source>
        <translation>Daha az kelimeyle ya da başka bir sonuç veya tarihle deneyin.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Inaccuracies</source>
        <translation>Küçük hata</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Hata</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Büyük hata</translation>
    </message>
    <message>
        <source>{move} was the only move</source>
        <translation>{move} tek hamleydi</translation>
    </message>
    <message>
        <source>{move} is a blunder</source>
        <translation>{move} büyük bir hata</translation>
    </message>
    <message>
        <source>{move} is a mistake</source>
        <translation>{move} bir hata</translation>
    </message>
    <message>
        <source>{move} is an inaccuracy</source>
        <translation>{move} küçük bir hata</translation>
    </message>
    <message>
        <source>{move} is the engine&apos;s choice too</source>
        <translation>{move} motorun da seçimi</translation>
    </message>
    <message>
        <source>{move} costs little or nothing</source>
        <translation>{move} pek bir şey kaybettirmiyor</translation>
    </message>
    <message>
        <source>Winning chances: White {white}%, Black {black}%.</source>
        <translation>Kazanma şansı: Beyaz %{white}, Siyah %{black}.</translation>
    </message>
    <message>
        <source>The engine would play {move}.</source>
        <translation>Motor {move} oynardı.</translation>
    </message>
    <message>
        <source>White&apos;s chances fall from {before}% to {after}%.</source>
        <translation>Beyazın şansı %{before} iken %{after} oluyor.</translation>
    </message>
    <message>
        <source>Black&apos;s chances fall from {before}% to {after}%.</source>
        <translation>Siyahın şansı %{before} iken %{after} oluyor.</translation>
    </message>
    <message>
        <source>The move draws the game at once.</source>
        <translation>Bu hamle oyunu hemen berabere bitiriyor.</translation>
    </message>
    <message>
        <source>With best play the ending is now a draw.</source>
        <translation>Bu oyun sonu artık doğru oyunla berabere biter.</translation>
    </message>
    <message>
        <source>With best play White now wins the ending.</source>
        <translation>Bu oyun sonunu artık doğru oyunla Beyaz kazanır.</translation>
    </message>
    <message>
        <source>With best play Black now wins the ending.</source>
        <translation>Bu oyun sonunu artık doğru oyunla Siyah kazanır.</translation>
    </message>
    <message>
        <source>Better was {move}.</source>
        <translation>{move} daha iyiydi.</translation>
    </message>
    <message>
        <source>Better was {move}, which stops the threat {threat}.</source>
        <translation>{move} daha iyiydi; {threat} tehdidini önlüyordu.</translation>
    </message>
    <message>
        <source>Better was {move}, which loses less.</source>
        <translation>{move} daha iyiydi; kayıp daha az olurdu.</translation>
    </message>
    <message>
        <source>Better was {move}, which loses nothing.</source>
        <translation>{move} daha iyiydi; taş kaybettirmiyordu.</translation>
    </message>
</context>
<context>
    <name>ReviewCommands</name>
    <message>
        <source>Previous Mistake</source>
        <translation>Önceki Hata</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Sonraki Hata</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Sonraki hata</translation>
    </message>
    <message>
        <source>Show What Follows</source>
        <translation>Devamını Göster</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>Show the Better Line</source>
        <translation>Daha İyi Varyantı Göster</translation>
    </message>
    <message>
        <source>Show better</source>
        <translation>Daha iyisi</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Oyuna Dön</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Oyuna dön</translation>
    </message>
    <message>
        <source>Try the Mistakes Again</source>
        <translation>Hataları Yine Dene</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yine dene</translation>
    </message>
    <message>
        <source>Write the Marks into the Game</source>
        <translation>İşaretleri Oyuna Yaz</translation>
    </message>
    <message>
        <source>Save marks</source>
        <translation>İşaretleri kaydet</translation>
    </message>
    <message>
        <source>White&apos;s mistakes</source>
        <translation>Beyazın hataları</translation>
    </message>
    <message>
        <source>Black&apos;s mistakes</source>
        <translation>Siyahın hataları</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>No moves to review yet</source>
        <translation>Henüz incelenecek hamle yok</translation>
    </message>
    <message>
        <source>Play a game, or choose one in Games, to see where it was won and lost.</source>
        <translation>Bir oyun oynayın ya da Oyunlar&apos;dan seçin; nerede kazanılıp nerede kaybedildiğini görün.</translation>
    </message>
    <message>
        <source>Review is off during this game</source>
        <translation>Bu oyun sürerken inceleme kapalı</translation>
    </message>
    <message>
        <source>The engine helps nobody in an online game. Come back when it is over.</source>
        <translation>Çevrimiçi oyunda motor kimseye yardım etmez. Oyun bitince yine gelin.</translation>
    </message>
</context>
<context>
    <name>RoutePicker</name>
    <message>
        <source>Choose a Capture</source>
        <translation>Oynanan Yolu Seçin</translation>
    </message>
    <message>
        <source>Move {number} is written so that it fits more than one capture. Which was played?</source>
        <translation>{number}. hamle, yazıldığı hâliyle birden çok yoldan yiyebiliyor. Hangisi oynandı?</translation>
    </message>
    <message>
        <source>This One</source>
        <translation>Bu Oynandı</translation>
    </message>
    <message>
        <source>Takes {squares}</source>
        <translation>Yediği: {squares}</translation>
    </message>
</context>
<context>
    <name>RushCard</name>
    <message>
        <source>Score</source>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Rekor</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
</context>
<context>
    <name>SaveWarnings</name>
    <message>
        <source>Not saved: Dama cannot write your last moves to your library.</source>
        <translation>Kaydedilmedi: Dama son hamlelerinizi arşivinize yazamıyor.</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Başka Yere Kaydet…</translation>
    </message>
    <message>
        <source>Your last moves are not saved, and will be lost if you quit now.</source>
        <translation>Son hamleleriniz kaydedilmedi; şimdi çıkarsanız kaybolur.</translation>
    </message>
    <message>
        <source>Save them in another place, such as a USB stick.</source>
        <translation>Onları USB bellek gibi başka bir yere kaydedin.</translation>
    </message>
    <message>
        <source>Quit Without Saving</source>
        <translation>Kaydetmeden Çık</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Oyunu Kaydet</translation>
    </message>
    <message>
        <source>Draughts games (*.pdn)</source>
        <translation>Dama oyunları (*.pdn)</translation>
    </message>
    <message>
        <source>game.pdn</source>
        <translation>oyun.pdn</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>“{name}” kaydedilemedi: {cause}.</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>“{name}” adıyla kaydedildi.</translation>
    </message>
    <message>
        <source>This game could not be saved in your library: {cause}.</source>
        <translation>Bu oyun arşivinize kaydedilemedi: {cause}.</translation>
    </message>
    <message>
        <source>Dama keeps trying. To be safe, use Save As to keep the game somewhere else.</source>
        <translation>Dama denemeyi sürdürüyor. Güvende olmak için oyunu Farklı Kaydet ile başka bir yere kaydedin.</translation>
    </message>
    <message>
        <source>Another program has changed this game&apos;s file. Play goes on in a copy.</source>
        <translation>Bu oyunun dosyasını başka bir program değiştirdi. Oyun bir kopyada sürüyor.</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>&amp;Save</source>
        <translation>Kay&amp;det</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Farklı Kaydet…</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Oyunu Kaydet</translation>
    </message>
    <message>
        <source>game.pdn</source>
        <translation>oyun.pdn</translation>
    </message>
    <message>
        <source>Save the Game in a New File: “{name}” Is Not PDN</source>
        <translation>Oyunu Yeni Bir Dosyaya Kaydedin: “{name}” PDN Değil</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>“{name}” kaydedildi.</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>“{name}” kaydedilemedi: {cause}.</translation>
    </message>
    <message>
        <source>Use Save As to keep the game in another file.</source>
        <translation>Oyunu başka bir dosyada saklamak için Farklı Kaydet&apos;i kullanın.</translation>
    </message>
    <message>
        <source>“{name}” is in an older encoding that lacks some letters of this game.</source>
        <translation>“{name}” eski bir kodlamayla yazılmış; bu oyundaki bazı harfler o kodlamada yok.</translation>
    </message>
    <message>
        <source>Dama can save the whole file as UTF-8, which has every letter. The other games stay the same.</source>
        <translation>Dama bütün dosyayı, her harfi içeren UTF-8 ile kaydedebilir. Öbür oyunlar aynı kalır.</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>UTF-8 Olarak Kaydet</translation>
    </message>
</context>
<context>
    <name>SearchBar</name>
    <message>
        <source>Player, event, comment or FEN</source>
        <translation>Oyuncu, turnuva, yorum, FEN</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Ara</translation>
    </message>
    <message>
        <source>Filters ({count})</source>
        <translation>Filtreler ({count})</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtreler</translation>
    </message>
</context>
<context>
    <name>SelectionCard</name>
    <message>
        <source>Selected games: {count}</source>
        <translation>{count} oyun seçildi</translation>
    </message>
</context>
<context>
    <name>Servers</name>
    <message>
        <source>Always use the relay, and keep my address from my friend</source>
        <translation>Hep aktarıcıyı kullan, adresimi arkadaşımdan gizle</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>The mailbox introduces two players, who must both use the same one. The relay carries the game when they cannot reach each other. Leave a field empty for the magic-wormhole project&apos;s public server.</source>
        <translation>Posta kutusu iki oyuncuyu buluşturur; ikisi de aynı kutuyu kullanmalıdır. Birbirlerine ulaşamazlarsa oyunu aktarıcı taşır. magic-wormhole projesinin herkese açık sunucusu için alanı boş bırakın.</translation>
    </message>
    <message>
        <source>Mailbox</source>
        <translation>Posta kutusu</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Aktarıcı</translation>
    </message>
    <message>
        <source>Port for hosting</source>
        <translation>Oyun kurma portu</translation>
    </message>
</context>
<context>
    <name>SetCard</name>
    <message>
        <source>Choose a puzzle</source>
        <translation>Bir açmaz seçin</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <translation>Çözülen: {count}</translation>
    </message>
    <message>
        <source>{number} of {all}</source>
        <translation>{number} / {all}</translation>
    </message>
</context>
<context>
    <name>Sets</name>
    <message>
        <source>Dama puzzle {number}</source>
        <translation>Dama açmazı {number}</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Oyun böyle kurtulur.</translation>
    </message>
    <message>
        <source>The author looks at this move too, but it is not the solution. It costs you nothing.</source>
        <translation>Hazırlayan bu hamleye de bakmış, ama çözüm bu değil. Hata sayılmaz.</translation>
    </message>
    <message>
        <source>A fair try</source>
        <translation>İyi deneme</translation>
    </message>
    <message>
        <source>The author marks this move as a mistake.</source>
        <translation>Hazırlayan bu hamleyi hata olarak işaretlemiş.</translation>
    </message>
    <message>
        <source>The intended solution</source>
        <translation>Hazırlayanın çözümü</translation>
    </message>
    <message>
        <source>The author gives no moves here, so the solution is the engine&apos;s.</source>
        <translation>Hazırlayan burada hamle vermemiş; çözüm motorun.</translation>
    </message>
    <message>
        <source>Only the first {count} positions are set.</source>
        <translation>Yalnızca ilk {count} konum soruluyor.</translation>
    </message>
    <message>
        <source>Left out, as whole games or as damaged: {count}.</source>
        <translation>Tam oyun ya da bozuk olduğu için atlanan: {count}.</translation>
    </message>
    <message>
        <source>It is not the solution, though. Look again: it costs you nothing.</source>
        <translation>Ama çözüm bu değil. Yeniden bakın; hata sayılmaz.</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>İyi bir hamle</translation>
    </message>
    <message>
        <source>Find a way not to lose.</source>
        <translation>Kaybetmemenin yolunu bulun.</translation>
    </message>
    <message>
        <source>Find the way to win.</source>
        <translation>Kazanmanın yolunu bulun.</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Açmaz {number}</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Sıra Beyazda</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Sıra Siyahta</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>En iyi hamleyi bulun.</translation>
    </message>
    <message>
        <source>The author gives no moves here, so the engine is looking for a solution.</source>
        <translation>Hazırlayan burada hamle vermemiş; motor çözüm arıyor.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Bir saniye…</translation>
    </message>
    <message>
        <source>The author gives no moves here, and the engine finds no clear solution.</source>
        <translation>Hazırlayan burada hamle vermemiş, motor da açık bir çözüm bulamadı.</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Atlandı</translation>
    </message>
    <message>
        <source>The collection cannot be read: {cause}.</source>
        <translation>Koleksiyon okunamıyor: {cause}.</translation>
    </message>
    <message>
        <source>No puzzles</source>
        <translation>Açmaz yok</translation>
    </message>
    <message>
        <source>This collection has no set-up positions. Add some from Puzzles or Analysis.</source>
        <translation>Bu koleksiyonda dizilmiş konum yok. Açmazlar&apos;dan ya da Analiz&apos;den ekleyin.</translation>
    </message>
    <message>
        <source>Solved without a miss: {solved} of {all}.</source>
        <translation>Hatasız çözülen: {solved} / {all}.</translation>
    </message>
    <message>
        <source>End of the set</source>
        <translation>Setin sonu</translation>
    </message>
    <message>
        <source>All solved!</source>
        <translation>Hepsi çözüldü!</translation>
    </message>
    <message>
        <source>That wins too.</source>
        <translation>Bu da kazanıyor.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Genel</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Sunucular</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>Oyun sonları</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Ahşap</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Geleneksel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Yüksek karşıtlık</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>%{percent}</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Yazı boyutu</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animasyon</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ses</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notasyon</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standart</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Federasyon</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Koç</translation>
    </message>
    <message>
        <source>Warn me of blunders</source>
        <translation>Büyük hatada uyar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Show the piece first, then its route</source>
        <translation>Önce taşı, sonra yolunu göster</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Taş yemek</translation>
    </message>
    <message>
        <source>Play my only capture for me</source>
        <translation>Tek seçenek varsa benim yerime ye</translation>
    </message>
</context>
<context>
    <name>SettingsFeature</name>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>A&amp;yarlar…</translation>
    </message>
</context>
<context>
    <name>ShareMenu</name>
    <message>
        <source>S&amp;hare</source>
        <translation>&amp;Paylaş</translation>
    </message>
    <message>
        <source>Copy the Position as &amp;FEN</source>
        <translation>Konumu &amp;FEN Olarak Kopyala</translation>
    </message>
    <message>
        <source>Copy the Position as a P&amp;icture</source>
        <translation>Konumu &amp;Resim Olarak Kopyala</translation>
    </message>
    <message>
        <source>&amp;Copy the Game as PDN</source>
        <translation>&amp;Oyunu PDN Olarak Kopyala</translation>
    </message>
    <message>
        <source>The FEN is copied.</source>
        <translation>FEN kopyalandı.</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Resim kopyalandı.</translation>
    </message>
    <message>
        <source>The game was not copied: {cause}.</source>
        <translation>Oyun kopyalanamadı: {cause}.</translation>
    </message>
    <message>
        <source>The game is copied.</source>
        <translation>Oyun kopyalandı.</translation>
    </message>
    <message>
        <source>This game is too long for a GIF, which holds {limit} plies at most.</source>
        <translation>Bu oyun GIF için çok uzun; bir GIF en çok {limit} yarım hamle alır.</translation>
    </message>
    <message>
        <source>game</source>
        <translation>oyun</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>diyagram</translation>
    </message>
    <message>
        <source>Making the GIF…</source>
        <translation>GIF hazırlanıyor…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation>Dama</translation>
    </message>
    <message>
        <source>{format} pictures (*.{suffix})</source>
        <translation>{format} resimleri (*.{suffix})</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa Aktar</translation>
    </message>
    <message>
        <source>“{name}” was not saved: {cause}.</source>
        <translation>“{name}” kaydedilemedi: {cause}.</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>“{name}” kaydedildi.</translation>
    </message>
    <message>
        <source>Export a Diagram as &amp;PNG…</source>
        <translation>Diyagramı &amp;PNG Olarak Kaydet…</translation>
    </message>
    <message>
        <source>Export a Diagram as &amp;SVG…</source>
        <translation>Diyagramı &amp;SVG Olarak Kaydet…</translation>
    </message>
    <message>
        <source>Export the Game as an Animated &amp;GIF…</source>
        <translation>Oyunu Hareketli &amp;GIF Olarak Kaydet…</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>The moves as written</source>
        <translation>Yazıldığı haliyle hamleler</translation>
    </message>
</context>
<context>
    <name>SourceBar</name>
    <message>
        <source>Where to look</source>
        <translation>Bakılacak yer</translation>
    </message>
    <message>
        <source>The player&apos;s colour</source>
        <translation>Oyuncunun rengi</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>İki renkle de</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Beyazla</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Siyahla</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Merge mirror images</source>
        <translation>Simetrik konumları birleştir</translation>
    </message>
    <message>
        <source>Count a position and its mirror image, left for right, as one</source>
        <translation>Bir konumu ve sağı solu değişmiş ayna görüntüsünü bir say</translation>
    </message>
    <message>
        <source>Dama&apos;s book</source>
        <translation>Dama&apos;nın kitabı</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tüm oyunlar</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Oyunlarım</translation>
    </message>
    <message>
        <source>You, or a name</source>
        <translation>Siz ya da bir ad</translation>
    </message>
    <message>
        <source>Any player</source>
        <translation>Tüm oyuncular</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>{square}, empty.</source>
        <translation>{square}, boş.</translation>
    </message>
    <message>
        <source>{square}, white man.</source>
        <translation>{square}, beyaz taş.</translation>
    </message>
    <message>
        <source>{square}, white king.</source>
        <translation>{square}, beyaz dama.</translation>
    </message>
    <message>
        <source>{square}, black man.</source>
        <translation>{square}, siyah taş.</translation>
    </message>
    <message>
        <source>{square}, black king.</source>
        <translation>{square}, siyah dama.</translation>
    </message>
    <message>
        <source>The piece on {square} can go to {targets}.</source>
        <translation>{square} karesindeki taş şuralara gidebilir: {targets}.</translation>
    </message>
    <message>
        <source>White moves {start} to {end}.</source>
        <translation>Beyaz oynadı: {start} karesinden {end} karesine.</translation>
    </message>
    <message>
        <source>White jumps from {start} to {end}, capturing {victims}.</source>
        <translation>Beyaz atladı: {start} karesinden {end} karesine. Yediği: {victims}.</translation>
    </message>
    <message>
        <source>Black moves {start} to {end}.</source>
        <translation>Siyah oynadı: {start} karesinden {end} karesine.</translation>
    </message>
    <message>
        <source>Black jumps from {start} to {end}, capturing {victims}.</source>
        <translation>Siyah atladı: {start} karesinden {end} karesine. Yediği: {victims}.</translation>
    </message>
    <message>
        <source>The position after {start} to {end}.</source>
        <translation>{start} karesinden {end} karesine oynandıktan sonraki konum.</translation>
    </message>
    <message>
        <source>White kings: {squares}.</source>
        <translation>Beyaz damalar: {squares}.</translation>
    </message>
    <message>
        <source>White men: {squares}.</source>
        <translation>Beyaz taşlar: {squares}.</translation>
    </message>
    <message>
        <source>Black kings: {squares}.</source>
        <translation>Siyah damalar: {squares}.</translation>
    </message>
    <message>
        <source>Black men: {squares}.</source>
        <translation>Siyah taşlar: {squares}.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Tahta boş.</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Sıra Beyazda.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Sıra Siyahta.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the squares of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>The man is crowned.</source>
        <translation>Taş dama oldu.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>Yıldız: {earned} / {most}</translation>
    </message>
</context>
<context>
    <name>StartView</name>
    <message>
        <source>What would you like to look at?</source>
        <translation>Neye bakmak istersiniz?</translation>
    </message>
    <message>
        <source>Your saved games open here from Games.</source>
        <translation>Oyunlar sayfasından seçtiğiniz oyunlar da burada açılır.</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>You have offered a rematch.</source>
        <translation>Rövanş önerdiniz.</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>İpucu: {move}</translation>
    </message>
    <message>
        <source>Hint: move the piece on {square}. Ask again for its route.</source>
        <translation>İpucu: {square} karesindeki taşı oynayın. Yolu için bir daha sorun.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>İpucu aranıyor…</translation>
    </message>
    <message>
        <source>You have asked to take your move back.</source>
        <translation>Hamlenizi geri almayı istediniz.</translation>
    </message>
    <message>
        <source>A draw has been offered.</source>
        <translation>Beraberlik önerildi.</translation>
    </message>
    <message>
        <source>You are looking at an earlier position.</source>
        <translation>Önceki bir konuma bakıyorsunuz.</translation>
    </message>
    <message>
        <source>The clocks are paused. Move, or press Resume, to go on.</source>
        <translation>Saatler durdu. Devam etmek için oynayın ya da Sürdür&apos;e basın.</translation>
    </message>
    <message>
        <source>The clocks are paused. Press Resume to go on.</source>
        <translation>Saatler durdu. Devam etmek için Sürdür&apos;e basın.</translation>
    </message>
    <message>
        <source>The clocks start after the first move.</source>
        <translation>Saatler ilk hamleden sonra başlar.</translation>
    </message>
    <message>
        <source>Tap a piece and then a square, or drag it.</source>
        <translation>Taşa, sonra kareye tıklayın ya da sürükleyin.</translation>
    </message>
    <message>
        <source>Or press Space to use the keys.</source>
        <translation>Klavyeyle oynamak için Boşluk&apos;a basın.</translation>
    </message>
</context>
<context>
    <name>StepCommands</name>
    <message>
        <source>&amp;Start of the Game</source>
        <translation>Oyunun &amp;Başı</translation>
    </message>
    <message>
        <source>&amp;Previous Move</source>
        <translation>Ön&amp;ceki Hamle</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>&amp;Sonraki Hamle</translation>
    </message>
    <message>
        <source>&amp;Latest Move</source>
        <translation>So&amp;n Hamle</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>White {deeds}.</source>
        <comment>a list of deeds</comment>
        <translation>Beyaz {deeds}.</translation>
    </message>
    <message>
        <source>In return, White {deeds}.</source>
        <comment>a list of deeds</comment>
        <translation>Karşılığında Beyaz {deeds}.</translation>
    </message>
    <message>
        <source>Black {deeds}.</source>
        <comment>a list of deeds</comment>
        <translation>Siyah {deeds}.</translation>
    </message>
    <message>
        <source>In return, Black {deeds}.</source>
        <comment>a list of deeds</comment>
        <translation>Karşılığında Siyah {deeds}.</translation>
    </message>
    <message>
        <source>A white man gets through and is crowned.</source>
        <translation>Beyaz bir taşını geçirip damaya çıkar.</translation>
    </message>
    <message>
        <source>A black man gets through and is crowned.</source>
        <translation>Siyah bir taşını geçirip damaya çıkar.</translation>
    </message>
    <message>
        <source>gives {pieces}</source>
        <comment>a deed</comment>
        <translation>{pieces} verir</translation>
    </message>
    <message>
        <source>allows a crowning</source>
        <comment>a deed: lets the opponent make one king</comment>
        <translation>rakibine dama yolunu açar</translation>
    </message>
    <message numerus="yes">
        <source>allows {count} crownings</source>
        <comment>a deed</comment>
        <translation>
            <numerusform>rakibinin {count} taşına dama yolunu açar</numerusform>
        </translation>
    </message>
    <message>
        <source>takes {pieces}</source>
        <comment>a deed</comment>
        <translation>{pieces} yer</translation>
    </message>
    <message>
        <source>trades many pieces</source>
        <comment>a deed</comment>
        <translation>birçok taş değişir</translation>
    </message>
    <message>
        <source>wins {pieces}</source>
        <comment>a deed: comes out so much ahead</comment>
        <translation>{pieces} kazanır</translation>
    </message>
    <message>
        <source>crowns</source>
        <comment>a deed: makes one man a king</comment>
        <translation>damaya çıkar</translation>
    </message>
    <message numerus="yes">
        <source>crowns {count} men</source>
        <comment>a deed</comment>
        <translation>
            <numerusform>{count} taşını damaya çıkarır</numerusform>
        </translation>
    </message>
    <message>
        <source>draws the game</source>
        <comment>a deed</comment>
        <translation>oyunu berabere bitirir</translation>
    </message>
    <message>
        <source>wins the game</source>
        <comment>a deed</comment>
        <translation>oyunu kazanır</translation>
    </message>
    <message>
        <source>reaches a drawn ending</source>
        <comment>a deed</comment>
        <translation>berabere bitecek bir oyun sonuna geçer</translation>
    </message>
    <message>
        <source>reaches a won ending</source>
        <comment>a deed</comment>
        <translation>kazanacağı bir oyun sonuna geçer</translation>
    </message>
    <message>
        <source>{deeds}, {next}</source>
        <comment>the middle of a list of deeds</comment>
        <translation>{deeds}, {next}</translation>
    </message>
    <message>
        <source>{deeds}, and {last}</source>
        <comment>the end of a list of deeds that has an &apos;and&apos; already</comment>
        <translation>{deeds}, ayrıca {last}</translation>
    </message>
    <message>
        <source>{deeds} and {last}</source>
        <comment>the end of a list of deeds</comment>
        <translation>{deeds} ve {last}</translation>
    </message>
    <message>
        <source>{men} and {kings}</source>
        <comment>what is given or taken</comment>
        <translation>{men} ve {kings}</translation>
    </message>
    <message>
        <source>one man</source>
        <comment>what is given or taken</comment>
        <translation>bir taş</translation>
    </message>
    <message numerus="yes">
        <source>{count} men</source>
        <comment>what is given or taken</comment>
        <translation>
            <numerusform>{count} taş</numerusform>
        </translation>
    </message>
    <message>
        <source>one king</source>
        <comment>what is given or taken</comment>
        <translation>bir dama</translation>
    </message>
    <message numerus="yes">
        <source>{count} kings</source>
        <comment>what is given or taken</comment>
        <translation>
            <numerusform>{count} dama</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyCommands</name>
    <message>
        <source>&amp;Promote the Variation</source>
        <translation>&amp;Varyantı Yükselt</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>Yükselt</translation>
    </message>
    <message>
        <source>Make It the &amp;Main Line</source>
        <translation>Ana Varyant Ya&amp;p</translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation>Buradan Sonrasını &amp;Sil</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Rub Out the Dra&amp;wings</source>
        <translation>Çi&amp;zimleri Sil</translation>
    </message>
    <message>
        <source>Variation &amp;Above</source>
        <translation>Üstt&amp;eki Varyant</translation>
    </message>
    <message>
        <source>Variation &amp;Below</source>
        <translation>A&amp;lttaki Varyant</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>&amp;Motor</translation>
    </message>
    <message>
        <source>What Is &amp;Threatened?</source>
        <translation>&amp;Tehdit Ne?</translation>
    </message>
    <message>
        <source>What is threatened?</source>
        <translation>Tehdit ne?</translation>
    </message>
    <message>
        <source>The &amp;Best Line</source>
        <translation>&amp;En İyi Varyant</translation>
    </message>
    <message>
        <source>The &amp;Second Line</source>
        <translation>İ&amp;kinci Varyant</translation>
    </message>
    <message>
        <source>The &amp;Third Line</source>
        <translation>Üçü&amp;ncü Varyant</translation>
    </message>
    <message>
        <source>That would go too far: {cause}.</source>
        <translation>Bu, sınırı aşar: {cause}.</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>The engine helps nobody in an online game. Come back when it is over.</source>
        <translation>Çevrimiçi oyunda motor kimseye yardım etmez. Oyun bitince yine gelin.</translation>
    </message>
    <message>
        <source>Try any move for White.
Drag with the right button to draw.</source>
        <translation>Beyaz için bir hamle deneyin.
Çizmek için sağ tuşla sürükleyin.</translation>
    </message>
    <message>
        <source>Try any move for Black.
Drag with the right button to draw.</source>
        <translation>Siyah için bir hamle deneyin.
Çizmek için sağ tuşla sürükleyin.</translation>
    </message>
</context>
<context>
    <name>Subprocess</name>
    <message>
        <source>the process was stopped</source>
        <translation>işlem durduruldu</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Accuracy</source>
        <translation>İsabet</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>%{percent}</translation>
    </message>
    <message>
        <source>{side}, accuracy: {percent}</source>
        <translation>{side}, isabet: {percent}</translation>
    </message>
    <message>
        <source>{side}, {marks}: {count}</source>
        <translation>{side}, {marks}: {count}</translation>
    </message>
</context>
<context>
    <name>SystemErrors</name>
    <message>
        <source>Permission denied</source>
        <translation>Erişim izni yok</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Böyle bir dosya ya da klasör yok</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Diskte boş yer kalmadı</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Disk kotası aşıldı</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Dosya sistemi salt okunur</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Dosya zaten var</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Bu bir klasör</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Bu bir klasör değil</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Dosya adı çok uzun</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Dosya çok büyük</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Okuma/yazma hatası</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>Aygıt ya da kaynak meşgul</translation>
    </message>
    <message>
        <source>No such device</source>
        <translation>Böyle bir aygıt yok</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>Geçersiz değer</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>İç içe çok fazla sembolik bağlantı var</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Çok fazla dosya açık</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>Bellek yetmiyor</translation>
    </message>
</context>
<context>
    <name>TabStrip</name>
    <message>
        <source>Open games</source>
        <translation>Açık oyunlar</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>Yeni sekme</translation>
    </message>
    <message>
        <source>&amp;Close the Tab</source>
        <translation>Sekmeyi &amp;Kapat</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Sonraki Sekme</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Önceki Sekme</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Sekmeyi kapat</translation>
    </message>
    <message>
        <source>This game is not saved in a collection yet.</source>
        <translation>Bu oyun henüz bir koleksiyona kaydedilmedi.</translation>
    </message>
    <message>
        <source>Your changes to {file} are not saved.</source>
        <translation>{file} dosyasındaki değişiklikleriniz kaydedilmedi.</translation>
    </message>
    <message>
        <source>To keep them, choose File &gt; Save As.</source>
        <translation>Saklamak için Dosya &gt; Farklı Kaydet&apos;i seçin.</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>Kaydetmeden kapat</translation>
    </message>
</context>
<context>
    <name>Takebacks</name>
    <message>
        <source>Taken back: {moves}</source>
        <translation>Geri alındı: {moves}</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>{lesson}: {solved} of {total} solved</source>
        <translation>{lesson}: {total} alıştırmadan {solved} tanesi çözüldü</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>Set up</source>
        <translation>Diziliş</translation>
    </message>
    <message>
        <source>Enter a game</source>
        <translation>Oyun gir</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Konum</translation>
    </message>
    <message>
        <source>Unnamed study</source>
        <translation>Adsız çalışma</translation>
    </message>
    <message>
        <source>{white} – {black}</source>
        <translation>{white} – {black}</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Üst üste %n gün</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Ders: {title}</translation>
    </message>
    <message>
        <source>Puzzle of the day: solved</source>
        <translation>Günün açmazı çözüldü</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Günün açmazı</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>Yeniden denenecek %n hata</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to drill</source>
        <translation>
            <numerusform>Tekrarlanacak %n varyant</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress…</source>
        <translation>Gelişim…</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Hata {number} / {count}</translation>
    </message>
    <message>
        <source>Your mistake {number} of {count}</source>
        <translation>Sizin hatanız: {number} / {count}</translation>
    </message>
    <message>
        <source>Opponent&apos;s mistake {number} of {count}</source>
        <translation>Rakibin hatası: {number} / {count}</translation>
    </message>
    <message>
        <source>Your mistakes: {count}</source>
        <translation>Hatalarınız: {count}</translation>
    </message>
    <message>
        <source>Mistakes to go through: {count}</source>
        <translation>Bakılacak hata: {count}</translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation>Hata bulunmadı</translation>
    </message>
    <message>
        <source>No mistakes so far</source>
        <translation>Şimdilik hata yok</translation>
    </message>
    <message>
        <source>You are trying other moves</source>
        <translation>Başka hamleler deniyorsunuz</translation>
    </message>
    <message>
        <source>Move for either side. The game stays as played.</source>
        <translation>İki taraf için de oynayabilirsiniz. Oyun, oynandığı gibi kalır.</translation>
    </message>
    <message>
        <source>The review has not reached this move.</source>
        <translation>İnceleme henüz bu hamleye gelmedi.</translation>
    </message>
    <message>
        <source>Getting ready to review</source>
        <translation>İnceleme hazırlanıyor</translation>
    </message>
    <message>
        <source>Dama works out the endgames, this once.</source>
        <translation>Dama oyun sonlarını hesaplıyor. Bu yalnızca bir kez yapılır.</translation>
    </message>
    <message>
        <source>The engine is going through the game</source>
        <translation>Motor oyunu inceliyor</translation>
    </message>
    <message>
        <source>Mistakes appear as it finds them.</source>
        <translation>Hatalar bulundukça görünür.</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>Oyunun başı</translation>
    </message>
    <message>
        <source>Instead of {move}</source>
        <translation>{move} yerine</translation>
    </message>
    <message>
        <source>Ask the engine</source>
        <translation>Motora sor</translation>
    </message>
    <message>
        <source>Go to the first mistake</source>
        <translation>İlk hataya git</translation>
    </message>
    <message>
        <source>Go to your first mistake</source>
        <translation>İlk hatama git</translation>
    </message>
    <message>
        <source>What follows {move}</source>
        <translation>{move} hamlesinin devamı</translation>
    </message>
    <message>
        <source>The review is complete</source>
        <translation>İnceleme tamamlandı</translation>
    </message>
    <message>
        <source>Neither side gave much away.</source>
        <translation>İki taraf da önemli bir hata yapmadı.</translation>
    </message>
    <message>
        <source>The costliest move was {move}.</source>
        <translation>En pahalıya mal olan hamle: {move}.</translation>
    </message>
    <message>
        <source>Your costliest move was {move}.</source>
        <translation>Size en pahalıya mal olan hamle: {move}.</translation>
    </message>
    <message>
        <source>The line starts here.</source>
        <translation>Varyant burada başlıyor.</translation>
    </message>
    <message>
        <source>{move} ({step} of {steps})</source>
        <translation>{move} ({step} / {steps})</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Brilliant move</source>
        <translation>Harika hamle</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>İyi hamle</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>İlginç hamle</translation>
    </message>
    <message>
        <source>Doubtful move</source>
        <translation>Şüpheli hamle</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Hata</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Büyük hata</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>New to dama</source>
        <translation>Yeni başlıyorum</translation>
    </message>
    <message>
        <source>I play</source>
        <translation>Oynamayı bilirim</translation>
    </message>
    <message>
        <source>I am strong</source>
        <translation>İyi oynarım</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>the question</comment>
        <translation>Atla</translation>
    </message>
    <message>
        <source>How well do you play?</source>
        <translation>Damayla aranız nasıl?</translation>
    </message>
    <message>
        <source>Learn the rules</source>
        <translation>Kuralları öğren</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Şimdi değil</translation>
    </message>
    <message>
        <source>Learn it move by move, or just start playing.</source>
        <translation>Adım adım öğrenin ya da hemen oynayın.</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;kış</translation>
    </message>
    <message>
        <source>&amp;Mute the Sounds</source>
        <translation>Sesleri &amp;Kapat</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Tam &amp;Ekran</translation>
    </message>
    <message>
        <source>List of &amp;Keys</source>
        <translation>Tuş &amp;Listesi</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Git</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>White</source>
        <translation>Beyaz</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Siyah</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>Seviye {number}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Siz</translation>
    </message>
    <message>
        <source>Federation rules</source>
        <translation>Federasyon kuralları</translation>
    </message>
    <message>
        <source>Casual rules</source>
        <translation>Dostluk kuralları</translation>
    </message>
    <message>
        <source>two</source>
        <comment>a count of pieces</comment>
        <translation>iki</translation>
    </message>
    <message>
        <source>three</source>
        <comment>a count of pieces</comment>
        <translation>üç</translation>
    </message>
    <message>
        <source>four</source>
        <comment>a count of pieces</comment>
        <translation>dört</translation>
    </message>
    <message>
        <source>five</source>
        <comment>a count of pieces</comment>
        <translation>beş</translation>
    </message>
    <message>
        <source>six</source>
        <comment>a count of pieces</comment>
        <translation>altı</translation>
    </message>
    <message>
        <source>seven</source>
        <comment>a count of pieces</comment>
        <translation>yedi</translation>
    </message>
    <message>
        <source>eight</source>
        <comment>a count of pieces</comment>
        <translation>sekiz</translation>
    </message>
    <message>
        <source>nine</source>
        <comment>a count of pieces</comment>
        <translation>dokuz</translation>
    </message>
    <message>
        <source>ten</source>
        <comment>a count of pieces</comment>
        <translation>on</translation>
    </message>
    <message>
        <source>The notation does not say where the king stops: {square} is the nearest square that fits.</source>
        <translation>Notasyon damanın nerede durduğunu söylemiyor: uyan en yakın kare {square}.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Kazandınız</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} kazandı</translation>
    </message>
    <message>
        <source>You agreed a draw.</source>
        <translation>Beraberlikte anlaştınız.</translation>
    </message>
    <message>
        <source>The players agreed a draw.</source>
        <translation>Oyuncular beraberlikte anlaştı.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>Aynı konum üç kez oluştu.</translation>
    </message>
    <message>
        <source>Each side has made 40 moves with no capture and no man moved.</source>
        <translation>İki taraf da taş yemeden, yalnızca damalarla 40&apos;ar hamle yaptı.</translation>
    </message>
    <message>
        <source>Fifty king moves have been made since the last capture.</source>
        <translation>Son taş yendikten sonra elli dama hamlesi yapıldı.</translation>
    </message>
    <message>
        <source>This is the recorded result. No reason is given.</source>
        <translation>Kayıtlı sonuç bu. Nedeni belirtilmemiş.</translation>
    </message>
    <message>
        <source>You have no pieces left.</source>
        <translation>Taşınız kalmadı.</translation>
    </message>
    <message>
        <source>{name} has no pieces left.</source>
        <translation>{name} bütün taşlarını kaybetti.</translation>
    </message>
    <message>
        <source>You are blocked and cannot move.</source>
        <translation>Sıkıştınız, oynayacak hamleniz yok.</translation>
    </message>
    <message>
        <source>{name} is blocked and cannot move.</source>
        <translation>{name} sıkıştı, oynayacak hamlesi yok.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Pes ettiniz.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} pes etti.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Süreniz bitti.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name} süreden kaybetti.</translation>
    </message>
    <message>
        <source>Each side has one piece left. That draws at once, even though one could now take the other.</source>
        <translation>Gayyım: birer taş kaldı. Biri ötekini yiyebilecek olsa da oyun o anda berabere biter.</translation>
    </message>
    <message>
        <source>A lone king faces a lone king.</source>
        <translation>Tek damaya karşı tek dama kaldı.</translation>
    </message>
    <message>
        <source>Each side has one piece left.</source>
        <translation>Gayyım: birer taş kaldı.</translation>
    </message>
</context>
<context>
    <name>WorkDialog</name>
    <message>
        <source>Dama</source>
        <comment>the app&apos;s name</comment>
        <translation>Dama</translation>
    </message>
</context>
<context>
    <name>_CodeCard</name>
    <message>
        <source>The old code has stopped working. Give your friend this new one.</source>
        <translation>Eski kod artık çalışmıyor. Arkadaşınıza bu yeni kodu verin.</translation>
    </message>
    <message>
        <source>Your friend presses Join, then enters this code and this address.</source>
        <translation>Arkadaşınız Katıl&apos;a basıp bu kodu ve bu adresi girsin.</translation>
    </message>
    <message>
        <source>Read this code to your friend, who presses Join and enters it.</source>
        <translation>Bu kodu arkadaşınıza okuyun; Katıl&apos;a basıp kodu girsin.</translation>
    </message>
    <message>
        <source>If that address does not answer: {addresses}</source>
        <translation>Bu adres yanıt vermezse: {addresses}</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kodu kopyala</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopyalandı</translation>
    </message>
</context>
<context>
    <name>_Field</name>
    <message>
        <source>(Esc for a new name)</source>
        <translation>(Yeni ad için Esc)</translation>
    </message>
</context>
<context>
    <name>_GamesModel</name>
    <message>
        <source>White</source>
        <translation>Beyaz</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Siyah</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnuva</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Başlık</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Bozuk</translation>
    </message>
</context>
<context>
    <name>_List</name>
    <message>
        <source>Puzzles</source>
        <translation>Açmazlar</translation>
    </message>
</context>
<context>
    <name>_Progress</name>
    <message>
        <source>Moves judged</source>
        <translation>Değerlendirilen hamleler</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Preparing endgames… {percent}%</source>
        <translation>Oyun sonları… %{percent}</translation>
    </message>
    <message>
        <source>Reviewing… {percent}%</source>
        <translation>İnceleniyor… %{percent}</translation>
    </message>
    <message>
        <source>Stopped at {percent}%</source>
        <translation>Durduruldu: %{percent}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam</translation>
    </message>
</context>
<context>
    <name>_Rows</name>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n taş</numerusform>
        </translation>
    </message>
    <message>
        <source>No. {number}</source>
        <translation>No: {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n hamle</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Çözüldü</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Olmadı</translation>
    </message>
</context>
<context>
    <name>_Tile</name>
    <message>
        <source>Beaten with help</source>
        <translation>Yardımla yendiniz</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Yendiniz</translation>
    </message>
</context>
</TS>
