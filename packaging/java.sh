# shellcheck shell=bash
# How the checkout's launcher and the installed one start Java.

# Java takes the encoding of file names from the locale, and a plain C locale cannot spell Chinese.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then export LC_ALL=C.UTF-8; fi

# The options that choose what Java runs, where that is not the program's jar alone.
program=()

# exec_java JAVA HOME FOLDER ARGUMENT...: HOME holds packaging/jvm.options and sample-projects, and
# FOLDER the jar and its start-up cache.
exec_java() {
  local java=$1 home=$2 cache=$3/startup.jsa options users
  ((${#program[@]})) || program=(-cp "$3/ripplescope.jar" org.ripplescope.Main)
  shift 3
  options=("@$home/packaging/jvm.options" "-Dripplescope.home=$home")
  if [[ $OSTYPE = linux* ]]; then options+=(-XX:+UseTransparentHugePages); fi
  # Java refuses to start with two kinds of cache.
  if [[ -e $cache && "${RIPPLESCOPE_OPTS:-}${JAVA_TOOL_OPTIONS:-}${JDK_JAVA_OPTIONS:-}" != *-XX:AOT* ]]; then
    options+=("-XX:SharedArchiveFile=$cache")
  fi
  read -ra users <<<"${RIPPLESCOPE_OPTS:-}"
  exec "$java" "${options[@]}" ${users[@]+"${users[@]}"} "${program[@]}" "$@"
}
