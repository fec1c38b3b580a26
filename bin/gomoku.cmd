@echo off
rem Starts Gomoku on Windows, from an unpacked archive or from a checkout after "mvn package".
setlocal
set "top=%~dp0.."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if exist "%top%\runtime\bin\java.exe" set "java=%top%\runtime\bin\java.exe"
set "jar=%top%\gomoku.jar"
if exist "%top%\pom.xml" set "jar=%top%\target\gomoku.jar"
if not exist "%jar%" goto unbuilt

rem This fails with no Java, and with one too old to load the game. It does not run the game.
"%java%" --dry-run -jar "%jar%" >nul 2>&1 || goto nojava

rem The JVM refuses two collectors, or a heap that starts above its limit, so ours yield to the user's.
set "memory=-XX:+UseSerialGC -Xms32m -Xmn16m"
set own=%JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %GOMOKU_OPTS% %_JAVA_OPTIONS%
for %%o in (%own%) do set "memory="
rem Left in the environment, they would make it print a notice, which Piskvork takes for a reply.
set "JAVA_TOOL_OPTIONS=" & set "JDK_JAVA_OPTIONS=" & set "_JAVA_OPTIONS="

"%java%" -XX:-UsePerfData -Xlog:disable "-XX:CompileCommandFile=%top%\bin\jit.txt" %memory% %own% -jar "%jar%" %*
exit /b %errorlevel%

:unbuilt
echo gomoku: gomoku.jar is missing. Unpack the archive again, or in a checkout run "mvn package". 1>&2
exit /b 1

:nojava
echo gomoku: Install Java 17 or newer, from https://adoptium.net for one, or set JAVA_HOME. 1>&2
exit /b 1
