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

"%JDK%\bin\java.exe" --add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED -XX:MaxRAMPercentage=70 "-Dripplescope.home=%ROOT%" %RIPPLESCOPE_OPTS% -cp "%BUILD%\ripplescope.jar;%BUILD%\spark\jars\*" org.ripplescope.Main %*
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
del "%BUILD%\sources.built" 2>nul
if exist "%BUILD%\classes" rmdir /s /q "%BUILD%\classes"
set "JAVA_HOME=%JDK%"
call mvn -B -f "%ROOT%\pom.xml" "-Dbuild.folder=%BUILD%" %PROFILE% -Dmaven.test.skip package >"%BUILD%\build.log" 2>&1 || (
  >&2 echo The build failed: see "%BUILD%\build.log".
  exit /b 1
)
copy /y "%LISTING%" "%BUILD%\sources.built" >nul
exit /b 0
