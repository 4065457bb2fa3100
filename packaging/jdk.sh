# shellcheck shell=bash
# Finds a JDK to build with, and sets $jdk to its folder.

fail() {
  echo "$1" >&2
  exit 1
}

# Succeeds, and sets $jdk, if the folder holds a JDK of version 24 or later.
is_jdk() {
  local line
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while read -r line; do
    if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= 24)); then
      # shellcheck disable=SC2034 # For the script that reads this one.
      jdk=$1
      return 0
    fi
  done <"$1/release"
  return 1
}

find_jdk() {
  local folder
  for folder in "${JAVA_HOME:-}" "${JAVA25_HOME:-}" "${CONDA_PREFIX:-}/lib/jvm" /usr/lib/jvm/* /usr/java/* /opt/* \
    /opt/java/* {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home "${HOME:-}"/{.jdks,.sdkman/candidates/java}/*; do
    is_jdk "$folder" && return
  done
  folder=$(readlink -f "$(command -v javac)" 2>/dev/null) && is_jdk "${folder%/bin/javac}" && return
  fail "Ripplescope needs JDK 25: install one (for example Eclipse Temurin 25), or set JAVA_HOME to it."
}

find_jdk
