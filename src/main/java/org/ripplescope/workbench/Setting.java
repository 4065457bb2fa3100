package org.ripplescope.workbench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.project.Content;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.task.Terms;

/**
 * The value that a result had for one of its options.
 *
 * @param text as commands spell it
 * @param changed whether that is not the default
 */
public record Setting(Option<?> option, String text, boolean changed) {
  /** Those of a run, or those that a comparison gave to all its methods. */
  public static List<Setting> of(Content.Result result, Pseudonymiser naming) {
    Study study = Studies.named(result.origin().analysis());
    return switch (result) {
      case Content.StoredRun run ->
          of(
              study instanceof Analysis<?> analysis
                  ? analysis.optionsOf(analysis.method(run.method()))
                  : study.allOptions(),
              run.options().values(),
              naming::setting);
      case Content.StoredComparison comparison ->
          of(study.allOptions(), comparison.plan().settings(), naming::setting);
    };
  }

  /** Blank values are left out. {@code shown} gets an option's name and its value. */
  public static List<Setting> of(
      List<Option<?>> declared, Map<String, String> values, BinaryOperator<String> shown) {
    Map<String, Setting> settings = new LinkedHashMap<>();
    for (Option<?> option : declared) {
      String text = values.getOrDefault(option.name(), "");
      if (!text.isBlank()) {
        settings.putIfAbsent(
            option.name(),
            new Setting(
                option,
                shown.apply(option.name(), text).replaceAll("\\s+", " "),
                !text.equals(option.defaultText())));
      }
    }
    return List.copyOf(settings.values());
  }

  /** The value as a person reads it. */
  public Message value() {
    return switch (option.domain()) {
      case Domain.Flag flag ->
          Message.of(flag.parse(text).orElse(false) ? "title.on" : "title.off");
      case Domain.Text _, Domain.ReferenceName _ -> Message.text(text);
      default -> Terms.word(text);
    };
  }
}
