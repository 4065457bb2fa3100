package org.ripplescope.workbench.document;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a command so that a shell passes on each argument as it is, and runs none of it. */
enum ShellQuoting {
  POSIX {
    @Override
    String quoted(String argument) {
      return "'" + argument.replace("'", "'\\''") + "'";
    }
  },

  /**
   * Windows' Command Prompt. A quote is doubled rather than escaped, so that the text stays quoted
   * when the launcher's batch file reads it a second time.
   */
  WINDOWS {
    @Override
    String quoted(String argument) {
      return argument.isEmpty()
          ? "\"\""
          : EXPANDED_OR_NOT
              .matcher(argument)
              .replaceAll(
                  part ->
                      Matcher.quoteReplacement(
                          part.group(1) != null
                              ? "^" + part.group()
                              : '"'
                                  + part.group()
                                      .replaceAll("(\\\\+)(?=\"|$)", "$1$1")
                                      .replace("\"", "\"\"")
                                  + '"'));
    }
  };

  private static final Pattern PLAIN = Pattern.compile("\\w[\\w.,:=/+-]*|--[\\w=.-]*");

  /** Quotes do not keep a variable from being expanded; a caret outside them does. */
  private static final Pattern EXPANDED_OR_NOT = Pattern.compile("([%!$`])|[^%!$`]+");

  abstract String quoted(String argument);

  /** No argument may hold a line break. */
  String line(List<String> arguments) {
    return arguments.stream()
        .map(argument -> PLAIN.matcher(argument).matches() ? argument : quoted(argument))
        .collect(Collectors.joining(" ", "ripplescope ", ""));
  }
}
