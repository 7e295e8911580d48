players-title = Oyuncular
players-who = Kim oynuyor?
players-hint = Her oyuncunun kendi oyunları, puanları, dersleri ve bulmacaları olur.
player-unnamed = Oyuncu 1
player-you = Sen
player-add = Oyuncu ekle
player-edit = Ad ve resim
player-edit-named = Düzenle: { $name }
player-edit-own = Adını ve resmini düzenle
player-name = Ad
player-picture = Resim
player-save = Kaydet

player-delete = Sil
player-delete-title = { $name } silinsin mi?
player-delete-text = { $name } adlı oyuncunun puanları, günlük serisi, { $games } oyunu, { $analyses } analizi, bitirdiği { $lessons } ders ve çözdüğü { $puzzles } bulmaca silinir. Bu işlem geri alınamaz.
player-delete-stays = Başka oyuncularla oynanan { $count } oyun onların geçmişinde kalır; { $name } adı ve aralarındaki skor da kalır.
player-delete-yes = Oyuncuyu sil
player-delete-no = Oyuncu kalsın
player-deleted = { $name } silindi.

name-fault-empty = Oyuncuya bir ad ver.
name-fault-tooLong = Ad en çok { $most } harfli olabilir.
name-fault-taken = Bu adı başka bir oyuncu kullanıyor.
error-tooManyPlayers = En çok { $most } oyuncu olabilir.

portrait-sun = Güneş
portrait-moon = Ay
portrait-star = Yıldız
portrait-flower = Çiçek
portrait-bird = Kuş
portrait-cat = Kedi
portrait-dog = Köpek
portrait-fish = Balık
portrait-rabbit = Tavşan
portrait-snail = Salyangoz
portrait-squirrel = Sincap
portrait-turtle = Kaplumbağa

seat-guest = Misafir
seat-hint = İki oyuncu seç, aralarındaki skoru { -sower } tutsun.
rivalry =
    { $draws ->
        [0] Şimdiye kadar { $first } { $wins }, { $second } { $losses } oyun kazandı.
       *[other] Şimdiye kadar { $first } { $wins }, { $second } { $losses } oyun kazandı; { $draws } oyun berabere bitti.
    }
rivals-title = Diğer oyunculara karşı
rivals-score = { $wins } galibiyet, { $losses } yenilgi, { $draws } beraberlik

rating-title = Puanlar
rating-none = Henüz puan yok.
rating-provisional = Geçici
rating-explained = Bilgisayara karşı oynadıkça her oyun türünde ayrı bir puanın olur; bu ölçekte { level-river } 1500 puandır. Çekildiğin oyunlar da sayılır. İpucu ya da geri alma kullandığın oyunlar ile senin kurduğun bir konumdan başlayanlar sayılmaz.
rating-trend =
    { $way ->
        [up] { $games } oyunda { $points } puan arttı.
        [down] { $games } oyunda { $points } puan azaldı.
       *[level] { $games } oyunda değişmedi.
    }
rating-changed =
    { $way ->
        [up] Puanın { $points } artarak { $rating } oldu.
        [down] Puanın { $points } azalarak { $rating } oldu.
       *[level] Puanın { $rating } olarak kaldı.
    }
rating-changed-provisional =
    { $way ->
        [up] Geçici puanın { $points } artarak { $rating } oldu.
        [down] Geçici puanın { $points } azalarak { $rating } oldu.
       *[level] Geçici puanın { $rating } olarak kaldı.
    }
rating-unchanged = Puanlanmadı: yardım alındı ya da oyun senin kurduğun bir konumdan başladı.
rating-even = Sana en denk rakip: { $level }.
