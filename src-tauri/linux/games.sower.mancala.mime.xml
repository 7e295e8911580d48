<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ogn">
    <comment>Mancala game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sower"/>
    <glob pattern="*.ogn"/>
  </mime-type>
</mime-info>
