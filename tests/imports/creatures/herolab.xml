<?xml version="1.0" encoding="UTF-8"?>
<document>
  <public>
    <character role="pc" name="Odile Marsh" playername="Samantha Realname">
      <size name="Medium"/>
      <classes level="6" summary="ranger 6"><class name="Ranger (Guide)" level="6"/></classes>
      <health hitdice="6d10+12" hitpoints="52" damage="9" currenthp="43"/>
      <attributes>
        <attribute name="Dexterity"><attrvalue text="16/18" base="16" modified="18"/></attribute>
        <attribute name="Constitution"><attrvalue text="14" base="14" modified="14"/></attribute>
      </attributes>
      <saves>
        <save abbr="Fort" save="+7"/>
        <save abbr="Ref" save="+9"/>
        <save abbr="Will" save=""/>
      </saves>
      <resistances><special name="Energy Resistance, Cold (5)" shortname="cold 5"/></resistances>
      <armorclass ac="19" touch="14" flatfooted="15" fromshield="+1"/>
      <initiative total="+4"/>
      <movement><speed value="30"/></movement>
      <feats><feat name="Rapid Shot"><description>Licensed words.</description></feat></feats>
      <ranged>
        <weapon name="+1 longbow (Str +2)" typetext="P" attack="+11/+6" crit="×3" damage="1d8+3">
          <description>Licensed words.</description>
        </weapon>
      </ranged>
      <minions>
        <character name="Burr" playername="Samantha Realname">
          <health hitpoints="16"/>
          <attributes>
            <attribute name="Constitution"><attrvalue text="-" base="0" modified="0"/></attribute>
          </attributes>
          <armorclass ac="14"/>
          <melee><weapon name="Claw x2 (Badger)" typetext="B/S" attack="+3" crit="×2" damage="1d3+1"/></melee>
        </character>
      </minions>
    </character>
  </public>
</document>
