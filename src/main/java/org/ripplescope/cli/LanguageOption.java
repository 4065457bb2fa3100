package org.ripplescope.cli;

import java.util.Optional;
import org.ripplescope.task.Language;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** {@code --language}, which every command takes. */
final class LanguageOption {
  private static final String NAME = "--language";

  @Option(names = NAME, paramLabel = "en|zh", scope = ScopeType.INHERIT)
  void check(String tag) {
    if (Language.find(tag).isEmpty()) {
      throw new TypeConversionException(tag);
    }
  }

  /** Looks ahead of the parser, so that a mistake earlier in the line is told in this language. */
  static Optional<Language> typedIn(String... args) {
    for (int i = 0; i < args.length && !args[i].equals("--"); i++) {
      if (args[i].startsWith(NAME + "=")) {
        return Language.find(args[i].substring(NAME.length() + 1));
      }
      if (args[i].equals(NAME) && i + 1 < args.length) {
        return Language.find(args[i + 1]);
      }
    }
    return Optional.empty();
  }
}
