<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-sokoban">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <icon name="nudge"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.hsb"/>
    <glob pattern="*.tsb"/>
    <glob pattern="*.osb"/>
  </mime-type>
  <mime-type type="application/x-sokoban+xml">
    <comment>Sokoban levels (XML)</comment>
    <sub-class-of type="application/xml"/>
    <icon name="nudge"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
