@echo off
rem Starts Ripplescope on Windows, building it first if the sources have changed.
rem RIPPLESCOPE_OPTS adds options for Java, such as -Xmx8g.
setlocal
set "ROOT=%~dp0."
set "BUILD=%~dp0target\launcher"
set "PROFILE="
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

if not exist "%BUILD%" mkdir "%BUILD%"
rem With /L, robocopy only lists: every source with its size and its time to the second.
set "LISTING=%BUILD%\sources.%RANDOM%%RANDOM%"
(
  robocopy "%ROOT%" "%BUILD%\none" pom.xml /L /TS /BYTES /NJH /NJS /NDL /NC
  for %%F in (assets src\main src\spark) do robocopy "%ROOT%\%%F" "%BUILD%\none" /L /S /TS /BYTES /NJH /NJS /NDL /NC
) >"%LISTING%"
fc /b "%LISTING%" "%BUILD%\sources.built" >nul 2>&1 || call :build
set "FAILED=%ERRORLEVEL%"
del "%LISTING%"
if not "%FAILED%"=="0" exit /b 1

set "JARS=%BUILD%\ripplescope.jar"
set "OPTIONS="
set "CACHE="
if defined PROFILE (
  set "JARS=%JARS%;%BUILD%\spark\jars\*"
  set "OPTIONS=--sun-misc-unsafe-memory-access=allow"
) else (
  call :cache
)
rem Listing a project is over before the optimising compiler can repay its cost.
if "%~1"=="info" if "%~3"=="" set "OPTIONS=-XX:TieredStopAtLevel=1"
if "%~1"=="info" if "%~3"=="--json" set "OPTIONS=-XX:TieredStopAtLevel=1"
if "%~1"=="info" if "%~4"=="--json" set "OPTIONS=-XX:TieredStopAtLevel=1"

"%JDK%\bin\java.exe" "@%ROOT%\packaging\jvm.options" "-Dripplescope.home=%ROOT%" %CACHE% %OPTIONS% %RIPPLESCOPE_OPTS% -cp "%JARS%" org.ripplescope.Main %*
exit /b %ERRORLEVEL%

:spark
if "%~1"=="" exit /b 0
if not "%~1"=="--spark" (
  shift
  goto spark
)
set "BUILD=%BUILD%-spark"
set "PROFILE=-Pspark"
exit /b 0

:cache
rem The cache is made anew for another JDK or other options. The program works without it, so a failure is only logged.
fc /b "%JDK%\release" "%BUILD%\startup-jdk.built" >nul 2>&1 && fc /b "%ROOT%\packaging\jvm.options" "%BUILD%\startup-options.built" >nul 2>&1 || (
  "%JDK%\bin\java.exe" "-Dripplescope.home=%ROOT%" -cp "%JARS%" org.ripplescope.launch.StartupCache "%JARS%" "%ROOT%\packaging\jvm.options" >"%BUILD%\startup.log" 2>&1 <nul
  copy /y "%JDK%\release" "%BUILD%\startup-jdk.built" >nul
  copy /y "%ROOT%\packaging\jvm.options" "%BUILD%\startup-options.built" >nul
) 2>nul
rem Java refuses to start with two kinds of cache.
set | findstr /r /i /c:"^RIPPLESCOPE_OPTS=.*-XX:AOT" /c:"^J.*_OPTIONS=.*-XX:AOT" >nul && exit /b 0
if exist "%BUILD%\startup.jsa" set CACHE="-XX:SharedArchiveFile=%BUILD%\startup.jsa"
exit /b 0

:try
if defined JDK exit /b 0
if not exist "%~1\bin\javac.exe" exit /b 0
findstr /r /c:"^JAVA_VERSION=.2[5-9]" /c:"^JAVA_VERSION=.[3-9][0-9]" <"%~1\release" >nul 2>&1 && set "JDK=%~f1"
exit /b 0

:build
where mvn >nul 2>&1 || (
  >&2 echo Ripplescope needs Maven for its first start: install Apache Maven 3.8 or later.
  exit /b 1
)
>&2 echo Building Ripplescope; the first time takes a minute or two.
del /f /q "%BUILD%\*.built" "%BUILD%\startup.*" >nul 2>&1
for %%F in (classes lib) do if exist "%BUILD%\%%F" rmdir /s /q "%BUILD%\%%F"
set "JAVA_HOME=%JDK%"
call mvn -B -f "%ROOT%\pom.xml" "-Dbuild.folder=%BUILD%" %PROFILE% -Dmaven.test.skip package >"%BUILD%\build.log" 2>&1 || (
  >&2 echo The build failed: see "%BUILD%\build.log".
  exit /b 1
)
copy /y "%LISTING%" "%BUILD%\sources.built" >nul
exit /b 0
