package org.ripplescope.study.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.study.Study;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Query;

/** What happened when? */
public final class TimelineStudy implements Study {
  public static final String ID = "timeline";
  public static final Option<String> STAGES = Option.text("timeline.option.stages", "");

  private static final String AUTO = "auto";
  private static final String NONE = "none";
  private static final Option<String> BY = Option.text("timeline.option.by", "");
  private static final Option<Optional<CalendarStep>> STEP =
      Option.auto("timeline.option.step", new Domain.Choice<>(CalendarStep.class));
  private static final Option<String> WORDS = Option.text("timeline.option.words", AUTO);
  private static final Option<String> SENTIMENT = Option.text("timeline.option.sentiment", "");
  private static final Option<Optional<Double>> WIDTH =
      Option.auto("timeline.option.width", new Domain.Real(1e-9, 1e15)).asAdvanced();

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(BY, STEP, WORDS, SENTIMENT, STAGES, WIDTH);
  }

  @Override
  public Map<Option<?>, Function<Dataset, List<String>>> columnOptions() {
    return Map.of(BY, Groups::columns, SENTIMENT, Groups::labelColumns);
  }

  @Override
  public List<String> highlights() {
    return List.of(
        "timeline",
        "group-over-time",
        "stages",
        "stage-spreaders",
        "stage-words",
        "sentiment-by-stage");
  }

  @Override
  public Optional<Message> lack(Dataset data) {
    return data.posts().time().anyPresent() || data.interactions().time().anyPresent()
        ? Optional.empty()
        : Optional.of(Message.of("timeline.lack"));
  }

  @Override
  public Report run(Inputs inputs, Options options, long seed, Progress progress) {
    Dataset data = inputs.dataset();
    Activity activity = new Activity(data);
    if (activity.knownTimes.length == 0) {
      throw InputException.of("timeline.lack");
    }
    String words = options.get(WORDS);
    Optional<Boolean> switched = new Domain.Flag().parse(words);
    boolean read = switched.orElse(!words.equalsIgnoreCase(NONE));
    SequencedMap<String, Query> searches =
        searches(!read || switched.isPresent() || words.equalsIgnoreCase(AUTO) ? "" : words);
    String setting = options.get(STAGES);
    progress.stage(Message.of("timeline.stage"));
    Timeline timeline =
        new Timeline(
            activity, grid(options, data.clock()), setting.equalsIgnoreCase(AUTO) ? "" : setting);
    Report head = TimelineAnswer.of(timeline).and(Report.of(Volume.table(timeline)));
    Report figure = Report.of(Volume.figure(timeline));
    progress.preview(() -> head.and(figure));

    String by = options.get(BY);
    Report grouped =
        by.isEmpty()
            ? Report.EMPTY
            : new GroupShares(
                    timeline,
                    groups(by, true, activity, inputs, progress.quiet()).complete(),
                    "group")
                .report();
    String tone = options.get(SENTIMENT);
    boolean written = data.posts().text().anyPresent() || data.interactions().text().anyPresent();
    // Each of these has long steps on one thread, which the others fill.
    List<Supplier<StagePart>> makers = new ArrayList<>();
    if (read && written) {
      makers.add(() -> new StageWords(timeline, searches, inputs.cache(), progress));
    }
    if (read || !tone.isEmpty()) {
      makers.add(
          () ->
              new GroupShares(
                  timeline,
                  groups(tone, false, activity, inputs, progress.quiet()),
                  Groups.SENTIMENT));
    }
    makers.add(() -> new StageSpread(timeline, progress));
    TableBuilder<Integer> stages = stages(timeline);
    Report parts = grouped;
    for (StagePart part : Parallel.map(makers.size(), maker -> makers.get(maker).get())) {
      part.summarise(stages);
      parts = parts.and(part.report());
    }
    Report all =
        head.and(figure)
            .and(
                Report.of(
                    stages.build(
                        "stages", setting.isEmpty() ? "timeline.stages" : "timeline.stages.given")))
            .and(parts)
            .and(Volume.peaks(timeline));
    return new Report(
        all.answer(), all.facts(), all.notes().stream().distinct().toList(), all.items());
  }

  private static @Nullable Grid grid(Options options, Clock clock) {
    if (clock.dated() ? options.get(WIDTH).isPresent() : options.get(STEP).isPresent()) {
      throw InputException.of(clock.dated() ? "timeline.step.dated" : "timeline.step.plain");
    }
    return clock.dated()
        ? options.get(STEP).orElse(null)
        : options.get(WIDTH).map(Grid.Even::new).orElse(null);
  }

  /** Commas divide the searches, and so do spaces unless there is a comma or an operator. */
  private static SequencedMap<String, Query> searches(String typed) {
    boolean simple = !typed.matches("(?s).*([,，、;；\"“]|\\b(OR|AND|NOT)\\b|\\s-).*");
    SequencedMap<String, Query> searches = new LinkedHashMap<>();
    for (String each : typed.split(simple ? "[\\s　]+" : "[,，、;；]", -1)) {
      if (!each.isBlank()) {
        searches.put(each.strip(), Query.parse(each));
      }
    }
    if (searches.size() > StageWords.MOST_FOLLOWED) {
      throw InputException.of("timeline.words.many", StageWords.MOST_FOLLOWED);
    }
    return searches;
  }

  private static Groups groups(
      String column, boolean inherit, Activity activity, Inputs inputs, Progress progress) {
    return column.isEmpty() || column.equalsIgnoreCase(Groups.SENTIMENT)
        ? Groups.sentiments(activity, inputs.cache(), progress)
        : Groups.of(activity, column, inherit);
  }

  private static TableBuilder<Integer> stages(Timeline timeline) {
    Activity activity = timeline.activity;
    int count = timeline.stages.size();
    double[][] tally = activity.tally(timeline.stageOf, count);
    double[] total = Activity.total(tally);
    double all = Arrays.stream(total).sum();
    List<BitSet> users = Stream.generate(BitSet::new).limit(count).toList();
    for (int row = 0; row < activity.size(); row++) {
      if (timeline.stageOf[row] >= 0 && activity.user(row) >= 0) {
        users.get(timeline.stageOf[row]).set(activity.user(row));
      }
    }
    TableBuilder<Integer> table =
        timeline
            .byStage(IntStream.range(0, count).boxed().toList(), stage -> stage)
            .time("start", activity.clock(), stage -> timeline.stages.get(stage).start())
            .time("end", activity.clock(), timeline::stageEnd);
    return Volume.counts(table, tally)
        .share("share", stage -> total[stage] / all)
        .count("users", stage -> users.get(stage).cardinality());
  }
}
