@echo off
rem Runs a sample with the Java in JAVA_HOME, or else the one on the PATH. It must be Java 25 or later.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" "@%~dp0jvm.args" -Dcolonnade.command=run -cp "%~dp0lib\*" dev.colonnade.samples.Samples %*
exit /b %ERRORLEVEL%
