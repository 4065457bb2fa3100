@echo off
rem Starts Ripplescope on Windows, building it first if the sources have changed.
rem   ripplescope --help                  the commands
rem   ripplescope benchmark NAME [ARG..]  a benchmark (docs/architecture.md)
rem RIPPLESCOPE_OPTS adds options for Java, such as -Xmx8g.
setlocal DisableDelayedExpansion
rem Java loses characters outside the code page, except in the environment. Short paths have none.
set RIPPLESCOPE_ARGUMENTS=%*
set "ROOT=%~dps0."

set "JAVA="
call :try "%JAVA_HOME%"
call :try "%JAVA25_HOME%"
for %%V in ("Eclipse Adoptium" Java Microsoft Zulu BellSoft "Amazon Corretto") do (
  for /d %%D in ("%ProgramFiles%\%%~V\*") do call :try "%%~D"
)
for /d %%D in ("%USERPROFILE%\.jdks\*") do call :try "%%~D"
for %%J in (javac.exe) do call :try "%%~dp$PATH:J.."
if not defined JAVA (
  >&2 echo Ripplescope needs JDK 25: install one, for example Eclipse Temurin 25, or set JAVA_HOME to it.
  exit /b 1
)

set "CLASSES=%ROOT%\target\launcher\classes"
set "SOURCE=%ROOT%\src\main\java\org\ripplescope\launch\Checkout.java"
"%JAVA%" -cp "%CLASSES%" org.ripplescope.launch.Checkout ready "%ROOT%" %* 2>nul
if errorlevel 1 goto build
"%JAVA%" -cp "%CLASSES%" org.ripplescope.launch.Checkout run "%ROOT%" %*
exit /b %ERRORLEVEL%

:build
"%JAVA%" "%SOURCE%" build "%ROOT%" %*
if errorlevel 1 exit /b 1
"%JAVA%" "%SOURCE%" run "%ROOT%" %*
exit /b %ERRORLEVEL%

:try
if defined JAVA exit /b 0
if not exist "%~1\bin\javac.exe" exit /b 0
if not exist "%~1\release" exit /b 0
set "VERSION=0"
for /f "usebackq tokens=1,2 delims==" %%A in ("%~1\release") do if "%%A"=="JAVA_VERSION" set "VERSION=%%~B"
for /f "delims=." %%V in ("%VERSION%") do if %%V geq 24 for %%J in ("%~1\bin\java.exe") do set "JAVA=%%~fsJ"
exit /b 0
