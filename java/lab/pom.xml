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

  <artifactId>ransu-lab</artifactId>
  <name>Ransu lab</name>
  <description>Diagnostics and plots for generators and seeding schemes.</description>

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
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-distribution</artifactId>
      <version>1.3</version>
    </dependency>
    <dependency>
      <!-- 4.0.3 declares no module name, so a published module cannot require it. -->
      <groupId>org.knowm.xchart</groupId>
      <artifactId>xchart</artifactId>
      <version>3.8.8</version>
      <!-- Its dependencies write PDF, SVG and GIF. -->
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
