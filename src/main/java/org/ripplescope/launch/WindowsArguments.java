package org.ripplescope.launch;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;

/**
 * The command line as the Windows launchers pass it on: in the environment, which keeps every
 * character. Java's own arguments lose those that the system's code page lacks.
 */
public final class WindowsArguments {
  private WindowsArguments() {}

  /** Empty unless such a launcher started this process. */
  public static Optional<String[]> given() {
    return Optional.ofNullable(System.getProperty("ripplescope.arguments"))
        .map(variable -> split(System.getenv().getOrDefault(variable, "")).toArray(String[]::new));
  }

  /**
   * By the rules of Microsoft's C runtime. As for java.exe, wildcards outside quotes name files.
   */
  static List<String> split(String line) {
    List<String> arguments = new ArrayList<>();
    Matcher word =
        Pattern.compile("(?:\\\\[\\\\\"]|\"(?:\\\\[\\\\\"]|[^\"])*+\"?|[^ \\t\"])++").matcher(line);
    while (word.find()) {
      String typed = word.group();
      String argument = unquoted(typed);
      boolean wild = typed.replaceAll("\"[^\"]*\"?", "").matches(".*[*?].*");
      arguments.addAll(wild ? files(argument) : List.of(argument));
    }
    return arguments;
  }

  private static String unquoted(String typed) {
    StringBuilder argument = new StringBuilder();
    boolean quoted = false;
    Matcher part = Pattern.compile("(\\\\*)\"|(?s).").matcher(typed);
    for (int at = 0; part.find(at); ) {
      at = part.end();
      if (part.group(1) == null) {
        argument.append(part.group());
        continue;
      }
      int backslashes = part.group(1).length();
      argument.repeat('\\', backslashes / 2);
      if (backslashes % 2 == 1) {
        argument.append('"');
      } else if (quoted && typed.startsWith("\"", at)) {
        argument.append('"');
        at++;
      } else {
        quoted = !quoted;
      }
    }
    return argument.toString();
  }

  /** The files that match the pattern's last part, in order; or the pattern, if none does. */
  private static List<String> files(String pattern) {
    String folder = pattern.substring(0, FilenameUtils.indexOfLastSeparator(pattern) + 1);
    String[] names =
        new File(folder + ".")
            .list(
                (_, name) ->
                    FilenameUtils.wildcardMatch(folder + name, pattern, IOCase.INSENSITIVE));
    return names == null || names.length == 0
        ? List.of(pattern)
        : Stream.of(names).sorted().map(name -> folder + name).toList();
  }
}
