<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.colonnade</groupId>
    <artifactId>colonnade-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>colonnade-storage</artifactId>
  <description>Off-heap tables, chunks and columns, with SIMD column operations</description>

  <properties>
    <module.name>dev.colonnade.storage</module.name>
    <maven.install.skip>false</maven.install.skip>
  </properties>

  <build>
    <plugins>
      <!-- Java has no generics over primitives, so the numeric columns are written once, in src/main/templates, and
           expanded here for each type. The results are compiled and linted like any other source. -->
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.build.directory}/generated-sources/columns/dev/colonnade/storage/column</outputDirectory>
          <resources>
            <resource>
              <directory>src/main/templates</directory>
              <filtering>true</filtering>
            </resource>
          </resources>
          <fileNameFiltering>true</fileNameFiltering>
          <propertiesEncoding>UTF-8</propertiesEncoding>
          <useDefaultDelimiters>false</useDefaultDelimiters>
          <delimiters>
            <delimiter>${*}</delimiter>
            <delimiter>__*__</delimiter>
          </delimiters>
        </configuration>
        <executions>
          <!-- The module has no resources, and these two would inherit the configuration above. -->
          <execution>
            <id>default-resources</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>default-testResources</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>byte</id>
            <phase>generate-sources</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration><filters><filter>src/main/filters/byte.properties</filter></filters></configuration>
          </execution>
          <execution>
            <id>short</id>
            <phase>generate-sources</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration><filters><filter>src/main/filters/short.properties</filter></filters></configuration>
          </execution>
          <execution>
            <id>int</id>
            <phase>generate-sources</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration><filters><filter>src/main/filters/int.properties</filter></filters></configuration>
          </execution>
          <execution>
            <id>long</id>
            <phase>generate-sources</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration><filters><filter>src/main/filters/long.properties</filter></filters></configuration>
          </execution>
          <execution>
            <id>float</id>
            <phase>generate-sources</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration><filters><filter>src/main/filters/float.properties</filter></filters></configuration>
          </execution>
          <execution>
            <id>double</id>
            <phase>generate-sources</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration><filters><filter>src/main/filters/double.properties</filter></filters></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>add-source</goal></goals>
            <configuration><sources>${project.build.directory}/generated-sources/columns</sources></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
