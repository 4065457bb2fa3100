package org.ripplescope.option;

import java.util.Optional;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * A setting, declared once. The form, {@code --set}, validation, the stored run and the reference
 * page all come from this.
 *
 * @param key the message key of its label; the last segment is the option's name, and {@code
 *     KEY.help} explains it in a sentence
 * @param advanced whether the form keeps it folded away
 */
public record Option<T>(String key, Domain<T> domain, String defaultText, boolean advanced) {
  public static Option<Integer> whole(String key, int defaultValue, int min, int max) {
    return of(key, new Domain.Whole(min, max), Integer.toString(defaultValue));
  }

  public static Option<Double> real(String key, double defaultValue, double min, double max) {
    return of(key, new Domain.Real(min, max), Double.toString(defaultValue));
  }

  public static <E extends Enum<E>> Option<E> choice(String key, E defaultValue) {
    return of(key, new Domain.Choice<>(defaultValue.getDeclaringClass()), Names.of(defaultValue));
  }

  public static Option<Boolean> flag(String key, boolean defaultValue) {
    return of(key, new Domain.Flag(), Boolean.toString(defaultValue));
  }

  public static Option<String> text(String key, String defaultValue) {
    return of(key, new Domain.Text(false), defaultValue);
  }

  /** A list of users by id or name, which exports can put under pseudonyms; empty by default. */
  public static Option<String> users(String key) {
    return of(key, new Domain.Text(true), "");
  }

  /** An option that is left to the method ({@code auto}) unless the user gives a value. */
  public static <T> Option<Optional<T>> auto(String key, Domain<T> domain) {
    return of(key, new Domain.WordOr<>("auto", domain), "auto");
  }

  public static <T> Option<T> of(String key, Domain<T> domain, String defaultText) {
    return new Option<>(key, domain, domain.canonical(defaultText), false);
  }

  public Option<T> asAdvanced() {
    return new Option<>(key, domain, defaultText, true);
  }

  public String name() {
    return key.substring(key.lastIndexOf('.') + 1);
  }

  public Message label() {
    return Message.of(key);
  }

  public Message help() {
    return Message.of(key + ".help");
  }

  /** The value that {@code text} spells, or a message that says what is accepted. */
  public T parse(String text) {
    return domain
        .parse(text.strip())
        .orElseThrow(
            () -> InputException.of("analysis.option.invalid", name(), domain.describe(), text));
  }
}
