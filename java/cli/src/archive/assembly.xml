<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>command</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>src/archive/bin/ransu</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/archive/bin/ransu.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>dos</lineEnding>
    </file>
    <file>
      <source>src/archive/jvm.options</source>
    </file>
    <file>
      <source>${project.build.directory}/ransu.bash</source>
      <outputDirectory>completion</outputDirectory>
    </file>
    <file>
      <source>${project.build.directory}/licenses/THIRD-PARTY.txt</source>
    </file>
    <!-- The other jars hold their licence, or share Ransu's. -->
    <file>
      <source>src/archive/LICENSE-jopt-simple.txt</source>
      <outputDirectory>lib</outputDirectory>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.build.directory}</directory>
      <outputDirectory/>
      <includes>
        <include>ransu-cli.jar</include>
        <include>lib/*.jar</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${ransu.root}</directory>
      <outputDirectory/>
      <includes>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
