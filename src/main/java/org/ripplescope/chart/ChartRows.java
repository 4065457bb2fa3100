package org.ripplescope.chart;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.ripplescope.chart.ChartOptions.Spacing;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.selection.Selectable;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** The rows of a chart in the making, with what its caption has to say about those left out. */
final class ChartRows {
  /** A log scale is proposed only if it loses no more than this share of the rows as zeros. */
  private static final double MOST_ZEROS = 0.1;

  /** Numbers with up to this many values are categories. */
  static final int FEW_VALUES = 12;

  final Options options;
  final Progress progress;
  private final Selectable source;
  private final List<Variable> used = new ArrayList<>();
  private final List<Message> notes = new ArrayList<>();
  private int[] rows;

  ChartRows(Selectable source, int[] rows, Options options, Progress progress) {
    this.source = source;
    this.rows = rows;
    this.options = options;
    this.progress = progress;
  }

  int[] rows() {
    return rows;
  }

  List<Message> notes() {
    return notes;
  }

  void note(String key, Object... args) {
    notes.add(Message.of("chart.note." + key, args));
  }

  /** What pseudonyms need to know of the columns. */
  List<Column> cells() {
    return used.stream().map(variable -> variable.cells(rows)).toList();
  }

  /** What a count of its rows is called. */
  Message counted() {
    return source.table().name().matches("users|posts|interactions|follows")
        ? source.table().title()
        : Message.of("chart.axis.count");
  }

  /** The column that an option names, if it names one. */
  Optional<Variable> variable(Option<String> option) {
    progress.checkCancelled();
    Optional<Variable> found =
        Optional.of(options.get(option))
            .filter(name -> !name.isEmpty())
            .map(name -> Variable.of(source, name));
    found.ifPresent(used::add);
    return found;
  }

  /** The same for an axis, on which a row without a value has no place. */
  Optional<Variable> placed(Option<String> option) {
    Optional<Variable> found = variable(option);
    found.ifPresent(variable -> keep(variable::has, "missing", variable));
    return found;
  }

  /** Refuses a column that is absent, or that has no numbers or times. */
  Variable continuous(Optional<Variable> variable, Option<String> option) {
    String kind = Names.of(options.get(ChartOptions.KIND));
    if (!variable
        .orElseThrow(() -> InputException.of("chart.error.needs", kind, option.name()))
        .continuous()) {
      throw InputException.of(
          "chart.error.not-numbers", kind, option.name(), variable.get().title());
    }
    return variable.get();
  }

  /** Whether a scale is logarithmic: as the option says, or else if that is {@code proposed}. */
  boolean log(Option<Spacing> scale, boolean proposed) {
    return options.get(scale) == Spacing.AUTO ? proposed : options.get(scale) == Spacing.LOG;
  }

  boolean log(Option<Spacing> scale, Variable variable) {
    return variable.continuous()
        && variable.clock().isEmpty()
        && log(scale, variable.heavy(rows, MOST_ZEROS));
  }

  /** The same, leaving out the rows that a log scale cannot hold. */
  boolean onLog(Option<Spacing> scale, Variable variable) {
    boolean log = log(scale, variable);
    if (log) {
      keep(row -> variable.value(row) > 0, "not-positive", variable);
    }
    return log;
  }

  private void keep(IntPredicate kept, String cause, Variable variable) {
    int[] left = Arrays.stream(rows).filter(kept).toArray();
    if (left.length == 0) {
      throw InputException.of("chart.error." + cause, variable.title());
    } else if (left.length < rows.length) {
      note(cause, rows.length - left.length, variable.title());
    }
    rows = left;
  }

  /** As the options ask, or else about {@code most}, and fewer for few rows. */
  Bins bins(Variable variable, boolean logarithmic, int most) {
    DoubleSummaryStatistics range = variable.stream(rows).summaryStatistics();
    if (variable.clock().isPresent()) {
      return Bins.calendar(
          range,
          variable.clock().get(),
          options.get(ChartOptions.STEP),
          options.get(ChartOptions.BINS).orElse(most));
    }
    // Twice Rice's rule, since rounding the width takes away up to three bins in five.
    int count =
        (int) Math.clamp(4 * Math.cbrt(rows.length), 5, Math.min(most, logarithmic ? 30 : 60));
    return options
        .get(ChartOptions.BINS)
        .map(given -> Bins.even(range, logarithmic, given))
        .orElseGet(() -> Bins.round(range, logarithmic, whole(variable), count));
  }

