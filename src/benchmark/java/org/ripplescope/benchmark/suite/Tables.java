package org.ripplescope.benchmark.suite;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.task.Names;

/** The readings as Markdown: a table for each part, and the list of missed targets. */
final class Tables {
  private static final String BEGIN = "<!-- measured: begin -->\n";
  private static final String END = "<!-- measured: end -->";
  private static final double SLOWEST_CANCEL = 1;
  private static final double LONGEST_STALL = 0.2;

  /** Ten times the input may take this many times as long: sorting and caches cost something. */
  private static final double STEEPEST_GROWTH = 15;

  /** One step of one subject, on each input. */
  private record Row(Part part, String name, Map<Shape, Reading> readings, Set<Shape> pending) {
    double at(Shape shape, ToDoubleFunction<Reading> figure) {
      return readings.containsKey(shape) ? figure.applyAsDouble(readings.get(shape)) : Double.NaN;
    }

    double most(ToDoubleFunction<Reading> figure) {
      return readings.values().stream()
          .mapToDouble(figure)
          .filter(Double::isFinite)
          .max()
          .orElse(Double.NaN);
    }

    double growth(ToDoubleFunction<Reading> figure) {
      ToDoubleFunction<Reading> finished = r -> r.finished() ? figure.applyAsDouble(r) : Double.NaN;
      return at(Shape.TENFOLD, finished) / at(Shape.PAPER, finished);
    }
  }

  private final List<Row> rows = new ArrayList<>();

