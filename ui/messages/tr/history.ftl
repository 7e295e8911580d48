history-title = Geçmiş
history-loading = Oyunların okunuyor…
history-empty-title = Henüz oyun yok
history-empty = Bitirdiğin ya da yarım bıraktığın her oyun burada saklanır; sürdürebilir, analiz edebilir, kaydedebilir ya da paylaşabilirsin.
history-own-start = Kurduğun konum
history-fair-start = Adil başlangıç
history-match = Maç, { $number }. oyun
history-match-verdict =
    { $winner ->
        [nobody] Maç berabere
        [you] Maçı kazandın
       *[named] Maçı { $name } kazandı
    }
history-continue = Devam et
history-you-resigned = Çekildin
history-date = { DATETIME($started, dateStyle: "medium", timeStyle: "short") }
history-you-lost = Kaybettin
history-you-won =
    { $hint ->
        [true]
            { $undo ->
                [true] İpucu ve geri almayla kazandın
               *[false] İpucuyla kazandın
            }
       *[false]
            { $undo ->
                [true] Geri almayla kazandın
               *[false] Kazandın
            }
    }

history-delete = Sil
history-delete-title = Bu oyun silinsin mi?
history-delete-text = Oyun geçmişinden, sonuçlarından ve puan hesabından çıkarılır. Bu işlem geri alınamaz.
history-delete-yes = Oyunu sil
history-delete-no = Kalsın
history-deleted = Oyun silindi.

history-analyses = { $count } analiz
history-analysis = Analiz: { $title }
history-changed = Son değişiklik: { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
history-delete-analysis-title = Bu analiz silinsin mi?
history-delete-analysis-text = Hamleleri, varyantları ve yorumları silinir. { -sower(case: "loc") } oynadığın bir oyunsa oyunun kendisi geçmişinde kalır. Bu işlem geri alınamaz.
history-delete-analysis-yes = Analizi sil
history-analysis-deleted = Analiz silindi.
history-missing-analyses =
    { $count ->
        [one] { $count } analiz okunamıyor. Dosyası olduğu gibi bırakıldı.
       *[other] { $count } analiz okunamıyor. Dosyaları olduğu gibi bırakıldı.
    }

history-missing-damaged =
    { $count ->
        [one] { $count } oyun okunamıyor. Dosyası olduğu gibi bırakıldı.
       *[other] { $count } oyun okunamıyor. Dosyaları olduğu gibi bırakıldı.
    }
history-missing-newer = { $count } oyun daha yeni bir { -sower } sürümüyle kaydedilmiş; güncellediğinde görünecek.
history-missing-unreadable = { $count } oyun şu an okunamadı; okunabildiği anda görünecek.

tally-title = Bilgisayara karşı sonuçlar
tally-game = Oyun
tally-won = Galibiyet
tally-lost = Yenilgi
tally-drawn = Berabere
tally-helped = { $count } yardımlı
tally-helped-hint = Yardımlı galibiyette ipucu ya da geri alma kullanılmıştır.
