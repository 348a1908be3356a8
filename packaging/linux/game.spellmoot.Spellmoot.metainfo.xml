<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.spellmoot.Spellmoot</id>
  <name>Spellmoot</name>
  <summary>A wizard battle for two to eight players</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Two to eight wizards meet on one small field with a hand of spells each. They summon
      creatures, bluff with illusions and tip the world towards law or chaos, until one is left.
    </p>
    <p>
      Play against the computer, at one screen, or over a network, in turn or all at once. Every
      move is saved as it is made, so a match outlives a crash or a dropped line.
    </p>
  </description>
  <launchable type="desktop-id">spellmoot.desktop</launchable>
  <provides>
    <binary>spellmoot</binary>
    <mediatype>application/x-spellmoot-match</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
