<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>samples</id>
  <formats>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>src/archive/run</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/archive/run.cmd</source>
      <lineEnding>crlf</lineEnding>
    </file>
    <file>
      <source>src/archive/README.md</source>
    </file>
    <file>
      <source>../scripts/jvm.args</source>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>../samples/assets</directory>
      <outputDirectory>assets</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>../docs</directory>
      <includes>
        <include>licences.md</include>
      </includes>
      <outputDirectory/>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>*:*:jar:*</include>
      </includes>
      <outputDirectory>lib</outputDirectory>
    </dependencySet>
  </dependencySets>
</assembly>
