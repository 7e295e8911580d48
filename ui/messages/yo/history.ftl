history-title = Ìtàn
history-loading = À ń ka àwọn eré rẹ…
history-empty-title = Kò tíì sí eré kankan
history-empty = Gbogbo eré tí o bá parí tàbí tí o fi sílẹ̀ yóò wà níbí, kí o lè tẹ̀síwájú, tú u palẹ̀, fi pamọ́ tàbí fi ránṣẹ́.
history-own-start = Ipò tí o tò
history-fair-start = Ìbẹ̀rẹ̀ ọgbọọgba
history-match = Ìdíje, eré { $number }
history-match-verdict =
    { $winner ->
        [nobody] Ìdíje parí sí ọ̀mì
        [you] O borí ìdíje náà
       *[named] { $name } borí ìdíje náà
    }
history-continue = Tẹ̀síwájú
history-you-resigned = O juwọ́ sílẹ̀
history-date = { DATETIME($started, dateStyle: "medium", timeStyle: "short") }
history-you-lost = O pàdánù
history-you-won =
    { $hint ->
        [true]
            { $undo ->
                [true] O borí, pẹ̀lú ìmọ̀ràn àti ìdápadà
               *[false] O borí, pẹ̀lú ìmọ̀ràn
            }
       *[false]
            { $undo ->
                [true] O borí, pẹ̀lú ìdápadà
               *[false] O borí
            }
    }

history-delete = Pa rẹ́
history-delete-title = Ṣé kí a pa eré yìí rẹ́?
history-delete-text = Yóò kúrò nínú ìtàn rẹ, àkọsílẹ̀ rẹ àti òṣùwọ̀n rẹ. Èyí kò ṣeé dá padà.
history-delete-yes = Pa eré rẹ́
history-delete-no = Fi sílẹ̀
history-deleted = A ti pa eré náà rẹ́.

history-analyses = Ìtúpalẹ̀ { $count } lápapọ̀
history-analysis = Ìtúpalẹ̀ { $title }
history-changed = A yí i padà ní { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
history-delete-analysis-title = Ṣé kí a pa ìtúpalẹ̀ yìí rẹ́?
history-delete-analysis-text = Àwọn ìgbésẹ̀, ẹ̀ka àti àlàyé rẹ̀ yóò lọ. Eré tí o ta nínú { -sower } yóò ṣì wà nínú ìtàn rẹ. Èyí kò ṣeé dá padà.
history-delete-analysis-yes = Pa ìtúpalẹ̀ rẹ́
history-analysis-deleted = A ti pa ìtúpalẹ̀ náà rẹ́.
history-missing-analyses =
    { $count ->
        [1] Ìtúpalẹ̀ kan kò ṣeé kà. A fi fáìlì rẹ̀ sílẹ̀ bó ṣe wà.
       *[other] Àwọn ìtúpalẹ̀ { $count } kò ṣeé kà. A fi fáìlì wọn sílẹ̀ bí wọ́n ṣe wà.
    }

history-missing-damaged =
    { $count ->
        [1] Eré kan kò ṣeé kà. A fi fáìlì rẹ̀ sílẹ̀ bó ṣe wà.
       *[other] Àwọn eré { $count } kò ṣeé kà. A fi fáìlì wọn sílẹ̀ bí wọ́n ṣe wà.
    }
history-missing-newer =
    { $count ->
        [1] Ẹ̀yà { -sower } tó tuntun ju èyí lọ ló fi eré kan pamọ́, yóò sì hàn tí o bá gba ẹ̀yà tuntun.
       *[other] Ẹ̀yà { -sower } tó tuntun ju èyí lọ ló fi àwọn eré { $count } pamọ́, wọn yóò sì hàn tí o bá gba ẹ̀yà tuntun.
    }
history-missing-unreadable =
    { $count ->
        [1] A kò lè ka eré kan báyìí, yóò sì hàn ní kété tí ó bá ṣeé kà.
       *[other] A kò lè ka àwọn eré { $count } báyìí, wọn yóò sì hàn ní kété tí wọ́n bá ṣeé kà.
    }

tally-title = Àkọsílẹ̀ eré pẹ̀lú kọ̀ǹpútà
tally-game = Eré
tally-won = Borí
tally-lost = Pàdánù
tally-drawn = Ọ̀mì
tally-helped = { $count } pẹ̀lú ìrànwọ́
tally-helped-hint = Ìṣẹ́gun pẹ̀lú ìrànwọ́ ni èyí tó ní ìmọ̀ràn tàbí ìdápadà nínú.
