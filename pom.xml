<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.ransu</groupId>
  <artifactId>ransu-parent</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <name>Ransu</name>
  <description>Random values and noise at billions a second, bit for bit equal to the reference algorithms.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
      <distribution>repo</distribution>
    </license>
  </licenses>

  <modules>
    <module>java/core</module>
    <module>java/compat</module>
    <module>java/lab</module>
    <module>java/cli</module>
    <module>java/examples</module>
    <module>java/spark</module>
    <module>bench</module>
    <module>bench/spark</module>
    <module>java/acceptance</module>
  </modules>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <ransu.root>${maven.multiModuleProjectDirectory}</ransu.root>
    <!-- -Pthorough adds the tests tagged "slow", as CI does. -Pexhaustive runs every test, as a release does. -->
    <ransu.skippedTags>slow,exhaustive</ransu.skippedTags>
    <!-- -Dransu.warnings=-g lists every warning, where this stops at the first class that has one. -->
    <ransu.warnings>-Werror</ransu.warnings>
    <ransu.testFlags>--add-modules jdk.incubator.vector --enable-native-access=ALL-UNNAMED</ransu.testFlags>
    <!--
      C2 would take up to half of the tests' processor time, mostly for code that soon stops running. The directives give it
      only the core's internals and the Vector API, which needs it. The JVM must not announce them on standard output,
      which is Surefire's channel.
    -->
    <ransu.testTuning>-XX:+UseSerialGC -XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput
      "-XX:CompilerDirectivesFile=${ransu.root}/.mvn/test-compilers.json"</ransu.testTuning>
    <ransu.errorProne>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.*</ransu.errorProne>
    <!-- The libraries turn this off: a release publishes nothing else. -->
    <ransu.unpublished>true</ransu.unpublished>
    <!-- The libraries turn this on: each public or protected member of their API must have full Javadoc. -->
    <ransu.doclint>none</ransu.doclint>
    <commons-rng.version>1.7</commons-rng.version>
    <jmh.version>1.37</jmh.version>
    <spark.version>4.3.0</spark.version>
    <ssj.version>3.3.2</ssj.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit-junit5</artifactId>
        <version>1.5.0</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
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
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <compilerArgs>
              <!-- "exports" would have every modular user of ours require JSpecify. -->
              <arg>-Xlint:all,-exports,-processing</arg>
              <arg>${ransu.warnings}</arg>
              <!-- Linking an invokedynamic for each concatenation would take much of a short program's time. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
          <executions>
            <execution>
              <id>default-compile</id>
              <configuration>
                <compilerArgs combine.children="append">
                  <arg>-Xdoclint:${ransu.doclint}</arg>
                  <arg>-Xdoclint/package:-dev.ransu.internal,-dev.ransu.internal.*,-dev.ransu.lab.internal,-dev.ransu.spark.internal,-dev.ransu.spark.example</arg>
                </compilerArgs>
              </configuration>
            </execution>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>${ransu.testFlags} ${ransu.testTuning}</argLine>
            <useModulePath>false</useModulePath>
            <excludedGroups>${ransu.skippedTags}</excludedGroups>
            <systemPropertyVariables>
              <ransu.root>${ransu.root}</ransu.root>
              <java.awt.headless>true</java.awt.headless>
              <archunit.resolveMissingDependenciesFromClassPath>false</archunit.resolveMissingDependenciesFromClassPath>
              <jqwik.database>${project.build.directory}/jqwik-database</jqwik.database>
              <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
              <jqwik.seeds.whenfixed>ALLOW</jqwik.seeds.whenfixed>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <manifest>
                <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
              <toggleOffOn/>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>thorough</id>
      <properties>
        <ransu.skippedTags>exhaustive</ransu.skippedTags>
      </properties>
    </profile>

    <profile>
      <id>exhaustive</id>
      <properties>
        <ransu.skippedTags/>
      </properties>
    </profile>

    <!-- Used by tools/release, which also supplies the native libraries. -->
    <profile>
      <id>release</id>
      <properties>
        <maven.install.skip>true</maven.install.skip>
        <maven.deploy.skip>${ransu.unpublished}</maven.deploy.skip>
        <maven.source.skip>${ransu.unpublished}</maven.source.skip>
        <maven.javadoc.skip>${ransu.unpublished}</maven.javadoc.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-resources-plugin</artifactId>
            <executions>
              <execution>
                <id>licence</id>
                <goals>
                  <goal>copy-resources</goal>
                </goals>
                <phase>process-resources</phase>
                <configuration>
                  <outputDirectory>${project.build.outputDirectory}/META-INF</outputDirectory>
                  <resources>
                    <resource>
                      <directory>${ransu.root}</directory>
                      <includes>
                        <include>LICENSE</include>
                        <include>NOTICE</include>
                      </includes>
                    </resource>
                  </resources>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- A published POM stands alone: no parent, no build and no test dependencies. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>flatten-maven-plugin</artifactId>
            <version>1.7.3</version>
            <executions>
              <execution>
                <goals>
                  <goal>flatten</goal>
                </goals>
                <phase>process-resources</phase>
                <configuration>
                  <flattenMode>ossrh</flattenMode>
                  <pomElements>
                    <profiles>remove</profiles>
                  </pomElements>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
                <configuration>
                  <doclint>all</doclint>
                  <failOnWarnings>true</failOnWarnings>
                  <excludePackageNames>*.internal,*.internal.*,*.example</excludePackageNames>
                  <detectOfflineLinks>false</detectOfflineLinks>
                  <notimestamp>true</notimestamp>
                  <bottom>Ransu ${project.version}, under the Apache License 2.0.</bottom>
                  <additionalOptions>--no-fonts</additionalOptions>
                  <additionalJOptions>
                    <option>-J-XX:TieredStopAtLevel=1</option>
                  </additionalJOptions>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-install-plugin</artifactId>
            <version>3.1.4</version>
          </plugin>
          <plugin>
            <artifactId>maven-deploy-plugin</artifactId>
            <version>3.1.4</version>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- tools/release -Psign signs what it publishes with gpg's default key. -->
    <profile>
      <id>sign</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <goals>
                  <goal>sign</goal>
                </goals>
                <configuration>
                  <skip>${ransu.unpublished}</skip>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The format check and Error Prone on all code, NullAway on the source alone. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.53.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${ransu.errorProne} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.ransu -XepOpt:NullAway:JSpecifyMode=true -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup -XepOpt:NullAway:ExcludedFieldAnnotations=org.openjdk.jmh.annotations.Param,picocli.CommandLine</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${ransu.errorProne} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
