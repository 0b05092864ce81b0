@echo off
rem Double-click this on Windows.
set python=py -3
%python% --version >nul 2>&1 || set python=python
%python% --version >nul 2>&1 || (echo Daresay needs Python 3.11 or later. Get it from https://www.python.org/downloads/ & pause & exit /b 1)
%python% "%~dp0scripts\install.py" --start %* || pause
