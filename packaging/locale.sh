# shellcheck shell=bash
# Java takes the encoding of file names from the locale, and a plain C locale cannot spell Chinese.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then export LC_ALL=C.UTF-8; fi