  Tables(List<Job> jobs, Journal journal) {
    Map<List<Object>, List<Job>> subjects =
        jobs.stream()
            .collect(
                Collectors.groupingBy(
                    job -> List.of(job.part(), job.subject()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    subjects.values().forEach(same -> addRows(same, journal));
  }

  private void addRows(List<Job> same, Journal journal) {
    Map<String, Map<Shape, Reading>> steps = new LinkedHashMap<>();
    Set<Shape> pending = EnumSet.noneOf(Shape.class);
    for (Job job : same) {
      if (journal.of(job).isEmpty()) {
        pending.add(job.shape());
      }
      for (Reading reading : journal.of(job)) {
        steps
            .computeIfAbsent(reading.step(), _ -> new EnumMap<>(Shape.class))
            .put(job.shape(), reading);
      }
    }
    if (steps.isEmpty()) {
      steps.put("", Map.of());
    }
    Job job = same.getFirst();
    steps.forEach(
        (step, readings) ->
            rows.add(
                new Row(
                    job.part(),
                    job.subject() + (step.isEmpty() ? "" : ": " + step),
                    readings,
                    pending)));
  }

  /** Puts the tables between the marks of a page. */
  static void replaceIn(Path page, String markdown) throws IOException {
    String text = Files.readString(page);
    int begin = text.indexOf(BEGIN);
    int end = text.indexOf(END);
    if (begin < 0 || end < begin) {
      throw new IOException(page + " needs the lines " + BEGIN.strip() + " and " + END);
    }
    Files.writeString(page, text.substring(0, begin) + BEGIN + markdown + text.substring(end));
  }

  String markdown() {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    StringBuilder text = new StringBuilder();
    text.append(
        "\nOn %d cores with %d GB of memory, under %s and Java %d.\n"
            .formatted(
                system.getAvailableProcessors(),
                Math.round(system.getTotalMemorySize() / (double) (1 << 30)),
                system.getName(),
                Runtime.version().feature()));
    for (Part part : Part.values()) {
      List<Row> own = rows.stream().filter(row -> row.part() == part).toList();
      if (own.stream().anyMatch(row -> !row.readings().isEmpty())) {
        text.append("\n### " + part.title + "\n\n" + table(part, own));
      }
    }
    List<String> misses = rows.stream().flatMap(Tables::misses).toList();
    text.append("\n### Missed, capped or refused\n\n");
    text.append(misses.isEmpty() ? "Nothing." : String.join("\n", misses));
    return text + "\n\n";
  }

  /** Columns that would be empty are left out. */
  private static String table(Part part, List<Row> rows) {
    boolean oneInput = part == Part.STARTUP || part == Part.PEERS;
    Map<String, Function<Row, String>> columns = new LinkedHashMap<>();
    columns.put("", Row::name);
    for (Shape shape : Shape.values()) {
      columns.put(
          oneInput && shape == Shape.PAPER ? "seconds" : Names.of(shape).replace('-', ' '),
          row ->
              row.readings().containsKey(shape)
                  ? time(row.readings().get(shape))
                  : row.pending().contains(shape) ? "not run" : "");
      if (shape == Shape.TENFOLD) {
        columns.put("growth", row -> number(row.growth(Reading::wall)));
      }
    }
    if (oneInput) {
      columns.put(
          "note", row -> row.readings().values().stream().map(Reading::note).findAny().orElse(""));
    } else {
      columns.put("CPU", row -> paperAndTenfold(row, Reading::cpu));
      columns.put("peak MB", row -> paperAndTenfold(row, Reading::peak));
      columns.put(
          part == Part.WINDOW ? "stall" : "Cancel", row -> number(row.most(Reading::unheard)));
      columns.put("lingers", row -> number(row.most(Reading::linger)));
    }
    columns.values().removeIf(cell -> rows.stream().map(cell).allMatch(String::isEmpty));
    StringBuilder text = new StringBuilder(line(columns.keySet().stream()));
    text.repeat("|---", columns.size()).append("|\n");
    rows.forEach(row -> text.append(line(columns.values().stream().map(cell -> cell.apply(row)))));
    return text.toString();
  }

  private static String line(Stream<String> cells) {
    return cells
        .map(cell -> cell.replace('|', '/'))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String paperAndTenfold(Row row, ToDoubleFunction<Reading> figure) {
    String tenfold = number(row.at(Shape.TENFOLD, figure));
    return number(row.at(Shape.PAPER, figure)) + (tenfold.isEmpty() ? "" : " / " + tenfold);
  }

  static String time(Reading reading) {
    return switch (reading.outcome()) {
      case DONE, MISSED -> number(reading.wall());
      case CAPPED ->
          "over "
              + (int) reading.wall()
              + (reading.note().isEmpty() ? "" : " (" + reading.note() + ")");
      case REFUSED, FAILED, SKIPPED -> Names.of(reading.outcome());
    };
  }

  /** Two digits, or all of the whole part. */
  static String number(double value) {
    if (!Double.isFinite(value)) {
      return "";
    }
    int decimals = value >= 9.95 ? 0 : value >= 0.995 ? 1 : value >= 0.0995 ? 2 : 3;
    return String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }

  private static Stream<String> misses(Row row) {
    List<String> misses = new ArrayList<>();
    List<String> capped = new ArrayList<>();
    boolean window = row.part() == Part.WINDOW;
    row.readings()
        .forEach(
            (shape, reading) -> {
              String on = " on " + Names.of(shape);
              switch (reading.outcome()) {
                case DONE -> {}
                case MISSED, SKIPPED -> misses.add(reading.note());
                case CAPPED -> capped.add(Names.of(shape));
                case REFUSED, FAILED ->
                    misses.add(time(reading) + on + " (" + reading.note() + ")");
              }
              if (reading.unheard() > (window ? LONGEST_STALL : SLOWEST_CANCEL)) {
                misses.add(
                    (window ? "stalls for " : "Cancel waits ")
                        + number(reading.unheard())
                        + " s"
                        + on);
              }
            });
    if (!capped.isEmpty()) {
      misses.add("capped on " + String.join(", ", capped));
    }
    Map.<String, ToDoubleFunction<Reading>>of("time", Reading::wall, "memory", Reading::peak)
        .entrySet()
        .stream()
        .filter(figure -> row.growth(figure.getValue()) > STEEPEST_GROWTH)
        .map(
            figure -> figure.getKey() + " grows " + number(row.growth(figure.getValue())) + "-fold")
        .sorted()
        .forEach(misses::add);
    return misses.isEmpty()
        ? Stream.empty()
        : Stream.of("- " + row.name() + ": " + String.join("; ", misses));
  }
}
