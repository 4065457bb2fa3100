package org.ripplescope.workbench;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;

/** What people read in place of an entry's name, which stays what commands call it. */
public record Titles(Pseudonymiser naming) {
  public static final Titles PLAIN = new Titles(Pseudonymiser.REAL);

  /** The options that say what a result is about. */
  private static final List<String> TOPICS = List.of("query", "words", "by");

  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

  /** The name, if somebody chose it; otherwise what the result is about. */
  public String of(Entry entry) {
    return entry.content() instanceof Content.Result result && madeUp(entry.name(), result)
        ? subject(result)
        : naming.text(entry.name());
  }

  /** The study and the topic, as in "Opinion leaders: basketball". */
  public String subject(Content.Result result) {
    Study study = Studies.named(result.origin().analysis());
    Message known = Message.of("title.study." + study.id());
    Message what = known.translatable() ? known : study.question();
    Message kind =
        result instanceof Content.StoredComparison ? Message.of("title.compared", what) : what;
    return topic(result)
        .map(topic -> Message.of("title.topic", kind, topic.value()))
        .orElse(kind)
        .format();
  }

  /**
   * What the title leaves out of the method, the options, the split and the seed, if they are not
   * the usual ones.
   */
  public List<String> changes(Entry entry) {
    if (!(entry.content() instanceof Content.Result result)) {
      return List.of();
    }
    List<Message> changes = new ArrayList<>();
    Origin origin = result.origin();
    if (result instanceof Content.StoredRun run
        && Studies.named(origin.analysis()) instanceof Analysis<?> analysis
        && !run.method().equals(analysis.methods().getFirst().id())) {
      changes.add(analysis.titleOf(analysis.method(run.method())));
    }
    Optional<Setting> titled = madeUp(entry.name(), result) ? topic(result) : Optional.empty();
    Setting.of(result, naming).stream()
        .filter(setting -> setting.changed() && !titled.equals(Optional.of(setting)))
        .forEach(
            setting ->
                changes.add(Message.of("cli.pair", setting.option().label(), setting.value())));
    if (origin.split() != null) {
      changes.add(
          Message.of(
              "cli.pair", Message.of("workbench.origin.split"), naming.text(origin.split())));
    }
    if (origin.seed() != Request.DEFAULT_SEED) {
      changes.add(
          Message.of(
              "cli.pair", Message.of("workbench.origin.seed"), Long.toString(origin.seed())));
    }
    return changes.stream().map(Message::format).toList();
  }

  /** When it was made, by this computer's clock. */
  public static String date(Entry entry) {
    return DATE.format(entry.created().atZone(ZoneId.systemDefault()));
  }

  private Optional<Setting> topic(Content.Result result) {
    return Setting.of(result, naming).stream()
        .filter(setting -> setting.changed() && TOPICS.contains(setting.option().name()))
        .min(Comparator.comparingInt(setting -> TOPICS.indexOf(setting.option().name())));
  }

  private static boolean madeUp(String name, Content.Result result) {
    String usual = result instanceof Content.StoredRun run ? run.method() : "comparison";
    return Stream.of(usual, result.origin().analysis())
        .anyMatch(stem -> name.matches(Pattern.quote(stem) + "(-\\d+)?"));
  }
}
