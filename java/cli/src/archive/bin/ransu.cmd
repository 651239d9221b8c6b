@echo off
rem Starts the ransu command on the Java in JAVA_HOME, or else the one on the PATH. RANSU_OPTS holds extra JVM flags.
setlocal DisableDelayedExpansion
set "RANSU_JAVA="
for %%j in (java.exe) do set "RANSU_JAVA=%%~$PATH:j"
if exist "%JAVA_HOME%\bin\java.exe" set "RANSU_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined RANSU_JAVA (
  echo ransu: Java 25 or newer not found: install it, or point JAVA_HOME at it 1>&2
  exit /b 1
)
"%RANSU_JAVA%" "@%~dp0..\jvm.options" "-Dransu.launcher=%~f0" %RANSU_OPTS% -jar "%~dp0..\ransu-cli.jar" %*
exit /b %ERRORLEVEL%
