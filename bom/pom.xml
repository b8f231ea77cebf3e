<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, so that it sets the versions of Colonnade's artifacts and of nothing else. -->
  <groupId>dev.colonnade</groupId>
  <artifactId>colonnade-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>The versions of Colonnade's artifacts</description>

  <properties>
    <!-- In a game that inherits from this, project.version is the game's. -->
    <colonnade.version>0.1.0-SNAPSHOT</colonnade.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-storage</artifactId>
        <version>${colonnade.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-ecs-processor</artifactId>
        <version>${colonnade.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-ecs-core</artifactId>
        <version>${colonnade.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-engine</artifactId>
        <version>${colonnade.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-render-vulkan</artifactId>
        <version>${colonnade.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-physics-native</artifactId>
        <version>${colonnade.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-audio</artifactId>
        <version>${colonnade.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-kits-gameplay</artifactId>
        <version>${colonnade.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-kits-world</artifactId>
        <version>${colonnade.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-desktop</artifactId>
        <version>${colonnade.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-natives-linux-x64</artifactId>
        <version>${colonnade.version}</version>
        <type>pom</type>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-natives-linux-arm64</artifactId>
        <version>${colonnade.version}</version>
        <type>pom</type>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-natives-windows-x64</artifactId>
        <version>${colonnade.version}</version>
        <type>pom</type>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-natives-macos-x64</artifactId>
        <version>${colonnade.version}</version>
        <type>pom</type>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-natives-macos-arm64</artifactId>
        <version>${colonnade.version}</version>
        <type>pom</type>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <!-- This pom has no parent, and 'mvn spotless:apply' needs the plugin's name in every module. -->
  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
