@echo off
rem The engine, under a name and an ending that Piskvork looks for.
"%~dp0gomoku.cmd" engine %*
