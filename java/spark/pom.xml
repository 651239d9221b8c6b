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

  <artifactId>ransu-spark</artifactId>
  <name>Ransu for Spark</name>
  <description>Monte Carlo runs, Datasets of draws and random columns that do not depend on the partitioning.</description>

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
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <!-- Spark's jars cannot go on a module path. -->
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <legacyMode>true</legacyMode>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Kryo needs these packages open. -->
          <argLine>
            ${ransu.testFlags} --sun-misc-unsafe-memory-access=allow -XX:+UseSerialGC -XX:TieredStopAtLevel=1
            --add-opens=java.base/java.lang.invoke=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED
            --add-opens=java.base/java.util=ALL-UNNAMED
          </argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
          <systemPropertyVariables>
            <log4j2.configurationFile>${project.basedir}/log4j2.properties</log4j2.configurationFile>
            <!-- The tests fail tasks on purpose. -->
            <ransu.sparkLog>off</ransu.sparkLog>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <configuration>
              <archive>
                <manifestEntries>
                  <Automatic-Module-Name>dev.ransu.spark</Automatic-Module-Name>
                </manifestEntries>
              </archive>
              <excludes>
                <exclude>dev/ransu/spark/example/**</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>example</id>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>example</classifier>
              <archive>
                <manifest>
                  <mainClass>dev.ransu.spark.example.OptionPrice</mainClass>
                </manifest>
              </archive>
              <includes>
                <include>dev/ransu/spark/example/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Lists Spark's jars for ./submit and the benchmarks. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <phase>package</phase>
            <configuration>
              <includeScope>provided</includeScope>
              <outputFile>${project.build.directory}/spark.classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
