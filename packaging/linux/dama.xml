<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts-pdn">
    <comment>Draughts game</comment>
    <comment xml:lang="tr">Dama oyunu</comment>
    <comment xml:lang="ar">مباراة دامة</comment>
    <acronym>PDN</acronym>
    <expanded-acronym>Portable Draughts Notation</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <icon name="dama"/>
    <glob pattern="*.pdn"/>
  </mime-type>
</mime-info>
