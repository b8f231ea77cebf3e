<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.colonnade</groupId>
    <artifactId>colonnade-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <!-- Each platform is an artifact and not a profile, because Gradle ignores a dependency's profiles. -->
  <artifactId>colonnade-natives</artifactId>
  <packaging>pom</packaging>
  <description>The parent of the lists of each platform's native libraries</description>

  <modules>
    <module>linux-x64</module>
    <module>linux-arm64</module>
    <module>windows-x64</module>
    <module>macos-x64</module>
    <module>macos-arm64</module>
  </modules>

  <properties>
    <maven.install.skip>false</maven.install.skip>
    <!-- Each platform replaces these. -->
    <lwjgl.natives>natives-linux</lwjgl.natives>
    <jolt.artifact>jolt-jni-Linux64</jolt.artifact>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-glfw</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-ktx</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-meshoptimizer</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-openal</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-shaderc</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-stb</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-vma</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <!-- Jolt's classes are published with each platform's library. -->
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>${jolt.artifact}</artifactId>
      <version>${jolt.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>${jolt.artifact}</artifactId>
      <version>${jolt.version}</version>
      <classifier>ReleaseSp</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
