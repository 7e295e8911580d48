game-avalanche-name = Çığ
game-avalanche-aliases =
    Avalanche
    Avalanche Mancala
game-avalanche-blurb = Aktarma ve ek hamle var, taş alma yok.
game-avalanche-origin = Okul bahçelerinin gözdesi. Kalah tahtasını, Güneydoğu Asya’nın Congkak gibi oyunlarındaki aktarmalı dağıtmayla birleştirir.
game-avalanche-steps =
    Kalah’taki gibi, kendi hazinene de taş bırakarak dağıt. Taş alma yoktur.
    Son taşın, hangi bölgede olursa olsun, dolu bir kuyuya düşerse o kuyudaki bütün taşlarla dağıtmayı sürdür.
    Hazinene düşerse yeniden oyna. Boş bir kuyuya düşerse sıran biter.
    Oyun Kalah’taki gibi biter; buna hamlenin son taşı düştükten sonra bakılır.†
game-avalanche-example = { -ember }, 2. kuyudaki 2 taşı dağıtıp 4. kuyuya varır, oradaki 3 taşla devam edip hazineye ulaşır ve ek hamle kazanır.
game-avalanche-notes = Kuyu başına dört ya da daha çok taş olursa { -ember }, { -tide } daha hiç oynamadan kazanabilir. Standart başlangıç bu yüzden üç taşlıdır.
game-avalanche-tips =
    { tip-count }

    { tip-nearest }
game-avalanche-ending = { game-kalah-ending }

game-avalanche-lesson-sowing-blurb = { game-kalah-lesson-sowing-blurb }
game-avalanche-lesson-sowing-rule = { game-kalah-lesson-sowing-rule }
game-avalanche-lesson-sowing-moral = { game-kalah-lesson-sowing-moral }
game-avalanche-lesson-capture-blurb = { "" }
game-avalanche-lesson-capture-rule = { "" }
game-avalanche-lesson-capture-moral = { "" }
game-avalanche-lesson-ending-blurb = { game-kalah-lesson-ending-blurb }
game-avalanche-lesson-ending-rule = { game-kalah-lesson-ending-rule }
game-avalanche-lesson-ending-moral = { game-kalah-lesson-ending-moral }