  /** A class for each text or each of a few numbers, or else for each bin. */
  Classes categories(Variable variable, Option<Spacing> scale, int most) {
    if (!variable.continuous()) {
      return Classes.ofText(variable, rows);
    }
    return variable
        .distinct(rows, most)
        .filter(_ -> variable.clock().isEmpty() && options.get(ChartOptions.BINS).isEmpty())
        .map(values -> Classes.ofValues(variable, values))
        .orElseGet(() -> Classes.ofBins(variable, bins(variable, onLog(scale, variable), most)));
  }

  /** The largest of unordered classes, as many as the options allow. */
  Classes top(Classes classes, Variable variable, double[] scores, String by) {
    if (classes.ordered()) {
      return classes;
    }
    int most = options.get(ChartOptions.TOP);
    if (classes.size() > most) {
      note(by, most, classes.size(), variable.title());
    }
    return classes.top(scores, most);
  }

  /** At most {@code most} groups that hold all rows: the commonest texts, or ranges of numbers. */
  Classes groups(Variable variable, int most) {
    Classes classes;
    if (!variable.continuous()) {
      Classes all = Classes.ofText(variable, rows);
      // By name, so that a group keeps its colour in a chart of other rows.
      classes = all.top(all.totals(rows, _ -> 1), all.size() > most ? most - 1 : most).byName();
    } else if (variable.clock().isPresent() && variable.stream(rows).findAny().isPresent()) {
      DoubleSummaryStatistics range = variable.stream(rows).summaryStatistics();
      Classes all =
          Classes.ofBins(
              variable, Bins.calendar(range, variable.clock().get(), Period.AUTO, most - 1));
      classes = all.size() > most ? all.top(all.totals(rows, _ -> 1), most - 1) : all;
    } else {
      classes =
          variable
              .distinct(rows, most)
              .map(values -> Classes.ofValues(variable, values))
              .orElseGet(
                  () ->
                      Classes.ofBins(
                          variable,
                          Bins.quantiles(
                              variable.stream(rows).sorted().toArray(), whole(variable), 4)));
    }
    int[] rest = Arrays.stream(rows).filter(row -> classes.of(row) < 0).toArray();
    String called = Arrays.stream(rest).anyMatch(variable::has) ? "chart.other" : "chart.empty";
    // A number, a letter or a yes would not say what it is.
    boolean bare =
        IntStream.range(0, classes.size())
            .allMatch(
                c ->
                    classes
                        .label()
                        .apply(c)
                        .spelled()
                        .matches("(?i)true|false|yes|no|[a-z是否]|[\\d.,–-]+"));
    Classes named =
        bare && variable.clock().isEmpty()
            ? classes.labelled(c -> qualified(variable, classes.label().apply(c)))
            : classes;
    return rest.length == 0 ? named : named.withRest(Message.of(called).marked(Message.Mark.FAINT));
  }

  private static Message qualified(Variable variable, Message label) {
    return Message.titled(label.spelled(), Message.of("chart.class", variable.title(), label))
        .marked(Message.Mark.IMPERSONAL);
  }

  /** Whether no two rows have the same place in the same group and panel. */
  boolean single(IntToLongFunction place, Classes groups, Classes panels) {
    List<LongSet> seen = new ArrayList<>();
    for (int part = 0; part < groups.size() * panels.size(); part++) {
      seen.add(new LongOpenHashSet());
    }
    return Arrays.stream(rows)
        .allMatch(
            row ->
                seen.get(groups.of(row) * panels.size() + panels.of(row))
                    .add(place.applyAsLong(row)));
  }

  private boolean whole(Variable variable) {
    return variable.stream(rows)
        .allMatch(value -> value == Math.rint(value) && Math.abs(value) < 1e13);
  }
}
