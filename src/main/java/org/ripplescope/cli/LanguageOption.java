package org.ripplescope.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Language;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** {@code --language}, which every command takes. */
final class LanguageOption {
  private static final String NAME = "--language";

  @Option(names = NAME, paramLabel = "en|zh", scope = ScopeType.INHERIT, converter = Tags.class)
  @Nullable Language checked;

  static final class Tags implements ITypeConverter<Language> {
    @Override
    public Language convert(String tag) {
      return Language.find(tag).orElseThrow(() -> new TypeConversionException(tag));
    }
  }

  /** The language for a command line: as typed, else the environment's, else the window's. */
  static Language chosen(String... args) {
    return typedIn(args)
        .or(Language::ofEnvironment)
        .or(() -> Language.remembered(Path.of(System.getProperty("user.home"))))
        .orElse(Language.current());
  }

  /** Looks ahead of the parser, so that a mistake earlier in the line is told in this language. */
  private static Optional<Language> typedIn(String... args) {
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
