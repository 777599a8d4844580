@echo off
rem Opens Bagh in your browser. The game runs for as long as this window is open.
title Bagh
if exist "%~dp0bagh.exe" goto play
echo Unpack the download first: right-click the zip, and choose "Extract All".
pause
exit /b 1
:play
"%~dp0bagh.exe" serve --open %*
if errorlevel 1 pause
