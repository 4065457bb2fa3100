package org.ripplescope.task;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.Supplier;

/** A language of the interface. One is current for the whole program; every Message follows it. */
public enum Language {
  ENGLISH(Locale.ENGLISH, "English"),
  CHINESE(Locale.SIMPLIFIED_CHINESE, "简体中文");

  /** The environment variable that overrides the system's language. */
  public static final String VARIABLE = "RIPPLESCOPE_LANGUAGE";

  private static final Language SYSTEM =
      find(Locale.getDefault(Locale.Category.DISPLAY).getLanguage()).orElse(ENGLISH);
  // Left to itself, ResourceBundle prefers the system's language to the base bundle, our English.
  private static final ResourceBundle.Control NO_FALLBACK =
      ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

  private static volatile Language current = ofEnvironment().orElse(SYSTEM);

  private static final ScopedValue<Language> SPOKEN = ScopedValue.newInstance();

  private final Locale locale;
  private final String ownName;

  Language(Locale locale, String ownName) {
    this.locale = locale;
    this.ownName = ownName;
  }

  public static Language current() {
    return SPOKEN.orElse(current);
  }

  /** Does some work in this language, on this thread alone, whatever the program's is. */
  public <T> T during(Supplier<T> work) {
    return ScopedValue.where(SPOKEN, this).call(work::get);
  }

  /** Makes this the language of every message that is formatted from now on. */
  public void use() {
    current = this;
  }

  /** The language of a tag such as {@code zh}, {@code zh-CN} or {@code zh_CN.UTF-8}. */
  public static Optional<Language> find(String tag) {
    String code = tag.strip().split("[-_.]", 2)[0];
    return Arrays.stream(values()).filter(each -> each.code().equalsIgnoreCase(code)).findFirst();
  }

  /** The language that {@link #VARIABLE} names. */
  public static Optional<Language> ofEnvironment() {
    return Optional.ofNullable(System.getenv(VARIABLE)).flatMap(Language::find);
  }

  /** The language that {@link #remember} last stored in a home folder. */
  public static Optional<Language> remembered(Path home) {
    try {
      return find(Files.readString(choiceIn(home)));
    } catch (IOException neverChosen) {
      return Optional.empty();
    }
  }

  /** Makes this the language of later starts. Its own small file is quick to read at each. */
  public void remember(Path home) {
    try {
      Files.createDirectories(choiceIn(home).resolveSibling(""));
      Files.writeString(choiceIn(home), code());
    } catch (IOException readOnlyHome) {
      // The choice then lasts until the program ends.
    }
  }

  /** What {@code --language} takes. */
  public String code() {
    return locale.getLanguage();
  }

  public Locale locale() {
    return locale;
  }

  /** The name in the language itself, which its readers can find whatever is shown. */
  public String ownName() {
    return ownName;
  }

  ResourceBundle bundle(String area) {
    return ResourceBundle.getBundle(
        "org.ripplescope.messages." + area, this == ENGLISH ? Locale.ROOT : locale, NO_FALLBACK);
  }

  private static Path choiceIn(Path home) {
    return home.resolve(".ripplescope").resolve("language");
  }
}
