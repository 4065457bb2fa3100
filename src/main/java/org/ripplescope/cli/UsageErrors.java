package org.ripplescope.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.ripplescope.task.Message;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line; picocli's own sentences are English only. */
final class UsageErrors {
  private UsageErrors() {}

  static Message describe(ParameterException error, List<String> typed) {
    return Message.of(
        "cli.usage", cause(error, typed), error.getCommandLine().getCommandSpec().qualifiedName());
  }

  private static Message cause(ParameterException error, List<String> typed) {
    return switch (error) {
      case UnmatchedArgumentException e when !e.getUnmatched().isEmpty() -> unmatched(e);
      case MissingParameterException e -> missing(e.getMissing(), typed);
      case OverwrittenOptionException e ->
          Message.of("help.error.twice", HelpPages.nameOf(e.getOverwritten()));
      case ParameterException e when e.getArgSpec() != null && e.getValue() != null ->
          Message.of(
              "help.error.value",
              HelpPages.nameOf(e.getArgSpec()),
              expected(e.getArgSpec()),
              e.getValue());
      default -> Message.text(String.valueOf(error.getMessage()));
    };
  }

  private static Message unmatched(UnmatchedArgumentException error) {
    String word = error.getUnmatched().getFirst();
    if (!error.isUnknownOption()) {
      return Message.of("help.error.extra", word);
    }
    return Message.of(
        word.startsWith("--") ? "help.error.unknown" : "help.error.dashed-name", word);
  }

  /** An option also lacks its value where that was taken for another option. */
  private static Message missing(List<ArgSpec> arguments, List<String> typed) {
    for (int at = 0; at + 1 < typed.size(); at++) {
      String option = typed.get(at);
      String next = typed.get(at + 1);
      if (next.matches("(?s)-[^-].*")
          && arguments.stream().map(HelpPages::nameOf).anyMatch(option::equals)) {
        return Message.of("help.error.dashed-value", option, next);
      }
    }
    return Message.of("help.error.missing", shown(arguments));
  }

  private static String shown(List<ArgSpec> arguments) {
    return arguments.stream()
        .map(a -> a.isOption() ? HelpPages.nameOf(a) + " " + a.paramLabel() : a.paramLabel())
        .collect(Collectors.joining(" "));
  }

  private static Message expected(ArgSpec argument) {
    return switch (argument.type().getSimpleName()) {
      case "int", "Integer", "long", "Long" -> Message.of("help.error.whole");
      case "double", "Double" -> Message.of("help.error.number");
      case "boolean" -> Message.of("help.error.no-value");
      default -> Message.text(argument.paramLabel());
    };
  }
}
