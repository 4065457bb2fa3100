package org.ripplescope.study.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.data.Clock;
import org.ripplescope.ingest.Times;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * The stages of a timeline, and the changes that a user can make to them.
 *
 * @param end where the last stage ends
 */
public record StageList(List<Stage> stages, double end, Clock clock) {
  /** Those of a timeline's report. */
  public static StageList of(Report report) {
    Table table = report.table("stages").orElseThrow();
    Column.Times starts = (Column.Times) table.column("start");
    return new StageList(
        IntStream.range(0, table.rows())
            .mapToObj(
                row ->
                    new Stage(
                        starts.values().get(row),
                        Message.text(table.column("stage_name").display(row))))
            .toList(),
        ((Column.Times) table.column("end")).values().get(table.rows() - 1),
        starts.clock());
  }

  public int size() {
    return stages.size();
  }

  public double start(int stage) {
    return stages.get(stage).start();
  }

  public double end(int stage) {
    return stage + 1 < size() ? start(stage + 1) : end;
  }

  public String name(int stage) {
    return stages.get(stage).name().format();
  }

  /** A stage's start as a person types it. */
  public String typedStart(int stage) {
    return clock.dated()
        ? clock.local(start(stage)).toLocalDateTime().toString().replace('T', ' ')
        : clock.format(start(stage));
  }

  public StageList renamed(int stage, String name) {
    return changed(list -> list.set(stage, new Stage(start(stage), Message.text(name))));
  }

  public StageList moved(int stage, String typed) {
    return moved(stage, Times.parse(typed, clock));
  }

  /**
   * These stages with one starting elsewhere.
   *
   * @throws InputException if it would pass a neighbour
   */
  public StageList moved(int stage, double start) {
    if (start <= start(stage - 1) || start >= end(stage)) {
      throw InputException.of("timeline.page.order");
    }
    return changed(list -> list.set(stage, new Stage(start, stages.get(stage).name())));
  }

  /** Without this stage, whose time goes to the one before it. */
  public StageList joined(int stage) {
    return changed(list -> list.remove(stage));
  }

  /** With a new stage over this period. The stage in which it ends goes on after it. */
  public StageList added(double from, double to) {
    int last = Sorted.count(0, size(), stage -> start(stage) <= to) - 1;
    return changed(
        list -> {
          list.removeIf(stage -> stage.start() >= from && stage.start() <= to);
          list.add(new Stage(from, Message.NONE));
          if (to < end) {
            list.add(new Stage(to, start(last) >= from ? stages.get(last).name() : Message.NONE));
          }
          list.sort(Comparator.comparingDouble(Stage::start));
        });
  }

  private StageList changed(Consumer<List<Stage>> change) {
    List<Stage> list = new ArrayList<>(stages);
    change.accept(list);
    return new StageList(List.copyOf(list), end, clock);
  }

  /** The value of {@link TimelineStudy#STAGES} that gives these stages. */
  public String setting() {
    return IntStream.range(0, size())
        .mapToObj(
            s ->
                (s == 0 ? Stage.BEGINNING : clock.format(start(s)))
                    + "="
                    + name(s).replace(';', ',').replace('；', '，'))
        .collect(Collectors.joining("; "));
  }
}
