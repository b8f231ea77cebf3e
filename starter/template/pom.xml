<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It sets up the compiler, the tests and the jar. Its version is the engine's. -->
  <parent>
    <groupId>dev.colonnade</groupId>
    <artifactId>colonnade-game-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath/>
  </parent>

  <groupId>game</groupId>
  <artifactId>game</artifactId>
  <version>1.0</version>

  <properties>
    <!-- The class whose main method starts the game. -->
    <game.class>game.MyGame</game.class>
  </properties>

  <dependencies>
    <!-- The engine, with this machine's native libraries unless -Dcolonnade.platform names another's. -->
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-desktop</artifactId>
    </dependency>
    <!-- Silences the library that writes recordings. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Makes target/game.jar. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
