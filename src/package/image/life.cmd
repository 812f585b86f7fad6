@echo off
rem Starts Life Studio on the Java runtime that this script is part of.
setlocal

rem The commands have a start-up cache of their own, which holds nothing of JavaFX.
set cache=window
for %%c in (run play identify census render help --help --version) do if "%~1"=="%%c" set cache=commands

"%~dp0java.exe" "@CACHE_OPTION@=%~dp0..\lib\%cache%.cache" -m org.lifestudio/org.lifestudio.Main %*
exit /b %errorlevel%
