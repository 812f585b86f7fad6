<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-pattern">
    <comment>Game of Life pattern</comment>
    <sub-class-of type="text/plain"/>
    <icon name="life-studio"/>
    <!-- The weight wins .rle from an old picture format. -->
    <glob pattern="*.rle" weight="60"/>
    <glob pattern="*.cells"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.mc"/>
  </mime-type>
  <mime-type type="application/x-life-task">
    <comment>Life Studio lesson or puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="life-studio"/>
    <glob pattern="*.lifetask"/>
  </mime-type>
</mime-info>
