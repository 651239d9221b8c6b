<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ransu</groupId>
    <artifactId>ransu-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ransu-compat</artifactId>
  <name>Ransu compat</name>
  <description>Other systems' generators, call for call.</description>

  <properties>
    <ransu.unpublished>false</ransu.unpublished>
    <ransu.doclint>all/protected</ransu.doclint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ransu</groupId>
      <artifactId>ransu-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- NumPy's licence must travel with its table. -->
      <resource>
        <directory>${ransu.root}</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>NOTICE</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
