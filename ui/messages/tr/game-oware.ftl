game-oware-name = Oware
game-oware-aliases =
    Awalé
    Awélé
    Awari
    Wari
    Warri
    Ouril
    Abapa
    Ayò Ọlọ́pọ́n
game-oware-blurb = Turnuva kurallarıyla ikili ve üçlüleri al.
game-oware-origin = Gana’daki Akan halkının oyunu; Batı Afrika’da ve Karayipler’de birçok adla oynanır. Buradakiler, turnuvalarda kullanılan Abapa kurallarıdır.
game-oware-steps =
    Yalnızca kuyulara dağıt. On iki ya da daha çok taş dağıtırken taşların çıktığı kuyu atlanır.
    Son taşın, rakibinin bir kuyusunu 2 ya da 3 taşa çıkarırsa o kuyudaki taşları al. Ondan önceki kuyuları da, rakibine ait oldukları ve içlerinde 2 ya da 3 taş bulunduğu sürece, geriye doğru sırayla al.
    Rakibinin bütün taşlarını alacak bir hamle oynanabilir ama hiç taş almaz.
    Rakibinin bölgesi boşsa oraya ulaşan bir hamle seçmek zorundasın.
    Hazinesinde { $majority } taşa ulaşan hemen kazanır. Yapılacak hamle kalmazsa ya da aynı konum ikinci kez oluşursa her oyuncu kendi bölgesindeki taşları hazinesine koyar.
game-oware-example = { -ember }, 5. kuyudaki 4 taşı dağıtır, { -tide(case: "gen") } ilk üç kuyusunu 2, 3 ve 2 taşa çıkarır ve 7 taşın hepsini alır.
game-oware-notes = { "" }
game-oware-tips =
    Bir ve iki taşlı kuyulara dikkat et
    Rakibinin bir ya da iki taşlı kuyusu alınabilir; seninkiler de öyle. Oynamadan önce say: oraya bir son taş düşebilir mi?
game-oware-ending =
    { $reason ->
        [majority] Hazinelerden biri { $majority } taşa, yani bütün taşların yarısından fazlasına ulaştı.
        [repetition] Aynı konum ikinci kez oluştu.
       *[other] Yapılacak hamle kalmadı.
    }

game-oware-lesson-sowing-blurb = { game-ayo-lesson-sowing-blurb }
game-oware-lesson-sowing-rule = { game-ayo-lesson-sowing-rule }
game-oware-lesson-sowing-moral = { game-ayo-lesson-sowing-moral }
game-oware-lesson-capture-blurb = İkili ya da üçlü yap.
game-oware-lesson-capture-rule = Son taşın, { -tide(case: "gen") } bir kuyusunu iki ya da üç taşa çıkarırsa o taşları alırsın.
game-oware-lesson-capture-moral = Son taşınla kuyuda { $captured } taş oldu; hepsi senin.
game-oware-lesson-ending-blurb = { $majority } taşa ulaş.
game-oware-lesson-ending-rule = Toplam { $totalSeeds } taş var; bu yüzden hazinesinde { $majority } taşa ilk ulaşan hemen kazanır.
game-oware-lesson-ending-moral = Taşların yarısından fazlası sende. Kuyularda kalanların artık önemi yok.
