game-avalanche-name = Avalanche
game-avalanche-aliases =
    Avalanche Mancala
game-avalanche-blurb = Àtagbà àti àtúnta, láìsí jíjẹ.
game-avalanche-origin = Eré tí àwọn ọmọdé fẹ́ràn, tó so ọpọ́n Kalah pọ̀ mọ́ àtagbà àwọn eré bíi Congkak láti Gúúsù Ìlà-Oòrùn Éṣíà.
game-avalanche-steps =
    Ta bíi ti Kalah, kí o máa sọ sínú ilé tìrẹ pẹ̀lú. Kò sí jíjẹ.
    Tí òkúta rẹ tó kẹ́yìn bá bọ́ sí ihò tí kò ṣófo, ní ìhà èyíkéyìí, kó ihò yẹn kí o máa ta lọ.
    Tí ó bá bọ́ sí ilé rẹ, tún ta. Tí ó bá bọ́ sí ihò tó ṣófo, àsìkò títa rẹ parí.
    Eré máa ń parí bíi ti Kalah, ṣùgbọ́n ó dìgbà tí òkúta tó kẹ́yìn nínú ìgbésẹ̀ náà bá balẹ̀ kí a tó wò ó.†
game-avalanche-example = { -ember } ta 2 láti ihò nọ́ńbà 2 dé ihò nọ́ńbà 4, ó kó 3 tó wà níbẹ̀, ó ta wọ́n lọ dé ilé, ó sì gba àtúnta.
game-avalanche-notes = Pẹ̀lú òkúta mẹ́rin tàbí jù bẹ́ẹ̀ lọ nínú ihò kọ̀ọ̀kan, { -ember } lè borí kí { -tide } tó ta rárá. Ìdí nìyẹn tí a fi sábà máa ń fi mẹ́ta bẹ̀rẹ̀.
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
