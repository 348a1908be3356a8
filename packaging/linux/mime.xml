<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spellmoot-match">
    <comment>Spellmoot match</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="spellmoot"/>
    <glob pattern="*.moot"/>
  </mime-type>
</mime-info>
