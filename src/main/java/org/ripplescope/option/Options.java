package org.ripplescope.option;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ripplescope.data.Texts;
import org.ripplescope.task.InputException;

/** Checked values of options, as text by name. An option that is not listed has its default. */
public record Options(Map<String, String> values) {
  public static final Options DEFAULTS = new Options(Map.of());

  public Options {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }

  /**
   * Checks the user's settings and fills in every default, so a stored run names all its values.
   */
  public static Options resolve(List<Option<?>> declared, Map<String, String> settings) {
    List<String> names = declared.stream().map(Option::name).toList();
    for (String name : settings.keySet()) {
      if (!names.contains(name)) {
        throw names.isEmpty()
            ? InputException.of("analysis.option.none", name)
            : InputException.of("analysis.option.unknown", name, String.join(", ", names));
      }
    }
    Map<String, String> values = new LinkedHashMap<>();
    for (Option<?> option : declared) {
      String text = settings.getOrDefault(option.name(), option.defaultText());
      option.parse(text);
      values.put(option.name(), option.domain().canonical(text.strip()));
    }
    return new Options(values);
  }

  /** From the two columns in which a model stores them. */
  public static Options of(Texts names, Texts values) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      pairs.put(names.get(i), values.get(i));
    }
    return new Options(pairs);
  }

  public <T> T get(Option<T> option) {
    return option.parse(values.getOrDefault(option.name(), option.defaultText()));
  }

  public Options with(Option<?> option, String text) {
    Map<String, String> changed = new LinkedHashMap<>(values);
    changed.putAll(resolve(List.of(option), Map.of(option.name(), text)).values());
    return new Options(changed);
  }
}
