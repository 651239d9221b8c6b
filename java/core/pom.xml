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

  <artifactId>ransu-core</artifactId>
  <name>Ransu core</name>
  <description>Engines, samplers, vector math, noise and a Monte Carlo runner.</description>

  <properties>
    <!-- The core is tested with the collector and compilers that its users have. -->
    <ransu.testTuning/>
    <ransu.unpublished>false</ransu.unpublished>
    <ransu.doclint>all/protected</ransu.doclint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-simple</artifactId>
      <version>${commons-rng.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-sampling</artifactId>
      <version>${commons-rng.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-distribution</artifactId>
      <version>1.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-inference</artifactId>
      <version>1.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ca.umontreal.iro.simul</groupId>
      <artifactId>ssj</artifactId>
      <version>${ssj.version}</version>
      <scope>test</scope>
      <exclusions>
        <!-- Its generators need nothing else. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.21.4</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Builds the host's native library into the jar, if the host can. -DskipNative gives a pure-Java jar. -->
    <profile>
      <id>native</id>
      <activation>
        <property>
          <name>!skipNative</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>native</id>
                <goals>
                  <goal>exec</goal>
                </goals>
                <phase>generate-resources</phase>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-XX:TieredStopAtLevel=1</argument>
                    <argument>${project.basedir}/../../native/cmake/RunIfInstalled.java</argument>
                    <argument>cmake</argument>
                    <argument>-DBUILD=${project.build.directory}/native</argument>
                    <argument>-DRESOURCES=${project.build.outputDirectory}/dev/ransu/internal/backend</argument>
                    <argument>-P</argument>
                    <argument>${project.basedir}/../../native/cmake/bundle.cmake</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!--
      These two repeat the tests tagged "parity" in a JVM whose vectors are capped, unless -Dtest picks tests by name.
      ./check leaves the first out on a CPU where that cap changes nothing.
    -->
    <profile>
      <id>parity-256</id>
      <activation>
        <property>
          <name>!test</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>parity-256</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <groups>parity</groups>
                  <argLine>${ransu.testFlags} -Dransu.isa=avx2 -Dransu.vectorBits=256</argLine>
                  <reportNameSuffix>256</reportNameSuffix>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>parity-128</id>
      <activation>
        <property>
          <name>!test</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>parity-128</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <groups>parity</groups>
                  <argLine>${ransu.testFlags} -Dransu.isa=baseline -Dransu.vectorBits=128</argLine>
                  <reportNameSuffix>128</reportNameSuffix>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
