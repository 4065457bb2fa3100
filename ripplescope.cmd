@echo off
rem Starts Ripplescope on Windows, building it first if the sources have changed.
rem   ripplescope --help                  the commands
rem   ripplescope benchmark NAME [ARG..]  a benchmark (docs/architecture.md)
rem RIPPLESCOPE_OPTS adds options for Java, such as -Xmx8g.
setlocal DisableDelayedExpansion
set "ROOT=%~dp0."
set "BUILD=%~dp0target\launcher"
set "FOLDERS=src\main"
set "MAVEN=-Dmaven.test.skip"
set "MORE_CLASSES="
set "OPTIONS="
set "CACHE="
set "MAIN=org.ripplescope.Main"
set ARGUMENTS=%*
if "%~1"=="benchmark" call :benchmark
if "%~1"=="compare" call :spark %*

set "JDK="
call :try "%JAVA_HOME%"
call :try "%JAVA25_HOME%"
for %%V in ("Eclipse Adoptium" Java Microsoft Zulu BellSoft "Amazon Corretto") do (
  for /d %%D in ("%ProgramFiles%\%%~V\*") do call :try "%%~D"
)
for /d %%D in ("%USERPROFILE%\.jdks\*") do call :try "%%~D"
for %%J in (javac.exe) do call :try "%%~dp$PATH:J.."
if not defined JDK (
  >&2 echo Ripplescope needs JDK 25: install one, for example Eclipse Temurin 25, or set JAVA_HOME to it.
  exit /b 1
)

rem With /L, robocopy only lists: every source with its size and its time to the second.
rem Two starts in one second get the same random numbers, so the name also has the time's hundredths.
set "LISTING=%TEMP%\ripplescope-%RANDOM%-%TIME:~-2%"
(
  robocopy "%ROOT%" "%BUILD%\none" pom.xml /L /TS /BYTES /NJH /NJS /NDL /NC
  for %%F in (assets %FOLDERS%) do robocopy "%ROOT%\%%F" "%BUILD%\none" /L /S /TS /BYTES /NJH /NJS /NDL /NC
) >"%LISTING%"
call :built && call :cached || call :update
call :built
set "FAILED=%ERRORLEVEL%"
del "%LISTING%"
if not "%FAILED%"=="0" exit /b 1

if exist "%BUILD%\startup.jsa" set CACHE="-XX:SharedArchiveFile=%BUILD%\startup.jsa"
rem Java refuses to start with two kinds of cache.
set | findstr /r /i /c:"^RIPPLESCOPE_OPTS=.*-XX:AOT" /c:"^J.*_OPTIONS=.*-XX:AOT" >nul && set "CACHE="
"%JDK%\bin\java.exe" "@%ROOT%\packaging\jvm.options" "-Dripplescope.home=%ROOT%" %CACHE% %OPTIONS% %RIPPLESCOPE_OPTS% -cp "%MORE_CLASSES%%BUILD%\ripplescope.jar" %MAIN% %ARGUMENTS%
exit /b %ERRORLEVEL%

:benchmark
set "BUILD=%BUILD%-benchmark"
set "FOLDERS=src"
set "MAVEN=-DskipTests"
set "MORE_CLASSES=%BUILD%\ripplescope.jar;%BUILD%\test-classes;"
set "MAIN=org.ripplescope.benchmark.Benchmarks"
set ARGUMENTS=%ARGUMENTS:*benchmark=%
exit /b 0

:spark
if "%~1"=="" exit /b 0
if not "%~1"=="--spark" (
  shift
  goto spark
)
set "BUILD=%BUILD%-spark"
set "FOLDERS=src\main src\spark"
set "MAVEN=-Pspark -Dmaven.test.skip"
set "MORE_CLASSES=%BUILD%\ripplescope.jar;%BUILD%\spark\jars\*;"
set "OPTIONS=--sun-misc-unsafe-memory-access=allow"
exit /b 0

:try
if defined JDK exit /b 0
if not exist "%~1\bin\javac.exe" exit /b 0
if not exist "%~1\release" exit /b 0
findstr /r /c:"^JAVA_VERSION=.2[5-9]" /c:"^JAVA_VERSION=.[3-9][0-9]" <"%~1\release" >nul 2>&1 && set "JDK=%~f1"
exit /b 0

:built
fc /b "%LISTING%" "%BUILD%\sources.built" >nul 2>&1 || exit /b 1
exit /b 0

:cached
rem The build with Spark has no start-up cache.
if "%BUILD:~-6%"=="-spark" exit /b 0
fc /b "%JDK%\release" "%BUILD%\jdk.built" >nul 2>&1 || exit /b 1
fc /b "%ROOT%\packaging\jvm.options" "%BUILD%\options.built" >nul 2>&1 || exit /b 1
exit /b 0

:update
mkdir "%BUILD%" 2>nul
copy /y nul "%BUILD%\writable" >nul 2>&1 || (
  call :built || >&2 echo Ripplescope cannot build itself: "%ROOT%" is read-only.
  exit /b 0
)
:wait
rem Only one start can hold the lock open; ping is the pause that works without a console.
2>nul (>>"%BUILD%\lock" call ) || (
  ping -n 2 127.0.0.1 >nul
  goto wait
)
call :locked 9>>"%BUILD%\lock"
exit /b 0

:locked
call :built || call :maven || exit /b 0
call :cached && exit /b 0
rem The program works without its cache, so a failure is only logged.
"%JDK%\bin\java.exe" "-Dripplescope.home=%ROOT%" -cp "%BUILD%\ripplescope.jar" org.ripplescope.launch.StartupCache "%BUILD%\startup.jsa" "%ROOT%\packaging\jvm.options" >"%BUILD%\startup.log" 2>&1 <nul
type "%JDK%\release" >"%BUILD%\jdk.built"
type "%ROOT%\packaging\jvm.options" >"%BUILD%\options.built"
exit /b 0

:maven
where mvn >nul 2>&1 || (
  >&2 echo Ripplescope needs Maven for its first start: install Apache Maven 3.8 or later.
  exit /b 1
)
>&2 echo Building Ripplescope; the first time takes a minute or two.
del /f /q "%BUILD%\*.built" "%BUILD%\startup.*" >nul 2>&1
for %%F in (classes test-classes lib) do if exist "%BUILD%\%%F" rmdir /s /q "%BUILD%\%%F"
set "JAVA_HOME=%JDK%"
call mvn -B -f "%ROOT%\pom.xml" "-Dbuild.folder=%BUILD%" %MAVEN% package >"%BUILD%\build.log" 2>&1 <nul
if errorlevel 1 (
  >&2 echo The build failed: see "%BUILD%\build.log".
  exit /b 1
)
copy /y "%LISTING%" "%BUILD%\sources.built" >nul
exit /b 0
