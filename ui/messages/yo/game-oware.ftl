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
    Ayò Títa
game-oware-blurb = Jẹ méjì àti mẹ́ta, ní ìlànà òfin ìdíje ńlá.
game-oware-origin = Eré àwọn Akan ti ilẹ̀ Gánà, tí wọ́n ń fi ọ̀pọ̀ orúkọ pè káàkiri Ìwọ̀-Oòrùn Áfíríkà àti Caribbean. Òfin Abapa tí wọ́n ń lò nínú ìdíje ńlá nìyí.
game-oware-steps =
    Inú àwọn ihò nìkan ni kí o ta sí. Ọmọ ayò méjìlá tàbí jù bẹ́ẹ̀ lọ yóò fo ihò tí wọ́n ti kúrò.
    Tí ọmọ ayò rẹ tó kẹ́yìn bá sọ iye inú ihò alátakò rẹ kan di 2 tàbí 3, jẹ ẹ́. Padà sẹ́yìn, kí o jẹ àwọn ihò tó ṣáájú rẹ̀ náà lọ́kọ̀ọ̀kan, níwọ̀n ìgbà tí wọ́n bá jẹ́ ti alátakò rẹ, tí wọ́n sì ní 2 tàbí 3.
    O lè ta ìgbésẹ̀ tí ìbá jẹ gbogbo ọmọ ayò alátakò rẹ tán, ṣùgbọ́n kò ní jẹ nǹkan kan.
    Tí ìlà alátakò rẹ bá ṣófo, o gbọ́dọ̀ yan ìgbésẹ̀ tí yóò dé ibẹ̀.
    Ẹni tí ilé rẹ̀ bá ní tó { $majority } ló borí lójú ẹsẹ̀. Tí kò bá sí ìgbésẹ̀ láti ta, tàbí tí ipò kan náà bá wáyé lẹ́ẹ̀kejì, olúkúlùkù yóò kó ìlà tirẹ̀ sí ilé rẹ̀.
game-oware-example = { -ember } ta 4 láti ihò nọ́ńbà 5, ó sọ iye inú ihò mẹ́ta àkọ́kọ́ ti { -tide } di 2, 3 àti 2, ó sì jẹ gbogbo 7 náà.
game-oware-notes = { "" }
game-oware-tips =
    Máa ṣọ́ àwọn ihò tó ní ẹyọ kan tàbí méjì
    O lè jẹ ihò alátakò rẹ tó ní ọmọ ayò kan tàbí méjì, òun náà sì lè jẹ tìrẹ. Kí o tó ta, kà á wò bóyá ọmọ ayò tó kẹ́yìn lè bọ́ síbẹ̀.
game-oware-ending =
    { $reason ->
        [majority] Ọmọ ayò inú ilé kan ti tó { $majority }, èyí sì ju ìdajì gbogbo wọn lọ.
        [repetition] Ipò kan náà wáyé lẹ́ẹ̀kejì.
       *[other] Kò sí ìgbésẹ̀ láti ta.
    }

game-oware-lesson-sowing-blurb = { game-ayo-lesson-sowing-blurb }
game-oware-lesson-sowing-rule = { game-ayo-lesson-sowing-rule }
game-oware-lesson-sowing-moral = { game-ayo-lesson-sowing-moral }
game-oware-lesson-capture-blurb = Sọ iye inú ihò di méjì tàbí mẹ́ta.
game-oware-lesson-capture-rule = Tí ọmọ ayò rẹ tó kẹ́yìn bá sọ iye inú ọ̀kan lára ihò { -tide } di méjì tàbí mẹ́ta, ìwọ yóò jẹ wọ́n.
game-oware-lesson-capture-moral = Ọmọ ayò rẹ tó kẹ́yìn sọ wọ́n di { $captured }, wọ́n sì ti di tìrẹ.
game-oware-lesson-ending-blurb = Kó ọmọ ayò { $majority } jọ.
game-oware-lesson-ending-rule = Ọmọ ayò { $totalSeeds } ló wà, nítorí náà ẹni tí ilé rẹ̀ bá kọ́kọ́ ní { $majority } ló borí lójú ẹsẹ̀.
game-oware-lesson-ending-moral = O ti ní ju ìdajì lọ. Àwọn ọmọ ayò orí ọpọ́n kò ṣe pàtàkì mọ́.
