package org.ripplescope.task;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;

/**
 * Text for the user, kept as a key with arguments so that a stored report can be shown in another
 * language.
 *
 * <p>The key's first segment names its bundle: {@code cascades.loss} is found in {@code
 * messages/cascades.properties} and its translations. Patterns follow {@link MessageFormat}, but an
 * apostrophe is an ordinary character.
 *
 * @param args strings, numbers or further messages
 */
public record Message(String key, List<Object> args) {
  private static final String LITERAL = "text";

  /** Says nothing; for a caption or label that is not needed. */
  public static final Message NONE = text("");

  public Message {
    args = args.stream().map(Message::storable).toList();
  }

  public static Message of(String key, Object... args) {
    return new Message(key, Arrays.asList(args));
  }

  /** Text that no language changes, such as a user's name or a method's id. */
  public static Message text(String text) {
    return of(LITERAL, text);
  }

  /** Whether a bundle has a pattern for this key. */
  public boolean translatable() {
    return key.equals(LITERAL) || bundle(Language.ENGLISH).containsKey(key);
  }

  /** The sentence as the user reads it, in the current language. */
  public String format() {
    return format(Language.current());
  }

  /** The sentence in one language; for text that is stored or that a program reads. */
  public String format(Language language) {
    if (key.equals(LITERAL)) {
      return args.getFirst().toString();
    }
    ResourceBundle bundle = bundle(language);
    if (!bundle.containsKey(key)) {
      return args.isEmpty() ? key : key + " " + args;
    }
    Object[] values =
        args.stream().map(a -> a instanceof Message m ? m.format(language) : a).toArray();
    // Numbers are written alike in every language, as they are in tables and options.
    return new MessageFormat(bundle.getString(key).replace("'", "''"), Locale.ENGLISH)
        .format(values);
  }

  @Override
  public String toString() {
    return format();
  }

  private ResourceBundle bundle(Language language) {
    return language.bundle(key.substring(0, key.indexOf('.')));
  }

  /** Gives each argument the type that it has after being stored and read back. */
  private static Object storable(Object arg) {
    return switch (arg) {
      case Message message -> message;
      case Integer whole -> whole.longValue();
      case Long whole -> whole;
      case Number number -> number.doubleValue();
      case Map<?, ?> stored when stored.get("args") instanceof List<?> nested ->
          new Message(String.valueOf(stored.get("key")), List.copyOf(nested));
      default -> arg.toString();
    };
  }
}
